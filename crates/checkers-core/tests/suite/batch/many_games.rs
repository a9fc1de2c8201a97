//! Batches of many games, each followed by a `Game` of its own.

use checkers_core::{
    Game, Position, Rules,
    batch::{Action, Batch, BatchErrorKind, Buffers, Episode, Space},
    perft::Instructions,
};
use test_kit::{
    Choices,
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use super::agent::{Agent, Seen, legal_in, play_and_claim};
use crate::helpers::{game, position, threads};

const PLY_LIMIT: u32 = 25;
/// A batch keeps its games in blocks of 64, so these fill one and begin another.
const GAMES: usize = 67;

/// What one game of a batch should be.
#[derive(Clone)]
struct Model {
    game: Game,
    partial_move: Vec<Action>,
    plies: u32,
    /// What was seen when the last step ended the game.
    last: Option<Seen>,
}

impl Model {
    fn new(game: Game) -> Model {
        Model {
            game,
            partial_move: Vec::new(),
            plies: 0,
            last: None,
        }
    }

    fn step(&mut self, space: &Space, action: Action) -> (f32, Episode) {
        self.last = None;
        self.partial_move.push(action);
        let position = self.game.position();
        let Some(mv) = space.to_move(position, &self.partial_move).unwrap() else {
            return (0.0, Episode::Running);
        };
        self.partial_move.clear();
        self.plies += 1;
        let result = match play_and_claim(&mut self.game, mv) {
            Some(reward) => (reward, Episode::Finished),
            None if self.plies == PLY_LIMIT => (0.0, Episode::CutOff),
            None => return (0.0, Episode::Running),
        };
        let mut last = Seen::wrong(space);
        space
            .observe_game(&self.game, &mut last.mask, &mut last.planes)
            .unwrap();
        *self = Model::new(Game::new(*self.game.rules()));
        self.last = Some(last);
        result
    }
}

/// A composed game with some moves played, or the start if that one is over.
fn open_game(choices: &mut Choices<'_>, rules: Rules) -> Game {
    let mut game = Game::from_position(compose::start(choices, rules));
    for _ in 0..choices.below(12) {
        if let Some(mv) = choices.try_of(game.legal_moves()) {
            game.play(mv).unwrap();
        }
    }
    match game.outcome() {
        Some(_) => Game::new(rules),
        None => game,
    }
}

/// A legal action that differs from game to game and from step to step.
fn varied_action(mask: &[bool], game: usize, step: usize) -> Action {
    let legal = legal_in(mask);
    legal[(game * 31 + step * 17 + game * step / 3) % legal.len()]
}

fn assert_shows(agent: &Agent, index: usize, model: &Model) {
    let space = agent.batch.space();
    let position = model.game.position();
    assert_eq!(agent.batch.position(index), Some(*position));
    assert_eq!(agent.batch.turns().nth(index), Some(position.turn()));
    let expected = Seen::of(position, &model.partial_move);
    assert_eq!(agent.seen(index), expected, "{position:?}");

    let mut last = Seen::wrong(&space);
    let written = agent
        .batch
        .last_observation(index, &mut last.mask, &mut last.planes);
    assert_eq!(written.ok().map(|()| last), model.last);
}

#[test]
fn games_that_are_set_copied_and_reset_agree_with_game_on_every_instruction_set() {
    let mut endings = 0;
    let mut copies_in_mid_move = 0;
    for_all_rules(1, |rules, choices| {
        let space = Space::new(&rules);
        let starts: Vec<Game> = (0..3).map(|_| open_game(choices, rules)).collect();
        let mut batch = Batch::new(rules, GAMES).ply_limit(PLY_LIMIT);
        let mut models = Vec::new();
        for (index, start) in starts.iter().cycle().take(GAMES).enumerate() {
            batch.set(index, start).unwrap();
            models.push(Model::new(start.clone()));
        }
        let mut agents: Vec<Agent> = Instructions::available()
            .map(|instructions| Agent::new(batch.clone().instructions(instructions)))
            .collect();

        for step in 0..36 {
            let actions: Vec<Action> = (0..GAMES)
                .map(|index| varied_action(&agents[0].seen(index).mask, index, step))
                .collect();
            for agent in &mut agents {
                agent.step(&actions).unwrap();
            }
            for (index, model) in models.iter_mut().enumerate() {
                let result = model.step(&space, actions[index]);
                assert_eq!(
                    (agents[0].rewards[index], agents[0].episodes[index]),
                    result
                );
                assert_shows(&agents[0], index, model);
                endings += usize::from(model.last.is_some());
            }
            for agent in &agents[1..] {
                assert!(agent.has_the_buffers_of(&agents[0]), "{rules}");
            }

            let in_mid_move = models
                .iter()
                .position(|model| !model.partial_move.is_empty());
            copies_in_mid_move += usize::from(in_mid_move.is_some());
            let from = in_mid_move.unwrap_or(step);
            let to = GAMES - 1 - step % 7;
            let reset = step * 13 % GAMES;
            models[to] = models[from].clone();
            models[reset] = Model::new(Game::new(rules));
            for agent in &mut agents {
                agent.batch.copy(from, to).unwrap();
                agent.batch.reset_one(reset).unwrap();
                agent.observe();
                assert_shows(agent, to, &models[to]);
                assert_shows(agent, reset, &models[reset]);
            }
        }
    });
    assert_ran(endings, 2000);
    assert_ran(copies_in_mid_move, 300);
}

#[test]
fn threads_and_raw_slices_change_nothing() {
    const GAMES: usize = 3 * 1024 + 5;
    for rules in [Rules::ENGLISH, Rules::FRISIAN] {
        let batch = Batch::new(rules, GAMES).ply_limit(16);
        let mut alone = Agent::new(batch.clone());
        let mut shared = Agent::new(batch.clone().threads(threads(2)));
        let mut raw = Agent::new(batch.threads(threads(100)));
        let mut numbers = vec![9u8; GAMES];
        for step in 0..20 {
            let masks = alone.masks.chunks(alone.batch.space().actions());
            let actions: Vec<Action> = masks
                .enumerate()
                .map(|(index, mask)| varied_action(mask, index, step))
                .collect();
            alone.step(&actions).unwrap();
            shared.step(&actions).unwrap();
            assert!(shared.has_the_buffers_of(&alone));

            let indices: Vec<u32> = actions.iter().map(|action| action.index() as u32).collect();
            let buffers = Buffers::new(
                &mut raw.masks,
                &mut raw.planes,
                &mut raw.rewards,
                &mut numbers,
            );
            raw.batch.step_raw(&indices, buffers).unwrap();
            for (episode, &number) in raw.episodes.iter_mut().zip(&numbers) {
                *episode =
                    [Episode::Running, Episode::Finished, Episode::CutOff][usize::from(number)];
            }
            assert!(raw.has_the_buffers_of(&alone));
        }

        let mut actions: Vec<Action> = (0..GAMES)
            .map(|index| legal_in(&shared.seen(index).mask)[0])
            .collect();
        actions[GAMES - 1] = Action::new(usize::MAX);
        assert_eq!(shared.step(&actions).unwrap_err().game(), Some(GAMES - 1));
        assert!(shared.batch.positions().eq(alone.batch.positions()));
    }
}

#[test]
fn a_game_that_is_set_or_copied_remembers_its_repetitions() {
    let fen = "W:WK49,46:BK4,5";
    let shuffle = "49-44 4-9 44-49 9-4 49-44 4-9 44-49";
    let twice = game("international", fen, shuffle);
    let mut batch = Batch::new(Rules::INTERNATIONAL, 3);
    batch.set(0, &twice).unwrap();
    batch.copy(0, 1).unwrap();
    batch.set_position(2, twice.position()).unwrap();

    let third_time = twice.position().parse_move("9-4").unwrap();
    let actions = batch.space().to_actions(twice.position(), third_time);
    let mut agent = Agent::new(batch);
    agent.step(&actions.unwrap().repeat(3)).unwrap();
    let expected = [Episode::Finished, Episode::Finished, Episode::Running];
    assert_eq!(agent.episodes, expected);
}

/// Where captures are optional, a batch lists a game's moves one by one, even the quiet ones.
#[test]
fn every_game_counts_its_repetitions_while_a_capture_is_declined() {
    let start = position(
        "international,priority=free,capture=optional",
        "W:WK49,33:BK4,28",
    );
    let mut agent = Agent::new(Batch::from_position(start, 3).unwrap());
    for text in ["49-44", "4-9", "44-49", "9-4"].repeat(2) {
        assert!(!agent.episodes.contains(&Episode::Finished));
        let position = agent.batch.position(0).unwrap();
        let mv = position.parse_move(text).unwrap();
        let actions = agent.batch.space().to_actions(&position, mv).unwrap();
        agent.step(&actions.repeat(3)).unwrap();
    }
    assert_eq!(agent.episodes, [Episode::Finished; 3]);
}

#[test]
fn a_refused_change_leaves_the_games_as_they_were() {
    let mut batch = Batch::new(Rules::ENGLISH, 2);
    let mut seen = Seen::wrong(&batch.space());
    let mut resigned = Game::default();
    resigned.resign(resigned.turn()).unwrap();
    let refusals = [
        (batch.set(2, &Game::default()), BatchErrorKind::NoSuchGame),
        (batch.reset_one(2), BatchErrorKind::NoSuchGame),
        (batch.copy(2, 0), BatchErrorKind::NoSuchGame),
        (batch.copy(0, usize::MAX), BatchErrorKind::NoSuchGame),
        (
            batch.set(0, &Game::new(Rules::RUSSIAN)),
            BatchErrorKind::OtherRules,
        ),
        (batch.set(0, &resigned), BatchErrorKind::GameOver),
        (
            batch.set_position(0, &position("english", "W:W:B1")),
            BatchErrorKind::GameOver,
        ),
        (
            batch.last_observation(0, &mut seen.mask, &mut seen.planes),
            BatchErrorKind::NotEnded,
        ),
        (
            batch.last_observation(2, &mut seen.mask, &mut seen.planes),
            BatchErrorKind::NoSuchGame,
        ),
    ];
    for (result, kind) in refusals {
        assert_eq!(result.unwrap_err().kind(), kind);
    }
    assert_eq!(seen, Seen::wrong(&batch.space()));
    assert!(batch.positions().eq([Position::new(Rules::ENGLISH); 2]));

    let mut agent = Agent::new(batch.ply_limit(1));
    agent.step(&[agent.legal()[0]; 2]).unwrap();
    let short = agent
        .batch
        .last_observation(0, &mut seen.mask, &mut seen.planes[1..]);
    assert_eq!(short.unwrap_err().kind(), BatchErrorKind::Length);
}

#[test]
fn a_batch_may_be_empty_and_its_episodes_need_no_type() {
    let mut batch = Batch::new(Rules::ENGLISH, 0).threads(threads(2));
    let buffers = Buffers::new(&mut [], &mut [], &mut [], &mut []);
    assert_eq!(batch.step::<u8>(&[], buffers), Ok(()));
    assert_eq!(batch.position(0), None);
}
