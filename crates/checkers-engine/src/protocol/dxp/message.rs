//! What the messages say.

use std::{sync::LazyLock, time::Duration};

use checkers_core::{Color, Move, Position, Rules, Setup};

use crate::protocol::{
    error::ProtocolError,
    move_squares::{MoveSquares, hidden_part},
    square_order::SquareOrder,
};

/// The version that a request names.
pub(super) const VERSION: &str = "01";
/// The width to which a program's name is padded.
pub(super) const NAME_WIDTH: usize = 32;
/// The finest step of the time in a request, which is a hundredth of a minute.
pub(super) const TIME_STEP: Duration = Duration::from_millis(600);

pub(super) static SQUARES: LazyLock<SquareOrder> =
    LazyLock::new(|| SquareOrder::seen_by(Color::White, &Rules::INTERNATIONAL));

/// Whether games of these rules can be played over DXP: they have the International board, and a
/// move's ends and captured squares say all that it does. No message names the rules, so the two
/// programs must be set to the same ones.
pub fn can_express(rules: &Rules) -> bool {
    rules.squares() == Rules::INTERNATIONAL.squares() && hidden_part(rules).is_none()
}

/// One message. Text in it is the other program's, and may hold control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// `R`: the initiator asks for a game.
    Request {
        /// The initiator's name, of up to 32 characters.
        name: String,
        /// The side that the follower is to play.
        follower: Color,
        /// Each side's time: whole minutes up to 999. Scan and Moby Dam also take tenths below
        /// ten minutes and hundredths below one, and so does this.
        time: Duration,
        /// The moves that each side makes in that time, up to 999. Zero is the whole game.
        moves: u16,
        /// The position, unless it is the usual start.
        start: Option<Setup>,
    },
    /// `A`: the follower answers a request.
    Answer {
        /// The follower's name, of up to 32 characters.
        name: String,
        /// Whether it will play.
        reply: Reply,
    },
    /// `M`: a move.
    Move(SentMove),
    /// `E`: ends the game in place of a move, or confirms the other side's `E`.
    End {
        /// The result, as the sender sees it.
        verdict: Verdict,
        /// Whether the sender wants no more games.
        is_last: bool,
    },
    /// `C`: free text.
    Chat(String),
    /// `B`: asks to go back to an earlier position.
    TakeBack {
        /// The number of the move that is to be played next, counted from 1.
        move_number: u16,
        /// The side that is to play it.
        turn: Color,
    },
    /// `K`: answers a `B`.
    TakeBackAnswer(TakeBackReply),
}

impl Message {
    /// The most bytes in a message, without the NUL that ends it.
    pub const MAX_LEN: usize = 127;
}

/// The answer to a request for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    /// The game begins.
    Accepted = 0,
    /// The follower does not speak this version.
    WrongVersion = 1,
    /// The follower will not play this game.
    NotThisGame = 2,
    /// The follower will play no game.
    NoGames = 3,
}

/// The result of a game, for the side that sends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The sender gives none.
    Unknown = 0,
    /// The sender has lost.
    Loss = 1,
    /// The game is drawn.
    Draw = 2,
    /// The sender has won.
    Win = 3,
}

/// The answer to a request to take moves back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TakeBackReply {
    /// The moves are taken back.
    Done = 0,
    /// The program never takes moves back.
    Unsupported = 1,
    /// The game goes on as it was.
    Refused = 2,
}

/// A move as it is sent, which need not be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentMove {
    pub(super) squares: MoveSquares,
    pub(super) seconds: u16,
}

impl SentMove {
    /// A move that took this long. DXP keeps whole seconds, up to 9,999.
    ///
    /// # Errors
    ///
    /// The move has a huff, or a square that the International board lacks.
    pub fn new(mv: Move, time: Duration) -> Result<SentMove, ProtocolError> {
        let squares = MoveSquares::of(mv);
        if mv.huff().is_some() || SQUARES.numbers_of(&squares).is_none() {
            let message = format!("DXP cannot express {mv:?}");
            return Err(ProtocolError::unsupported(message));
        }
        let seconds = time.as_secs().min(9_999) as u16;
        Ok(SentMove { squares, seconds })
    }

    /// How long its sender says that it took.
    pub fn time(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    /// The legal move that it is.
    ///
    /// # Errors
    ///
    /// No legal move has these ends and takes these pieces.
    pub fn resolve(&self, position: &Position) -> Result<Move, ProtocolError> {
        let texts: Vec<_> = self.numbers().iter().map(usize::to_string).collect();
        let (ends, captured) = texts.split_at(2);
        let text = match captured {
            [] => ends.join("-"),
            _ => format!("{} over {}", ends.join("x"), captured.join(",")),
        };
        self.squares.resolve(position, &text)
    }

    /// The two ends, and then the captured squares.
    pub(super) fn numbers(&self) -> Vec<usize> {
        let numbers = SQUARES.numbers_of(&self.squares);
        numbers.expect("the squares were checked when the move was made or read")
    }
}
