//! What the `checkers` program keeps of the PDN files that it loads and saves.

use std::fs;

use crate::{
    folder::Folder,
    pipes::{Run, assert_contains, run_in},
};

/// The first release saved this game, in which the computer moves first.
const RELEASED_SAVE: &str = include_str!("golden/game.pdn");

const ANNOTATED: &str = r#"[GameType "20"]
[White "Ann"]
[Black "Bo"]
[Annotator "a"]
[Annotator "b"]
{Before.} 1. 32-28! {Centre.} (1. 31-27 {Quiet.}) 19-23 $14 {Trade.} *
"#;

const RESUME: &str = "checkers --load game.pdn --save game.pdn";

fn folder_with_game(bytes: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("game.pdn", bytes);
    folder
}

fn resume_as_two_people(folder: &Folder, input: &str) -> Run {
    let game = run_in(folder, &format!("{RESUME} --second human"), input);
    assert_eq!(game.status, 0, "{game:?}");
    game
}

fn moves_played(game: &Run) -> usize {
    game.out.matches(" plays ").count()
}

#[track_caller]
fn assert_keeps_annotations(saved: &str) {
    let tags = ANNOTATED.lines().filter(|line| line.starts_with('['));
    let notes = [
        "{Before.}",
        "32-28!",
        "{Centre.}",
        "31-27",
        "{Quiet.}",
        "$14",
        "{Trade.}",
    ];
    for part in tags.chain(notes) {
        assert_contains(saved, part);
    }
}

#[test]
fn a_game_is_saved_and_resumed() {
    let folder = Folder::new();
    let start = "checkers --variant russian,kings=short --second easy --seed 1 --save game.pdn";
    run_in(&folder, start, "c3-d4\nquit\n");
    let check = run_in(&folder, "pdn check game.pdn", "");
    assert_eq!(check.out, "games=1 legal=1\n");

    let resigned = run_in(&folder, RESUME, "undo\nresign\n");
    assert_eq!(resigned.last_line(), "result: second");
    let reloaded = run_in(&folder, "checkers --load game.pdn", "");
    assert_eq!(reloaded.last_line(), "result: second");
    assert_eq!(folder.names(), ["game.pdn"]);
}

#[test]
fn loading_restores_the_players_unless_flags_name_others() {
    let folder = folder_with_game(RELEASED_SAVE);
    let load = |flags: &str| run_in(&folder, &format!("checkers {flags}"), "");
    assert_eq!(moves_played(&load("--load game.pdn")), 0);
    assert_eq!(
        moves_played(&run_in(&folder, "checkers", "load game.pdn")),
        0
    );

    let swapped = load("--load game.pdn --save game.pdn --first human --second easy");
    assert_eq!(moves_played(&swapped), 1);
    // The first side is now to move, and the save says that a person has taken it over.
    assert_eq!(moves_played(&load("--load game.pdn")), 0);
    assert_ne!(
        load("--load game.pdn --first easy").last_line(),
        "result: unfinished"
    );
}

#[test]
fn a_save_of_the_first_release_counts_as_an_earlier_save() {
    let folder = folder_with_game(RELEASED_SAVE);
    assert_eq!(run_in(&folder, "checkers --save game.pdn", "").status, 0);
    assert_eq!(folder.read("game-1.pdn"), RELEASED_SAVE);
}

#[test]
fn a_save_with_notes_added_by_hand_is_refused_unless_it_is_loaded() {
    let annotated = RELEASED_SAVE.replace(" *", " {Mine.} *");
    let folder = folder_with_game(&annotated);
    assert_eq!(run_in(&folder, "checkers --save game.pdn", "").status, 2);
    assert_eq!(folder.read("game.pdn"), annotated);
    resume_as_two_people(&folder, "undo");
    assert_contains(&folder.read("game.pdn"), "{Mine.}");
}

#[test]
fn somebody_elses_file_is_not_rewritten_until_the_game_changes() {
    let folder = folder_with_game(ANNOTATED);
    resume_as_two_people(&folder, "moves\nflip\nquit");
    assert_eq!(folder.read("game.pdn"), ANNOTATED);
}

