//! Keys that terminals send in more than one way.

use super::driver::{CTRL_C, PROMPT, Terminal};
use crate::saving::BOTH_GAMES;

const BACKSPACES: [&str; 2] = ["\x08", "\x7f"];

/// A character with Ctrl and Alt held, as Windows reports AltGr, in the form that Unix can carry.
fn with_alt_gr(symbol: char) -> String {
    format!("\x1b[{};7u", u32::from(symbol))
}

#[test]
fn both_codes_for_backspace_erase_on_the_screen_and_in_plain_lines() {
    for program in BOTH_GAMES {
        for flags in ["", "--plain"] {
            for backspace in BACKSPACES {
                let mut terminal = Terminal::start(&format!("{} {flags}", program.start));
                terminal.wait_for("to move");
                terminal.press(&format!("x{backspace}{}7{backspace}\r", program.first_move));
                terminal.wait_for(&format!("{}.", program.first_move));
                terminal.press("quit\rquit\r");
                terminal.wait_for_end();
            }
        }
    }
}

#[test]
fn characters_typed_with_alt_gr_are_kept_and_control_keys_are_not() {
    let mut terminal = Terminal::start("square");
    terminal.wait_for(PROMPT);
    for symbol in ['^', '~', '\\', '@', 'ł', '€'] {
        terminal.press(&with_alt_gr(symbol));
    }
    // These are Ctrl-A, and Ctrl-B just after Esc.
    terminal.press("\x01\x1b\x02ž");
    terminal.wait_for("> ^~\\@ł€ž_");
    terminal.press(CTRL_C);
    terminal.assert_restored("purses: ");
}
