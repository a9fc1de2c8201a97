//! Lists and picks positions with few pieces. It shares nothing with the crate's numbering.

use checkers_core::{Color, Grid, Piece, Position, Role, Rules, Setup, Squares};
use test_kit::Choices;

/// The numbers of White's men, White's kings, Black's men and Black's kings.
pub(crate) type Counts = [usize; 4];

/// Every way to divide so many pieces, with or without a piece for each side.
pub(crate) fn all_counts(pieces: usize) -> Vec<Counts> {
    let mut all = Vec::new();
    for white in 0..=pieces {
        let black = pieces - white;
        for white_men in 0..=white {
            for black_men in 0..=black {
                all.push([white_men, white - white_men, black_men, black - black_men]);
            }
        }
    }
    all
}

/// Visits every valid position with these pieces in which no king has a count of moves.
pub(crate) fn for_each(rules: Rules, turn: Color, counts: Counts, mut visit: impl FnMut(Position)) {
    let all = rules.squares().bits();
    let for_men = |color| match rules.grid() {
        Grid::Orthogonal => all,
        _ => all & !rules.crowning_squares(color).bits(),
    };
    let allowed = [for_men(Color::White), all, for_men(Color::Black), all];
    let set = |bits| Squares::from_bits(rules.grid(), bits).unwrap();
    place(allowed, counts, [0; 4], &mut |placed| {
        let white = set(placed[0] | placed[1]);
        let black = set(placed[2] | placed[3]);
        let kings = set(placed[1] | placed[3]);
        if let Ok(position) = Position::from_bitboards(rules, turn, &white, &black, &kings) {
            visit(position);
        }
    });
}

/// Adds the pieces that are `left`, each on a higher bit than the last one of its kind.
fn place(
    mut allowed: [u128; 4],
    mut left: Counts,
    placed: [u128; 4],
    visit: &mut dyn FnMut([u128; 4]),
) {
    let Some(kind) = left.iter().position(|&count| count > 0) else {
        return visit(placed);
    };
    left[kind] -= 1;
    allowed[kind] &= !(placed[0] | placed[1] | placed[2] | placed[3]);
    while allowed[kind] != 0 {
        let bit = 1 << allowed[kind].trailing_zeros();
        allowed[kind] ^= bit;
        let mut with_piece = placed;
        with_piece[kind] |= bit;
        place(allowed, left, with_piece, visit);
    }
}

/// A position with up to so many pieces, whose kings may have counts of moves.
pub(crate) fn pick(choices: &mut Choices<'_>, rules: Rules, pieces: usize) -> Position {
    let squares: Vec<_> = rules.squares().collect();
    let most_moves = usize::from(rules.king_move_limit().unwrap_or(0));
    let mut setup = Setup::new(choices.of(&Color::ALL));
    for _ in 0..pieces {
        let square = choices.of(&squares);
        let role = choices.of(&[Role::Man, Role::King]);
        let mut tried = setup.clone();
        tried.place(square, Piece::new(choices.of(&Color::ALL), role));
        if role == Role::King {
            tried.set_king_moves(square, choices.below(most_moves + 1) as u8);
        }
        if Position::from_setup(rules, &tried).is_ok() {
            setup = tried;
        }
    }
    Position::from_setup(rules, &setup).unwrap()
}
