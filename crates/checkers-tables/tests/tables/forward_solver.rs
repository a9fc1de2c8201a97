//! The tables against a plain solver, which uses no un-moves, numbering or symmetry.

use std::collections::HashMap;

use checkers_core::{Color, Endings, Grid, Obligation, Position, Rules};
use checkers_tables::Value;
use test_kit::{
    Choices,
    checkers::{compose, property},
    property::assert_ran,
};

use crate::{
    built::{build, value},
    consistency::final_value,
    positions,
};

/// Every position with up to so many pieces, and the indices of each one's children.
struct Graph {
    positions: Vec<Position>,
    children: Vec<Vec<usize>>,
}

impl Graph {
    fn new(rules: Rules, pieces: usize) -> Graph {
        let mut positions = Vec::new();
        for counts in (0..=pieces).flat_map(positions::all_counts) {
            for turn in Color::ALL {
                positions::for_each(rules, turn, counts, |position| positions.push(position));
            }
        }
        let mut indices: HashMap<_, _> = positions.iter().copied().zip(0..).collect();
        let mut children = Vec::new();
        // The list grows by the positions in which a king has a count of moves.
        while let Some(&position) = positions.get(children.len()) {
            let mut of_position = Vec::new();
            for &mv in position.legal_moves().iter() {
                let child = position.after_unchecked(mv);
                of_position.push(*indices.entry(child).or_insert_with(|| {
                    positions.push(child);
                    positions.len() - 1
                }));
            }
            children.push(of_position);
        }
        Graph {
            positions,
            children,
        }
    }

    /// Finds the results that come in one ply, then those in two, and so on.
    fn solve(&self) -> Vec<Value> {
        let at_once = |position| final_value(position).unwrap_or(Value::Draw);
        let mut values: Vec<Value> = self.positions.iter().map(at_once).collect();
        for plies in 1.. {
            let earlier = values.clone();
            let is_lost = |&child: &usize| matches!(earlier[child], Value::Loss { .. });
            let is_won = |&child: &usize| matches!(earlier[child], Value::Win { .. });
            for (value, children) in values.iter_mut().zip(&self.children) {
                if *value == Value::Draw && children.iter().any(is_lost) {
                    *value = Value::Win { plies };
                } else if *value == Value::Draw && children.iter().all(is_won) {
                    *value = Value::Loss { plies };
                }
            }
            if values == earlier {
                break;
            }
        }
        values
    }
}

/// Random house rules on a small board, if they can be solved.
fn small_rules(choices: &mut Choices<'_>) -> Option<Rules> {
    let rules = compose::house_rules(choices);
    let (files, ranks) = match rules.grid() {
        Grid::Orthogonal => (4, 4),
        _ => choices.of(&[(4, 4), (4, 6), (6, 4)]),
    };
    let builder = rules.builder().size(files, ranks).endings(Endings::None);
    let rules = builder.start_ranks(1).empty_back_ranks(0).build().ok()?;
    (rules.obligation() != Obligation::Huffing).then_some(rules)
}

#[test]
fn small_boards_under_random_house_rules_agree_with_a_forward_solver() {
    let mut solved = 0;
    let mut with_king_limits = 0;
    property(120, |choices| {
        let Some(rules) = small_rules(choices) else {
            return;
        };
        let pieces = if rules.squares().len() <= 8 { 4 } else { 3 };
        let (tables, _folder) = build(rules, pieces);
        let graph = Graph::new(rules, pieces);
        for (position, expected) in graph.positions.iter().zip(graph.solve()) {
            assert_eq!(value(&tables, position), expected, "{position:?}");
        }
        solved += 1;
        with_king_limits += usize::from(rules.king_move_limit().is_some());
    });
    assert_ran(solved, 80);
    assert_ran(with_king_limits, 10);
}
