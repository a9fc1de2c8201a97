//! Adds a run of plain tags, moves and move numbers straight from the text, without making tokens.

use memchr::memrchr2;

use super::{LastCapture, Previous, RecordBuilder, USUAL_ITEMS};
use crate::{
    fault::Place,
    read::{
        detail::Detail,
        plain::{self, MoveWord, PlainNumber, PlainTag},
        plain_move::{PlainMove, PlainPly, append_plies},
        skip::skippable_len,
        token::TagForm,
    },
    record::{EditError, Tag},
};

/// The most plies in a plain line. It is below the limits of a record and of a game, so that
/// neither has to be checked.
const MAX_PLAIN_PLIES: usize = 2000;

/// How far some ASCII text has been read.
#[derive(Clone, Copy)]
pub(in crate::read) struct Progress {
    pub(in crate::read) len: usize,
    pub(in crate::read) place: Place,
}

impl Progress {
    /// Moves past `len` bytes with no line end in them.
    #[inline(always)]
    fn skip_word(&mut self, len: usize) {
        self.len += len;
        self.place.column += len as u64;
    }

    #[inline(always)]
    fn skip_blanks(&mut self, text: &[u8]) {
        // Nearly always, the next word follows after one space.
        if let [b' ', b'!'..=0xff, ..] = text[self.len..] {
            return self.skip_word(1);
        }
        loop {
            let line_end_len = match text[self.len..] {
                [b' ', ..] => {
                    self.skip_word(1);
                    continue;
                }
                [b'\r', b'\n', ..] => 2,
                [b'\r' | b'\n', ..] => 1,
                _ => return,
            };
            self.len += line_end_len;
            self.place.line += 1;
            self.place.column = 1;
        }
    }

    /// The progress after these bytes, which come next and do not end in the middle of a `\r\n`.
    #[inline(always)]
    fn after_lines(mut self, bytes: &[u8]) -> Progress {
        let mut last_line = bytes;
        if let Some(last_end) = memrchr2(b'\n', b'\r', bytes) {
            let (lines, after) = bytes.split_at(last_end + 1);
            self.len += lines.len();
            self.place.line += 1 + count_line_ends(lines);
            self.place.column = 1;
            last_line = after;
        }
        self.skip_word(last_line.len());
        self
    }
}

/// How many lines end before the last byte of a text that is not empty.
fn count_line_ends(text: &[u8]) -> u64 {
    // A count that fits a byte is made with vector instructions.
    const STRIDE: usize = 128;

    let mut count = 0;
    for (bytes, following) in text.chunks(STRIDE).zip(text[1..].chunks(STRIDE)) {
        let mut ends = 0u8;
        for (&byte, &next) in bytes.iter().zip(following) {
            ends += u8::from((byte == b'\n') | ((byte == b'\r') & (next != b'\n')));
        }
        count += u64::from(ends);
    }
    count
}

impl RecordBuilder {
    /// Whether a plain word would now mean just what it says.
    #[inline]
    pub(in crate::read) fn takes_run(&self) -> bool {
        !self.has_ended && self.stray.is_none()
    }

    /// Adds the plain tags at the start of the text, which stands at `place`. Returns where the last
    /// of them ends.
    pub(in crate::read) fn add_plain_tags(&mut self, text: &str, place: Place) -> Progress {
        let mut added = Progress { len: 0, place };
        while self.plies == 0 {
            let mut next = added;
            next.skip_blanks(text.as_bytes());
            let place = next.place;
            let Some(PlainTag { name, value, len }) = plain::tag(&text[next.len..]) else {
                break;
            };
            if self.repeats_for_next_game(name, place) {
                break;
            }
            let tag = Tag {
                name: name.into(),
                value: value.into(),
                place,
            };
            self.previous = Previous::Other;
            if let Err(error) = self.add_tag(tag, TagForm::Regular) {
                self.refuse(place, error);
            }
            next.skip_word(len);
            added = next;
        }
        added
    }

    /// The same for plain moves and move numbers.
    pub(in crate::read) fn add_plain_moves(&mut self, text: &str, place: Place) -> Progress {
        let text = text.as_bytes();
        let mut added = Progress { len: 0, place };
        // Only what follows a move shows whether it is the team score.
        if self.score.is_some() {
            return added;
        }
        loop {
            let mut next = added;
            next.skip_blanks(text);
            let place = next.place;
            let rest = &text[next.len..];
            let result = if let Some(PlainNumber { value, len }) = plain::move_number(rest) {
                if value == 1 && self.plies > 1 {
                    return added;
                }
                if self.skips_moves()
                    && let skipped @ [_, ..] = &rest[..skippable_len(rest)]
                {
                    added = next.after_lines(skipped);
                    continue;
                }
                next.skip_word(len);
                self.previous = Previous::Number;
                self.add_number(place, value, false)
            } else if let Some(MoveWord { mv, len }) = plain::numbered_move(rest) {
                next.skip_word(len);
                self.previous = Previous::Move;
                self.add_plain_move(place, mv)
            } else {
                return added;
            };
            if let Err(error) = result {
                self.refuse(place, error);
            }
            added = next;
        }
    }

    /// Whether the moves are not kept, and there have been enough that their count no longer
    /// decides where the game ends.
    #[inline]
    fn skips_moves(&self) -> bool {
        self.detail == Detail::Tags && self.plies > 1
    }

    #[inline(always)]
    fn add_plain_move(&mut self, place: Place, mv: PlainMove) -> Result<(), EditError> {
        let is_line_plain = match self.plain_line.last() {
            Some(last) => !mv.continues(&last.mv) && self.plies < MAX_PLAIN_PLIES,
            None => self.may_begin_plain_line(),
        };
        if !is_line_plain || self.numbers.has_ellipsis() {
            return self.add_as_text(place, mv);
        }
        self.begin_game(place);
        self.numbers.count_ply();
        self.plies += 1;
        self.plain_line.push(PlainPly { mv, place });
        Ok(())
    }

    fn may_begin_plain_line(&self) -> bool {
        self.plies == 0 && self.depth == 0 && self.record.items.is_empty() && !self.is_refused
    }

    #[inline(never)]
    fn add_as_text(&mut self, place: Place, mv: PlainMove) -> Result<(), EditError> {
        self.add_move(place, mv.to_text(), mv.is_capture)
    }

    /// Moves the plain line into the record, since something else is about to be added.
    #[inline(always)]
    pub(super) fn store_plain_line(&mut self) {
        if let Some(last) = self.plain_line.last() {
            self.store_line_ending_in(last.mv);
        }
    }

    #[inline(never)]
    fn store_line_ending_in(&mut self, last: PlainMove) {
        if self.keeps_moves() {
            self.record.items.reserve(USUAL_ITEMS);
            append_plies(&self.plain_line, &mut self.record.items);
        }
        if last.is_capture {
            let index = self.plain_line.len() - 1;
            self.last_capture = LastCapture::of(&last.to_text(), index, self.depth);
        }
        self.plain_line.clear();
    }
}
