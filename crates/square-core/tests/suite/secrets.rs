//! Nothing that a server sends gives a covered piece away.

use square_core::{Command, Match, Message, Players, Record, Rules, Svg};
use test_kit::{
    property::assert_ran,
    square::{compose, property},
};

use crate::{helpers::recorded, views::rearranged};

/// The same match, with its covered pieces laid out afresh.
fn twin(game: &Match) -> Match {
    let round = serde_json::to_value(rearranged(game.round())).unwrap();
    let mut stored = serde_json::to_value(game).unwrap();
    stored["table"] = round["table"].clone();
    serde_json::from_value(stored).unwrap()
}

/// Every form in which a message can reach a player.
fn forms_of(message: Message) -> [String; 3] {
    let mut svg = Svg::new(message.view());
    if let Some(mv) = message.last_move() {
        svg = svg.last_move(mv).unwrap();
    }
    [
        serde_json::to_string(&message).unwrap(),
        format!("{message:?}"),
        svg.to_string(),
    ]
}

/// All that is sent about a command: its receipt with the report and the outcome, or its
/// refusal, and the message after it.
fn sent_about(record: &mut Record, command: Command) -> (String, [String; 3]) {
    let answer = serde_json::to_string(&record.apply(command)).unwrap();
    (answer, forms_of(record.message()))
}

#[test]
fn nothing_that_is_sent_depends_on_what_stays_covered() {
    let mut compared = 0;
    property(25, |choices| {
        let mut game = Match::new(compose::rules(choices));
        for _ in 0..100 {
            let command = compose::command(choices, &game);
            let mut record = Record::new(game.clone());
            let mut other = Record::new(twin(&game));
            let _ = game.apply(command);
            if record == other {
                continue;
            }
            let sent = sent_about(&mut record, command);
            let other_sent = sent_about(&mut other, command);
            // The views differ only if the command has uncovered different pieces.
            if record.game().view() == other.game().view() {
                assert_eq!(sent, other_sent);
                compared += 1;
            }
        }
    });
    assert_ran(compared, 300);
}

#[test]
fn a_message_does_not_say_what_the_last_move_covered() {
    let after = |opening| {
        let commands = format!("{opening} Sf6 Sb1 Sb6 Sf5 Ba6 Ba1");
        recorded(Rules::new(Players::Three), &commands)
    };
    let over_red = after("Sa1 Sa6");
    let over_blue = after("Sa6 Sa1");
    assert_ne!(over_red.receipts().last(), over_blue.receipts().last());
    assert_eq!(forms_of(over_red.message()), forms_of(over_blue.message()));
}
