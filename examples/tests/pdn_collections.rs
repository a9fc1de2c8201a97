//! The `pdn` commands for collections of games, and opening one game of a collection.

use std::fs::{self, File};

use crate::{
    folder::Folder,
    pipes::{Run, assert_contains, command, run, run_in},
};

/// The second game transposes to the first, and the third is the first again, with a comment.
const CLUB: &str = r#"[White "Šárka"] [Black "Bo"] [Date "2024.05.01"] [Event "Club"]
1. 31-27 20-25 2. 33-28 17-21 2-0

[White "Bo"] [Black "Cy"]
1. 33-28 20-25 2. 31-27 14-20 3. 39-33 1-1

[White "SARKA"] [Black "Bo"] [Date "2024.05.01"] [Event "Club"]
1. 31-27 20-25 2. 33-28 {bold} 17-21 2-0
"#;

/// The first game gets a note, and the second misses a capture.
const FAULTY: &str = "11-15 oh 22-18 *\n[White \"Ann\"] [Black \"B\u{1b}o\"]\n11-15 22-18 9-13 *\n";
const FAULT: &str =
    "-:3:13: ply 3: 9-13 is not allowed: 15 must capture 18 (game 2, Ann – B\\u{1b}o)\n";

const COMMANDS: [&str; 6] = ["check", "convert", "list", "find", "stats", "dedupe"];

/// The first player of each game in some PDN.
fn white_players(pdn: &str) -> Vec<&str> {
    let names = pdn
        .lines()
        .filter_map(|line| line.strip_prefix("[White \""));
    names.map(|name| name.trim_end_matches("\"]")).collect()
}

#[test]
fn a_fault_names_its_game_and_players() {
    for name in COMMANDS {
        let run = run(&format!("pdn {name} --variant english -"), FAULTY);
        assert_eq!(run.status, 1, "{name}");
        assert_contains(if name == "check" { &run.out } else { &run.err }, FAULT);
    }
}

#[test]
fn a_quiet_check_prints_faults_alone() {
    let check = "pdn check --variant english -";
    assert_contains(&run(check, FAULTY).err, "note: -:1:");
    let quiet = run(&format!("{check} --quiet"), FAULTY);
    assert_eq!(quiet.status, 1);
    assert_eq!(quiet.out, FAULT);
    assert_eq!(quiet.err, "");

    let clean = run("pdn check --quiet -", CLUB);
    assert_eq!(clean.status, 0);
    assert_eq!(clean.out + &clean.err, "");
}

#[test]
fn list_has_a_header_and_a_row_for_each_game() {
    assert_eq!(
        run("pdn list -", CLUB).out,
        "number\tWhite\tBlack\tresult\tdate\tevent\tplies\n\
         1\tŠárka\tBo\t2-0\t2024.05.01\tClub\t4\n\
         2\tBo\tCy\t1-1\t\t\t5\n\
         3\tSARKA\tBo\t2-0\t2024.05.01\tClub\t4\n"
    );
}

