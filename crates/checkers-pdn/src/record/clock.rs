//! Clock times, which PDN embeds in comments: `[%clk 1:05:23]` for the player who has moved, or
//! `[%clock w1:05:23 B0:58:40]` for both.

use std::time::Duration;

use checkers_core::Color;

use super::Comment;

const ONE_CLOCK: &str = "clk";
const BOTH_CLOCKS: &str = "clock";
/// A `Duration` has this many decimal places.
const FRACTION_DIGITS: usize = 9;

/// Whether the command with this name gives a clock's time.
pub(crate) fn is_clock_command(name: &str) -> bool {
    name == ONE_CLOCK || name == BOTH_CLOCKS
}

/// The command that says how much time the player who has moved has left.
pub(crate) fn clock_command(time: Duration) -> String {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;
    let fraction = format!(".{:0FRACTION_DIGITS$}", time.subsec_nanos());
    let fraction = fraction.trim_end_matches(['0', '.']);
    format!("[%{ONE_CLOCK} {hours}:{minutes:02}:{seconds:02}{fraction}]")
}

impl Comment<'_> {
    /// The time left to the player who made the move that this comment is on.
    pub(crate) fn clock(self, mover: Color) -> Option<Duration> {
        let letters = match mover {
            Color::White => ['w', 'W'],
            Color::Black => ['b', 'B'],
        };
        self.commands().find_map(|(name, argument)| match name {
            ONE_CLOCK => parse_time(argument),
            BOTH_CLOCKS => {
                let mut clocks = argument.split_whitespace();
                parse_time(clocks.find_map(|clock| clock.strip_prefix(letters))?)
            }
            _ => None,
        })
    }
}

/// Reads hours, minutes and seconds, such as `1:05:23` or `0:00:07.5`.
fn parse_time(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let (hours, rest) = whole.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':')?;
    let minutes = parse_digits(minutes).filter(|&minutes| minutes < 60)?;
    let seconds = parse_digits(seconds).filter(|&seconds| seconds < 60)?;
    let nanos = parse_digits(&format!("{fraction:0<FRACTION_DIGITS$.FRACTION_DIGITS$}"))?;
    let total = parse_digits(hours)?
        .checked_mul(3600)?
        .checked_add(60 * minutes + seconds)?;
    Some(Duration::new(total, nanos.try_into().ok()?))
}

/// Unlike `parse`, this takes no sign.
fn parse_digits(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
