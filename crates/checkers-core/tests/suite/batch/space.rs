//! Single positions, moves as actions, and symmetries.

use std::collections::{BTreeMap, BTreeSet};

use checkers_core::{
    CaptureLines, Color, Game, Grid, Move, Position, Rules, Setup, Square,
    batch::{Action, Batch, Space, SpaceErrorKind, Symmetry},
};
use test_kit::{
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use super::agent::{Agent, Plane, Seen, directions, legal_in};
use crate::helpers::{position, square};

/// The number of a square, as the mover counts.
fn number(position: &Position, square: Square) -> usize {
    let mut squares = position.rules().squares();
    let last = squares.len() - 1;
    let from_a1 = squares.position(|other| other == square).unwrap();
    match position.turn() {
        Color::White => from_a1,
        Color::Black => last - from_a1,
    }
}

/// The documented actions of a move along these squares, without one that stops it.
fn documented_actions(position: &Position, mv: Move, path: &[Square]) -> Vec<Action> {
    let rules = position.rules();
    let squares = rules.squares().len();
    let sign = if position.turn() == Color::White {
        1
    } else {
        -1
    };
    let mut actions = Vec::new();
    if let Some(huffed) = mv.huff() {
        let first_huff = Space::new(rules).actions() - squares;
        actions.push(Action::new(first_huff + number(position, huffed)));
    }
    for hop in path.windows(2) {
        let files = hop[1].file().index() as isize - hop[0].file().index() as isize;
        let ranks = hop[1].rank().index() as isize - hop[0].rank().index() as isize;
        let as_seen = (sign * files.signum(), sign * ranks.signum());
        let direction = directions(rules).iter().position(|&known| known == as_seen);
        actions.push(Action::new(
            direction.unwrap() * squares + number(position, hop[1]),
        ));
    }
    actions
}

#[test]
fn masks_offer_exactly_the_next_hops_of_the_routes() {
    let mut partial_moves = 0;
    for_all_rules(25, |rules, choices| {
        let start = compose::end_of_line(choices, rules, 2);
        let Ok(batch) = Batch::from_position(start, 1) else {
            return;
        };
        let moves = start.legal_moves();
        if moves.len() >= 60 || moves.iter().any(|mv| mv.captured().len() > 7) {
            return;
        }
        let space = batch.space();
        let mut whole = BTreeMap::new();
        let mut next: BTreeMap<Vec<Action>, BTreeSet<Action>> = BTreeMap::new();
        for &mv in moves.iter() {
            for route in start.routes(mv) {
                let actions = documented_actions(&start, mv, route.squares());
                for (taken, &action) in actions.iter().enumerate() {
                    next.entry(actions[..taken].to_vec())
                        .or_default()
                        .insert(action);
                }
                whole.insert(actions, mv);
            }
        }
        let squares = rules.squares().len();
        let landings = match rules.capture_lines() {
            CaptureLines::EightWays => 8 * squares,
            _ => 4 * squares,
        };
        for (mut actions, mv) in whole {
            if let Some(offered) = next.get_mut(&actions) {
                offered.insert(Action::new(landings));
                actions.push(Action::new(landings));
            }
            assert_eq!(space.to_move(&start, &actions), Ok(Some(mv)));
        }
        for (taken, offered) in next {
            let seen = Seen::of(&start, &taken);
            assert_eq!(legal_in(&seen.mask), Vec::from_iter(offered), "{start:?}");
            assert_eq!(space.to_move(&start, &taken), Ok(None));

            let mut agent = Agent::new(batch.clone());
            for &action in &taken {
                agent.step(&[action]).unwrap();
            }
            assert_eq!(agent.seen(0), seen, "{taken:?} in {start:?}");
            partial_moves += usize::from(!taken.is_empty());
        }
    });
    assert_ran(partial_moves, 200);
}

#[test]
fn a_move_survives_being_turned_into_actions() {
    for_all_rules(10, |rules, choices| {
        let space = Space::new(&rules);
        let position = compose::end_of_line(choices, rules, 2);
        for &mv in position.legal_moves().iter().take(30) {
            let actions = space.to_actions(&position, mv).unwrap();
            let route = position.route(mv).unwrap();
            assert!(actions.starts_with(&documented_actions(&position, mv, route.squares())));
            assert_eq!(space.to_move(&position, &actions), Ok(Some(mv)));
        }
    });
}

#[test]
fn what_does_not_fit_a_space_is_refused_and_nothing_is_written() {
    let space = Space::new(&Rules::ENGLISH);
    let start = Position::new(Rules::ENGLISH);
    let russian = Position::new(Rules::RUSSIAN);
    let mv = start.legal_moves()[0];
    let step = space.to_actions(&start, mv).unwrap();
    let reply = start.after_unchecked(mv).legal_moves()[0];
    let mirror = Symmetry::all(&Rules::TURKISH).nth(1).unwrap();
    let mut seen = Seen::wrong(&space);
    let Seen { mask, planes } = &mut seen;
    let refusals = [
        (
            space.observe(&russian, mask, planes).err(),
            SpaceErrorKind::OtherGame,
        ),
        (
            space
                .observe_game(&Game::new(Rules::RUSSIAN), mask, planes)
                .err(),
            SpaceErrorKind::OtherGame,
        ),
        (
            space.to_actions(&russian, mv).err(),
            SpaceErrorKind::OtherGame,
        ),
        (
            space.to_move(&russian, &[]).err(),
            SpaceErrorKind::OtherGame,
        ),
        (
            space.observe(&start, &mut mask[1..], planes).err(),
            SpaceErrorKind::Length,
        ),
        (
            space.observe(&start, mask, &mut planes[1..]).err(),
            SpaceErrorKind::Length,
        ),
        (
            mirror.map_actions(&[true; 256], mask).err(),
            SpaceErrorKind::Length,
        ),
        (
            mirror.map_planes(&[0; 3], planes).err(),
            SpaceErrorKind::Length,
        ),
        (
            space.observe_partial(&start, &step, mask, planes).err(),
            SpaceErrorKind::IllegalAction,
        ),
        (
            space.to_move(&start, &step.repeat(2)).err(),
            SpaceErrorKind::IllegalAction,
        ),
        (
            space.to_move(&start, &[Action::new(usize::MAX)]).err(),
            SpaceErrorKind::IllegalAction,
        ),
        (
            space.to_actions(&start, reply).err(),
            SpaceErrorKind::IllegalMove,
        ),
    ];
    for (error, kind) in refusals {
        assert_eq!(error.unwrap().kind(), kind);
    }
    assert_eq!(seen, Seen::wrong(&space));

    let one_too_many = space.to_move(&start, &step.repeat(2)).unwrap_err();
    assert!(one_too_many.to_string().contains("at index 1"));
}

#[test]
fn a_capturing_man_shows_as_a_king_only_once_it_is_crowned() {
    for (rules, fen, is_king) in [
        ("russian", "W:Wb6:Bc7,e7", true),
        ("russian", "W:Wb4:Bc5,e7", false),
        ("brazilian", "W:Wb6:Bc7,e7", false),
    ] {
        let start = position(rules, fen);
        let mut agent = Agent::new(Batch::from_position(start, 1).unwrap());
        agent.step(&agent.legal()).unwrap();
        let plane = if is_king {
            Plane::OwnKings
        } else {
            Plane::OwnMen
        };
        assert_eq!(agent.plane(Plane::Capturing).len(), 1);
        assert_eq!(agent.plane(plane), agent.plane(Plane::Capturing), "{fen}");
    }
}

#[test]
fn a_position_without_moves_has_planes_and_a_clear_mask() {
    let seen = Seen::of(&position("english", "W:W:B1"), &[]);
    assert_eq!(legal_in(&seen.mask), []);
    assert_eq!(seen.planes.iter().sum::<u8>(), 1);
}

fn image_of(position: &Position, symmetry: Symmetry) -> Position {
    let mut setup = Setup::new(position.turn());
    for (square, piece) in position.pieces() {
        let image = symmetry.square(square).unwrap();
        setup.place(image, piece);
        setup.set_huffable(image, position.huffable().contains(square));
        setup.set_king_moves(image, position.king_moves(square));
    }
    Position::from_setup(*position.rules(), &setup).unwrap()
}

#[test]
fn a_symmetry_maps_an_observation_to_that_of_the_mirrored_position() {
    let mut mirrored = 0;
    for_all_rules(10, |rules, choices| {
        let space = Space::new(&rules);
        let position = compose::end_of_line(choices, rules, 3);
        let is_orthogonal = rules.grid() == Grid::Orthogonal;
        assert_eq!(
            Symmetry::all(&rules).count(),
            1 + usize::from(is_orthogonal)
        );
        for symmetry in Symmetry::all(&rules) {
            let image = image_of(&position, symmetry);
            assert_eq!(image_of(&image, symmetry.inverse()), position);
            assert_eq!(symmetry.action(Action::new(space.actions())), None);
            let Some(mv) = choices.try_of(&position.legal_moves()) else {
                continue;
            };
            let actions = space.to_actions(&position, mv).unwrap();
            let images: Vec<Action> = actions
                .iter()
                .map(|&action| symmetry.action(action).unwrap())
                .collect();
            for taken in 0..actions.len() {
                let seen = Seen::of(&position, &actions[..taken]);
                let mut mapped = Seen::wrong(&space);
                symmetry.map_actions(&seen.mask, &mut mapped.mask).unwrap();
                symmetry
                    .map_planes(&seen.planes, &mut mapped.planes)
                    .unwrap();
                assert_eq!(mapped, Seen::of(&image, &images[..taken]), "{position:?}");
            }
            mirrored += usize::from(image != position);
        }
    });
    assert_ran(mirrored, 10);

    let identity = Symmetry::all(&Rules::ENGLISH).next().unwrap();
    assert_eq!(identity.square(square("a2")), None);
}

#[test]
fn a_symmetry_maps_a_huff_to_that_of_the_mirrored_piece() {
    let huffing = position("turkish,priority=free,capture=huffing", "W:Wc2:Bb6,e7:Xb6");
    let mirror = Symmetry::all(huffing.rules()).nth(1).unwrap();
    let seen = Seen::of(&huffing, &[]);
    let mut mapped = seen.mask.clone();
    mirror.map_actions(&seen.mask, &mut mapped).unwrap();
    assert_eq!(mapped, Seen::of(&image_of(&huffing, mirror), &[]).mask);
}
