//! Cuts the text into tokens. The lexer never fails: what it does not recognise is stray text.

use std::io::Read;

use super::scanner::Scanner;
use super::token::{Token, Word};
use super::{moves, words};
use crate::fault::Place;

/// Files that were joined have one of these in the middle.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// DOS programs end a file with this byte.
const CONTROL_Z: u8 = 0x1a;

impl<R: Read> Scanner<R> {
    /// Reads the next token, and gives the place where it starts.
    #[inline]
    pub(super) fn token(&mut self) -> (Place, Token) {
        self.skip_blanks();
        let place = self.place;
        let rest = self.rest();
        // Nearly every token of an archive is one of these two.
        if let Some(Word { token, len }) = words::plain_move_number(rest) {
            self.skip_ascii(len);
            return (place, token);
        }
        if let Some(Word { token, len }) = moves::plain_move(rest) {
            self.skip_ascii(len);
            return (place, token);
        }
        (place, self.other_token())
    }

    /// Reads any token. The first byte tells most kinds apart.
    #[inline]
    fn other_token(&mut self) -> Token {
        let rest = self.rest();
        let word = match rest.as_bytes().first() {
            None => return Token::End,
            Some(b'{') => return self.comment(),
            Some(b'%' | b';') => return self.line_comment(),
            Some(b'(') => words::mark(rest).or(Some(Word::new(Token::Open, 1))),
            Some(b')') => Some(Word::new(Token::Close, 1)),
            Some(b'*') => Some(Word::new(Token::Result("*".into()), 1)),
            Some(b'!' | b'?' | b'$') => words::mark(rest),
            Some(_) => words::result(rest)
                .or_else(|| words::move_number(rest))
                .or_else(|| moves::any_move(rest)),
        };
        let Some(Word { token, len }) = word else {
            return self.tag_or_rare_word();
        };
        self.skip(len);
        token
    }

    /// Reads a token that is no ordinary part of the move text.
    fn tag_or_rare_word(&mut self) -> Token {
        if let Some(tag) = self.tag() {
            return tag;
        }
        let text = self.window();
        let Word { token, len } = words::bare_fen(text)
            .or_else(|| words::setup(text))
            .or_else(|| moves::move_without_sign(text))
            .or_else(|| words::gap(text))
            .unwrap_or_else(|| words::stray(text));
        self.skip(len);
        token
    }

    /// Moves past white space and whatever else means nothing between tokens, such as stray dots.
    #[inline]
    fn skip_blanks(&mut self) {
        loop {
            let rest = self.rest();
            match rest.as_bytes() {
                [b' ' | b'.', ..] => self.skip_ascii(1),
                // An archive that was copied out of JSON still has its escapes.
                [b'\\', b'n' | b'r' | b't', ..] => self.skip_ascii(2),
                [b'\t'..=b'\r' | 0 | CONTROL_Z, ..] => self.skip(1),
                [0x80..=0xff, ..] => match rest.chars().next() {
                    Some(BYTE_ORDER_MARK) => self.skip_zero_width(BYTE_ORDER_MARK.len_utf8()),
                    Some(c) if c.is_whitespace() || c == '…' => self.skip(c.len_utf8()),
                    _ => return,
                },
                _ => return,
            }
        }
    }

    /// Whether nothing but blanks comes before the next tag or the end.
    pub(super) fn is_at_end_of_game(&mut self) -> bool {
        self.skip_blanks();
        let rest = self.rest();
        rest.is_empty() || rest.starts_with('[')
    }
}
