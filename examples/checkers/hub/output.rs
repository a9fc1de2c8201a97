//! The lines that the engine sends.

use std::{
    fmt::Display,
    io::{self, Write},
    time::Duration,
};

use checkers_core::Move;
use checkers_engine::{
    Analysis, Score,
    protocol::hub::{Line, Notation},
};

/// In hundredths of a man, a win in `n` plies is this less `n`.
const WIN: i32 = 10_000;
/// Clients take a score of 80 men or more for a known win.
const MAX_ESTIMATE: i32 = 7_999;
/// An error may quote the client, whose line can be very long.
const MAX_ERROR_CHARS: usize = 400;

pub(super) fn send(line: &Line) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(format!("{line}\n").as_bytes())?;
    output.flush()
}

pub(super) fn send_error(message: impl Display) -> io::Result<()> {
    let message = kit::text::printable(message);
    let message: String = message.chars().take(MAX_ERROR_CHARS).collect();
    send(&Line::new("error").with("message", message))
}

/// Sends a line for each variation. The best goes last, since clients keep the last score.
pub(super) fn send_info(
    analysis: &Analysis,
    elapsed: Duration,
    notation: &Notation,
) -> io::Result<()> {
    let seconds = elapsed.as_secs_f64();
    let million_nodes_per_second = analysis.nodes() as f64 / seconds.max(1e-6) / 1e6;
    let variations = analysis.variations();
    for (index, variation) in variations.iter().enumerate().rev() {
        let mut line = Line::new("info");
        if variations.len() > 1 {
            line = line.with("multi-pv", index + 1);
        }
        line = line
            .with("depth", analysis.depth())
            .with("score", score_text(variation.score()))
            .with("nodes", analysis.nodes())
            .with("time", format_args!("{seconds:.3}"))
            .with("nps", format_args!("{million_nodes_per_second:.1}"))
            .with("pv", move_texts(variation.line(), notation)?.join(" "));
        send(&line)?;
    }
    Ok(())
}

/// Sends the first move of the line, and the second as the one to ponder on.
pub(super) fn send_done(line: &[Move], notation: &Notation) -> io::Result<()> {
    let mut done = Line::new("done");
    let names = ["move", "ponder"];
    for (name, text) in names.into_iter().zip(move_texts(line, notation)?) {
        done = done.with(name, text);
    }
    send(&done)
}

fn move_texts(moves: &[Move], notation: &Notation) -> io::Result<Vec<String>> {
    let texts = moves.iter().map(|&mv| notation.write_move(mv));
    texts.collect::<Result<_, _>>().map_err(io::Error::other)
}

pub(super) fn score_text(score: Score) -> String {
    let hundredths = if let Some(plies) = score.plies_to_win() {
        WIN - plies as i32
    } else if let Some(plies) = score.plies_to_loss() {
        plies as i32 - WIN
    } else {
        let estimate = score.hundredths().unwrap_or_default();
        estimate.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    };
    format!("{:.2}", f64::from(hundredths) / 100.0)
}
