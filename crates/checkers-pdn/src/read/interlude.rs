//! Text between two games, such as a last remark or the heading of a chapter. The layout shows
//! which game it belongs to, but only once the token after it has been read.

use super::token::{CommentForm, Token};
use crate::fault::Place;

/// The most tokens that are held back. Longer text stays with the game before it.
const MAX_TOKENS: usize = 4096;
/// The most bytes of text that are held back.
const MAX_LEN: usize = 64 << 10;

/// Two tokens with this many line ends between them have a blank line between them.
pub(super) const PARAGRAPH_BREAK: u64 = 2;

#[derive(Default)]
pub(super) struct Interlude {
    tokens: Vec<(Place, Token)>,
    len: usize,
    /// How many line ends come before the first token.
    lines_before: u64,
}

impl Interlude {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// Whether the token is to be held back. It comes after `lines` line ends, and `has_ended` says
    /// whether the game before it has had its result.
    #[inline]
    pub(super) fn accepts(&self, token: &Token, lines: u64, has_ended: bool) -> bool {
        let is_text = match token {
            Token::Comment { form, .. } => *form != CommentForm::Unclosed,
            Token::Stray(_) | Token::Digits { .. } | Token::Gap | Token::Ellipsis => has_ended,
            _ => false,
        };
        if !is_text {
            return false;
        }
        if self.is_empty() {
            return lines >= PARAGRAPH_BREAK || (has_ended && lines > 0);
        }
        self.tokens.len() < MAX_TOKENS && self.len < MAX_LEN
    }

    pub(super) fn push(&mut self, place: Place, token: Token, lines: u64) {
        if self.is_empty() {
            self.lines_before = lines;
        }
        self.len += token.text().map_or(0, str::len);
        self.tokens.push((place, token));
    }

    /// Whether the text introduces a game that starts after `lines` more line ends. Without a
    /// result before it, the text has to stand directly above that game.
    pub(super) fn introduces_game(&self, lines: u64, has_ended: bool) -> bool {
        lines < PARAGRAPH_BREAK || (has_ended && self.lines_before >= PARAGRAPH_BREAK)
    }

    pub(super) fn take(&mut self) -> Vec<(Place, Token)> {
        std::mem::take(self).tokens
    }
}
