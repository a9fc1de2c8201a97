//! Many games in one call, against matches that are played one by one.

use std::num::NonZeroUsize;

use square_core::{
    Command, Match, Money, Outcome, Players, Rules,
    batch::{Batch, BatchError, BatchErrorKind as Kind, Buffers, Episode},
    learning::Action,
};
use test_kit::{
    Choices,
    square::{compose, oracle::SlowMatch, property},
};

use crate::helpers::{Observation, played};

/// The memory that a step writes to.
#[derive(Clone, Debug, PartialEq)]
struct Output<T, E> {
    masks: Vec<bool>,
    planes: Vec<T>,
    rewards: Vec<f32>,
    episodes: Vec<E>,
}

impl<T: Copy + From<u8>, E: Copy + From<Episode>> Output<T, E> {
    /// Buffers with wrong values, so that any that are not written show.
    fn new(batch: &Batch) -> Self {
        let games = batch.turns().len();
        let players = batch.round(0).map_or(0, |round| round.players().count());
        Output {
            masks: vec![true; games * batch.space().actions()],
            planes: vec![99.into(); games * batch.space().observation_len()],
            rewards: vec![99.0; games * players],
            episodes: vec![Episode::CutOff.into(); games],
        }
    }

    fn buffers(&mut self) -> Buffers<'_, T, E> {
        Buffers::new(
            &mut self.masks,
            &mut self.planes,
            &mut self.rewards,
            &mut self.episodes,
        )
    }
}

/// What one game of a batch should be: a match that the oracle follows.
#[derive(Clone)]
struct Model {
    game: Match,
    oracle: SlowMatch,
    plies: u32,
}

impl Model {
    fn new(rules: Rules) -> Model {
        Model {
            game: Match::new(rules),
            oracle: SlowMatch::new(rules),
            plies: 0,
        }
    }

    /// A match in the middle of some round, perhaps with a piece touched.
    fn under_way(rules: Rules, choices: &mut Choices<'_>) -> Model {
        let mut model = Model::new(rules);
        let mut last_open = model.clone();
        for _ in 0..choices.below(40) {
            let command = compose::command(choices, &model.game);
            model.oracle.assert_follows(&mut model.game, command);
            if model.game.outcome().is_none() {
                last_open = model.clone();
            }
        }
        last_open
    }

    /// Plays a move, and returns what it did to each purse.
    fn play(&mut self, command: Command) -> Vec<f32> {
        let before = self.game.purses().to_vec();
        self.oracle.assert_follows(&mut self.game, command);
        self.plies += 1;
        let gain = |(new, old): (&Money, Money)| new.value() as f32 - old.value() as f32;
        self.game.purses().iter().zip(before).map(gain).collect()
    }
}

/// An action for each game. The first game takes its first move, which often makes a row, and the
/// others vary.
fn some_actions(batch: &Batch, step: usize) -> Vec<Action> {
    let action_in = |index: usize| {
        let moves = batch.view(index).unwrap().legal_moves();
        let mv = moves.get(index * (31 + index + step * step) % moves.len());
        batch.space().action(mv.unwrap()).unwrap()
    };
    (0..batch.turns().len()).map(action_in).collect()
}

fn assert_shows(batch: &Batch, models: &[Model], output: &Output<u16, Episode>) {
    let space = batch.space();
    let mut masks = Vec::new();
    let mut planes = Vec::new();
    for (index, model) in models.iter().enumerate() {
        assert_eq!(batch.round(index), Some(*model.game.round()));
        assert_eq!(batch.view(index), Some(model.game.view()));
        let expected = Observation::expected(space, &model.game.view());
        masks.extend(expected.mask);
        planes.extend(expected.planes);
    }
    assert!(
        batch
            .turns()
            .eq(models.iter().map(|model| model.game.turn()))
    );
    assert_eq!(output.masks, masks);
    assert_eq!(output.planes, planes);
}

fn last_observation(batch: &Batch, index: usize) -> Result<Observation, BatchError> {
    let mut last = Observation::unwritten(batch.space());
    batch.last_observation(index, &mut last.mask, &mut last.planes)?;
    Ok(last)
}

