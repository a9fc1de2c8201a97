//! Text styles. A colour is an index into the 256 colours that terminals share.

pub use crossterm::style::ContentStyle as Style;
use crossterm::style::{Attribute, Color};

/// The colour of labels and reminders, which should not draw the eye.
pub const GREY: u8 = 244;
/// A black that does not depend on the terminal's theme.
pub const BLACK: u8 = 16;

/// The terminal's own colours.
pub fn plain() -> Style {
    Style::new()
}

/// Coloured text on the terminal's own background.
pub fn coloured(foreground: u8) -> Style {
    Style {
        foreground_color: Some(Color::AnsiValue(foreground)),
        ..plain()
    }
}

/// Coloured text on a coloured background.
pub fn coloured_on(foreground: u8, background: u8) -> Style {
    Style {
        background_color: Some(Color::AnsiValue(background)),
        ..coloured(foreground)
    }
}

/// The same colours in bold.
pub fn bold(style: Style) -> Style {
    Style {
        attributes: Attribute::Bold.into(),
        ..style
    }
}

/// The same weight in the terminal's own colours.
pub(crate) fn without_colour(style: Style) -> Style {
    Style {
        attributes: style.attributes,
        ..plain()
    }
}
