//! The serde forms. They hold text in named fields. Those that load are rebuilt through the rules,
//! so that no stored value can make an invalid state.

mod game;
mod message;
mod position;
mod refusals;
mod setup;

use alloc::format;
use core::{fmt, marker::PhantomData, str::FromStr};

pub use message::Message;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, Error},
};

use crate::{board::Square, notation::MoveText, rules::Rules};

/// The version of a form. It is the first field, so that a newer form is refused as such before its
/// other fields are read.
struct Version;

impl Version {
    const CURRENT: u32 = 1;
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Version::CURRENT.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Version, D::Error> {
        match u32::deserialize(deserializer)? {
            Version::CURRENT => Ok(Version),
            0 => Err(Error::custom("there is no format version 0")),
            newer => Err(Error::custom(format!(
                "format version {newer} is newer than this library, which reads version {}",
                Version::CURRENT
            ))),
        }
    }
}

/// Reads a string, and parses it as a `T`.
struct ParseVisitor<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for ParseVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Stores a type as the string that this format prints, and loads it with `FromStr`.
macro_rules! store_as_text {
    ($type:ty, $format:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&format!($format, self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(ParseVisitor(PhantomData))
            }
        }
    };
}

store_as_text!(Rules, "{:#}");
store_as_text!(Square, "{}");
store_as_text!(MoveText, "{}");
