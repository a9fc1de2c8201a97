//! What a game's notation calls each square.

use alloc::{format, string::String};
use core::{fmt, str::FromStr};

use super::{Corner, Notation, Rules};
use crate::{
    board::{File, Grid, Rank, Square, Squares},
    util::Quoted,
};

/// A square as it is written: a number such as `11`, or a file and a rank such as `c3`. Which
/// square a number means depends on the rules: see [`Rules::locate`].
///
/// In short notation, such as `cd4`, a move's first square is named by its file alone. Only a
/// position can say which square that is.
///
/// ```
/// use checkers_core::{Rules, SquareName};
///
/// let name: SquareName = "1".parse()?;
/// assert_eq!(Rules::ENGLISH.locate(name), Some("b8".parse()?));
/// assert_eq!(Rules::INTERNATIONAL.locate(name), Some("b10".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareName(Name);

/// This is apart from [`SquareName`] so that its variants stay private.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Name {
    Number(u8),
    Coordinates(Square),
    File(File),
}

impl SquareName {
    #[inline]
    pub(crate) fn numbered(number: u8) -> SquareName {
        SquareName(Name::Number(number))
    }

    /// The notation that the name is in.
    #[inline]
    pub fn notation(self) -> Notation {
        match self.0 {
            Name::Number(_) => Notation::Numeric,
            Name::Coordinates(_) | Name::File(_) => Notation::Algebraic,
        }
    }

    /// The file, if it is the whole name.
    #[inline]
    pub(crate) fn lone_file(self) -> Option<File> {
        match self.0 {
            Name::File(file) => Some(file),
            _ => None,
        }
    }

    /// The name after this one in a range of numbers.
    pub(crate) fn next_number(self) -> Option<SquareName> {
        let Name::Number(number) = self.0 else {
            return None;
        };
        let next = number.checked_add(1)?;
        Some(SquareName(Name::Number(next)))
    }

    /// The number that two bytes spell, if both are digits.
    #[inline]
    pub(crate) fn from_two_digits(tens: u8, units: u8) -> Option<SquareName> {
        if !tens.is_ascii_digit() || !units.is_ascii_digit() {
            return None;
        }
        let number = 10 * (tens - b'0') + (units - b'0');
        Some(SquareName(Name::Number(number)))
    }

    /// Appends the name as it prints, but much faster.
    #[inline]
    pub(crate) fn push_to(self, text: &mut String) {
        match self.0 {
            Name::Number(number) => push_number(text, number),
            Name::Coordinates(square) => {
                push_ascii(text, b'a' + square.file);
                push_number(text, square.rank + 1);
            }
            Name::File(file) => push_ascii(text, b'a' + file.0),
        }
    }

    /// Reads the square at the start of ASCII text, and says how many bytes it has.
    #[inline]
    pub(crate) fn read(text: &[u8]) -> Option<(SquareName, usize)> {
        let first = *text.first()?;
        if !first.is_ascii_alphabetic() {
            let (number, digits) = read_number(text)?;
            return Some((SquareName(Name::Number(number)), digits));
        }
        let (rank, digits) = read_rank(&text[1..])?;
        let file = file_of(char::from(first))?;
        Some((Square::new(file, rank).into(), 1 + digits))
    }

    /// Reads a name of one or two bytes and a comma, and returns what follows. It is a quick way to
    /// read nearly all of a FEN, and leaves longer names to [`read`](SquareName::read).
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn read_before_comma(
        notation: Notation,
        text: &[u8],
    ) -> Option<(SquareName, &[u8])> {
        match (notation, text) {
            (Notation::Numeric, [tens, units, b',', rest @ ..]) => {
                Some((SquareName::from_two_digits(*tens, *units)?, rest))
            }
            (Notation::Numeric, [units, b',', rest @ ..]) => {
                Some((SquareName::from_two_digits(b'0', *units)?, rest))
            }
            (Notation::Algebraic, [file @ b'a'..=b'l', rank @ b'1'..=b'9', b',', rest @ ..]) => {
                let square = Square::new(File(file - b'a'), Rank(rank - b'1'));
                Some((square.into(), rest))
            }
            _ => None,
        }
    }

