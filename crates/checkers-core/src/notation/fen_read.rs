//! FEN as people type it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::board::{Color, Piece, Role, Square};
use crate::position::variant::Variant;
use crate::position::{Position, Setup, SetupError};
use crate::rules::{Notation, Rules, SquareName};
use crate::util::Quoted;

/// The cause of a [`FenError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenErrorKind {
    /// The text is longer than [`Setup::MAX_FEN_LEN`].
    TooLong,
    /// Something is missing, stray or repeated.
    Syntax,
    /// A square is not played on.
    OffBoard,
    /// A square is named twice.
    SquareUsedTwice,
    /// Numbers and algebraic squares are mixed, so a letter could be a file, a colour or a king.
    MixedNotation,
    /// The text reads, but the position cannot occur. [`FenError::setup_error`] says why.
    Impossible,
}

/// FEN that was refused, with the cause and the column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad FEN at column {column}: {message}")]
pub struct FenError {
    kind: FenErrorKind,
    column: usize,
    message: String,
    setup: Option<SetupError>,
}

impl FenError {
    /// The cause.
    pub fn kind(&self) -> FenErrorKind {
        self.kind
    }

    /// The place of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is impossible, if the kind is [`FenErrorKind::Impossible`].
    pub fn setup_error(&self) -> Option<&SetupError> {
        self.setup.as_ref()
    }
}

impl Setup {
    /// The longest FEN, in bytes.
    pub const MAX_FEN_LEN: usize = 4096;

    /// Reads FEN without asking whether the position can occur. The rules give the squares their names.
    ///
    /// # Errors
    ///
    /// The text is not FEN, or names a square twice or one that is not played on.
    pub fn from_fen(rules: &Rules, fen: &str) -> Result<Setup, FenError> {
        Reader::read(rules, fen).map(|reader| reader.setup)
    }
}

impl<V: Variant> Position<V> {
    /// Reads FEN, in any letter case and with any spaces, ranges, leading zeros, a final dot, a `[FEN "..."]`
    /// wrapper, either colour first, and numeric or algebraic squares. lidraughts' `:H` and `:F` counters are
    /// read past, as they are no part of a position.
    ///
    /// ```
    /// use checkers_core::{Position, variant::International};
    ///
    /// let position = Position::from_fen(International, r#"[FEN "w: b01-20 : w31-50 :H0:F1."]"#)?;
    /// assert_eq!(position, Position::new(International));
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is not FEN, or the position cannot occur.
    pub fn from_fen(variant: V, fen: &str) -> Result<Position<V>, FenError> {
        let reader = Reader::read(variant.rules(), fen)?;
        Position::from_setup(variant, &reader.setup).map_err(|error| {
            let at = reader
                .places
                .iter()
                .rfind(|(square, _)| *square == error.square())
                .map_or(0, |(_, at)| *at);
            FenError {
                setup: Some(error.clone()),
                ..reader.error_at(at, FenErrorKind::Impossible, format!("{error}"))
            }
        })
    }
}

struct Reader<'a> {
    rules: &'a Rules,
    text: &'a str,
    at: usize,
    setup: Setup,
    notation: Option<Notation>,
    /// Where each square was named.
    places: Vec<(Square, usize)>,
}

