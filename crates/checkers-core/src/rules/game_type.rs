//! The PDN 3.0 GameType: `number[,first mover,files,ranks,notation and corner[,mirrored]]`.

use alloc::{format, vec::Vec};
use core::fmt;

use super::{Rules, RulesBuilder, RulesError, RulesErrorKind, axes::*};
use crate::{
    board::{Color, Grid},
    util::Quoted,
};

/// PDN's corner digits, which are as the first mover sees the board.
const CORNERS: [Corner; 4] = [
    Corner::BottomLeft,
    Corner::BottomRight,
    Corner::TopLeft,
    Corner::TopRight,
];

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
#[derive(Clone, Copy, Debug)]
pub struct GameType(Rules);

impl Rules {
    /// The nearest PDN GameType. It holds the family, the board and the notation, but no other house rule.
    pub const fn game_type(&self) -> GameType {
        GameType(*self)
    }
}

fn standard(number: u8) -> Option<&'static Rules> {
    let mut standard = Rules::PRESETS
        .iter()
        .filter(|rules| !rules.regulations.family.is_classic());
    standard.find(|rules| rules.regulations.family.game_type() == number)
}

fn attributes(rules: &Rules) -> (Color, u8, u8, Notation, Corner, Grid) {
    let movement = &rules.movement;
    (
        rules.first_mover(),
        movement.files,
        movement.ranks,
        rules.notation(),
        rules.corner(),
        movement.grid,
    )
}

impl fmt::Display for GameType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.0.regulations.family.game_type();
        write!(f, "{number}")?;
        if !f.alternate() && standard(number).map(attributes) == Some(attributes(&self.0)) {
            return Ok(());
        }
        let (first, files, ranks, notation, corner, grid) = attributes(&self.0);
        let (letter, digit) = match notation {
            Notation::Numeric => ('N', seen_by(first, corner as usize)),
            Notation::Algebraic => ('A', seen_by(first, 0)),
        };
        let first = if first == Color::White { 'W' } else { 'B' };
        write!(
            f,
            ",{first},{files},{ranks},{letter}{digit},{}",
            u8::from(grid == Grid::DiagonalMirrored)
        )
    }
}

/// Reads the comma-separated fields, already in lower case.
pub(super) fn parse(fields: &[&str]) -> Result<RulesBuilder, RulesError> {
    let refuse = |why: &str| {
        let message = format!("{} is not a GameType: {why}", Quoted(&fields.join(",")));
        RulesError::new(RulesErrorKind::BadGameType, message)
    };
    let Some(preset) = fields
        .first()
        .and_then(|number| standard(number.parse().ok()?))
    else {
        let mut known: Vec<_> = Rules::PRESETS
            .iter()
            .map(|rules| rules.regulations.family.game_type())
            .collect();
        known.sort_unstable();
        known.dedup();
        return Err(refuse(&format!("the known numbers are {known:?}")));
    };
    let (first, files, ranks, notation, mirrored) = match fields[1..] {
        [] => return Ok(preset.builder()),
        [first, files, ranks, notation] => (first, files, ranks, notation, None),
        [first, files, ranks, notation, mirrored] => {
            (first, files, ranks, notation, Some(mirrored))
        }
        _ => return Err(refuse("the long form reads like 20,W,10,10,N2,0")),
    };
    let first = match first {
        "w" => Color::White,
        "b" => Color::Black,
        _ => return Err(refuse("the first mover is W or B")),
    };
    let (Ok(files), Ok(ranks)) = (files.parse(), ranks.parse()) else {
        return Err(refuse("the width and the height are numbers"));
    };
    let grid = match mirrored {
        None => preset.grid(),
        Some("0" | "1") if preset.movement.is_orthogonal() => Grid::Orthogonal,
        Some("0") => Grid::Diagonal,
        Some("1") => Grid::DiagonalMirrored,
        Some(_) => return Err(refuse("the last field is 0 or 1")),
    };
    let is_classic = *preset == Rules::ENGLISH && first == Color::White && notation == "n1";
    let builder = if is_classic { &Rules::CLASSIC } else { preset }.builder();
    let builder = builder.first_mover(first).size(files, ranks).grid(grid);
    match *notation.as_bytes() {
        [b'n', digit @ b'0'..=b'3'] => Ok(builder
            .notation(Notation::Numeric)
            .corner(CORNERS[seen_by(first, usize::from(digit - b'0'))])),
        [b'a' | b's', b'0'..=b'3'] => Ok(builder.notation(Notation::Algebraic)),
        _ => Err(refuse("the notation is A, N or S and a digit from 0 to 3")),
    }
}
