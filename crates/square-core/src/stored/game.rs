//! The stored form of a match.

use serde::{Deserialize, Serialize};

use crate::game::Match;
use crate::money::Money;
use crate::rules::Rules;
use crate::stored::form::{LoadError, VERSION, Version, store_as};
use crate::stored::round::StoredTable;
use crate::stored::stakes::StoredStakes;
use crate::validate::require;

store_as!(Match, StoredMatch);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Match", deny_unknown_fields)]
struct StoredMatch {
    version: Version,
    rules: Rules,
    table: StoredTable,
    stakes: StoredStakes,
}

impl StoredMatch {
    fn new(game: &Match) -> StoredMatch {
        StoredMatch {
            version: VERSION,
            rules: game.rules,
            table: StoredTable::new(&game.round.position, &game.round.rules),
            stakes: StoredStakes::new(&game.stakes, game.rules.players()),
        }
    }

    /// Loads the round and the stakes, and checks that both agree with the rules.
    fn load(self) -> Result<Match, LoadError> {
        let rules = self.rules;
        let round = self.table.load()?;
        let stakes = self.stakes.load(&round)?;
        require(
            round.rules == rules.round,
            "the round is played under other rules than the match",
        )?;
        require(
            round.position.starter == rules.starter_of(stakes.round),
            "the round was started by the wrong seat",
        )?;
        require(
            rules.rounds().is_none_or(|last| stakes.round.get() <= last),
            "the match has gone past its last round",
        )?;
        let money_now = Money::total(stakes.bank, &stakes.purses);
        let money_at_start = Money::total(rules.bank(), rules.purses());
        require(
            money_now == money_at_start,
            "the purses and the bank do not add up to what the match began with",
        )?;
        Ok(Match {
            rules,
            round,
            stakes,
        })
    }
}
