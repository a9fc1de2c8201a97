//! A file's encoding is worked out, or named by the caller.

use checkers_pdn::{FaultKind, Reader, Record};
use encoding_rs::{
    Encoding, GBK, KOI8_U, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
    WINDOWS_1255, WINDOWS_1257,
};

use crate::{entries, messages};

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

const LEGACY_EVENTS: [(&str, &Encoding); 9] = [
    (RUSSIAN, WINDOWS_1251),
    ("Відкритий чемпіонат міста з шашок", KOI8_U),
    ("Přebor České republiky v dámě, Třebíč", WINDOWS_1250),
    ("Équipe première, été à Genève", WINDOWS_1252),
    ("Πανελλήνιο πρωτάθλημα ντάμας στην Αθήνα", WINDOWS_1253),
    ("Doğu Takımı, Şehir Kulübü Gençliği", WINDOWS_1254),
    ("אליפות ישראל בדמקה לנוער", WINDOWS_1255),
    (
        "Lietuvos šaškių čempionatas, Panevėžys, vyrų grupė",
        WINDOWS_1257,
    ),
    ("全国 国际跳棋 锦标赛 男子组", GBK),
];

#[test]
fn legacy_encodings_are_worked_out_and_noted() {
    for (event, encoding) in LEGACY_EVENTS {
        let bytes = encode(&game_at(event), encoding);
        assert_eq!(events(&bytes), [event]);
        let note = format!("the text is not UTF-8, and is read as {}", encoding.name());
        assert_eq!(messages(&bytes), [note]);
    }
    for (event, encoding) in [("Třebíč", WINDOWS_1250), ("Genève", WINDOWS_1252)] {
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
    let mut files = Vec::new();
    for (event, encoding) in LEGACY_EVENTS {
        files.push((event, encode(&(game_at(event) + "\r\n"), encoding)));
    }
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{}\r\n", game_at(RUSSIAN));
        let units = text.encode_utf16();
        files.push((RUSSIAN, units.clone().flat_map(u16::to_le_bytes).collect()));
        if !mark.is_empty() {
            files.push((RUSSIAN, units.flat_map(u16::to_be_bytes).collect()));
        }
        files.push((RUSSIAN, text.into_bytes()));
    }
    for (first_event, first) in &files {
        // Two kinds of UTF-16 in a row can be told apart only by the second one's mark.
        let is_big_endian = first.starts_with(b"\xfe\xff");
        for (second_event, second) in &files {
            if !(is_big_endian && second.starts_with(b"[\0")) {
                assert_eq!(
                    events([&**first, second].concat()),
                    [*first_event, second_event]
                );
            }
        }
    }
}

#[test]
fn a_few_words_are_judged_with_others_in_their_script() {
    let names = [("Первая команда", WINDOWS_1251), ("Genève", WINDOWS_1252)];
    let mut joined = Vec::new();
    for (event, encoding) in names {
        joined.extend(encode(&(game_at(event) + "\n"), encoding));
    }
    assert_eq!(events(joined), names.map(|(event, _)| event));
}

#[test]
fn long_files_in_utf_16_and_utf_8_can_be_joined() {
    let text = (game_at(RUSSIAN) + "\n").repeat(2000);
    let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let joined = [text.as_bytes(), b"\xff\xfe", &wide, text.as_bytes()].concat();
    assert!(events(joined) == [RUSSIAN; 6000]);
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
