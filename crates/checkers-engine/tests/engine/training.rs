//! Training, and taking it up again from a journal.

use std::{io, num::NonZeroUsize};

use checkers_core::{Color, Game, Rules};
use checkers_engine::{Engine, FileErrorKind, Level, Limits, Opponent, SelfPlay, Trainer, Weights};

/// One round of `english,size=6x6` with seed 1.
const GOLDEN_JOURNAL: &[u8] = include_bytes!("../golden/english-6x6.weights.journal");
const GOLDEN_SHARD: &[u8] = include_bytes!("../golden/english-6x6.shard");
const GOLDEN_WEIGHTS: &[u8] = include_bytes!("../golden/english-6x6.weights");

fn small_rules() -> Rules {
    "english,size=6x6".parse().unwrap()
}

fn quick_trainer(rules: Rules, seed: u64) -> Trainer {
    let mut trainer = Trainer::new(rules, seed);
    trainer.set_nodes(10);
    trainer
}

/// Plays rounds, and returns their journal.
fn play(trainer: &mut Trainer, rounds: usize) -> Vec<u8> {
    let mut journal = Vec::new();
    for _ in 0..rounds {
        trainer.play_round(&mut journal).unwrap();
    }
    journal
}

#[test]
fn the_seed_decides_the_weights_and_the_threads_do_not() {
    let train = |seed, threads| {
        let mut trainer = quick_trainer(small_rules(), seed);
        trainer.set_threads(NonZeroUsize::new(threads).unwrap());
        play(&mut trainer, 2);
        trainer.weights().to_bytes()
    };
    assert!(train(1, 1) == train(1, 3));
    assert!(train(1, 1) != train(2, 1));
}

#[test]
fn a_resumed_training_ends_as_an_unbroken_one_does() {
    let mut unbroken = quick_trainer(small_rules(), 5);
    let journal = play(&mut unbroken, 2);
    let last_round = play(&mut unbroken, 1);

    let mut resumed = quick_trainer(small_rules(), 5);
    let mut unread = &journal[..];
    while resumed.replay_round(&mut unread).unwrap() {}
    assert_eq!(resumed.games(), 1000);
    assert!(play(&mut resumed, 1) == last_round);
    assert!(resumed.weights().to_bytes() == unbroken.weights().to_bytes());
    assert_eq!(resumed.positions(), unbroken.positions());
}

#[test]
fn the_golden_journal_gives_the_golden_weights() {
    let mut trainer = Trainer::new(small_rules(), 1);
    assert!(trainer.replay_round(GOLDEN_JOURNAL).unwrap());
    let golden = Weights::read(GOLDEN_WEIGHTS).unwrap();
    assert!(trainer.weights().to_bytes() == golden.to_bytes());
}

/// If this fails, the commands in `weights/README.md` no longer make the built-in weights.
#[test]
fn training_still_plays_the_games_of_the_golden_journal() {
    let mut trainer = Trainer::new(small_rules(), 1);
    play(&mut trainer, 1);
    let golden = Weights::read(GOLDEN_WEIGHTS).unwrap();
    assert!(trainer.weights().to_bytes() == golden.to_bytes());
}

#[test]
fn a_journal_that_does_not_fit_changes_nothing() {
    use FileErrorKind::{Damaged, Foreign, OtherTraining, Truncated};

    let mut damaged = GOLDEN_JOURNAL.to_vec();
    damaged[100] ^= 1;
    let small = small_rules();
    for (rules, seed, journal, kind, part) in [
        (small, 2, GOLDEN_JOURNAL, OtherTraining, "seed 1, where"),
        (Rules::THAI, 1, GOLDEN_JOURNAL, OtherTraining, "of thai"),
        (small, 1, &GOLDEN_JOURNAL[..500], Truncated, "cut short"),
        (small, 1, &damaged, Damaged, "checksum"),
        (small, 1, GOLDEN_WEIGHTS, Foreign, "not the journal"),
    ] {
        let mut trainer = Trainer::new(rules, seed);
        let error = trainer.replay_round(journal).unwrap_err();
        assert_eq!(error.kind(), kind);
        assert!(error.to_string().contains(part), "{error}");
        assert_eq!((trainer.games(), trainer.positions()), (0, 0));
    }

    let mut trainer = Trainer::new(small, 1);
    trainer.replay_round(GOLDEN_JOURNAL).unwrap();
    let error = trainer.replay_round(GOLDEN_JOURNAL).unwrap_err();
    assert!(error.to_string().contains("where round 2"), "{error}");
}

