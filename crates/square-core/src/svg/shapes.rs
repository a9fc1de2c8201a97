//! The SVG elements that a diagram is made of. Lengths are in pixels.

use core::fmt::{self, Display, Formatter};

use crate::piece::{Piece, Seat, Size};

pub(super) const INK: &str = "#222";
const ARROW_COLOR: &str = "#7b2cbf";

/// A place in the image, from its top left corner.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pixel {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Pixel {
    pub(super) fn moved(self, right: i32, down: i32) -> Pixel {
        Pixel {
            x: self.x + right,
            y: self.y + down,
        }
    }
}

impl Display for Pixel {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

pub(super) fn seat_color(seat: Seat) -> &'static str {
    match seat {
        Seat::Red => "#c53030",
        Seat::Blue => "#2b6cb0",
        Seat::Green => "#25794a",
        Seat::Yellow => "#f2c230",
    }
}

pub(super) fn radius(size: Size) -> i32 {
    match size {
        Size::Small => 12,
        Size::Big => 20,
    }
}

pub(super) fn circle(
    f: &mut Formatter<'_>,
    centre: Pixel,
    radius: i32,
    attributes: impl Display,
) -> fmt::Result {
    let Pixel { x, y } = centre;
    writeln!(
        f,
        r#"<circle cx="{x}" cy="{y}" r="{radius}" {attributes}/>"#
    )
}

/// Writes one line round its centre. The text must be escaped already.
pub(super) fn label(
    f: &mut Formatter<'_>,
    centre: Pixel,
    font_size: i32,
    color: &str,
    text: impl Display,
) -> fmt::Result {
    // Not every viewer can centre text vertically, so the baseline is lowered instead.
    let Pixel { x, y } = centre.moved(0, font_size * 3 / 8);
    writeln!(
        f,
        r#"<text x="{x}" y="{y}" font-size="{font_size}" fill="{color}">{text}</text>"#
    )
}

/// Draws a piece with its colour's initial, so that the colour is not the only cue.
pub(super) fn piece(
    f: &mut Formatter<'_>,
    centre: Pixel,
    piece: Piece,
    class: &str,
) -> fmt::Result {
    let seat = piece.seat();
    let fill = seat_color(seat);
    let ink = if seat == Seat::Yellow { INK } else { "#fff" };
    let disc = format_args!(r#"fill="{fill}" stroke="{INK}""#);
    writeln!(f, r#"<g class="{class}">"#)?;
    circle(f, centre, radius(piece.size()), disc)?;
    match piece.size() {
        Size::Small => label(f, centre, 13, ink, seat.initial())?,
        Size::Big => {
            circle(f, centre, 15, format_args!(r#"fill="none" stroke="{ink}""#))?;
            label(f, centre, 18, ink, seat.initial())?;
        }
    }
    writeln!(f, "</g>")
}

/// Draws a ring that is wider than any piece.
pub(super) fn mark(f: &mut Formatter<'_>, centre: Pixel) -> fmt::Result {
    let ring = format_args!(r#"class="mark" fill="none" stroke="{ARROW_COLOR}" stroke-width="4""#);
    circle(f, centre, 25, ring)
}

/// Draws an arrow between two places, clear of the initials of any pieces there. An arrow that goes
/// nowhere is a mark.
pub(super) fn arrow(f: &mut Formatter<'_>, from: Pixel, to: Pixel) -> fmt::Result {
    const GAP: i32 = 10;
    const HEAD_LENGTH: i32 = 18;
    const HEAD_HALF_WIDTH: i32 = 10;
    const SHAFT_HALF_WIDTH: i32 = 3;

    if from == to {
        return mark(f, to);
    }
    let right = to.x - from.x;
    let down = to.y - from.y;
    let length = (right * right + down * down).isqrt();
    let at = |along: i32, across: i32| {
        from.moved(
            (along * right - across * down) / length,
            (along * down + across * right) / length,
        )
    };
    let tip = length - GAP;
    let neck = tip - HEAD_LENGTH;
    let outline = [
        at(GAP, SHAFT_HALF_WIDTH),
        at(neck, SHAFT_HALF_WIDTH),
        at(neck, HEAD_HALF_WIDTH),
        at(tip, 0),
        at(neck, -HEAD_HALF_WIDTH),
        at(neck, -SHAFT_HALF_WIDTH),
        at(GAP, -SHAFT_HALF_WIDTH),
    ];
    write!(f, r#"<path class="arrow" d="M"#)?;
    for corner in outline {
        write!(f, "{corner} ")?;
    }
    writeln!(
        f,
        r##"z" fill="{ARROW_COLOR}" stroke="#fff" opacity="0.85"/>"##
    )
}
