//! A position drawn in characters.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::{
    board::{Color, File, Rank, Square},
    position::{Position, variant::Variant},
    rules::Notation,
};

/// A position as lines of text, made by [`Position::diagram`]. A man is the first letter of its
/// side's name and a king is the capital. The layout may change between versions.
///
/// ```
/// use checkers_core::{Position, Rules};
///
/// let small: Rules = "english,size=4x4".parse()?;
/// let expected = [
///     "   b     b         1     2",
///     ".     .         3     4",
///     "   .     .         5     6",
///     "w     w         7     8",
/// ];
/// assert_eq!(Position::new(small).diagram().to_string(), expected.join("\n"));
/// # Ok::<(), checkers_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Diagram {
    position: Position,
    bottom: Color,
    labels: bool,
}

impl<V: Variant> Position<V> {
    /// A diagram with White at the bottom, and the squares' names.
    pub fn diagram(&self) -> Diagram {
        Diagram {
            position: self.to_dynamic(),
            bottom: Color::White,
            labels: true,
        }
    }
}

impl Diagram {
    /// Sets the side that is drawn at the bottom.
    pub fn bottom(mut self, color: Color) -> Diagram {
        self.bottom = color;
        self
    }

    /// Sets whether the squares' numbers, or the files and ranks, are shown.
    pub fn labels(mut self, labels: bool) -> Diagram {
        self.labels = labels;
        self
    }

    /// The file in a column of the diagram, counted from the left.
    fn file(&self, column: u8) -> File {
        match self.bottom {
            Color::White => File(column),
            Color::Black => File(self.position.rules().movement.files - 1 - column),
        }
    }

    /// The rank in a row of the diagram, counted from the top.
    fn rank(&self, row: u8) -> Rank {
        match self.bottom {
            Color::White => Rank(self.position.rules().movement.ranks - 1 - row),
            Color::Black => Rank(row),
        }
    }

    /// Whether the diagram has labels in this notation.
    fn is_labelled(&self, notation: Notation) -> bool {
        self.labels && self.position.rules().notation() == notation
    }

    fn symbol(&self, square: Square) -> char {
        let rules = self.position.rules();
        let Some(piece) = self.position.piece_at(square) else {
            let is_played = rules.square_name(square).is_some();
            return if is_played { '.' } else { ' ' };
        };
        let initial = char::from(rules.color_label(piece.color()).as_bytes()[0]);
        if piece.is_king() {
            initial
        } else {
            initial.to_ascii_lowercase()
        }
    }

    /// Writes one rank's pieces, with its label before them or its squares' numbers after them.
    #[inline]
    fn write_rank(&self, line: &mut String, rank: Rank) -> fmt::Result {
        let rules = self.position.rules();
        if self.is_labelled(Notation::Algebraic) {
            write!(line, "{rank:>2}  ")?;
        }
        for column in 0..rules.movement.files {
            let square = Square::new(self.file(column), rank);
            write!(line, "{}  ", self.symbol(square))?;
        }
        if self.is_labelled(Notation::Numeric) {
            line.push_str("  ");
            for column in 0..rules.movement.files {
                match rules.square_name(Square::new(self.file(column), rank)) {
                    Some(name) => write!(line, "{name:>3}")?,
                    None => line.push_str("   "),
                }
            }
        }
        Ok(())
    }
}

impl fmt::Display for Diagram {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let movement = &self.position.rules().movement;
        for row in 0..movement.ranks {
            if row > 0 {
                f.write_str("\n")?;
            }
            let mut line = String::new();
            self.write_rank(&mut line, self.rank(row))?;
            f.write_str(line.trim_ascii_end())?;
        }
        if self.is_labelled(Notation::Algebraic) {
            f.write_str("\n  ")?;
            for column in 0..movement.files {
                write!(f, "  {}", self.file(column))?;
            }
        }
        Ok(())
    }
}
