//! Short ways to write the matches of a test.

use square_core::{
    Match, Money, Piece, Players, Point, Record, Rules, Size, Touch, View, learning::Space,
};
use test_kit::golden::Golden;

pub(crate) const GOLDEN: Golden = Golden::of_package(env!("CARGO_MANIFEST_DIR"));

/// The match under the usual rules after these commands, which are separated by spaces.
pub(crate) fn played(players: Players, commands: &str) -> Match {
    recorded(Rules::new(players), commands).game().clone()
}

/// The record of these commands, which are separated by spaces.
pub(crate) fn recorded(rules: Rules, commands: &str) -> Record {
    let mut record = Record::new(Match::new(rules));
    for word in commands.split_whitespace() {
        record.apply(word.parse().unwrap()).unwrap();
    }
    record
}

pub(crate) fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub(crate) fn money(value: u64) -> Money {
    Money::new(value).unwrap()
}

/// One game's mask and planes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Observation {
    pub(crate) mask: Vec<bool>,
    pub(crate) planes: Vec<u16>,
}

impl Observation {
    /// Buffers with wrong values, so that any that are not written show.
    pub(crate) fn unwritten(space: Space) -> Observation {
        Observation {
            mask: vec![true; space.actions()],
            planes: vec![999; space.observation_len()],
        }
    }

    /// Works the observation out move by move and point by point, from the words of the docs.
    pub(crate) fn expected(space: Space, view: &View) -> Observation {
        let mut mask = vec![false; space.actions()];
        for mv in view.legal_moves() {
            mask[space.action(mv).unwrap().index()] = true;
        }

        let board = view.board();
        let mut planes = Vec::new();
        let mut add_plane = |at: &dyn Fn(Point) -> u16| planes.extend(board.points().map(at));
        let mut seat = view.turn();
        for _ in view.players().seats() {
            for size in Size::ALL {
                add_plane(&|point| (view.piece_at(point) == Some(Piece::new(seat, size))).into());
            }
            for size in Size::ALL {
                add_plane(&|_| view.reserve(seat, size) as u16);
            }
            seat = view.players().after(seat);
        }
        add_plane(&|point| (board.value(point).unwrap_or_default().value() / 5) as u16);
        let touched = view.touched().map(|(touch, _)| touch);
        add_plane(&|point| (touched == Some(Touch::Board(point))).into());
        Observation { mask, planes }
    }
}
