//! The action numbers, masks and planes for learning programs.

use square_core::{
    Piece, Players, Round, Rules, Size,
    learning::{Action, Space, SpaceErrorKind},
};
use test_kit::square::for_all_states;

use crate::helpers::{GOLDEN, Observation, played};

#[test]
fn masks_hold_exactly_the_legal_moves() {
    for_all_states(10, |game| {
        let space = Space::new(game.rules());
        let view = game.view();
        // The buffers start with wrong values, so that any that are not written show.
        let mut mask = vec![true; space.actions()];
        let mut planes = vec![9u16; space.observation_len()];
        space.observe(&view, &mut mask, &mut planes).unwrap();

        let mut allowed = Vec::new();
        for (index, &is_allowed) in mask.iter().enumerate() {
            if is_allowed {
                allowed.push(space.to_move(Action::new(index)).unwrap());
            }
        }
        assert_eq!(allowed.len(), view.legal_moves().len());
        assert!(allowed.iter().all(|&mv| view.legal_moves().contains(mv)));
        assert_eq!(space.to_move(Action::new(mask.len())), None);

        // The first plane holds the mover's small pieces.
        let own_small = Some(Piece::new(view.turn(), Size::Small));
        for (index, point) in view.board().points().enumerate() {
            assert_eq!(planes[index], u16::from(view.piece_at(point) == own_small));
        }

        let error = space
            .observe(&view, &mut mask[1..], &mut planes)
            .unwrap_err();
        assert_eq!(error.kind(), SpaceErrorKind::Length);
        assert!(error.to_string().starts_with("mask has"), "{error}");
    });
}

#[test]
fn observations_are_as_documented_on_every_board() {
    let mut sizes = std::collections::BTreeSet::new();
    for_all_states(150, |game| {
        let space = Space::new(game.rules());
        let view = game.view();
        let mut found = Observation::unwritten(space);
        space
            .observe(&view, &mut found.mask, &mut found.planes)
            .unwrap();
        assert_eq!(found, Observation::expected(space, &view));
        sizes.insert([view.board().files(), view.board().ranks()]);
    });
    assert_eq!(sizes.len(), 25);
}

#[test]
fn a_move_just_off_the_board_has_no_action() {
    let board = "5 . 5\n. 5 .\n5 . 5".parse().unwrap();
    let rules = Rules::builder(Players::Three).board(board).build().unwrap();
    let space = Space::new(&rules);
    let action = |text: &str| space.action(text.parse().unwrap());
    assert!(action("Sd4").is_some());
    for text in ["Se1", "Sa5", "e1-a1", "a5-a1"] {
        assert_eq!(action(text), None, "{text}");
    }
}

#[test]
fn a_view_of_another_game_is_refused() {
    let space = Space::new(&Rules::new(Players::Three));
    let view = Round::new(&Rules::new(Players::Four)).view();
    let error = space.observe::<f32>(&view, &mut [], &mut []).unwrap_err();
    assert_eq!(error.kind(), SpaceErrorKind::OtherGame);
}

#[test]
fn action_numbers_and_planes_never_change() {
    let game = played(
        Players::Three,
        "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Bb1 Sf3 Sd1 ^b1",
    );
    let space = Space::new(game.rules());
    let mut mask = vec![false; space.actions()];
    let mut planes = vec![0u16; space.observation_len()];
    space.observe(&game.view(), &mut mask, &mut planes).unwrap();

    let mut text = String::new();
    for mv in ["Sa1", "Sf6", "Bb1", "a1-b1", "c3-d4", "f6-e6"] {
        let action = space.action(mv.parse().unwrap()).unwrap();
        text += &format!("{mv} {}\n", action.index());
    }
    let points = game.rules().board().points().len();
    for plane in planes.chunks(points) {
        text += &format!("{plane:?}\n");
    }
    GOLDEN.assert_file("learning.txt", text);
}
