//! Carries values across the boundary as JSON.
//!
//! wasm-bindgen would take `-1` for a large number and `null` for a string. Read as JSON, an
//! argument of the wrong type is refused.

use std::{fmt::Display, str::FromStr};

use js_sys::JSON;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

use crate::refusal::{Refusal, Result, Subject};

pub(crate) fn to_js(value: &impl Serialize) -> Result<JsValue> {
    let json = serde_json::to_string(value).map_err(damaged)?;
    JSON::parse(&json).map_err(|_| damaged("the value is too large"))
}

fn from_js<T: DeserializeOwned>(value: &JsValue) -> std::result::Result<T, String> {
    let json = JSON::stringify(value).map_err(|_| "it cannot be written as JSON")?;
    // `undefined` has no JSON.
    let json = json.as_string().unwrap_or_else(|| "null".to_owned());
    serde_json::from_str(&json).map_err(|error| {
        // The caller has never seen the text that this place is in.
        let place = format!(" at line {} column {}", error.line(), error.column());
        error.to_string().trim_end_matches(&place).to_owned()
    })
}

pub(crate) fn argument<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T> {
    from_js(value).map_err(|fault| Refusal::argument(name, fault))
}

/// An argument that is the text of a value, for whose faults the crates have no kinds.
pub(crate) fn named<T: FromStr<Err: Display>>(name: &str, value: &JsValue) -> Result<T> {
    let text: String = argument(name, value)?;
    text.parse().map_err(|fault| Refusal::argument(name, fault))
}

/// An argument that is the text of a move, of rules or the like.
pub(crate) fn parsed<T: FromStr<Err: Into<Refusal>>>(name: &str, value: &JsValue) -> Result<T> {
    let text: String = argument(name, value)?;
    text.parse().map_err(Into::into)
}

/// Loads a serde form.
pub(crate) fn stored<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    from_js(value).map_err(damaged)
}

fn damaged(fault: impl Display) -> Refusal {
    Refusal::new(Subject::Stored, "damaged", fault)
}
