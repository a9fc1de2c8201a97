//! Perft as a user's own search would do it: a list at every node, and its length at the last ply.

use alloc::vec;

use super::{Monitor, Routes};
use crate::{
    movegen::{MoveList, Wanted, generate},
    position::{
        Position,
        variant::{Variant, Visitor},
    },
};

/// Counts below a position, with its rules fixed at compile time if they are a preset.
pub(super) struct Plain<'a> {
    pub(super) depth: u32,
    pub(super) routes: Routes,
    pub(super) monitor: &'a Monitor,
}

impl Visitor for Plain<'_> {
    type Output = u64;

    fn visit<V: Variant>(self, position: Position<V>) -> u64 {
        let mut lists = vec![MoveList::new(); self.depth as usize];
        match self.routes {
            Routes::Merged => walk::<V, false>(&position, &mut lists, self.monitor),
            Routes::Kept => walk::<V, true>(&position, &mut lists, self.monitor),
        }
    }
}

#[cfg_attr(optimized, inline(always))]
fn list<V: Variant, const EACH_ROUTE: bool>(position: &Position<V>, moves: &mut MoveList) {
    if EACH_ROUTE {
        generate(position.rules(), &position.state, Wanted::EachRoute, moves);
    } else {
        position.legal_moves_into(moves);
    }
}

/// There is a list for each ply that is left.
fn walk<V: Variant, const EACH_ROUTE: bool>(
    position: &Position<V>,
    lists: &mut [MoveList],
    monitor: &Monitor,
) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else {
        return 1;
    };
    list::<V, EACH_ROUTE>(position, moves);
    let children = moves.iter().map(|&mv| position.after_unchecked(mv));
    match deeper {
        [] => moves.len() as u64,
        [last] => {
            let mut count = 0;
            for child in children {
                list::<V, EACH_ROUTE>(&child, last);
                count += last.len() as u64;
            }
            count
        }
        _ if monitor.is_cancelled() => 0,
        _ => children
            .map(|child| walk::<V, EACH_ROUTE>(&child, deeper, monitor))
            .sum(),
    }
}
