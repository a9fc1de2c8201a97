//! A position that is looked for in games of any variant.

use std::collections::HashMap;

use checkers_core::{Color, Move, MoveText, Position, Rules};

use crate::{fault::quoted, read::Reader, record::Element, replay::Entry};

/// The most sets of rules for which the position is remembered. A file can name any number.
const REMEMBERED_RULES: usize = 256;

/// A position to look for: a start, and the moves that lead on from it.
///
/// It is read under the rules of each game in turn, so one target serves a collection of several
/// variants. A game reaches it if the legal part of its main line has the same pieces on the same
/// squares, with the same side to move, by any order of moves.
///
/// ```
/// use checkers_pdn::{Archive, Reader, Target};
///
/// let text = "[GameType \"20\"] 1. 31-27 20-25 2. 33-28 17-21 *";
/// let entry = Archive::new(Reader::new(text.as_bytes())).next().unwrap()?;
///
/// let mut target = Target::new(None, "1. 33-28 20-25 2. 31-27")?;
/// assert!(target.is_reached_in(&entry));
/// target.verify()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Target {
    fen: Option<String>,
    moves: Vec<MoveText>,
    /// The position under each set of rules that has been met, if there is one.
    positions: HashMap<Rules, Option<Position>>,
    /// Why the first rules that gave no position did not.
    first_error: Option<TargetError>,
    has_fitted_any_rules: bool,
}

/// Why a [`Target`] is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct TargetError {
    message: String,
}

impl TargetError {
    fn new(message: String) -> TargetError {
        TargetError { message }
    }
}

/// What a game does on first reaching a target.
pub(super) enum Arrival {
    /// It goes on from this position with this move.
    Plays(Position, Move),
    /// It has no further legal move on record.
    Stops,
}

impl Target {
    /// The position after the moves, which are written as in PDN and may be none. They are played
    /// from the FEN, or else from the variant's start.
    ///
    /// # Errors
    ///
    /// The moves cannot be read as one line of play. Whether they are legal depends on the rules,
    /// and [`verify`](Target::verify) tells that.
    pub fn new(fen: Option<&str>, moves: &str) -> Result<Target, TargetError> {
        Ok(Target {
            fen: fen.map(String::from),
            moves: read_moves(moves)?,
            positions: HashMap::new(),
            first_error: None,
            has_fitted_any_rules: false,
        })
    }

    /// Whether the game reaches the position. It does not if its rules give no such position.
    pub fn is_reached_in(&mut self, entry: &Entry) -> bool {
        self.arrival(entry).is_some()
    }

    /// Tells a mistyped target from one that no game reaches, once the games have been searched.
    ///
    /// # Errors
    ///
    /// The FEN or a move was refused under the rules of every game that was searched.
    pub fn verify(&self) -> Result<(), TargetError> {
        match &self.first_error {
            Some(error) if !self.has_fitted_any_rules => Err(error.clone()),
            _ => Ok(()),
        }
    }

    pub(super) fn arrival(&mut self, entry: &Entry) -> Option<Arrival> {
        let game = entry.legal_part()?;
        let wanted = self.position_under(game.rules())?;
        for (position, mv) in game.history() {
            if looks_the_same(&position, &wanted) {
                return Some(Arrival::Plays(position, mv));
            }
        }
        looks_the_same(game.position(), &wanted).then_some(Arrival::Stops)
    }

    fn position_under(&mut self, rules: &Rules) -> Option<Position> {
        if let Some(&position) = self.positions.get(rules) {
            return position;
        }
        let position = match self.play(*rules) {
            Ok(position) => Some(position),
            Err(error) => {
                self.first_error.get_or_insert(error);
                None
            }
        };
        self.has_fitted_any_rules |= position.is_some();
        if self.positions.len() == REMEMBERED_RULES {
            self.positions.clear();
        }
        self.positions.insert(*rules, position);
        position
    }

    fn play(&self, rules: Rules) -> Result<Position, TargetError> {
        let mut position = match &self.fen {
            Some(fen) => Position::from_fen(rules, fen)
                .map_err(|error| TargetError::new(format!("the FEN, in {rules}: {error}")))?,
            None => Position::new(rules),
        };
        for (text, ply) in self.moves.iter().zip(1_usize..) {
            let mv = position.resolve(text).map_err(|error| {
                TargetError::new(format!("ply {ply} of the moves, in {rules}: {error}"))
            })?;
            position.play_unchecked(mv);
        }
        Ok(position)
    }
}

/// Compares what a diagram shows. A position also remembers things that depend on the order of the
/// moves, such as how often a Frisian king has moved.
fn looks_the_same(first: &Position, second: &Position) -> bool {
    let has_same_pieces =
        |side| first.men(side) == second.men(side) && first.kings(side) == second.kings(side);
    first.turn() == second.turn() && Color::ALL.into_iter().all(has_same_pieces)
}

/// Reads a line of play. Anything that a reader of archives would only note is refused here.
fn read_moves(text: &str) -> Result<Vec<MoveText>, TargetError> {
    let refusal = |why: &str| TargetError::new(format!("the moves {}: {why}", quoted(text)));
    // Reading from memory cannot fail.
    let mut records = Reader::new(text.as_bytes()).flatten();
    let record = records.next().unwrap_or_default();
    if let Some(fault) = record.faults().first() {
        let column = fault.place().column();
        return Err(refusal(&format!("column {column} is not part of a move")));
    }
    if records.next().is_some() || record.find_tag("FEN").is_some() {
        return Err(refusal("this is more than one line of play"));
    }
    let mut moves = Vec::new();
    for (place, element) in record.main_line() {
        match element {
            Element::Move(text) => moves.push(text.clone()),
            Element::Mark(_) | Element::Comment(_) | Element::Variation(_) => {}
            Element::BadMove(_) | Element::Gap | Element::Setup(_) => {
                let column = place.column();
                return Err(refusal(&format!("column {column} is not part of a move")));
            }
        }
    }
    Ok(moves)
}
