//! On a terminal, nobody leaves unsaved moves or has a file moved without being told.

use super::driver::{CTRL_C, CTRL_D, ESCAPE, PROMPT, Terminal};
use crate::{
    folder::Folder,
    pipes::assert_contains,
    saving::{BOTH_GAMES, LEFT_UNSAVED, Program},
};

const QUESTION: &str = "Leave it anyway?";

/// Starts a game in a folder and plays its first move.
fn start(program: &Program, folder: &Folder, flags: &str) -> Terminal {
    let mut terminal = Terminal::start_in(folder, &format!("{} {flags}", program.start));
    terminal.wait_for(PROMPT);
    terminal.press(&format!("{}\r", program.first_move));
    terminal.wait_for(&format!("{}.", program.first_move));
    terminal
}

#[test]
fn every_way_of_leaving_asks_and_every_no_keeps_the_game() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        program.make_save(&folder, "other");
        let mut terminal = start(&program, &folder, "");
        for (leaving, refusal) in [
            ("quit\r", "no\r"),
            (CTRL_C, ESCAPE),
            (CTRL_D, "\r"),
            ("new\r", "N\r"),
            ("load other\r", "nonsense\r"),
        ] {
            terminal.press(leaving);
            terminal.wait_for(QUESTION);
            terminal.press(refusal);
            terminal.wait_until_gone(QUESTION);
        }
        terminal.press("quit\r");
        terminal.wait_for(QUESTION);
        terminal.press("save game\r");
        terminal.wait_for("Saved to game.");
        assert_contains(&folder.read("game"), program.first_move);

        terminal.press("quit\r");
        assert!(!terminal.wait_for_end().contains(LEFT_UNSAVED));
    }
}

#[test]
fn yes_or_the_same_request_again_leaves() {
    for program in BOTH_GAMES {
        for (leaving, consent) in [("quit\r", "yes\r"), ("q\r", "q\r"), (CTRL_C, CTRL_C)] {
            let mut terminal = start(&program, &Folder::new(), "");
            terminal.press(leaving);
            terminal.wait_for(QUESTION);
            terminal.press(consent);
            terminal.assert_restored(LEFT_UNSAVED);
        }
    }
}

#[test]
fn yes_starts_a_new_game() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let mut terminal = start(&program, &folder, "");
        terminal.press("new\r");
        terminal.wait_for(QUESTION);
        terminal.press("y\rsave game\r");
        terminal.wait_for("Saved to game.");
        assert!(!folder.read("game").contains(program.first_move));
        terminal.press(CTRL_C);
        terminal.wait_for_end();
    }
}

#[test]
fn square_asks_and_listens_in_czech() {
    let mut terminal = Terminal::start("square --players Ann,Bo,Cy --lang cs");
    terminal.wait_for(PROMPT);
    terminal.press("Sc3\rkonec\r");
    terminal.wait_for("Přesto ji opustit?");
    terminal.press("ano\r");
    terminal.assert_restored("měla neuložené tahy");
}

#[test]
fn ctrl_c_in_plain_lines_says_that_moves_are_unsaved() {
    for program in BOTH_GAMES {
        let mut terminal = Terminal::start(&format!("{} --plain", program.start));
        // The error comes after the program has dealt with the move.
        terminal.press(&format!("{}\rsave\r", program.first_move));
        terminal.wait_for("name a file");
        terminal.press(CTRL_C);
        terminal.wait_for(LEFT_UNSAVED);
    }
}

#[test]
fn news_of_a_moved_save_outlasts_the_computers_move_and_the_screen() {
    let folder = Folder::new();
    BOTH_GAMES[0].make_save(&folder, "game");
    let mut terminal =
        Terminal::start_in(&folder, "checkers --first easy --second human --save game");
    terminal.wait_for("Black to move");
    terminal.wait_for("moved to game-1.");
    terminal.press(CTRL_C);
    assert_contains(&terminal.wait_for_end(), "moved to game-1.");
}

#[test]
fn a_file_that_changes_during_play_is_left_alone() {
    for program in BOTH_GAMES {
        let folder = Folder::new();
        let mut terminal = start(&program, &folder, "--save game");
        folder.write("game", "Edited.");
        terminal.press(&format!("{}\r", program.second_move));
        terminal.wait_for("now saved to game-1.");
        terminal.press(CTRL_C);
        terminal.wait_for_end();
        assert_eq!(folder.read("game"), "Edited.");
        assert_contains(&folder.read("game-1"), program.second_move);
    }
}

#[test]
fn taking_back_the_end_of_a_loaded_game_keeps_its_result() {
    let folder = Folder::new();
    folder.write(
        "game",
        "[GameType \"20\"]\n[Result \"4-6\"]\n1. 32-28 19-23 *",
    );
    let mut terminal = Terminal::start_in(&folder, "checkers --load game --save game");
    terminal.wait_for(PROMPT);
    terminal.press("undo\r");
    terminal.wait_for("Taken back.");
    terminal.press(CTRL_C);
    terminal.assert_restored("result: unfinished");
    assert_contains(&folder.read("game"), "\"4-6\"");
    assert_contains(&folder.read("game"), "19-23");
}
