//! The `checkers` program in plain lines.

use std::fs;

use checkers_core::Rules;

use crate::pipes::{assert_contains, run, run_in};

#[test]
fn computers_finish_every_preset_and_repeat_themselves() {
    let results = ["result: first", "result: second", "result: draw"];
    for rules in Rules::PRESETS {
        let line = format!("checkers --variant {rules} --first easy --second random --seed 1");
        let game = run(&line, "");
        assert!(results.contains(&game.last_line()), "{rules}");
        assert_eq!(game.out, run(&line, "").out, "{rules}");
    }
}

#[test]
fn a_person_gets_reasons_and_commands() {
    let mut input = b"11-15\n22-18\n9-13\n".to_vec();
    // This line is not UTF-8, and would clear the screen if it were echoed.
    input.extend(b"\xff\x1b[2J\n");
    input.extend(b"moves\nhint\nhelp\nrules\n15\n22\nundo\nflip\ndraw\nresign\n");
    let game = run("checkers --second human", input);

    let first_error = game.err.lines().next();
    assert_eq!(first_error, Some("9-13 is not allowed: 15 must capture 18"));
    assert_contains(&game.err, "no draw can be claimed");
    for reply in [
        "\n15x22\n",
        "Hint: 15x22",
        "Red starts",
        "Red plays 15x22",
        "Taken back",
    ] {
        assert_contains(&game.out, reply);
    }
    assert_eq!(game.status, 0);
    assert_eq!(game.last_line(), "result: second");
    assert!(!game.out.contains('\u{1b}'));
    assert!(!game.err.contains('\u{1b}'));
}

#[test]
fn the_end_of_input_leaves_the_game_unfinished() {
    assert_eq!(run("checkers", "").last_line(), "result: unfinished");
}

#[test]
fn two_people_can_agree_a_draw() {
    let game = run("checkers --second human", "offer");
    assert_eq!(game.last_line(), "result: draw");
}

#[test]
fn a_huff_is_entered_before_the_move() {
    let line = "checkers --variant classic-italian --second human --fen W:W9,14:B18,32";
    let game = run(line, "9-13\nhuff 14\n18-15\nfen");
    assert_contains(&game.out, "W:W13:B15,32");
}

#[test]
fn an_optional_capture_can_be_stopped() {
    let line = "checkers --variant classic-free --second human --fen W:W9:B14,23";
    let game = run(line, "9\n18\nstop\nfen");
    assert_contains(&game.out, "B:W18:B23");
}

#[test]
fn best_prints_its_move_in_long_form() {
    let line = "checkers best --variant international --fen W:WK46:B37,19,9 --millis 20";
    assert_eq!(run(line, "").last_line(), "46x32x14x3");
}

#[test]
fn a_game_is_saved_and_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let start = "checkers --variant russian,kings=short --second easy --seed 1 --save a.pdn";
    run_in(&folder, start, "c3-d4\nquit\n");
    let check = run_in(&folder, "pdn check a.pdn", "");
    assert_eq!(check.out, "games=1 legal=1\n");

    let resigned = run_in(
        &folder,
        "checkers --load a.pdn --save a.pdn",
        "undo\nresign\n",
    );
    assert_eq!(resigned.last_line(), "result: second");
    let reloaded = run_in(&folder, "checkers --load a.pdn", "");
    assert_eq!(reloaded.last_line(), "result: second");

    let files = fs::read_dir(&folder).unwrap().count();
    assert_eq!(files, 1, "a temporary file was left behind");
}

#[test]
fn saving_does_not_replace_a_file_of_several_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("b.pdn");
    let archive = "32-28 * 31-27 *";
    fs::write(&path, archive).unwrap();
    let refused = run_in(&folder, "checkers --load b.pdn --save b.pdn", "");
    assert_eq!(refused.status, 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), archive);
}
