//! The windows through which the learned evaluation looks at a board. They follow from its shape.
//!
//! These are White's windows. Black's are the same with the board turned round, and together they
//! cover it. On 8x8, White's first window of men is this:
//!
//! ```text
//! 4   x   x   .   .
//! 3 x   x   .   .
//! 2   x   x   .   .
//! 1 x   x   .   .
//!   a b c d e f g h
//! ```

use checkers_core::{Goal, Grid, KingRange, Rules, Square};

/// The most windows of one kind that a side has. More would cost more time than they gain.
pub(crate) const MAX_WINDOWS: usize = 13;

/// A rectangle of the board.
pub(crate) struct Window {
    /// Its played squares, rank by rank.
    pub(crate) squares: Vec<Square>,
    /// Whether its lower left corner is played on. Windows of one size that agree in this have the
    /// same shape.
    pub(crate) has_corner: bool,
}

#[derive(Clone, Copy)]
struct Size {
    files: usize,
    ranks: usize,
}

/// The windows in which only men are seen. They have eight or nine squares. Ten gained 16 Elo in
/// International at equal nodes, for three times the file and nine times the memory.
pub(crate) fn men_windows(rules: &Rules) -> Vec<Window> {
    let side = if rules.grid() == Grid::Orthogonal {
        3
    } else {
        4
    };
    cover(
        rules,
        Size {
            files: side,
            ranks: side,
        },
    )
}

/// The windows in which kings are seen too. A square then has five states and not three, so they
/// are smaller. What stands next to a king matters most if it is a short one.
pub(crate) fn king_windows(rules: &Rules) -> Vec<Window> {
    if rules.goal() == Goal::FirstKing {
        return Vec::new();
    }
    let size = if rules.grid() == Grid::Orthogonal {
        Size { files: 2, ranks: 2 }
    } else if rules.king_range() == KingRange::Short {
        Size { files: 3, ranks: 4 }
    } else {
        Size { files: 3, ranks: 3 }
    };
    cover(rules, size)
}

/// Lays windows of one size as close together as their number allows.
fn cover(rules: &Rules, size: Size) -> Vec<Window> {
    let mut step = 1;
    loop {
        let windows = tile(rules, size, step);
        if windows.len() <= MAX_WINDOWS {
            return windows;
        }
        step += 1;
    }
}

fn tile(rules: &Rules, size: Size, step: usize) -> Vec<Window> {
    let spare_files = rules.files().len() - size.files;
    let spare_ranks = rules.ranks().len() - size.ranks;
    let mut windows = Vec::new();
    for rank in offsets(spare_ranks, step) {
        for file in offsets(spare_files, step) {
            let is_blacks = (rank, file) > (spare_ranks - rank, spare_files - file);
            if is_blacks {
                continue;
            }
            let is_inside = |square: &Square| {
                (file..file + size.files).contains(&square.file().index())
                    && (rank..rank + size.ranks).contains(&square.rank().index())
            };
            let squares: Vec<Square> = rules.squares().filter(is_inside).collect();
            let has_corner = squares[0].file().index() == file;
            windows.push(Window {
                squares,
                has_corner,
            });
        }
    }
    windows
}

/// Where windows start along a side that is `spare` squares longer than they are. The steps are
/// counted from both ends, and one window lies in the middle if it can.
fn offsets(spare: usize, step: usize) -> impl Iterator<Item = usize> {
    (0..=spare).filter(move |&offset| {
        let from_nearer_end = offset.min(spare - offset);
        from_nearer_end.is_multiple_of(step) || 2 * offset == spare
    })
}
