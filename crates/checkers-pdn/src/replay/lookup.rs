//! Finds the move that a text means without listing the legal moves, where that is simple.

use checkers_core::{Grid, Move, MoveText, Position, SmallMove};

use crate::read::PlainMove;

/// As [`move_along`], for any text.
#[inline(always)]
pub(super) fn move_named_in_full(position: &Position, text: &MoveText) -> Option<Move> {
    if text.huff().is_some() {
        return None;
    }
    let rules = position.rules();
    let mut bits = [0; PlainMove::MAX_SQUARES];
    let route = bits.get_mut(..text.squares().len())?;
    for (bit, &name) in route.iter_mut().zip(text.squares()) {
        *bit = rules.grid().bit(rules.locate(name)?)?;
    }
    move_along(position, route, |bit| bit)
}

/// The only move that these squares can mean, if they are the whole route of a step, a single jump
/// or a man's capture that never turns back. Anything else gives `None`, and is left to the core.
#[inline(always)]
pub(super) fn move_along<S: Copy>(
    position: &Position,
    route: &[S],
    bit_of: impl Fn(S) -> u32,
) -> Option<Move> {
    let &[from, .., to] = route else {
        return None;
    };
    let ends = first_move_between(bit_of(from), bit_of(to))?;
    let mv = position.move_set().expand(ends)?;
    is_only_meaning(position, mv, route, bit_of).then_some(mv)
}

/// Whether the squares can mean nothing but `mv`, which is the first legal move with their ends.
#[inline(always)]
pub(super) fn is_only_meaning<S: Copy>(
    position: &Position,
    mv: Move,
    route: &[S],
    bit_of: impl Fn(S) -> u32,
) -> bool {
    let captured = mv.captured().bits();
    // A whole route beats the abbreviation of any other move with the same ends.
    let is_whole_route = if route.len() == 2 {
        captured & captured.wrapping_sub(1) == 0
    } else {
        // A man has no other way to take those pieces.
        position.rules().grid() != Grid::Orthogonal
            && position.men(position.turn()).contains(mv.from())
            && jumped_in_zigzag(route, bit_of) == Some(captured)
    };
    is_whole_route && mv.huff().is_none()
}

/// The small move that stands for the first move from one bit to another, as its layout has it.
#[inline(always)]
fn first_move_between(from: u32, to: u32) -> Option<SmallMove> {
    SmallMove::from_bits((((from + 1) << 7) | to) as u16)
}

/// The bits that a route on a diagonal grid passes over, if it is all short jumps up the board or
/// all down it.
fn jumped_in_zigzag<S: Copy>(route: &[S], bit_of: impl Fn(S) -> u32) -> Option<u128> {
    // A diagonal step is 6 or 7 bits.
    const JUMPS: [u32; 2] = [12, 14];

    let goes_up = bit_of(route[0]) < bit_of(route[1]);
    let mut jumped = 0;
    for hop in route.windows(2) {
        let from = bit_of(hop[0]);
        let to = bit_of(hop[1]);
        if !JUMPS.contains(&from.abs_diff(to)) || (from < to) != goes_up {
            return None;
        }
        jumped |= 1u128.checked_shl(from.midpoint(to))?;
    }
    Some(jumped)
}

#[cfg(test)]
mod tests {
    use checkers_core::{Rules, perft::Playouts};

    use super::*;

    /// Each move's text, and the same ends with the stops of every other move.
    fn texts(position: &Position) -> Vec<MoveText> {
        let moves = position.legal_moves();
        let routes: Vec<_> = moves
            .iter()
            .map(|&mv| position.long_move_text(mv))
            .collect();
        let mut texts = routes.clone();
        for route in &routes {
            let squares = route.squares();
            for other in routes.iter().take(4) {
                let stops = &other.squares()[1..other.squares().len() - 1];
                let mixed = [&squares[..1], stops, &squares[squares.len() - 1..]].concat();
                texts.extend(MoveText::from_squares(mixed));
            }
            texts.extend(MoveText::from_squares([
                squares[0],
                squares[squares.len() - 1],
            ]));
            texts.extend(MoveText::from_squares(squares.iter().rev().copied()));
        }
        texts
    }

    #[test]
    fn a_move_that_is_found_is_the_only_one_that_the_core_matches() {
        let house = ["russian,capture=huffing", "english,kings=flying"];
        let house = house.map(|text| text.parse::<Rules>().unwrap());
        let mut long_captures = 0;
        for &rules in Rules::PRESETS.iter().chain(&house) {
            for game in 0..6 {
                let mut position = Position::new(rules);
                for played in Playouts::new(1).ply_limit(120).moves(&position, game) {
                    for text in texts(&position) {
                        if let Some(mv) = move_named_in_full(&position, &text) {
                            assert_eq!(*position.matching_moves(&text), [mv], "{position:?}");
                            long_captures += usize::from(mv.captured().len() > 1);
                        }
                    }
                    position.play_unchecked(played);
                }
            }
        }
        assert!(long_captures > 100, "{long_captures}");
    }
}
