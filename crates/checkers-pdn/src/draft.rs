//! Builds one game from its tokens, and knows where it ends.

use std::num::NonZeroU32;

use checkers_core::MoveText;

use crate::{
    Detail, EditError, Fault, FaultKind, Place, Record,
    edit_error::within,
    fault::quoted,
    lexer::Token,
    limits,
    record::{TAG_NAME_LEN, Tag},
    tree::Node,
};

/// The game being read.
pub(crate) struct Draft {
    record: Record,
    detail: Detail,
    /// Whether there has been a tag, a move or a result, and not just text.
    is_game: bool,
    is_refused: bool,
    has_ended: bool,
    plies: usize,
    depth: usize,
    last_number: Option<u32>,
    last_tag_line: u64,
    /// The Result tag, if it reads as a move.
    score: Option<MoveText>,
    /// The item of the last move in this line, if it is a capture that the next may carry on.
    last_capture: Option<usize>,
    /// Stray words that have not been made into a comment yet.
    stray: Option<(Place, String)>,
}

/// The nearest name that PDN allows.
fn tag_name(typed: &str) -> String {
    let mut name: String = typed
        .chars()
        .map(|c| if c.is_ascii_alphanumeric() { c } else { '_' })
        .collect();
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        name.insert(0, 'X');
    }
    name[..1].make_ascii_uppercase();
    name.truncate(TAG_NAME_LEN);
    let known = ["FEN", "GameType", "Result", "Event", "White", "Black"]
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(&name));
    known.map_or(name, String::from)
}

impl Draft {
    pub(crate) fn new(detail: Detail) -> Draft {
        Draft {
            record: Record::new(),
            detail,
            is_game: false,
            is_refused: false,
            has_ended: false,
            plies: 0,
            depth: 0,
            last_number: None,
            last_tag_line: 0,
            score: None,
            last_capture: None,
            stray: None,
        }
    }

    /// Team matches end with a score such as `4-6`, which only the Result tag tells from a move.
    #[inline]
    pub(crate) fn may_be_the_score(&self, text: &MoveText) -> bool {
        !self.has_ended && self.score.as_ref() == Some(text)
    }

    /// Whether the token belongs to the next game. Real files mark the boundary in any of these ways.
    #[inline]
    pub(crate) fn is_ended_by(&self, token: &Token, place: Place) -> bool {
        match token {
            Token::Tag { name, .. } => {
                let is_repeated = self.record.find_tag(name).is_some();
                let opens_games =
                    name.eq_ignore_ascii_case("FEN") || name.eq_ignore_ascii_case("Event");
                self.has_ended
                    || self.has_real_moves()
                    || (is_repeated && (opens_games || place.line > self.last_tag_line + 1))
            }
            Token::Number {
                value: 1,
                second_moves: false,
            } if self.depth == 0 && self.plies > 1 => {
                self.has_ended || place.column == 1 || self.last_number.is_some_and(|last| last > 1)
            }
            Token::Move { .. } | Token::Number { .. } => self.has_ended,
            Token::TooLarge("a tag", _) => self.has_ended || self.has_real_moves(),
            _ => false,
        }
    }

    /// One move, numbered as if from the middle of a game that has no set-up, is a scrap among the tags.
    fn has_real_moves(&self) -> bool {
        let is_scrap = self.plies == 1
            && self.record.opening.0.get() > 1
            && self.record.find_tag("FEN").is_none();
        self.plies > 0 && !is_scrap
    }

    pub(crate) fn irregular(&mut self, place: Place, message: String) {
        if !self.is_refused {
            Fault::new(FaultKind::Irregular, place, message).add_to(&mut self.record.faults);
        }
    }

    /// Drops the moves, and keeps nothing more of this game.
    pub(crate) fn refuse(&mut self, place: Place, message: String) {
        if !std::mem::replace(&mut self.is_refused, true) {
            self.begin(place);
            (
                self.record.items,
                self.record.open,
                self.stray,
                self.last_capture,
            ) = (Vec::new(), Vec::new(), None, None);
            self.record.faults = vec![Fault::new(
                FaultKind::TooLarge,
                place,
                format!("the game is refused: {message}"),
            )];
        }
    }

