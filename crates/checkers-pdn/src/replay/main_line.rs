//! Plays a record's main line under given rules.

use checkers_core::{Color, Grid, MoveError, MoveText, Notation, Rules};

use super::{
    played::Played,
    reading::{Reading, View, notation_of, notation_of_fen},
    resolve::{Ambiguity, Expectation, Resolver, refusal_message},
    setup::NEXT_MOVE_RANGE,
};
use crate::{
    fault::{Fault, FaultKind, Place, quoted},
    limits,
    record::{Element, Line, Record},
};

/// Why a replay stopped before the end.
enum Stop {
    Fault(Fault),
    /// No legal move fits this text, as it is written on the usual board. Most replays only try a
    /// variant, so the rule that it breaks is not worked out yet.
    Refusal(Place, MoveText),
}

/// What came of playing a main line.
pub(super) struct Replay {
    pub(super) reading: Reading,
    /// The line as far as it is legal. It is `None` if it could not start.
    pub(super) played: Option<Played>,
    /// How many plies were played, including those before the last set-up.
    pub(super) plies: usize,
    /// Whether a man of the start position had to be crowned.
    pub(super) has_crowned_at_start: bool,
    stop: Option<Stop>,
    /// Where the record had to be read in the likeliest way, in the order of play.
    notes: Vec<Fault>,
    /// The first of the moves that had to be guessed.
    ambiguities: Vec<(Place, Ambiguity)>,
}

/// Replays with the board turned round if only that lets the first move be played.
pub(super) fn try_rules(record: &Record, rules: Rules) -> Replay {
    let upright = Replay::run(record, Reading::upright(rules));
    // Algebraic rules have said in their GameType where `a1` is.
    let may_be_turned =
        rules.first_mover() == Color::Black && rules.notation() == Notation::Numeric;
    if !upright.fails_at_once() || !may_be_turned {
        return upright;
    }
    // Some sites put the first mover on the low ranks, whatever the colour. An algebraic FEN shows
    // where the sides stand, and turning it would only let men move backwards.
    let fen_notation = record.tag("FEN").and_then(notation_of_fen);
    if notation_of(record) != Some(Notation::Algebraic) || fen_notation == Some(Notation::Algebraic)
    {
        return upright;
    }
    upright.or_if_it_starts(Replay::run(record, Reading::new(rules, View::Turned)))
}

/// Replays under rules that a tag or the caller has named. If the game cannot even start, the board
/// may be another way round than they say.
pub(super) fn replay(record: &Record, reading: Reading) -> Replay {
    let rules = reading.rules;
    if reading.view != View::Upright {
        let first = Replay::run(record, reading);
        if !first.fails_at_once() {
            return first;
        }
        return first.or_if_it_starts(try_rules(record, rules));
    }
    let first = try_rules(record, rules);
    if first.fails_at_once()
        && rules.grid() == Grid::DiagonalMirrored
        && notation_of(record) == Some(Notation::Algebraic)
    {
        let mirrored = Reading::new(rules, View::FilesReversed);
        return first.or_if_it_starts(Replay::run(record, mirrored));
    }
    first
}

impl Replay {
    /// A replay that has met no fault.
    pub(super) fn new(reading: Reading) -> Replay {
        Replay {
            reading,
            played: None,
            plies: 0,
            has_crowned_at_start: false,
            stop: None,
            notes: Vec::new(),
            ambiguities: Vec::new(),
        }
    }

    /// The replay of a game that this fault keeps from starting.
    pub(super) fn not_started(reading: Reading, fault: Fault) -> Replay {
        Replay {
            stop: Some(Stop::Fault(fault)),
            ..Replay::new(reading)
        }
    }

    /// The replay of a line that is legal as it is written.
    pub(super) fn legal(played: Played, plies: usize) -> Replay {
        let reading = Reading::upright(*played.position().rules());
        Replay {
            played: Some(played),
            plies,
            ..Replay::new(reading)
        }
    }

    fn run(record: &Record, reading: Reading) -> Replay {
        let start = match reading.start(record) {
            Ok(start) => start,
            Err(fault) => return Replay::not_started(reading, fault),
        };
        let mut replay = Replay::new(reading);
        replay.has_crowned_at_start = start.note.is_some();
        replay.notes.extend(start.note);
        let mut played = Played::new(start.position);
        let resolver = Resolver::new(reading, Expectation::Unknown);
        replay.stop = replay
            .play_line(&mut played, resolver, record.main_line())
            .err();
        replay.played = Some(played);
        replay
    }

    /// Whether the whole main line could be played.
    pub(super) fn is_legal(&self) -> bool {
        self.stop.is_none()
    }

    /// Whether the main line has moves, and all of them could be played.
    pub(super) fn is_whole_game(&self) -> bool {
        self.is_legal() && self.plies > 0
    }

    /// Whether not even the first move could be played.
    pub(super) fn fails_at_once(&self) -> bool {
        !self.is_legal() && self.plies == 0
    }

