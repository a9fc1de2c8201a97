//! The `pdn` program.

use crate::pipes::{assert_contains, run};

/// The first game has markup in a name, and the second misses a capture at its third ply.
const ARCHIVE: &str = "[White \"<b>\"] 11-15 22-18 15x22 *\n11-15 22-18 9-13 *";

#[test]
fn check_says_where_each_fault_is() {
    let check = run("pdn check --variant english -", ARCHIVE);
    assert_eq!(check.status, 1);
    assert_eq!(
        check.out,
        "-:2:13: ply 3: 9-13 is not allowed: 15 must capture 18 (game 2)\ngames=2 legal=1\n"
    );
}

#[test]
fn check_says_which_variant_it_chose() {
    let check = run("pdn check -", "32-28");
    assert_contains(&check.err, "variant: international");
}

#[test]
fn check_notes_an_empty_file() {
    let check = run("pdn check -", " \n");
    assert_eq!(check.out, "games=0 legal=0\n");
    assert_contains(&check.err, "note: -:1:1: the file is empty");
}

#[test]
fn convert_keeps_illegal_games_and_leaves_its_own_output_unchanged() {
    let converted = run("pdn convert --variant english -", ARCHIVE);
    assert_eq!(converted.status, 1);
    assert_contains(&converted.out, "2. 9-13 *");
    let again = run("pdn convert -", &converted.out);
    assert_eq!(again.out, converted.out);
}

#[test]
fn svg_draws_any_ply_that_legal_moves_reach() {
    for (flags, pieces) in [
        ("--game 1", 23),
        ("--game 1 --ply 2", 24),
        ("--game 1 --ply 4", 0),
        ("--game 2", 0),
        ("--game 2 --ply 2", 24),
    ] {
        let image = run(&format!("pdn svg --variant english - {flags}"), ARCHIVE).out;
        assert_eq!(image.matches("class=\"piece\"").count(), pieces, "{flags}");
    }
}

#[test]
fn svg_draws_a_fen_on_the_board_that_is_named_or_that_fits() {
    for (flags, width, variant) in [
        ("--fen W:W22:BK9", 432, Some("english")),
        ("--fen W:W45:BK9", 528, Some("international")),
        ("--fen W:Wc3:BKf6", 432, Some("russian")),
        ("--fen W:W22:BK9 --variant canadian", 624, None),
    ] {
        let image = run(&format!("pdn svg {flags}"), "");
        assert_eq!(image.status, 0, "{image:?}");
        assert_contains(&image.out, &format!("viewBox=\"0 0 {width} {width}\""));
        assert_eq!(image.out.matches("class=\"piece\"").count(), 2);
        match variant {
            Some(variant) => assert_contains(&image.err, &format!("variant: {variant}")),
            None => assert_eq!(image.err, ""),
        }
    }
}

#[test]
fn svg_animates_a_game_up_to_any_ply() {
    for (flags, moves) in [("--game 1", 3), ("--game 2 --ply 2", 2)] {
        let line = format!("pdn svg --variant english - --animate {flags}");
        let image = run(&line, ARCHIVE).out;
        assert_contains(&image, "<animate ");
        assert_eq!(image.matches("class=\"route\"").count(), moves, "{flags}");
    }
}

#[test]
fn svg_refuses_what_it_cannot_draw() {
    for (flags, status) in [
        ("--fen W:W999:B1", 1),
        ("--fen ?", 1),
        ("--fen W:W45:B9 --variant english", 1),
        ("--fen W:W22:B9 --animate", 2),
        ("--fen W:W22:B9 - --game 1", 2),
        ("- --animate", 2),
        ("--game 1", 2),
        ("- --game 2 --animate --variant english", 1),
    ] {
        let failed = run(&format!("pdn svg {flags}"), ARCHIVE);
        assert_eq!(failed.status, status, "{flags}: {failed:?}");
        assert_contains(&failed.err, "error");
        assert_eq!(failed.out, "", "{flags}");
    }
}

#[test]
fn svg_escapes_markup_in_names() {
    let image = run("pdn svg - --game 1", ARCHIVE).out;
    assert_contains(&image, "&#60;b&#62;");
    assert!(!image.contains("<b>"));
}
