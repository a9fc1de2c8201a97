//! A file's encoding is worked out, or named by the caller.

use checkers_pdn::{FaultKind, Reader, Record};
use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::entries;

const RUSSIAN: &str = "Чемпионат города по русским шашкам";

fn game_at(event: &str) -> String {
    format!("[Event \"{event}\"]\r\n1. 32-28 *")
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, _) = encoding.encode(text);
    bytes.into_owned()
}

/// The Event tag of each game.
fn events(bytes: impl AsRef<[u8]>) -> Vec<String> {
    entries(bytes)
        .iter()
        .map(|entry| entry.record().tag("Event").unwrap().to_owned())
        .collect()
}

#[test]
fn single_byte_encodings_are_worked_out() {
    for (event, encoding) in [
        (RUSSIAN, WINDOWS_1251),
        ("Mistrovství České republiky, Třebíč", WINDOWS_1250),
        ("Championnat d'été à Genève", WINDOWS_1252),
    ] {
        assert_eq!(events(encode(&game_at(event), encoding)), [event]);
    }
}

#[test]
fn unicode_is_read_with_or_without_a_byte_order_mark() {
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{}", game_at(RUSSIAN));
        let little_endian: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(events(text), [RUSSIAN]);
        assert_eq!(events(little_endian), [RUSSIAN]);
        assert_eq!(events(big_endian), [RUSSIAN]);
    }
}

#[test]
fn joined_files_each_keep_their_encoding() {
    let game = game_at(RUSSIAN);
    let joined = [game.as_bytes(), b"\n", &encode(&game, WINDOWS_1251)].concat();
    assert_eq!(events(joined), [RUSSIAN, RUSSIAN]);
}

#[test]
fn a_named_encoding_is_used() {
    fn read_as(name: &str) -> Record {
        let bytes: &[u8] = b"[Event \"\xe8\"] *";
        let mut reader = Reader::new(bytes).encoding(name.parse().unwrap());
        reader.next().unwrap().unwrap()
    }

    assert_eq!(read_as("cp1250").tag("Event"), Some("č"));
    assert_eq!(read_as("Windows-1251").tag("Event"), Some("и"));
    assert_eq!(read_as("utf-8").faults()[0].kind(), FaultKind::Irregular);
}