    #[inline]
    fn begin(&mut self, place: Place) {
        if !std::mem::replace(&mut self.is_game, true) {
            self.record.place = place;
        }
    }

    #[inline]
    fn keeps(&self, is_annotation: bool) -> bool {
        !self.is_refused
            && (self.detail == Detail::Everything
                || (self.detail == Detail::MainLine && self.depth == 0 && !is_annotation))
    }

    #[inline(always)]
    fn push(&mut self, node: Node, place: Place) -> Result<(), EditError> {
        let is_annotation = matches!(node, Node::Comment(_) | Node::Mark(_) | Node::Open(_));
        if self.keeps(is_annotation) {
            self.record.push(node, place)
        } else {
            Ok(())
        }
    }

    #[inline]
    fn push_ply(&mut self, node: Node, place: Place) -> Result<(), EditError> {
        self.begin(place);
        if self.plies == 0 && self.keeps(false) {
            self.record.items.reserve(128);
        }
        self.plies += usize::from(self.depth == 0);
        self.last_capture = None;
        self.push(node, place)
    }

    fn add_stray(&mut self, place: Place, word: &str) -> Result<(), EditError> {
        let (_, text) = self.stray.get_or_insert_with(|| (place, String::new()));
        text.extend([if text.is_empty() { "" } else { " " }, word]);
        if text.len() > limits::COMMENT_LEN {
            self.flush_stray()
        } else {
            Ok(())
        }
    }

    #[cold]
    fn flush_stray(&mut self) -> Result<(), EditError> {
        let Some((place, text)) = self.stray.take() else {
            return Ok(());
        };
        self.irregular(
            place,
            format!("{} is not PDN, and is kept as a comment", quoted(&text)),
        );
        self.push(Node::Comment(text.into()), place)
    }

    #[inline]
    pub(crate) fn add(&mut self, place: Place, token: Token) -> Result<(), EditError> {
        let is_in_moves =
            !self.has_ended && (self.plies > 0 || self.depth > 0 || self.last_number.is_some());
        let token = match token {
            Token::Stray(word) => return self.add_stray(place, &word),
            Token::Digits(text, _) if is_in_moves && self.stray.is_none() => Token::Move {
                text,
                is_capture: false,
            },
            Token::Digits(_, word) => return self.add_stray(place, &word),
            Token::BadMove(word) if !is_in_moves => return self.add_stray(place, &word),
            Token::Gap if !is_in_moves || self.stray.is_some() => {
                return self.add_stray(place, "-");
            }
            Token::Close if self.depth == 0 => return self.add_stray(place, ")"),
            Token::Result(word) if self.depth > 0 && word != "*" => {
                return self.add_stray(place, &word);
            }
            other => other,
        };
        if self.stray.is_some() {
            self.flush_stray()?;
        }
        match token {
            Token::Move { text, is_capture } => return self.add_move(place, text, is_capture),
            Token::Number {
                value,
                second_moves,
            } if self.depth == 0 => {
                if self.plies == 0 {
                    self.record.opening = (
                        NonZeroU32::new(value).unwrap_or(NonZeroU32::MIN),
                        second_moves,
                    );
                }
                self.last_number = Some(value);
            }
            Token::Tag {
                name,
                value,
                is_closed,
            } => {
                return self.add_tag(
                    Tag {
                        name: tag_name(&name),
                        value,
                        place,
                    },
                    is_closed,
                );
            }
            Token::Comment { text, is_closed } => {
                if !is_closed && !self.is_refused {
                    self.begin(place);
                    self.has_ended = true;
                    Fault::new(
                        FaultKind::UnclosedComment,
                        place,
                        "this comment is never closed",
                    )
                    .add_to(&mut self.record.faults);
                }
                return self.push(Node::Comment(text.into()), place);
            }
            Token::TooLarge(what, limit) => self.refuse(
                place,
                format!("{what} is longer than the limit of {limit} bytes"),
            ),
            Token::BadMove(word) => return self.push_ply(Node::BadMove(word.into()), place),
            Token::Gap => return self.push_ply(Node::Gap, place),
            Token::Mark(mark) => return self.push(Node::Mark(mark), place),
            Token::Setup(fen) => {
                self.begin(place);
                self.last_capture = None;
                return self.push(Node::Setup(fen.into()), place);
            }
            Token::Open => {
                (self.depth, self.last_capture) = (self.depth + 1, None);
                within(self.depth, "the nesting of variations", limits::NESTING)?;
                return self.push(Node::Open(usize::MAX), place);
            }
            Token::Close => {
                (self.depth, self.last_capture) = (self.depth - 1, None);
                let _ = self.record.end_variation();
            }
            Token::Result(result) => return self.add_result(place, &result),
            Token::Number { .. } | Token::Digits(..) | Token::Stray(_) | Token::End => {}
        }
        Ok(())
    }

