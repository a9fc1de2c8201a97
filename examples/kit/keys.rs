//! What a key press means, however the terminal spells it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::canvas::Direction;

/// A key that the full screen acts on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Key {
    Character(char),
    Arrow(Direction),
    Enter,
    Backspace,
    Escape,
    /// Ctrl-C or Ctrl-D.
    Quit,
}

impl Key {
    pub(crate) fn from_event(event: KeyEvent) -> Option<Key> {
        if event.is_release() {
            return None;
        }
        let key = match event.code {
            KeyCode::Char(symbol) if is_control(symbol, event.modifiers) => match symbol {
                'c' | 'd' => Key::Quit,
                // Some terminals send Backspace as 0x08, which is Ctrl-H.
                'h' => Key::Backspace,
                // In raw mode, a line feed in pasted text arrives as Ctrl-J.
                'j' => Key::Enter,
                _ => return None,
            },
            KeyCode::Char(symbol) => Key::Character(symbol),
            KeyCode::Left => Key::Arrow(Direction::Left),
            KeyCode::Right => Key::Arrow(Direction::Right),
            KeyCode::Up => Key::Arrow(Direction::Up),
            KeyCode::Down => Key::Arrow(Direction::Down),
            KeyCode::Enter => Key::Enter,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Esc => Key::Escape,
            _ => return None,
        };
        Some(key)
    }
}

/// Whether a character is a control key, and not text.
///
/// AltGr is reported as Ctrl and Alt together, with the character that it types. Outside Windows,
/// a control key that closely follows Esc is reported in the same way, and that is a letter.
fn is_control(symbol: char, modifiers: KeyModifiers) -> bool {
    let may_be_alt_gr = cfg!(windows) || !symbol.is_ascii_lowercase();
    let is_alt_gr = may_be_alt_gr && modifiers.contains(KeyModifiers::ALT);
    modifiers.contains(KeyModifiers::CONTROL) && !is_alt_gr
}
