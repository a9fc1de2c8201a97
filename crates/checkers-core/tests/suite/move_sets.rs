//! Sets of moves agree with lists, and with the oracle.

use checkers_core::{Color, Move, Piece, Position, Role, Rules, Setup, SmallMove};
use test_kit::{
    Choices,
    checkers::{
        compose, for_all_rules,
        oracle::{Effect, SlowPosition},
    },
    property::assert_ran,
};

use crate::helpers::{position, square};

/// Some positions have thousands of moves, and each look-up in those takes as many steps.
const MOVES_LOOKED_UP: usize = 60;

fn assert_set_is_list(position: &Position) {
    let list = position.legal_moves();
    let set = position.move_set();
    assert_eq!(set.iter().collect::<Vec<_>>(), *list, "{position:?}");
    assert_eq!(set.len(), list.len(), "{position:?}");
    assert_eq!(position.count_moves(), list.len(), "{position:?}");
    assert_eq!(position.can_move(), !set.is_empty(), "{position:?}");
    assert_eq!(set.get(list.len()), None);

    let mut owned = list.clone().into_iter();
    let mut rest = set.iter();
    for (index, &mv) in list.iter().enumerate().take(MOVES_LOOKED_UP) {
        assert_eq!(rest.len(), list.len() - index);
        assert_eq!(owned.len(), list.len() - index);
        assert_eq!(owned.next(), Some(mv));
        let from_set = rest.next().unwrap();
        assert_eq!(
            position.after_unchecked(from_set),
            position.after_unchecked(mv)
        );
        assert_eq!(set.get(index), Some(mv), "{position:?}");
        assert!(set.contains(mv), "{mv:?} in {position:?}");
    }
}

#[test]
fn a_set_has_the_moves_of_the_list_in_its_order() {
    for_all_rules(12, |rules, choices| {
        for position in compose::line(choices, rules, 30) {
            assert_set_is_list(&position);
        }
    });
}

/// A few pieces within two squares of one place. The setup need not be valid.
fn huddle(choices: &mut Choices<'_>, rules: Rules) -> Setup {
    let mut near: Vec<_> = rules.squares().collect();
    let centre = choices.of(&near);
    near.retain(|square| {
        let files = square.file().index().abs_diff(centre.file().index());
        let ranks = square.rank().index().abs_diff(centre.rank().index());
        files.max(ranks) <= 2
    });
    let roles = choices.of(&[[Role::Man; 2], [Role::Man, Role::King], [Role::King; 2]]);
    let mut setup = Setup::new(choices.of(&Color::ALL));
    for _ in 0..4 + choices.below(6) {
        let piece = Piece::new(choices.of(&Color::ALL), choices.of(&roles));
        setup.place(choices.of(&near), piece);
    }
    setup
}

/// A set is worked out for all pieces at once, so jumps that share a square can be confused. That
/// seldom shows among scattered pieces, where some other jump hides it.
#[test]
fn a_set_has_the_moves_of_the_list_where_jumps_meet() {
    let mut checked = 0;
    for_all_rules(100, |rules, choices| {
        for _ in 0..12 {
            if let Ok(position) = Position::from_setup(rules, &huddle(choices, rules)) {
                assert_set_is_list(&position);
                checked += 1;
            }
        }
    });
    assert_ran(checked, 25_000);
}

#[test]
fn a_list_outgrows_its_room_with_the_steps_of_short_kings() {
    let crowded = position("english", "W:WK5-8,K13-16,K21-24,K29-32:B");
    assert_eq!(crowded.legal_moves().len(), 49);
    assert_set_is_list(&crowded);
}

#[test]
fn lists_are_equal_only_with_the_same_moves() {
    let moves = |fen| position("english", fen).legal_moves();
    assert_eq!(moves("W:W22:B1"), moves("W:W22:B2"));
    assert_ne!(moves("W:W22:B1"), moves("W:W23:B1"));
}

#[test]
fn a_set_has_the_moves_of_the_oracle() {
    for_all_rules(6, |rules, choices| {
        let position = compose::end_of_line(choices, rules, 6);
        let set = position.move_set();
        let mut effects: Vec<_> = set.iter().map(|mv| Effect::of(&position, mv)).collect();
        effects.sort();
        let expected: Vec<_> = SlowPosition::of(&position).moves().into_keys().collect();
        assert_eq!(effects, expected, "{position:?}");
    });
}

