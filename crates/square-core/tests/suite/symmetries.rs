//! The turns and reflections of a board, as maps of actions and planes.

use std::collections::BTreeSet;

use square_core::{
    Command, Match, Players, Rules, Touch,
    learning::{Action, Space, SpaceErrorKind, Symmetry},
};
use test_kit::square::{compose, oracle::SlowMatch, property};

use crate::helpers::{Observation, point};

/// Boards, with the points to which their symmetries take `b1`.
const BOARDS: [(&str, &str); 7] = [
    ("5 . 5\n. 50 .\n5 . 5", "b1 c1 b4 c4 a2 d2 a3 d3"),
    (". 5 . .\n. . . 5\n5 . . .\n. . 5 .", "b1 e2 d5 a4"),
    ("5 20 20 5\n. 5 5 .\n5 20 20 5", "b1 d1 b4 d4"),
    ("5 . .\n. 50 .\n10 . 5", "b1 a2"),
    ("5 . 5\n. 50 .\n10 . 10", "b1 c1"),
    ("5 . . 10\n. . . .\n10 . . 5", "b1 d4"),
    ("5 . 20\n. . .\n10 . 50", "b1"),
];

fn rules_on(board: &str, players: Players) -> Rules {
    let board = board.parse().unwrap();
    Rules::builder(players).board(board).build().unwrap()
}

fn map_command(symmetry: Symmetry, space: Space, command: Command) -> Command {
    match command {
        Command::Play(mv) => {
            let action = symmetry.action(space.action(mv).unwrap()).unwrap();
            Command::Play(space.to_move(action).unwrap())
        }
        Command::Touch(Touch::Board(at)) => {
            Command::Touch(Touch::Board(symmetry.point(at).unwrap()))
        }
        other => other,
    }
}

#[test]
fn a_board_has_the_symmetries_that_keep_its_values() {
    for (board, images) in BOARDS {
        let rules = rules_on(board, Players::Three);
        let image_of_b1 = |symmetry: Symmetry| symmetry.point(point("b1")).unwrap();
        let found: Vec<_> = Symmetry::all(&rules).map(image_of_b1).collect();
        let expected: BTreeSet<_> = images.split(' ').map(point).collect();
        assert_eq!(found[0], point("b1"), "the identity comes first");
        assert_eq!(found.len(), expected.len(), "{board}");
        assert_eq!(BTreeSet::from_iter(found), expected, "{board}");
    }
}

#[test]
fn the_image_of_a_game_is_a_game_with_the_mapped_observations() {
    property(50, |choices| {
        let (board, _) = choices.of(&BOARDS);
        let rules = rules_on(board, choices.of(&[Players::Three, Players::Four]));
        let space = Space::new(&rules);
        let symmetry = choices.of(&Vec::from_iter(Symmetry::all(&rules)));
        let mut game = Match::new(rules);
        let mut image = Match::new(rules);
        let mut oracle = SlowMatch::new(rules);
        for _ in 0..60 {
            let command = compose::command(choices, &game);
            if game.apply(command).is_err() {
                continue;
            }
            oracle.assert_follows(&mut image, map_command(symmetry, space, command));
            assert_eq!(image.purses(), game.purses());
            assert_eq!(image.outcome(), game.outcome());

            let original = Observation::expected(space, &game.view());
            let mut mapped = Observation::unwritten(space);
            symmetry
                .map_actions(&original.mask, &mut mapped.mask)
                .unwrap();
            symmetry
                .map_planes(&original.planes, &mut mapped.planes)
                .unwrap();
            assert_eq!(mapped, Observation::expected(space, &image.view()));
        }
    });
}

#[test]
fn the_inverse_undoes_a_symmetry() {
    let rules = Rules::new(Players::Three);
    let actions = Space::new(&rules).actions();
    for symmetry in Symmetry::all(&rules) {
        for action in (0..actions).map(Action::new) {
            let image = symmetry.action(action).unwrap();
            assert_eq!(symmetry.inverse().action(image), Some(action));
        }
    }
}

#[test]
fn what_is_outside_the_space_has_no_image() {
    let rules = Rules::new(Players::Three);
    let space = Space::new(&rules);
    let symmetry = Symmetry::all(&rules).last().unwrap();
    assert_eq!(symmetry.point(point("g1")), None);
    assert_eq!(symmetry.action(Action::new(space.actions())), None);

    let Observation {
        mut mask,
        mut planes,
    } = Observation::unwritten(space);
    for result in [
        symmetry.map_actions(&mask, &mut []),
        symmetry.map_actions(&[], &mut mask),
        symmetry.map_planes(&planes, &mut []),
        symmetry.map_planes(&[], &mut planes),
    ] {
        assert_eq!(result.unwrap_err().kind(), SpaceErrorKind::Length);
    }
}
