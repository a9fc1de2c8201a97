//! Lays out a game's moves: numbers them, and breaks them into lines.

use std::fmt::Write;

use crate::{
    escape,
    record::{MoveNumber, Node, Record},
};

/// Appends the record's tree of moves and the closing `*`, in lines of up to `width` bytes. The
/// text must be empty or end with a line end.
pub(super) fn push_moves(record: &Record, width: usize, text: &mut String) {
    let mut lines = LineWrapper::new(text, width);
    let mut numbering = Numbering::new(record.first_number);
    // A move and its number are one word, so that no line ends between them.
    let mut word = String::new();
    let mut previous = None;
    let mut known_turns = record.known_turns.iter().peekable();
    for (index, item) in record.items.iter().enumerate() {
        if let Some(turn) = known_turns.next_if(|turn| turn.index == index) {
            numbering.set_turn(turn.is_second_player);
        }
        word.clear();
        numbering.advance(&item.node, &mut word);
        push_node(&item.node, &mut word);
        if is_attached(previous, &item.node, lines.is_at_line_start()) {
            lines.attach(&word);
        } else {
            lines.push_word(&word);
        }
        previous = Some(&item.node);
    }
    // A record that is still being built may have variations that have not ended.
    for _ in &numbering.outer_lines {
        lines.attach(")");
    }
    if previous.is_none() {
        lines.attach("*");
    } else {
        lines.push_word("*");
    }
}

/// Whether a node follows the previous one without a space.
fn is_attached(previous: Option<&Node>, node: &Node, is_at_line_start: bool) -> bool {
    match node {
        // Straight after a bracket, a sign could be read as part of `(!)`.
        Node::Mark(mark) => {
            is_at_line_start || (matches!(previous, Some(Node::Move(_))) && !mark.is_numbered())
        }
        Node::Close => true,
        _ => matches!(previous, None | Some(Node::Open(_))),
    }
}

/// Appends a node as PDN spells it.
fn push_node(node: &Node, word: &mut String) {
    match node {
        Node::Move(text) => {
            // Writing to a string cannot fail.
            let _ = write!(word, "{text}");
        }
        // The grammar has no place for these two but a comment.
        Node::BadMove(text) => {
            word.extend(["{", escape::UNREAD_MOVE]);
            escape::push_comment(text, word);
            word.push_str("]}");
        }
        Node::Gap => word.extend(["{", escape::UNKNOWN_MOVE, "}"]),
        Node::Mark(mark) => word.push_str(mark.as_str()),
        Node::Comment(text) => {
            word.push('{');
            escape::push_comment(text, word);
            word.push('}');
        }
        Node::Setup(fen) => word.extend(["/FEN \"", fen, "\"/"]),
        Node::Open(_) => word.push('('),
        Node::Close => word.push(')'),
    }
}

/// How far the main line or a variation has got.
#[derive(Clone, Copy)]
struct LineCount {
    /// The next ply, counted as twice its move number, plus one for the second player.
    ply: u64,
    /// Whether the line has had a move, which a variation would replace.
    has_moved: bool,
}

/// Gives the moves their numbers.
struct Numbering {
    line: LineCount,
    /// The lines around the current one, with the main line first.
    outer_lines: Vec<LineCount>,
    /// Whether the second player's move needs a number too, because something has come before it.
    is_interrupted: bool,
}

impl Numbering {
    fn new(first: MoveNumber) -> Numbering {
        let ply = 2 * u64::from(first.value.get()) + u64::from(first.is_second_player);
        Numbering {
            line: LineCount {
                ply,
                has_moved: false,
            },
            outer_lines: Vec::new(),
            is_interrupted: true,
        }
    }

    /// Makes the next move that player's. The main line's first move keeps its number, and any
    /// other skips a ply.
    fn set_turn(&mut self, is_second_player: bool) {
        if self.line.ply.is_multiple_of(2) != is_second_player {
            return;
        }
        let is_first_move = self.outer_lines.is_empty() && !self.line.has_moved;
        if is_first_move && !is_second_player {
            self.line.ply -= 1;
        } else {
            self.line.ply += 1;
        }
    }

    /// Counts the node, and appends its number if it is a move that needs one.
    fn advance(&mut self, node: &Node, word: &mut String) {
        match node {
            Node::Move(_) | Node::BadMove(_) | Node::Gap => {
                let is_known = matches!(node, Node::Move(_));
                if is_known {
                    self.push_number(word);
                }
                self.line.ply += 1;
                self.line.has_moved = true;
                self.is_interrupted = !is_known;
            }
            Node::Mark(_) => {}
            Node::Comment(_) | Node::Setup(_) => self.is_interrupted = true,
            Node::Open(_) => {
                self.outer_lines.push(self.line);
                if self.line.has_moved {
                    self.line.ply -= 1;
                }
                self.line.has_moved = false;
                self.is_interrupted = true;
            }
            Node::Close => {
                self.line = self.outer_lines.pop().unwrap_or(self.line);
                self.is_interrupted = true;
            }
        }
    }

    fn push_number(&self, word: &mut String) {
        // The reader takes no larger number.
        let number = (self.line.ply / 2).min(u32::MAX.into());
        if self.line.ply.is_multiple_of(2) {
            let _ = write!(word, "{number}. ");
        } else if self.is_interrupted {
            let _ = write!(word, "{number}... ");
        }
    }
}

/// Appends words to a text, and starts a new line where the next word would not fit.
struct LineWrapper<'a> {
    text: &'a mut String,
    /// The index in `text` at which the last line starts.
    line_start: usize,
    width: usize,
}

impl<'a> LineWrapper<'a> {
    fn new(text: &'a mut String, width: usize) -> LineWrapper<'a> {
        LineWrapper {
            line_start: text.len(),
            text,
            width,
        }
    }

    fn is_at_line_start(&self) -> bool {
        self.text.len() == self.line_start
    }

    /// Appends a word after a space or on a new line. A comment is one word, even of many lines.
    fn push_word(&mut self, word: &str) {
        let line_len = self.text.len() - self.line_start;
        let first_line_len = word.find('\n').unwrap_or(word.len());
        if line_len + " ".len() + first_line_len <= self.width {
            self.text.push(' ');
        } else {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.attach(word);
    }

    /// Appends a word with nothing before it, whether or not it fits.
    fn attach(&mut self, word: &str) {
        if let Some(line_end) = word.rfind('\n') {
            self.line_start = self.text.len() + line_end + 1;
        }
        self.text.push_str(word);
    }
}