#[test]
fn a_round_that_cannot_be_written_is_not_learned() {
    let mut trainer = quick_trainer(small_rules(), 1);
    let error = trainer.play_round(&mut [0; 10][..]).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::WriteZero);
    assert_eq!(trainer.games(), 0);
}

/// The first weights' wins less their losses, from random openings with both colours.
fn lead(rules: Rules, players: [Weights; 2], games: u64) -> i32 {
    let mut engines = players.map(|weights| {
        let mut engine = Engine::with_table_mebibytes(0);
        engine.set_weights(weights);
        engine
    });
    let mut lead = 0;
    for number in 0..games {
        let first_side = Color::ALL[number as usize % 2];
        let mut game = Game::new(rules);
        while game.outcome().is_none() && game.claim_draw().is_err() {
            let mv = if game.history().len() < 2 {
                Opponent::new(Level::Random, number / 2).choose(&game)
            } else {
                let engine = &mut engines[usize::from(game.turn() != first_side)];
                let analysis = engine.search(&game, Limits::new().depth(2));
                analysis.map(|analysis| analysis.best_move())
            };
            game.play(mv.unwrap()).unwrap();
        }
        if let Some(winner) = game.outcome().unwrap().winner() {
            lead += if winner == first_side { 1 } else { -1 };
        }
    }
    lead
}

#[test]
fn a_few_rounds_teach_house_rules() {
    for text in [
        "english,kings=flying",
        "antidraughts,size=8x8,start-ranks=3",
        "breakthrough,size=8x8,start-ranks=2",
    ] {
        let rules = text.parse().unwrap();
        let mut trainer = quick_trainer(rules, 1);
        let untrained = trainer.weights();
        play(&mut trainer, 3);
        let lead = lead(rules, [trainer.weights(), untrained], 60);
        assert!(lead >= 20, "{text}: a lead of {lead} in 60 games");
    }
}

#[test]
fn a_round_in_shards_is_the_same_round_and_no_other_shards_are_taken() {
    let rules = "english,size=6x6".parse().unwrap();
    let mut whole = Trainer::new(rules, 1);
    let shard = |seed, games| {
        let round = SelfPlay::new(Trainer::new(rules, seed).weights(), seed, 1, 10);
        round.play(games, NonZeroUsize::MIN)
    };
    let first = GOLDEN_SHARD.to_vec();
    let rest = shard(1, 8..9999);
    let foreign = shard(2, 8..500);

    let with_other_players =
        |weights, nodes| SelfPlay::new(weights, 1, 1, nodes).play(0..8, NonZeroUsize::MIN);
    let other_weights = with_other_players(Weights::read(GOLDEN_WEIGHTS).unwrap(), 10);
    let other_nodes = with_other_players(Trainer::new(rules, 1).weights(), 11);

    let mut sharded = Trainer::new(rules, 1);
    sharded.set_nodes(10);
    let mut journal = Vec::new();
    for shards in [
        &[&first][..],
        &[&rest, &first],
        &[&first, &foreign],
        &[&other_weights, &rest],
        &[&other_nodes, &rest],
        &[&first, &rest, &rest],
    ] {
        let error = sharded.learn_shards(shards, &mut journal).unwrap_err();
        assert_eq!(error.kind(), FileErrorKind::OtherTraining, "{error}");
    }
    sharded.learn_shards(&[first, rest], &mut journal).unwrap();

    let mut expected = Vec::new();
    whole.set_nodes(10);
    whole.play_round(&mut expected).unwrap();
    assert!(journal == expected);
    assert_eq!(sharded.weights(), whole.weights());
}
