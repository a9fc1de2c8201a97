//! A broken game says what is wrong and where, and the next game is still read.

use std::io::{self, Read};

use checkers_core::{Color, MoveErrorKind};
use checkers_pdn::{Fault, FaultKind, Reader};

use crate::{entries, first_entry};

#[test]
fn an_illegal_move_says_where_it_is_and_which_rule_it_breaks() {
    let found = entries(concat!(
        "[GameType \"21\"]\r\n{é} 11-15 22-18\r\n2. 9-13 *\n",
        "[GameType \"21\"] 11-15 (11-18) 1-0",
    ));

    let fault = found[0].game().unwrap_err();
    assert_eq!(
        fault.to_string(),
        "3:4: ply 3: 9-13 is not allowed: 15 must capture 18"
    );
    assert_eq!(
        fault.move_error().unwrap().kind(),
        MoveErrorKind::MustCapture
    );
    assert_eq!(found[0].legal_part().unwrap().history().len(), 2);

    // An illegal variation leaves the main line legal, with its result.
    assert_eq!(found[1].faults()[0].kind(), FaultKind::IllegalVariation);
    let outcome = found[1].game().unwrap().outcome().unwrap();
    assert_eq!(outcome.winner(), Some(Color::Black));
}

#[test]
fn the_game_after_a_broken_one_is_read() {
    for (broken, kind) in [
        ("[GameType \"0\"] e2-e4 *", FaultKind::UnknownRules),
        (
            "[GameType \"20\"] [FEN \"W:W55:B1\"] *",
            FaultKind::BadSetup,
        ),
        ("[GameType \"20\"] 32-28 19-300 *", FaultKind::IllegalMove),
        (
            "[GameType \"20\"] 1. 32-28 - 2. 31-27 *",
            FaultKind::IllegalMove,
        ),
        (
            "[GameType \"20\"] 32-28 {never closed 19-23",
            FaultKind::UnclosedComment,
        ),
    ] {
        let found = entries(format!("{broken}\n\n[Event \"next\"] 32-28 {{fine}} *"));
        assert_eq!(found.len(), 2, "{broken}");
        assert_eq!(found[0].game().unwrap_err().kind(), kind, "{broken}");
        assert!(found[1].game().is_ok(), "{broken}");
    }
}

#[test]
fn an_entry_lists_all_faults_in_the_order_of_the_text() {
    fn columns(faults: &[Fault]) -> Vec<u64> {
        faults.iter().map(|fault| fault.place().column()).collect()
    }

    // The reader finds the stray word before it knows that the variation is never closed.
    let entry = first_entry("32-28 (31-27 word *");
    assert_eq!(columns(entry.faults()), [7, 14]);

    // The illegal move is a fault of the entry alone, and comes before the record's stray word.
    let entry = first_entry("[GameType \"20\"] 32-21 word *");
    assert_eq!(columns(entry.record().faults()), [23]);
    assert_eq!(columns(entry.faults()), [17, 23]);
}

#[test]
fn a_failed_read_is_an_error_and_no_half_game() {
    /// An input whose every read fails.
    struct Broken;

    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::ConnectionReset.into())
        }
    }

    let games = "32-28 19-23 *\n".repeat(10_000);
    let mut results: Vec<_> = Reader::new(games.as_bytes().chain(Broken)).collect();
    assert!(results.pop().unwrap().is_err());
    // The games of the block in which the read failed are lost, but not those of the first block.
    assert!(results.len() > 4000);
    for record in results {
        assert_eq!(record.unwrap().main_line().count(), 2);
    }
}

#[test]
fn only_the_first_illegal_variations_are_explained() {
    let entry = first_entry(format!("[GameType \"20\"] 32-28 {}", "(32-21) ".repeat(50)));
    let faults = entry.faults();
    assert_eq!(faults.len(), 50);
    let explained = faults.iter().filter(|fault| fault.move_error().is_some());
    assert_eq!(explained.count(), 16);
    assert!(
        faults[49]
            .to_string()
            .ends_with("in a variation: 32-21 is not allowed")
    );
}