    /// Reads the square at the start of text that a person has written, and returns what follows.
    #[inline]
    pub(crate) fn read_typed(text: &str) -> Option<(SquareName, &str)> {
        let Some((file, rest)) = read_file(text) else {
            let (number, digits) = read_number(text.as_bytes())?;
            return Some((SquareName(Name::Number(number)), &text[digits..]));
        };
        let (rank, digits) = read_rank(rest.as_bytes())?;
        Some((Square::new(file, rank).into(), &rest[digits..]))
    }

    /// Reads the letter at the start of the text as a whole name, and returns what follows.
    pub(crate) fn read_lone_file(text: &str) -> Option<(SquareName, &str)> {
        let (file, rest) = read_file(text)?;
        Some((SquareName(Name::File(file)), rest))
    }
}

#[inline]
fn push_number(text: &mut String, number: u8) {
    if number >= 100 {
        push_ascii(text, b'0' + number / 100);
    }
    if number >= 10 {
        push_ascii(text, b'0' + number / 10 % 10);
    }
    push_ascii(text, b'0' + number % 10);
}

#[inline]
fn push_ascii(text: &mut String, byte: u8) {
    // The mask shows the compiler that the character is one byte long.
    text.push(char::from(byte & 0x7f));
}

/// The file that a letter names. Russian texts are often typed without a change of keyboard, so
/// Cyrillic letters stand for the Latin ones that they look like.
#[inline]
fn file_of(letter: char) -> Option<File> {
    let latin = match letter {
        'a'..='z' => letter,
        'A'..='Z' => letter.to_ascii_lowercase(),
        'а' | 'А' => 'a',
        'в' | 'В' | 'ь' | 'Ь' => 'b',
        'с' | 'С' => 'c',
        'ԁ' | 'Ԁ' => 'd',
        'е' | 'Е' => 'e',
        'н' | 'Н' | 'һ' | 'Һ' => 'h',
        'і' | 'І' => 'i',
        'ј' | 'Ј' => 'j',
        'к' | 'К' => 'k',
        _ => return None,
    };
    File::new(latin as usize - 'a' as usize)
}

/// Reads the file at the start of the text, and returns what follows.
#[inline]
fn read_file(text: &str) -> Option<(File, &str)> {
    let mut letters = text.chars();
    let file = file_of(letters.next()?)?;
    Some((file, letters.as_str()))
}

/// Reads the rank at the start of the text, and says how many digits it has.
#[inline]
fn read_rank(text: &[u8]) -> Option<(Rank, usize)> {
    let (number, digits) = read_number(text)?;
    let rank = Rank::new(usize::from(number.checked_sub(1)?))?;
    Some((rank, digits))
}

/// Reads the number at the start of the text, and says how many digits it has.
#[inline]
fn read_number(text: &[u8]) -> Option<(u8, usize)> {
    let mut number = 0u8;
    let mut digits = 0;
    while digits < text.len() && text[digits].is_ascii_digit() {
        number = number.checked_mul(10)?.checked_add(text[digits] - b'0')?;
        digits += 1;
    }
    if digits == 0 {
        return None;
    }
    Some((number, digits))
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
            Name::File(file) => fmt::Display::fmt(&file, f),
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
        if let Some((name, "")) = SquareName::read_typed(text.trim()) {
            return Ok(name);
        }
        let message = format!("{} is not a square such as 11 or c3", Quoted(text));
        Err(ParseSquareError(message))
    }
}

/// Reads a file and a rank, such as `c3`.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        if let Ok(SquareName(Name::Coordinates(square))) = text.parse() {
            return Ok(square);
        }
        let message = format!("{} is not a file and a rank such as c3", Quoted(text));
        Err(ParseSquareError(message))
    }
}

impl Rules {
    /// What this game's notation calls a square, or `None` if it is not played on.
    #[inline]
    pub fn square_name(&self, square: Square) -> Option<SquareName> {
        if self.notation() == Notation::Algebraic {
            return self.movement.bit(square).map(|_| square.into());
        }
        Some(SquareName(Name::Number(self.square_number(square)?)))
    }

    /// A played square's number, from 1. Games that are written algebraically have numbers too.
    #[inline]
    pub fn square_number(&self, square: Square) -> Option<u8> {
        self.movement.bit(square)?;
        let column = self.column_from_corner(square.file >> self.file_shift());
        let row = self.row_from_corner(square.rank);
        Some(row * self.squares_per_rank() + column + 1)
    }

