//! A match with its history.

use square_core::{Command, Match, PlayErrorKind, Players, Record, Rules};
use test_kit::{
    property::assert_ran,
    square::{compose, property},
};

use crate::helpers::{played, recorded};

#[test]
fn a_record_plays_as_its_match_does_and_undoes_every_command() {
    let mut rounds_undone = 0;
    property(120, |choices| {
        let mut game = Match::new(compose::rules(choices));
        let mut record = Record::new(game.clone());
        let mut receipts = Vec::new();
        let mut earlier = Vec::new();
        for _ in 0..150 {
            let command = compose::command(choices, &game);
            let before = record.clone();
            let result = game.apply(command);
            assert_eq!(record.apply(command), result);
            assert_eq!(record.game(), &game);
            match result {
                Ok(_) if command == Command::NextRound => receipts.clear(),
                Ok(receipt) => receipts.extend(receipt),
                Err(_) => {}
            }
            assert_eq!(record.receipts(), receipts);
            assert_eq!(record.message().is_over(), game.is_over());
            if before.game() == &game {
                assert_eq!(record, before);
            } else {
                earlier.push((command, before));
            }
        }
        while let Some((command, before)) = earlier.pop() {
            assert_eq!(record.undo(), Some(command));
            assert_eq!(record, before);
            rounds_undone += usize::from(command == Command::NextRound);
        }
        assert_eq!(record.undo(), None);
        assert_eq!(record.game(), record.start());
    });
    assert_ran(rounds_undone, 20);
}

#[test]
fn a_record_may_start_with_a_piece_in_hand() {
    let mut record = Record::new(played(Players::Three, "Sa1 ^S"));
    assert_eq!(record.apply("^S".parse().unwrap()), Ok(None));
    assert!(record.commands().is_empty());
    assert_eq!(record.message().last_move(), None);
    assert_eq!(record.undo(), None);
}

#[test]
fn the_last_move_outlasts_a_touch_but_not_the_round() {
    let last_move = |commands| {
        let record = recorded(Rules::new(Players::Three), commands);
        record.message().last_move().map(|mv| mv.to_string())
    };
    assert_eq!(last_move("Sa1 ^S").as_deref(), Some("Sa1"));
    assert_eq!(last_move("Sa1 Sa6 Sf1 Sb1 Sb6 Sf2 Sc1 Sc6 Sf3 Sd1 /"), None);
}

#[test]
fn a_full_record_refuses_more_and_still_loads() {
    let rules = Rules::builder(Players::Three).turn_limit(u32::MAX);
    let mut record = recorded(rules.build().unwrap(), "Sa1 Sc1 Se1");
    let to_and_fro = ["a1-a2", "c1-c2", "e1-e2", "a2-a1", "c2-c1", "e2-e1"];
    let mut moves = to_and_fro.iter().map(|mv| mv.parse().unwrap()).cycle();
    for mv in moves.by_ref().take(Record::MAX_COMMANDS - 3) {
        record.play(mv).unwrap();
    }

    let full = record.clone();
    let next = moves.next().unwrap();
    for (command, kind) in [
        (Command::Play(next), PlayErrorKind::RecordFull),
        (Command::Touch(next.touch()), PlayErrorKind::RecordFull),
        (Command::NextRound, PlayErrorKind::RoundNotOver),
    ] {
        assert_eq!(record.apply(command).unwrap_err().kind(), kind);
    }
    assert!(record == full);
    assert!(Record::new(record.game().clone()).play(next).is_ok());

    #[cfg(feature = "serde")]
    {
        let json = serde_json::to_string(&record).unwrap();
        assert!(serde_json::from_str::<Record>(&json).unwrap() == record);
        let longer = json.replace("\"Sa1\"", "\"^S\",\"Sa1\"");
        let error = serde_json::from_str::<Record>(&longer).unwrap_err();
        assert!(error.to_string().contains("at most 100000"), "{error}");
    }
}
