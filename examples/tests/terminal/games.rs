//! Playing on the full screen, and every way of leaving it.

use std::{
    fs,
    io::Read,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use checkers_core::{Game, Rules};
use checkers_engine::{Level, Opponent};

use super::driver::{
    self, COLUMNS, CTRL_C, CTRL_D, DOWN, PROMPT, RIGHT, ROWS, TIMEOUT, Terminal, UP,
};
use crate::pipes::assert_contains;

#[test]
fn checkers_is_played_to_its_result_by_arrows_mouse_and_typing() {
    let mut terminal = Terminal::start("checkers --second human");
    terminal.wait_for(PROMPT);
    assert!(terminal.has_colour());
    assert_contains(&terminal.text(), "Red to move.");

    // The cursor starts on 12.
    terminal.press(&format!("{RIGHT}\r{UP}\r"));
    terminal.wait_for("Red plays 11-15.");
    // The first click selects another piece, which the second replaces.
    terminal.click(13, 6);
    terminal.click(28, 6);
    terminal.click(23, 8);
    terminal.wait_for("Black plays 22-18.");
    terminal.press("9-13\r");
    terminal.wait_for("15 must capture 18");
    terminal.press("help\r");
    terminal.wait_for("list the legal moves");
    terminal.resize(5, 20);
    terminal.resize(ROWS, COLUMNS);

    type_a_win_for_red(&mut terminal, &["11-15", "22-18"]);
    terminal.wait_for("Red wins");
    terminal.press("quit\ryes\r");
    terminal.assert_restored("result: first");
}

/// Types the rest of a game in which Red plays well and Black at random.
fn type_a_win_for_red(terminal: &mut Terminal, played: &[&str]) {
    let mut game = Game::new(Rules::CLASSIC);
    for text in played {
        let mv = game.position().parse_move(text).unwrap();
        game.play(mv).unwrap();
    }
    loop {
        let is_red = game.turn() == Rules::CLASSIC.first_mover();
        let level = if is_red { Level::Medium } else { Level::Random };
        let Some(mv) = Opponent::new(level, 1).choose(&game) else {
            return;
        };
        terminal.press(&format!("{}\r", game.position().move_text(mv)));
        game.play(mv).unwrap();
    }
}

#[test]
fn square_is_played_to_its_result_and_hides_what_is_covered() {
    let mut terminal = Terminal::start_without_colour("square --players Ann,Bo,Cy --rounds 1");
    terminal.wait_for("Red (Ann) to move");
    // Red places on a1 with the mouse, and on b1 with the keys.
    terminal.click(5, 16);
    terminal.press("Sa6\rSf1\r");
    terminal.press(&format!("{RIGHT}\rSb6\rSf2\r"));
    terminal.wait_for("Green: Sf2.");

    // Red selects a big piece from the reserve, and covers one of Blue's two on the top rank.
    terminal.press(&format!("{DOWN}\r"));
    terminal.click(5, 1);
    terminal.wait_for("Red: Ba6.");
    terminal.wait_for("[R]");
    assert!(!terminal.has_colour());
    let text = terminal.text();
    let top_rank = text.lines().nth(1).unwrap();
    assert_eq!(top_rank.matches(" b ").count(), 1, "{text}");

    terminal.press("Sc6\rSf3\rSc1\rSe5\rSe3\rSd1\r");
    terminal.wait_for("Red has four in a row, and takes 15.");
    terminal.wait_for("# r #");
    terminal.press(&CTRL_D.repeat(2));
    terminal.assert_restored("purses: 510,495,495 bank: 0");
}

#[test]
fn the_largest_board_has_its_panel_and_is_stepped_through_by_keys() {
    let mut terminal = Terminal::start("checkers --variant canadian --first Ann --second Bo");
    terminal.wait_for("(w) 30 Ann");
    terminal.press("43-37\r");
    terminal.wait_for("1.   43-37");
    terminal.press("start\r");
    terminal.wait_for("After 0 of 1 moves.");
    terminal.press("\r");
    terminal.wait_for("After 1 of 1 moves.");
    terminal.press("close\rresign\rundo\r");
    terminal.wait_for("The game goes on.");
    terminal.wait_for("Black (Bo) to move.");
    terminal.press(&CTRL_D.repeat(2));
    terminal.assert_restored("result: unfinished");
}

/// Plays a move and interrupts the game, which must restore the terminal and keep the move.
fn assert_interruption_loses_nothing(interrupt: impl FnOnce(&mut Terminal)) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pdn");
    let line = format!(
        "checkers --variant canadian --second easy --save '{}'",
        file.display()
    );
    let mut terminal = Terminal::start(&line);
    terminal.wait_for(PROMPT);
    terminal.press("43-37\r");
    terminal.wait_for("Black plays");
    interrupt(&mut terminal);
    terminal.assert_restored("result: unfinished");
    assert_contains(&fs::read_to_string(file).unwrap(), "1. 43-37 ");
}

#[test]
fn ctrl_c_restores_the_terminal_and_loses_nothing() {
    assert_interruption_loses_nothing(|terminal| terminal.press(CTRL_C));
}

#[test]
fn a_signal_restores_the_terminal_and_loses_nothing() {
    assert_interruption_loses_nothing(|terminal| {
        let kill = format!("kill {}", terminal.process_id());
        let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(status.success());
    });
}

#[test]
fn a_hang_up_ends_the_game() {
    let pty = driver::open_pty();
    let mut child = pty
        .slave
        .spawn_command(driver::command("checkers"))
        .unwrap();
    // Some output shows that the game has started. Closing every handle then hangs up.
    let mut reader = pty.master.try_clone_reader().unwrap();
    reader.read_exact(&mut [0; 500]).unwrap();
    drop(reader);
    drop(pty);

    let hung_up = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if hung_up.elapsed() > TIMEOUT {
            child.kill().unwrap();
            panic!("the game outlived its terminal");
        }
        thread::sleep(Duration::from_millis(100));
    }
}
