//! Each value follows from those of the position's children.

use checkers_core::{Color, Obligation, Position, Rules};
use checkers_tables::{Tables, Value};
use test_kit::checkers::property;

use crate::{
    built::{ENGLISH, build, value},
    positions,
};

const POSITIONS_PER_CASE: usize = 10;

/// The value of a position that has no moves.
pub(crate) fn final_value(position: &Position) -> Option<Value> {
    let has_won = position.outcome()?.winner() == Some(position.turn());
    Some(if has_won {
        Value::Win { plies: 0 }
    } else {
        Value::Loss { plies: 0 }
    })
}

fn assert_follows(tables: &Tables, position: &Position) {
    let moves = position.legal_moves();
    let children = moves.iter().map(|&mv| position.after_unchecked(mv));
    let best = children.map(|child| value(tables, &child).one_ply_earlier());
    let expected = best.max().or_else(|| final_value(position));
    assert_eq!(Some(value(tables, position)), expected, "{position:?}");
}

pub(crate) fn check_some_positions(tables: &Tables, cases: u32) {
    property(cases, |choices| {
        for _ in 0..POSITIONS_PER_CASE {
            let position = positions::pick(choices, *tables.rules(), tables.pieces());
            assert_follows(tables, &position);
        }
    });
}

#[test]
fn every_english_value_to_four_pieces_follows_from_its_children() {
    let mut checked = 0;
    for counts in (0..=4).flat_map(positions::all_counts) {
        positions::for_each(Rules::ENGLISH, Color::Black, counts, |position| {
            assert_follows(&ENGLISH, &position);
            checked += 1;
        });
    }
    assert!(checked > 7_092_774, "{checked}");
}

#[test]
fn values_of_every_preset_follow_from_their_children() {
    let is_solvable = |rules: &&Rules| rules.obligation() != Obligation::Huffing;
    for &rules in Rules::PRESETS.iter().filter(is_solvable) {
        let (tables, _folder) = build(rules, 3);
        check_some_positions(&tables, 300);
    }
}
