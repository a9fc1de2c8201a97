//! The pieces into which the lexer cuts the text.

use checkers_core::MoveText;

use crate::record::Mark;

pub(super) enum Token {
    /// A tag, with its name as it was typed and its value unescaped.
    Tag {
        name: String,
        value: String,
        is_closed: bool,
    },
    /// A tag whose value is past the limit, and has not been kept.
    TagTooLong,
    /// A comment, with its text unescaped.
    Comment {
        text: String,
        is_closed: bool,
    },
    /// A comment that is past the limit, and has not been kept.
    CommentTooLong,
    /// A move number: `12.` or, for the second player, `12...`.
    Number {
        value: u32,
        is_second_player: bool,
    },
    /// A move, and whether it is written with the sign of a capture.
    Move {
        text: MoveText,
        is_capture: bool,
    },
    /// Text in the shape of a move that names a square which no board has.
    BadMove(String),
    /// Four digits such as `3228`, which are a move only where one is due.
    Digits {
        text: MoveText,
        digits: String,
    },
    /// A dash in place of a move that is not known.
    Gap,
    Mark(Mark),
    /// The FEN of a position in the middle of a line.
    Setup(String),
    /// The bracket that begins a variation.
    Open,
    /// The bracket that ends a variation.
    Close,
    /// A result, or the `*` that ends a game without one.
    Result(String),
    /// A word that is not PDN.
    Stray(String),
    /// The end of the input.
    End,
}

impl Token {
    /// Whether the token's text has U+FFFD, which a decoder puts in place of invalid bytes.
    pub(super) fn has_replacement_character(&self) -> bool {
        match self {
            Token::Tag { value: text, .. } | Token::Comment { text, .. } | Token::Stray(text) => {
                text.contains(char::REPLACEMENT_CHARACTER)
            }
            _ => false,
        }
    }
}

/// A token that has been found at the start of some text.
pub(super) struct Word {
    pub(super) token: Token,
    /// How many bytes of the text it takes up.
    pub(super) len: usize,
}

impl Word {
    #[inline]
    pub(super) fn new(token: Token, len: usize) -> Word {
        Word { token, len }
    }
}
