//! Reads an input game by game.

use std::{
    fmt,
    io::{self, Read},
    mem,
};

use super::{
    builder::RecordBuilder,
    detail::Detail,
    encoding::Encoding,
    interlude::{Interlude, PARAGRAPH_BREAK},
    lexer::Following,
    plain_move::{PlainPly, append_plies},
    scanner::Scanner,
    token::Token,
};
use crate::{
    fault::Place,
    record::{Mark, Record},
};

/// An iterator over the games in any input. It does its own buffering.
///
/// Only a failed read is an error, and it ends the iteration. Whatever is wrong with the text is
/// listed in the [`faults`](Record::faults) of the game that it is in.
///
/// ```
/// use checkers_pdn::{Detail, Reader};
///
/// let text = "[Event \"First\"] 1. 32-28 * [Event \"Second\"] 1. 33-29 *";
/// let mut events = Vec::new();
/// for record in Reader::new(text.as_bytes()).detail(Detail::Tags) {
///     events.extend(record?.tag("Event").map(str::to_owned));
/// }
/// assert_eq!(events, ["First", "Second"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<R> {
    scanner: Scanner<R>,
    detail: Detail,
    /// The token that starts the next game.
    pending: Option<(Place, Token)>,
    /// Text that may belong to the next game.
    interlude: Interlude,
    /// The main line of the last draft, unless that has it as elements.
    plain_line: Vec<PlainPly>,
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
            interlude: Interlude::default(),
            plain_line: Vec::new(),
        }
    }

    /// Names the encoding, before anything is read. A byte-order mark overrules it.
    ///
    /// ```
    /// use checkers_pdn::Reader;
    ///
    /// let bytes: &[u8] = b"[Site \"Plze\xF2\"] *";
    /// let record = Reader::new(bytes).encoding("windows-1250".parse()?).next().unwrap()?;
    /// assert_eq!(record.tag("Site"), Some("Plzeň"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Raises the detail as far as a replay needs.
    pub(crate) fn with_main_line(self) -> Reader<R> {
        match self.detail {
            Detail::Tags => self.detail(Detail::MainLine),
            Detail::MainLine | Detail::Everything => self,
        }
    }

    /// Reads the next game as a draft. If it has nothing but tags and plain moves, the record lacks
    /// the moves, and they are in [`plain_line`](Self::plain_line) until the next game is read.
    pub(crate) fn next_draft(&mut self) -> Option<io::Result<Record>> {
        let record = self.read_game();
        // The game that was being read when the input failed is not whole.
        if matches!(self.pending, Some((_, Token::End)))
            && let Some(error) = self.scanner.error.take()
        {
            self.plain_line.clear();
            return Some(Err(error));
        }
        record.map(Ok)
    }

    /// The moves that the last draft lacks.
    pub(crate) fn plain_line(&self) -> &[PlainPly] {
        &self.plain_line
    }

    /// Gives the last draft the moves that it lacks.
    pub(crate) fn complete(&mut self, draft: &mut Record) {
        append_plies(&self.plain_line, &mut draft.items);
        self.plain_line.clear();
    }

    /// Reads up to the next game's first token. Gives `None` if the input has nothing more.
    fn read_game(&mut self) -> Option<Record> {
        let mut game = RecordBuilder::new(self.detail, mem::take(&mut self.plain_line));
        if !self.interlude.is_empty() {
            self.add_interlude(&mut game);
        }
        loop {
            let (place, mut token) = match self.pending.take() {
                Some(pending) => pending,
                None => self.scanner.token(),
            };
            match &token {
                // A team match ends with a score such as `4-6`, which looks like a move.
                Token::Move { text, .. }
                    if game.may_be_the_score(text)
                        && matches!(self.scanner.following(), Following::EndOfGame) =>
                {
                    token = Token::Result(text.to_string());
                }
                Token::Asterisk => token = self.read_asterisk(&mut game, place),
                _ => {}
            }
            let lines = place.line - self.scanner.previous_end.line;
            if game.is_ended_by(&token, place) {
                let is_last = matches!(token, Token::End);
                if is_last || !self.interlude.introduces_game(lines, game.has_ended()) {
                    self.add_interlude(&mut game);
                }
                self.note_encodings(&mut game, (!is_last).then_some(place));
                self.pending = Some((place, token));
                return game.finish(&mut self.plain_line);
            }
            if self.interlude.accepts(&token, lines, game.has_ended()) && game.has_begun() {
                self.interlude.push(place, token, lines);
                continue;
            }
            if !self.interlude.is_empty() {
                self.add_interlude(&mut game);
            }
            self.add(&mut game, place, token);
            if game.takes_run() {
                self.read_run(&mut game);
            }
        }
    }

    /// Reads on for as long as the words are plain, and belong to this game.
    #[inline]
    fn read_run(&mut self, game: &mut RecordBuilder) {
        let place = self.scanner.place;
        let tags = game.add_plain_tags(self.scanner.rest(), place);
        if tags.len > 0 {
            self.scanner.skip_tokens(tags.len, tags.place);
            self.scanner.tag_end = Some(tags.place);
        }
        let moves = game.add_plain_moves(self.scanner.rest(), tags.place);
        if moves.len > 0 {
            self.scanner.skip_tokens(moves.len, moves.place);
        }
    }

    #[inline(always)]
    fn add(&self, game: &mut RecordBuilder, place: Place, token: Token) {
        // A decoder puts this character in place of invalid bytes.
        let is_damaged = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        if self.scanner.source.is_lossy && token.text().is_some_and(is_damaged) {
            game.note(place, "some bytes here are not text in the file's encoding");
        }
        if let Err(error) = game.add(place, token) {
            game.refuse(place, error);
        }
    }

    #[inline(never)]
    fn add_interlude(&mut self, game: &mut RecordBuilder) {
        for (place, token) in self.interlude.take() {
            self.add(game, place, token);
        }
    }

    /// Notes each encoding that was first guessed before the next game starts.
    fn note_encodings(&mut self, game: &mut RecordBuilder, next_game: Option<Place>) {
        while let Some(&(place, encoding)) = self.scanner.guesses.front()
            && next_game.is_none_or(|next| place.line < next.line)
        {
            self.scanner.guesses.pop_front();
            let name = encoding.0.name();
            game.note(
                place,
                format!("the text is not UTF-8, and is read as {name}"),
            );
        }
    }

    /// What the asterisk that has just been read means. PDN ends a game with one, but books put one
    /// after an only move, so it ends the game unless the layout shows that the moves go on.
    #[inline(never)]
    fn read_asterisk(&mut self, game: &mut RecordBuilder, place: Place) -> Token {
        let is_attached = place == self.scanner.previous_end;
        let following = self.scanner.following();
        let lines = self.scanner.place.line - place.line;
        let is_in_paragraph = lines < PARAGRAPH_BREAK;
        let goes_on = match following {
            Following::EndOfGame => false,
            Following::Number {
                value: 1,
                is_second_player: false,
            } => game.is_in_variation() && lines == 0,
            _ if game.is_in_variation() => is_in_paragraph,
            _ if !game.is_after_move() => false,
            Following::Number { value, .. } if game.numbers().is_continued_by(value) => {
                is_attached || is_in_paragraph
            }
            Following::Move if game.numbers().last().is_some() && lines == 0 => true,
            _ => is_attached && is_in_paragraph,
        };
        if !goes_on {
            return Token::Result("*".into());
        }
        if !game.is_after_move() {
            return Token::Stray("*".into());
        }
        game.note(
            place,
            "this asterisk is read as the mark of an only move, $7",
        );
        Token::Mark(Mark::only_move())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        let mut draft = self.next_draft()?;
        if let Ok(record) = &mut draft {
            self.complete(record);
        }
        Some(draft)
    }
}