/// Now and then sets, resets or copies a game, and its model likewise.
fn meddle(batch: &mut Batch, models: &mut [Model], start: &Model, choices: &mut Choices<'_>) {
    let index = choices.below(models.len());
    match choices.below(20) {
        1 => {
            models[index] = Model::under_way(*start.game.rules(), choices);
            batch.set(index, &models[index].game).unwrap();
        }
        2 => {
            models[index] = start.clone();
            batch.reset_one(index).unwrap();
        }
        3 => {
            let from = choices.below(models.len());
            models[index] = models[from].clone();
            batch.copy(from, index).unwrap();
        }
        _ => {}
    }
}

#[test]
fn a_batch_equals_its_matches_step_for_step() {
    const GAMES: usize = 3;
    let mut wins = 0;
    let mut draws = 0;
    let mut cut_offs = 0;
    let mut fines = 0;
    property(100, |choices| {
        let rules = compose::rules(choices);
        let start = Model::under_way(rules, choices);
        let ply_limit = choices.of(&[1000, 1000, 25, 1]);
        let mut batch = Batch::from_match(&start.game, GAMES)
            .unwrap()
            .ply_limit(ply_limit);
        let space = batch.space();
        let mut models = vec![start.clone(); GAMES];
        for step in 0..50 {
            meddle(&mut batch, &mut models, &start, choices);
            let mut output = Output::new(&batch);
            batch
                .observe(&mut output.masks, &mut output.planes)
                .unwrap();
            assert_shows(&batch, &models, &output);

            let actions = some_actions(&batch, step);
            let mut output = Output::new(&batch);
            batch.step(&actions, output.buffers()).unwrap();
            let mut rewards = Vec::new();
            for (index, model) in models.iter_mut().enumerate() {
                let mv = space.to_move(actions[index]).unwrap();
                rewards.extend(model.play(Command::Play(mv)));
                let episode = match model.game.outcome() {
                    Some(_) => Episode::Finished,
                    None if model.plies == ply_limit => Episode::CutOff,
                    None => Episode::Running,
                };
                assert_eq!(output.episodes[index], episode);

                let last = last_observation(&batch, index).map_err(|error| error.kind());
                if episode == Episode::Running {
                    assert_eq!(last, Err(Kind::NotEnded));
                    continue;
                }
                assert_eq!(last, Ok(Observation::expected(space, &model.game.view())));
                match model.game.outcome() {
                    Some(Outcome::Drawn) => draws += 1,
                    Some(_) => wins += 1,
                    None => cut_offs += 1,
                }
                *model = start.clone();
            }
            assert_eq!(output.rewards, rewards);
            assert_shows(&batch, &models, &output);
            fines += rewards.iter().filter(|&&reward| reward < 0.0).count();
        }
    });
    let counts = [wins, draws, cut_offs, fines];
    assert!(counts.iter().all(|&count| count >= 20), "{counts:?}");
}

#[test]
fn rounds_that_differ_only_under_a_big_piece_look_the_same() {
    let mut batch = Batch::new(Rules::new(Players::Three), 2);
    for (index, hidden) in ["a6", "c3"].into_iter().enumerate() {
        let record = format!("Sa1 S{hidden} Sf1 Sb1 Sb6 Sf2 Ba6 Sd5 Se4 Bc3");
        batch.set(index, &played(Players::Three, &record)).unwrap();
    }
    let action = batch.space().action("Se6".parse().unwrap()).unwrap();
    let mut output = Output::<u8, u8>::new(&batch);
    batch.step(&[action; 2], output.buffers()).unwrap();

    assert_ne!(batch.round(0), batch.round(1));
    assert_eq!(batch.view(0), batch.view(1));
    let (first, second) = output.planes.split_at(batch.space().observation_len());
    assert_eq!(first, second);
    let (first, second) = output.masks.split_at(batch.space().actions());
    assert_eq!(first, second);
}

