//! Cuts the text into tokens. It never fails: what it cannot place is stray text.

use std::io::Read;

use checkers_core::MoveText;

use crate::{Mark, Place, escape::unescape, limits, scanner::Scanner, words};

/// An escape is at most this many times as long as what it stands for.
const ESCAPED: usize = 6;

pub(crate) enum Token {
    Tag {
        name: String,
        value: String,
        is_closed: bool,
    },
    Comment {
        text: String,
        is_closed: bool,
    },
    /// What is too large, and its limit.
    TooLarge(&'static str, usize),
    Number {
        value: u32,
        second_moves: bool,
    },
    Move {
        text: MoveText,
        is_capture: bool,
    },
    /// Something that is meant as a move, and can be none.
    BadMove(String),
    /// Four digits, which are a move only where one is due.
    Digits(MoveText, String),
    /// A dash in place of a move that is not known.
    Gap,
    Mark(Mark),
    Setup(String),
    Open,
    Close,
    Result(String),
    Stray(String),
    End,
}

/// The name of the tag that the text starts with, after any `[`, and where its value begins.
fn tag_start(text: &str) -> Option<(&str, usize)> {
    let inside = text.trim_start_matches(['[', ' ', '\t']);
    let name_len = inside
        .find(|c: char| !(c.is_alphanumeric() || "_- \t".contains(c)))
        .filter(|&len| len <= 2 * crate::record::TAG_NAME_LEN)?;
    let name = inside[..name_len].trim_end();
    (!name.is_empty() && inside[name_len..].starts_with('"'))
        .then(|| (name, text.len() - inside.len() + name_len + 1))
}

fn first_line(text: &str) -> &str {
    text.split(['\n', '\r']).next().unwrap_or(text)
}

fn is_tag_line(text: &str) -> bool {
    text.starts_with('[') && tag_start(text).is_some() && first_line(text).contains("\"]")
}

impl<R: Read> Scanner<R> {
    #[inline]
    pub(crate) fn token(&mut self) -> (Place, Token) {
        self.skip_blanks();
        let place = self.place;
        let rest = self.rest();
        if let Some((text, is_capture, len)) = words::a_plain_move(rest) {
            self.skip_ascii(len);
            return (place, Token::Move { text, is_capture });
        } else if let Some((value, len)) = words::a_plain_number(rest) {
            self.skip_ascii(len);
            return (
                place,
                Token::Number {
                    value,
                    second_moves: false,
                },
            );
        }
        let (token, len) = match rest.as_bytes().first() {
            None => (Token::End, 0),
            Some(b'{') => return (place, self.comment()),
            Some(b'%' | b';') => return (place, self.line_comment()),
            Some(b')') => (Token::Close, 1),
            Some(b'*') => (Token::Result("*".into()), 1),
            Some(b'(' | b'!' | b'?' | b'$') => match words::a_mark(rest) {
                Some((mark, len)) => (Token::Mark(mark), len),
                None if rest.starts_with('(') => (Token::Open, 1),
                None => return (place, self.unusual()),
            },
            Some(_) => match word(rest) {
                Some(found) => found,
                None => return (place, self.unusual()),
            },
        };
        self.skip(len);
        (place, token)
    }

    /// Blanks include stray dots, and the `\n` that is left when an archive is copied out of JSON.
    #[inline]
    fn skip_blanks(&mut self) {
        loop {
            let rest = self.rest();
            let len = match rest.as_bytes() {
                [b' ' | b'.', ..] => {
                    self.skip_ascii(1);
                    continue;
                }
                [b'\\', b'n' | b'r' | b't', ..] => 2,
                [b'\t'..=b'\r' | 0 | 0x1a, ..] => 1,
                [0xef, 0xbb, 0xbf, ..] => {
                    self.skip(3);
                    self.place.column -= 1;
                    continue;
                }
                [0x80..=0xff, ..] => rest
                    .chars()
                    .next()
                    .filter(|&c| c.is_whitespace() || c == '…')
                    .map_or(0, char::len_utf8),
                _ => 0,
            };
            if len == 0 {
                return;
            }
            self.skip(len);
        }
    }

    /// Whether nothing but blanks comes before the next tag or the end.
    pub(crate) fn is_at_end_of_game(&mut self) -> bool {
        self.skip_blanks();
        self.rest().is_empty() || self.rest().starts_with('[')
    }

    fn unusual(&mut self) -> Token {
        let starts_line = self.place.column == 1;
        let rest = self.window();
        // The opening bracket is sometimes lost from a file's first tag.
        if (rest.starts_with('[') || (starts_line && first_line(rest).trim_end().ends_with("\"]")))
            && let Some((name, start)) = tag_start(rest)
        {
            let name = name.to_owned();
            self.skip(start);
            return self.tag(name);
        }
        let dashes = rest.bytes().take_while(|&byte| byte == b'-').count();
        let (token, len) = if let Some(len) = words::a_bare_fen(rest) {
            (
                Token::Tag {
                    name: "FEN".into(),
                    value: rest[..len].into(),
                    is_closed: true,
                },
                len,
            )
        } else if let Some((fen, len)) = words::a_setup(rest) {
            (Token::Setup(fen.into()), len)
        } else if let Some((text, len)) = words::a_move_without_sign(rest) {
            (Token::Digits(text, rest[..len].into()), len)
        } else if matches!(dashes, 1 | 2)
            && rest[dashes..]
                .chars()
                .next()
                .is_none_or(|c| c.is_whitespace() || c == ')')
        {
            (Token::Gap, dashes)
        } else {
            let first = rest.chars().next().map_or(0, char::len_utf8);
            let brackets = rest.len() - rest.trim_start_matches('[').len();
            let start = first.max(brackets);
            let len = rest[start..]
                .find(|c: char| c.is_whitespace() || "{}()[\\".contains(c))
                .map_or(rest.len(), |len| start + len);
            (Token::Stray(rest[..len].into()), len)
        };
        self.skip(len);
        token
    }