    /// Some sites write each jump as a move of its own. No other move can start where the last one ended.
    #[inline]
    fn add_move(
        &mut self,
        place: Place,
        text: MoveText,
        is_capture: bool,
    ) -> Result<(), EditError> {
        if let Some(Node::Move(last)) = self
            .last_capture
            .filter(|_| is_capture)
            .map(|index| &mut self.record.items[index].node)
            && last.squares().last() == text.squares().first()
            && last.huff().or(text.huff()).is_none()
            && let Some(joined) =
                MoveText::from_squares(last.squares().iter().chain(&text.squares()[1..]).copied())
        {
            *last = joined;
            return Ok(());
        }
        self.push_ply(Node::Move(text), place)?;
        self.last_capture = (is_capture && self.keeps(false)).then(|| self.record.items.len() - 1);
        Ok(())
    }

    fn add_tag(&mut self, tag: Tag, is_closed: bool) -> Result<(), EditError> {
        self.begin(tag.place);
        self.last_tag_line = tag.place.line;
        if tag.name == "Result" && self.score.is_none() {
            self.score = tag
                .value
                .parse()
                .ok()
                .filter(|_| crate::GameResult::parse(&tag.value).is_none());
        }
        if !is_closed {
            self.irregular(
                tag.place,
                format!(
                    "the {} tag is not closed, and is taken to end with its line",
                    tag.name
                ),
            );
        }
        if self.is_refused {
            Ok(())
        } else {
            self.record.add_tag(tag)
        }
    }

    fn add_result(&mut self, place: Place, result: &str) -> Result<(), EditError> {
        self.begin(place);
        self.has_ended = true;
        self.close_variations(place);
        match self.record.tag("Result").map(str::trim) {
            _ if result == "*" || self.is_refused => Ok(()),
            None | Some("" | "*" | "?") => self.record.set_tag("Result", result),
            Some(tagged)
                if tagged == result
                    || crate::GameResult::parse(tagged)
                        .is_some_and(|tagged| Some(tagged) == crate::GameResult::parse(result)) =>
            {
                Ok(())
            }
            Some(tagged) => {
                self.irregular(
                    place,
                    format!(
                        "the result {result} is kept as a comment, as the Result tag says {}",
                        quoted(tagged)
                    ),
                );
                self.push(Node::Comment(result.into()), place)
            }
        }
    }

    fn close_variations(&mut self, end: Place) {
        if std::mem::take(&mut self.depth) > 0 {
            let place = self
                .record
                .open
                .last()
                .map_or(end, |&index| self.record.items[index].place);
            self.irregular(
                place,
                "a variation is never closed, and is taken to end with the game".into(),
            );
            while self.record.end_variation().is_ok() {}
        }
    }

    pub(crate) fn finish(mut self) -> Option<Record> {
        if let Err(error) = self.flush_stray() {
            self.refuse(self.record.place, error.to_string());
        }
        self.close_variations(self.record.place);
        if self.plies == 0 {
            self.record.opening = Record::new().opening;
        }
        let has_text = !self.record.items.is_empty() || !self.record.faults.is_empty();
        if !self.is_game && has_text {
            Fault::new(
                FaultKind::NoGame,
                self.record.place,
                "there is text here, but no game",
            )
            .add_to(&mut self.record.faults);
        }
        (self.is_game || has_text).then_some(self.record)
    }
}
