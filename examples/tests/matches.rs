//! `checkers match` between levels: its openings, its games and its figures.

use std::collections::HashSet;

use checkers_core::Rules;

use crate::{
    folder::Folder,
    hub::weights_file,
    pipes::{assert_contains, run, run_in},
};

/// The first line of moves of each game.
fn first_lines(pdn: &str) -> Vec<&str> {
    pdn.lines().filter(|line| line.starts_with("1. ")).collect()
}

#[test]
fn a_seed_fixes_the_games_whatever_the_number_of_jobs() {
    let folder = Folder::new();
    let line = "checkers match --variant classic-italian --games 6 --seed 3 easy random";
    let alone = run_in(&folder, &format!("{line} --pdn alone.pdn"), "");
    let together = run_in(&folder, &format!("{line} --pdn together.pdn --jobs 3"), "");
    assert_eq!(alone.status, 0);
    assert_eq!(alone.last_line(), together.last_line());
    assert_contains(&alone.err, "[6/6 ");

    let files = ["alone.pdn", "together.pdn"].map(|name| folder.read(name));
    let [alone, together] = files.each_ref().map(|pdn| {
        let mut lines: Vec<_> = pdn.lines().collect();
        lines.sort_unstable();
        lines
    });
    assert_eq!(alone, together);
    let check = run_in(&folder, "pdn check alone.pdn", "");
    assert_eq!(check.last_line(), "games=6 legal=6");
}

#[test]
fn every_preset_gets_different_openings_and_each_with_both_colours() {
    for rules in Rules::PRESETS {
        let folder = Folder::new();
        let options = "--games 6 --max-plies 1 --seed 1 --pdn games.pdn";
        let line = format!("checkers match --variant {rules} {options} easy random");
        let games = run_in(&folder, &line, "");
        assert_eq!(games.last_line(), "wins=0 draws=6 losses=0", "{rules}");

        let pdn = folder.read("games.pdn");
        assert_eq!(pdn.matches("[White \"easy\"]").count(), 3);
        assert_eq!(pdn.matches("the limit of plies").count(), 6);
        let openings = first_lines(&pdn).into_iter().map(|line| {
            let moves = line.split(" {").next().unwrap();
            moves.rsplit_once(' ').unwrap().0
        });
        let openings: Vec<_> = openings.collect();
        assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]), "{rules}");
        assert_eq!(HashSet::<&str>::from_iter(openings).len(), 3, "{rules}");
    }
}

#[test]
fn english_openings_are_the_ballots_that_are_not_barred() {
    let folder = Folder::new();
    let line = "checkers match --variant english --games 312 --max-plies 1 --pdn games.pdn";
    run_in(&folder, &format!("{line} --seed 1 random random"), "");
    let pdn = folder.read("games.pdn");
    assert_eq!(pdn.matches("1. 9-13 21-17 2. 5-9 ").count(), 2);
    assert_eq!(pdn.matches("1. 9-13 21-17 2. 10-14 ").count(), 0);
}

#[test]
fn the_interval_is_that_of_the_pairs() {
    let folder = Folder::new();
    // Whoever moves first takes the last piece, so each pair is one win and one loss.
    folder.write("won.pdn", "[FEN \"W:W28:B23\"]\n");
    let line = "checkers match --games 20 --openings won.pdn master random";
    let games = run_in(&folder, line, "");
    assert_contains(&games.err, "openings will be repeated");
    assert_contains(&games.out, "score 50.0%, Elo +0 (95% interval -94 to +94)");
    assert_eq!(games.last_line(), "wins=10 draws=0 losses=10");
}

#[test]
fn a_draw_is_claimed_as_soon_as_it_may_be() {
    let folder = Folder::new();
    folder.write("kings.pdn", "[FEN \"W:WK28:BK5\"]\n");
    let line = "checkers match --variant english --games 2 --openings kings.pdn --seed 1";
    let games = run_in(&folder, &format!("{line} medium medium"), "");
    assert_eq!(games.last_line(), "wins=0 draws=2 losses=0");
    assert!(!games.err.contains("limit of plies"), "{}", games.err);
}

#[test]
fn master_plays_by_a_clock_with_weights_that_suit() {
    let folder = Folder::new();
    folder.write("russian.weights", weights_file(Rules::RUSSIAN));
    let line = "checkers match --games 2 --clock 0.05+0.001 --grace 100000 --max-plies 6 \
                --seed 1 master:russian.weights master";
    let games = run_in(&folder, &format!("{line} --variant russian"), "");
    assert_eq!(games.last_line(), "wins=0 draws=2 losses=0");
    let unsuited = run_in(&folder, line, "");
    assert_eq!(unsuited.status, 2);
    assert_contains(&unsuited.err, "for russian, not international");
}

#[test]
fn bad_openings_are_refused_and_a_file_of_games_is_never_overwritten() {
    let folder = Folder::new();
    for (text, part) in [
        ("1. 32-28 32-28", "openings.pdn:1:10: "),
        (
            "[GameType \"25\"] 1. c3-d4",
            "is russian, not international",
        ),
        ("[Event \"Empty\"]", "no moves and no FEN"),
        ("", "holds no opening"),
    ] {
        folder.write("openings.pdn", text);
        let line = "checkers match --openings openings.pdn easy easy";
        let games = run_in(&folder, line, "");
        assert_eq!(games.status, 1);
        assert_contains(&games.err, part);
    }
    folder.write("old.pdn", "precious");
    let games = run_in(&folder, "checkers match --pdn old.pdn easy easy", "");
    assert_eq!(games.status, 2);
    assert_eq!(folder.read("old.pdn"), "precious");
}

#[test]
fn wrong_calls_say_what_is_wrong() {
    for (arguments, part) in [
        ("human easy", "human: expected a level"),
        ("hub: easy", "the command is empty"),
        ("hub:./no-such-engine easy", "no-such-engine cannot play"),
        ("--variant classic-italian hub:x easy", "a huff"),
        ("--variant english dxp-listen:0 easy", "over DXP"),
        ("--clock 1+1 dxp-listen:0 easy", "DXP has no increment"),
        ("--jobs 2 dxp-listen:0 easy", "one game at a time"),
        ("dxp-run:engine easy", "needs {port}"),
        ("--first-option a=b easy easy", "only a Hub engine"),
        ("--clock nan easy easy", "expected some seconds"),
    ] {
        let games = run(&format!("checkers match {arguments}"), "");
        assert_eq!(games.status, 2, "{arguments}");
        assert_eq!(games.out, "");
        assert_contains(&games.err, part);
    }
}
