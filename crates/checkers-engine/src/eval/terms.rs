//! Which weights apply to a position. The search and the trainer both ask here, so they agree.

use checkers_core::{Color, KingRange, Position, variant::Variant};

use super::{
    distance,
    indices::{self, Indices, Lanes},
    layout::{self, ARMIES, COUNTS, Layout, MAX_KINGS, MAX_MEN, WindowTables},
};

/// The phase runs from minus this on an empty board to plus this at the start of a game.
pub(crate) const FULL_PHASE: i32 = 256;
/// Short kings give chase once there are at most this many pieces on the board.
const CHASE_MAX_PIECES: usize = 8;
/// The greatest distance that the table of chases tells apart.
const MAX_DISTANCE: usize = 7;

/// Each window that applies, with its index as the mover sees it and then as the opponent does.
/// The windows that see kings apply only when there is one.
#[inline(always)]
pub(crate) fn windows<'a>(
    layout: &'a Layout,
    indices: &'a Indices,
    mover: Color,
) -> impl Iterator<Item = (&'a WindowTables, [usize; 2])> {
    let ours = indices.of(mover);
    let theirs = indices.of(!mover);
    let windows = if has_kings(indices) {
        &layout.windows[..]
    } else {
        &layout.windows[..layout.men_windows]
    };
    let our_patterns = &ours[indices::FIRST_WINDOW..];
    let their_patterns = &theirs[indices::FIRST_WINDOW..];
    let patterns = our_patterns.iter().zip(their_patterns);
    let patterns = patterns.map(|(&our, &their)| [our.into(), their.into()]);
    windows.iter().zip(patterns)
}

/// Calls `visit` with the place of each weight that is about the whole board, and with how often it
/// counts for the mover.
#[inline(always)]
pub(crate) fn for_each_feature<V: Variant>(
    position: &Position<V>,
    indices: &Indices,
    move_count: usize,
    mut visit: impl FnMut(usize, i32),
) {
    let mover = position.turn();
    let ours = indices.of(mover);
    let theirs = indices.of(!mover);
    let lead = |lane: usize| i32::from(ours[lane]) - i32::from(theirs[lane]);

    visit(layout::PIECES, lead(indices::MEN));
    visit(layout::PIECES + 1, lead(indices::KINGS));
    visit(layout::MOBILITY + move_count.min(COUNTS - 1), 1);
    visit(layout::REPLIES + replies(position), 1);
    let tempo = lead(indices::ADVANCE) + COUNTS as i32 / 2;
    visit(
        layout::TEMPO + tempo.clamp(0, COUNTS as i32 - 1) as usize,
        1,
    );
    visit(layout::BALANCE + imbalance(ours), 1);
    visit(layout::BALANCE + imbalance(theirs), -1);

    // A short king has to walk further than the search can see, and would otherwise wander.
    let has_short_kings = has_kings(indices) && position.rules().king_range() == KingRange::Short;
    if has_short_kings && pieces(ours) + pieces(theirs) <= CHASE_MAX_PIECES {
        for_each_chase(position, mover, |place| visit(place, 1));
        for_each_chase(position, !mover, |place| visit(place, -1));
    }
}

#[inline(always)]
fn has_kings(indices: &Indices) -> bool {
    Color::ALL
        .iter()
        .any(|&side| indices.of(side)[indices::KINGS] > 0)
}

#[inline(always)]
fn replies<V: Variant>(position: &Position<V>) -> usize {
    const THREAT: usize = COUNTS - 1;
    let passed = position.after_null_move();
    if passed.can_capture() {
        THREAT
    } else {
        passed.count_moves().min(THREAT - 1)
    }
}

#[inline]
fn imbalance(side: &Lanes) -> usize {
    let half_files = (side[indices::SKEW] as i16).unsigned_abs();
    usize::from(half_files / 2).min(COUNTS - 1)
}

#[inline]
fn pieces(side: &Lanes) -> usize {
    usize::from(side[indices::MEN] + side[indices::KINGS])
}

#[inline]
fn for_each_chase<V: Variant>(position: &Position<V>, side: Color, mut visit: impl FnMut(usize)) {
    let enemies = position.pieces_of(!side);
    let standing = position.pieces_of(side).len().cmp(&enemies.len());
    let table = layout::CHASE + (standing as isize + 1) as usize * (MAX_DISTANCE + 1);
    for king in position.kings(side) {
        let nearest = enemies.clone().map(|enemy| distance(king, enemy)).min();
        visit(table + nearest.unwrap_or(0).min(MAX_DISTANCE));
    }
}

/// How full the board is. A weight is its constant plus its slope times this share of
/// [`FULL_PHASE`].
#[inline]
pub(crate) fn phase(layout: &Layout, indices: &Indices) -> i32 {
    let pieces = pieces(indices.of(Color::White)) + pieces(indices.of(Color::Black));
    let pieces = pieces.min(layout.start_pieces) as i32;
    2 * FULL_PHASE * pieces / layout.start_pieces as i32 - FULL_PHASE
}

/// The place of the entry for the material on the board.
#[inline]
pub(crate) fn material(indices: &Indices, mover: Color) -> usize {
    let ours = indices.of(mover);
    let theirs = indices.of(!mover);
    // Both sides lose the same number of pieces from the count, which keeps the lead.
    let counts = |lane: usize, max: usize| {
        let counts = [ours[lane], theirs[lane]].map(usize::from);
        let excess = counts[0].max(counts[1]).saturating_sub(max);
        counts.map(|count| count.saturating_sub(excess))
    };
    let [our_men, their_men] = counts(indices::MEN, MAX_MEN);
    let [our_kings, their_kings] = counts(indices::KINGS, MAX_KINGS);
    let our_army = our_kings * (MAX_MEN + 1) + our_men;
    let their_army = their_kings * (MAX_MEN + 1) + their_men;
    layout::MATERIAL + our_army * ARMIES + their_army
}
