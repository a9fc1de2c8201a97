//! Tests each preset's own copy of the generator against the general one that house rules get.

use super::{MoveList, State, Wanted, can_capture, count, generate};
use crate::{
    board::{Board, Color},
    rules::{
        Rules,
        shape::{GeneralShape, GeneratorCopy},
    },
    util::split_mix,
};

/// A board of scattered men and kings, with no man on its far rank.
fn scattered(rules: &Rules, seed: u64) -> State {
    let random = |set: u64| {
        let low = split_mix(16 * seed + 2 * set);
        let high = split_mix(16 * seed + 2 * set + 1);
        u128::from(low) | (u128::from(high) << 64)
    };
    let movement = &rules.movement;
    let turn = Color::ALL[seed as usize % 2];
    let pieces = movement.squares() & random(0) & random(1);
    let kings = if seed.is_multiple_of(3) {
        pieces & random(2) & random(3)
    } else {
        0
    };
    let us = pieces & random(4) & (kings | !movement.far_rank(turn));
    let them = pieces & !random(4) & (kings | !movement.far_rank(!turn));
    State::new(Board { us, them, kings }, turn)
}

fn moves(rules: &Rules, state: &State, wanted: Wanted) -> MoveList {
    let mut list = MoveList::new();
    generate(rules, state, wanted, &mut list);
    list
}

#[test]
fn a_presets_copy_gives_the_same_moves_in_the_same_order_as_the_general_copy() {
    for compiled in Rules::PRESETS {
        let mut general = *compiled;
        general.generator = GeneratorCopy::General(GeneralShape::of(&compiled.movement));
        general.plain = false;
        assert_ne!(general.generator, compiled.generator);

        let mut long_captures = 0;
        for seed in 0..200 {
            let mut state = scattered(compiled, seed);
            for ply in 0..20 {
                for wanted in [Wanted::Moves, Wanted::EachRoute, Wanted::Captures] {
                    assert_eq!(
                        moves(compiled, &state, wanted),
                        moves(&general, &state, wanted),
                        "{compiled} {state:?}"
                    );
                }
                assert_eq!(count(compiled, &state), count(&general, &state));
                assert_eq!(can_capture(compiled, &state), can_capture(&general, &state));

                let legal = moves(compiled, &state, Wanted::Moves);
                if legal.is_empty() {
                    break;
                }
                let mv = legal[split_mix(seed ^ (ply << 32)) as usize % legal.len()];
                long_captures += usize::from(mv.captured().len() > 1);
                let next = state.after(compiled, mv);
                assert_eq!(next, state.after(&general, mv));
                state = next;
            }
        }
        assert!(
            long_captures >= 10,
            "{compiled} met only {long_captures} long captures"
        );
    }
}
