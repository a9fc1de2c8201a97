//! Batches of games for learning.

mod against_game;
mod agent;
mod many_games;
mod space;

use agent::Agent;
use allocation_counter::measure;
use checkers_core::{
    Position, Rules,
    batch::{Action, Batch, BatchErrorKind, Episode},
};
use test_kit::{
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use crate::helpers::{GOLDEN, position, released_presets};

/// Adds the position at the end of every sequence of actions that completes a move.
fn add_move_ends(agent: &Agent, ends: &mut Vec<Position>) {
    for action in agent.legal() {
        let mut next = Agent::new(agent.batch.clone());
        next.step(&[action]).unwrap();
        let reached = next.batch.position(0);
        if reached != agent.batch.position(0) || next.episodes[0] != Episode::Running {
            ends.extend(reached);
        } else {
            add_move_ends(&next, ends);
        }
    }
}

#[test]
fn every_route_is_one_sequence_of_actions() {
    let mut checked = 0;
    for_all_rules(10, |rules, choices| {
        let start = compose::end_of_line(choices, rules, 1);
        let Ok(batch) = Batch::from_position(start, 1) else {
            return;
        };
        let moves = start.legal_moves();
        let routes: usize = moves.iter().map(|&mv| start.routes(mv).len()).sum();
        if moves.len() >= 60 || routes >= 100 {
            return;
        }
        let mut ends = Vec::new();
        add_move_ends(&Agent::new(batch), &mut ends);
        assert_eq!(ends.len(), routes, "{start:?}");
        for end in ends {
            // A move that ends the game takes the batch back to its start.
            let is_child = moves.iter().any(|&mv| start.after_unchecked(mv) == end);
            assert!(is_child || end == start, "{end:?} after {start:?}");
        }
        checked += 1;
    });
    assert_ran(checked, 200);
}

#[test]
fn a_refused_step_changes_no_game() {
    let mut agent = Agent::new(Batch::new(Rules::ENGLISH, 2));
    let masks = agent.masks.clone();
    let legal = agent.legal()[0];

    let error = agent.step(&[legal]).unwrap_err();
    assert_eq!(error.to_string(), "actions has 1 items where 2 are needed");

    // This number would be legal if it were cut to 16 bits.
    let too_large = Action::new(legal.index() + (1 << 16));
    let error = agent.step(&[legal, too_large]).unwrap_err();
    assert_eq!(error.kind(), BatchErrorKind::IllegalAction);
    assert_eq!(error.game(), Some(1));

    agent.planes.pop();
    let error = agent.step(&[legal, legal]).unwrap_err();
    assert_eq!(error.kind(), BatchErrorKind::Length);

    assert_eq!(agent.masks, masks);
    let positions: Vec<_> = agent.batch.positions().collect();
    assert_eq!(positions, [Position::new(Rules::ENGLISH); 2]);
}

#[test]
fn a_batch_cannot_start_where_the_game_is_over() {
    let error = Batch::from_position(position("english", "W:W:B1"), 1).unwrap_err();
    assert_eq!(error.kind(), BatchErrorKind::GameOver);
}

#[test]
fn games_in_one_batch_go_as_they_would_alone() {
    for_all_rules(1, |rules, choices| {
        let agent = |games| Agent::new(Batch::new(rules, games).ply_limit(60));
        let mut together = agent(3);
        let mut alone = [agent(1), agent(1), agent(1)];
        for _ in 0..100 {
            let mut actions = Vec::new();
            for agent in &mut alone {
                let action = choices.of(&agent.legal());
                agent.step(&[action]).unwrap();
                actions.push(action);
            }
            together.step(&actions).unwrap();
            for (game, agent) in alone.iter().enumerate() {
                let mask = together.masks.chunks(agent.masks.len()).nth(game);
                let planes = together.planes.chunks(agent.planes.len()).nth(game);
                assert_eq!(mask.unwrap(), agent.masks);
                assert_eq!(planes.unwrap(), agent.planes);
                assert_eq!(together.rewards[game], agent.rewards[0]);
                assert_eq!(together.episodes[game], agent.episodes[0]);
            }
        }
    });
}

#[test]
fn a_step_allocates_nothing_once_the_batch_has_grown() {
    let mut agent = Agent::new(Batch::new(Rules::RUSSIAN, 1));
    let mut play_a_game = || loop {
        let first_legal = agent.masks.iter().position(|&legal| legal).unwrap();
        agent.step(&[Action::new(first_legal)]).unwrap();
        if agent.episodes[0] != Episode::Running {
            break;
        }
    };
    assert!(measure(&mut play_a_game).count_total > 0);
    assert_eq!(measure(&mut play_a_game).count_total, 0);
}

#[test]
fn planes_never_change() {
    let mut text = String::new();
    for (rules, fen) in [
        ("english", "B:W6,14,K22,K30:BK2,4"),
        ("spantsiretti", "W:Wh6,a1:Bg7,c5,d2"),
        ("canadian", "B:W8,K20,67:B1,K6"),
        ("turkish", "W:WKa1,h2:Ba3,c5,Kh8"),
        ("frisian", "W:W36,K46:BK5,6:+105+346"),
        ("classic-italian", "B:W13,14:B18,32:X14"),
    ] {
        let mut agent = Agent::new(Batch::from_position(position(rules, fen), 1).unwrap());
        for _ in 0..2 {
            let ones: Vec<_> = (0..agent.planes.len())
                .filter(|&index| agent.planes[index] == 1)
                .collect();
            text += &format!("{rules}\t{:?}\t{ones:?}\n", agent.batch.space().shape());
            agent.step(&[agent.legal()[0]]).unwrap();
        }
    }
    GOLDEN.assert_file("planes.tsv", text);
}

#[test]
fn action_numbers_never_change() {
    let mut text = String::new();
    for &rules in released_presets() {
        let mut agent = Agent::new(Batch::new(rules, 1));
        text += &format!("{rules}\t{}", agent.batch.space().actions());
        for step in 0..24 {
            let legal = agent.legal();
            // Every fourth step is recorded, to keep the file small.
            if step % 4 == 3 {
                let numbers = legal.iter().map(|action| action.index().to_string());
                text += "\t";
                text += &numbers.collect::<Vec<_>>().join(" ");
            }
            agent.step(&[legal[step * 7 % legal.len()]]).unwrap();
        }
        text += "\n";
    }
    GOLDEN.assert_file("actions.tsv", text);
}
