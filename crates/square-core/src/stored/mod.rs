//! The serde forms. They hold text in named fields, and are checked on load, so that no stored
//! value can make an invalid state.
//!
//! A small value is stored as its text or its number. A larger one is copied to a private `Stored…`
//! struct, whose field names and field order are the format and must not change.
//!
//! An optional field names `Option::deserialize` outright, since serde would otherwise read a
//! missing field as `None` instead of refusing it.

mod form;
mod game;
mod message;
mod record;
mod refusal;
mod report;
mod round;
mod rules;
mod stakes;
mod values;
mod view;
