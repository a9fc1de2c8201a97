//! The pieces into which the lexer cuts the text.

use checkers_core::MoveText;

use crate::record::{Mark, Node};

/// How a tag is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TagForm {
    Regular,
    Unclosed,
    Unquoted,
}

/// How a comment is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CommentForm {
    Regular,
    Unclosed,
    /// It runs to the end of its line, and has moves in it that may belong to the game.
    HidesMoves,
}

pub(super) enum Token {
    /// A tag, with its name as it was typed and its value unescaped.
    Tag {
        name: String,
        value: String,
        form: TagForm,
    },
    /// A tag whose value is past the limit, and has not been kept.
    TagTooLong,
    /// A comment, with its text unescaped.
    Comment {
        text: String,
        form: CommentForm,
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
    /// Three dots on their own, which may stand for a move that is not known.
    Ellipsis,
    /// A move that cannot be read, or is not known, as the writer spells it.
    Missing(Node),
    /// A comma or a semicolon between two moves.
    Separator(char),
    /// An asterisk, which either ends the game or marks an only move.
    Asterisk,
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
    /// The text of a tag, a comment or a stray word.
    pub(super) fn text(&self) -> Option<&str> {
        match self {
            Token::Tag { value: text, .. } | Token::Comment { text, .. } | Token::Stray(text) => {
                Some(text)
            }
            _ => None,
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
