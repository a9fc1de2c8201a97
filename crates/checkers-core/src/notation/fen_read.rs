//! Reads FEN as people type it.
//!
//! ```text
//! [FEN "B:W21,K22:B1-4:X21:+0+222:H0:F1."]
//!       | |       |    |   |      `- lidraughts' counters, which are ignored
//!       | |       |    |   `- each side's king moves in a row, with the king's square
//!       | |       |    `- the pieces that may be huffed
//!       | `-------`- each side's pieces
//!       `- the side to move
//! ```

use alloc::{format, string::String};

use super::{FenError, FenErrorKind as Kind};
use crate::{
    board::{BIT_COUNT, Color, Role},
    movegen::State,
    position::{Placement, Position, Setup, SetupError, variant::Variant},
    rules::{Notation, Rules, SquareName},
    util::Quoted,
};

impl Setup {
    /// The longest FEN, in bytes.
    pub const MAX_FEN_LEN: usize = 4096;

    /// Reads FEN without asking whether the position can occur. The rules give the squares their
    /// names.
    ///
    /// # Errors
    ///
    /// The text is not FEN, or names a square twice or one that is not played on.
    pub fn from_fen(rules: &Rules, fen: &str) -> Result<Setup, FenError> {
        let mut reader = Reader::new(rules, fen);
        reader.read()?;
        Ok(reader.placement.to_setup(rules.grid()))
    }
}

impl<V: Variant> Position<V> {
    /// Reads FEN, in any letter case and with any spaces, ranges, leading zeros, a final dot, a
    /// `[FEN "..."]` wrapper, either colour first, and numeric or algebraic squares. lidraughts'
    /// `:H` and `:F` counters are read past, as they are no part of a position.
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
        let state = read_state(variant.rules(), fen)?;
        Ok(Position { state, variant })
    }
}

fn read_state(rules: &Rules, fen: &str) -> Result<State, FenError> {
    let mut reader = Reader::new(rules, fen);
    reader.read()?;
    let state = reader.placement.validate(rules);
    state.map_err(|error| reader.impossible(error))
}

/// A recursive-descent parser that fills a placement. It skips spaces before every token.
struct Reader<'a> {
    rules: &'a Rules,
    text: &'a str,
    /// The offset of the first byte that has not been read.
    at: usize,
    placement: Placement,
    /// The notation of the first square, which all the others must share.
    notation: Option<Notation>,
    /// The offset at which each bit's square was last named, so that an impossible piece can be
    /// given its column.
    mentions: [u16; BIT_COUNT],
}

