//! The stored form of a match's options.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::money::Money;
use crate::piece::Players;
use crate::rules::{Rules, Starter};
use crate::stored::form::{LoadError, VERSION, Version, by_seat, store_as};

store_as!(Rules, StoredRules);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct StoredRules {
    version: Version,
    players: Players,
    board: Board,
    small_only_turns: u8,
    turn_limit: u32,
    starter: Starter,
    #[serde(deserialize_with = "by_seat")]
    purses: Vec<Money>,
    bank: Money,
    #[serde(deserialize_with = "Option::deserialize")]
    rounds: Option<u32>,
}

impl StoredRules {
    fn new(rules: &Rules) -> StoredRules {
        StoredRules {
            version: VERSION,
            players: rules.players(),
            board: *rules.board(),
            small_only_turns: rules.small_only_turns(),
            turn_limit: rules.turn_limit(),
            starter: rules.starter(),
            purses: rules.purses().into(),
            bank: rules.bank(),
            rounds: rules.rounds(),
        }
    }

    fn load(self) -> Result<Rules, LoadError> {
        let rules = Rules::builder(self.players)
            .board(self.board)
            .small_only_turns(self.small_only_turns)
            .turn_limit(self.turn_limit)
            .starter(self.starter)
            .purses(&self.purses)
            .bank(self.bank)
            .rounds(self.rounds)
            .build()?;
        Ok(rules)
    }
}
