//! The tests of the public API, in one program so that they link once.

mod corpus;
mod habits;
mod limits;
mod round_trips;
mod svg;

use checkers_pdn::{Archive, Entry, Reader, Writer};

fn entries(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    Archive::new(Reader::new(bytes.as_ref()))
        .map(Result::unwrap)
        .collect()
}

fn convert(bytes: impl AsRef<[u8]>) -> String {
    let mut writer = Writer::new(Vec::new());
    entries(bytes)
        .iter()
        .for_each(|entry| writer.write(&entry.normalized()).unwrap());
    String::from_utf8(writer.into_inner()).unwrap()
}
