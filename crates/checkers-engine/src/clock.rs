//! A player's clock, and the share of it that one move gets.

use std::time::Duration;

/// Without a time control in sight, the time is spread as if this many moves were left.
const EXPECTED_MOVES: u32 = 24;
/// A move that stays in doubt may take this many times its share.
const MAX_OVERRUN: u32 = 4;

/// The clock of the side to move. The engine decides how much of it to spend.
///
/// ```
/// use std::time::Duration;
///
/// use checkers_core::Game;
/// use checkers_engine::{Clock, Engine, Limits};
///
/// let clock = Clock::new(Duration::from_secs(1)).increment(Duration::from_millis(10));
/// let mut game = Game::default();
/// let analysis = Engine::new().search(&game, Limits::new().clock(clock)).unwrap();
/// game.play(analysis.best_move())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Clock {
    remaining: Duration,
    increment: Duration,
    moves_to_go: u32,
}

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Budget {
    /// What an ordinary move should take.
    pub(crate) usual: Duration,
    /// What no move may exceed.
    pub(crate) most: Duration,
}

impl Clock {
    /// A clock with this much time to use now, which has to last the whole game.
    pub fn new(remaining: Duration) -> Clock {
        Clock {
            remaining,
            increment: Duration::ZERO,
            moves_to_go: EXPECTED_MOVES,
        }
    }

    /// The time that each later move adds.
    pub fn increment(self, increment: Duration) -> Clock {
        Clock { increment, ..self }
    }

    /// The moves until more time is given, this one included. Zero means that none will be.
    pub fn moves_to_go(self, moves: u32) -> Clock {
        let moves_to_go = match moves {
            0 => EXPECTED_MOVES,
            moves => moves.min(EXPECTED_MOVES),
        };
        Clock {
            moves_to_go,
            ..self
        }
    }

    pub(crate) fn budget(&self) -> Budget {
        // A quarter stays in hand, for the later moves and for delays outside the search.
        let usable = self.remaining / 4 * 3;
        let increments = self.increment.saturating_mul(self.moves_to_go - 1);
        let share = self.remaining.saturating_add(increments) / self.moves_to_go;
        Budget {
            usual: share.min(usable),
            most: share.saturating_mul(MAX_OVERRUN).min(usable),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::Clock;

    #[test]
    fn no_budget_empties_the_clock() {
        let times = [0, 1, 1000, 60_000, u64::MAX].map(Duration::from_millis);
        for remaining in times.into_iter().chain([Duration::MAX]) {
            for increment in times {
                for moves in [0, 1, 2, 40, u32::MAX] {
                    let clock = Clock::new(remaining).increment(increment);
                    let budget = clock.moves_to_go(moves).budget();
                    assert!(budget.usual <= budget.most);
                    assert!(budget.most < remaining || remaining.is_zero());
                }
            }
        }
    }

    #[test]
    fn an_increment_or_a_near_control_gives_a_move_more_time() {
        let clock = Clock::new(Duration::from_secs(48));
        assert_eq!(clock.budget().usual, Duration::from_secs(2));
        assert_eq!(clock.moves_to_go(4).budget().usual, Duration::from_secs(12));
        let with_increment = clock.increment(Duration::from_secs(24));
        assert_eq!(with_increment.budget().usual, Duration::from_secs(25));
    }
}
