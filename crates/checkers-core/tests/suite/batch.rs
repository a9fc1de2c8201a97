//! Batches against `Game`, with a `Turn` for each capture in progress.

use checkers_core::{
    Color, Game, Move, Position, Rules, Square, Turn,
    batch::{Action, ActionKind, Batch, BatchError, BatchErrorKind, Buffers, Episode},
};

use crate::{for_all_rules, position};

/// A batch with its buffers.
struct Agent {
    batch: Batch,
    masks: Vec<bool>,
    planes: Vec<u8>,
    rewards: Vec<f32>,
    episodes: Vec<Episode>,
}

impl Agent {
    fn new(batch: Batch) -> Agent {
        let (games, space) = (batch.positions().len(), batch.space());
        let (mut masks, mut planes) = (
            vec![true; games * space.actions()],
            vec![9; games * space.observation_len()],
        );
        batch.observe(&mut masks, &mut planes).unwrap();
        Agent {
            batch,
            masks,
            planes,
            rewards: vec![9.0; games],
            episodes: vec![Episode::CutOff; games],
        }
    }

    fn step(&mut self, actions: &[Action]) -> Result<(), BatchError> {
        self.batch.step(
            actions,
            Buffers::new(
                &mut self.masks,
                &mut self.planes,
                &mut self.rewards,
                &mut self.episodes,
            ),
        )
    }

    fn legal(&self) -> Vec<Action> {
        (0..self.batch.space().actions())
            .filter(|&index| self.masks[index])
            .map(Action::new)
            .collect()
    }

    /// The squares of the first game's plane.
    fn plane(&self, index: usize) -> Vec<Square> {
        let position = self.batch.position(0).unwrap();
        let (rules, [_, ranks, files]) = (position.rules(), self.batch.space().shape());
        let is_set = |square: &Square| {
            let seen = if position.turn() == Color::White {
                *square
            } else {
                rules.opposite(*square).unwrap()
            };
            self.planes[(index * ranks + seen.rank().index()) * files + seen.file().index()] == 1
        };
        rules.squares().filter(is_set).collect()
    }

    /// The move at the end of every sequence of actions from here.
    fn all_moves(&self, found: &mut Vec<Position>) {
        for action in self.legal() {
            let mut next = Agent::new(self.batch.clone());
            next.step(&[action]).unwrap();
            if next.batch.position(0) != self.batch.position(0)
                || next.episodes[0] != Episode::Running
            {
                found.extend(next.batch.position(0));
            } else {
                next.all_moves(found);
            }
        }
    }
}

#[test]
fn every_route_is_one_sequence_of_actions() {
    for_all_rules(10, |rules, choices| {
        let start = *choices.line(rules, 1).last().unwrap();
        let (Ok(batch), moves) = (Batch::from_position(start, 1), start.legal_moves()) else {
            return;
        };
        let routes = |mv: &Move| start.routes(*mv).len();
        if moves.len() < 60 && moves.iter().map(routes).sum::<usize>() < 100 {
            let mut found = Vec::new();
            Agent::new(batch).all_moves(&mut found);
            assert_eq!(
                found.len(),
                moves.iter().map(routes).sum::<usize>(),
                "{start:?}"
            );
            assert!(found.iter().all(
                |&end| end == start || moves.iter().any(|&mv| start.after_unchecked(mv) == end)
            ));
        }
    });
}

