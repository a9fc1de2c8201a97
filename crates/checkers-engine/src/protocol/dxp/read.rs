//! Reads messages, leniently: numbers may be padded with blanks, and blanks may follow the end.

use std::{io::BufRead, time::Duration};

use checkers_core::{Color, Piece, Role, Setup, Square};

use super::message::{
    Message, NAME_WIDTH, Reply, SQUARES, SentMove, TIME_STEP, TakeBackReply, VERSION, Verdict,
};
use crate::protocol::{
    error::{ProtocolError, ProtocolErrorKind, quoted},
    framing,
    move_squares::MoveSquares,
};

/// The values of each code, in the order of their digits.
const REPLIES: [Reply; 4] = [
    Reply::Accepted,
    Reply::WrongVersion,
    Reply::NotThisGame,
    Reply::NoGames,
];
const VERDICTS: [Verdict; 4] = [Verdict::Unknown, Verdict::Loss, Verdict::Draw, Verdict::Win];
const TAKE_BACK_REPLIES: [TakeBackReply; 3] = [
    TakeBackReply::Done,
    TakeBackReply::Unsupported,
    TakeBackReply::Refused,
];

impl Message {
    /// Reads the next message that is not blank, or returns `None` at the end of the input. Bytes
    /// beyond ASCII are read as Latin-1.
    ///
    /// # Errors
    ///
    /// The input fails, or the message is too long or malformed. Such a message is passed over, so
    /// reading can go on.
    pub fn read(input: &mut impl BufRead) -> Result<Option<Message>, ProtocolError> {
        while let Some(bytes) = framing::read_frame(input, 0, Message::MAX_LEN)? {
            if !bytes.trim_ascii().is_empty() || bytes.len() > Message::MAX_LEN {
                let message =
                    parse(&bytes).map_err(|error| error.in_command(&latin_1(&bytes[..1])));
                return message.map(Some);
            }
        }
        Ok(None)
    }
}

fn latin_1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn parse(bytes: &[u8]) -> Result<Message, ProtocolError> {
    framing::check_len(bytes, Message::MAX_LEN)?;
    let mut fields = Fields { bytes, offset: 0 };
    let letter = fields.take(1, "R, A, M, E, C, B or K", |text| {
        text.chars().find(|&letter| "RAMECBK".contains(letter))
    })?;
    let message = match letter {
        'R' => fields.request()?,
        'A' => Message::Answer {
            name: fields.name()?,
            reply: fields.code("a reply from 0 to 3", &REPLIES)?,
        },
        'M' => Message::Move(fields.sent_move()?),
        'E' => Message::End {
            verdict: fields.code("a verdict from 0 to 3", &VERDICTS)?,
            is_last: fields.code("a stop code of 0 or 1", &[false, true])?,
        },
        'B' => Message::TakeBack {
            move_number: fields.number(3, "a move number")?,
            turn: fields.color()?,
        },
        'K' => Message::TakeBackAnswer(fields.code("a reply from 0 to 2", &TAKE_BACK_REPLIES)?),
        _ => return Ok(Message::Chat(latin_1(&bytes[1..]))),
    };
    fields.finish()?;
    Ok(message)
}

fn whole_number(text: &str) -> Option<u16> {
    let digits = text.trim_matches(' ');
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok()
}

/// Reads minutes in three characters, such as `090`, `1.5` or `.25`.
fn minutes(text: &str) -> Option<Duration> {
    let text = text.trim_matches(' ');
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = whole_number(&format!("{whole}{fraction}"))?;
    let steps_per_unit = 100 / 10_u32.pow(fraction.len() as u32);
    Some(TIME_STEP * u32::from(digits) * steps_per_unit)
}

