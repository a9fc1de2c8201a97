//! What a game's notation calls each square.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::{Corner, Notation, Rules};
use crate::board::{File, Grid, Rank, Square};
use crate::util::Quoted;

/// A square as it is written: a number such as `11`, or a file and a rank such as `c3`. Which square a number
/// means depends on the rules: see [`Rules::locate`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareName(Name);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Name {
    Number(u8),
    Coordinates(Square),
}

impl SquareName {
    /// The notation that the name is in.
    #[inline]
    pub fn notation(self) -> Notation {
        if matches!(self.0, Name::Number(_)) {
            Notation::Numeric
        } else {
            Notation::Algebraic
        }
    }

    /// The name after this one in a range of numbers.
    pub(crate) fn next_number(self) -> Option<SquareName> {
        let Name::Number(number) = self.0 else {
            return None;
        };
        number
            .checked_add(1)
            .map(|number| SquareName(Name::Number(number)))
    }

    #[inline]
    pub(crate) fn of_digits(tens: u8, units: u8) -> Option<SquareName> {
        (tens.is_ascii_digit() && units.is_ascii_digit())
            .then(|| SquareName(Name::Number(10 * (tens - b'0') + (units - b'0'))))
    }

    /// Reads the name at the start of the text, and says how many bytes it has.
    #[inline]
    pub(crate) fn read(text: &[u8]) -> Option<(SquareName, usize)> {
        let file = text
            .first()
            .filter(|byte| byte.is_ascii_alphabetic())
            .map(|byte| byte.to_ascii_lowercase() - b'a');
        let mut end = usize::from(file.is_some());
        text.get(end).filter(|byte| byte.is_ascii_digit())?;
        let mut number = 0u8;
        while let Some(digit) = text.get(end).filter(|byte| byte.is_ascii_digit()) {
            number = number.checked_mul(10)?.checked_add(digit - b'0')?;
            end += 1;
        }
        let name = match file {
            None => Name::Number(number),
            Some(file) => Name::Coordinates(Square::new(
                File::new(file.into())?,
                Rank::new(number.checked_sub(1)?.into())?,
            )),
        };
        Some((SquareName(name), end))
    }
}

impl From<Square> for SquareName {
    #[inline]
    fn from(square: Square) -> SquareName {
        SquareName(Name::Coordinates(square))
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Name::Number(number) => fmt::Display::fmt(&number, f),
            Name::Coordinates(square) => fmt::Display::fmt(&square, f),
        }
    }
}

impl fmt::Debug for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no square, or none that the game plays on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseSquareError(String);

impl FromStr for SquareName {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<SquareName, ParseSquareError> {
        match SquareName::read(text.trim().as_bytes()) {
            Some((name, end)) if end == text.trim().len() => Ok(name),
            _ => Err(ParseSquareError(format!(
                "{} is not a square such as 11 or c3",
                Quoted(text)
            ))),
        }
    }
}

/// Reads a file and a rank, such as `c3`.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match text.parse() {
            Ok(SquareName(Name::Coordinates(square))) => Ok(square),
            _ => Err(ParseSquareError(format!(
                "{} is not a file and a rank such as c3",
                Quoted(text)
            ))),
        }
    }
}

impl Rules {
    /// What this game's notation calls a square, or `None` if it is not played on.
    #[inline]
    pub fn square_name(&self, square: Square) -> Option<SquareName> {
        self.movement.bit(square)?;
        if self.notation() == Notation::Algebraic {
            return Some(square.into());
        }
        let spacing = self.spacing();
        let (column, row) = self.counted_from_corner(square.file >> spacing, square.rank);
        Some(SquareName(Name::Number(
            row * (self.movement.files >> spacing) + column + 1,
        )))
    }

    /// The played square that a name means. Both notations are understood in every game.
    #[inline]
    pub fn locate(&self, name: SquareName) -> Option<Square> {
        let number = match name.0 {
            Name::Coordinates(square) => return self.movement.bit(square).map(|_| square),
            Name::Number(number) => number.checked_sub(1)?,
        };
        let (spacing, per_rank) = (self.spacing(), self.movement.files >> self.spacing());
        let row = number / per_rank;
        if row >= self.movement.ranks {
            return None;
        }
        let (column, rank) = self.counted_from_corner(number - row * per_rank, row);
        let offset = (rank + u8::from(self.grid() == Grid::DiagonalMirrored)) & spacing;
        Some(Square {
            file: (column << spacing) + offset,
            rank,
        })
    }

    /// Reads a played square, as a number or as a file and a rank.
    ///
    /// # Errors
    ///
    /// The text is no square, or the square is not played on.
    pub fn parse_square(&self, text: &str) -> Result<Square, ParseSquareError> {
        let name = text.parse()?;
        self.locate(name)
            .ok_or_else(|| ParseSquareError(self.no_such_square(name)))
    }

    pub(crate) fn no_such_square(&self, name: SquareName) -> String {
        match name.notation() {
            Notation::Numeric => {
                format!(
                    "there is no square {name}: they run from 1 to {}",
                    self.squares().len()
                )
            }
            Notation::Algebraic => format!("{name} is not one of the squares that are played on"),
        }
    }

    /// The name of a square, or its coordinates if it is not played on.
    pub(crate) fn name_of(&self, square: Square) -> SquareName {
        self.square_name(square).unwrap_or(square.into())
    }

    pub(crate) fn name_of_bit(&self, bit: u32) -> SquareName {
        self.name_of(self.grid().square(bit))
    }

    /// 1 where every second square of a rank is played, else 0.
    #[inline]
    fn spacing(&self) -> u8 {
        u8::from(!self.movement.is_orthogonal())
    }

    /// Converts between counting played squares from `a1` and from the numbering's corner, either way.
    #[inline]
    fn counted_from_corner(&self, column: u8, row: u8) -> (u8, u8) {
        let from_right = matches!(self.corner(), Corner::BottomRight | Corner::TopRight);
        let from_top = matches!(self.corner(), Corner::TopLeft | Corner::TopRight);
        let column = if from_right {
            (self.movement.files >> self.spacing()) - 1 - column
        } else {
            column
        };
        (
            column,
            if from_top {
                self.movement.ranks - 1 - row
            } else {
                row
            },
        )
    }
}
