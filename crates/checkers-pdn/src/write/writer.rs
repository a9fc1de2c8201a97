//! Writes records as PDN 3.0.

use std::io::{self, Write};

use super::move_text::push_moves;
use crate::{escape, record::Record};

const DEFAULT_LINE_WIDTH: usize = 80;

/// Writes games as PDN 3.0 in UTF-8, each with one call to the output. Whatever a tag or a comment
/// holds, it reads back as the same text.
///
/// ```
/// use checkers_core::Game;
/// use checkers_pdn::{Record, Writer};
///
/// let mut game = Game::default();
/// game.play_text(&"11-15".parse()?)?;
/// let mut record = Record::from_game(&game);
/// record.set_tag("Event", "Club night")?;
///
/// let mut writer = Writer::new(Vec::new());
/// writer.write(&record)?;
/// let text = String::from_utf8(writer.into_inner())?;
/// assert!(text.starts_with("[Event \"Club night\"]"));
/// assert!(text.contains("1. 11-15 *"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
    line_width: usize,
}

impl<W: Write> Writer<W> {
    /// Writes to the output, with lines of up to 80 characters.
    pub fn new(output: W) -> Writer<W> {
        Writer {
            output,
            line_width: DEFAULT_LINE_WIDTH,
        }
    }

    /// Sets the width at which lines of moves are broken. Tags and comments are never broken.
    #[must_use]
    pub fn line_width(self, line_width: usize) -> Writer<W> {
        Writer { line_width, ..self }
    }

    /// Writes one game, with its moves as they are spelt in the record. Event, Site, Date, Round,
    /// White, Black and Result come first, and the other tags keep their order.
    ///
    /// [`Entry::normalized`](crate::Entry::normalized) and [`Record::from_game`] give records in
    /// the standard spelling, and within the standard's grammar.
    ///
    /// # Errors
    ///
    /// The output failed.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let mut text = String::new();
        for (name, value) in record.tags_in_written_order() {
            text.extend(["[", name, " \""]);
            escape::push_tag_value(value, &mut text);
            text.push_str("\"]\n");
        }
        if !record.tags.is_empty() {
            text.push('\n');
        }
        push_moves(record, self.line_width, &mut text);
        text.push_str("\n\n");
        self.output.write_all(text.as_bytes())
    }

    /// The output, which has not been flushed.
    pub fn into_inner(self) -> W {
        self.output
    }
}