#[test]
fn a_batch_agrees_with_a_game() {
    for_all_rules(4, |rules, choices| {
        let start = choices.line(rules, 0)[0];
        let Ok(batch) = Batch::from_position(start, 1) else {
            return assert!(Game::from_position(start).outcome().is_some());
        };
        let (mut agent, mut game, mut turn) = (
            Agent::new(batch.ply_limit(70)),
            Game::from_position(start),
            Turn::new(&start),
        );
        for _ in 0..200 {
            let (mover, position) = (game.turn(), *game.position());
            let is_there = |at: &Square| !turn.captured().contains(*at) && turn.huff() != Some(*at);
            assert_eq!(
                agent.plane(2),
                position.men(!mover).filter(is_there).collect::<Vec<_>>()
            );
            assert_eq!(
                agent.plane(3),
                position.kings(!mover).filter(is_there).collect::<Vec<_>>()
            );
            assert_eq!(
                agent.plane(4),
                turn.path()
                    .iter()
                    .skip(1)
                    .next_back()
                    .copied()
                    .into_iter()
                    .collect::<Vec<_>>()
            );
            assert_eq!(agent.plane(5), turn.captured().collect::<Vec<_>>());
            assert_eq!(
                agent.plane(0).len() + agent.plane(1).len(),
                position.men(mover).len() + position.kings(mover).len()
            );
            if turn.path().is_empty() {
                assert_eq!(
                    (agent.plane(0), agent.plane(1)),
                    (
                        position.men(mover).collect(),
                        position.kings(mover).collect()
                    )
                );
            }
            let limit = rules.king_move_limit();
            let has_marks =
                limit.is_some() || rules.obligation() == checkers_core::Obligation::Huffing;
            assert_eq!(agent.batch.space().shape()[0], 6 + usize::from(has_marks));
            let is_marked = |at: &Square| {
                let is_barred =
                    position.kings(mover).contains(*at) && Some(position.king_moves(*at)) == limit;
                (is_barred && turn.path().first() != Some(at))
                    || (position.huffable().contains(*at)
                        && turn.path().is_empty()
                        && turn.huff().is_none())
            };
            assert!(
                !has_marks
                    || agent.plane(6) == rules.squares().filter(is_marked).collect::<Vec<_>>()
            );
            let observed = Agent::new(agent.batch.clone());
            assert!(observed.masks == agent.masks && observed.planes == agent.planes);

            let action = choices.of(&agent.legal());
            agent.step(&[action]).unwrap();
            let mv = match agent.batch.space().describe(mover, action).unwrap() {
                ActionKind::Huff(square) => turn.click(square).unwrap(),
                ActionKind::Land(square) => {
                    if turn.path().is_empty() {
                        turn.click(origin(action, &turn, square)).unwrap();
                    }
                    // A flying king that goes on stops directly behind its victim; any other stop ends its move.
                    turn.click(square)
                        .unwrap()
                        .or(turn.as_move().filter(|_| agent.plane(4).is_empty()))
                }
                _ => Some(turn.as_move().unwrap()),
            };
            let mut expected = (0.0, Episode::Running);
            if let Some(mv) = mv {
                game.play(mv).unwrap();
                let _ = game.claim_draw();
                if let Some(outcome) = game.outcome() {
                    expected = (
                        outcome
                            .winner()
                            .map_or(0.0, |winner| if winner == mover { 1.0 } else { -1.0 }),
                        Episode::Finished,
                    );
                } else if game.history().len() == 70 {
                    expected.1 = Episode::CutOff;
                }
                if expected.1 != Episode::Running {
                    game = Game::from_position(start);
                }
                turn = Turn::new(game.position());
            }
            assert_eq!((agent.rewards[0], agent.episodes[0]), expected);
            assert_eq!(agent.batch.position(0), Some(*game.position()));
        }
    });
}

/// The mover's first piece behind the target, by the documented directions.
fn origin(action: Action, turn: &Turn, target: Square) -> Square {
    let (position, rules) = (turn.position(), turn.position().rules());
    let direction = action.index() / rules.squares().len()
        + if rules.grid() == checkers_core::Grid::Orthogonal {
            4
        } else {
            0
        };
    let (right, up) = [
        (-1, 1),
        (1, 1),
        (-1, -1),
        (1, -1),
        (0, 1),
        (1, 0),
        (-1, 0),
        (0, -1),
    ][direction];
    let sign = if position.turn() == Color::White {
        1
    } else {
        -1
    };
    let is_behind = |from: &Square, steps: i32| {
        let (files, ranks) = (
            target.file().index() as i32 - from.file().index() as i32,
            target.rank().index() as i32 - from.rank().index() as i32,
        );
        (files, ranks) == (sign * right * steps, sign * up * steps)
    };
    let own: Vec<_> = position
        .men(position.turn())
        .chain(position.kings(position.turn()))
        .collect();
    (1..12)
        .find_map(|steps| own.iter().copied().find(|from| is_behind(from, steps)))
        .unwrap()
}

