//! Real archives, which belong to others and are not in this repository.

use std::path::PathBuf;

use checkers_pdn::{Archive, Reader};

use crate::{convert, entries};

#[test]
#[ignore = "needs PDN_CORPUS to name a folder of archives with a SOURCES.tsv"]
fn real_archives_have_their_counts_and_variants_and_convert_once_for_all() {
    let folder = PathBuf::from(std::env::var_os("PDN_CORPUS").unwrap());
    let (table, mut illegal) = (
        std::fs::read_to_string(folder.join("SOURCES.tsv")).unwrap(),
        Vec::new(),
    );
    for row in table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>())
    {
        let bytes = std::fs::read(folder.join(row[0])).unwrap();
        let mut archive = Archive::new(Reader::new(&*bytes));
        let games: Vec<_> = archive.by_ref().map(Result::unwrap).collect();
        let legal = games.iter().filter(|entry| entry.game().is_ok()).count();
        assert_eq!(
            [games.len().to_string(), legal.to_string()],
            row[5..7],
            "{}",
            row[0]
        );
        if legal > 0 {
            let rules = archive
                .guess()
                .map_or(games[0].rules(), |guess| guess.rules());
            assert!(
                row[4].to_lowercase().contains(rules.name()),
                "{}: {rules}",
                row[0]
            );
            let faults = games
                .iter()
                .zip(1..)
                .filter_map(|(entry, number)| Some((entry.game().err()?, number)));
            illegal.extend(
                faults.map(|(fault, number)| format!("{} game {number} at {fault}", row[0])),
            );
        }
        let once = convert(&bytes);
        assert!(convert(&once) == once, "{}", row[0]);
        assert!(
            entries(&once)
                .iter()
                .map(|entry| entry.game().ok())
                .eq(games.iter().map(|entry| entry.game().ok())),
            "{}",
            row[0]
        );
    }
    assert_eq!(illegal.len(), 2);
    assert!(illegal[0].starts_with("checkerboard/tinsley.pdn game 541 at 5588:5: ply 123"));
    assert!(illegal[1].starts_with("brunogui/BrunoVsScan31.pdn game 11 at 183:28: ply 64"));
}
