//! The serde forms that pass between a server and its clients, and the record that it keeps.

use serde_json::{Value, json};
use square_core::{
    Command, Match, Message, Outcome, PlayError, Players, Receipt, Record, Rules, Seat, Size,
};
use test_kit::{
    golden::assert_round_trips,
    property::assert_ran,
    square::{compose, property},
};

use crate::{
    helpers::{GOLDEN, recorded},
    stored::assert_refused,
};

/// Red has closed b2, Blue has covered two of Red's pieces, and Green has lifted a big piece.
const UNDER_WAY: &str = "Sb2 Sc2 Sb3 Sa1 Sa4 Sd4 Sc3 Ba1 Ba4 Sd1 Bd1 ^a4";
/// Blue's last move completes a row, uncovers Red's, and closes a square.
const SHARED: &str = "Sa1 Sa4 Sb2 Sb1 Sb4 Sc2 Sc1 Bc1 Sb3 Sd1 Sc4 Sc3 Sa2 Sd2 Sa3 a2-d3 c1-d4";

/// A match of one round on the smallest board, which keeps the golden files short.
fn sample(commands: &str) -> Record {
    let board = ". . 5\n. 50 .\n10 . .".parse().unwrap();
    let rules = Rules::builder(Players::Three).board(board).rounds(Some(1));
    recorded(rules.build().unwrap(), commands)
}

fn shared_receipt() -> Receipt {
    *sample(SHARED).receipts().last().unwrap()
}

fn refusal(word: &str) -> PlayError {
    let mut record = sample("Sa1");
    let result = word.parse().and_then(|command| record.apply(command));
    result.unwrap_err()
}

fn json_of(message: Message) -> Value {
    serde_json::to_value(message).unwrap()
}

#[test]
fn forms_never_change() {
    let record = sample(UNDER_WAY);
    let covering = *record.receipts().last().unwrap();
    GOLDEN.assert_stored("record", &record);
    GOLDEN.assert_stored("message", &record.message());
    GOLDEN.assert_stored("message-over", &sample(SHARED).message());
    GOLDEN.assert_stored("report", covering.report());
    GOLDEN.assert_stored("receipt", &shared_receipt());
    let outcomes = [
        Outcome::Won(Seat::Green),
        Outcome::Shared(Seat::Red, Seat::Yellow),
        Outcome::Drawn,
    ];
    GOLDEN.assert_stored("outcomes", &outcomes);
    GOLDEN.assert_stored(
        "refusals",
        &["Sa1", "Se5", "Sz9", "<b>\"", "/"].map(refusal),
    );
}

/// Checks each field that a client acts on against the match itself.
fn assert_tells_the_truth(message: &Value, game: &Match) {
    let view = game.view();
    let turn = game.outcome().is_none().then_some(game.turn());
    assert_eq!(message["turn"], json!(turn));
    assert_eq!(message["round"], json!(game.round_number()));
    assert_eq!(message["bank"], json!(game.bank()));
    assert_eq!(message["match_over"], game.is_over());
    for seat in view.players().seats() {
        let player = &message["seats"][seat.index()];
        assert_eq!(player["purse"], json!(game.purses()[seat.index()]));
        assert_eq!(player["big_reserve"], view.reserve(seat, Size::Big));
        let is_leader = game.leaders().any(|leader| leader == seat);
        assert_eq!(player["place"] == 1, is_leader);
    }
    let listed = message["legal_moves"].as_array().unwrap();
    assert_eq!(listed.len(), game.legal_moves().len());
    for (entry, mv) in listed.iter().zip(game.legal_moves()) {
        let (_, report) = game.round().after(mv).unwrap();
        assert_eq!(entry["move"], mv.to_string());
        assert_eq!(entry["size"], json!(report.piece().size()));
    }
}