impl<'a> Reader<'a> {
    fn read(rules: &'a Rules, text: &'a str) -> Result<Reader<'a>, FenError> {
        let mut reader = Reader {
            rules,
            text,
            at: 0,
            setup: Setup::new(Color::White),
            notation: None,
            places: Vec::new(),
        };
        if text.len() > Setup::MAX_FEN_LEN {
            return Err(reader.error_at(
                0,
                FenErrorKind::TooLong,
                format!("FEN is at most {} bytes", Setup::MAX_FEN_LEN),
            ));
        }
        let is_wrapped = reader.eat("[");
        let is_named = reader.eat("fen");
        if is_wrapped && !is_named {
            return Err(reader.expected("FEN"));
        }
        let is_quoted = reader.eat("\"");
        reader.fields()?;
        reader.eat(".");
        for (is_open, closer) in [(is_quoted, "\""), (is_wrapped, "]")] {
            if is_open && !reader.eat(closer) {
                return Err(reader.expected(closer));
            }
        }
        if reader.rest().is_empty() {
            Ok(reader)
        } else {
            Err(reader.expected("a comma, a colon or the end"))
        }
    }

    /// What is left after any spaces.
    fn rest(&mut self) -> &'a str {
        let rest =
            self.text[self.at..].trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        self.at = self.text.len() - rest.len();
        rest
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self
            .rest()
            .get(..word.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(word));
        self.at += if found { word.len() } else { 0 };
        found
    }

    fn error_at(&self, at: usize, kind: FenErrorKind, message: String) -> FenError {
        FenError {
            kind,
            column: self.text[..at].chars().count() + 1,
            message,
            setup: None,
        }
    }

    fn expected(&mut self, what: &str) -> FenError {
        let rest = self.rest();
        let found = rest.chars().next().map_or("the end".into(), |c| {
            format!("{}", Quoted(&rest[..c.len_utf8()]))
        });
        self.error_at(
            self.at,
            FenErrorKind::Syntax,
            format!("expected {what}, found {found}"),
        )
    }

    fn color(&mut self) -> Option<Color> {
        if self.eat("w") {
            Some(Color::White)
        } else {
            self.eat("b").then_some(Color::Black)
        }
    }

    fn at_end_of_field(&mut self) -> bool {
        self.rest()
            .chars()
            .next()
            .is_none_or(|c| ":.\"]".contains(c))
    }

    fn fields(&mut self) -> Result<(), FenError> {
        let turn = self
            .color()
            .ok_or_else(|| self.expected("W or B for the side to move"))?;
        self.setup.set_turn(turn);
        let mut first = None;
        for _ in Color::ALL {
            if !self.eat(":") {
                return Err(self.expected("a colon and a side's pieces"));
            }
            if self.at_end_of_field() {
                continue;
            }
            let at = self.at;
            let color = self
                .color()
                .ok_or_else(|| self.expected("W or B before the pieces"))?;
            if first.replace(color) == Some(color) {
                return Err(self.error_at(
                    at,
                    FenErrorKind::Syntax,
                    format!("{color}'s pieces are listed twice"),
                ));
            }
            self.list(|reader| reader.pieces(color))?;
        }
        while self.eat(":") {
            self.extra_field()?;
        }
        Ok(())
    }

    fn list(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), FenError>,
    ) -> Result<(), FenError> {
        while !self.at_end_of_field() {
            item(self)?;
            if !self.eat(",") {
                break;
            }
        }
        Ok(())
    }

    fn extra_field(&mut self) -> Result<(), FenError> {
        if self.eat("h") || self.eat("f") {
            let digits = self.rest().bytes().take_while(u8::is_ascii_digit).count();
            self.at += digits;
            return if digits > 0 {
                Ok(())
            } else {
                Err(self.expected("a number"))
            };
        }
        if self.eat("x") {
            return self
                .list(|reader| reader.mark(|setup, square| setup.set_huffable(square, true)));
        }
        if !self.rest().starts_with('+') {
            return Err(self.expected("a field that starts with H, F, X or +"));
        }
        while self.eat("+") {
            let digit = self.rest().bytes().next().filter(u8::is_ascii_digit);
            let moves = digit.ok_or_else(|| self.expected("a count of king moves"))? - b'0';
            self.at += 1;
            if moves > 0 {
                self.mark(|setup, square| setup.set_king_moves(square, moves))?;
            }
        }
        Ok(())
    }

    /// Reads a square whose piece has something to remember.
    fn mark(&mut self, mark: impl Fn(&mut Setup, Square) -> bool) -> Result<(), FenError> {
        let (name, at) = self.name()?;
        let square = self.locate(name, at)?;
        if mark(&mut self.setup, square) {
            Ok(())
        } else {
            Err(self.error_at(
                at,
                FenErrorKind::Syntax,
                format!("there is no piece on {name}"),
            ))
        }
    }

    /// Only the widest boards have a file `k`. There, `k3` is a square if the rest is algebraic, and else a king.
    fn k_is_a_file(&mut self) -> bool {
        let (rest, rules) = (self.rest().as_bytes(), self.rules);
        let mut files = self
            .text
            .split([':', ','])
            .skip(1)
            .flat_map(|item| item.trim().as_bytes().windows(2));
        let any_other_file = files.any(|pair| {
            pair[1].is_ascii_digit() && b"acdegijl".contains(&pair[0].to_ascii_lowercase())
        });
        let default = if any_other_file {
            Notation::Algebraic
        } else {
            rules.notation()
        };
        rules.files().len() > 10
            && rest.get(1).is_some_and(u8::is_ascii_digit)
            && self.notation.unwrap_or(default) == Notation::Algebraic
    }

    fn pieces(&mut self, color: Color) -> Result<(), FenError> {
        let is_king = self.rest().starts_with(['k', 'K']) && !self.k_is_a_file() && self.eat("k");
        let piece = Piece::new(color, if is_king { Role::King } else { Role::Man });
        let (first, at) = self.name()?;
        let last = if self.eat("-") { self.name()?.0 } else { first };
        if last < first || (last != first && first.notation() == Notation::Algebraic) {
            return Err(self.error_at(
                at,
                FenErrorKind::Syntax,
                "a range runs from a lower number to a higher one".into(),
            ));
        }
        for name in core::iter::successors(Some(first), |name| name.next_number())
            .take_while(|name| *name <= last)
        {
            let square = self.locate(name, at)?;
            if self.setup.place(square, piece).is_some() {
                return Err(self.error_at(
                    at,
                    FenErrorKind::SquareUsedTwice,
                    format!("square {name} is used twice"),
                ));
            }
        }
        Ok(())
    }

    fn name(&mut self) -> Result<(SquareName, usize), FenError> {
        let (name, len) =
            SquareName::read(self.rest().as_bytes()).ok_or_else(|| self.expected("a square"))?;
        let at = self.at;
        self.at += len;
        if *self.notation.get_or_insert(name.notation()) != name.notation() {
            let message = format!("{name} mixes numbers with algebraic squares");
            return Err(self.error_at(at, FenErrorKind::MixedNotation, message));
        }
        Ok((name, at))
    }

    fn locate(&mut self, name: SquareName, at: usize) -> Result<Square, FenError> {
        let off_board =
            || self.error_at(at, FenErrorKind::OffBoard, self.rules.no_such_square(name));
        let square = self.rules.locate(name).ok_or_else(off_board)?;
        self.places.push((square, at));
        Ok(square)
    }
}
