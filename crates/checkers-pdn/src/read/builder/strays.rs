//! Adds the words that are not PDN to a game.

use std::mem;

use super::{Previous, RecordBuilder};
use crate::{
    fault::{Place, quoted},
    limits,
    read::{stray::StrayText, token::Token},
    record::{EditError, Node},
};

impl RecordBuilder {
    /// The token's text, if the token means nothing at this point of the game.
    #[inline]
    pub(super) fn as_stray<'a>(&self, token: &'a Token) -> Option<&'a str> {
        match token {
            Token::Stray(word) => Some(word),
            Token::BadMove(word) if !self.is_in_moves() => Some(word),
            // Among other stray words, these two are more likely a year and a dash in a sentence.
            Token::Digits { digits, .. } if !self.is_in_moves() || self.stray.is_some() => {
                Some(digits)
            }
            Token::Gap if !self.is_in_moves() || self.stray.is_some() => Some("-"),
            Token::Ellipsis if self.stray.is_some() => Some("..."),
            Token::Separator(',') if self.stray.is_some() => Some(","),
            Token::Close if self.depth == 0 => Some(")"),
            Token::Result(word) if self.depth > 0 && word != "*" => Some(word),
            _ => None,
        }
    }

    pub(super) fn add_stray(&mut self, place: Place, word: &str) -> Result<(), EditError> {
        let follows_number = mem::replace(&mut self.previous, Previous::Other) == Previous::Number;
        let stray = self.stray.get_or_insert_with(|| StrayText {
            place,
            text: String::new(),
            number: self.numbers.last().filter(|_| follows_number),
        });
        if !stray.text.is_empty() {
            stray.text.push(' ');
        }
        stray.text.push_str(word);
        // Text that is too long for a comment is not left to grow.
        if stray.text.len() > limits::COMMENT_LEN {
            self.flush_stray(&Token::End)?;
        }
        Ok(())
    }

    /// Whether stray words are moves of the main line that cannot be read. `next` is the token
    /// after them.
    fn is_unread_move(&self, stray: &StrayText, next: &Token) -> bool {
        if self.has_ended || self.depth > 0 {
            return false;
        }
        let ends_game = matches!(next, Token::Result(_) | Token::End);
        let is_game = self.is_game || matches!(next, Token::Result(_));
        let is_move_text = if self.is_in_moves() {
            // A numbered heading may come before the tags.
            self.plies > 0 || !matches!(next, Token::Tag { .. })
        } else {
            is_game && ends_game
        };
        is_move_text
            && (stray.looks_like_moves()
                || (is_game && stray.replaces_a_move(next, self.plies > 0)))
    }

    /// Makes the stray words so far into a comment, or into a move that cannot be read.
    #[cold]
    pub(super) fn flush_stray(&mut self, next: &Token) -> Result<(), EditError> {
        let Some(stray) = self.stray.take() else {
            return Ok(());
        };
        if self.is_unread_move(&stray, next) {
            return self.add_missing_move(stray.place, Node::BadMove(stray.text.into()));
        }
        let StrayText { place, text, .. } = stray;
        self.note(
            place,
            format!("{} is not PDN, and is kept as a comment", quoted(&text)),
        );
        self.push_annotation(place, Node::Comment(text.into()))
    }
}
