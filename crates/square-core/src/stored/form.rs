//! What the stored forms have in common.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, marker::PhantomData};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::piece::{Players, Seat};

/// The message of any error that stops a form from loading.
pub(super) struct LoadError(pub(super) String);

impl<E: core::error::Error> From<E> for LoadError {
    fn from(error: E) -> LoadError {
        LoadError(error.to_string())
    }
}

/// Implements serde's traits for a public type by way of its stored form. The form needs the
/// methods `new(&Type) -> Form` and `load(self) -> Result<Type, LoadError>`.
macro_rules! store_as {
    ($type:ty, $form:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$form>::new(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let form = <$form>::deserialize(deserializer)?;
                form.load()
                    .map_err(|error| serde::de::Error::custom(error.0))
            }
        }
    };
}

pub(super) use store_as;

/// The version is the first field of every form, so that a newer form is refused for being newer
/// before its other fields are read.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub(super) struct Version(u32);

/// The version that this library writes, and the only one that it reads.
pub(super) const VERSION: Version = Version(1);

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Version, String> {
        match version {
            0 => Err("there is no format version 0".into()),
            _ if version == VERSION.0 => Ok(VERSION),
            _ => Err(format!(
                "format version {version} is newer than this library, which reads version {}",
                VERSION.0
            )),
        }
    }
}

/// Reads a list with an item for each seat.
pub(super) fn by_seat<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    deserializer.deserialize_seq(ListVisitor {
        limit: Seat::ALL.len(),
        noun: "seats",
        item: PhantomData,
    })
}

/// How many play, given a list with an item for each seat.
pub(super) fn players_of<T>(seats: &[T]) -> Result<Players, LoadError> {
    Players::new(seats.len()).ok_or_else(|| LoadError("there are 3 or 4 seats".into()))
}

/// Reads a list of at most `LIMIT` items.
pub(super) fn at_most<'de, const LIMIT: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    deserializer.deserialize_seq(ListVisitor {
        limit: LIMIT,
        noun: "items in this list",
        item: PhantomData,
    })
}

/// Stops at the first item too many, so that a long list cannot use up memory.
struct ListVisitor<T> {
    limit: usize,
    /// What an error calls the items.
    noun: &'static str,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for ListVisitor<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
        let ListVisitor { limit, noun, .. } = self;
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            if list.len() == limit {
                let message = format_args!("there are at most {limit} {noun}");
                return Err(de::Error::custom(message));
            }
            list.push(item);
        }
        Ok(list)
    }
}
