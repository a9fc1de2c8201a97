//! What makes the two games forgiving: going back, names, slips of the keyboard, and Czech.

use checkers_core::Rules;

use crate::{
    folder::Folder,
    pipes::{Run, assert_contains, run, run_in},
};

const FINISHED: &str =
    "[GameType \"21\"] [Result \"1-0\"] 1. 11-15 {Old Faithful} 23-19 2. 8-11 1-0";

fn fens(game: &Run) -> Vec<&str> {
    let is_fen = |line: &&str| line.starts_with("W:") || line.starts_with("B:");
    game.out.lines().filter(is_fen).collect()
}

#[test]
fn redo_makes_the_moves_again_until_another_is_played() {
    let input = "11-15\nfen\nundo\nredo\nfen\nundo\n9-13\nredo";
    let game = run("checkers --second random --seed 3", input);
    let fens = fens(&game);
    assert_eq!(fens[0], fens[1]);
    assert_eq!(game.err, "no move has been taken back\n");
}

#[test]
fn stepping_through_a_game_shows_its_comments_and_changes_nothing() {
    let folder = Folder::new();
    folder.write("game.pdn", FINISHED);
    let line = "checkers --load game.pdn --save game.pdn --review";
    let game = run_in(&folder, line, "next\n\n9-13\nend\nback 2\nback x\nfen");
    for shown in [
        "After 0 of 3",
        "Black: 11-15.\nOld Faithful",
        "After 2 of 3",
        "After 3 of 3",
    ] {
        assert_contains(&game.out, shown);
    }
    assert_contains(fens(&game)[0], ",10,12,15");
    assert_contains(&game.err, "you are stepping through the game");
    assert_contains(&game.err, "expected a number");
    assert_eq!(game.last_line(), "result: first");
    assert_eq!(folder.read("game.pdn"), FINISHED);
}

#[test]
fn play_goes_on_from_the_position_that_is_shown() {
    let input = "11-15\n23-19\n8-11\nback 2\nplay\nredo\n9-14\nfen";
    let game = run("checkers --variant english --second human", input);
    assert_eq!(game.err, "");
    assert_contains(fens(&game)[0], ":B1,2,3,4,5,6,7,8,10,12,14,15");
}

#[test]
fn stepping_never_makes_the_computer_replace_its_move() {
    let input = "11-15\nhint\nfen\nback\nplay\nfen\nstart\nclose\nfen\nstart\nplay\nredo\nfen";
    let game = run("checkers --second random --seed 3", input);
    assert_eq!(game.out.matches("Black plays").count(), 1);
    assert_eq!(fens(&game), [fens(&game)[0]; 4]);
}

#[test]
fn a_loaded_game_takes_no_name_and_no_language_from_the_last() {
    let folder = Folder::new();
    run_in(&folder, "checkers --first Ann --lang cs --save czech", "");
    run_in(&folder, "checkers --save english", "");
    folder.write("foreign", "[GameType \"21\"] *");
    let input = "load foreign\nsave copy\nload english";
    let game = run_in(&folder, "checkers --load czech", input);
    assert!(!folder.read("copy").contains("Ann"));
    assert_contains(&game.out, "Red to move.");
}