#[test]
fn a_cell_stays_text() {
    for (written, shown) in [
        ("=1+1", "'=1+1"),
        (" +1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        (r#"\"=1+1\""#, r#"'"=1+1""#),
        ("a\t=1", r"a\t=1"),
        ("\u{1b}[2J\u{202e}", r"\u{1b}[2J\u{202e}"),
        ("a\u{2028}=1", "a =1"),
    ] {
        let list = run("pdn list -", format!("[White \"{written}\"]\n32-28 *"));
        assert_eq!(list.last_line(), format!("1\t{shown}\t\t*\t\t\t1"));
    }
}

#[test]
fn find_writes_the_games_that_meet_every_condition() {
    for (flags, players) in [
        ("--player sárka", &["Šárka", "SARKA"][..]),
        ("--player bo --player cy", &["Bo"]),
        ("--tag result=1-1", &["Bo"]),
        ("--moves '33-28 20-25 31-27'", &["Šárka", "Bo", "SARKA"]),
        ("--fen B:W28,31,32,34-50:B1-20", &["Bo"]),
        ("--moves 33-28 --tag Date=2024", &[]),
    ] {
        let found = run(&format!("pdn find {flags} -"), CLUB);
        assert_eq!(found.status, 0, "{flags}");
        assert_eq!(white_players(&found.out), players, "{flags}");
        assert_contains(&found.err, &format!("found {} of 3", players.len()));
    }
}

#[test]
fn a_mistyped_search_is_an_error_and_not_an_empty_answer() {
    for name in ["find", "stats"] {
        for (flags, status, message) in [
            ("--moves 32-26", 1, "ply 1 of the moves, in international"),
            ("--moves '32-28 oops'", 1, "column 7"),
            ("--fen W:W99", 1, "the FEN, in international"),
            ("--tag Date", 2, "Date=1994"),
        ] {
            let run = run(&format!("pdn {name} {flags} -"), CLUB);
            assert_eq!(run.status, status, "{flags}");
            assert_eq!(run.out, "");
            assert_contains(&run.err, message);
        }
    }
}

#[test]
fn stats_has_a_header_and_a_row_for_each_next_move() {
    assert_eq!(
        run("pdn stats --moves '31-27 20-25 33-28' -", CLUB).out,
        "move\tgames\tfirst wins\tdraws\tsecond wins\n17-21\t2\t2\t0\t0\n14-20\t1\t0\t1\t0\n"
    );
    let of_one_player = run("pdn stats --player cy -", CLUB);
    assert_eq!(of_one_player.last_line(), "33-28\t1\t0\t1\t0");
}

#[test]
fn stats_says_when_it_mixes_variants() {
    let games = "[GameType \"20\"] 32-28 *\n[GameType \"40\"] 32-28 *";
    let stats = run("pdn stats -", games);
    assert_contains(&stats.err, "mixes variants: frisian, international");
}

#[test]
fn dedupe_keeps_the_fuller_record_and_says_what_it_dropped() {
    let once = run("pdn dedupe -", CLUB);
    assert_eq!(white_players(&once.out), ["Bo", "SARKA"]);
    assert_contains(&once.out, "{bold}");
    let report = "-:1:1: dropped game 1, Šárka – Bo: a copy of game 3 of -\n";
    assert_contains(&once.err, report);
    assert_contains(&once.err, "games kept: 2, dropped: 1");
    assert_eq!(run("pdn dedupe -", &once.out).out, once.out);
}

#[test]
fn the_games_of_a_long_file_come_out_whole_and_in_order() {
    let mut games = String::new();
    for number in 0..600 {
        games += &format!("[White \"{number}\"] 32-28 {{{}}} *\n", "long ".repeat(200));
    }
    let folder = Folder::new();
    folder.write("long.pdn", games);
    let output = |name| run_in(&folder, &format!("pdn {name} long.pdn"), "").out;
    let converted = output("convert");
    assert_eq!(white_players(&converted).len(), 600);
    assert!(output("find") == converted);
    assert!(output("dedupe") == converted);
}

/// A folder with games in `club/a.pdn` and `club/old/B.PDN`, and two files that are not PDN.
fn folder_of_games() -> Folder {
    let folder = Folder::new();
    fs::create_dir_all(folder.join("club/old")).unwrap();
    folder.write("club/a.pdn", CLUB);
    folder.write("club/old/B.PDN", CLUB.replace("bold", "rash"));
    folder.write("club/notes.txt", "no game");
    folder.write("club/._a.pdn", "no game");
    folder
}

#[test]
fn a_folder_stands_for_its_pdn_files() {
    let folder = folder_of_games();
    let check = run_in(&folder, "pdn check club", "");
    assert_eq!(check.out, "games=6 legal=6\n");

    let list = run_in(&folder, "pdn list --with-file club", "");
    assert!(list.last_line().starts_with("3\tSARKA\t"), "{list:?}");
    assert!(list.last_line().ends_with("B.PDN"), "{list:?}");

    let dedupe = run_in(&folder, "pdn dedupe club", "");
    assert_eq!(white_players(&dedupe.out), ["Bo", "SARKA"]);
    assert_contains(&dedupe.err, "a.pdn, which has other notes");
}

#[test]
fn a_folder_without_pdn_files_is_an_error() {
    let folder = Folder::new();
    let list = run_in(&folder, "pdn list .", "");
    assert_eq!(list.status, 2);
    assert_contains(&list.err, "holds no .pdn file");
}

#[test]
fn the_file_that_takes_the_output_is_not_read() {
    let folder = folder_of_games();
    let output = File::create(folder.join("club/z.pdn")).unwrap();
    let find = command(&folder, "pdn find club").stdout(output).output();
    assert_contains(&Run::from(find.unwrap()).err, "z.pdn is where the output");
    assert_eq!(white_players(&folder.read("club/z.pdn")).len(), 6);
}

#[test]
fn one_game_of_many_is_opened_and_saved_elsewhere() {
    let folder = Folder::new();
    folder.write("club.pdn", CLUB);
    let load = "checkers --load club.pdn --game 2 --second human --save one.pdn";
    let game = run_in(&folder, load, "");
    assert_eq!(game.last_line(), "result: draw");
    assert_eq!(white_players(&folder.read("one.pdn")), ["Bo"]);

    let past_the_end = run_in(&folder, "checkers --load club.pdn --game 4", "");
    assert_eq!(past_the_end.status, 2);
    assert_contains(&past_the_end.err, "club.pdn has no game 4: it holds 3");
}

#[test]
fn an_archive_is_never_saved_over() {
    let folder = Folder::new();
    // Each of these games alone would pass for one of the program's own saves.
    let archive = "[White \"human\"] [Black \"human\"] 1. 32-28 *\n".repeat(2);
    folder.write("club.pdn", &archive);
    for number in [1, 2] {
        let load = format!("checkers --load club.pdn --game {number}");
        let refused = run_in(&folder, &format!("{load} --save club.pdn"), "19-23\n");
        assert_eq!(refused.status, 2);
        run_in(&folder, &load, "19-23\nsave club.pdn\n");
        assert_eq!(folder.read("club.pdn"), archive);
        assert_eq!(folder.names(), ["club.pdn"]);
    }
}