impl<'a> Reader<'a> {
    fn new(rules: &'a Rules, text: &'a str) -> Reader<'a> {
        Reader {
            rules,
            text,
            at: 0,
            placement: Placement::new(Color::White),
            notation: None,
            mentions: [0; BIT_COUNT],
        }
    }

    /// Reads the whole text.
    fn read(&mut self) -> Result<(), FenError> {
        if self.text.len() > Setup::MAX_FEN_LEN {
            let message = format!("FEN is at most {} bytes", Setup::MAX_FEN_LEN);
            return Err(FenError::new(Kind::TooLong, 1, message));
        }
        self.read_wrapped_fields()?;
        if self.peek().is_some() {
            return Err(self.expected("a comma, a colon or the end"));
        }
        Ok(())
    }

    /// Reads the fields, and as much of `[FEN "..."]` as stands round them.
    fn read_wrapped_fields(&mut self) -> Result<(), FenError> {
        let is_bracketed = self.eat("[");
        let is_named = self.eat("fen");
        if is_bracketed && !is_named {
            return Err(self.expected("FEN"));
        }
        let is_quoted = self.eat("\"");
        self.read_fields()?;
        self.eat(".");
        if is_quoted && !self.eat("\"") {
            return Err(self.expected("\""));
        }
        if is_bracketed && !self.eat("]") {
            return Err(self.expected("]"));
        }
        Ok(())
    }

    fn read_fields(&mut self) -> Result<(), FenError> {
        self.placement.turn = self.read_color("W or B for the side to move")?;
        let first_side = self.read_side(None)?;
        self.read_side(first_side)?;
        while self.eat(":") {
            self.read_extra_field()?;
        }
        Ok(())
    }

    /// Reads a colon and one side's pieces. Returns the side, unless the field is empty.
    fn read_side(&mut self, already_read: Option<Color>) -> Result<Option<Color>, FenError> {
        if !self.eat(":") {
            return Err(self.expected("a colon and a side's pieces"));
        }
        if self.is_at_end_of_field() {
            return Ok(None);
        }
        let at = self.at;
        let color = self.read_color("W or B before the pieces")?;
        if already_read == Some(color) {
            let message = format!("{color}'s pieces are listed twice");
            return Err(self.error_at(at, Kind::Syntax, message));
        }
        loop {
            self.read_plain_items(color);
            if self.is_at_end_of_field() {
                break;
            }
            self.read_pieces(color)?;
            if !self.eat(",") {
                break;
            }
        }
        Ok(Some(color))
    }

    /// Reads `W` or `B`. `what` describes them in the error.
    fn read_color(&mut self, what: &str) -> Result<Color, FenError> {
        if self.eat("w") {
            Ok(Color::White)
        } else if self.eat("b") {
            Ok(Color::Black)
        } else {
            Err(self.expected(what))
        }
    }

    /// Reads on for as long as the items are a new square and a comma, with or without `K`. Nearly
    /// all are. Anything else is left to [`read_pieces`](Reader::read_pieces), and so is the text's
    /// first square, which settles the notation.
    fn read_plain_items(&mut self, color: Color) {
        let Some(notation) = self.notation else {
            return;
        };
        // Each notation gets a loop of its own, which need not ask what kind of name it has.
        match notation {
            Notation::Numeric => self.read_items_in(Notation::Numeric, color),
            Notation::Algebraic => self.read_items_in(Notation::Algebraic, color),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn read_items_in(&mut self, notation: Notation, color: Color) {
        let rules = *self.rules;
        let mut rest = &self.text.as_bytes()[self.at..];
        let mut pieces = 0;
        let mut kings = 0;
        loop {
            // In algebraic text, `K3` is a square. It is not read here, as `3` is no such name.
            let item = rest.strip_prefix(b"K").unwrap_or(rest);
            let Some((name, after)) = SquareName::read_before_comma(notation, item) else {
                break;
            };
            let Some(bit) = rules.bit_named(name) else {
                break;
            };
            // No square is named at offset 0, so any other offset shows that it is in use.
            let mention = &mut self.mentions[bit as usize];
            if *mention != 0 {
                break;
            }
            *mention = (self.text.len() - item.len()) as u16;
            pieces |= 1 << bit;
            if item.len() < rest.len() {
                kings |= 1 << bit;
            }
            rest = after;
        }
        self.at = self.text.len() - rest.len();
        self.placement.add(color, pieces, kings);
    }

    /// Reads one item of a side's list: a square or a range of numbers, with `K` before kings.
    fn read_pieces(&mut self, color: Color) -> Result<(), FenError> {
        let role = self.read_role();
        let at = self.skip_spaces();
        let first = self.read_name()?;
        let last = if self.eat("-") {
            self.read_name()?
        } else {
            first
        };
        if last < first || (last != first && first.notation() == Notation::Algebraic) {
            let message = "a range runs from a lower number to a higher one".into();
            return Err(self.error_at(at, Kind::Syntax, message));
        }
        let mut next = Some(first);
        while let Some(name) = next
            && name <= last
        {
            let square = 1 << self.locate(name, at)?;
            if self.placement.occupied() & square != 0 {
                let message = format!("square {name} is used twice");
                return Err(self.error_at(at, Kind::SquareUsedTwice, message));
            }
            let king = if role == Role::King { square } else { 0 };
            self.placement.add(color, square, king);
            next = name.next_number();
        }
        Ok(())
    }

    fn read_role(&mut self) -> Role {
        if !self.is_at_square_on_file_k() && self.eat("k") {
            Role::King
        } else {
            Role::Man
        }
    }

    /// Only the widest boards have a file `k`. On those, `k3` is a square if the text is algebraic,
    /// and a king on square 3 if it is numeric.
    fn is_at_square_on_file_k(&mut self) -> bool {
        const FILES_BEFORE_K: usize = 10;

        let is_k_and_digit = matches!(self.rest().as_bytes(), [b'k' | b'K', b'0'..=b'9', ..]);
        if !is_k_and_digit || self.rules.files().len() <= FILES_BEFORE_K {
            return false;
        }
        match self.notation {
            Some(notation) => notation == Notation::Algebraic,
            None => self.rules.notation() == Notation::Algebraic || has_algebraic_square(self.text),
        }
    }

    /// Reads a field that follows the pieces, from after its colon.
    fn read_extra_field(&mut self) -> Result<(), FenError> {
        if self.eat("h") || self.eat("f") {
            self.skip_number()
        } else if self.eat("x") {
            self.read_huffable()
        } else if self.peek() == Some(b'+') {
            self.read_king_moves()
        } else {
            Err(self.expected("a field that starts with H, F, X or +"))
        }
    }

    fn skip_number(&mut self) -> Result<(), FenError> {
        let digits = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return Err(self.expected("a number"));
        }
        self.at += digits;
        Ok(())
    }

    fn read_huffable(&mut self) -> Result<(), FenError> {
        while !self.is_at_end_of_field() {
            self.placement.huffable |= 1 << self.read_occupied_square()?;
            if !self.eat(",") {
                break;
            }
        }
        Ok(())
    }

    /// Reads counts of king moves. Each is `+` and a digit, then a square unless the digit is zero.
    fn read_king_moves(&mut self) -> Result<(), FenError> {
        while self.eat("+") {
            let Some(digit @ b'0'..=b'9') = self.peek() else {
                return Err(self.expected("a count of king moves"));
            };
            self.at += 1;
            let moves = digit - b'0';
            if moves > 0 {
                let bit = self.read_occupied_square()?;
                self.placement.set_king_moves(bit, moves);
            }
        }
        Ok(())
    }

    /// Reads a square on which a piece has already been placed, and returns its bit.
    fn read_occupied_square(&mut self) -> Result<u32, FenError> {
        let at = self.skip_spaces();
        let name = self.read_name()?;
        let bit = self.locate(name, at)?;
        if self.placement.occupied() & (1 << bit) == 0 {
            let message = format!("there is no piece on {name}");
            return Err(self.error_at(at, Kind::Syntax, message));
        }
        Ok(bit)
    }

    fn read_name(&mut self) -> Result<SquareName, FenError> {
        let Some((name, len)) = SquareName::read(self.rest().as_bytes()) else {
            return Err(self.expected("a square"));
        };
        let notation = *self.notation.get_or_insert(name.notation());
        if name.notation() != notation {
            let message = format!("{name} mixes numbers with algebraic squares");
            return Err(self.error_at(self.at, Kind::MixedNotation, message));
        }
        self.at += len;
        Ok(name)
    }

    /// Finds the bit of the square that the text names at the offset `at`, and notes the mention.
    fn locate(&mut self, name: SquareName, at: usize) -> Result<u32, FenError> {
        let Some(bit) = self.rules.bit_named(name) else {
            return Err(self.error_at(at, Kind::OffBoard, self.rules.no_such_square(name)));
        };
        self.mentions[bit as usize] = at as u16;
        Ok(bit)
    }

    /// Moves past spaces and byte order marks, and returns the offset of the next token.
    #[inline]
    fn skip_spaces(&mut self) -> usize {
        match self.text.as_bytes().get(self.at) {
            Some(byte) if !byte.is_ascii_graphic() => self.skip_any_spaces(),
            _ => self.at,
        }
    }

    #[inline(never)]
    fn skip_any_spaces(&mut self) -> usize {
        for c in self.text[self.at..].chars() {
            if !c.is_whitespace() && c != '\u{feff}' {
                break;
            }
            self.at += c.len_utf8();
        }
        self.at
    }

    /// The text from the next token on.
    fn rest(&mut self) -> &'a str {
        let at = self.skip_spaces();
        &self.text[at..]
    }

    /// The first byte of the next token.
    fn peek(&mut self) -> Option<u8> {
        let at = self.skip_spaces();
        self.text.as_bytes().get(at).copied()
    }

    fn is_at_end_of_field(&mut self) -> bool {
        matches!(self.peek(), None | Some(b':' | b'.' | b'"' | b']'))
    }

    /// Moves past `word` if it comes next, in any letter case, and says whether it did.
    #[inline]
    fn eat(&mut self, word: &str) -> bool {
        let at = self.skip_spaces();
        let Some(start) = self.text.as_bytes().get(at..at + word.len()) else {
            return false;
        };
        if !start.eq_ignore_ascii_case(word.as_bytes()) {
            return false;
        }
        self.at += word.len();
        true
    }

    /// The column of an offset, in characters from 1.
    fn column(&self, at: usize) -> usize {
        self.text[..at].chars().count() + 1
    }

    #[cold]
    fn error_at(&self, at: usize, kind: Kind, message: String) -> FenError {
        FenError::new(kind, self.column(at), message)
    }

    /// The error for a next token that is not `what`.
    #[cold]
    fn expected(&mut self, what: &str) -> FenError {
        let rest = self.rest();
        let message = match rest.chars().next() {
            Some(c) => format!("expected {what}, found {}", Quoted(&rest[..c.len_utf8()])),
            None => format!("expected {what}, found the end"),
        };
        self.error_at(self.at, Kind::Syntax, message)
    }

    /// The error for a setup that the rules refuse. It points at the last mention of the piece.
    #[cold]
    fn impossible(&self, error: SetupError) -> FenError {
        let bit = self.rules.grid().bit(error.square());
        let at = bit.map_or(0, |bit| self.mentions[bit as usize].into());
        FenError::impossible(self.column(at), error)
    }
}

/// Whether the text has a letter and a digit that can only be an algebraic square.
fn has_algebraic_square(text: &str) -> bool {
    for pair in text.as_bytes().windows(2) {
        // The other files' letters also stand for Black, a king and lidraughts' counters.
        let is_file = b"acdegijl".contains(&pair[0].to_ascii_lowercase());
        if is_file && pair[1].is_ascii_digit() {
            return true;
        }
    }
    false
}