#[test]
fn a_refused_step_changes_no_game() {
    let mut agent = Agent::new(Batch::new(Rules::ENGLISH, 2));
    let (legal, masks) = (agent.legal()[0], agent.masks.clone());
    assert_eq!(
        agent.step(&[legal]).unwrap_err().to_string(),
        "actions has 1 items where 2 are needed"
    );
    let error = agent
        .step(&[legal, Action::new(legal.index() + (1 << 16))])
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.game()),
        (BatchErrorKind::IllegalAction, Some(1))
    );
    agent.planes.pop();
    assert_eq!(
        agent.step(&[legal, legal]).unwrap_err().kind(),
        BatchErrorKind::Length
    );
    assert!(
        agent.masks == masks
            && agent
                .batch
                .positions()
                .all(|at| at == Position::new(Rules::ENGLISH))
    );
    let error = Batch::from_position(position("english", "W:W:B1"), 1).unwrap_err();
    assert_eq!(error.kind(), BatchErrorKind::GameOver);
}

#[test]
fn games_in_one_batch_go_as_they_would_alone() {
    for_all_rules(1, |rules, choices| {
        let agent = |games| Agent::new(Batch::new(rules, games).ply_limit(60));
        let (mut together, mut alone) = (agent(3), [agent(1), agent(1), agent(1)]);
        for _ in 0..100 {
            let actions = alone.each_mut().map(|agent| {
                let action = choices.of(&agent.legal());
                agent.step(&[action]).unwrap();
                action
            });
            together.step(&actions).unwrap();
            assert!(
                together
                    .masks
                    .iter()
                    .eq(alone.iter().flat_map(|agent| &agent.masks))
            );
            assert!(
                together
                    .planes
                    .iter()
                    .eq(alone.iter().flat_map(|agent| &agent.planes))
            );
            assert_eq!(
                together.rewards,
                alone.each_ref().map(|agent| agent.rewards[0])
            );
            assert_eq!(
                together.episodes,
                alone.each_ref().map(|agent| agent.episodes[0])
            );
        }
    });
}

#[test]
fn a_step_allocates_nothing_once_the_batch_has_grown() {
    let mut agent = Agent::new(Batch::new(Rules::RUSSIAN, 1));
    let mut play_a_game = || loop {
        let first_legal = Action::new(agent.masks.iter().position(|&legal| legal).unwrap());
        agent.step(&[first_legal]).unwrap();
        if agent.episodes[0] != Episode::Running {
            break;
        }
    };
    assert!(allocation_counter::measure(&mut play_a_game).count_total > 0);
    assert_eq!(allocation_counter::measure(&mut play_a_game).count_total, 0);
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
    crate::assert_golden("planes.tsv", text.as_bytes());
}

#[test]
fn action_numbers_never_change() {
    let line = |rules: &Rules| {
        let mut agent = Agent::new(Batch::new(*rules, 1));
        let mut line = format!("{rules}\t{}", agent.batch.space().actions());
        for step in 0..24 {
            let legal = agent.legal();
            let numbers: Vec<_> = legal
                .iter()
                .map(|action| action.index().to_string())
                .collect();
            line += &if step % 4 == 3 {
                format!("\t{}", numbers.join(" "))
            } else {
                String::new()
            };
            agent.step(&[legal[step * 7 % legal.len()]]).unwrap();
        }
        line + "\n"
    };
    crate::assert_golden(
        "actions.tsv",
        Rules::PRESETS[..20]
            .iter()
            .map(line)
            .collect::<String>()
            .as_bytes(),
    );
}
