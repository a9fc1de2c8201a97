//! Reads an input game by game.

use std::{
    fmt,
    io::{self, Read},
};

use crate::{Encoding, Place, Record, draft::Draft, lexer::Token, scanner::Scanner};

/// How much of each game a [`Reader`] keeps. The rest is passed over without being stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// The tags alone.
    Tags,
    /// The tags, and the moves and set-ups of the main line.
    MainLine,
    /// Also comments, marks and variations.
    #[default]
    Everything,
}

/// An iterator over the games in any input. It does its own buffering.
///
/// Only a failed read is an error, and it ends the iteration. Whatever is wrong with the text is listed in the
/// [`faults`](Record::faults) of the game that it is in.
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

    fn read_game(&mut self) -> Option<Record> {
        let mut game = Draft::new(self.detail);
        loop {
            let (place, mut token) = self.pending.take().unwrap_or_else(|| self.scanner.token());
            if let Token::Move {
                text,
                is_capture: false,
            } = &token
                && game.may_be_the_score(text)
                && self.scanner.is_at_end_of_game()
            {
                token = Token::Result(text.to_string());
            }
            if matches!(token, Token::End) || game.is_ended_by(&token, place) {
                self.pending = Some((place, token));
                return game.finish();
            }
            if let Token::Tag { value: text, .. } | Token::Comment { text, .. } | Token::Stray(text) =
                &token
                && self.scanner.source.is_lossy
                && text.contains('\u{fffd}')
            {
                game.irregular(
                    place,
                    "some bytes here are not text in the file's encoding".into(),
                );
            }
            if let Err(error) = game.add(place, token) {
                game.refuse(place, error.to_string());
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
