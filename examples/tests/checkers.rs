//! The `checkers` program in plain lines.

use checkers_core::Rules;

use crate::pipes::{assert_contains, run};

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
fn a_move_can_be_typed_in_short_algebraic_or_with_a_typographic_dash() {
    let game = run(
        "checkers --variant russian --second human",
        "cd4\nf6\u{2013}e5\nd:f6",
    );
    assert_eq!(game.err, "");
    assert_eq!(game.out.matches(" plays ").count(), 3);
}
