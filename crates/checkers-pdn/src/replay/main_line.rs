//! Plays a record's main line under given rules.

use checkers_core::{Color, Game, MoveError, MoveText, Notation, Rules};

use super::reading::{Reading, notation_of};
use super::resolve::refusal_message;
use super::setup::NEXT_MOVE_RANGE;
use crate::fault::{Fault, FaultKind, Place, quoted};
use crate::record::{Element, Line, Record};

/// What came of playing a main line.
pub(super) struct Replay {
    pub(super) reading: Reading,
    /// The game as far as it is legal, from its last set-up. It is `None` if it could not start.
    pub(super) game: Option<Game>,
    /// How many plies were played, including those before the last set-up.
    pub(super) plies: usize,
    /// The fault that stopped the replay.
    pub(super) fault: Option<Fault>,
    /// Where the record had to be read in the likeliest way, in the order of play.
    pub(super) notes: Vec<Fault>,
}

/// Replays under the rules, with the board turned if only that lets the first move be played.
pub(super) fn replay(record: &Record, rules: Rules) -> Replay {
    let upright = Replay::run(record, Reading::upright(rules));
    if upright.fails_at_once()
        && rules.first_mover() == Color::Black
        && notation_of(record) == Some(Notation::Algebraic)
    {
        let turned = Replay::run(record, Reading::turned(rules));
        if turned.plies > 0 {
            return turned;
        }
    }
    upright
}

impl Replay {
    fn new(reading: Reading) -> Replay {
        Replay {
            reading,
            game: None,
            plies: 0,
            fault: None,
            notes: Vec::new(),
        }
    }

    /// The replay of a game that this fault keeps from starting.
    pub(super) fn not_started(reading: Reading, fault: Fault) -> Replay {
        Replay {
            fault: Some(fault),
            ..Replay::new(reading)
        }
    }

    fn run(record: &Record, reading: Reading) -> Replay {
        let start = match reading.start(record) {
            Ok(start) => start,
            Err(fault) => return Replay::not_started(reading, fault),
        };
        let mut replay = Replay::new(reading);
        replay.notes.extend(start.note);
        let mut game = Game::from_position(start.position);
        replay.fault = replay.play_line(&mut game, record.main_line()).err();
        replay.game = Some(game);
        replay
    }

    /// Whether not even the first move could be played.
    pub(super) fn fails_at_once(&self) -> bool {
        self.fault.is_some() && self.plies == 0
    }

    /// Whether a man of the start position had to be crowned. No other note is about the FEN tag.
    pub(super) fn has_crowned_at_start(&self, record: &Record) -> bool {
        let Some(note) = self.notes.first() else {
            return false;
        };
        record
            .find_tag("FEN")
            .is_some_and(|tag| tag.place == note.place())
    }

    fn play_line(&mut self, game: &mut Game, mut line: Line<'_>) -> Result<(), Fault> {
        // After a move that is not known, nothing can be played until the next set-up.
        let mut has_gap = false;
        while let Some((place, element)) = line.next() {
            match element {
                Element::Move(text) if has_gap => {
                    let why = format!("{text} follows a move that is not known");
                    return Err(self.illegal_move(place, &why));
                }
                Element::Move(text) => {
                    if let Err(error) = self.play_move(game, place, text, &line) {
                        let why = refusal_message(text, &error);
                        return Err(self.illegal_move(place, &why).with_move_error(error));
                    }
                }
                Element::BadMove(text) => {
                    let why = format!("{} is not a move on any board", quoted(text));
                    return Err(self.illegal_move(place, &why));
                }
                Element::Gap => has_gap = true,
                Element::Setup(fen) => {
                    self.restart(game, place, fen, line.clone())?;
                    has_gap = false;
                }
                Element::Mark(_) | Element::Comment(_) | Element::Variation(_) => {}
            }
        }
        Ok(())
    }

    /// Plays one move, even if a draw rule has already applied. `rest` is the line after it.
    #[inline]
    fn play_move(
        &mut self,
        game: &mut Game,
        place: Place,
        text: &MoveText,
        rest: &Line<'_>,
    ) -> Result<(), MoveError> {
        let resolved = self.reading.resolve(game, text, rest)?;
        game.play_on(resolved.mv)?;
        if let Some(note) = resolved.note {
            Fault::new(FaultKind::Irregular, place, note).add_to(&mut self.notes);
        }
        self.plies += 1;
        Ok(())
    }

    /// Starts the game afresh from a set-up. `rest` is the line after it.
    fn restart(
        &mut self,
        game: &mut Game,
        place: Place,
        fen: &str,
        rest: Line<'_>,
    ) -> Result<(), Fault> {
        let next_move = rest
            .take(NEXT_MOVE_RANGE)
            .find_map(|(_, element)| match element {
                Element::Move(text) => Some(text),
                _ => None,
            });
        let read = self
            .reading
            .setup(fen, place, Some(game.position()), next_move)
            .map_err(|why| Fault::new(FaultKind::BadSetup, place, why))?;
        if let Some(note) = read.note {
            note.add_to(&mut self.notes);
        }
        *game = Game::from_position(read.position);
        Ok(())
    }

    /// The fault that the next ply cannot be played.
    fn illegal_move(&self, place: Place, why: &str) -> Fault {
        let ply = self.plies + 1;
        Fault::new(FaultKind::IllegalMove, place, format!("ply {ply}: {why}"))
    }
}
