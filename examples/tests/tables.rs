//! `checkers tables`, and the programs that take its tables.

use std::fs;

use crate::{
    folder::Folder,
    pipes::{Run, assert_contains, run_in},
    running::Running,
};

/// White wins this in 33 plies, which is the longest win of two kings against one.
const LONGEST_WIN: &str = "--variant english --fen W:WK1,K2:BK14";
const LAST_FILE: &str = "english/2m0k-1m0k.table";

fn checkers(folder: &Folder, arguments: &str) -> Run {
    run_in(folder, &format!("checkers {arguments}"), "")
}

fn build(folder: &Folder, flags: &str) -> Run {
    checkers(
        folder,
        &format!("tables build --variant english {flags} english"),
    )
}

/// A folder with English tables of three pieces in `english`.
fn with_tables() -> Folder {
    let folder = Folder::new();
    let built = build(&folder, "--pieces 3");
    assert_eq!(built.status, 0, "{built:?}");
    folder
}

#[test]
fn a_build_says_what_it_needs_and_goes_on_from_what_is_there() {
    let folder = Folder::new();
    let first = build(&folder, "--pieces 2");
    assert!(first.err.starts_with("3488 positions: the build needs "));
    assert_eq!(first.out, "positions=3488\n");
    let second = build(&folder, "--pieces 3 --threads 3");
    assert_contains(&second.err, "going on after 3488 positions");
    assert_eq!(second.out, "positions=199520\n");
    assert_contains(&build(&folder, "--pieces 3").err, "wrote 0 bytes");
}

#[test]
fn a_refused_build_writes_nothing() {
    let folder = Folder::new();
    for (flags, cause) in [
        ("--pieces 6 --memory 500", "of memory, and may use 500 MiB"),
        ("--pieces 5 --disk 1", "of disk, and may use 1 MiB"),
        ("--pieces 10", "of memory, and may use 8192 MiB"),
        ("--pieces 1", "2 to 10 pieces, not 1"),
    ] {
        let refused = build(&folder, flags);
        assert_eq!(refused.status, 2, "{flags}");
        assert_contains(&refused.err, cause);
    }
    let huffing = checkers(
        &folder,
        "tables build --variant classic-italian --pieces 2 x",
    );
    assert_eq!(huffing.status, 2);
    assert_contains(&huffing.err, "has huffing");
    assert!(folder.names().is_empty());
}

#[test]
fn a_probe_ends_with_the_value() {
    let folder = with_tables();
    let probe = |flags: &str| checkers(&folder, &format!("tables probe {flags} english"));
    assert_eq!(probe("--fen W:WK27:B28").out, "best: 27-32\nwin 1\n");
    assert_eq!(probe("--fen B:WK32:B28").out, "loss 0\n");
    assert_eq!(probe("--fen W:WK2:BK17").last_line(), "draw");
    assert_eq!(probe("--fen B:WK2,K5:BK14").last_line(), "loss 32");
    assert_eq!(probe(LONGEST_WIN).err, "");

    let late = probe("--variant english,idle-moves=10 --fen W:WK1,K2:BK14");
    assert_eq!(late.last_line(), "win 33");
    assert_contains(&late.err, "may come too late");

    for (flags, status, cause) in [
        ("--fen W:W21,22:B1,2", 2, "4 pieces, and the tables go to 3"),
        ("--fen W:W99:B1", 1, "bad FEN"),
        ("--variant pool --fen W:W21:B1", 2, "for english, not pool"),
    ] {
        let refused = probe(flags);
        assert_eq!((refused.status, &*refused.out), (status, ""), "{flags}");
        assert_contains(&refused.err, cause);
    }
}

#[test]
fn every_command_refuses_a_damaged_file() {
    let folder = with_tables();
    let mut bytes = fs::read(folder.join(LAST_FILE)).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    folder.write(LAST_FILE, &bytes);
    for call in [
        "tables build --variant english --pieces 3 english",
        "tables probe --fen W:WK27:B28 english",
        "best --tables english",
        "--tables english",
    ] {
        let refused = checkers(&folder, call);
        assert_eq!((refused.status, &*refused.out), (2, ""), "{call}");
        assert_contains(&refused.err, "2m0k-1m0k.table: the file is damaged");
    }
    let hub = checkers(&folder, "hub --tables english");
    assert!(hub.out.starts_with("error message=\"tables: "), "{hub:?}");
    assert_eq!(fs::read(folder.join(LAST_FILE)).unwrap(), bytes);
}

#[test]
fn master_plays_both_sides_perfectly_and_says_who_wins() {
    let folder = with_tables();
    let players = "--first master --second master";
    let game = checkers(
        &folder,
        &format!("{LONGEST_WIN} {players} --tables english"),
    );
    assert_eq!(game.out.matches(" plays ").count(), 33);
    assert_contains(&game.out, "White wins in 32 plies.");
    assert_contains(&game.out, "White wins in 1 ply.");
    assert_eq!(game.last_line(), "result: second");
}

#[test]
fn master_picks_the_quickest_win_that_the_draw_rules_allow() {
    let folder = with_tables();
    // Crowning at once is as quick, but leaves no move with which to restart the count.
    let start = "--variant english,idle-moves=14,drawing=automatic --fen W:WK7,12:BK19";
    let players = "--first master --second master";
    let game = checkers(&folder, &format!("{start} {players} --tables english"));
    assert_eq!(game.out.matches(" plays ").count(), 35);
    assert!(!game.out.contains("unless"), "{game:?}");
    assert_eq!(game.last_line(), "result: second");
}

#[test]
fn best_and_hints_announce_the_win() {
    let folder = with_tables();
    let best = checkers(&folder, &format!("best {LONGEST_WIN} --tables english"));
    assert!(best.out.starts_with("White wins in 33 plies.\n"));
    assert_contains(&best.err, "score win at ply 33 ");
    let probe = checkers(&folder, &format!("tables probe {LONGEST_WIN} english"));
    assert_contains(&probe.out, best.last_line());

    let late = "--variant english,idle-moves=10 --fen W:WK1,K2:BK14";
    let call = format!("checkers {late} --second human --tables english");
    assert_contains(
        &run_in(&folder, &call, "hint\n").out,
        "White wins in 33 plies, unless a draw rule comes first.",
    );
    let other = checkers(&folder, "best --variant thai --tables english");
    assert_eq!(other.status, 2);
    assert_contains(&other.err, "english: the tables are for english, not thai");
}

#[test]
fn hub_uses_the_tables_that_suit_and_reports_those_that_fail() {
    let folder = with_tables();
    let mut engine = Running::start(&folder, "checkers hub --tt-size=16 --tables english");
    engine.send("init");
    assert_contains(&engine.read_to("ready")[0], "not used for international");

    let search = |engine: &mut Running, pieces: &str| {
        let squares = format!("{pieces:e<32}");
        engine.send(format!("pos pos=W{squares}\nlevel depth=2\ngo think"));
        engine.read_to("done")
    };
    engine.send("set-param name=variant value=english");
    let answer = search(&mut engine, "WWeeeeeeeeeeeB");
    assert_contains(&answer[0], " wins in 33 plies");
    assert_contains(&answer[1], "score=99.67 ");

    fs::remove_dir_all(folder.join("english")).unwrap();
    let answer = search(&mut engine, "beeeeeeeeeeeeeeeeeeeeeeew");
    assert!(answer.iter().any(|line| line.starts_with("error ")));
    assert!(answer.last().unwrap().starts_with("done move="));
}
