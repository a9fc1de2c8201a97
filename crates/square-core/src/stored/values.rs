//! The values that are stored as one string or one number.

use alloc::string::ToString;
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::board::Board;
use crate::money::{Money, ParseMoneyError};
use crate::moves::{Command, Move, Touch};
use crate::point::Point;
use crate::stored::form::{LoadError, store_as};

/// Reads a string, and parses it as a `T`.
struct TextVisitor<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for TextVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Implements serde's traits by way of `Display` and `FromStr`.
macro_rules! store_as_text {
    ($type:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(TextVisitor(PhantomData))
            }
        }
    };
}

store_as_text!(Board);
store_as_text!(Point);
store_as_text!(Move);
store_as_text!(Touch);
store_as_text!(Command);

store_as!(Money, StoredMoney);

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct StoredMoney(u64);

impl StoredMoney {
    fn new(money: &Money) -> StoredMoney {
        StoredMoney(money.value())
    }

    fn load(self) -> Result<Money, LoadError> {
        Ok(Money::new(self.0).ok_or(ParseMoneyError)?)
    }
}
