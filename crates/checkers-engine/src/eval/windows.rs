//! The windows through which the learned evaluation looks at a board. They follow from its shape.

use checkers_core::{Goal, Grid, KingRange, Rules, Square};

/// A rectangle of the board, as its played squares.
pub(crate) type Window = Vec<Square>;

pub(crate) fn knob(name: &str, default: f32) -> f32 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

/// A size of window, and how far one window lies from the next.
#[derive(Clone, Copy)]
struct Tiling {
    files: usize,
    ranks: usize,
    file_step: usize,
    rank_step: usize,
}

fn tilings(name: &str, default: &str, rules: &Rules) -> Vec<Window> {
    let text = std::env::var(name).unwrap_or(default.into());
    let mut all = Vec::new();
    for part in text.split(',').filter(|p| !p.is_empty()) {
        let d: Vec<usize> = part.bytes().map(|b| (b - b'0') as usize).collect();
        all.extend(tile(rules, Tiling { files: d[0], ranks: d[1], file_step: d[2], rank_step: d[3] }));
    }
    all
}

/// The windows in which only men are seen.
pub(crate) fn men_windows(rules: &Rules) -> Vec<Window> {
    tilings("MEN", if rules.grid() == Grid::Orthogonal { "3322" } else { "4422" }, rules)
}

/// The smaller windows in which kings are seen too.
pub(crate) fn king_windows(rules: &Rules) -> Vec<Window> {
    let short = rules.king_range() == KingRange::Short && rules.goal() != Goal::FirstKing;
    tilings("KINGS", if short { "3422" } else { "" }, rules)
}

/// White's half of the windows. Black's are the same with the board turned round, so together they
/// cover it.
fn tile(rules: &Rules, tiling: Tiling) -> Vec<Window> {
    let spare_files = rules.files().len().saturating_sub(tiling.files);
    let spare_ranks = rules.ranks().len().saturating_sub(tiling.ranks);
    let mut windows = Vec::new();
    for rank in offsets(spare_ranks, tiling.rank_step) {
        for file in offsets(spare_files, tiling.file_step) {
            let turned = (spare_ranks - rank, spare_files - file);
            if turned < (rank, file) {
                continue;
            }
            let files = file..file + tiling.files;
            let ranks = rank..rank + tiling.ranks;
            let is_inside = |square: &Square| {
                files.contains(&square.file().index()) && ranks.contains(&square.rank().index())
            };
            windows.push(rules.squares().filter(is_inside).collect());
        }
    }
    windows
}

/// Where windows start along a side that is `spare` squares longer than they are. The steps are
/// counted from both ends, so that the pattern is symmetric.
fn offsets(spare: usize, step: usize) -> impl Iterator<Item = usize> {
    (0..=spare).filter(move |&offset| offset.min(spare - offset).is_multiple_of(step) || 2 * offset == spare)
}
