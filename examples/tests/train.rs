//! `checkers train`, and the programs that take its weights.

use std::fs::{self, File};

use checkers_core::Rules;

use crate::{
    folder::Folder,
    hub::weights_file,
    pipes::{Run, assert_contains, run_in},
};

const RULES: &str = "--variant english,size=6x6";

fn train(folder: &Folder, arguments: &str) -> Run {
    let line = format!("checkers train --nodes 10 {RULES} {arguments}");
    run_in(folder, &line, "")
}

fn bytes(folder: &Folder, name: &str) -> Vec<u8> {
    fs::read(folder.join(name)).unwrap()
}

/// Everything in the folder, to show that a refused call has changed nothing.
fn contents(folder: &Folder) -> Vec<(Vec<u8>, String)> {
    let names = folder.names().into_iter();
    names.map(|name| (bytes(folder, &name), name)).collect()
}

#[test]
fn a_run_that_was_stopped_in_a_write_goes_on_to_the_same_files() {
    let folder = Folder::new();
    let unbroken = train(&folder, "--games 1500 --threads 1 unbroken");
    assert_contains(&unbroken.err, "500 of 1500 games, error 0.");
    assert_contains(&unbroken.out, "games=1500 positions=");

    train(&folder, "--games 500 broken");
    let saved_before_the_write = bytes(&folder, "broken");
    train(&folder, "--games 999 broken");
    folder.write("broken", saved_before_the_write);
    let journal = bytes(&folder, "broken.journal");
    folder.write("broken.journal", &journal[..journal.len() - 100]);
    let resumed = train(&folder, "--games 1500 broken");
    assert_contains(&resumed.err, "is cut short, and will be played again");
    assert_contains(&resumed.err, "going on after 500 games");
    assert_eq!(resumed.out, unbroken.out);
    assert!(bytes(&folder, "broken") == bytes(&folder, "unbroken"));
    assert!(bytes(&folder, "broken.journal") == bytes(&folder, "unbroken.journal"));
    assert_eq!(folder.names().len(), 4);

    // Asking for fewer games forgets none, and restores lost weights.
    fs::remove_file(folder.join("broken")).unwrap();
    assert_eq!(train(&folder, "--games 500 broken").out, unbroken.out);
    assert!(bytes(&folder, "broken") == bytes(&folder, "unbroken"));
}

#[test]
fn files_of_another_kind_or_training_are_left_alone() {
    let folder = Folder::new();
    train(&folder, "--games 500 ours");
    folder.write("notes", "keep this");
    folder.write("diary.journal", "and this");
    folder.write("thai", weights_file(Rules::THAI));
    folder.write("thai.journal", bytes(&folder, "ours.journal"));
    train(&folder, "--games 1000 later");
    folder.write("later.journal", bytes(&folder, "ours.journal"));
    let mut damaged = bytes(&folder, "ours.journal");
    // The round's length now reaches past the end of the file.
    damaged[26] ^= 0x80;
    folder.write("damaged.journal", damaged);
    let before = contents(&folder);
    for (arguments, part) in [
        ("later", "do not give the weights"),
        ("damaged", "at byte 0, the file is damaged"),
        ("notes", "notes exists already"),
        ("diary", "at byte 0, this is not the journal"),
        ("thai", "holds weights for thai"),
        ("--seed 2 ours", "with seed 1, where"),
        (".", "is not a file"),
        ("missing/weights", "missing"),
    ] {
        let refused = train(&folder, arguments);
        assert_eq!(refused.status, 2, "{arguments}");
        assert_contains(&refused.err, part);
        assert!(contents(&folder) == before, "{arguments}");
    }
}

#[test]
fn two_runs_do_not_share_a_journal() {
    let folder = Folder::new();
    let journal = File::create(folder.join("weights.journal")).unwrap();
    journal.lock().unwrap();
    assert_contains(&train(&folder, "weights").err, "another training");
}

#[test]
fn play_best_and_match_take_weights_for_their_own_rules_only() {
    let folder = Folder::new();
    train(&folder, "--games 500 small");
    for call in [
        "--weights small --first master --second random --seed 1",
        "best --weights small --millis 1",
        "match --games 2 --millis 1 master:small random",
    ] {
        let suited = run_in(&folder, &format!("checkers {call} {RULES}"), "");
        assert_eq!(suited.status, 0, "{suited:?}");
        let refused = run_in(&folder, &format!("checkers {call} --variant thai"), "");
        assert_eq!(refused.status, 2);
        assert_contains(&refused.err, "small: the weights are for english");
    }
}

#[test]
fn best_and_hints_judge_by_the_weights() {
    let folder = Folder::new();
    folder.write("blank", weights_file(Rules::ENGLISH));
    // Untrained weights count the men and nothing else.
    let start = "--variant english --weights blank --fen W:W29-32:B1-3";
    let best = run_in(
        &folder,
        &format!("checkers best {start} --lines 2 --threads 2"),
        "",
    );
    let lines = best.err.matches("depth 2 score +1.00 ");
    assert_eq!(lines.count(), 2, "{best:?}");

    let hint = |flags: &str| run_in(&folder, &format!("checkers {flags}"), "hint\n").out;
    assert_contains(&hint("--weights blank"), "(+0.00, ");
    assert_ne!(hint("--weights blank"), hint(""));
}

#[test]
fn loading_a_game_that_the_weights_do_not_suit_says_so() {
    let folder = Folder::new();
    folder.write("blank", weights_file(Rules::ENGLISH));
    folder.write("game.pdn", "[GameType \"25\"]\n*\n");
    let played = run_in(&folder, "checkers --weights blank", "load game.pdn\n");
    assert_contains(&(played.out + &played.err), "not used for russian");
}
