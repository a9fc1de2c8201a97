//! What the opponents know, and what they do with it.

use std::ops::Range;

use square_core::{
    Match, Message, Money, Move, Outcome, Players, Receipt, Record, Rules, Seat, Touch,
};
use square_engine::{Level, Opponent};

const SEEDS: Range<u64> = 0..8;
const EASY_AND_UP: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// A match of three, and an opponent who has watched all of its moves.
struct Watched {
    game: Match,
    opponent: Opponent,
}

impl Watched {
    fn new(record: &str, level: Level, seed: u64) -> Watched {
        let mut game = Match::new(Rules::new(Players::Three));
        let mut opponent = Opponent::new(level, seed);
        for word in record.split_whitespace() {
            if let Some(receipt) = game.apply(word.parse().unwrap()).unwrap() {
                opponent.observe(receipt.report());
            }
        }
        Watched { game, opponent }
    }

    fn choice(&self) -> Move {
        self.opponent.choose(&self.game.view()).unwrap()
    }
}

/// Lets each level move after the record, with several seeds, and checks the match and the receipt.
fn assert_each_choice(levels: &[Level], record: &str, is_right: impl Fn(&Match, &Receipt) -> bool) {
    for &level in levels {
        for seed in SEEDS {
            let mut watched = Watched::new(record, level, seed);
            let mv = watched.choice();
            let receipt = watched.game.play(mv).unwrap();
            assert!(
                is_right(&watched.game, &receipt),
                "{level} played {mv} with seed {seed}"
            );
        }
    }
}

#[test]
fn it_takes_a_win() {
    let record = "Sa1 Sa6 Sf1 Sb1 Sd5 Sf5 Sc1 Sb4 Se3";
    assert_each_choice(&EASY_AND_UP, record, |game, _| {
        game.outcome() == Some(Outcome::Won(Seat::Red))
    });
}

#[test]
fn it_stops_the_next_player_from_winning() {
    let record = "Sa1 Sa6 Sf1 Sb1 Sd5 Sf5 Sc1 Sb4";
    assert_each_choice(&[Level::Medium, Level::Hard], record, |game, _| {
        game.legal_moves().iter().all(|reply| {
            let (_, report) = game.round().after(reply).unwrap();
            report.outcome().is_none()
        })
    });
}

#[test]
fn it_pays_no_needless_fine() {
    assert_each_choice(&EASY_AND_UP, "Sc3 Sd3 Sc4", |_, receipt| {
        receipt.paid() == Money::ZERO
    });
}

#[test]
fn it_does_not_uncover_a_rivals_row() {
    let record = "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Bb1 Sf3 Sd1";
    assert_each_choice(&[Level::Hard], record, |game, _| game.outcome().is_none());
}

// The next two records lead to rounds that look the same, with Red to move:
//
//   6 [R]  b   b   b  [R]  +
//     ...
//   1  r   r  [R]  g   +   +
//      a   b   c   d   e   f
//
// Red wins by covering d1 with the big piece from a6 or from e6. One of them hides a blue piece,
// and moving that one gives Blue a row too, and half of the bank.
const BLUE_UNDER_A6: &str = "Sa1 Sa6 Sd1 Sb1 Sb6 Sf3 Ba6 Sc6 Sa3 Be6 Sd6 Sc4 Bc1 Sf4 Se2";
const BLUE_UNDER_E6: &str = "Sa1 Se6 Sd1 Sb1 Sb6 Sf3 Ba6 Sc6 Sa3 Be6 Sd6 Sc4 Bc1 Sf4 Se2";

#[test]
fn rounds_that_look_the_same_get_the_same_move_from_a_level_without_memory() {
    for seed in SEEDS {
        let mut under_a6 = Watched::new(BLUE_UNDER_A6, Level::Easy, seed);
        let mut under_e6 = Watched::new(BLUE_UNDER_E6, Level::Easy, seed);
        assert_eq!(under_a6.game.view(), under_e6.game.view());
        let mv = under_a6.choice();
        assert_eq!(mv, under_e6.choice(), "seed {seed}");

        // The hidden piece decides what this move earns, so knowing its place would have changed
        // it.
        under_a6.game.play(mv).unwrap();
        under_e6.game.play(mv).unwrap();
        assert_ne!(under_a6.game.outcome(), under_e6.game.outcome(), "{mv}");
    }
}

#[test]
fn hard_tells_rounds_that_look_the_same_apart_by_memory() {
    for record in [BLUE_UNDER_A6, BLUE_UNDER_E6] {
        assert_each_choice(&[Level::Hard], record, |game, _| {
            game.outcome() == Some(Outcome::Won(Seat::Red))
        });
    }
}

#[test]
fn it_moves_the_touched_piece_even_with_a_memory_of_another_round() {
    let record = "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Bb1 Bb6 Sd1 ^b1";
    let other_record = "Sa1 Sa6 Sf6 Sc1 Sc6 Sf5 Bb6 Bb1";
    let game = Watched::new(record, Level::Hard, 0).game;
    let confused = Watched::new(other_record, Level::Hard, 0).opponent;
    let mv = confused.choose(&game.view()).unwrap();
    assert_eq!(mv.touch(), Touch::Board("b1".parse().unwrap()));
}

/// Plays a match of Red against two weaker players, and checks that Red alone ends with the most.
fn assert_out_earns(stronger: Level, weaker: Level, rounds: u32) {
    let rules = Rules::builder(Players::Three)
        .rounds(Some(rounds))
        .build()
        .unwrap();
    let mut game = Match::new(rules);
    let mut players = [stronger, weaker, weaker].map(|level| Opponent::new(level, 1));
    while !game.is_over() {
        let Some(mv) = players[game.turn().index()].choose(&game.view()) else {
            game.next_round().unwrap();
            continue;
        };
        let receipt = game.play(mv).unwrap();
        for opponent in &mut players {
            opponent.observe(receipt.report());
        }
    }
    let leaders: Vec<Seat> = game.leaders().collect();
    assert_eq!(
        leaders,
        [Seat::Red],
        "{stronger} against {weaker}: {:?}",
        game.purses()
    );
}

#[test]
fn each_level_out_earns_the_one_below() {
    assert_out_earns(Level::Easy, Level::Random, 30);
    assert_out_earns(Level::Medium, Level::Easy, 60);
    assert_out_earns(Level::Hard, Level::Medium, 45);
}

#[test]
fn it_plays_the_same_from_json_as_at_the_table() {
    let rules = Rules::builder(Players::Three).rounds(Some(2));
    let mut record = Record::new(Match::new(rules.build().unwrap()));
    let mut local = Opponent::new(Level::Medium, 3);
    let mut remote = local.clone();
    let mut covers = 0;
    while !record.game().is_over() {
        let json = serde_json::to_string(&record.message()).unwrap();
        let message: Message = serde_json::from_str(&json).unwrap();
        let choice = remote.choose(message.view());
        assert_eq!(choice, local.choose(&record.game().view()));
        let Some(mv) = choice else {
            record.apply("/".parse().unwrap()).unwrap();
            continue;
        };
        let receipt = record.play(mv).unwrap();
        covers += usize::from(receipt.report().covered().is_some());
        local.observe(receipt.report());
        let json = serde_json::to_string(receipt.report()).unwrap();
        remote.observe(&serde_json::from_str(&json).unwrap());
        assert_eq!(remote, local);

        let mut newcomer = Opponent::new(Level::Medium, 3);
        for receipt in record.receipts() {
            newcomer.observe(receipt.report());
        }
        assert_eq!(newcomer, local);
    }
    assert!(covers > 0);
}
