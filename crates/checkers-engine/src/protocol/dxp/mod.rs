//! DXP, the DamExchange protocol: short messages between two programs that play each other.
//!
//! The *initiator* asks for a game and the *follower* answers, whichever of them made the
//! connection. Then they take turns to send a move, or the end of the game in place of one.
//!
//! ```
//! use checkers_core::{Position, Rules};
//! use checkers_engine::protocol::dxp::Message;
//!
//! let position = Position::from_fen(Rules::INTERNATIONAL, "W:W28:B23")?;
//! let mut input = "M000328190123\0".as_bytes();
//! let Some(Message::Move(sent)) = Message::read(&mut input)? else {
//!     panic!("it is a move");
//! };
//! assert_eq!(sent.resolve(&position)?, position.parse_move("28x19")?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod message;
mod read;
mod write;

pub use message::{Message, Reply, SentMove, TakeBackReply, Verdict, can_express};
