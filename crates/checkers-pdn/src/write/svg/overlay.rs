//! The arrows and marks that a caller draws over a position.

use std::fmt;

use checkers_core::{Rules, Square};

use super::{
    board::{Board, Point},
    error::SvgError,
};

/// How far from the centre of its first square an arrow starts, so that a crown stays in sight.
const TAIL_GAP: f64 = 10.0;
const HEAD_LEN: f64 = 18.0;
/// A thin dark edge keeps an arrow clear on any square or piece.
const ARROW_PAINT: &str = r##"stroke="#111" stroke-width="0.7" opacity="0.85""##;
const RING: &str = r#"r="21" fill="none" stroke-width="4""#;

/// The colour of an arrow or a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tint {
    /// Green, as for a good move.
    Green,
    /// Red, as for a threat or a mistake.
    Red,
    /// Blue, lighter than the last move's route.
    Blue,
    /// Yellow, deeper than the last move's squares.
    Yellow,
}

impl Tint {
    fn code(self) -> &'static str {
        match self {
            Tint::Green => "#15903b",
            Tint::Red => "#e02020",
            Tint::Blue => "#1e90ff",
            Tint::Yellow => "#ffc400",
        }
    }
}

/// An arrow, or a ring if its two ends are the same.
#[derive(Clone, Debug)]
pub(super) struct Overlay {
    from: Square,
    to: Square,
    tint: Tint,
}

impl Overlay {
    pub(super) fn new(
        rules: &Rules,
        from: Square,
        to: Square,
        tint: Tint,
    ) -> Result<Overlay, SvgError> {
        for square in [from, to] {
            if square.file().index() >= rules.files().len()
                || square.rank().index() >= rules.ranks().len()
            {
                return Err(SvgError::off_board(square));
            }
        }
        Ok(Overlay { from, to, tint })
    }

    pub(super) fn draw(&self, f: &mut fmt::Formatter<'_>, board: &Board<'_>) -> fmt::Result {
        let color = self.tint.code();
        let Point { x, y } = board.centre(self.from);
        if self.from == self.to {
            return writeln!(
                f,
                r#"<circle class="mark" cx="{x}" cy="{y}" {RING} stroke="{color}"/>"#
            );
        }
        // The arrow is drawn pointing right, and then turned towards its end.
        let end = board.centre(self.to);
        let right = end.x as f64 - x as f64;
        let down = end.y as f64 - y as f64;
        let degrees = down.atan2(right).to_degrees();
        let shaft = right.hypot(down) - TAIL_GAP - HEAD_LEN;
        let outline =
            format!("M{TAIL_GAP} -4h{shaft:.1}v-7l{HEAD_LEN} 11-{HEAD_LEN} 11v-7h-{shaft:.1}z");
        let place = format!("translate({x} {y}) rotate({degrees:.1})");
        writeln!(
            f,
            r#"<path class="arrow" d="{outline}" transform="{place}" fill="{color}" {ARROW_PAINT}/>"#
        )
    }
}
