//! Sums of token value.

use core::{fmt, str::FromStr};

/// A token from the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Token {
    /// Worth 5.
    Yellow = 5,
    /// Worth 10.
    Green = 10,
    /// Worth 20.
    Blue = 20,
    /// Worth 50.
    Red = 50,
}

impl Token {
    /// What the token is worth.
    pub const fn value(self) -> Money {
        Money(self as u64)
    }
}

/// A sum that tokens can make: a multiple of 5, from zero to [`Money::MAX`]. Its arithmetic cannot
/// overflow.
///
/// ```
/// use square_core::Money;
///
/// let purse = Money::new(20).unwrap();
/// assert_eq!(purse.checked_sub(Money::ANTE), Money::new(15));
/// assert_eq!(Money::ANTE.checked_sub(purse), None);
/// assert_eq!(Money::new(12), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money(u64);

impl Money {
    /// No money.
    pub const ZERO: Money = Money(0);
    /// What each player pays into the bank at the start of a round.
    pub const ANTE: Money = Token::Yellow.value();
    /// The greatest sum, which JSON readers still hold exactly.
    pub const MAX: Money = Money(1_000_000_000_000_000);

    /// The sum with this value, if it is a multiple of 5 and at most [`Money::MAX`].
    pub const fn new(value: u64) -> Option<Money> {
        if value.is_multiple_of(5) && value <= Money::MAX.0 {
            Some(Money(value))
        } else {
            None
        }
    }

    /// The worth of this many tokens of 5.
    #[inline]
    pub(crate) const fn fives(count: u32) -> Money {
        Money(5 * count as u64)
    }

    /// The value.
    #[inline]
    pub const fn value(self) -> u64 {
        self.0
    }

    /// The two sums together, unless that is more than [`Money::MAX`].
    pub const fn checked_add(self, other: Money) -> Option<Money> {
        Money::new(self.0 + other.0)
    }

    /// What is left after paying, unless there is not enough.
    pub const fn checked_sub(self, other: Money) -> Option<Money> {
        if other.0 <= self.0 {
            Some(Money(self.0 - other.0))
        } else {
            None
        }
    }

    /// The fewest tokens that make the sum, with how many of each, the greatest first.
    ///
    /// ```
    /// use square_core::{Money, Token};
    ///
    /// let tokens: Vec<_> = Money::new(115).unwrap().tokens().collect();
    /// assert_eq!(tokens, [(Token::Red, 2), (Token::Green, 1), (Token::Yellow, 1)]);
    /// ```
    pub fn tokens(self) -> impl Iterator<Item = (Token, u64)> + Clone {
        let mut remaining = self.0;
        let counts = [Token::Red, Token::Blue, Token::Green, Token::Yellow].map(|token| {
            let count = remaining / token.value().0;
            remaining %= token.value().0;
            (token, count)
        });
        counts.into_iter().filter(|&(_, count)| count > 0)
    }

    /// The bank and the purses together, unless that is more than [`Money::MAX`].
    pub(crate) fn total(bank: Money, purses: &[Money]) -> Option<Money> {
        let mut total = bank;
        for &purse in purses {
            total = total.checked_add(purse)?;
        }
        Some(total)
    }

    /// An equal share for each of `winners`, rounded down to whole tokens. It is zero if nobody
    /// won.
    pub(crate) fn share(self, winners: u64) -> Money {
        let fives = self.0 / 5;
        let fives_each = fives.checked_div(winners).unwrap_or(0);
        Money(5 * fives_each)
    }

    /// Moves as much of `sum` as there is to `payee`, and returns what was moved. The two must be
    /// parts of a whole that is at most [`Money::MAX`].
    #[inline]
    pub(crate) fn pay(&mut self, sum: Money, payee: &mut Money) -> Money {
        let paid = sum.min(*self);
        self.0 -= paid.0;
        payee.0 += paid.0;
        paid
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A number or a text that is not a sum of money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a sum of money is a multiple of 5, from 0 to {}", Money::MAX)]
#[non_exhaustive]
pub struct ParseMoneyError;

impl FromStr for Money {
    type Err = ParseMoneyError;

    fn from_str(text: &str) -> Result<Money, ParseMoneyError> {
        let value = text.trim().parse().map_err(|_| ParseMoneyError)?;
        Money::new(value).ok_or(ParseMoneyError)
    }
}
