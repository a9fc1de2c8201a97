//! Makes rules and positions from arbitrary bytes, for property tests and fuzzing.

use checkers_core::{
    CaptureLines, Color, Corner, Crowning, Drawing, Endings, Goal, Grid, KingRange, MenCapture,
    MenTake, Notation, Obligation, Piece, Position, Priority, Removal, Role, Rules, RulesBuilder,
    Setup,
};

/// Choices taken from bytes. When they run out, every choice is the first.
pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    pub fn below(&mut self, count: usize) -> usize {
        let byte = self.0.split_off_first().copied().unwrap_or(0);
        usize::from(byte) % count.max(1)
    }

    pub fn of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// A preset with some of its rules changed. If they cannot be played together, the last changes are left out.
    pub fn house_rules(&mut self) -> Rules {
        let mut rules = self.of(Rules::PRESETS);
        for _ in 0..self.below(12) {
            rules = self.change(rules.builder()).build().unwrap_or(rules);
        }
        rules
    }

    pub fn change(&mut self, builder: RulesBuilder) -> RulesBuilder {
        use Priority::*;
        match self.below(22) {
            0 | 1 => builder
                .size(self.of(&[4, 6, 8, 10, 12]), self.of(&[4, 6, 8, 10, 12]))
                .endings(Endings::None),
            2 => builder.grid(self.of(&[Grid::Diagonal, Grid::DiagonalMirrored, Grid::Orthogonal])),
            3 => builder.men_capture(self.of(&[MenCapture::Forwards, MenCapture::AllWays])),
            4 => builder.capture_lines(self.of(&[CaptureLines::AsMoves, CaptureLines::EightWays])),
            5 | 6 => builder.king_range(self.of(&[
                KingRange::Short,
                KingRange::Flying,
                KingRange::FlyingShortLanding,
            ])),
            7 => builder.men_take(self.of(&[MenTake::AnyPiece, MenTake::MenOnly])),
            8 => builder.removal(self.of(&[
                Removal::AtEnd,
                Removal::AtOnce,
                Removal::AtOnceTurningBack,
            ])),
            9 | 10 => builder.crowning(self.of(&[
                Crowning::EndsMove,
                Crowning::IfItStops,
                Crowning::InPassing,
            ])),
            11 | 12 => builder.priority(self.of(&[
                Free,
                KingFirst,
                MostPieces,
                MostPiecesThenKings,
                Italian,
                Frisian,
            ])),
            13 => builder.priority(Free).obligation(self.of(&[
                Obligation::Forced,
                Obligation::Optional,
                Obligation::Huffing,
            ])),
            14 => builder.king_move_limit(self.of(&[None, Some(1), Some(2), Some(3)])),
            15 => builder.goal(self.of(&[Goal::LastMove, Goal::NoMove, Goal::FirstKing])),
            16 => builder
                .start_ranks(self.below(6) as u8)
                .empty_back_ranks(self.below(2) as u8),
            17 => builder
                .first_mover(self.of(&Color::ALL))
                .notation(self.of(&[Notation::Numeric, Notation::Algebraic])),
            18 => builder.corner(self.of(&[
                Corner::BottomLeft,
                Corner::BottomRight,
                Corner::TopLeft,
                Corner::TopRight,
            ])),
            19 => builder
                .repetitions(self.of(&[None, Some(2), Some(4)]))
                .idle_moves(self.of(&[None, Some(1), Some(9)])),
            20 => builder.endings(self.of(&[
                Endings::Russian,
                Endings::Portuguese,
                Endings::Frisian,
                Endings::Turkish,
            ])),
            _ => builder.drawing(self.of(&[
                Drawing::Automatic,
                Drawing::OnClaim,
                Drawing::OnClaimAhead,
            ])),
        }
    }

    /// Scattered pieces, with far more kings and captures than play would give.
    pub fn position(&mut self, rules: Rules) -> Position {
        let squares: Vec<_> = rules.squares().collect();
        let mut setup = Setup::new(self.of(&Color::ALL));
        let kings_in_eight = if rules.goal() == Goal::FirstKing {
            0
        } else {
            self.of(&[0, 1, 3, 8])
        };
        let ours_in_eight = self.of(&[1, 2, 4]);
        for _ in 0..2 + self.below(squares.len().min(44)) {
            let color = if self.below(8) < ours_in_eight {
                setup.turn()
            } else {
                !setup.turn()
            };
            let role = if self.below(8) < kings_in_eight {
                Role::King
            } else {
                Role::Man
            };
            let mut tried = setup.clone();
            tried.place(self.of(&squares), Piece::new(color, role));
            if Position::from_setup(rules, &tried).is_ok() {
                setup = tried;
            }
        }
        Position::from_setup(rules, &setup).expect("every piece was checked as it was placed")
    }

    /// A scattered position or the start, and the positions of a random line from it.
    pub fn line(&mut self, rules: Rules, plies: usize) -> Vec<Position> {
        let start = if self.below(6) == 1 {
            Position::new(rules)
        } else {
            self.position(rules)
        };
        let next = |position: &Position| {
            let moves = position.legal_moves();
            moves
                .get(self.below(moves.len()))
                .map(|&mv| position.after_unchecked(mv))
        };
        std::iter::successors(Some(start), next)
            .take(plies + 1)
            .collect()
    }
}
