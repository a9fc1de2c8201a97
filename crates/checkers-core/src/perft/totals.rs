//! The score of some playouts.

use core::ops::Add;

use crate::board::Color;

/// What came of some playouts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Totals {
    plies: u64,
    wins: [u64; 2],
    unfinished: u64,
}

impl Totals {
    /// The number of games.
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.unfinished
    }

    /// The moves of all the games together.
    pub fn plies(&self) -> u64 {
        self.plies
    }

    /// The games that a side won.
    pub fn wins(&self, color: Color) -> u64 {
        self.wins[color as usize]
    }

    /// The games that were cut off.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// Adds one game. Only a game that was cut off has no winner.
    #[inline]
    pub(super) fn record(&mut self, winner: Option<Color>, plies: u64) {
        match winner {
            Some(winner) => self.wins[winner as usize] += 1,
            None => self.unfinished += 1,
        }
        self.plies += plies;
    }
}

impl Add for Totals {
    type Output = Totals;

    fn add(self, other: Totals) -> Totals {
        Totals {
            plies: self.plies + other.plies,
            wins: [self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]],
            unfinished: self.unfinished + other.unfinished,
        }
    }
}
