//! Builds one game's record from its tokens, and knows where the game ends.

mod header;
mod run;
mod strays;

use std::{fmt::Display, mem, num::NonZeroU32};

use checkers_core::{MoveText, SquareName};

use super::{
    detail::Detail,
    moves::has_a_move,
    numbers::MoveNumbers,
    plain_move::PlainPly,
    stray::StrayText,
    token::{CommentForm, Token},
};
use crate::{
    fault::{Fault, FaultKind, Place},
    limits,
    record::{EditError, MoveNumber, Node, Record, Tag, check_nesting},
};

/// Room for this many items is made at the first move, so that most games allocate only once.
const USUAL_ITEMS: usize = 128;

/// The kind of the last token, apart from marks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Previous {
    Move,
    Number,
    Other,
}

/// A capture that the next may continue. Some sites write each jump as a move of its own, and the
/// opponent's move could not start on the square where the capture ends.
#[derive(Clone, Copy)]
struct LastCapture {
    end: SquareName,
    /// How many squares it names.
    squares: usize,
    /// Where it is in the record, if moves are being kept.
    index: usize,
    /// How many variations it is inside.
    depth: usize,
}

impl LastCapture {
    /// It is `None` for a capture after a huff, which is never continued.
    #[inline]
    fn of(text: &MoveText, index: usize, depth: usize) -> Option<LastCapture> {
        let end = *text.squares().last()?;
        text.huff().is_none().then_some(LastCapture {
            end,
            squares: text.squares().len(),
            index,
            depth,
        })
    }
}

/// The game being read.
pub(super) struct RecordBuilder {
    record: Record,
    /// The main line, for as long as the game has nothing else but tags. It is then moved into the
    /// record, by [`store_plain_line`](Self::store_plain_line).
    plain_line: Vec<PlainPly>,
    detail: Detail,
    /// Whether there has been a tag, a move or a result, and not just text.
    is_game: bool,
    /// Whether there has been a comment, a mark or a variation, kept or not.
    has_annotations: bool,
    /// Whether the game is past a limit. Its tokens are then only followed to find its end.
    is_refused: bool,
    /// Whether there has been a result, or a comment that is never closed.
    has_ended: bool,
    /// How many plies the main line has so far.
    plies: usize,
    /// How many variations are open, whether or not they are being kept.
    depth: usize,
    numbers: MoveNumbers,
    previous: Previous,
    /// Whether punctuation between moves has been noted.
    has_separators: bool,
    /// The line of the input on which the last tag starts.
    last_tag_line: u64,
    /// The Result tag, if it is a team score such as `4-6`, which reads as a move.
    score: Option<MoveText>,
    /// The last move, if it is a capture that the next may continue.
    last_capture: Option<LastCapture>,
    /// The stray words that have not been made into a comment yet.
    stray: Option<StrayText>,
}

impl RecordBuilder {
    /// Starts a game. It takes over the memory of the last game's plain line.
    pub(super) fn new(detail: Detail, mut plain_line: Vec<PlainPly>) -> RecordBuilder {
        plain_line.clear();
        RecordBuilder {
            record: Record::new(),
            plain_line,
            detail,
            is_game: false,
            has_annotations: false,
            is_refused: false,
            has_ended: false,
            plies: 0,
            depth: 0,
            numbers: MoveNumbers::default(),
            previous: Previous::Other,
            has_separators: false,
            last_tag_line: 0,
            score: None,
            last_capture: None,
            stray: None,
        }
    }

