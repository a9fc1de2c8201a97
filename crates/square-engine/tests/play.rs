//! What the opponents know, and what they do with it.

use square_core::{Match, Money, Players, Rules, Seat, Touch};
use square_engine::{Level, Opponent};

/// A match after some moves, and an opponent who has watched them.
fn watched(rules: Rules, moves: &str, level: Level, seed: u64) -> (Match, Opponent) {
    let (mut game, mut opponent) = (Match::new(rules), Opponent::new(level, seed));
    for word in moves.split_whitespace() {
        game.apply(word.parse().unwrap())
            .unwrap()
            .inspect(|receipt| opponent.observe(receipt.report()));
    }
    (game, opponent)
}

/// Calls `check` with the match and the receipt after the move of each level from `weakest`, for several seeds.
fn each_choice(weakest: Level, moves: &str, check: impl Fn(&Match, &square_core::Receipt) -> bool) {
    for (&level, seed) in Level::ALL
        .iter()
        .filter(|&&level| level >= weakest)
        .flat_map(|level| (0..4).map(move |seed| (level, seed)))
    {
        let (mut game, opponent) = watched(Rules::new(Players::Three), moves, level, seed);
        let receipt = game.play(opponent.choose(&game.view()).unwrap()).unwrap();
        assert!(
            check(&game, &receipt),
            "{level} played {}",
            receipt.report().played()
        );
    }
}

#[test]
fn it_takes_a_win() {
    each_choice(
        Level::Easy,
        "Sa1 Sa6 Sf1 Sb1 Sd5 Sf5 Sc1 Sb4 Se3",
        |game, _| {
            game.outcome()
                .is_some_and(|end| end.winners().eq([Seat::Red]))
        },
    );
}

#[test]
fn it_stops_the_next_player_from_winning() {
    let next_cannot_win = |game: &Match| {
        game.legal_moves()
            .iter()
            .all(|mv| game.round().after(mv).unwrap().1.outcome().is_none())
    };
    each_choice(
        Level::Medium,
        "Sa1 Sa6 Sf1 Sb1 Sd5 Sf5 Sc1 Sb4",
        |game, _| next_cannot_win(game),
    );
}

#[test]
fn it_pays_no_needless_fine() {
    each_choice(Level::Easy, "Sc3 Sd3 Sc4", |_, receipt| {
        receipt.paid() == Money::ZERO
    });
}

#[test]
fn it_does_not_uncover_a_rivals_row() {
    each_choice(
        Level::Hard,
        "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Bb1 Sf3 Sd1",
        |game, _| game.outcome().is_none(),
    );
}

#[test]
fn rounds_that_look_the_same_get_the_same_move() {
    // Blue's small piece is under Red's big one on a6 in one round, and under that on c3 in the other.
    let rounds = [
        "Sa1 Sa6 Sf1 Sb1 Sb6 Sf2 Ba6 Sd5 Se4 Bc3",
        "Sa1 Sc3 Sf1 Sb1 Sb6 Sf2 Ba6 Sd5 Se4 Bc3",
    ];
    let [first, second] =
        rounds.map(|moves| watched(Rules::new(Players::Three), moves, Level::Easy, 0).0);
    assert_ne!(first.round(), second.round());
    for (&level, seed) in Level::ALL
        .iter()
        .flat_map(|level| (0..3).map(move |seed| (level, seed)))
    {
        let opponent = Opponent::new(level, seed);
        assert_eq!(
            opponent.choose(&first.view()).unwrap(),
            opponent.choose(&second.view()).unwrap()
        );
    }
}

#[test]
fn it_moves_the_touched_piece_even_with_a_memory_of_another_round() {
    let (game, _) = watched(
        Rules::new(Players::Three),
        "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Bb1 Bb6 Sd1 ^b1",
        Level::Hard,
        0,
    );
    let (_, confused) = watched(
        Rules::new(Players::Three),
        "Sa1 Sa6 Sf6 Sc1 Sc6 Sf5 Bb6 Bb1",
        Level::Hard,
        0,
    );
    assert_eq!(
        confused.choose(&game.view()).unwrap().touch(),
        Touch::Board("b1".parse().unwrap())
    );
}

#[test]
fn each_level_out_earns_the_one_below() {
    for (pair, rounds) in Level::ALL.windows(2).zip([30, 60, 45]) {
        let mut game = Match::new(
            Rules::builder(Players::Three)
                .rounds(Some(rounds))
                .build()
                .unwrap(),
        );
        let mut table = [pair[1], pair[0], pair[0]].map(|level| Opponent::new(level, 1));
        while !game.is_over() {
            let Some(mv) = table[game.turn().index()].choose(&game.view()) else {
                game.next_round().unwrap();
                continue;
            };
            let receipt = game.play(mv).unwrap();
            table
                .iter_mut()
                .for_each(|opponent| opponent.observe(receipt.report()));
        }
        assert!(
            game.leaders().eq([Seat::Red]),
            "{pair:?}: {:?}",
            game.purses()
        );
    }
}
