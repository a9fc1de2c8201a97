//! Huge input is refused in flat memory, and the next game is still read.

use std::io::{self, Read};

use allocation_counter::measure;
use checkers_pdn::{Archive, EditErrorKind, FaultKind, Reader, Record, Writer, limits};

/// A pattern, over and over.
fn repeated(pattern: &str, times: usize) -> impl Read + use<> {
    struct Cycle(Vec<u8>, usize);

    impl Read for Cycle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let len = (&self.0[self.1..]).read(buffer)?;
            self.1 = (self.1 + len) % self.0.len();
            Ok(len)
        }
    }

    Cycle(pattern.repeat(1000).into_bytes(), 0).take((pattern.len() * times) as u64)
}

#[test]
fn what_is_past_a_limit_is_refused() {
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
            .chain(&b"\n*\n[Event \"next\"] 32-28 *"[..]);
        let memory = measure(|| {
            let verdicts: Vec<_> = Archive::new(Reader::new(input))
                .map(|entry| {
                    entry
                        .unwrap()
                        .game()
                        .map(drop)
                        .map_err(|fault| fault.kind())
                })
                .collect();
            assert_eq!(
                verdicts,
                [Err(FaultKind::TooLarge), Ok(())],
                "{start}{pattern}"
            );
        });
        assert!(memory.bytes_max < 64 << 20, "{start}{pattern}: {memory:?}");
    }
}

#[test]
fn memory_does_not_grow_with_the_number_of_games() {
    let peak = |games| {
        let archive = || {
            Archive::new(Reader::new(repeated(
                "[Event \"x\"]\n1. 32-28 19-23 1-1\n",
                games,
            )))
        };
        measure(|| {
            assert_eq!(
                archive()
                    .filter(|entry| entry.as_ref().unwrap().game().is_ok())
                    .count(),
                games
            )
        })
        .bytes_max
    };
    assert!(peak(50_000) <= peak(5000) + 4096);
}

#[test]
fn a_record_at_its_limits_reads_back() {
    let mut record = Record::new();
    record
        .set_tag("Event", &"\n".repeat(limits::TAG_LEN))
        .unwrap();
    record.push_move("32-28".parse().unwrap()).unwrap();
    record
        .push_comment(&"}".repeat(limits::COMMENT_LEN))
        .unwrap();
    (0..limits::NESTING).for_each(|_| record.begin_variation().unwrap());
    let full = record.clone();
    assert_eq!(
        record.begin_variation().unwrap_err().to_string(),
        "the nesting of variations is past the limit of 256"
    );
    assert!(
        record
            .set_tag("Site", &"x".repeat(limits::TAG_LEN + 1))
            .is_err()
    );
    assert!(
        record
            .push_comment(&"x".repeat(limits::COMMENT_LEN + 1))
            .is_err()
    );
    assert!(
        ["", "event", "A b", "A\"]"].iter().all(|name| record
            .set_tag(name, "")
            .unwrap_err()
            .kind()
            == EditErrorKind::TagName)
    );
    assert!(record == full);

    let mut writer = Writer::new(Vec::new());
    writer.write(&record).unwrap();
    while record.end_variation().is_ok() {}
    assert!(Reader::new(&*writer.into_inner()).next().unwrap().unwrap() == record);
}
