//! Plays a record's main line under one reading of it.

use checkers_core::{
    Color, Game, Move, MoveError, MoveErrorKind, MoveText, Notation, Piece, Position, Role, Rules,
    Setup, SetupErrorKind,
};

use crate::{Element, Fault, FaultKind, Line, Place, Record, fault::quoted};

/// Rules, and which way round the record has the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) rules: Rules,
    /// Some sites put the first mover on the low ranks, whatever the colour.
    pub(crate) is_turned: bool,
}

pub(crate) struct Replay {
    pub(crate) reading: Reading,
    /// The game as far as it is legal, from its last set-up.
    pub(crate) game: Option<Game>,
    pub(crate) plies: usize,
    pub(crate) fault: Option<Fault>,
    /// Where the record had to be read in the likeliest way.
    pub(crate) notes: Vec<Fault>,
    /// Whether a man of the start position had to be crowned.
    pub(crate) has_crowned: bool,
}

impl Replay {
    pub(crate) fn new(reading: Reading) -> Replay {
        Replay {
            reading,
            game: None,
            plies: 0,
            fault: None,
            notes: Vec::new(),
            has_crowned: false,
        }
    }

    pub(crate) fn fails_at_once(&self) -> bool {
        self.fault.is_some() && self.plies == 0
    }
}

impl Reading {
    /// The text with the board the usual way round.
    pub(crate) fn upright(&self, text: &MoveText) -> Option<MoveText> {
        let turn = |&name| {
            self.rules
                .locate(name)
                .and_then(|square| self.rules.square_name(self.rules.opposite(square)?))
        };
        let squares: Option<Vec<_>> = text.squares().iter().map(turn).collect();
        MoveText::from_squares(squares?)
    }

    #[inline]
    fn resolve_alone(&self, game: &Game, text: &MoveText) -> Result<Move, MoveError> {
        match self.is_turned.then(|| self.upright(text)).flatten() {
            Some(upright) => game.resolve(&upright),
            None => game.resolve(text),
        }
    }

    /// Old records write an ambiguous capture short, and leave the rest of the line to show which was meant. If it
    /// does not, the first is taken, and the doubt is returned with it.
    #[inline]
    pub(crate) fn resolve(
        &self,
        game: &Game,
        text: &MoveText,
        rest: &Line<'_>,
    ) -> Result<(Move, Option<String>), MoveError> {
        match self.resolve_alone(game, text) {
            Err(error) if error.kind() == MoveErrorKind::Ambiguous => {
                self.look_ahead(game, &error, rest.clone()).ok_or(error)
            }
            found => found.map(|mv| (mv, None)),
        }
    }

    #[cold]
    fn look_ahead(
        &self,
        game: &Game,
        ambiguity: &MoveError,
        rest: Line<'_>,
    ) -> Option<(Move, Option<String>)> {
        const MOST_LINES: usize = 16;
        const MOST_ELEMENTS: usize = 200;
        let children = |position: Position, text: &MoveText| {
            let moves = match self.resolve_alone(&Game::from_position(position), text) {
                Ok(mv) => vec![mv],
                Err(error) if error.kind() == MoveErrorKind::Ambiguous => error
                    .candidates()
                    .iter()
                    .flat_map(|text| position.resolve(text))
                    .take(MOST_LINES)
                    .collect(),
                Err(_) => Vec::new(),
            };
            moves
                .into_iter()
                .map(move |mv| position.after_unchecked(mv))
        };
        let firsts = ambiguity
            .candidates()
            .iter()
            .take(MOST_LINES)
            .flat_map(|text| game.resolve(text));
        let mut lines: Vec<_> = firsts
            .map(|mv| (mv, game.position().after_unchecked(mv)))
            .collect();
        let is_decided = |lines: &[(Move, Position)]| lines.iter().all(|(mv, _)| *mv == lines[0].0);
        for (_, element) in rest.take(MOST_ELEMENTS) {
            let Element::Move(text) = element else {
                continue;
            };
            let next = lines.iter().flat_map(|&(first, position)| {
                children(position, text).map(move |child| (first, child))
            });
            let next: Vec<_> = next.take(MOST_LINES).collect();
            if is_decided(&lines) || next.is_empty() {
                break;
            }
            lines = next;
        }
        let (mv, _) = *lines.first()?;
        let doubt = || {
            format!(
                "{ambiguity}; nothing after it decides, so it is read as {}",
                game.position().long_move_text(mv)
            )
        };
        Some((mv, (!is_decided(&lines)).then(doubt)))
    }

    /// Problem collections often leave the K off a piece on its crowning row. Returns whether any was crowned.
    fn crowning_strays(&self, fen: &str) -> Result<(Position, bool), String> {
        let error = match Position::from_fen(self.rules, fen) {
            Ok(position) => return Ok((position, false)),
            Err(error) => error.to_string(),
        };
        let mut setup = Setup::from_fen(&self.rules, fen).map_err(|_| error.clone())?;
        loop {
            match Position::from_setup(self.rules, &setup) {
                Ok(position) => return Ok((position, true)),
                Err(stray) if stray.kind() == SetupErrorKind::UncrownedMan => {
                    let man = setup
                        .piece_at(stray.square())
                        .ok_or_else(|| error.clone())?;
                    setup.place(stray.square(), Piece::new(man.color(), Role::King));
                }
                Err(_) => return Err(error),
            }
        }
    }