#[test]
fn playing_on_keeps_the_notes_and_the_names_and_remembers_the_players() {
    let folder = folder_with_game(ANNOTATED);
    resume_as_two_people(&folder, "28x19");
    let saved = folder.read("game.pdn");
    assert_keeps_annotations(&saved);
    assert_contains(&saved, "28x19");
    assert_eq!(moves_played(&run_in(&folder, RESUME, "")), 0);

    // It is one of the program's own saves now.
    run_in(&folder, "checkers --save game.pdn", "");
    assert_eq!(folder.read("game-1.pdn"), saved);
}

#[test]
fn moves_of_the_file_that_are_taken_back_stay_in_it() {
    let folder = folder_with_game(ANNOTATED);
    resume_as_two_people(&folder, "undo\nundo");
    assert_keeps_annotations(&folder.read("game.pdn"));
    resume_as_two_people(&folder, "33-29");
    assert_keeps_annotations(&folder.read("game.pdn"));
    let reloaded = run_in(&folder, "checkers --load game.pdn", "board");
    assert_contains(&reloaded.out, "B:W29,31,32,34,");
}

#[test]
fn a_copy_keeps_a_team_result_and_how_the_game_ended() {
    let tags = [r#"[Result "4-6"]"#, r#"[Termination "time forfeit"]"#];
    let text = format!(
        "[GameType \"20\"]\n{}\n1. 32-28 19-23 4-6\n",
        tags.join("\n")
    );
    let folder = folder_with_game(text);
    run_in(&folder, "checkers --load game.pdn --save copy.pdn", "");
    for tag in tags {
        assert_contains(&folder.read("copy.pdn"), tag);
    }
}

#[test]
fn a_new_game_takes_nothing_from_the_loaded_one() {
    let folder = folder_with_game(ANNOTATED);
    let game = resume_as_two_people(&folder, "new\nsave game.pdn\nsave new.pdn");
    assert_contains(&game.err, "cannot save to game.pdn");
    assert_eq!(folder.read("game.pdn"), ANNOTATED);
    assert!(!folder.read("new.pdn").contains("Ann"));
}

#[test]
fn the_first_game_of_an_archive_is_loaded_but_never_saved_over_it() {
    let archive = RELEASED_SAVE.repeat(2);
    let folder = folder_with_game(&archive);
    assert_eq!(run_in(&folder, RESUME, "").status, 2);
    let game = run_in(&folder, "checkers --load game.pdn", "save game.pdn");
    assert_contains(&game.err, "holds several games");
    assert_contains(&game.err, "cannot save to game.pdn");
    assert_eq!(folder.read("game.pdn"), archive);
}

#[test]
fn the_original_is_kept_if_reading_it_took_a_guess() {
    let windows_1251 = b"[GameType \"20\"]\n1. 32-28 {\xf5\xee\xf0\xee\xf8\xe8\xe9 \xf5\xee\xe4} *";
    let stray_text = "[GameType \"20\"]\n1. 32-28 хороший ход *".as_bytes();
    for original in [windows_1251, stray_text] {
        let folder = folder_with_game(original);
        let game = resume_as_two_people(&folder, "19-23\n28x19");
        assert_contains(&game.err, "the original is kept as game-1.pdn");
        assert_eq!(fs::read(folder.join("game-1.pdn")).unwrap(), original);
        assert_contains(&folder.read("game.pdn"), "хороший");
        assert_eq!(folder.names(), ["game-1.pdn", "game.pdn"]);
    }
}

#[test]
fn a_guessed_variant_is_reported() {
    let folder = folder_with_game("1. 32-28 19-23 *");
    let game = run_in(&folder, "checkers --load game.pdn", "");
    assert_contains(&game.err, "is read as international");
}

#[test]
fn every_ending_is_shown_in_words() {
    for (result, termination, status) in [
        ("2-0", "Time forfeit", "White wins on time."),
        ("0-2", "rules infraction", "Black wins by forfeit."),
        (
            "2-0",
            "abandoned",
            "White wins: Black has abandoned the game.",
        ),
        (
            "0-2",
            "adjudication",
            "Black wins by the arbiter's decision.",
        ),
        ("1-1", "adjudication", "Drawn by the arbiter's decision."),
    ] {
        let tags = format!("[Result \"{result}\"]\n[Termination \"{termination}\"]");
        let folder = folder_with_game(format!("[GameType \"20\"]\n{tags}\n1. 32-28 *"));
        let loaded = run_in(&folder, "checkers --load game.pdn --save copy.pdn", "");
        assert_contains(&loaded.out, status);
        assert_contains(&run_in(&folder, "checkers --load copy.pdn", "").out, status);
    }
}
