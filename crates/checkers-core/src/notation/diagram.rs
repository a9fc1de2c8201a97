//! A position drawn in characters.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::board::{Color, Square};
use crate::position::Position;
use crate::position::variant::Variant;
use crate::rules::Notation;

/// A position as lines of text, made by [`Position::diagram`]. A man is the first letter of its side's name and a
/// king is the capital. The layout may change between versions.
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

    fn symbol(&self, square: Square) -> char {
        let rules = self.position.rules();
        let Some(piece) = self.position.piece_at(square) else {
            return if rules.square_name(square).is_some() {
                '.'
            } else {
                ' '
            };
        };
        let initial = char::from(rules.color_label(piece.color()).as_bytes()[0]);
        if piece.is_king() {
            initial
        } else {
            initial.to_ascii_lowercase()
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        let (mut files, mut ranks): (Vec<_>, Vec<_>) =
            (rules.files().collect(), rules.ranks().collect());
        if self.bottom == Color::White {
            ranks.reverse()
        } else {
            files.reverse()
        }
        let labels = self.labels.then_some(rules.notation());
        let mut lines = Vec::new();
        for rank in ranks {
            let squares = files.iter().map(|&file| Square::new(file, rank));
            let pieces: String = squares
                .clone()
                .flat_map(|square| [self.symbol(square), ' ', ' '])
                .collect();
            let numbers = squares.map(|square| {
                rules
                    .square_name(square)
                    .map_or("   ".into(), |name| format!("{name:>3}"))
            });
            lines.push(match labels {
                None => pieces,
                Some(Notation::Algebraic) => format!("{rank:>2}  {pieces}"),
                Some(Notation::Numeric) => format!("{pieces}  {}", numbers.collect::<String>()),
            });
        }
        if labels == Some(Notation::Algebraic) {
            lines.push(
                files
                    .iter()
                    .fold(String::from("  "), |line, file| format!("{line}  {file}")),
            );
        }
        f.write_str(
            &lines
                .iter()
                .map(|line| line.trim_end())
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}
