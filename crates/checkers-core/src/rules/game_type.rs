//! The PDN 3.0 GameType: `number[,first mover,files,ranks,notation and corner[,mirrored]]`.

use alloc::{format, vec::Vec};
use core::fmt;

use super::{Corner, Notation, Rules, RulesBuilder, RulesError, RulesErrorKind};
use crate::{
    board::{Color, Grid},
    util::Quoted,
};

/// The corners in the order of PDN's digits.
const CORNERS: [Corner; 4] = [
    Corner::BottomLeft,
    Corner::BottomRight,
    Corner::TopLeft,
    Corner::TopRight,
];

/// Converts between a corner's digit as White sees the board and as the viewer does. A GameType
/// gives the first mover's view.
fn seen_by(viewer: Color, digit: usize) -> usize {
    if viewer == Color::White {
        digit
    } else {
        3 - digit
    }
}

/// The value of a PDN GameType tag. Made by [`Rules::game_type`].
///
/// It prints as a bare number where that says everything, and `{:#}` always prints the long form.
///
/// ```
/// use checkers_core::Rules;
///
/// let game_type = Rules::RUSSIAN.game_type();
/// assert_eq!(game_type.to_string(), "25");
/// assert_eq!(format!("{game_type:#}").parse::<Rules>()?, Rules::RUSSIAN);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GameType(Rules);

impl Rules {
    /// The nearest PDN GameType. It holds the family, the board and the notation, but no other house rule.
    pub const fn game_type(&self) -> GameType {
        GameType(*self)
    }
}

/// The preset that a bare number stands for.
fn preset_numbered(number: u8) -> Option<&'static Rules> {
    Rules::PRESETS.iter().find(|rules| {
        let definition = rules.definition();
        definition.game_type == number && !definition.is_classic
    })
}

/// What the long form says after the number.
#[derive(PartialEq)]
struct Attributes {
    first_mover: Color,
    files: u8,
    ranks: u8,
    notation: Notation,
    corner: Corner,
    grid: Grid,
}

impl Attributes {
    fn of(rules: &Rules) -> Attributes {
        Attributes {
            first_mover: rules.first_mover(),
            files: rules.movement.files,
            ranks: rules.movement.ranks,
            notation: rules.notation(),
            corner: rules.corner(),
            grid: rules.grid(),
        }
    }
}

impl fmt::Display for Attributes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first_mover = match self.first_mover {
            Color::White => 'W',
            Color::Black => 'B',
        };
        write!(f, "{first_mover},{},{},", self.files, self.ranks)?;
        match self.notation {
            Notation::Numeric => write!(f, "N{}", seen_by(self.first_mover, self.corner as usize))?,
            Notation::Algebraic => write!(f, "A{}", seen_by(self.first_mover, 0))?,
        }
        write!(f, ",{}", u8::from(self.grid == Grid::DiagonalMirrored))
    }
}

impl fmt::Display for GameType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.0.definition().game_type;
        let attributes = Attributes::of(&self.0);
        let number_says_all =
            preset_numbered(number).is_some_and(|preset| Attributes::of(preset) == attributes);
        if number_says_all && !f.alternate() {
            write!(f, "{number}")
        } else {
            write!(f, "{number},{attributes}")
        }
    }
}

/// Reads the comma-separated fields, already in lower case.
pub(super) fn parse(fields: &[&str]) -> Result<RulesBuilder, RulesError> {
    let refuse = |why: &str| {
        let message = format!("{} is not a GameType: {why}", Quoted(&fields.join(",")));
        RulesError::new(RulesErrorKind::BadGameType, message)
    };
    let number = fields.first().and_then(|number| number.parse().ok());
    let Some(preset) = number.and_then(preset_numbered) else {
        return Err(refuse(&format!(
            "the known numbers are {:?}",
            known_numbers()
        )));
    };
    match fields[1..] {
        [] => Ok(preset.builder()),
        _ => parse_attributes(preset, &fields[1..]).map_err(refuse),
    }
}

fn known_numbers() -> Vec<u8> {
    let is_known = |number: &u8| preset_numbered(*number).is_some();
    (0..=u8::MAX).filter(is_known).collect()
}

/// Reads the fields after the number, or says what is wrong with them.
fn parse_attributes(preset: &Rules, fields: &[&str]) -> Result<RulesBuilder, &'static str> {
    let (&[first_mover, files, ranks, notation] | &[first_mover, files, ranks, notation, _]) =
        fields
    else {
        return Err("the long form reads like 20,W,10,10,N2,0");
    };
    let first_mover = match first_mover {
        "w" => Color::White,
        "b" => Color::Black,
        _ => return Err("the first mover is W or B"),
    };
    let (Ok(files), Ok(ranks)) = (files.parse(), ranks.parse()) else {
        return Err("the width and the height are numbers");
    };
    let grid = match fields.get(4).copied() {
        None => preset.grid(),
        Some("0" | "1") if preset.movement.is_orthogonal() => Grid::Orthogonal,
        Some("0") => Grid::Diagonal,
        Some("1") => Grid::DiagonalMirrored,
        Some(_) => return Err("the last field is 0 or 1"),
    };

    // The leaflet's game has no number of its own. It is English with the colours swapped.
    let is_classic = *preset == Rules::ENGLISH && first_mover == Color::White && notation == "n1";
    let base = if is_classic { &Rules::CLASSIC } else { preset };
    let builder = base
        .builder()
        .first_mover(first_mover)
        .size(files, ranks)
        .grid(grid);
    match *notation.as_bytes() {
        [b'n', digit @ b'0'..=b'3'] => {
            let corner = CORNERS[seen_by(first_mover, usize::from(digit - b'0'))];
            Ok(builder.notation(Notation::Numeric).corner(corner))
        }
        [b'a' | b's', b'0'..=b'3'] => Ok(builder.notation(Notation::Algebraic)),
        _ => Err("the notation is A, N or S and a digit from 0 to 3"),
    }
}
