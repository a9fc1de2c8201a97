//! Words that are not PDN. They are prose, which becomes a comment, or moves that cannot be read.

use super::token::Token;
use crate::{characters::is_dash, fault::Place};

/// The most letters or digits in a row that a move has in any notation, as in chess's `Nbxd7`.
const MAX_RUN: usize = 4;

/// Words in a row that are not PDN.
pub(super) struct StrayText {
    pub(super) place: Place,
    pub(super) text: String,
    /// The move number that stands directly before the words.
    pub(super) number: Option<u32>,
}

impl StrayText {
    /// Whether the words have the shape of moves: `Nf3`, `19_23`, `19 23`, or `cd` on its own.
    pub(super) fn looks_like_moves(&self) -> bool {
        let words = self.words();
        let count = words.clone().count();
        let first = words.clone().next().unwrap_or_default();
        if looks_like_a_move(first) || (count == 1 && is_two_files(first)) {
            return true;
        }
        let moves = words.clone().filter(|word| looks_like_a_move(word)).count();
        let squares = words.clone().filter(|word| is_square_number(word)).count();
        let signs = words.filter(|word| word.chars().all(is_sign)).count();
        2 * moves > count || (squares >= 2 && squares + signs == count)
    }

    /// Whether the words stand where the move numbers show that a move belongs. `next` is the token
    /// after them. A last number may also be followed by a remark, as in `24. resigns`.
    pub(super) fn replaces_a_move(&self, next: &Token, has_moves: bool) -> bool {
        let Some(number) = self.number else {
            return false;
        };
        match next {
            Token::Number { value, .. } => *value > number,
            Token::Result(_) | Token::End => {
                let first = self.words().next().unwrap_or_default();
                !has_moves || first.contains(|c: char| c.is_ascii_digit())
            }
            _ => false,
        }
    }

    /// The words, without the marks and punctuation that may follow a move.
    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.text
            .split(' ')
            .map(|word| word.trim_end_matches([',', ';', '.', '!', '?', '+', '#', '*']))
    }
}

fn is_sign(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':')
}

fn is_square_number(word: &str) -> bool {
    matches!(word.len(), 1 | 2) && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The shortest Russian notation names only the two files: `cd` or `c:e`.
fn is_two_files(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'a'..=b'h', b'a'..=b'h'] | [b'a'..=b'h', b'-' | b':' | b'x', b'a'..=b'h']
    )
}

fn looks_like_a_move(word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    // These are times, evaluations, dates and references.
    let is_figure = word.chars().all(|c| is_digit(c) || c == ':')
        || word.starts_with(['+', '#', '№'])
        || word.contains('.');
    let has_long_run = word
        .split(is_digit)
        .any(|run| run.chars().count() > MAX_RUN)
        || word.split(|c| !is_digit(c)).any(|run| run.len() >= MAX_RUN);
    let ends_like_a_move = word.ends_with(|c| is_digit(c) || is_sign(c));
    word.contains(is_digit) && ends_like_a_move && !is_figure && !has_long_run
}
