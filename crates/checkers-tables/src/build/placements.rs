//! Turns numbers back into positions.

use checkers_core::{Color, Position, Role, Squares, variant::Variant};

use crate::{
    material::Army,
    numbering::{KingRun, Numbering},
};

/// Where one side's pieces stand.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    men: u128,
    kings: u128,
    run: Option<KingRun>,
}

/// All placements of one side's army.
pub(super) struct Placements<'a> {
    numbering: &'a Numbering,
    men: Vec<u128>,
    kings: Vec<u128>,
}

impl<'a> Placements<'a> {
    pub(super) fn new(numbering: &'a Numbering, color: Color, army: Army) -> Placements<'a> {
        Placements {
            numbering,
            men: numbering.list_sets(color, Role::Man, army.men),
            kings: numbering.list_sets(color, Role::King, army.kings),
        }
    }

    /// The memory that [`new`](Placements::new) takes.
    pub(super) fn bytes(numbering: &Numbering, army: Army) -> u64 {
        let men = numbering.count_sets(Role::Man, army.men);
        let kings = numbering.count_sets(Role::King, army.kings);
        (men + kings) * size_of::<u128>() as u64
    }

    /// The reverse of [`Numbering::number_side`].
    #[inline(always)]
    pub(super) fn get(&self, number: usize) -> Placement {
        let kings = self.kings[number % self.kings.len()];
        let number = number / self.kings.len();
        // Most rules have no runs, and a division is slow.
        if let Some(&men) = self.men.get(number) {
            return Placement {
                men,
                kings,
                run: None,
            };
        }
        Placement {
            men: self.men[number % self.men.len()],
            kings,
            run: self.numbering.run(number / self.men.len()),
        }
    }
}

/// The position with these placements, or `None` if two pieces would share a square.
#[inline(always)]
pub(super) fn position<V: Variant>(
    variant: V,
    turn: Color,
    white: Placement,
    black: Placement,
) -> Option<Position<V>> {
    let white_pieces = white.men | white.kings;
    let black_pieces = black.men | black.kings;
    let shared =
        (white.men & white.kings) | (black.men & black.kings) | (white_pieces & black_pieces);
    if shared != 0 {
        return None;
    }
    let squares = |bits| Squares::from_bits(variant.rules().grid(), bits);
    let position = Position::from_bitboards(
        variant,
        turn,
        &squares(white_pieces)?,
        &squares(black_pieces)?,
        &squares(white.kings | black.kings)?,
    );
    let position = position.ok()?;
    // The first test lets rules that are fixed at compile time drop all that follows.
    let has_limit = variant.rules().king_move_limit().is_some();
    if !has_limit || (white.run.is_none() && black.run.is_none()) {
        return Some(position);
    }
    with_runs(position.to_dynamic(), white.run, black.run)?.to_variant()
}

#[inline(never)]
fn with_runs(
    position: Position,
    white: Option<KingRun>,
    black: Option<KingRun>,
) -> Option<Position> {
    let mut setup = position.to_setup();
    if let Some(run) = white {
        let square = position.kings(Color::White).nth(run.king)?;
        setup.set_king_moves(square, run.moves);
    }
    if let Some(run) = black {
        let mut kings = position.kings(Color::Black);
        let square = kings.nth(kings.len() - 1 - run.king)?;
        setup.set_king_moves(square, run.moves);
    }
    Position::from_setup(*position.rules(), &setup).ok()
}