#[test]
fn all_that_play_can_make_round_trips() {
    let mut ended_rounds = 0;
    let mut fines = 0;
    property(30, |choices| {
        let mut record = Record::new(Match::new(compose::rules(choices)));
        for step in 0..150 {
            let command = compose::command(choices, record.game());
            // Messages are large, so only some of those after a quiet move are tried.
            let mut is_notable = step % 16 == 0;
            match record.apply(command) {
                Ok(Some(receipt)) => {
                    assert_round_trips(&receipt);
                    let report = receipt.report();
                    ended_rounds += usize::from(report.outcome().is_some());
                    fines += usize::from(!report.closed().is_empty());
                    is_notable |= report.outcome().is_some() || !report.closed().is_empty();
                }
                Ok(None) => is_notable |= command == Command::NextRound,
                Err(refusal) => assert_round_trips(&refusal),
            }
            if is_notable {
                assert_round_trips(&record.message());
                assert_tells_the_truth(&json_of(record.message()), record.game());
            }
        }
        assert_round_trips(&record);
    });
    assert_ran(ended_rounds, 30);
    assert_ran(fines, 30);
}

#[test]
fn a_finished_match_reads_differently_from_one_that_goes_on() {
    let won = |rounds| {
        let rules = Rules::builder(Players::Three).rounds(Some(rounds));
        let moves = "Sa1 Sa6 Sf1 Sb1 Sb6 Sf2 Sc1 Sc6 Sf3 Sd1";
        recorded(rules.build().unwrap(), moves).message()
    };
    assert_eq!(won(1).view(), won(2).view());
    assert_eq!(json_of(won(1))["match_over"], true);
    assert_eq!(json_of(won(2))["match_over"], false);
    let row = json!([{"seat": "red", "points": ["a1", "b1", "c1", "d1"]}]);
    assert_eq!(json_of(won(1))["winning_rows"], row);
}

#[test]
fn a_forged_message_is_refused_with_its_cause() {
    let message = sample(UNDER_WAY).message();
    let piece = json!({"point": "a1", "seat": "red", "size": "small"});
    for (pointer, value, cause) in [
        ("/version", json!(2), "version 2 is newer"),
        ("/board/files", json!(0), "from 4 to 8"),
        ("/board/ranks", json!(5), "`board` does not agree"),
        ("/board/squares/0/point", json!("d1"), "off the board"),
        ("/board/squares/0/point", json!("a4"), "off the board"),
        ("/board/squares/0/value", json!(0), "from 5 to"),
        ("/board/squares/0/value", json!(100_005), "from 5 to"),
        ("/turn_limit", json!(0), "at least 1"),
        ("/rounds", json!(0), "past its last round"),
        ("/moves_made", json!(u64::MAX), "past its turn limit"),
        ("/bank", json!(0), "cannot hold that sum"),
        ("/seats", json!([]), "3 or 4 seats"),
        ("/seats/0/place", json!(1), "`seats`"),
        ("/pieces/1", piece.clone(), "no covered piece"),
        ("/pieces", json!(vec![piece; 37]), "at most 36"),
        ("/turn", json!("red"), "`turn`"),
        ("/touched/from", json!(null), "`touched`"),
        ("/legal_moves/0/to", json!("a1"), "`legal_moves`"),
        ("/last_move/seat", json!("red"), "out of turn"),
        ("/last_move/move", json!("Bb1"), "not where it landed"),
        ("/last_move/move", json!("b2-d1"), "did not leave its point"),
        ("/last_move/to", json!("a1"), "`last_move`"),
        ("/outcome", json!(Outcome::Drawn), "`outcome`"),
        ("/match_over", json!(true), "`match_over`"),
    ] {
        assert_refused(&message, &[(pointer, value)], cause);
    }

    let over = sample(SHARED).message();
    assert_refused(&over, &[("/winning_rows", json!([]))], "`winning_rows`");

    let fined = sample("Sb2 Sc2 Sb3 Sc3").message();
    assert_refused(&fined, &[("/last_move/fine", json!(55))], "not the value");
    let other_square = [("/last_move/closed", json!(["c3"]))];
    assert_refused(&fined, &other_square, "other squares");
    let no_square = [
        ("/last_move/closed", json!([])),
        ("/last_move/fine", json!(0)),
        ("/last_move/paid", json!(0)),
    ];
    assert_refused(&fined, &no_square, "other squares");
}

