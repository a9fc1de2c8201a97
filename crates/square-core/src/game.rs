//! A series of rounds, played for money.

use core::{cmp::Reverse, num::NonZeroU32};

use smallvec::SmallVec;

use crate::{
    error::{PlayError, PlayErrorKind},
    legal_moves::LegalMoves,
    money::Money,
    moves::{Command, Move, Touch},
    piece::Seat,
    report::{Outcome, Receipt},
    round::Round,
    rules::Rules,
    stakes::Stakes,
    view::View,
};

/// A match: the current round, the purses and the bank. It holds the covered pieces, so show
/// players its [`view`](Match::view) instead.
///
/// ```
/// use square_core::{Match, Players, Rules};
///
/// let rules = Rules::builder(Players::Three).rounds(Some(2)).build()?;
/// let mut game = Match::new(rules);
/// while !game.is_over() {
///     match game.legal_moves().get(0) {
///         Some(mv) => {
///             game.play(mv)?;
///         }
///         None => game.next_round()?,
///     }
/// }
/// let in_purses: u64 = game.purses().iter().map(|purse| purse.value()).sum();
/// assert_eq!(in_purses + game.bank().value(), 3 * 500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    pub(crate) rules: Rules,
    pub(crate) round: Round,
    pub(crate) stakes: Stakes,
}

impl Match {
    /// Starts the first round, and takes the antes.
    pub fn new(rules: Rules) -> Match {
        let stakes = Stakes {
            purses: rules.purses,
            bank: rules.bank(),
            round: NonZeroU32::MIN,
        };
        let mut game = Match {
            rules,
            round: Round::new(&rules),
            stakes,
        };
        game.take_antes();
        game
    }

    fn take_antes(&mut self) {
        for seat in self.rules.players().seats() {
            self.stakes.purses[seat.index()].pay(Money::ANTE, &mut self.stakes.bank);
        }
    }

    /// The options.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The current round, with nothing hidden.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The number of the current round, from 1.
    pub fn round_number(&self) -> NonZeroU32 {
        self.stakes.round
    }

    /// What the players can see, money included.
    pub fn view(&self) -> View {
        View {
            stakes: Some(self.stakes),
            ..self.round.view()
        }
    }

    /// The seat to move.
    pub fn turn(&self) -> Seat {
        self.round.turn()
    }

    /// The legal moves. There are none between rounds.
    pub fn legal_moves(&self) -> LegalMoves {
        self.round.legal_moves()
    }

    /// How the current round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.round.outcome()
    }

    /// Each player's money, in seat order.
    pub fn purses(&self) -> &[Money] {
        &self.stakes.purses[..self.rules.players().count()]
    }

    /// The bank.
    pub fn bank(&self) -> Money {
        self.stakes.bank
    }

    /// Takes a piece in hand. See [`Round::touch`].
    ///
    /// # Errors
    ///
    /// The piece has no legal move. Nothing changes then.
    pub fn touch(&mut self, piece: Touch) -> Result<(), PlayError> {
        self.round.touch(piece)
    }

    /// Plays a move, takes its fine, and pays out the bank if it wins the round.
    ///
    /// # Errors
    ///
    /// The first rule that forbids the move. Nothing changes then.
    pub fn play(&mut self, mv: Move) -> Result<Receipt, PlayError> {
        let report = self.round.play(mv)?;
        Ok(self.stakes.settle(report))
    }

    /// Clears the board, passes the start on, and takes the antes.
    ///
    /// # Errors
    ///
    /// The round is not over, or the match is. Nothing changes then.
    pub fn next_round(&mut self) -> Result<(), PlayError> {
        if self.outcome().is_none() {
            return Err(PlayError::new(PlayErrorKind::RoundNotOver));
        }
        if self.is_over() {
            return Err(PlayError::new(PlayErrorKind::MatchOver));
        }
        self.stakes.round = self.stakes.round.saturating_add(1);
        self.round = Round::numbered(&self.rules, self.stakes.round);
        self.take_antes();
        Ok(())
    }

    /// Carries out a command, and gives the receipt if it was a move.
    ///
    /// # Errors
    ///
    /// The first rule that forbids it. Nothing changes then.
    pub fn apply(&mut self, command: Command) -> Result<Option<Receipt>, PlayError> {
        match command {
            Command::Play(mv) => self.play(mv).map(Some),
            Command::Touch(piece) => self.touch(piece).map(|()| None),
            Command::NextRound => self.next_round().map(|()| None),
        }
    }

    /// Whether the last round has ended: the agreed number has been played, or someone cannot pay
    /// the ante.
    pub fn is_over(&self) -> bool {
        let rules = &self.rules;
        self.outcome().is_some()
            && !self
                .stakes
                .allow_next_round(rules.players(), rules.rounds())
    }

    /// The seats with their purses, the richest first. Equal purses share a place, and come in seat
    /// order.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = (Seat, Money)> + use<> {
        let mut standings: SmallVec<[_; 4]> = Seat::ALL
            .into_iter()
            .zip(self.purses().iter().copied())
            .collect();
        standings.sort_unstable_by_key(|&(seat, purse)| (Reverse(purse), seat));
        standings.into_iter()
    }

    /// The seats with the largest purse, who win the match if it ends now.
    pub fn leaders(&self) -> impl Iterator<Item = Seat> + use<> {
        let most = self.purses().iter().max().copied();
        self.standings()
            .filter(move |&(_, purse)| Some(purse) == most)
            .map(|(seat, _)| seat)
    }
}