    /// The same squares with each on the bit of its number, which sorts them by it.
    pub(crate) fn numbers_of(&self, squares: u128) -> u128 {
        let mut numbers = 0;
        for square in Squares::new(self.grid(), squares) {
            numbers |= self.square_number(square).map_or(0, |number| 1 << number);
        }
        numbers
    }

    /// The played square that a name means. Both notations are understood in every game.
    #[inline]
    pub fn locate(&self, name: SquareName) -> Option<Square> {
        match name.0 {
            Name::Number(number) => self.numbered_square(number),
            Name::Coordinates(square) => self.movement.bit(square).map(|_| square),
            Name::File(_) => None,
        }
    }

    /// The bit of the played square that a name means.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn bit_named(&self, name: SquareName) -> Option<u32> {
        match name.0 {
            Name::Number(number) => self.numbered_bit(number),
            Name::Coordinates(square) => self.movement.bit(square),
            Name::File(_) => None,
        }
    }

    /// The square with this number, if there is one.
    #[inline]
    pub fn numbered_square(&self, number: u8) -> Option<Square> {
        let (rank, column) = self.rank_and_column(number)?;
        // On a diagonal grid, the played squares of every second rank start on the second file.
        let is_mirrored = self.grid() == Grid::DiagonalMirrored;
        let first_file = (rank + u8::from(is_mirrored)) & self.file_shift();
        let file = first_file + (column << self.file_shift());
        Some(Square { file, rank })
    }

    #[inline]
    fn numbered_bit(&self, number: u8) -> Option<u32> {
        let (rank, column) = self.rank_and_column(number)?;
        Some(self.grid().first_bit_of_rank(rank) + u32::from(column))
    }

    /// Where the square with this number is, counted from `a1`.
    #[inline]
    fn rank_and_column(&self, number: u8) -> Option<(u8, u8)> {
        let index = number.checked_sub(1)?;
        let per_rank = self.squares_per_rank();
        let row = index / per_rank;
        if row >= self.movement.ranks {
            return None;
        }
        let column = self.column_from_corner(index - row * per_rank);
        Some((self.row_from_corner(row), column))
    }

    /// Reads a played square, as a number or as a file and a rank.
    ///
    /// # Errors
    ///
    /// The text is no square, or the square is not played on.
    pub fn parse_square(&self, text: &str) -> Result<Square, ParseSquareError> {
        let name = text.parse()?;
        match self.locate(name) {
            Some(square) => Ok(square),
            None => Err(ParseSquareError(self.no_such_square(name))),
        }
    }

    /// The message for a name that [`locate`](Rules::locate) does not find.
    pub(crate) fn no_such_square(&self, name: SquareName) -> String {
        match name.notation() {
            Notation::Numeric => {
                let last = self.squares().len();
                format!("there is no square {name}: they run from 1 to {last}")
            }
            Notation::Algebraic => format!("{name} is not one of the squares that are played on"),
        }
    }

    /// The name of a square, or its coordinates if it is not played on.
    pub(crate) fn name_of(&self, square: Square) -> SquareName {
        self.square_name(square).unwrap_or(square.into())
    }

    /// The shift that turns a file into a column, which counts only the played squares of a rank.
    /// It is 1 where every second square is played, and 0 where all are.
    #[inline]
    fn file_shift(&self) -> u8 {
        u8::from(!self.movement.is_orthogonal())
    }

    #[inline]
    fn squares_per_rank(&self) -> u8 {
        self.movement.files >> self.file_shift()
    }

    /// Converts a column counted from `a1` to one counted from the numbering's corner, or back.
    #[inline]
    fn column_from_corner(&self, column: u8) -> u8 {
        match self.corner() {
            Corner::BottomLeft | Corner::TopLeft => column,
            Corner::BottomRight | Corner::TopRight => self.squares_per_rank() - 1 - column,
        }
    }

    /// Converts a rank to a row counted from the numbering's corner, or back.
    #[inline]
    fn row_from_corner(&self, row: u8) -> u8 {
        match self.corner() {
            Corner::BottomLeft | Corner::BottomRight => row,
            Corner::TopLeft | Corner::TopRight => self.movement.ranks - 1 - row,
        }
    }
}
