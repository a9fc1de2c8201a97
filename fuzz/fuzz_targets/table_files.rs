//! The bytes as one file among sound tables: first as they are, and then with their checksums
//! mended, so that none keeps them out. No error may hold a control character, and tables that open
//! must answer every question without a panic.

#![no_main]

use std::{fs, path::Path};

use checkers_core::{Game, Position};
use checkers_tables::{TableError, Tables};

const GOLDEN: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../crates/checkers-tables/tests/golden/frisian-4x4"
);
/// Each of the slices of two pieces has one of these.
const FENS: [&str; 4] = ["W:WK7:BK1", "W:WK8:B1", "W:W8:BK1", "W:W7:B2"];
const SLICES: [&str; 4] = ["0m1k-0m1k", "0m1k-1m0k", "1m0k-0m1k", "1m0k-1m0k"];
const COUNTS_AT: usize = 20;
const RULES_LEN_AT: usize = 26;
const RULES_AT: usize = 28;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    open_and_probe(bytes);
    if let Some(mended) = with_checksums(bytes) {
        open_and_probe(&mended);
    }
});

/// The file with right checksums and a right length, if it is taken to have one block.
fn with_checksums(bytes: &[u8]) -> Option<Vec<u8>> {
    let rules_len = u16::from_le_bytes(*bytes.get(RULES_LEN_AT..)?.first_chunk()?);
    let (header, rest) = bytes.split_at_checked(RULES_AT + usize::from(rules_len))?;
    // The header's checksum, the one listing and its checksum come before the stream.
    let stream = rest.get(16..)?;
    let sum = |bytes: &[u8]| crc32fast::hash(bytes).to_le_bytes();
    let listing = [(stream.len() as u32).to_le_bytes(), sum(stream)].concat();
    Some([header, &sum(header), &listing, &sum(&listing), stream].concat())
}

fn open_and_probe(bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    for slice in SLICES {
        let name = format!("{slice}.table");
        fs::copy(Path::new(GOLDEN).join(&name), folder.path().join(name)).unwrap();
    }
    let name = match bytes.get(COUNTS_AT..) {
        Some([a, b, c, d, ..]) => format!("{a}m{b}k-{c}m{d}k.table"),
        _ => "short.table".to_owned(),
    };
    fs::write(folder.path().join(name), bytes).unwrap();
    if let Err(error) = probe(folder.path()) {
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
    }
}

fn probe(folder: &Path) -> Result<(), TableError> {
    let tables = Tables::open(folder)?;
    for fen in FENS {
        let Ok(position) = Position::from_fen(*tables.rules(), fen) else {
            continue;
        };
        assert!(tables.best_moves(&position)?.is_some());
        tables.may_be_too_late(&Game::from_position(position))?;
    }
    Ok(())
}