    /// Whether there has been a move or a result.
    pub(super) fn has_begun(&self) -> bool {
        self.has_ended || self.plies > 0
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub(super) fn is_in_variation(&self) -> bool {
        self.depth > 0
    }

    /// Whether nothing but marks has come since the last move.
    pub(super) fn is_after_move(&self) -> bool {
        self.previous == Previous::Move
    }

    pub(super) fn numbers(&self) -> &MoveNumbers {
        &self.numbers
    }

    /// Whether the move is spelt like the team score in the Result tag.
    #[inline]
    pub(super) fn may_be_the_score(&self, text: &MoveText) -> bool {
        !self.has_ended && self.score.as_ref() == Some(text)
    }

    /// Whether the token is past this game's end. Real files mark the end in any of these ways.
    #[inline]
    pub(super) fn is_ended_by(&self, token: &Token, place: Place) -> bool {
        match token {
            Token::Tag { name, .. } => {
                self.has_ended || self.has_real_moves() || self.repeats_for_next_game(name, place)
            }
            Token::TagTooLong => self.has_ended || self.has_real_moves(),
            Token::Number {
                value: 1,
                is_second_player: false,
            } if self.depth == 0 && self.plies > 1 => {
                let starts_line = place.column == 1;
                let numbering_restarts = self.numbers.last().is_some_and(|last| last > 1);
                self.has_ended || starts_line || numbering_restarts
            }
            Token::Move { .. } | Token::Number { .. } | Token::Missing(_) | Token::Setup(_) => {
                self.has_ended
            }
            Token::End => true,
            _ => false,
        }
    }

    /// Whether a tag that the game already has starts another game. It does if it is one that games
    /// start with, or if it does not directly follow the other tags.
    fn repeats_for_next_game(&self, name: &str, place: Place) -> bool {
        let starts_games = name.eq_ignore_ascii_case("FEN") || name.eq_ignore_ascii_case("Event");
        let is_set_apart = place.line > self.last_tag_line + 1;
        (starts_games || is_set_apart) && self.record.find_tag(name).is_some()
    }

    /// Whether the moves have begun. A single move that is numbered as if from the middle of a game
    /// with no set-up does not count: it is a fragment left among the tags.
    fn has_real_moves(&self) -> bool {
        let is_fragment = self.plies == 1
            && self.record.first_number.value.get() > 1
            && self.record.find_tag("FEN").is_none();
        self.plies > 0 && !is_fragment
    }

    /// Notes that the text is not PDN, and how it has been read.
    pub(super) fn note(&mut self, place: Place, message: impl Into<String>) {
        if !self.is_refused {
            self.add_fault(FaultKind::Irregular, place, message);
        }
    }

    fn add_fault(&mut self, kind: FaultKind, place: Place, message: impl Into<String>) {
        Fault::new(kind, place, message).add_to(&mut self.record.faults);
    }

    /// Drops the moves, and keeps nothing more of this game.
    #[cold]
    pub(super) fn refuse(&mut self, place: Place, reason: impl Display) {
        if self.is_refused {
            return;
        }
        self.is_refused = true;
        self.begin_game(place);
        self.record.take_items();
        self.plain_line.clear();
        self.stray = None;
        self.last_capture = None;
        let message = format!("the game is refused: {reason}");
        self.record.faults = vec![Fault::new(FaultKind::TooLarge, place, message)];
    }

    fn refuse_too_long(&mut self, place: Place, what: &str, limit: usize) {
        self.refuse(
            place,
            format!("{what} is longer than the limit of {limit} bytes"),
        );
    }

    /// Makes this the place where the game starts, unless it has started already.
    #[inline]
    fn begin_game(&mut self, place: Place) {
        if !self.is_game {
            self.is_game = true;
            self.record.place = place;
        }
    }

    /// Whether the moves and set-ups of the current line are being stored.
    #[inline]
    fn keeps_moves(&self) -> bool {
        match self.detail {
            Detail::Tags => false,
            Detail::MainLine => !self.is_refused && self.depth == 0,
            Detail::Everything => !self.is_refused,
        }
    }

    /// Stores a comment, a mark or the start of a variation, if those are being kept.
    fn push_annotation(&mut self, place: Place, node: Node) -> Result<(), EditError> {
        self.has_annotations = true;
        if self.is_refused || self.detail != Detail::Everything {
            return Ok(());
        }
        self.store_plain_line();
        self.record.push(node, place)
    }

    /// Adds a move, whether known or not, after any that an ellipsis stands for.
    #[inline(always)]
    fn add_ply(&mut self, place: Place, node: Node) -> Result<(), EditError> {
        if self.depth == 0 && self.numbers.count_ply() {
            self.push_gaps(place, 1)?;
        }
        self.push_ply(place, node)
    }

    /// Adds a move that is not known or cannot be read.
    fn add_missing_move(&mut self, place: Place, node: Node) -> Result<(), EditError> {
        // The writer gives such a move no number, so the count cannot start from one.
        if self.plies == 0 && self.depth == 0 {
            self.record.first_number = MoveNumber::FIRST;
        }
        self.add_ply(place, node)
    }

    /// Counts a move, and stores it if moves are being kept.
    #[inline(always)]
    fn push_ply(&mut self, place: Place, node: Node) -> Result<(), EditError> {
        self.begin_game(place);
        self.store_plain_line();
        let is_first = self.plies == 0;
        if self.depth == 0 {
            self.plies += 1;
        }
        self.last_capture = None;
        if !self.keeps_moves() {
            return Ok(());
        }
        if is_first {
            self.record.items.reserve(USUAL_ITEMS);
        }
        self.record.push(node, place)
    }

    /// Adds the game's next token.
    ///
    /// # Errors
    ///
    /// The game would be past a limit, and the caller is to [`refuse`](Self::refuse) it.
    #[inline(always)]
    pub(super) fn add(&mut self, place: Place, token: Token) -> Result<(), EditError> {
        if let Some(word) = self.as_stray(&token) {
            return self.add_stray(place, word);
        }
        if self.stray.is_some() {
            self.flush_stray(&token)?;
        }
        self.previous = match token {
            Token::Move { .. } | Token::Digits { .. } => Previous::Move,
            Token::Number { .. } => Previous::Number,
            Token::Mark(_) | Token::Ellipsis => self.previous,
            _ => Previous::Other,
        };
        match token {
            Token::Move { text, is_capture } => self.add_move(place, text, is_capture)?,
            Token::Digits { text, .. } => self.add_move(place, text, false)?,
            Token::BadMove(word) => self.add_missing_move(place, Node::BadMove(word.into()))?,
            Token::Gap => self.add_missing_move(place, Node::Gap)?,
            Token::Missing(node) => self.add_missing_move(place, node)?,
            Token::Ellipsis => self.add_ellipsis(),
            Token::Separator(sign) => self.note_separator(place, sign),
            Token::Number {
                value,
                is_second_player,
            } => self.add_number(place, value, is_second_player)?,
            Token::Tag { name, value, form } => self.add_tag(Tag { name, value, place }, form)?,
            Token::TagTooLong => self.refuse_too_long(place, "a tag", limits::TAG_LEN),
            Token::Comment { text, form } => self.add_comment(place, text, form)?,
            Token::CommentTooLong => self.refuse_too_long(place, "a comment", limits::COMMENT_LEN),
            Token::Mark(mark) => self.push_annotation(place, Node::Mark(mark))?,
            Token::Setup(fen) => self.add_setup(place, fen)?,
            Token::Open => self.begin_variation(place)?,
            Token::Close => self.end_variation(),
            Token::Result(result) => self.add_result(place, &result)?,
            Token::Stray(_) | Token::Asterisk | Token::End => {}
        }
        Ok(())
    }

    /// Whether the move text has begun, and has not ended.
    fn is_in_moves(&self) -> bool {
        !self.has_ended && (self.plies > 0 || self.depth > 0 || self.numbers.last().is_some())
    }

    #[inline(always)]
    fn add_move(
        &mut self,
        place: Place,
        text: MoveText,
        is_capture: bool,
    ) -> Result<(), EditError> {
        self.store_plain_line();
        let squares = text.squares();
        if let Some(last) = self.last_capture
            && last.end == squares[0]
            && is_capture
            && text.huff().is_none()
            && last.depth == self.depth
            && last.squares + squares.len() - 1 <= MoveText::MAX_SQUARES
        {
            self.continue_capture(last, &squares[1..]);
            return Ok(());
        }
        let capture = LastCapture::of(&text, 0, self.depth).filter(|_| is_capture);
        self.add_ply(place, Node::Move(text))?;
        let index = self.record.items.len().saturating_sub(1);
        self.last_capture = capture.map(|capture| LastCapture { index, ..capture });
        Ok(())
    }

    /// Adds more jumps to the last capture. They are no ply of their own, whether kept or not.
    #[cold]
    fn continue_capture(&mut self, last: LastCapture, landings: &[SquareName]) {
        self.last_capture = landings.last().map(|&end| LastCapture {
            end,
            squares: last.squares + landings.len(),
            ..last
        });
        if self.keeps_moves()
            && let Node::Move(text) = &mut self.record.items[last.index].node
            && let Some(joined) = MoveText::from_squares([text.squares(), landings].concat())
        {
            *text = joined;
        }
    }

    /// Only the main line's first number is stored, since the writer counts on from it.
    #[inline]
    fn add_number(
        &mut self,
        place: Place,
        value: u32,
        is_second_player: bool,
    ) -> Result<(), EditError> {
        if self.depth > 0 {
            return Ok(());
        }
        let unknown_moves = self.numbers.count_number(value, is_second_player);
        if self.plies == 0 {
            self.record.first_number = MoveNumber {
                value: NonZeroU32::new(value).unwrap_or(NonZeroU32::MIN),
                is_second_player,
            };
            return Ok(());
        }
        if unknown_moves > 0 {
            self.push_gaps(place, unknown_moves)?;
        }
        Ok(())
    }

    /// Adds the moves that an ellipsis stands for.
    #[cold]
    fn push_gaps(&mut self, place: Place, count: usize) -> Result<(), EditError> {
        (0..count).try_for_each(|_| self.push_ply(place, Node::Gap))
    }

    fn add_ellipsis(&mut self) {
        if self.depth > 0 || !self.is_in_moves() {
            return;
        }
        if self.plies == 0 {
            self.record.first_number.is_second_player = true;
        }
        self.numbers.count_ellipsis();
    }

    fn note_separator(&mut self, place: Place, sign: char) {
        if !mem::replace(&mut self.has_separators, true) {
            self.note(place, format!("{sign:?} between moves is read as a space"));
        }
    }

    fn add_comment(
        &mut self,
        place: Place,
        text: String,
        form: CommentForm,
    ) -> Result<(), EditError> {
        if form == CommentForm::HidesMoves && self.is_game && !self.has_ended {
            self.note(
                place,
                "the rest of this line is a comment, so its moves are not played",
            );
        }
        if form == CommentForm::Unclosed && !self.is_refused {
            self.begin_game(place);
            self.has_ended = true;
            self.add_fault(
                FaultKind::UnclosedComment,
                place,
                "this comment is never closed",
            );
            // The writer closes a comment, after which the game would pass for a legal one.
            if self.depth == 0 && text.split_whitespace().any(has_a_move) {
                return self.add_missing_move(place, Node::BadMove(text.into()));
            }
        }
        self.push_annotation(place, Node::Comment(text.into()))
    }

    fn add_setup(&mut self, place: Place, fen: String) -> Result<(), EditError> {
        self.store_plain_line();
        self.begin_game(place);
        self.last_capture = None;
        if self.depth == 0 {
            self.numbers.count_setup();
        }
        if !self.keeps_moves() {
            return Ok(());
        }
        self.record.push(Node::Setup(fen.into()), place)
    }

    fn begin_variation(&mut self, place: Place) -> Result<(), EditError> {
        self.store_plain_line();
        self.depth += 1;
        check_nesting(self.depth)?;
        self.push_annotation(place, Node::OPEN_ENDED)
    }

    fn end_variation(&mut self) {
        self.depth -= 1;
        self.last_capture.take_if(|last| last.depth > self.depth);
        // The record has no variation to end if variations are not being kept.
        let _ = self.record.end_variation();
    }

    /// Ends the variations that are still open when the game ends. The note is placed at the
    /// innermost of them, or at `fallback` if they were not kept.
    fn end_open_variations(&mut self, fallback: Place) {
        if self.depth == 0 {
            return;
        }
        self.depth = 0;
        let place = self.record.open_variation_place().unwrap_or(fallback);
        self.note(
            place,
            "a variation is never closed, and is taken to end with the game",
        );
        while self.record.end_variation().is_ok() {}
    }

    /// The finished record, or `None` if there was neither a game nor any text. The moves that
    /// the record lacks are left in `plain_line`.
    pub(super) fn finish(mut self, plain_line: &mut Vec<PlainPly>) -> Option<Record> {
        if let Err(error) = self.flush_stray(&Token::End) {
            self.refuse(self.record.place, error);
        }
        self.end_open_variations(self.record.place);
        if self.plies == 0 {
            self.record.first_number = MoveNumber::FIRST;
        }
        if self.detail == Detail::Tags {
            self.plain_line.clear();
        }
        *plain_line = mem::take(&mut self.plain_line);
        if !self.is_game {
            if !self.has_annotations && self.record.faults.is_empty() {
                return None;
            }
            self.add_fault(
                FaultKind::NoGame,
                self.record.place,
                "there is text here, but no game",
            );
        }
        Some(self.record)
    }
}
