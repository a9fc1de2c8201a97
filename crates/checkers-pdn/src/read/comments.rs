//! Reads comments, including those that are nested or never closed.

use std::io::Read;

use memchr::memchr2_iter;

use super::{
    decode::is_line_end,
    moves::has_a_move,
    scanner::{Scanner, find_line_end},
    tags::is_tag_line,
    token::{CommentForm, Token},
};
use crate::{escape, limits, record::Node};

/// The index of the first brace or line end. `memchr` seeks only three bytes at a time.
fn find_special_byte(bytes: &[u8]) -> Option<usize> {
    bytes
        .iter()
        .position(|byte| matches!(byte, b'{' | b'}' | b'\n' | b'\r'))
}

/// The move that a comment stands for, if it is one of the writer's commands for that.
fn missing_move(comment: &str) -> Option<Node> {
    if comment == escape::UNKNOWN_MOVE {
        return Some(Node::Gap);
    }
    let text = comment
        .strip_prefix(escape::UNREAD_MOVE)?
        .strip_suffix(']')?;
    let text = escape::unescape_within(text.into(), limits::COMMENT_LEN)?;
    Some(Node::BadMove(text.into()))
}

impl<R: Read> Scanner<R> {
    /// Reads a comment from the `%` or `;` that comes next to the end of its line.
    pub(super) fn line_comment(&mut self) -> Token {
        self.skip_ascii(1);
        let mut text = String::new();
        self.take_until(find_line_end, &mut text, limits::COMMENT_LEN);
        if text.len() > limits::COMMENT_LEN {
            return Token::CommentTooLong;
        }
        let form = if has_a_move(&text) {
            CommentForm::HidesMoves
        } else {
            CommentForm::Regular
        };
        Token::Comment { text, form }
    }

    /// Reads a comment from the `{` that comes next.
    pub(super) fn comment(&mut self) -> Token {
        self.skip_ascii(1);
        let mut text = String::new();
        let form = if self.take_comment_text(&mut text) {
            CommentForm::Regular
        } else {
            CommentForm::Unclosed
        };
        if form == CommentForm::Regular
            && let Some(node) = missing_move(&text)
        {
            return Token::Missing(node);
        }
        match escape::unescape_within(text, limits::COMMENT_LEN) {
            Some(text) => Token::Comment { text, form },
            None => Token::CommentTooLong,
        }
    }

    /// Reads the rest of a comment into `text`, and returns whether the comment is closed.
    fn take_comment_text(&mut self, text: &mut String) -> bool {
        let limit = escape::MAX_GROWTH * limits::COMMENT_LEN;
        let mut inner_braces = 0usize;
        while let Some(stop) = self.take_until(find_special_byte, text, limit) {
            let c = if is_line_end(stop) {
                self.skip_line_end();
                '\n'
            } else {
                self.skip_ascii(1);
                char::from(stop)
            };
            match c {
                '{' => inner_braces += 1,
                // The standard ends a comment at the first `}`, but people nest them.
                '}' if inner_braces > 0 && self.has_spare_closing_brace() => inner_braces -= 1,
                '}' => return true,
                _ if self.has_run_into_next_game() => return false,
                _ => {}
            }
            if text.len() <= limit {
                text.push(c);
            }
        }
        false
    }

    /// Whether the line that starts here is a tag, and nothing soon after it closes the comment.
    fn has_run_into_next_game(&mut self) -> bool {
        self.rest().starts_with('[')
            && is_tag_line(self.window())
            && !self.has_spare_closing_brace()
    }

    /// Whether a `}` comes soon that no `{` from here on accounts for.
    fn has_spare_closing_brace(&mut self) -> bool {
        let bytes = self.window().as_bytes();
        let mut depth = 0usize;
        for index in memchr2_iter(b'{', b'}', bytes) {
            if bytes[index] == b'{' {
                depth += 1;
            } else if depth == 0 {
                return true;
            } else {
                depth -= 1;
            }
        }
        false
    }
}