#[test]
fn a_round_alone_is_played_for_the_money_of_the_start() {
    let game = played(Players::Three, "Sa1 Sa6 Sf1 Sb1 Sd5 Sf5 Sc1 Sb4 Se3");
    let mut batch = Batch::new(*game.rules(), 1);
    batch.set_round(0, game.round()).unwrap();
    let winning = batch.space().action("Sd1".parse().unwrap()).unwrap();
    let mut output = Output::<f32, u8>::new(&batch);
    batch.step(&[winning], output.buffers()).unwrap();
    assert_eq!(output.rewards, [15.0, 0.0, 0.0]);
    assert_eq!(output.episodes, [1]);
    assert_eq!(batch.view(0), Some(Match::new(*game.rules()).view()));

    batch.reset_one(0).unwrap();
    assert_eq!(
        last_observation(&batch, 0).unwrap_err().kind(),
        Kind::NotEnded
    );
}

#[test]
fn a_player_whose_row_is_uncovered_is_rewarded_too() {
    let record = "Sa1 Sa6 Sd1 Sb1 Sb6 Sf3 Ba6 Sc6 Sa3 Be6 Sd6 Sc4 Bc1 Sf4 Se2";
    let mut batch = Batch::from_match(&played(Players::Three, record), 1).unwrap();
    let sharing = batch.space().action("a6-d1".parse().unwrap()).unwrap();
    let mut output = Output::<u8, Episode>::new(&batch);
    batch.step(&[sharing], output.buffers()).unwrap();
    assert_eq!(output.rewards, [5.0, 5.0, 0.0]);
}

#[test]
fn threads_and_plain_numbers_change_no_result() {
    // This is enough for three threads, and the last job is a short one.
    const GAMES: usize = 1600 + 7;
    let mut plain = Batch::new(Rules::new(Players::Four), GAMES).ply_limit(12);
    let mut threaded = plain.clone().threads(NonZeroUsize::MAX);
    let mut expected = Output::<u16, Episode>::new(&plain);
    let mut found = Output::<u8, u8>::new(&threaded);
    for step in 0..14 {
        let actions = some_actions(&plain, step);
        let numbers: Vec<u32> = actions.iter().map(|action| action.index() as u32).collect();
        plain.step(&actions, expected.buffers()).unwrap();
        threaded.step_raw(&numbers, found.buffers()).unwrap();
        assert!(found.masks == expected.masks);
        assert!(
            found
                .planes
                .iter()
                .map(|&n| u16::from(n))
                .eq(expected.planes.clone())
        );
        assert_eq!(found.rewards, expected.rewards);
        assert!(
            expected
                .episodes
                .iter()
                .map(|&episode| u8::from(episode))
                .eq(found.episodes.clone())
        );
    }

    // One illegal action in the last job must stop all the others, and so changes nothing below.
    let mut actions = some_actions(&threaded, 14);
    actions[GAMES - 1] = Action::new(usize::MAX);
    let before = found.clone();
    let error = threaded.step(&actions, found.buffers()).unwrap_err();
    assert_eq!(error.game(), Some(GAMES - 1));
    assert!(found == before);

    // `observe` does not go by jobs, so it shows whether each job wrote to its own part.
    let mut observed = found.clone();
    threaded
        .observe(&mut observed.masks, &mut observed.planes)
        .unwrap();
    assert!(observed == found);
    let episodes = [Episode::Running, Episode::Finished, Episode::CutOff];
    assert_eq!(episodes.map(u8::from), [0, 1, 2]);
}

#[test]
fn exactly_the_actions_of_the_mask_are_accepted() {
    property(10, |choices| {
        let start = Model::under_way(compose::rules(choices), choices);
        let batch = Batch::from_match(&start.game, 1).unwrap();
        let mask = Observation::expected(batch.space(), &start.game.view()).mask;
        let mut output = Output::<u8, u8>::new(&batch);
        for index in (0..=mask.len() as u32).chain([u32::MAX]) {
            let result = batch.clone().step_raw(&[index], output.buffers());
            assert_eq!(result.is_ok(), mask.get(index as usize) == Some(&true));
        }
    });
}

