//! A view drawn in characters.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use crate::{piece::Size, point::Point, view::View};

/// The fewest characters between two points of a rank.
const MIN_CELL_WIDTH: usize = 3;

/// A view as lines of text, made by [`View::diagram`]. A small piece is its colour's initial, `r`,
/// and a big one the capital in brackets, `[R]`. The layout may change between versions.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Diagram {
    view: View,
    labels: bool,
}

impl View {
    /// A diagram of the board with its values and the visible pieces.
    pub fn diagram(&self) -> Diagram {
        Diagram {
            view: *self,
            labels: true,
        }
    }
}

impl Diagram {
    /// Sets whether the files and ranks are shown.
    pub fn labels(self, labels: bool) -> Diagram {
        Diagram { labels, ..self }
    }

    fn points_of_rank(&self, rank: usize) -> impl Iterator<Item = Point> {
        self.view
            .board()
            .points()
            .filter(move |point| point.rank() == rank)
    }

    /// The three characters that stand for a point and the piece on it.
    fn point_text(&self, point: Point) -> String {
        let Some(piece) = self.view.piece_at(point) else {
            return " + ".into();
        };
        let initial = piece.seat().initial();
        match piece.size() {
            Size::Small => format!(" {} ", initial.to_ascii_lowercase()),
            Size::Big => format!("[{initial}]"),
        }
    }

    /// The value of the cell above and to the right of a point, or nothing if it has none.
    fn value_text(&self, point: Point) -> String {
        match self.view.board().value(point) {
            Some(value) => value.to_string(),
            None => String::new(),
        }
    }

    /// All cells are as wide as the longest value.
    fn cell_width(&self) -> usize {
        let mut width = MIN_CELL_WIDTH;
        for square in self.view.board().squares() {
            width = width.max(self.value_text(square).len());
        }
        width
    }

    /// The start of a line, which is empty when the labels are off.
    fn margin(&self, label: impl fmt::Display) -> String {
        if self.labels {
            format!("{label} ")
        } else {
            String::new()
        }
    }

    /// The line with the values of the cells above a rank.
    fn value_line(&self, rank: usize, width: usize) -> String {
        let mut line = self.margin(' ');
        for point in self.points_of_rank(rank) {
            line += &format!(" | {:^width$}", self.value_text(point));
        }
        line
    }

    /// The line with the points of a rank.
    fn point_line(&self, rank: usize, width: usize) -> String {
        let points: Vec<String> = self
            .points_of_rank(rank)
            .map(|point| self.point_text(point))
            .collect();
        let edge = "-".repeat(width);
        self.margin(rank + 1) + &points.join(&edge)
    }

    /// The line with the letters of the files.
    fn file_line(&self, width: usize) -> String {
        let mut line = self.margin(' ');
        for letter in ('a'..).take(self.view.board().files()) {
            line += &format!(" {letter} {:width$}", "");
        }
        line
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.cell_width();
        let top_rank = self.view.board().ranks() - 1;
        let mut lines = Vec::new();
        for rank in (0..=top_rank).rev() {
            if rank < top_rank {
                lines.push(self.value_line(rank, width));
            }
            lines.push(self.point_line(rank, width));
        }
        if self.labels {
            lines.push(self.file_line(width));
        }
        let trimmed: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
        f.write_str(&trimmed.join("\n"))
    }
}