/// Takes the fields of a message from the left.
struct Fields<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl Fields<'_> {
    /// Takes a field of this width, if `read` makes sense of it.
    fn take<T>(
        &mut self,
        width: usize,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ProtocolError> {
        let start = self.offset;
        let error = |found: &str| {
            ProtocolError::syntax(format_args!("expected {expected}, found {found}"))
                .at_offset(start)
        };
        let Some(field) = self.bytes.get(start..start + width) else {
            return Err(error("the end of the message"));
        };
        self.offset += width;
        let text = latin_1(field);
        read(&text).ok_or_else(|| error(&quoted(&text)))
    }

    fn finish(&self) -> Result<(), ProtocolError> {
        let rest = self.bytes[self.offset..].trim_ascii();
        if rest.is_empty() {
            return Ok(());
        }
        let found = quoted(&latin_1(rest));
        let message = format!("expected the end of the message, found {found}");
        Err(ProtocolError::syntax(message).at_offset(self.offset))
    }

    fn number(&mut self, width: usize, expected: &str) -> Result<u16, ProtocolError> {
        self.take(width, expected, whole_number)
    }

    /// Takes a digit, and returns the value that it is the index of.
    fn code<T: Copy>(&mut self, expected: &str, values: &[T]) -> Result<T, ProtocolError> {
        self.take(1, expected, |text| {
            values.get(usize::from(whole_number(text)?)).copied()
        })
    }

    fn name(&mut self) -> Result<String, ProtocolError> {
        self.take(NAME_WIDTH, "a name of 32 characters", |text| {
            Some(text.trim_end_matches(' ').to_owned())
        })
    }

    fn color(&mut self) -> Result<Color, ProtocolError> {
        self.take(1, "W or Z", |text| match text {
            "W" => Some(Color::White),
            "Z" => Some(Color::Black),
            _ => None,
        })
    }

    fn square(&mut self) -> Result<Square, ProtocolError> {
        self.take(2, "a square from 01 to 50", |text| {
            SQUARES.square(whole_number(text)?.into())
        })
    }

    fn request(&mut self) -> Result<Message, ProtocolError> {
        let version = self.take(VERSION.len(), "a version", |text| Some(text.to_owned()))?;
        if version != VERSION {
            let message = format!("expected version {VERSION}, found {}", quoted(&version));
            return Err(ProtocolError::new(ProtocolErrorKind::Version, message).at_offset(1));
        }
        Ok(Message::Request {
            name: self.name()?,
            follower: self.color()?,
            time: self.take(3, "minutes", minutes)?,
            moves: self.number(3, "a number of moves")?,
            start: self.start()?,
        })
    }

    fn start(&mut self) -> Result<Option<Setup>, ProtocolError> {
        let has_position = self.take(1, "A or B", |text| match text {
            "A" => Some(false),
            "B" => Some(true),
            _ => None,
        })?;
        if !has_position {
            return Ok(None);
        }
        let mut setup = Setup::new(self.color()?);
        for &square in SQUARES.squares() {
            if let Some(piece) = self.piece()? {
                setup.place(square, piece);
            }
        }
        Ok(Some(setup))
    }

    fn piece(&mut self) -> Result<Option<Piece>, ProtocolError> {
        let expected = "e, w, W, z or Z for each of 50 squares";
        self.take(1, expected, |text| match text {
            "e" => Some(None),
            "w" => Some(Some(Piece::new(Color::White, Role::Man))),
            "W" => Some(Some(Piece::new(Color::White, Role::King))),
            "z" => Some(Some(Piece::new(Color::Black, Role::Man))),
            "Z" => Some(Some(Piece::new(Color::Black, Role::King))),
            _ => None,
        })
    }

    fn sent_move(&mut self) -> Result<SentMove, ProtocolError> {
        let seconds = self.number(4, "seconds")?;
        let from = self.square()?;
        let to = self.square()?;
        let mut captured = Vec::new();
        for _ in 0..self.number(2, "a number of captured pieces")? {
            captured.push(self.square()?);
        }
        let squares = MoveSquares::new(from, to, captured);
        Ok(SentMove { squares, seconds })
    }
}
