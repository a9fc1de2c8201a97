//! A cursor in the decoded text that knows its line and column.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use memchr::memchr2;

use super::{
    decode::{Source, is_line_end, starts_character},
    encoding::Encoding,
};
use crate::{characters::is_zero_width, fault::Place};

/// How many bytes ahead the lexer can always see, unless the input ends first.
const LOOKAHEAD: usize = 2048;
/// How many bytes of a word are searched for zero-width characters.
const MAX_WORD_LEN: usize = 128;

/// Holds about one block of the text at a time.
pub(super) struct Scanner<R> {
    pub(super) source: Source<R>,
    text: String,
    /// The cursor, as an index into `text`.
    offset: usize,
    /// Whether the source has no more text.
    has_ended: bool,
    /// A failed read ends the text, and waits here for the reader to report it.
    pub(super) error: Option<io::Error>,
    /// The cursor's place in the whole input.
    pub(super) place: Place,
    /// Where the last token ended.
    pub(super) token_end: Place,
    /// Where the token before that one ended.
    pub(super) previous_end: Place,
    /// Where the last tag ended.
    pub(super) tag_end: Option<Place>,
    /// The encodings that have been guessed and not yet reported, each with its first line.
    pub(super) guesses: VecDeque<(Place, Encoding)>,
    /// Whether the last byte was `\r`, so that a `\n` now does not start another line.
    is_after_return: bool,
}

/// The index of the first `\n` or `\r`.
pub(super) fn find_line_end(bytes: &[u8]) -> Option<usize> {
    memchr2(b'\n', b'\r', bytes)
}

pub(super) fn first_line(text: &str) -> &str {
    let len = find_line_end(text.as_bytes()).unwrap_or(text.len());
    &text[..len]
}

impl<R: Read> Scanner<R> {
    pub(super) fn new(input: R) -> Scanner<R> {
        Scanner {
            source: Source::new(input),
            text: String::new(),
            offset: 0,
            has_ended: false,
            error: None,
            place: Place::START,
            token_end: Place::START,
            previous_end: Place::START,
            tag_end: None,
            guesses: VecDeque::new(),
            is_after_return: false,
        }
    }

    /// The text from here: at least [`LOOKAHEAD`] bytes, or all that is left.
    #[inline]
    pub(super) fn rest(&mut self) -> &str {
        if self.text.len() - self.offset < LOOKAHEAD && !self.has_ended {
            self.refill();
        }
        &self.text[self.offset..]
    }

    /// The text from here, cut to [`LOOKAHEAD`] bytes. A search ahead uses this, so that what it
    /// finds does not depend on where a block ends.
    pub(super) fn window(&mut self) -> &str {
        let rest = self.rest();
        let mut end = LOOKAHEAD.min(rest.len());
        while !rest.is_char_boundary(end) {
            end -= 1;
        }
        &rest[..end]
    }

    #[cold]
    fn refill(&mut self) {
        self.text.drain(..self.offset);
        self.offset = 0;
        while self.text.len() < LOOKAHEAD && !self.has_ended {
            match self.source.read_into(&mut self.text) {
                Ok(has_ended) => self.has_ended = has_ended,
                Err(error) => {
                    self.error = Some(error);
                    self.has_ended = true;
                }
            }
        }
        for guess in self.source.new_guesses.drain(..) {
            let before = &self.text[..guess.index];
            let line_ends = before
                .matches('\n')
                .count()
                .max(before.matches('\r').count());
            let line = self.place.line + line_ends as u64;
            let place = Place { line, column: 1 };
            self.guesses.push_back((place, guess.encoding));
        }
    }

    /// Passes over the zero-width characters in the word that comes next, and leaves the rest of it
    /// to be read. Web pages put them anywhere, even inside a move.
    #[inline]
    pub(super) fn drop_zero_width(&mut self) {
        let rest = self.rest();
        let ends_word = |byte: &u8| matches!(byte, 0..=b' ' | b'{' | b'[' | b'%' | b';');
        let start = &rest.as_bytes()[..rest.len().min(MAX_WORD_LEN)];
        let len = start.iter().position(ends_word).unwrap_or(start.len());
        if start[..len].is_ascii() {
            return;
        }
        let Some(word) = rest.get(..len) else {
            return;
        };
        // They are moved to the front, so that the text after the word stays where it is.
        let mut reordered: String = word.matches(is_zero_width).collect();
        let dropped = reordered.len();
        if dropped > 0 {
            reordered.extend(word.split(is_zero_width));
            self.text
                .replace_range(self.offset..self.offset + len, &reordered);
            self.skip_zero_width(dropped);
        }
    }

    /// Moves past `len` bytes of ASCII with no line end in them.
    #[inline]
    pub(super) fn skip_ascii(&mut self, len: usize) {
        self.offset += len;
        self.place.column += len as u64;
        self.is_after_return = false;
    }

    /// Moves past `len` bytes of whole tokens, the last of which ends at this place.
    #[inline]
    pub(super) fn skip_tokens(&mut self, len: usize, end: Place) {
        self.offset += len;
        self.place = end;
        self.token_end = end;
        self.is_after_return = false;
    }

    /// Moves past `len` bytes that take up no column.
    pub(super) fn skip_zero_width(&mut self, len: usize) {
        self.offset += len;
        self.is_after_return = false;
    }

    /// Moves past the `\n`, `\r` or `\r\n` that comes next.
    pub(super) fn skip_line_end(&mut self) {
        let len = if self.rest().starts_with("\r\n") {
            2
        } else {
            1
        };
        self.skip(len);
    }

    /// Moves past `len` bytes of any text.
    #[inline]
    pub(super) fn skip(&mut self, len: usize) {
        for &byte in &self.text.as_bytes()[self.offset..self.offset + len] {
            if is_line_end(byte) {
                let starts_new_line = byte == b'\r' || !self.is_after_return;
                self.place.line += u64::from(starts_new_line);
                self.place.column = 1;
            } else {
                self.place.column += u64::from(starts_character(byte));
            }
            self.is_after_return = byte == b'\r';
        }
        self.offset += len;
    }

    /// Moves up to the next ASCII byte that `find_stop` finds, and returns that byte, or `None` at
    /// the end of the input. The text passed is appended to `kept` until that is longer than
    /// `limit`, so a huge run costs no memory.
    pub(super) fn take_until(
        &mut self,
        find_stop: impl Fn(&[u8]) -> Option<usize>,
        kept: &mut String,
        limit: usize,
    ) -> Option<u8> {
        loop {
            let rest = self.rest();
            let len = find_stop(rest.as_bytes()).unwrap_or(rest.len());
            let stop = rest.as_bytes().get(len).copied();
            if kept.len() <= limit {
                kept.push_str(&rest[..len]);
            }
            self.skip(len);
            if stop.is_some() || len == 0 {
                return stop;
            }
        }
    }
}
