//! Writes records as PDN 3.0, and positions as SVG diagrams.

mod move_text;
mod svg;
mod writer;

pub use self::{svg::Svg, writer::Writer};
