//! Real archives, which belong to others and are not in this repository.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use checkers_pdn::{Archive, Entry, Reader};
use test_kit::pdn::{assert_details_agree, assert_visitor_agrees};

use crate::{convert, entries, grammar, trees};

/// What a row of `SOURCES.tsv` says about one archive.
struct Expected<'a> {
    file: &'a str,
    variant: &'a str,
    games: usize,
    legal_games: usize,
}

impl<'a> Expected<'a> {
    fn parse(row: &'a str) -> Expected<'a> {
        let columns: Vec<_> = row.split('\t').collect();
        let [
            file,
            _repo,
            _path,
            _licence,
            variant,
            games,
            legal_games,
            ..,
        ] = columns[..]
        else {
            panic!("the row has too few columns: {row}");
        };
        Expected {
            file,
            variant,
            games: games.parse().unwrap(),
            legal_games: legal_games.parse().unwrap(),
        }
    }
}

/// Checks one archive against its row, and describes its illegal games. An archive with no legal
/// game has no variant to check, and its games are not described.
fn check_archive(folder: &Path, expected: &Expected<'_>) -> Vec<String> {
    let file = expected.file;
    let bytes = fs::read(folder.join(file)).unwrap();
    let mut archive = Archive::new(Reader::new(&*bytes));
    let games: Vec<_> = archive.by_ref().map(Result::unwrap).collect();
    let legal_games = games.iter().filter(|entry| entry.game().is_ok()).count();
    assert_eq!(games.len(), expected.games, "games in {file}");
    assert_eq!(legal_games, expected.legal_games, "legal games in {file}");
    check_conversion(file, &bytes, &games);
    check_trees(file, &games);
    assert_visitor_agrees(&bytes);
    assert_details_agree(&bytes);
    if legal_games == 0 {
        return Vec::new();
    }

    let rules = archive
        .guess()
        .map_or(games[0].rules(), |guess| guess.rules());
    let variant = expected.variant.to_lowercase();
    assert!(variant.contains(rules.name()), "{file}: {rules}");

    let mut illegal = Vec::new();
    for (index, entry) in games.iter().enumerate() {
        if let Err(fault) = entry.game() {
            illegal.push(format!("{file} game {} at {fault}", index + 1));
        }
    }
    illegal
}

/// Checks that converting keeps the games, and that converting again changes nothing. The values
/// are too large for `assert_eq` to print.
fn check_conversion(file: &str, bytes: &[u8], games: &[Entry]) {
    let once = convert(bytes);
    assert!(convert(&once) == once, "{file}");
    assert_eq!(grammar::first_violation(&once), None, "{file}");
    let converted = entries(&once);
    assert_eq!(converted.len(), games.len(), "{file}");
    for (before, after) in games.iter().zip(&converted) {
        assert!(before.game().ok() == after.game().ok(), "{file}");
    }
}

/// Checks that a cursor visits every move and set-up, and that each tree reads back the same.
fn check_trees(file: &str, games: &[Entry]) {
    let mut nodes = 0;
    let mut without_position = 0;
    for entry in games {
        let Ok(tree) = entry.tree() else {
            assert!(entry.game().is_err(), "{file}");
            continue;
        };
        trees::assert_matches_entry(&tree, entry);
        trees::assert_reads_back(&tree);
        let steps = tree.nodes().count() - 1;
        assert_eq!(
            steps,
            trees::count_steps(entry.record().main_line()),
            "{file}"
        );
        nodes += 1 + steps;
        without_position += tree
            .nodes()
            .filter(|node| node.position().is_none())
            .count();
    }
    println!("{file}: {nodes} nodes, {without_position} with no position");
}

#[test]
#[ignore = "needs PDN_CORPUS to name a folder of archives with a SOURCES.tsv"]
fn real_archives_have_their_counts_and_variants_and_convert_once_for_all() {
    let folder = PathBuf::from(env::var_os("PDN_CORPUS").unwrap());
    let table = fs::read_to_string(folder.join("SOURCES.tsv")).unwrap();
    let mut illegal = Vec::new();
    for row in table.lines().skip(1) {
        illegal.extend(check_archive(&folder, &Expected::parse(row)));
    }
    assert_eq!(illegal.len(), 2);
    assert!(illegal[0].starts_with("checkerboard/tinsley.pdn game 541 at 5588:5: ply 123"));
    assert!(illegal[1].starts_with("brunogui/BrunoVsScan31.pdn game 11 at 183:28: ply 64"));
}