#[test]
fn a_refused_step_changes_nothing() {
    let mut batch = Batch::new(Rules::new(Players::Three), 3);
    let start = batch.view(0);
    let mut assert_refused = |actions: &[u32], shorten: fn(&mut Output<u8, u8>), cause: &str| {
        let mut output = Output::new(&batch);
        shorten(&mut output);
        let before = output.clone();
        let error = batch.step_raw(actions, output.buffers()).unwrap_err();
        assert!(error.to_string().starts_with(cause), "{error}");
        assert_eq!(output, before);
        assert_eq!(batch.view(0), start);
        error
    };
    let error = assert_refused(&[0, 0, 36], |_| {}, "action 36 is not legal in game 2");
    assert_eq!(error.kind(), Kind::IllegalAction);
    assert_eq!(error.game(), Some(2));
    let error = assert_refused(&[0; 2], |_| {}, "actions has 2 items where 3");
    assert_eq!(error.kind(), Kind::Length);
    assert_refused(&[0; 3], |output| output.masks.truncate(1), "masks has 1");
    assert_refused(&[0; 3], |output| output.planes.truncate(1), "planes has 1");
    assert_refused(
        &[0; 3],
        |output| output.rewards.truncate(3),
        "rewards has 3",
    );
    assert_refused(
        &[0; 3],
        |output| output.episodes.truncate(1),
        "episodes has 1",
    );
}

#[test]
fn a_value_that_does_not_fit_the_planes_is_refused() {
    for (value, expected) in [(1275, Ok(())), (1280, Err(Kind::Overflow))] {
        let board = format!("5 . 5\n. {value} .\n5 . 5").parse().unwrap();
        let rules = Rules::builder(Players::Three).board(board).build().unwrap();
        let mut batch = Batch::new(rules, 1);
        let result = batch.step_raw(&[0], Output::<u8, u8>::new(&batch).buffers());
        assert_eq!(result.map_err(|error| error.kind()), expected);
        assert_eq!(
            batch.round(0).unwrap().moves_made(),
            u64::from(expected.is_ok())
        );
    }
}

#[test]
fn a_game_that_cannot_be_played_is_not_set() {
    let open = played(Players::Three, "Sa1");
    let over = played(Players::Three, "Sa1 Sa6 Sf1 Sb1 Sd5 Sf5 Sc1 Sb4 Se3 Sd1");
    let mut batch = Batch::new(*open.rules(), 2);
    for (result, kind) in [
        (batch.set(0, &over), Kind::GameOver),
        (batch.set_round(0, over.round()), Kind::GameOver),
        (Batch::from_match(&over, 2).map(drop), Kind::GameOver),
        (batch.set(0, &played(Players::Four, "")), Kind::OtherRules),
        (batch.set(2, &open), Kind::NoSuchGame),
        (batch.reset_one(2), Kind::NoSuchGame),
        (batch.copy(2, 0), Kind::NoSuchGame),
        (batch.copy(0, 2), Kind::NoSuchGame),
        (last_observation(&batch, 2).map(drop), Kind::NoSuchGame),
    ] {
        assert_eq!(result.unwrap_err().kind(), kind);
    }
    assert_eq!(batch.view(0), Some(Match::new(*open.rules()).view()));
    assert_eq!(batch.view(2), None);
}

#[test]
fn a_batch_may_be_empty() {
    let mut batch = Batch::new(Rules::new(Players::Three), 0);
    assert_eq!(
        batch.step(&[], Output::<u8, u8>::new(&batch).buffers()),
        Ok(())
    );
}

#[test]
fn a_step_on_one_thread_allocates_nothing() {
    let mut batch = Batch::new(Rules::new(Players::Three), 100).ply_limit(3);
    let mut output = Output::<f32, Episode>::new(&batch);
    for step in 0..4 {
        let actions = some_actions(&batch, step);
        let counted =
            allocation_counter::measure(|| batch.step(&actions, output.buffers()).unwrap());
        assert_eq!(counted.count_total, 0);
    }
}
