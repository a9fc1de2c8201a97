//! A guess at a position's worth, with weights that follow from the rules.

use checkers_core::{Color, Goal, Grid, KingRange, Move, Position, Priority, Rules, Square};

/// The worth of a man and of a king on each square, for White and for Black.
pub(crate) struct Weights {
    worth: [[[i16; 2]; 2]; 144],
    rules: Rules,
}

/// The sums that a move changes by little, by colour. They are carried down each line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Material {
    worth: [i32; 2],
    pieces: [i32; 2],
    /// How far the men lean to the right of the board, in half files.
    lean: [i32; 2],
}

pub(crate) fn index(square: Square) -> usize {
    square.rank().index() * 12 + square.file().index()
}

fn man_worth(rules: &Rules, square: Square) -> i32 {
    let (files, ranks) = (rules.files().len() as i32, rules.ranks().len() as i32);
    let (file, rank) = (square.file().index() as i32, square.rank().index() as i32);
    let from_side = file.min(files - 1 - file);
    let advance = match rules.goal() {
        Goal::FirstKing => 120,
        _ if rules.king_range() == KingRange::Short => 12,
        _ => 40,
    };
    // A man at home stops the other side from crowning.
    let guard = if rank == 0 && rules.grid() != Grid::Orthogonal {
        8 + 3 * from_side.min(2)
    } else {
        0
    };
    100 + advance * rank.pow(3) / (ranks - 1).pow(3) + rank + 2 * from_side.min(3) + guard
}

fn king_worth(rules: &Rules, square: Square) -> i32 {
    let (files, ranks) = (rules.files().len() as i32, rules.ranks().len() as i32);
    let (file, rank) = (square.file().index() as i32, square.rank().index() as i32);
    match rules.king_range() {
        KingRange::Short => {
            135 + 3 * (file.min(files - 1 - file).min(2) + rank.min(ranks - 1 - rank).min(2))
        }
        _ if rules.priority() == Priority::Frisian => 230,
        _ if rules.grid() == Grid::Orthogonal => 400,
        // The longer its lines, the more a flying king is worth.
        KingRange::Flying => {
            190 + 12 * files.min(ranks)
                + if file == rank || file + rank == files - 1 {
                    10
                } else {
                    0
                }
        }
        _ => 220,
    }
}

impl Weights {
    pub(crate) fn new(rules: &Rules) -> Weights {
        let mut worth = [[[0; 2]; 2]; 144];
        for square in rules.squares() {
            let views = [square, rules.opposite(square).unwrap_or(square)];
            worth[index(square)] = views.map(|seen| {
                [
                    man_worth(rules, seen) as i16,
                    king_worth(rules, seen) as i16,
                ]
            });
        }
        Weights {
            worth,
            rules: *rules,
        }
    }

    #[inline]
    fn count(
        &self,
        material: &mut Material,
        sign: i32,
        color: Color,
        square: Square,
        is_king: bool,
    ) {
        let side = color as usize;
        material.worth[side] +=
            sign * i32::from(self.worth[index(square)][side][usize::from(is_king)]);
        material.pieces[side] += sign;
        material.lean[side] += sign
            * i32::from(!is_king)
            * (2 * square.file().index() as i32 + 1 - self.rules.files().len() as i32);
    }

    pub(crate) fn material(&self, position: &Position) -> Material {
        let mut material = Material::default();
        position.pieces().for_each(|(square, piece)| {
            self.count(&mut material, 1, piece.color(), square, piece.is_king())
        });
        material
    }

    #[inline]
    pub(crate) fn after(&self, mut material: Material, position: &Position, mv: Move) -> Material {
        let (us, from) = (position.turn(), mv.from());
        let is_king = position.kings(us).contains(from);
        self.count(&mut material, -1, us, from, is_king);
        self.count(
            &mut material,
            1,
            us,
            mv.to(),
            is_king || position.crowns(mv),
        );
        for square in mv.captured().chain(mv.huff()) {
            self.count(
                &mut material,
                -1,
                !us,
                square,
                position.kings(!us).contains(square),
            );
        }
        material
    }

    /// The worth to the side to move, which has this many moves.
    #[inline]
    pub(crate) fn evaluate(&self, position: &Position, material: &Material, moves: usize) -> i32 {
        let (us, them) = (position.turn() as usize, !position.turn() as usize);
        let lead = material.worth[us] - material.worth[them];
        if self.rules.goal() == Goal::NoMove {
            // Pieces are a means of keeping a choice until the end, which only the search can see.
            return lead + 8 * moves.min(12) as i32 - 48;
        }
        let pieces = material.pieces[us] + material.pieces[them];
        let balance = (material.lean[them].abs() - material.lean[us].abs()) / 2;
        // A lead counts for more as the board empties, so that the leader exchanges.
        let score = lead + lead * 4 / (pieces + 4) + balance;
        let score = if pieces <= 8 && lead.abs() >= 60 {
            score + lead.signum() * self.pursuit(position, lead > 0)
        } else {
            score
        };
        score.clamp(-20_000, 20_000)
    }

    /// Short kings have to walk up to their prey, further than a search can see.
    fn pursuit(&self, position: &Position, mover_leads: bool) -> i32 {
        if self.rules.king_range() != KingRange::Short {
            return 0;
        }
        let leader = if mover_leads {
            position.turn()
        } else {
            !position.turn()
        };
        let distance = |a: Square, b: Square| {
            a.file()
                .index()
                .abs_diff(b.file().index())
                .max(a.rank().index().abs_diff(b.rank().index()))
        };
        let prey = position.kings(!leader).chain(position.men(!leader));
        let nearest = |king| {
            prey.clone()
                .map(|at| distance(king, at).max(2))
                .min()
                .unwrap_or(2)
        };
        position
            .kings(leader)
            .map(|king| 4 * (6 - nearest(king) as i32))
            .sum()
    }
}
