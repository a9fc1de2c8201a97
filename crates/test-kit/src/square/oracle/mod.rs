//! A slow SQUARE on stacks in a map, written from the words of the rules. It shares no code with
//! the real one.

mod compare;
mod game;
mod stacks;

pub use game::SlowMatch;
