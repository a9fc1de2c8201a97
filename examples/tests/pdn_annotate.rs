//! `pdn annotate`. The blunders here are plain to any search, so no test needs a score or a line.

use checkers_core::{Position, Rules, perft::Playouts};

use crate::pipes::{Run, assert_contains, run};

/// White has four moves. 19-15 loses the last piece at once, and the game need not be lost.
const TWO_KINGS: &str = "W:WK19:BK10";

fn annotate(input: &str) -> Run {
    run("pdn annotate --variant english --nodes 5000 -", input)
}

fn convert(input: &str) -> Run {
    run("pdn convert --variant english -", input)
}

fn game(fen: &str, moves: &str) -> String {
    format!("[FEN \"{fen}\"]\n{moves} *\n")
}

/// The output without its line breaks, which may fall anywhere among the moves.
fn flat(run: &Run) -> String {
    run.out.replace('\n', " ")
}

/// The words of the main line, without tags, comments, variations, marks and move numbers.
fn main_line(pdn: &str) -> Vec<String> {
    let mut depth = 0;
    let mut outside = String::new();
    for character in pdn.chars() {
        match character {
            '[' | '{' | '(' => depth += 1,
            ']' | '}' | ')' => depth -= 1,
            '?' | '!' => {}
            _ if depth == 0 => outside.push(character),
            _ => {}
        }
    }
    let words = outside.split_whitespace();
    let moves = words.filter(|word| !word.ends_with('.'));
    moves.map(String::from).collect()
}

#[test]
fn a_blunder_gets_a_mark_a_better_line_and_both_scores() {
    let annotated = annotate(&game(TWO_KINGS, "19-15 10x19"));
    assert_eq!(annotated.status, 0, "{annotated:?}");
    let text = flat(&annotated);
    assert_contains(&text, "1... 19-15?? (1... 19-");
    assert_contains(&text, "{White has ");
    assert_contains(&text, "against a loss in 1 after 19-15 10x19}) 2. 10x19 *");
    assert_contains(&annotated.err, "-: game 1: plies: 2,");
    assert_contains(&annotated.err, "blunders: 1\n");
}

#[test]
fn sound_moves_are_written_as_convert_writes_them() {
    for input in [
        // Black's only move loses the game.
        game("B:W14:B5", "5-9 14x5"),
        // White throws a king away, and is still far ahead.
        game("W:WK19,K29,K30,K31,K32:BK10", "19-15 10x19"),
        // White repeats a position once, which gives nothing away.
        game("W:WK24,K31,K32:BK1", "24-28 1-5 28-24 5-1 24-28 1-5"),
    ] {
        let annotated = annotate(&input);
        assert_eq!(annotated.status, 0, "{annotated:?}");
        assert_eq!(annotated.out, convert(&input).out);
    }
}

#[test]
fn allowing_a_third_repetition_in_a_won_game_is_a_blunder() {
    let moves = "24-28 1-5 28-24 5-1 ".repeat(2);
    let text = flat(&annotate(&game("W:WK24,K31,K32:BK1", &moves)));
    assert_contains(&text, "4. 1-5 28-24?? (");
}

#[test]
fn tags_comments_marks_and_variations_stay() {
    let moves = "{Before} 19-15!? $14 {Bold [%clk 0:01:00]} {Again} ({Or} 19-15 $2) {After} 10x19";
    let input = format!("[Club \"Home\"]\n{}", game(TWO_KINGS, moves));
    let text = flat(&annotate(&input));
    for part in [
        "[Club \"Home\"]",
        "{Before} 1... 19-15!? $14 {Bold [%clk 0:01:00]} {Again} ({Or} 1... 19-15 $2)",
        "after 19-15 10x19}) {After}",
    ] {
        assert_contains(&text, part);
    }
}

#[test]
fn only_a_mark_that_judges_the_move_keeps_another_away() {
    for (old, new) in [("$2", "19-15 $2 ("), ("$14", "19-15?? $14 (")] {
        let input = game(TWO_KINGS, &format!("19-15 {old} 10x19"));
        assert_contains(&flat(&annotate(&input)), new);
    }
}

#[test]
fn a_better_move_that_is_there_already_is_not_added() {
    let input = game(TWO_KINGS, "19-15 (19-16) (19-23) (19-24 {Mine}) 10x19");
    let expected = flat(&convert(&input)).replace("19-15", "19-15??");
    assert_eq!(flat(&annotate(&input)), expected);
}

#[test]
fn moves_after_a_set_up_or_a_draw_are_judged() {
    let after_set_up = format!("32-27 /FEN \"{TWO_KINGS}\"/ 19-15 10x19");
    let after_repetitions = "19-24 10-6 24-19 6-10 ".repeat(3) + "19-15 10x19";
    for (rules, input) in [
        ("english", game("W:WK32:BK1", &after_set_up)),
        (
            "english,drawing=automatic",
            game(TWO_KINGS, &after_repetitions),
        ),
        ("english,idle-moves=2", game(TWO_KINGS, &after_repetitions)),
    ] {
        let line = format!("pdn annotate --variant {rules} --nodes 5000 -");
        let annotated = run(&line, input);
        assert_eq!(annotated.status, 0, "{annotated:?}");
        assert_contains(&annotated.out, "19-15??");
    }
}

#[test]
fn random_games_of_every_variant_are_annotated_repeatably_and_only_once() {
    for &rules in Rules::PRESETS {
        let mut position = Position::new(rules);
        let mut input = String::new();
        for mv in Playouts::new(1).ply_limit(50).moves(&position, 0) {
            input += &format!("{} ", position.long_move_text(mv));
            position.play_unchecked(mv);
        }
        let name = rules.name();
        let line = format!("pdn annotate --variant {name} --nodes 1000 -");
        let once = run(&format!("{line} --threads 1"), &input);
        assert_eq!(once.status, 0, "{name}: {once:?}");
        assert_contains(&once.out, ", against ");

        let converted = run(&format!("pdn convert --variant {name} -"), &input);
        assert_eq!(main_line(&once.out), main_line(&converted.out), "{name}");
        let checked = run("pdn check -", &once.out);
        assert_eq!(checked.out, "games=1 legal=1\n", "{name}");
        let threaded = run(&format!("{line} --threads 3"), &input);
        assert_eq!(threaded.out, once.out, "{name}");
        assert_eq!(run(&line, &once.out).out, once.out, "{name}");
    }
}

#[test]
fn an_illegal_game_is_reported_and_kept_and_the_next_is_annotated() {
    let illegal = game(TWO_KINGS, "19-15 10-14");
    let annotated = annotate(&format!("{illegal}{}", game(TWO_KINGS, "19-15")));
    assert_eq!(annotated.status, 1);
    assert!(annotated.out.starts_with(&convert(&illegal).out));
    assert_contains(&annotated.out, "19-15??");
    assert_contains(&annotated.err, "10 must capture 15");
    assert_contains(&annotated.err, "game 1: not annotated");
}

#[test]
fn a_search_that_is_too_short_is_reported() {
    let line = "pdn annotate --variant english --nodes 1 -";
    let annotated = run(line, "11-15 *");
    assert_contains(&annotated.err, "searched too briefly to judge: 1");
}

#[test]
fn a_wrong_call_or_a_missing_file_has_status_2() {
    for arguments in [
        "--millis 0 -",
        "--nodes 0 -",
        "--threads 0 -",
        "--millis 5 --nodes 5 -",
        "missing.pdn",
    ] {
        let failed = run(&format!("pdn annotate {arguments}"), "");
        assert_eq!(failed.status, 2, "{arguments}: {failed:?}");
    }
}
