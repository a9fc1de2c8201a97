//! One game as PDN text.

use checkers_pdn::{Record, Writer};

use crate::refusal::Result;

pub(super) fn write(record: &Record) -> Result<String> {
    let mut bytes = Vec::new();
    Writer::new(&mut bytes).write(record)?;
    Ok(String::from_utf8(bytes).expect("the writer writes UTF-8"))
}
