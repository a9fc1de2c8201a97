//! A window on the decoded text that knows its line and column.

use std::io::{self, Read};

use crate::{Place, decode::Source};

/// How far ahead the lexer can always see, unless the input ends first.
pub(crate) const LOOKAHEAD: usize = 2048;

pub(crate) struct Scanner<R> {
    pub(crate) source: Source<R>,
    text: String,
    at: usize,
    has_ended: bool,
    /// A failed read ends the text, and waits here for the reader to report it.
    pub(crate) error: Option<io::Error>,
    pub(crate) place: Place,
    after_return: bool,
}

impl<R: Read> Scanner<R> {
    pub(crate) fn new(input: R) -> Scanner<R> {
        let (source, text) = (Source::new(input), String::new());
        Scanner {
            source,
            text,
            at: 0,
            has_ended: false,
            error: None,
            place: Place::START,
            after_return: false,
        }
    }

    /// The text from here: at least [`LOOKAHEAD`] bytes, or all that is left.
    #[inline]
    pub(crate) fn rest(&mut self) -> &str {
        if self.text.len() - self.at < LOOKAHEAD && !self.has_ended {
            self.refill();
        }
        &self.text[self.at..]
    }

    /// Exactly the text that can always be seen, so that no decision depends on where a block ends.
    pub(crate) fn window(&mut self) -> &str {
        let rest = self.rest();
        &rest[..(0..=LOOKAHEAD.min(rest.len()))
            .rfind(|&end| rest.is_char_boundary(end))
            .unwrap_or(0)]
    }

    #[cold]
    fn refill(&mut self) {
        self.text.drain(..self.at);
        self.at = 0;
        while self.text.len() < LOOKAHEAD && !self.has_ended {
            self.has_ended = self
                .source
                .read_into(&mut self.text)
                .unwrap_or_else(|error| {
                    self.error = Some(error);
                    true
                });
        }
    }

    /// Moves past `len` bytes of ASCII with no line end in them.
    #[inline]
    pub(crate) fn skip_ascii(&mut self, len: usize) {
        (self.at, self.after_return) = (self.at + len, false);
        self.place.column += len as u64;
    }

    /// Moves past `len` bytes of any text.
    #[inline]
    pub(crate) fn skip(&mut self, len: usize) {
        for &byte in &self.text.as_bytes()[self.at..self.at + len] {
            if byte == b'\r' || byte == b'\n' {
                self.place = Place {
                    line: self.place.line + u64::from(byte == b'\r' || !self.after_return),
                    column: 1,
                };
            } else {
                self.place.column += u64::from(byte & 0xc0 != 0x80);
            }
            self.after_return = byte == b'\r';
        }
        self.at += len;
    }

    /// Moves up to the next ASCII byte that `stops`, and returns it. The text passed is appended to `kept` until that
    /// is longer than `limit`, so a huge run costs no memory.
    pub(crate) fn take_until(
        &mut self,
        stops: impl Fn(u8) -> bool,
        kept: &mut String,
        limit: usize,
    ) -> Option<u8> {
        loop {
            let rest = self.rest();
            let stop = rest.bytes().position(&stops);
            let (len, found) = (
                stop.unwrap_or(rest.len()),
                stop.map(|stop| rest.as_bytes()[stop]),
            );
            if kept.len() <= limit {
                kept.push_str(&rest[..len]);
            }
            self.skip(len);
            if found.is_some() || len == 0 {
                return found;
            }
        }
    }
}
