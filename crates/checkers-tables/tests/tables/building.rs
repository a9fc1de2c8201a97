//! Budgets, refusals, and builds that are interrupted.

use std::{fs, num::NonZeroUsize, sync::atomic::AtomicBool};

use checkers_core::Rules;
use checkers_tables::{Builder, TableErrorKind, Tables};
use tempfile::TempDir;

use crate::built::{build, build_in, contents};

const GIBIBYTE: u64 = 1 << 30;

fn small_rules() -> Rules {
    "russian,size=6x6".parse().unwrap()
}

#[test]
fn a_build_that_is_stopped_after_every_step_writes_the_same_files() {
    let (_, unbroken) = build(small_rules(), 4);
    let folder = TempDir::new().unwrap();
    let mut solved = 0;
    for threads in [1, 3].into_iter().cycle() {
        let mut builder = Builder::new(small_rules(), 4, &folder).unwrap();
        builder.set_threads(NonZeroUsize::new(threads).unwrap());
        assert_eq!(builder.positions_solved(), solved);
        if !builder.step().unwrap() {
            assert_eq!(solved, builder.positions());
            break;
        }
        assert!(builder.positions_solved() > solved);
        solved = builder.positions_solved();
    }
    assert!(contents(folder.path()) == contents(unbroken.path()));
}

#[test]
fn a_build_replaces_a_lost_file_and_one_that_was_half_written() {
    let (_, folder) = build(small_rules(), 4);
    let whole = contents(folder.path());
    for name in ["1m0k-0m1k", "1m1k-2m0k"] {
        let path = folder.path().join(name);
        fs::remove_file(path.with_extension("table")).unwrap();
        fs::write(path.with_extension("part"), [7; 100_000]).unwrap();
    }
    build_in(folder.path(), small_rules(), 4);
    assert!(contents(folder.path()) == whole);
}

#[test]
fn an_unfinished_build_serves_for_one_piece_less() {
    let (_, folder) = build(small_rules(), 2);
    let mut builder = Builder::new(small_rules(), 3, &folder).unwrap();
    assert!(builder.step().unwrap());
    assert_eq!(Tables::open(&folder).unwrap().pieces(), 2);
}

#[test]
fn a_folder_takes_one_build_at_a_time() {
    let folder = TempDir::new().unwrap();
    let mut first = Builder::new(small_rules(), 2, &folder).unwrap();
    let mut second = Builder::new(Rules::ENGLISH, 2, &folder).unwrap();
    first.step().unwrap();
    let error = second.step().unwrap_err();
    assert!(error.to_string().contains("another build"), "{error}");
    first.finish().unwrap();
    let error = second.step().unwrap_err();
    assert!(error.to_string().contains("has changed"), "{error}");
    assert_eq!(*Tables::open(&folder).unwrap().rules(), small_rules());
}

#[test]
fn a_step_that_was_stopped_can_be_taken_again() {
    let (_, unbroken) = build(small_rules(), 3);
    let (_, folder) = build(small_rules(), 2);
    let mut builder = Builder::new(small_rules(), 3, &folder).unwrap();
    while builder.positions_solved() < builder.positions() {
        let error = builder.step_unless(&AtomicBool::new(true)).unwrap_err();
        assert_eq!(error.kind(), TableErrorKind::Stopped);
        assert!(builder.step().unwrap());
    }
    assert!(contents(folder.path()) == contents(unbroken.path()));
}

#[test]
fn a_folder_keeps_the_draw_rules_of_its_first_build() {
    let (_, unbroken) = build(small_rules(), 3);
    let (_, folder) = build(small_rules(), 2);
    build_in(
        folder.path(),
        "russian,size=6x6,idle-moves=3".parse().unwrap(),
        3,
    );
    assert!(contents(folder.path()) == contents(unbroken.path()));
}

#[cfg(unix)]
#[test]
fn a_link_in_the_place_of_an_unfinished_file_is_not_followed() {
    let folder = TempDir::new().unwrap();
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "mine").unwrap();
    std::os::unix::fs::symlink(&notes, folder.path().join("0m1k-0m1k.part")).unwrap();
    build_in(folder.path(), small_rules(), 2);
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}

#[test]
fn a_build_over_its_budget_writes_nothing() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("tables");
    let mut builder = Builder::new(small_rules(), 3, &folder).unwrap();
    let memory = builder.memory_needed();
    let disk = builder.disk_needed();
    for (memory, disk) in [(memory - 1, disk), (memory, disk - 1)] {
        builder.set_memory_budget(memory);
        builder.set_disk_budget(disk);
        let error = builder.finish().unwrap_err();
        assert_eq!(error.kind(), TableErrorKind::OverBudget);
        assert!(!folder.exists());
    }
    builder.set_disk_budget(disk);
    builder.finish().unwrap();
    let sizes = contents(&folder)
        .into_iter()
        .map(|file| file.1.len() as u64);
    assert_eq!(builder.bytes_written(), sizes.sum::<u64>());
}

#[test]
fn the_largest_common_builds_plan_for_less_than_eight_gibibytes() {
    for (rules, pieces) in [(Rules::ENGLISH, 6), (Rules::INTERNATIONAL, 5)] {
        let builder = Builder::new(rules, pieces, "no such folder").unwrap();
        assert!(builder.memory_needed() < 8 * GIBIBYTE, "{rules}");
    }
}

#[test]
fn the_most_extreme_build_is_planned_without_overflow() {
    let rules: Rules = "canadian,king-move-limit=9".parse().unwrap();
    let builder = Builder::new(rules, Builder::MAX_PIECES, "no such folder").unwrap();
    assert!(builder.memory_needed() > 1 << 60);
}

#[test]
fn a_board_with_too_few_squares_has_empty_slices() {
    let rules = "english,size=4x4".parse().unwrap();
    let (tables, _folder) = build(rules, 9);
    crate::consistency::check_some_positions(&tables, 300);
}

#[test]
fn english_to_four_pieces_takes_under_three_megabytes() {
    let (_, folder) = build(Rules::ENGLISH, 4);
    let sizes = contents(folder.path()).into_iter().map(|file| file.1.len());
    assert!(sizes.sum::<usize>() < 3_000_000);
}

#[test]
fn what_cannot_be_built_is_refused_by_name() {
    let (_, folder) = build(small_rules(), 2);
    let before = contents(folder.path());
    for (rules, pieces, kind, part) in [
        ("classic-italian", 3, TableErrorKind::Unsupported, "huffing"),
        ("english", 0, TableErrorKind::Unsupported, "not 0"),
        ("english", 11, TableErrorKind::Unsupported, "not 11"),
        ("english", 3, TableErrorKind::OtherRules, "not english"),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let error = Builder::new(rules, pieces, &folder).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(error.to_string().contains(part), "{error}");
    }
    assert!(contents(folder.path()) == before);
}
