//! A view drawn in characters.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use crate::{Point, Size, View};

/// A view as lines of text, made by [`View::diagram`]. A small piece is its colour's initial, `r`, and a big one the
/// capital in brackets, `[R]`. The layout may change between versions.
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

    fn point(&self, point: Point) -> String {
        let Some(piece) = self.view.piece_at(point) else {
            return " + ".into();
        };
        let initial = char::from(b"RBGY"[piece.seat().index()]);
        if piece.size() == Size::Big {
            format!("[{initial}]")
        } else {
            format!(" {} ", initial.to_ascii_lowercase())
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.view.board();
        let value = |point| {
            board
                .value(point)
                .map_or(String::new(), |value| format!("{value}"))
        };
        let gap = board
            .squares()
            .map(|square| value(square).len())
            .max()
            .unwrap_or(0)
            .max(3);
        let margin = |label: &dyn fmt::Display| {
            if self.labels {
                format!("{label} ")
            } else {
                String::new()
            }
        };
        let mut lines = Vec::new();
        for rank in (0..board.ranks()).rev() {
            let points = || board.points().filter(move |point| point.rank() == rank);
            if rank + 1 < board.ranks() {
                lines.push(points().fold(margin(&' '), |line, point| {
                    format!("{line} | {:^gap$}", value(point))
                }));
            }
            let pieces: Vec<_> = points().map(|point| self.point(point)).collect();
            lines.push(margin(&(rank + 1)) + &pieces.join(&"-".repeat(gap)));
        }
        if self.labels {
            lines.push(
                ('a'..)
                    .take(board.files())
                    .fold(margin(&' '), |line, file| {
                        format!("{line} {file} {:gap$}", "")
                    }),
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
