//! Shows each part of a diagram in the frames that it belongs to, by SVG's own animation.
//!
//! A piece is drawn once for as long as it stays on a square, so each ply adds about as much to the
//! image however full the board is. A still diagram is a timeline of one frame.

use std::{collections::HashMap, fmt, ops::Range, time::Duration};

use checkers_core::{Piece, Position, Route, Square};

/// The last position is held for the time of this many more frames, before the loop starts again.
const PAUSE_FRAMES: usize = 2;

/// A position, with the move that led to it.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub(super) position: Position,
    pub(super) route: Option<Route>,
}

/// The frames in which a piece stands on one square.
pub(super) struct Stay {
    pub(super) square: Square,
    pub(super) piece: Piece,
    pub(super) frames: Range<usize>,
}

pub(super) struct Timeline<'a> {
    frames: Vec<&'a Frame>,
    frame_time: Duration,
}

impl<'a> Timeline<'a> {
    pub(super) fn new(earlier: &'a [Frame], last: &'a Frame, frame_time: Duration) -> Timeline<'a> {
        Timeline {
            frames: earlier.iter().chain([last]).collect(),
            frame_time,
        }
    }

    pub(super) fn last_frame(&self) -> Range<usize> {
        self.frames.len() - 1..self.frames.len()
    }

    /// Each move's route, with the one frame that shows it.
    pub(super) fn routes(&self) -> impl Iterator<Item = (Range<usize>, &'a Route)> {
        let frames = self.frames.iter().enumerate();
        frames.filter_map(|(index, frame)| Some((index..index + 1, frame.route.as_ref()?)))
    }

    pub(super) fn stays(&self) -> Vec<Stay> {
        let mut stays: Vec<Stay> = Vec::new();
        let mut latest_on_square: HashMap<Square, usize> = HashMap::new();
        for (index, frame) in self.frames.iter().enumerate() {
            for (square, piece) in frame.position.pieces() {
                if let Some(&latest) = latest_on_square.get(&square)
                    && stays[latest].piece == piece
                    && stays[latest].frames.end == index
                {
                    stays[latest].frames.end += 1;
                    continue;
                }
                latest_on_square.insert(square, stays.len());
                stays.push(Stay {
                    square,
                    piece,
                    frames: index..index + 1,
                });
            }
        }
        stays
    }

    /// Draws a part that is seen only in these frames. Without animation, the last frame is seen.
    pub(super) fn show(
        &self,
        f: &mut fmt::Formatter<'_>,
        frames: Range<usize>,
        draw: impl FnOnce(&mut fmt::Formatter<'_>) -> fmt::Result,
    ) -> fmt::Result {
        const LOOP: &str =
            r#"attributeName="visibility" calcMode="discrete" repeatCount="indefinite""#;

        let is_in_first = frames.start == 0;
        let is_in_last = frames.end == self.frames.len();
        if is_in_first && is_in_last {
            return draw(f);
        }
        // Each change of visibility comes at a fraction of the loop's time.
        let loop_frames = (self.frames.len() + PAUSE_FRAMES) as f64;
        let mut values = String::from(visibility(is_in_first));
        let mut times = String::from("0");
        if !is_in_first {
            values += ";visible";
            times += &format!(";{:.6}", frames.start as f64 / loop_frames);
        }
        if !is_in_last {
            values += ";hidden";
            times += &format!(";{:.6}", frames.end as f64 / loop_frames);
        }
        let seconds = self.frame_time.as_secs_f64() * loop_frames;

        writeln!(f, r#"<g visibility="{}">"#, visibility(is_in_last))?;
        writeln!(
            f,
            r#"<animate {LOOP} dur="{seconds:.3}s" values="{values}" keyTimes="{times}"/>"#
        )?;
        draw(f)?;
        writeln!(f, "</g>")
    }
}

fn visibility(is_visible: bool) -> &'static str {
    if is_visible { "visible" } else { "hidden" }
}
