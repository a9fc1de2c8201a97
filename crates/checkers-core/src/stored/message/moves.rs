//! The legal moves and the last move in a message.

use alloc::vec::Vec;

use serde::Serialize;

use super::board::PieceForm;
use crate::{
    board::Square,
    game::Game,
    movegen::{Hop, Move},
    notation::{self, MoveText},
    position::Position,
};

/// The most routes of all moves together, and so also the most moves. No position is known in which
/// a preset has more moves.
const MAX_ROUTES: usize = 2048;

/// The most routes of one move.
const MAX_ROUTES_EACH: usize = 32;

#[derive(Serialize)]
#[serde(rename = "Move")]
pub(super) struct LegalMove {
    from: Square,
    to: Square,
    huff: Option<Square>,
    captured: Vec<Square>,
    crowns: bool,
    /// This is never empty.
    routes: Vec<RouteForm>,
    routes_cut: bool,
}

impl LegalMove {
    /// As many of the legal moves as fit, in their order. They share the room for routes equally.
    #[inline]
    pub(super) fn list(position: &Position, legal: &[Move]) -> Vec<LegalMove> {
        let listed = &legal[..legal.len().min(MAX_ROUTES)];
        let routes_each = (MAX_ROUTES / listed.len().max(1)).min(MAX_ROUTES_EACH);
        let mut moves = Vec::with_capacity(listed.len());
        for &mv in listed {
            moves.push(LegalMove::without_routes(position, mv));
        }
        // One route more than there is room for shows that a move's routes are cut.
        let wanted = routes_each as u8 + 1;
        notation::route_graph(position, listed).visit_routes_up_to(wanted, &mut |place, hops| {
            let form = &mut moves[place];
            if form.routes.len() < routes_each {
                form.routes
                    .push(RouteForm::new(position, listed[place], hops));
            } else {
                form.routes_cut = true;
            }
        });
        moves
    }

    #[inline]
    fn without_routes(position: &Position, mv: Move) -> LegalMove {
        LegalMove {
            from: mv.from(),
            to: mv.to(),
            huff: mv.huff(),
            captured: mv.captured().collect(),
            crowns: position.crowns(mv),
            routes: Vec::new(),
            routes_cut: false,
        }
    }
}

#[derive(Serialize)]
#[serde(rename = "Route")]
struct RouteForm {
    text: MoveText,
    hops: Vec<HopForm>,
}

impl RouteForm {
    #[inline]
    fn new(position: &Position, mv: Move, hops: &[Hop]) -> RouteForm {
        RouteForm {
            text: notation::route_text(position, mv, hops),
            hops: hops.iter().map(|hop| HopForm::new(position, hop)).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename = "Hop")]
struct HopForm {
    to: Square,
    /// The piece that is jumped.
    over: Option<Square>,
    /// The other squares on which a flying king may stop, to the same effect.
    also: Vec<Square>,
}

impl HopForm {
    #[inline]
    fn new(position: &Position, hop: &Hop) -> HopForm {
        let grid = position.rules().grid();
        HopForm {
            to: grid.square(hop.stop.into()),
            over: hop.victim.map(|bit| grid.square(bit.into())),
            also: position.squares(hop.stops & !(1 << hop.stop)).collect(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct LastMove {
    from: Square,
    to: Square,
    huff: Option<Square>,
    captured: Vec<Square>,
    crowns: bool,
    route: RouteForm,
    /// The huffed and the captured pieces, which are no longer on the board to be looked up.
    removed: Vec<PieceForm>,
}

impl LastMove {
    #[inline]
    pub(super) fn of(game: &Game) -> Option<LastMove> {
        let (before, mv) = game.history().next_back()?;
        let route = game.route(game.history().len() - 1)?;
        let mut hops = Vec::new();
        for (number, &to) in route.squares()[1..].iter().enumerate() {
            hops.push(HopForm {
                to,
                over: route.captured().get(number).copied(),
                also: Vec::new(),
            });
        }
        Some(LastMove {
            from: mv.from(),
            to: mv.to(),
            huff: mv.huff(),
            captured: mv.captured().collect(),
            crowns: before.crowns(mv),
            route: RouteForm {
                text: route.text().clone(),
                hops,
            },
            removed: PieceForm::list(&before, mv.huff().into_iter().chain(mv.captured())),
        })
    }
}
