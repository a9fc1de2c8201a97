//! The golden files, and files that are refused.

use std::{fs, path::Path};

use checkers_core::{Color, Position, Rules};
use checkers_tables::{TableErrorKind, Tables};
use tempfile::TempDir;

use crate::{
    built::{build, contents, value},
    positions,
};

/// These rules have counts of king moves, so the files use every part of the numbering.
const GOLDEN_RULES: &str = "frisian,size=4x4";
const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/frisian-4x4");
const NAME: &str = "1m1k-0m1k.table";

fn copy_of_golden() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in contents(Path::new(GOLDEN)) {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn golden_file() -> Vec<u8> {
    fs::read(Path::new(GOLDEN).join(NAME)).unwrap()
}

#[track_caller]
fn assert_refused(folder: &TempDir, bytes: &[u8], kind: TableErrorKind, part: &str) {
    let path = folder.path().join(NAME);
    fs::write(&path, bytes).unwrap();
    let error = Tables::open(folder).unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert_eq!(error.path(), Some(&*path));
    assert!(error.to_string().contains(part), "{error}");
}

#[test]
fn the_golden_files_hold_what_a_new_build_does() {
    let rules: Rules = GOLDEN_RULES.parse().unwrap();
    let golden = Tables::open(GOLDEN).unwrap();
    assert_eq!((*golden.rules(), golden.pieces()), (rules, 3));
    let (new, _folder) = build(rules, 3);
    for counts in positions::all_counts(3) {
        positions::for_each(rules, Color::White, counts, |position| {
            assert_eq!(value(&golden, &position), value(&new, &position));
        });
    }
    crate::consistency::check_some_positions(&golden, 1000);
}

#[test]
fn a_file_that_is_cut_or_changed_anywhere_is_refused() {
    let folder = copy_of_golden();
    let whole = golden_file();
    for place in 0..whole.len() {
        let cut = &whole[..place];
        assert_refused(&folder, cut, TableErrorKind::Truncated, "cut short");
        let mut changed = whole.clone();
        changed[place] ^= 1;
        fs::write(folder.path().join(NAME), changed).unwrap();
        assert!(Tables::open(&folder).is_err(), "byte {place}");
    }
}

#[test]
fn each_fault_of_a_file_is_named() {
    use TableErrorKind::{Damaged, Foreign, OtherRules, Version};

    let folder = copy_of_golden();
    let changed = |place: usize| {
        let mut bytes = golden_file();
        bytes[place] ^= 3;
        bytes
    };
    assert_refused(&folder, b"[Event \"?\"]", Foreign, "not an endgame table");
    assert_refused(&folder, &changed(16), Version, "version 2");
    assert_refused(&folder, &changed(20), Damaged, "its header fails");
    let last = golden_file().len() - 1;
    assert_refused(&folder, &changed(last), Damaged, "a block fails");
    let longer = [golden_file(), vec![0]].concat();
    assert_refused(&folder, &longer, Damaged, "goes on after");

    let renamed = fs::read(Path::new(GOLDEN).join("0m1k-1m1k.table")).unwrap();
    assert_refused(&folder, &renamed, Foreign, "holds the slice 0m1k-1m1k");
    let (_, other) = build("english,size=4x4".parse().unwrap(), 3);
    let other = fs::read(other.path().join(NAME)).unwrap();
    assert_refused(&folder, &other, OtherRules, "for english");
}

#[test]
fn a_folder_without_its_tables_is_refused() {
    let kind = |folder: &Path| Tables::open(folder).unwrap_err().kind();
    let empty = TempDir::new().unwrap();
    fs::write(empty.path().join("notes.txt"), "").unwrap();
    assert_eq!(kind(empty.path()), TableErrorKind::Missing);
    assert_eq!(kind(&empty.path().join("absent")), TableErrorKind::Io);
    fs::create_dir(empty.path().join(NAME)).unwrap();
    assert_eq!(kind(empty.path()), TableErrorKind::Foreign);

    let folder = copy_of_golden();
    fs::remove_file(folder.path().join("1m0k-1m0k.table")).unwrap();
    let error = Tables::open(&folder).unwrap_err();
    assert_eq!(error.kind(), TableErrorKind::Missing);
    assert!(error.to_string().contains("1m0k-1m0k is missing"));
}

#[test]
fn a_file_that_changes_after_it_was_opened_is_not_probed() {
    let folder = copy_of_golden();
    let tables = Tables::open(&folder).unwrap();
    let mut bytes = golden_file();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(folder.path().join(NAME), bytes).unwrap();
    let position = Position::from_fen(*tables.rules(), "W:WK7,8:BK2").unwrap();
    let error = tables.probe(&position).unwrap_err();
    assert_eq!(error.kind(), TableErrorKind::Damaged);
}
