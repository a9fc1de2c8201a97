//! Action numbers, masks and planes for learning agents. All are made from what a player sees,
//! a [`View`](crate::View), so an agent learns nothing more. The [`batch`](crate::batch) module
//! steps many games at once.
//!
//! ```
//! use square_core::learning::{Action, Space};
//! use square_core::{Players, Round, Rules};
//!
//! let rules = Rules::new(Players::Three);
//! let space = Space::new(&rules);
//! let mut round = Round::new(&rules);
//! let mut mask = vec![false; space.actions()];
//! let mut planes = vec![0f32; space.observation_len()];
//! space.observe(&round.view(), &mut mask, &mut planes)?;
//!
//! let action = Action::new(mask.iter().position(|&legal| legal).unwrap());
//! round.play(space.to_move(action).unwrap())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod encoder;
mod error;
mod space;
mod symmetry;

pub(crate) use encoder::Encoder;
pub(crate) use error::check_length;
pub use error::{SpaceError, SpaceErrorKind};
pub use space::{Action, Space};
pub use symmetry::Symmetry;
