//! The stored form of the money and the round number, which views and matches share.

use alloc::vec::Vec;
use core::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::{
    money::Money,
    piece::Players,
    report::Outcome,
    round::Round,
    stakes::Stakes,
    stored::form::{LoadError, by_seat},
    validate::require,
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Stakes", deny_unknown_fields)]
pub(super) struct StoredStakes {
    pub(super) round: NonZeroU32,
    #[serde(deserialize_with = "by_seat")]
    pub(super) purses: Vec<Money>,
    pub(super) bank: Money,
}

impl StoredStakes {
    pub(super) fn new(stakes: &Stakes, players: Players) -> StoredStakes {
        StoredStakes {
            round: stakes.round,
            purses: stakes.purses[..players.count()].into(),
            bank: stakes.bank,
        }
    }

    /// Checks the money against the round that is being played for it.
    pub(super) fn load(&self, round: &Round) -> Result<Stakes, LoadError> {
        let players = round.players().count();
        require(
            self.purses.len() == players,
            "there must be one purse for each player",
        )?;
        require(
            Money::total(self.bank, &self.purses).is_some(),
            "there is more money than a match can have",
        )?;
        let bank_is_possible = match round.outcome() {
            Some(Outcome::Won(_)) => self.bank == Money::ZERO,
            // Two winners leave at most the one token that they cannot divide.
            Some(Outcome::Shared(..)) => self.bank <= Money::fives(1),
            // Nothing has been paid out, so the bank still holds the antes.
            Some(Outcome::Drawn) | None => self.bank >= Money::fives(players as u32),
        };
        require(
            bank_is_possible,
            "the bank cannot hold that sum at this point of a round",
        )?;

        let mut purses = [Money::ZERO; 4];
        purses[..players].copy_from_slice(&self.purses);
        Ok(Stakes {
            purses,
            bank: self.bank,
            round: self.round,
        })
    }
}