#[test]
fn a_forged_receipt_is_refused_with_its_cause() {
    let green_won = json!(Outcome::Won(Seat::Green));
    for (pointer, value, cause) in [
        ("/version", json!(2), "version 2 is newer"),
        ("/report/version", json!(2), "version 2 is newer"),
        ("/report/outcome/version", json!(2), "version 2 is newer"),
        ("/report/to", json!("a1"), "not those of the move"),
        ("/report/size", json!("small"), "neither covers"),
        ("/report/closed", json!(["a1"]), "cannot have closed"),
        ("/report/closed", json!(["c3", "c3"]), "closed twice"),
        ("/report/closed", json!(vec!["c3"; 5]), "at most 4"),
        ("/report/covered", json!("red"), "closes no square"),
        ("/report/fine", json!(0), "cannot be worth"),
        ("/report/outcome", green_won, "only the mover"),
        ("/report/outcome", json!(null), "no winner"),
        ("/report/outcome/kind", json!("won"), "won by one seat"),
        (
            "/report/outcome/winners",
            json!(["blue", "red"]),
            "seat order",
        ),
        (
            "/report/outcome/winners",
            json!(["red", "red"]),
            "seat order",
        ),
        ("/paid", json!(500), "more was paid"),
        ("/prize", json!(5), "prize is less"),
    ] {
        assert_refused(&shared_receipt(), &[(pointer, value)], cause);
    }

    let placed = *sample(UNDER_WAY).receipts().last().unwrap().report();
    assert_refused(&placed, &[("/size", json!("small"))], "another size");
    assert_refused(&placed, &[("/uncovered", json!("red"))], "uncovers nothing");
    let in_place = [("/move", json!("d1-d1")), ("/from", json!("d1"))];
    assert_refused(&placed, &in_place, "another point");
}

#[test]
fn a_forged_refusal_is_refused_with_its_cause() {
    for (word, pointer, value, cause) in [
        ("Sa1", "/version", json!(2), "version 2 is newer"),
        ("Sa1", "/kind", json!("bad-luck"), "unknown variant"),
        ("Sa1", "/point", json!(null), "do not fit"),
        ("/", "/point", json!("a1"), "do not fit"),
        ("/", "/text", json!("a1"), "do not fit"),
        ("Sz9", "/point", json!("a1"), "do not fit"),
        ("?", "/text", json!(null), "do not fit"),
        ("?", "/text", json!("x".repeat(25)), "too long"),
        ("?", "/message", json!("x".repeat(1025)), "too long"),
    ] {
        assert_refused(&refusal(word), &[(pointer, value)], cause);
    }
    assert_round_trips(&refusal(&"\u{10ffff}".repeat(99)));
}

#[test]
fn a_refusal_has_its_code_and_loads_in_any_wording() {
    let error = refusal("Sa1");
    let mut stored = serde_json::to_value(&error).unwrap();
    assert_eq!(stored["kind"], error.kind().to_string());
    assert_eq!(stored["message"], error.to_string());
    stored["message"] = json!("obsazeno");
    assert_eq!(serde_json::from_value::<PlayError>(stored).unwrap(), error);
}

#[test]
fn a_record_with_an_illegal_command_is_refused_with_its_place() {
    let record = sample(UNDER_WAY);
    let cause = "command 2, Sb2, is not legal: a small piece needs an empty point";
    assert_refused(&record, &[("/commands/1", json!("Sb2"))], cause);
    assert_refused(&record, &[("/version", json!(2))], "version 2 is newer");
}
