//! Huge input is refused in bounded memory, and the next game is still read.

use std::io::{self, Read};

use allocation_counter::measure;
use checkers_pdn::{Archive, EditErrorKind, FaultKind, Reader, Record, Writer, limits};

/// The most memory that reading a game past a limit may hold at once.
const MAX_BYTES: u64 = 64 << 20;

/// An input that gives the same bytes for ever.
struct Cycle {
    bytes: Vec<u8>,
    offset: usize,
}

impl Read for Cycle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut rest = &self.bytes[self.offset..];
        let len = rest.read(buffer)?;
        self.offset = (self.offset + len) % self.bytes.len();
        Ok(len)
    }
}

/// An input that repeats a pattern, without holding all of it in memory.
fn repeated(pattern: &str, times: usize) -> impl Read + use<> {
    // Many copies make each read a large one.
    let bytes = pattern.repeat(1000).into_bytes();
    let len = pattern.len() * times;
    Cycle { bytes, offset: 0 }.take(len as u64)
}

/// The kind of fault that breaks each game, or `None` for a legal one.
fn breaking_faults(input: impl Read) -> Vec<Option<FaultKind>> {
    Archive::new(Reader::new(input))
        .map(|entry| entry.unwrap().game().err().map(|fault| fault.kind()))
        .collect()
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let next_game = "\n*\n[Event \"next\"] 32-28 *";
    for (start, pattern, times, end) in [
        ("32-28 {", "x", 40_000_000, "}"),
        ("32-28 {", "\n{}", 1_000_000, "}"),
        ("32-28 %", "x", 40_000_000, ""),
        ("[Event \"", "x", 40_000_000, "\"]"),
        ("[Event \"", "\\\"", 1_000_000, "\"]"),
        ("32-28 ", "(", 1_000_000, ""),
        ("32-28 ", "( 31-27 ", 100_000, ""),
        ("", "32-28 ", 1_000_000, ""),
        ("32-28 ", "word ", 4_000_000, ""),
        ("", "[Site \"x\"]", 5000, ""),
    ] {
        let input = start
            .as_bytes()
            .chain(repeated(pattern, times))
            .chain(end.as_bytes())
            .chain(next_game.as_bytes());
        let memory = measure(|| {
            let faults = breaking_faults(input);
            assert_eq!(
                faults,
                [Some(FaultKind::TooLarge), None],
                "{start}{pattern}"
            );
        });
        assert!(memory.bytes_max < MAX_BYTES, "{start}{pattern}: {memory:?}");
    }
}

/// The most memory that is held at once while this many short games are replayed.
fn peak_memory(games: usize) -> u64 {
    let memory = measure(|| {
        let input = repeated("[Event \"x\"]\n1. 32-28 19-23 1-1\n", games);
        let legal_games = Archive::new(Reader::new(input))
            .filter(|entry| entry.as_ref().unwrap().game().is_ok())
            .count();
        assert_eq!(legal_games, games);
    });
    memory.bytes_max
}

#[test]
fn memory_does_not_grow_with_the_number_of_games() {
    assert!(peak_memory(50_000) <= peak_memory(5000) + 4096);
}

/// A record with the longest tag and comment, all of them escapes, and the deepest variation.
fn record_at_its_limits() -> Record {
    let mut record = Record::new();
    record
        .set_tag("Event", &"\n".repeat(limits::TAG_LEN))
        .unwrap();
    record.push_move("32-28".parse().unwrap()).unwrap();
    record
        .push_comment(&"}".repeat(limits::COMMENT_LEN))
        .unwrap();
    for _ in 0..limits::NESTING {
        record.begin_variation().unwrap();
    }
    record
}

#[test]
fn a_refused_edit_leaves_the_record_as_it_was() {
    let mut record = record_at_its_limits();
    assert_eq!(
        record.begin_variation().unwrap_err().to_string(),
        "the nesting of variations is past the limit of 256"
    );
    let long_tag = "x".repeat(limits::TAG_LEN + 1);
    assert!(record.set_tag("Site", &long_tag).is_err());
    let long_comment = "x".repeat(limits::COMMENT_LEN + 1);
    assert!(record.push_comment(&long_comment).is_err());
    for name in ["", "event", "A b", "A\"]"] {
        let error = record.set_tag(name, "").unwrap_err();
        assert_eq!(error.kind(), EditErrorKind::TagName, "{name}");
    }
    // The records are too large for `assert_eq` to print.
    assert!(record == record_at_its_limits());
}

#[test]
fn a_record_at_its_limits_reads_back() {
    let mut record = record_at_its_limits();
    let mut bytes = Vec::new();
    Writer::new(&mut bytes).write(&record).unwrap();
    let read = Reader::new(&*bytes).next().unwrap().unwrap();

    // The writer ends the variations that are still open.
    while record.end_variation().is_ok() {}
    assert!(read == record);
}