#[test]
fn a_move_of_another_position_is_found_only_if_it_is_legal_here() {
    let mut refused = 0;
    for_all_rules(6, |rules, choices| {
        let line = compose::line(choices, rules, 12);
        let other_rules = compose::house_rules(choices);
        let stranger = compose::start(choices, other_rules);
        for (index, position) in line.iter().enumerate() {
            let list = position.legal_moves();
            let set = position.move_set();
            for other in [&line[index.saturating_sub(2)], &stranger] {
                let others = other.move_set();
                for mv in others.iter().take(MOVES_LOOKED_UP) {
                    let is_legal = list.contains(&mv);
                    refused += usize::from(!is_legal);
                    assert_eq!(set.contains(mv), is_legal, "{mv:?} in {position:?}");
                    assert_eq!(set.shrink(mv).is_some(), is_legal);
                    let expanded = set.expand(others.shrink(mv).unwrap());
                    let found = set.find(mv.from(), mv.to(), &mv.captured());
                    assert!(expanded.iter().chain(&found).all(|mv| list.contains(mv)));
                }
            }
        }
    });
    assert_ran(refused, 5000);
}

#[test]
fn a_move_is_found_by_its_ends_and_captures() {
    for_all_rules(6, |rules, choices| {
        for position in compose::line(choices, rules, 12) {
            let set = position.move_set();
            let without_huff = set.iter().filter(|mv| mv.huff().is_none());
            for mv in without_huff.take(MOVES_LOOKED_UP) {
                let found = set.find(mv.from(), mv.to(), &mv.captured()).unwrap();
                let spelling = |mv: Move| (mv.from(), mv.to(), mv.captured(), mv.huff());
                assert_eq!(spelling(found), spelling(mv), "{position:?}");
                assert!(found == mv || (position.crowns(found) && !position.crowns(mv)));
            }
        }
    });
}

#[test]
fn a_capture_is_not_found_without_its_captured_pieces() {
    let position = position("russian", "W:Wc3:Bd4");
    let set = position.move_set();
    let captured = |names: &[&str]| {
        let squares = names.iter().map(|name| square(name));
        position.rules().grid().set_of(squares).unwrap()
    };
    let find = |to, names| set.find(square("c3"), square(to), &captured(names));
    assert_eq!(find("e5", &["d4"]), position.parse_move("c3:e5").ok());
    assert_eq!(find("e5", &[]), None);
    assert_eq!(find("e5", &["d4", "f6"]), None);
    assert_eq!(find("e4", &["d4"]), None);
}

#[test]
fn every_move_comes_back_from_its_small_form() {
    let mut by_index = 0;
    for_all_rules(12, |rules, choices| {
        for position in compose::line(choices, rules, 8) {
            let set = position.move_set();
            for mv in set.iter().take(MOVES_LOOKED_UP) {
                let bits = set.shrink(mv).unwrap().bits();
                by_index += usize::from(bits >> 15);
                let small = SmallMove::from_bits(bits).unwrap();
                assert_eq!(set.expand(small), Some(mv), "{position:?}");
            }
        }
    });
    assert_ran(by_index, 50);
}

#[test]
fn any_sixteen_bits_are_refused_or_expand_to_a_legal_move() {
    assert_eq!(size_of::<Option<SmallMove>>(), 2);
    assert_eq!(SmallMove::from_bits(0), None);
    let small_moves: Vec<_> = (0..=u16::MAX).filter_map(SmallMove::from_bits).collect();
    assert_eq!(small_moves.len(), 78 * 78 + (1 << 15));
    for rules in ["english", "canadian", "turkish"] {
        let position = position(rules, "start");
        let set = position.move_set();
        let moves: Vec<_> = small_moves.iter().filter_map(|&s| set.expand(s)).collect();
        // Each move is reached by its ends, and by its index.
        assert_eq!(moves.len(), 2 * set.len());
        assert!(moves.iter().all(|&mv| position.is_legal(mv)));
    }
}