    /// Reads a tag's value. A quote ends it only if the bracket follows, since few writers escape them.
    fn tag(&mut self, name: String) -> Token {
        let (mut value, limit) = (String::new(), ESCAPED * limits::TAG_LEN);
        let is_closed = loop {
            let stop = self.take_until(
                |byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'),
                &mut value,
                limit,
            );
            let goes_on = matches!(stop, Some(b'\n' | b'\r')) && self.tag_goes_on();
            let rest = self.rest().as_bytes();
            let (kept, len) = match (stop, rest) {
                (Some(b'"'), _) => {
                    let gap = rest[1..]
                        .iter()
                        .take(16)
                        .take_while(|byte| byte.is_ascii_whitespace())
                        .count();
                    if rest.get(gap + 1) == Some(&b']') {
                        self.skip(gap + 2);
                        break true;
                    }
                    (b'"', 1)
                }
                // A path that ends in a backslash.
                (_, [b'\\', b'"', b']'] | [b'\\', b'"', b']', b'\n' | b'\r', ..]) => (b'\\', 1),
                (_, [b'\\', escaped @ (b'"' | b'\\' | b'\''), ..]) => (*escaped, 2),
                (Some(b'\\'), _) => (b'\\', 1),
                _ if goes_on => (b'\n', if rest.starts_with(b"\r\n") { 2 } else { 1 }),
                _ => {
                    value.truncate(value.trim_end().trim_end_matches([']', '"']).len());
                    break false;
                }
            };
            if value.len() <= limit {
                value.push(kept.into());
            }
            self.skip(len);
        };
        let value = if value.len() > limit {
            value
        } else {
            unescape(value)
        };
        if value.len() > limits::TAG_LEN {
            Token::TooLarge("a tag", limits::TAG_LEN)
        } else {
            Token::Tag {
                name,
                value,
                is_closed,
            }
        }
    }

    /// Whether a value that has reached the end of its line is closed on a later one, before any other tag opens.
    fn tag_goes_on(&mut self) -> bool {
        let rest = self.window();
        rest.find(['"', '['])
            .is_some_and(|index| rest[index..].starts_with("\"]"))
    }

    fn line_comment(&mut self) -> Token {
        self.skip(1);
        let mut text = String::new();
        self.take_until(
            |byte| matches!(byte, b'\n' | b'\r'),
            &mut text,
            limits::COMMENT_LEN,
        );
        comment_token(text, true)
    }

    fn comment(&mut self) -> Token {
        self.skip(1);
        let (mut text, mut inner, limit) = (String::new(), 0usize, ESCAPED * limits::COMMENT_LEN);
        let is_closed = loop {
            let Some(stop) = self.take_until(
                |byte| matches!(byte, b'{' | b'}' | b'\n' | b'\r'),
                &mut text,
                limit,
            ) else {
                break false;
            };
            let len = if self.rest().starts_with("\r\n") {
                2
            } else {
                1
            };
            self.skip(len);
            match stop {
                b'{' => inner += 1,
                b'}' if inner > 0 && self.has_spare_closing_brace() => inner -= 1,
                b'}' => break true,
                _ if self.rest().starts_with('[')
                    && is_tag_line(self.window())
                    && !self.has_spare_closing_brace() =>
                {
                    break false;
                }
                _ => {}
            }
            if text.len() <= limit {
                text.push(if stop == b'\r' { '\n' } else { stop.into() });
            }
        };
        comment_token(
            if text.len() > limit {
                text
            } else {
                unescape(text)
            },
            is_closed,
        )
    }

    /// Whether a `}` comes soon that no `{` from here accounts for. The standard ends a comment at the first, but
    /// people nest them.
    fn has_spare_closing_brace(&mut self) -> bool {
        let mut depth = 0;
        self.window().bytes().any(|byte| {
            depth += i32::from(byte == b'{') - i32::from(byte == b'}');
            depth < 0
        })
    }
}

fn comment_token(text: String, is_closed: bool) -> Token {
    if text.len() > limits::COMMENT_LEN {
        Token::TooLarge("a comment", limits::COMMENT_LEN)
    } else {
        Token::Comment { text, is_closed }
    }
}

#[inline]
fn word(rest: &str) -> Option<(Token, usize)> {
    if let Some(len) = words::a_result(rest) {
        return Some((Token::Result(rest[..len].into()), len));
    }
    if let Some(((value, second_moves), len)) = words::a_move_number(rest) {
        return Some((
            Token::Number {
                value,
                second_moves,
            },
            len,
        ));
    }
    let (spelt, len) = words::a_move(rest)?;
    let token = match spelt {
        words::Spelt::Move { text, is_capture } => Token::Move { text, is_capture },
        words::Spelt::Result(result) => Token::Result(result),
        words::Spelt::Impossible => Token::BadMove(rest[..len].into()),
    };
    Some((token, len))
}
