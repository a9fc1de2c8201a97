//! Hub, version 2: lines of text between an engine and the program that started it.
//!
//! A [`Line`] is one command with its arguments. A [`Notation`] reads and writes the positions and
//! moves in them.
//!
//! ```
//! use checkers_engine::protocol::hub::{Line, Notation};
//! use checkers_engine::{Engine, Limits};
//!
//! let mut input = "pos start moves=\"32-28 19-23\"\n".as_bytes();
//! let line = Line::read(&mut input)?.unwrap();
//! assert_eq!(line.command(), "pos");
//!
//! let notation = Notation::named("normal")?;
//! let game = notation.read_game(&line)?;
//! let analysis = Engine::new().search(&game, Limits::new().depth(2)).unwrap();
//! let done = Line::new("done").with("move", notation.write_move(analysis.best_move())?);
//! assert_eq!(done.to_string(), "done move=28x19x23");
//! # Ok::<(), checkers_engine::protocol::ProtocolError>(())
//! ```

mod line;
mod notation;

pub use line::Line;
pub use notation::{Notation, Numbering};
