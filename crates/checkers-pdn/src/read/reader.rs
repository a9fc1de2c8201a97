//! Reads an input game by game.

use std::fmt;
use std::io::{self, Read};

use super::builder::RecordBuilder;
use super::detail::Detail;
use super::encoding::Encoding;
use super::scanner::Scanner;
use super::token::Token;
use crate::fault::Place;
use crate::record::Record;

/// An iterator over the games in any input. It does its own buffering.
///
/// Only a failed read is an error, and it ends the iteration. Whatever is wrong with the text is
/// listed in the [`faults`](Record::faults) of the game that it is in.
pub struct Reader<R> {
    scanner: Scanner<R>,
    detail: Detail,
    /// The token that starts the next game.
    pending: Option<(Place, Token)>,
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("place", &self.scanner.place)
            .field("detail", &self.detail)
            .finish_non_exhaustive()
    }
}

impl<R: Read> Reader<R> {
    /// Reads everything, and works out the encoding.
    pub fn new(input: R) -> Reader<R> {
        Reader {
            scanner: Scanner::new(input),
            detail: Detail::Everything,
            pending: None,
        }
    }

    /// Names the encoding, before anything is read. A byte-order mark overrules it.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Reader<R> {
        self.scanner.source.name_encoding(encoding);
        self
    }

    /// Sets how much of each game is kept.
    #[must_use]
    pub fn detail(self, detail: Detail) -> Reader<R> {
        Reader { detail, ..self }
    }

    /// Reads up to the next game's first token. Gives `None` if the input has nothing more.
    fn read_game(&mut self) -> Option<Record> {
        let mut game = RecordBuilder::new(self.detail);
        loop {
            let (place, mut token) = match self.pending.take() {
                Some(pending) => pending,
                None => self.scanner.token(),
            };
            // A team match ends with a score such as `4-6`, which looks like a move.
            if let Token::Move {
                text,
                is_capture: false,
            } = &token
                && game.may_be_the_score(text)
                && self.scanner.is_at_end_of_game()
            {
                token = Token::Result(text.to_string());
            }
            if game.is_ended_by(&token, place) {
                self.pending = Some((place, token));
                return game.finish();
            }
            if self.scanner.source.is_lossy && token.has_replacement_character() {
                game.note(place, "some bytes here are not text in the file's encoding");
            }
            if let Err(error) = game.add(place, token) {
                game.refuse(place, error);
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        let record = self.read_game();
        // The game that was being read when the input failed is not whole.
        if matches!(self.pending, Some((_, Token::End)))
            && let Some(error) = self.scanner.error.take()
        {
            return Some(Err(error));
        }
        record.map(Ok)
    }
}
