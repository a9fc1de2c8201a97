//! The two protocols by which draughts programs talk to each other: [`hub`] and [`dxp`].
//!
//! These modules read and write messages. They open no socket and start no process or thread, so
//! they serve either end of a connection over any transport.

pub mod dxp;
mod error;
mod framing;
pub mod hub;
mod move_squares;
mod square_order;

pub use error::{ProtocolError, ProtocolErrorKind};
