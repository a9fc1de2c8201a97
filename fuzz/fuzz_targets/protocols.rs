//! The same bytes as a stream of Hub lines and as one of DXP messages. Reading must reach the end,
//! no error may hold a control character, and whatever is read must come back the same when it is
//! written and read again.

#![no_main]

use checkers_core::{Position, Rules};
use checkers_engine::protocol::{
    ProtocolError,
    dxp::Message,
    hub::{Line, Notation},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_hub(bytes);
    read_dxp(bytes);
});

/// The value, after checking that an error would be safe to show.
fn checked<T>(result: Result<T, ProtocolError>) -> Option<T> {
    if let Err(error) = &result {
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
    }
    result.ok()
}

fn read_hub(mut input: &[u8]) {
    let mut notation = Notation::new(Rules::INTERNATIONAL).unwrap();
    while !input.is_empty() {
        let Some(Some(line)) = checked(Line::read(&mut input)) else {
            continue;
        };
        assert_eq!(line.to_string().parse::<Line>().unwrap(), line);
        if let Some(variant) = line.value("value") {
            notation = checked(Notation::named(variant)).unwrap_or(notation);
        } else if let Some(game) = checked(notation.read_game(&line)) {
            let writer = Notation::new(*game.rules()).unwrap();
            let written = writer.write_game(&game).unwrap();
            assert_eq!(notation.read_game(&written).unwrap(), game);
        }
    }
}

fn read_dxp(mut input: &[u8]) {
    let mut position = Position::new(Rules::INTERNATIONAL);
    while !input.is_empty() {
        let Some(Some(message)) = checked(Message::read(&mut input)) else {
            continue;
        };
        // Writing is stricter than reading, so it may refuse.
        let mut written = Vec::new();
        if checked(message.write(&mut written)).is_some() {
            let again = Message::read(&mut written.as_slice()).unwrap();
            assert_eq!(again.as_ref(), Some(&message));
        }
        if let Message::Move(sent) = message
            && let Some(mv) = checked(sent.resolve(&position))
        {
            position.play(mv).unwrap();
        }
    }
}