    fn or_if_it_starts(self, other: Replay) -> Replay {
        if other.fails_at_once() { self } else { other }
    }

    /// Whether the replay stopped at a move that names a square which is not played on.
    pub(super) fn is_off_board(&self) -> bool {
        let Some(Stop::Refusal(_, text)) = &self.stop else {
            return false;
        };
        let whole_squares = &text.squares()[usize::from(text.origin_file().is_some())..];
        whole_squares
            .iter()
            .any(|&name| self.reading.rules.locate(name).is_none())
    }

    /// Explains what was noted on the way and what stopped the replay, and gives up those faults.
    pub(super) fn take_faults(&mut self) -> Vec<Fault> {
        let mut faults = std::mem::take(&mut self.notes);
        for (index, (place, ambiguity)) in self.ambiguities.drain(..).enumerate() {
            let message = if index < limits::EXPLANATIONS {
                ambiguity.explained()
            } else {
                ambiguity.plain()
            };
            Fault::new(FaultKind::Irregular, place, message).add_to(&mut faults);
        }
        match self.stop.take() {
            Some(Stop::Fault(fault)) => faults.push(fault),
            Some(Stop::Refusal(place, text)) => {
                let error = self
                    .played
                    .as_ref()
                    .and_then(|played| played.position().resolve(&text).err());
                faults.push(match error {
                    Some(error) => self.refusal(place, &text, error),
                    None => self.illegal_move(place, &format!("{text} is not allowed")),
                });
            }
            None => {}
        }
        faults
    }

    fn play_line(
        &mut self,
        played: &mut Played,
        mut resolver: Resolver,
        mut line: Line<'_>,
    ) -> Result<(), Stop> {
        // After a move that is not known, nothing can be played until the next set-up.
        let mut has_gap = false;
        loop {
            if !has_gap && self.reading.view == View::Upright {
                self.plies += played.play_simple_moves(&mut line);
            }
            let Some((place, element)) = line.next() else {
                return Ok(());
            };
            match element {
                Element::Move(text) if has_gap => {
                    let why = format!("{text} follows a move that is not known");
                    return Err(Stop::Fault(self.illegal_move(place, &why)));
                }
                Element::Move(text) => self.play_move(played, &mut resolver, place, text, &line)?,
                Element::BadMove(text) => {
                    let why = format!("{} is not a move on any board", quoted(text));
                    return Err(Stop::Fault(self.illegal_move(place, &why)));
                }
                Element::Gap if has_gap => {}
                Element::Gap => {
                    has_gap = true;
                    let message = "a move is not recorded here";
                    Fault::new(FaultKind::Irregular, place, message).add_to(&mut self.notes);
                }
                Element::Setup(fen) => {
                    self.restart(played, place, fen, line.clone())
                        .map_err(Stop::Fault)?;
                    has_gap = false;
                }
                Element::Mark(_) | Element::Comment(_) | Element::Variation(_) => {}
            }
        }
    }

    /// Plays one move, even if a draw rule has already applied. `rest` is the line after it.
    fn play_move(
        &mut self,
        played: &mut Played,
        resolver: &mut Resolver,
        place: Place,
        text: &MoveText,
        rest: &Line<'_>,
    ) -> Result<(), Stop> {
        let upright = || self.reading.upright_move(text).into_owned();
        let Some(resolved) = resolver.resolve_at(played.position(), text, rest) else {
            return Err(Stop::Refusal(place, upright()));
        };
        if resolved.is_guess && self.ambiguities.len() < limits::FAULTS {
            let ambiguity = Ambiguity {
                position: *played.position(),
                text: upright(),
                chosen: resolved.mv,
            };
            self.ambiguities.push((place, ambiguity));
        }
        played
            .play(resolved.mv, &self.reading.upright_move(text))
            .map_err(|error| Stop::Fault(self.refusal(place, text, error)))?;
        self.plies += 1;
        Ok(())
    }

    /// Starts the game afresh from a set-up. `rest` is the line after it.
    fn restart(
        &mut self,
        played: &mut Played,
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
            .setup(fen, place, Some(played.position()), next_move)
            .map_err(|why| Fault::new(FaultKind::BadSetup, place, why))?;
        if let Some(note) = read.note {
            note.add_to(&mut self.notes);
        }
        played.restart(read.position);
        Ok(())
    }

    /// The fault that the next ply breaks a rule.
    #[cold]
    fn refusal(&self, place: Place, text: &MoveText, error: MoveError) -> Fault {
        self.illegal_move(place, &refusal_message(text, &error))
            .with_move_error(error)
    }

    /// The fault that the next ply cannot be played.
    fn illegal_move(&self, place: Place, why: &str) -> Fault {
        let ply = self.plies + 1;
        Fault::new(FaultKind::IllegalMove, place, format!("ply {ply}: {why}"))
    }
}