#[test]
fn checkers_saves_the_names_and_the_language() {
    let folder = Folder::new();
    let start = r#"checkers --first 'Ann "A]' --second Bo --lang cs --save game.pdn"#;
    run_in(&folder, start, "11-15");
    assert_contains(&folder.read("game.pdn"), r#"[Black "Bo"]"#);
    let resumed = run_in(&folder, "checkers --load game.pdn", "22-18");
    assert_contains(&resumed.out, "Na tahu je Černý (Bo).");
    assert_contains(
        &resumed.out,
        r#"Na tahu je Červený (Ann "A]) a musí skákat."#,
    );

    run_in(
        &folder,
        "checkers --load game.pdn --save game.pdn --lang en",
        "",
    );
    let in_english = run_in(&folder, "checkers --load game.pdn", "");
    assert_contains(&in_english.out, "Black (Bo) to move.");
    assert_eq!(folder.names(), ["game.pdn"]);
}

#[test]
fn a_name_that_looks_like_a_level_gets_a_warning() {
    for line in [
        "checkers --second meduim",
        "checkers --first Eazy",
        "square --players Ann,hadr,easy",
        "square --players Ann,master,easy",
    ] {
        let game = run(line, "");
        assert_eq!(game.status, 0);
        assert_contains(&game.err, "is taken as a person's name");
    }
    assert_eq!(run("square --players Harry,Esme,human", "").err, "");
}

#[test]
fn undo_in_square_gives_back_the_move_the_touch_and_the_money() {
    let folder = Folder::new();
    let start = "square --players A,B,C --seed 1 --save";
    run_in(&folder, &format!("{start} direct"), "Sc3\nSd3\nSc4");
    let game = run_in(
        &folder,
        &format!("{start} undone"),
        "undo\nSc3\nSd3\nSc4\n^S\nSd4\nhistory\nundo",
    );
    assert_eq!(game.err, "there is no move of yours to take back\n");
    assert_contains(
        &game.out,
        "  1.  Red Sc3  Blue Sd3  Green Sc4\n  2.  Red Sd4 (-50)",
    );
    assert_eq!(folder.read("undone"), folder.read("direct"));
}

#[test]
fn the_computers_play_as_before_after_an_undo_in_square() {
    let folder = Folder::new();
    let start = "square --players A,medium,hard --seed 4 --save";
    run_in(&folder, &format!("{start} direct"), "Sa1\nSa6");
    run_in(
        &folder,
        &format!("{start} undone"),
        "Sf6\nundo\nSa1\nSa6\nundo\nSa6",
    );
    assert_eq!(folder.read("undone"), folder.read("direct"));
}

#[test]
fn square_takes_either_letter_case_and_names_the_winning_row() {
    let input = "sa1 SA6 sf1 sb1 sb6 sf2 ^b bc1 B6-B5 ^F2 f2-f3 bd1".replace(' ', "\n");
    let game = run("square --players A,B,C", input);
    assert_eq!(game.err, "");
    assert_contains(&game.out, "Red's winning row: a1 b1 c1 d1");
    assert_contains(&run("square", "b3").err, "bad-notation");
}

#[track_caller]
fn assert_no_english(game: &Run) {
    const ENGLISH: &str = "the is not no move moves must and of you your file error human medium red \
        black white wins draw type round big early expected";
    // The last line of output is for scripts.
    let text = game
        .out
        .replace(game.out.lines().last().unwrap_or("\0"), "")
        + &game.err;
    for word in text
        .to_lowercase()
        .split(|letter: char| !letter.is_alphabetic())
    {
        assert!(
            !ENGLISH.split_whitespace().any(|english| english == word),
            "{word}: {text}"
        );
    }
}

#[test]
fn no_english_is_left_in_czech() {
    let folder = Folder::new();
    folder.write("junk", "1. 11-15 15-11 *");
    let files = "načíst nic\nnačíst junk\nuložit junk\nuložit nic/a\nuložit\nnápověda\npravidla\n";
    let checkers = "zpět\nznovu\n9-18\nahoj\nsfouknout\nstop\nremíza\nnabídnout\nrada\n11-15\n\
        vzad\n9-13\nhrát\nvzdát";
    let square = "zpět\nBc3\nahoj\n/\nSc3\nrada\nprůběh\nzpět\nvzdát";
    for (line, input) in [
        ("checkers", checkers),
        ("checkers --load nic", ""),
        ("checkers --fen W:W99", ""),
        ("square", square),
        ("square --players a,b", ""),
        ("square --rounds 0", ""),
        ("square --board junk", ""),
        ("square --load junk", ""),
    ] {
        let game = run_in(
            &folder,
            &format!("{line} --lang cs"),
            format!("{files}{input}"),
        );
        assert_ne!(game.err, "", "{line}");
        assert_no_english(&game);
    }
    for rules in Rules::PRESETS {
        let game = run(&format!("checkers --lang cs --variant {rules}"), "pravidla");
        assert_contains(&game.out, "Deska má");
        assert_no_english(&game);
    }
}
