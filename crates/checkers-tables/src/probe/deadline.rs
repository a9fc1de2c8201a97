//! Finds out whether a win comes before the draw rules end the game.
//!
//! It follows the winner's quickest moves against every defence, with the counters of the draw
//! rules. Lengths fall along each line, so no line repeats one of its own positions.

use std::collections::{HashMap, HashSet};

use checkers_core::{DrawClock, Endings, Game, Key, Position};

use crate::{error::TableError, value::Value};

/// After this many positions, the win counts as unproven.
const MAX_POSITIONS: usize = 100_000;
/// The search recurses once for each ply, so a longer win counts as unproven too.
const MAX_PLIES: u16 = 400;

/// Gives the value of a position that the tables hold.
pub(super) type Probe<'a> = &'a dyn Fn(&Position) -> Result<Value, TableError>;

struct Search<'a> {
    probe: Probe<'a>,
    /// The positions of the game that would draw it by occurring once more.
    repeating: HashSet<Key>,
    answers: HashMap<(Key, DrawClock), bool>,
}

/// Whether the game's win, which has this value, is shown to come in time.
pub(super) fn is_in_time(game: &Game, value: Value, probe: Probe<'_>) -> Result<bool, TableError> {
    let mut search = Search {
        probe,
        repeating: repeating_keys(game),
        answers: HashMap::new(),
    };
    search.is_in_time(game.position(), game.draw_clock(), value)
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

impl Search<'_> {
    fn is_in_time(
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
        if self.answers.len() >= MAX_POSITIONS || plies > MAX_PLIES {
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
            let child = position.after_unchecked(mv);
            let child_value = (self.probe)(&child)?;
            let move_value = child_value.one_ply_earlier();
            if is_winner && move_value != value {
                continue;
            }
            // Only a forged file gives the loser a better move than its value says.
            let is_in_time = move_value <= value
                && self.is_in_time(&child, clock.after(position, mv), child_value)?;
            if is_in_time == is_winner {
                return Ok(is_in_time);
            }
        }
        Ok(!is_winner)
    }
}
