//! The tests of the public API, in one program so that they link once.

mod collection;
mod corpus;
mod editing;
mod encodings;
mod endings;
mod exporters;
mod faults;
mod grammar;
mod layers;
mod limits;
mod reading;
mod replaying;
mod round_trips;
mod routes;
mod svg;
mod trees;
mod unread;
mod updating;
mod visiting;

use checkers_pdn::{Archive, Entry, Reader, Record, Writer};

/// Every game of the input, replayed.
fn entries(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    Archive::new(Reader::new(bytes.as_ref()))
        .map(Result::unwrap)
        .collect()
}

/// The first game of the input, replayed.
fn first_entry(bytes: impl AsRef<[u8]>) -> Entry {
    entries(bytes).remove(0)
}

/// Whether each game of the input is legal.
fn legality(text: &str) -> Vec<bool> {
    entries(text)
        .iter()
        .map(|entry| entry.game().is_ok())
        .collect()
}

/// The messages of the first game's faults, without their places.
fn messages(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let entry = first_entry(bytes);
    let message = |fault: String| fault.split_once(": ").unwrap().1.to_owned();
    entry
        .faults()
        .iter()
        .map(ToString::to_string)
        .map(message)
        .collect()
}

fn written(record: &Record) -> String {
    let mut writer = Writer::new(Vec::new());
    writer.write(record).unwrap();
    String::from_utf8(writer.into_inner()).unwrap()
}

/// The input as PDN 3.0.
fn convert(bytes: impl AsRef<[u8]>) -> String {
    let mut writer = Writer::new(Vec::new());
    for entry in entries(bytes) {
        writer.write(&entry.normalized()).unwrap();
    }
    String::from_utf8(writer.into_inner()).unwrap()
}

/// The move text of each game after conversion, on one line.
fn converted_moves(bytes: impl AsRef<[u8]>) -> Vec<String> {
    // Each game is two paragraphs: its tags, then its moves.
    convert(bytes)
        .split("\n\n")
        .skip(1)
        .step_by(2)
        .map(|moves| moves.replace('\n', " "))
        .collect()
}
