//! One game as PDN text, which is also how games with notes are pickled.

use checkers_pdn::{Archive, Entry, Reader, Record, Writer};
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::{errors::OrRaise, values::parse};

pub(super) fn write(record: &Record) -> PyResult<String> {
    let mut bytes = Vec::new();
    Writer::new(&mut bytes).write(record)?;
    Ok(String::from_utf8(bytes)?)
}

/// The first game of a text, which has the rules of this stored form unless it names others.
pub(super) fn read(rules: &str, text: &str) -> PyResult<Entry> {
    let rules = serde_json::from_str(rules).or_raise()?;
    let reader = Reader::new(text.as_bytes()).encoding(parse("utf-8")?);
    let entry = Archive::new(reader).default_rules(rules).next();
    Ok(entry.ok_or_else(|| PyValueError::new_err("the text has no game"))??)
}
