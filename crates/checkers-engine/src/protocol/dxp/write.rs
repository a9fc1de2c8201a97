//! Writes messages, strictly.

use std::{io::Write, time::Duration};

use checkers_core::{Color, Setup};

use super::message::{Message, NAME_WIDTH, SQUARES, SentMove, TIME_STEP, VERSION};
use crate::protocol::{
    error::{ProtocolError, quoted},
    framing,
};

impl Message {
    /// Writes the message and its NUL in one call, and flushes. Some programs take whatever
    /// arrives together for one message, so a socket should also have `TCP_NODELAY`.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use checkers_core::{Position, Rules};
    /// use checkers_engine::protocol::dxp::{Message, SentMove};
    ///
    /// let mv = Position::new(Rules::INTERNATIONAL).parse_move("32-28")?;
    /// let mut output = Vec::new();
    /// Message::Move(SentMove::new(mv, Duration::from_secs(3))?).write(&mut output)?;
    /// assert_eq!(output, b"M0003322800\0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The output fails. Or a value does not fit its field, or text is not printable ASCII, and
    /// then nothing is written.
    pub fn write(&self, output: &mut impl Write) -> Result<(), ProtocolError> {
        let mut text = self.to_text()?;
        framing::check_len(text.as_bytes(), Message::MAX_LEN)?;
        if text.contains(|symbol| !matches!(symbol, ' '..='~')) {
            let message = format!("{} is not printable ASCII", quoted(&text));
            return Err(ProtocolError::unsupported(message));
        }
        text.push('\0');
        output
            .write_all(text.as_bytes())
            .and_then(|()| output.flush())
            .map_err(ProtocolError::io)
    }

    fn to_text(&self) -> Result<String, ProtocolError> {
        Ok(match self {
            Message::Request {
                name,
                follower,
                time,
                moves,
                start,
            } => {
                let name = padded_name(name)?;
                let follower = letter_of(*follower);
                let minutes = minutes(*time)?;
                let moves = three_digits(*moves)?;
                let start = start_text(start.as_ref())?;
                format!("R{VERSION}{name}{follower}{minutes}{moves}{start}")
            }
            Message::Answer { name, reply } => format!("A{}{}", padded_name(name)?, *reply as u8),
            Message::Move(sent) => move_text(sent),
            Message::End { verdict, is_last } => {
                format!("E{}{}", *verdict as u8, u8::from(*is_last))
            }
            Message::Chat(text) => format!("C{text}"),
            Message::TakeBack { move_number, turn } => {
                format!("B{}{}", three_digits(*move_number)?, letter_of(*turn))
            }
            Message::TakeBackAnswer(reply) => format!("K{}", *reply as u8),
        })
    }
}

fn letter_of(side: Color) -> char {
    match side {
        Color::White => 'W',
        Color::Black => 'Z',
    }
}

fn padded_name(name: &str) -> Result<String, ProtocolError> {
    if name.len() > NAME_WIDTH {
        let message = format!("the name {} has over {NAME_WIDTH} bytes", quoted(name));
        return Err(ProtocolError::unsupported(message));
    }
    Ok(format!("{name:NAME_WIDTH$}"))
}

fn three_digits(number: u16) -> Result<String, ProtocolError> {
    if number > 999 {
        let message = format!("DXP counts up to 999 moves, not {number}");
        return Err(ProtocolError::unsupported(message));
    }
    Ok(format!("{number:03}"))
}

fn minutes(time: Duration) -> Result<String, ProtocolError> {
    let is_whole_steps = time.as_nanos().is_multiple_of(TIME_STEP.as_nanos());
    let hundredths = time.as_nanos() / TIME_STEP.as_nanos();
    let whole = hundredths / 100;
    let fraction = hundredths % 100;
    match (whole, fraction) {
        (0..=999, 0) if is_whole_steps => Ok(format!("{whole:03}")),
        (0, _) if is_whole_steps => Ok(format!(".{fraction:02}")),
        (1..=9, _) if is_whole_steps && fraction.is_multiple_of(10) => {
            Ok(format!("{whole}.{}", fraction / 10))
        }
        _ => Err(ProtocolError::unsupported(format_args!(
            "DXP cannot express {time:?} as minutes in three characters"
        ))),
    }
}

fn start_text(start: Option<&Setup>) -> Result<String, ProtocolError> {
    let Some(setup) = start else {
        return Ok("A".to_owned());
    };
    let mut text = format!("B{}", letter_of(setup.turn()));
    // This is the setup as it will be read, to show whether anything is lost on the way.
    let mut written = Setup::new(setup.turn());
    for &square in SQUARES.squares() {
        let Some(piece) = setup.piece_at(square) else {
            text.push('e');
            continue;
        };
        written.place(square, piece);
        let capital = letter_of(piece.color());
        text.push(if piece.is_king() {
            capital
        } else {
            capital.to_ascii_lowercase()
        });
    }
    if written != *setup {
        let message = "DXP can express only the pieces on the International board";
        return Err(ProtocolError::unsupported(message));
    }
    Ok(text)
}

fn move_text(sent: &SentMove) -> String {
    let mut numbers = sent.numbers();
    // The count of captured pieces stands between the two ends and their squares.
    numbers.insert(2, sent.squares.captured().len());
    let mut text = format!("M{:04}", sent.seconds);
    text.extend(numbers.iter().map(|number| format!("{number:02}")));
    text
}
