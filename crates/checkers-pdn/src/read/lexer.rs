//! Cuts the text into tokens. The lexer never fails: what it does not recognise is stray text.

use std::io::Read;

use super::{
    moves,
    plain::{self, PlainTag},
    scanner::{Scanner, first_line},
    token::{TagForm, Token, Word},
    words,
};
use crate::{characters::is_zero_width, fault::Place};

/// DOS programs end a file with this byte.
const CONTROL_Z: u8 = 0x1a;

/// This many words of moves after a semicolon show that it starts no comment.
const MAX_SEPARATED_WORDS: usize = 32;

/// What comes after the blanks that are next.
pub(super) enum Following {
    /// A tag, or the end of the input.
    EndOfGame,
    Number {
        value: u32,
        is_second_player: bool,
    },
    Move,
    Other,
}

impl<R: Read> Scanner<R> {
    /// Reads the next token, and gives the place where it starts.
    #[inline]
    pub(super) fn token(&mut self) -> (Place, Token) {
        self.previous_end = self.token_end;
        self.skip_blanks();
        let place = self.place;
        let token = self.plain_token().unwrap_or_else(|| self.other_token());
        self.token_end = self.place;
        (place, token)
    }

    /// Reads a token that is written in the usual way, if one comes next.
    #[inline]
    fn plain_token(&mut self) -> Option<Token> {
        let rest = self.rest();
        if let Some(PlainTag { name, value, len }) = plain::tag(rest) {
            let token = Token::Tag {
                name: name.into(),
                value: value.into(),
                form: TagForm::Regular,
            };
            self.skip_ascii(len);
            self.tag_end = Some(self.place);
            return Some(token);
        }
        if let Some(number) = plain::move_number(rest.as_bytes()) {
            self.skip_ascii(number.len);
            return Some(Token::Number {
                value: number.value,
                is_second_player: false,
            });
        }
        let word = plain::numbered_move(rest.as_bytes())?;
        self.skip_ascii(word.len);
        Some(Token::Move {
            text: word.mv.to_text(),
            is_capture: word.mv.is_capture,
        })
    }

    /// Reads any token. The first byte tells most kinds apart.
    #[inline]
    fn other_token(&mut self) -> Token {
        self.drop_zero_width();
        let rest = self.rest();
        let word = match rest.as_bytes().first() {
            None => return Token::End,
            Some(b'{') => return self.comment(),
            Some(b'%') => return self.line_comment(),
            Some(b';') => return self.separator(';').unwrap_or_else(|| self.line_comment()),
            Some(b',') => match self.separator(',') {
                Some(separator) => return separator,
                None => None,
            },
            Some(b'(') => words::mark(rest).or(Some(Word::new(Token::Open, 1))),
            Some(b')') => Some(Word::new(Token::Close, 1)),
            Some(b'*') => Some(Word::new(Token::Asterisk, 1)),
            Some(b'!' | b'?' | b'$') => words::mark(rest),
            Some(_) => words::result(rest)
                .or_else(|| words::move_number(rest))
                .or_else(|| words::clock_time(rest))
                .or_else(|| moves::any_move(rest)),
        };
        let Some(Word { token, len }) = word else {
            return self.tag_or_rare_word();
        };
        self.skip(len);
        token
    }

    /// Reads the punctuation that comes next, if it ends a word and only moves follow it. After a
    /// semicolon, which would otherwise start a comment, that has to hold for the whole line.
    fn separator(&mut self, sign: char) -> Option<Token> {
        if self.place != self.previous_end || self.place.column == 1 {
            return None;
        }
        let after = &self.window()[sign.len_utf8()..];
        let is_separator = if sign == ';' {
            let mut words = first_line(after)
                .split([' ', ';'])
                .take(MAX_SEPARATED_WORDS);
            words.all(moves::has_only_moves)
        } else {
            let next_word = after.trim_start().split([' ', ',', '\n', '\r']).next();
            next_word.is_some_and(moves::has_only_moves)
        };
        is_separator.then(|| {
            self.skip_ascii(sign.len_utf8());
            Token::Separator(sign)
        })
    }

    /// Reads a token that is no ordinary part of the move text.
    fn tag_or_rare_word(&mut self) -> Token {
        if let Some(tag) = self.tag().or_else(|| self.unquoted_tag()) {
            self.tag_end = Some(self.place);
            return tag;
        }
        let text = self.window();
        let Word { token, len } = words::bare_fen(text)
            .or_else(|| words::setup(text))
            .or_else(|| moves::move_without_sign(text))
            .or_else(|| words::gap(text))
            .or_else(|| words::ellipsis(text))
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
                [b' ', ..] => self.skip_ascii(1),
                [b'.', ..] if !rest.starts_with("...") => self.skip_ascii(1),
                // An archive that was copied out of JSON still has its escapes.
                [b'\\', b'n' | b'r' | b't', ..] => self.skip_ascii(2),
                [b'\t'..=b'\r' | 0 | CONTROL_Z, ..] => self.skip(1),
                [0x80..=0xff, ..] => match rest.chars().next() {
                    Some(c) if is_zero_width(c) => self.skip_zero_width(c.len_utf8()),
                    Some(c) if c.is_whitespace() => self.skip(c.len_utf8()),
                    _ => return,
                },
                _ => return,
            }
        }
    }

    /// Moves past any blanks, and looks at what comes after them.
    pub(super) fn following(&mut self) -> Following {
        self.skip_blanks();
        let rest = self.window();
        if rest.is_empty() || rest.starts_with('[') {
            return Following::EndOfGame;
        }
        let word = words::result(rest)
            .or_else(|| words::move_number(rest))
            .or_else(|| moves::any_move(rest));
        match word.map(|word| word.token) {
            Some(Token::Number {
                value,
                is_second_player,
            }) => Following::Number {
                value,
                is_second_player,
            },
            Some(Token::Move { .. }) => Following::Move,
            _ => Following::Other,
        }
    }
}
