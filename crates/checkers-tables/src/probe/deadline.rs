//! Finds out whether a win comes before the draw rules end the game.
//!
//! It follows the winner's quickest moves against every defence, with the counters of the draw
//! rules. Lengths fall along each line, so no line repeats one of its own positions.

use std::collections::{HashMap, HashSet};

use checkers_core::{DrawClock, Endings, Game, Key, Move, Position};

use crate::{error::TableError, value::Value};

/// After this many positions, the win counts as unproven.
const MAX_POSITIONS: usize = 100_000;
/// The search recurses once for each ply, so a longer win counts as unproven too.
const MAX_PLIES: u16 = 400;

/// Gives the value of a position that the tables hold.
pub(super) type Probe<'a> = &'a dyn Fn(&Position) -> Result<Value, TableError>;

pub(super) struct Search<'a> {
    probe: Probe<'a>,
    should_stop: &'a dyn Fn() -> bool,
    /// The positions of the game that would draw it by occurring once more.
    repeating: HashSet<Key>,
    answers: HashMap<(Key, DrawClock), bool>,
}

fn repeating_keys(game: &Game) -> HashSet<Key> {
    let Some(drawing_occurrence) = game.rules().repetitions() else {
        return HashSet::new();
    };
    let mut occurrences = HashMap::new();
    let reversible = game.draw_clock().reversible_plies();
    let too_old = game.history().len().saturating_sub(reversible);
    for (position, _) in game.history().skip(too_old) {
        *occurrences.entry(position.key()).or_insert(0) += 1;
    }
    occurrences.retain(|_, count| *count + 1 >= usize::from(drawing_occurrence));
    occurrences.into_keys().collect()
}

impl<'a> Search<'a> {
    pub(super) fn new(
        game: &Game,
        probe: Probe<'a>,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Search<'a> {
        Search {
            probe,
            should_stop,
            repeating: repeating_keys(game),
            answers: HashMap::new(),
        }
    }

    /// Whether the win is shown to come in time after a move from a position of this value.
    pub(super) fn is_move_in_time(
        &mut self,
        position: &Position,
        clock: DrawClock,
        value: Value,
        mv: Move,
    ) -> Result<bool, TableError> {
        let child = position.after_unchecked(mv);
        let child_value = (self.probe)(&child)?;
        let move_value = child_value.one_ply_earlier();
        let is_winner = value > Value::Draw;
        // Only a forged file has a move that is better than its position.
        if move_value > value || (is_winner && move_value < value) {
            return Ok(false);
        }
        self.is_in_time(&child, clock.after(position, mv), child_value)
    }

    /// Whether the win, for either side, is shown to come in time.
    pub(super) fn is_in_time(
        &mut self,
        position: &Position,
        clock: DrawClock,
        value: Value,
    ) -> Result<bool, TableError> {
        let Some(plies) = value.plies() else {
            return Ok(false);
        };
        // The end of the game takes precedence over a draw at the same ply.
        if plies == 0 {
            return Ok(true);
        }
        let key = position.key();
        if clock.expired(position.rules()).is_some() || self.repeating.contains(&key) {
            return Ok(false);
        }
        if self.no_rule_can_draw(position, clock, plies) {
            return Ok(true);
        }
        if let Some(&answer) = self.answers.get(&(key, clock)) {
            return Ok(answer);
        }
        if self.answers.len() >= MAX_POSITIONS || plies > MAX_PLIES || (self.should_stop)() {
            return Ok(false);
        }
        let answer = self.follow_moves(position, clock, value)?;
        self.answers.insert((key, clock), answer);
        Ok(answer)
    }

    fn no_rule_can_draw(&self, position: &Position, clock: DrawClock, plies: u16) -> bool {
        let rules = position.rules();
        let most_idle_plies = clock.idle_plies() + usize::from(plies);
        let is_allowed = |moves| most_idle_plies <= 2 * usize::from(moves);
        rules.idle_moves().is_none_or(is_allowed)
            && rules.endings() == Endings::None
            && (self.repeating.is_empty() || clock.reversible_plies() == 0)
    }

    /// The winner needs one quickest move that is in time, and the loser one move that is not.
    fn follow_moves(
        &mut self,
        position: &Position,
        clock: DrawClock,
        value: Value,
    ) -> Result<bool, TableError> {
        let is_winner = value > Value::Draw;
        for &mv in position.legal_moves().iter() {
            if self.is_move_in_time(position, clock, value, mv)? == is_winner {
                return Ok(is_winner);
            }
        }
        Ok(!is_winner)
    }
}
