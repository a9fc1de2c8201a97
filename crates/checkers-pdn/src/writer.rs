//! Records as PDN 3.0.

use std::{
    fmt::Write as _,
    io::{self, Write},
};

use crate::{Record, escape, tree::Node};

/// Writes games as PDN 3.0 in UTF-8, each with one call to the output. Whatever a tag or a comment holds, it reads
/// back as the same text.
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
            line_width: 80,
        }
    }

    /// Sets the width at which lines of moves are broken. Tags and comments are never broken.
    #[must_use]
    pub fn line_width(self, line_width: usize) -> Writer<W> {
        Writer { line_width, ..self }
    }

    /// Writes one game, with its moves as they are spelt in the record. [`Entry::normalized`](crate::Entry::normalized)
    /// and [`Record::from_game`] give records in the standard spelling.
    ///
    /// # Errors
    ///
    /// The output failed.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let mut page = Page {
            text: String::new(),
            line_start: 0,
            width: self.line_width,
            is_glued: true,
        };
        for (name, value) in record.tags() {
            page.text.extend(["[", name, " \""]);
            escape::push_tag_value(value, &mut page.text);
            page.text.push_str("\"]\n");
        }
        if !record.tags.is_empty() {
            page.text.push('\n');
        }
        page.line_start = page.text.len();
        page.moves(record);
        page.text.push_str("\n\n");
        self.output.write_all(page.text.as_bytes())
    }

    /// The output, which has not been flushed.
    pub fn into_inner(self) -> W {
        self.output
    }
}

struct Page {
    text: String,
    line_start: usize,
    width: usize,
    /// Whether the next word follows without a space.
    is_glued: bool,
}

impl Page {
    fn word(&mut self, word: &str) {
        if !std::mem::take(&mut self.is_glued) {
            let first_line = word.find('\n').unwrap_or(word.len());
            let fits = self.text.len() - self.line_start + 1 + first_line <= self.width;
            self.text.push(if fits { ' ' } else { '\n' });
            self.line_start = if fits {
                self.line_start
            } else {
                self.text.len()
            };
        }
        self.line_start = word
            .rfind('\n')
            .map_or(self.line_start, |end| self.text.len() + end + 1);
        self.text.push_str(word);
    }

    fn moves(&mut self, record: &Record) {
        // Plies are counted so that half of one is its move number.
        let mut ply = 2 * u64::from(record.opening.0.get()) + u64::from(record.opening.1);
        let (mut outer, mut word, mut last) = (Vec::new(), String::new(), None::<&Node>);
        let (mut needs_number, mut has_moved) = (true, false);
        for node in record.items.iter().map(|item| &item.node) {
            word.clear();
            if matches!(node, Node::Move(_) | Node::BadMove(_) | Node::Gap) {
                if ply.is_multiple_of(2) || needs_number {
                    let _ = write!(
                        word,
                        "{}{} ",
                        (ply / 2).min(u32::MAX.into()),
                        if ply.is_multiple_of(2) { "." } else { "..." }
                    );
                }
                (ply, needs_number, has_moved) = (ply + 1, false, true);
            } else if !matches!(node, Node::Mark(_)) {
                needs_number = true;
            }
            match node {
                Node::Move(text) => word.push_str(&text.to_string()),
                Node::BadMove(text) => word.push_str(text),
                // Two dashes cannot be read as the sign between the squares on either side.
                Node::Gap => {
                    word.push_str("--");
                    needs_number = true;
                }
                Node::Mark(mark) => {
                    // Straight after a bracket, a sign could be read as part of `(!)`.
                    self.is_glued = matches!(last, Some(Node::Move(_)))
                        && !mark.as_str().starts_with('$')
                        || self.text.len() == self.line_start;
                    word.push_str(mark.as_str());
                }
                Node::Comment(text) => {
                    word.push('{');
                    escape::push_comment(text, &mut word);
                    word.push('}');
                }
                Node::Setup(fen) => word.extend(["/FEN \"", fen, "\"/"]),
                Node::Open(_) => {
                    outer.push((ply, has_moved));
                    (ply, has_moved) = (ply - u64::from(has_moved), false);
                    word.push('(');
                }
                Node::Close => {
                    (ply, has_moved) = outer.pop().unwrap_or((ply, has_moved));
                    self.is_glued = true;
                    word.push(')');
                }
            }
            self.word(&word);
            (self.is_glued, last) = (matches!(node, Node::Open(_)), Some(node));
        }
        self.text.extend(outer.iter().map(|_| ')'));
        self.is_glued &= outer.is_empty();
        self.word("*");
    }
}
