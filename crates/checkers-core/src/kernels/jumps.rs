//! Single jumps in lanes, for all of a side's pieces at once.

use super::boards::{Boards, Mask};
use crate::{
    board::{ByDirection, Direction},
    movegen::{MenJumps, Scene},
    rules::{Removal, shape::Shape},
};

/// A loop over the directions, with a king's slides in its body. In the packed layout such a body
/// is too long for the compiler to unroll, so it is unrolled by hand there.
macro_rules! each_king_jump {
    ($shape:ty, $boards:ty, |$direction:ident| $body:expr) => {
        if const { <$boards>::IS_PACKED && <$shape>::KINGS_MAY_FLY } {
            $crate::board::unrolled!(<$shape>::LINES.jumps(), |$direction| $body)
        } else {
            for $direction in const { <$shape>::LINES.jumps() } {
                $body
            }
        }
    };
}

pub(super) use each_king_jump;

/// The captures of the lanes in which every capture is a single jump.
pub(super) struct SingleJumps<B: Boards> {
    pub(super) landings: ByDirection<B>,
    /// The other lanes, whose landings mean nothing. It may take in a few that could be resolved.
    pub(super) is_unresolved: Mask<B>,
}

/// One jump in each lane, or none.
pub(super) struct Jump<B> {
    pub(super) from: B,
    pub(super) victim: B,
    pub(super) to: B,
}

/// The landings of all directions together.
#[cfg_attr(optimized, inline(always))]
pub(super) fn union<S: Shape, B: Boards>(landings: &ByDirection<B>) -> B {
    let mut all = landings[S::LINES.jumps().first()];
    for direction in const { S::LINES.jumps() } {
        all = all | landings[direction];
    }
    all
}

/// The landings from which a piece may jump on in this direction, which is never straight back.
#[cfg_attr(optimized, inline(always))]
pub(super) fn unless_reversing<S: Shape, B: Boards>(
    direction: Direction,
    landings: &ByDirection<B>,
) -> B {
    let mut from = landings[direction];
    for came in const { S::LINES.jumps() } {
        if came != direction.reverse() {
            from = from | landings[came];
        }
    }
    from
}

/// The legal captures, where all are single jumps. Unless `RESOLVES_FLIGHTS`, a lane in which a
/// flying king captures is unresolved, since its landing does not tell its origin and victim.
#[cfg_attr(optimized, inline(always))]
pub(super) fn single_jumps<const RESOLVES_FLIGHTS: bool, S: Shape, B: Boards>(
    scene: &Scene<'_, S, B>,
) -> SingleJumps<B> {
    let mut jumps = scene.men_jumps();
    if (scene.kings | jumps.crowned).any() {
        add_king_jumps::<RESOLVES_FLIGHTS, S, B>(scene, &mut jumps);
    }
    SingleJumps {
        landings: jumps.landings,
        is_unresolved: !jumps.unresolved.is_empty(),
    }
}

/// Adds the kings' jumps to the men's, and finds where a king, old or newly crowned, jumps on.
#[cfg_attr(optimized, inline(always))]
fn add_king_jumps<const RESOLVES_FLIGHTS: bool, S: Shape, B: Boards>(
    scene: &Scene<'_, S, B>,
    jumps: &mut MenJumps<B>,
) {
    let movement = scene.movement();
    let mut victims = ByDirection::filled(scene.none());
    let mut all_victims = scene.none();
    each_king_jump!(S, B, |direction| {
        victims[direction] = scene.king_victims(direction, scene.kings, scene.empty);
        all_victims = all_victims | victims[direction];
    });
    if !RESOLVES_FLIGHTS && scene.kings_fly() {
        jumps.unresolved = jumps.unresolved | all_victims | jumps.crowned;
        return;
    }
    if !(all_victims | jumps.crowned).any() {
        return;
    }

    let mut as_kings = ByDirection::filled(scene.none());
    each_king_jump!(S, B, |direction| {
        let by_kings = scene.king_landings(direction, victims[direction], scene.empty);
        let mut by_men = jumps.landings[direction];
        as_kings[direction] = by_kings | (by_men & jumps.crowned);
        if movement.prefers_a_king() {
            by_men = by_men.only_if(all_victims.is_empty());
        }
        jumps.landings[direction] = by_men | by_kings;
    });
    each_king_jump!(S, B, |direction| {
        let from = unless_reversing::<S, B>(direction, &as_kings);
        jumps.unresolved = jumps.unresolved | scene.king_victims(direction, from, scene.empty);
        if matches!(movement.removal, Removal::AtOnceTurningBack) {
            // What a king would turn back for, it could also have taken first.
            let behind = victims[direction.reverse()].only_if(!as_kings[direction].is_empty());
            jumps.unresolved = jumps.unresolved | behind | jumps.crowned;
        }
    });
    if movement.weighs_kings() {
        jumps.unresolved = jumps.unresolved | (all_victims & scene.board.kings);
    }
}

/// Takes one short jump in each lane, which lands on one of `ends`, out of `landings`. Several
/// jumps may land on one square, each from its own direction, so a square leaves `ends` only with
/// the last of them.
#[cfg_attr(optimized, inline(always))]
pub(super) fn take_jump<S: Shape, B: Boards>(
    landings: &mut ByDirection<B>,
    ends: &mut B,
) -> Jump<B> {
    let to = ends.lowest();
    let mut jump = Jump {
        from: to.cleared(),
        victim: to.cleared(),
        to,
    };
    let mut unclaimed = to;
    let mut still_landed_on = to.cleared();
    for direction in const { S::LINES.jumps() } {
        let claimed = unclaimed & landings[direction];
        unclaimed = unclaimed ^ claimed;
        landings[direction] = landings[direction] ^ claimed;
        still_landed_on = still_landed_on | landings[direction];
        jump.victim = jump.victim | S::LINES.shift(direction.reverse(), 1, claimed);
        jump.from = jump.from | S::LINES.shift(direction.reverse(), 2, claimed);
    }
    *ends = *ends & still_landed_on;
    jump
}