    /// Reads a set-up, and says whether a man had to be crowned. `?` for the side to move is settled by the next
    /// move, and `B::` alone passes the turn.
    pub(crate) fn setup(
        &self,
        fen: &str,
        current: Option<&Position>,
        next: Option<&MoveText>,
    ) -> Result<(Position, bool), String> {
        if let Some(pieces) = fen.trim_start().strip_prefix('?') {
            let [first, second] =
                [self.rules.first_mover(), !self.rules.first_mover()].map(|turn| {
                    self.crowning_strays(&format!(
                        "{}{pieces}",
                        if turn == Color::White { 'W' } else { 'B' }
                    ))
                });
            return second
                .ok()
                .filter(|(position, _)| next.is_some_and(|text| position.resolve(text).is_ok()))
                .map_or(first, Ok);
        }
        let (position, has_crowned) = self.crowning_strays(fen)?;
        let Some(current) = current.filter(|_| fen.trim().trim_end_matches('.').ends_with("::"))
        else {
            return Ok((position, has_crowned));
        };
        let mut setup = current.to_setup();
        setup.set_turn(position.turn());
        Ok((
            Position::from_setup(self.rules, &setup).map_err(|error| error.to_string())?,
            false,
        ))
    }

    /// The start position, with a note if a man had to be crowned.
    pub(crate) fn start(&self, record: &Record) -> Result<(Position, Option<Fault>), Fault> {
        let Some(tag) = record
            .find_tag("FEN")
            .filter(|tag| !tag.value.trim().is_empty())
        else {
            return Ok((Position::new(self.rules), None));
        };
        let read = self.setup(&tag.value, None, record.main_line().moves().next());
        let (position, has_crowned) =
            read.map_err(|why| Fault::new(FaultKind::BadSetup, tag.place, why))?;
        Ok((position, has_crowned.then(|| crowning_note(tag.place))))
    }

    fn replay(self, record: &Record) -> Replay {
        let mut replay = Replay::new(self);
        let play = |(start, note): (_, Option<Fault>)| {
            replay.has_crowned = note.is_some();
            replay.notes.extend(note);
            self.play(
                record,
                replay.game.insert(Game::from_position(start)),
                &mut replay.plies,
                &mut replay.notes,
            )
        };
        replay.fault = self.start(record).and_then(play).err();
        replay
    }

    fn play(
        &self,
        record: &Record,
        game: &mut Game,
        plies: &mut usize,
        notes: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
        let (mut line, mut has_gap) = (record.main_line(), false);
        let illegal = |place: Place, ply: usize, why: String| {
            Fault::new(
                FaultKind::IllegalMove,
                place,
                format!("ply {}: {why}", ply + 1),
            )
        };
        while let Some((place, element)) = line.next() {
            match element {
                Element::Move(text) if has_gap => {
                    return Err(illegal(
                        place,
                        *plies,
                        format!("{text} follows a move that is not known"),
                    ));
                }
                Element::Move(text) => {
                    let played = self
                        .resolve(game, text, &line)
                        .and_then(|(mv, doubt)| game.play_on(mv).map(|()| doubt));
                    if let Some(doubt) = played.map_err(|error| {
                        illegal(place, *plies, in_words(text, &error)).because(error)
                    })? {
                        Fault::new(FaultKind::Irregular, place, doubt).add_to(notes);
                    }
                    *plies += 1;
                }
                Element::BadMove(text) => {
                    return Err(illegal(
                        place,
                        *plies,
                        format!("{} is not a move on any board", quoted(text)),
                    ));
                }
                Element::Gap => has_gap = true,
                Element::Setup(fen) => {
                    let next = line.clone().take(8).find_map(|(_, element)| {
                        if let Element::Move(text) = element {
                            Some(text)
                        } else {
                            None
                        }
                    });
                    let (position, has_crowned) = self
                        .setup(fen, Some(game.position()), next)
                        .map_err(|why| Fault::new(FaultKind::BadSetup, place, why))?;
                    if has_crowned {
                        crowning_note(place).add_to(notes);
                    }
                    (*game, has_gap) = (Game::from_position(position), false);
                }
                Element::Mark(_) | Element::Comment(_) | Element::Variation(_) => {}
            }
        }
        Ok(())
    }
}

fn crowning_note(place: Place) -> Fault {
    Fault::new(
        FaultKind::Irregular,
        place,
        "a man on its crowning row is read as a king",
    )
}

/// The error's message, which names the move unless the game is over.
pub(crate) fn in_words(text: &MoveText, error: &MoveError) -> String {
    use MoveErrorKind::{GameOver, GameTooLong};
    if matches!(error.kind(), GameOver | GameTooLong) {
        format!("{text} is not allowed: {error}")
    } else {
        error.to_string()
    }
}

/// The notation of the record's first move, or failing that of its set-up.
pub(crate) fn notation(record: &Record) -> Option<Notation> {
    let of_setup = || {
        let first_piece = record.tag("FEN")?.split(':').skip(1).find_map(|side| {
            side.trim()
                .get(1..)?
                .split([',', '-', '.'])
                .next()
                .filter(|piece| !piece.is_empty())
        })?;
        first_piece.trim().trim_start_matches('K').parse().ok()
    };
    record
        .main_line()
        .moves()
        .next()
        .map(|text| text.squares()[0])
        .or_else(of_setup)
        .map(checkers_core::SquareName::notation)
}

/// Replays under the rules, with the board turned if only that lets the first move be played.
pub(crate) fn replay(record: &Record, rules: Rules) -> Replay {
    let upright = Reading {
        rules,
        is_turned: false,
    }
    .replay(record);
    let may_be_turned =
        rules.first_mover() == Color::Black && notation(record) == Some(Notation::Algebraic);
    if upright.fails_at_once() && may_be_turned {
        return Some(
            Reading {
                rules,
                is_turned: true,
            }
            .replay(record),
        )
        .filter(|turned| turned.plies > 0)
        .unwrap_or(upright);
    }
    upright
}
