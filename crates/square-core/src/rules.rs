//! The options of a match.

use core::num::NonZeroU32;

use smallvec::SmallVec;

use crate::board::Board;
use crate::money::Money;
use crate::piece::{Players, Seat};

/// The longest opening, which is also the leaflet's and the default.
const MAX_SMALL_ONLY_TURNS: u8 = 2;
const DEFAULT_TURN_LIMIT: u32 = 100;
/// One player's set of tokens is worth 500.
const DEFAULT_PURSE: Money = Money::fives(100);

/// Who starts each round after the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Starter {
    /// The start passes one seat on.
    Rotate,
    /// Red starts every round.
    Red,
}

/// The options that a single round needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoundRules {
    pub(crate) board: Board,
    pub(crate) players: Players,
    pub(crate) small_only_turns: u8,
    pub(crate) turn_limit: u32,
}

impl RoundRules {
    pub(crate) fn check(&self) -> Result<(), RulesError> {
        if self.small_only_turns > MAX_SMALL_ONLY_TURNS {
            return Err(RulesError::SmallOnlyTurns);
        }
        if self.turn_limit == 0 {
            return Err(RulesError::TurnLimit);
        }
        Ok(())
    }

    /// The most moves of a round, all players together.
    #[inline]
    pub(crate) fn move_limit(&self) -> u64 {
        u64::from(self.turn_limit) * self.players.count() as u64
    }
}

/// The options of a match.
///
/// ```
/// use square_core::{Players, Rules, Starter};
///
/// let rules = Rules::builder(Players::Four).starter(Starter::Red).rounds(Some(12)).build()?;
/// assert_eq!(rules.turn_limit(), 100);
/// # Ok::<(), square_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) round: RoundRules,
    starter: Starter,
    /// What each seat starts with. An empty seat has zero.
    pub(crate) purses: [Money; 4],
    bank: Money,
    rounds: Option<u32>,
}

impl Rules {
    /// The defaults: our own board, two small-only turns, 100 turns each, a rotating start, 500
    /// each, and no limit on rounds.
    pub fn new(players: Players) -> Rules {
        let round = RoundRules {
            board: Board::default(),
            players,
            small_only_turns: MAX_SMALL_ONLY_TURNS,
            turn_limit: DEFAULT_TURN_LIMIT,
        };
        let mut purses = [Money::ZERO; 4];
        purses[..players.count()].fill(DEFAULT_PURSE);
        Rules {
            round,
            starter: Starter::Rotate,
            purses,
            bank: Money::ZERO,
            rounds: None,
        }
    }

    /// Starts from the defaults.
    pub fn builder(players: Players) -> RulesBuilder {
        let rules = Rules::new(players);
        RulesBuilder {
            rules,
            purses: rules.purses().into(),
        }
    }

    /// How many play.
    pub fn players(&self) -> Players {
        self.round.players
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.round.board
    }

    /// How many of each player's first turns in a round are for small pieces only.
    pub fn small_only_turns(&self) -> u8 {
        self.round.small_only_turns
    }

    /// How many turns each player has before a round is drawn.
    pub fn turn_limit(&self) -> u32 {
        self.round.turn_limit
    }

    /// Who starts each round after the first.
    pub fn starter(&self) -> Starter {
        self.starter
    }

    /// What each player starts with, in seat order.
    pub fn purses(&self) -> &[Money] {
        &self.purses[..self.players().count()]
    }

    /// What the bank holds before the first ante.
    pub fn bank(&self) -> Money {
        self.bank
    }

    /// The agreed number of rounds.
    pub fn rounds(&self) -> Option<u32> {
        self.rounds
    }

    /// The seat that starts a round, counted from 1.
    pub fn starter_of(&self, round: NonZeroU32) -> Seat {
        match self.starter {
            Starter::Rotate => Seat::ALL[(round.get() - 1) as usize % self.players().count()],
            Starter::Red => Seat::Red,
        }
    }
}

/// Options that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The opening is too long.
    #[error("the small-only opening is 0, 1 or 2 turns")]
    SmallOnlyTurns,
    /// The turn limit is zero.
    #[error("the turn limit is at least 1")]
    TurnLimit,
    /// The number of rounds is zero.
    #[error("a match has at least 1 round")]
    Rounds,
    /// There are more or fewer purses than players.
    #[error("there must be one purse for each player")]
    PurseCount,
    /// A player cannot pay the first ante.
    #[error("each purse must hold at least the ante of 5")]
    EmptyPurse,
    /// The purses and the bank come to more than [`Money::MAX`].
    #[error("the purses and the bank may come to at most {}", Money::MAX)]
    TooMuchMoney,
}

/// Sets options one at a time. Made by [`Rules::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    rules: Rules,
    /// These stay outside `rules` until `build` has checked how many there are.
    purses: SmallVec<[Money; 4]>,
}

impl RulesBuilder {
    /// Sets the board.
    pub fn board(mut self, board: Board) -> RulesBuilder {
        self.rules.round.board = board;
        self
    }

    /// Sets how many of each player's first turns in a round, from 0 to 2, are for small pieces
    /// only.
    pub fn small_only_turns(mut self, turns: u8) -> RulesBuilder {
        self.rules.round.small_only_turns = turns;
        self
    }

    /// Sets how many turns each player has before a round is drawn.
    pub fn turn_limit(mut self, turns: u32) -> RulesBuilder {
        self.rules.round.turn_limit = turns;
        self
    }

    /// Sets who starts each round after the first.
    pub fn starter(mut self, starter: Starter) -> RulesBuilder {
        self.rules.starter = starter;
        self
    }

    /// Sets what each player starts with, in seat order.
    pub fn purses(mut self, purses: &[Money]) -> RulesBuilder {
        self.purses = purses.into();
        self
    }

    /// Sets what the bank holds before the first ante, as when an earlier match left some.
    pub fn bank(mut self, bank: Money) -> RulesBuilder {
        self.rules.bank = bank;
        self
    }

    /// Sets the agreed number of rounds. An application should set one, since careful players take
    /// hundreds of rounds to go broke.
    pub fn rounds(mut self, rounds: Option<u32>) -> RulesBuilder {
        self.rules.rounds = rounds;
        self
    }

    /// Checks the options.
    ///
    /// # Errors
    ///
    /// The first option that cannot be played.
    pub fn build(self) -> Result<Rules, RulesError> {
        let RulesBuilder { mut rules, purses } = self;
        rules.round.check()?;
        if rules.rounds == Some(0) {
            return Err(RulesError::Rounds);
        }
        if purses.len() != rules.players().count() {
            return Err(RulesError::PurseCount);
        }
        if purses.contains(&Money::ZERO) {
            return Err(RulesError::EmptyPurse);
        }
        if Money::total(rules.bank, &purses).is_none() {
            return Err(RulesError::TooMuchMoney);
        }
        rules.purses[..purses.len()].copy_from_slice(&purses);
        Ok(rules)
    }
}
