//! DXP's messages.

use std::time::Duration;

use checkers_core::{Color, Position, Rules, Setup, perft::Playouts};
use checkers_engine::protocol::{
    ProtocolError, ProtocolErrorKind,
    dxp::{self, Message, Reply, SentMove, TakeBackReply, Verdict},
};

const NAME: &str = "Tester                          ";

fn read(text: &str) -> Result<Message, ProtocolError> {
    Message::read(&mut text.as_bytes()).map(Option::unwrap)
}

fn write(message: &Message) -> Result<String, ProtocolError> {
    let mut bytes = Vec::new();
    let result = message.write(&mut bytes);
    assert_eq!(result.is_err(), bytes.is_empty());
    result.map(|()| String::from_utf8(bytes).unwrap())
}

fn request(millis: u64, start: Option<Setup>) -> Message {
    Message::Request {
        name: "Tester".to_owned(),
        follower: Color::Black,
        time: Duration::from_millis(millis),
        moves: 75,
        start,
    }
}

#[track_caller]
fn assert_spelt(message: Message, text: &str) {
    let framed = format!("{text}\0");
    assert_eq!(write(&message).unwrap(), framed);
    assert_eq!(read(&framed).unwrap(), message);
}

#[test]
fn each_message_has_its_fixed_fields() {
    let position = Position::from_fen(Rules::INTERNATIONAL, "B:W28,K50:BK1,23").unwrap();
    let squares = format!("Z{0}zeeeew{0}W", "e".repeat(21));
    assert_spelt(request(300_000, None), &format!("R01{NAME}Z005075A"));
    assert_spelt(
        request(0, Some(position.to_setup())),
        &format!("R01{NAME}Z000075BZ{squares}"),
    );
    let answer = Message::Answer {
        name: "Tester".to_owned(),
        reply: Reply::NotThisGame,
    };
    assert_spelt(answer, &format!("A{NAME}2"));
    let capture = position.parse_move("23x32").unwrap();
    let sent = SentMove::new(capture, Duration::from_millis(3_200)).unwrap();
    assert_eq!(sent.time(), Duration::from_secs(3));
    assert_spelt(Message::Move(sent), "M000323320128");
    let end = Message::End {
        verdict: Verdict::Win,
        is_last: true,
    };
    assert_spelt(end, "E31");
    assert_spelt(Message::Chat("good luck".to_owned()), "Cgood luck");
    let take_back = Message::TakeBack {
        move_number: 12,
        turn: Color::White,
    };
    assert_spelt(take_back, "B012W");
    assert_spelt(Message::TakeBackAnswer(TakeBackReply::Refused), "K2");
}

#[test]
fn fractions_of_a_minute_are_kept_or_refused() {
    assert_spelt(request(7_800, None), &format!("R01{NAME}Z.13075A"));
    assert_spelt(request(90_000, None), &format!("R01{NAME}Z1.5075A"));
    let padded = read(&format!("R01{NAME}Z0.5 75A\r\n")).unwrap();
    assert_eq!(padded, request(30_000, None));
    for millis in [1, 60_600, 630_000, 60_000_000] {
        let error = write(&request(millis, None)).unwrap_err();
        assert_eq!(error.kind(), ProtocolErrorKind::Unsupported);
    }
}

#[test]
fn every_move_of_a_game_comes_back_the_same() {
    let mut position = Position::new(Rules::INTERNATIONAL);
    for mv in Playouts::new(3).moves(&position, 0) {
        let sent = SentMove::new(mv, Duration::MAX).unwrap();
        let Message::Move(received) = read(&write(&Message::Move(sent)).unwrap()).unwrap() else {
            panic!("a move was sent");
        };
        assert_eq!(received.resolve(&position).unwrap(), mv);
        position.play(mv).unwrap();
    }
}

#[test]
fn a_capture_must_name_all_its_pieces_in_any_order() {
    let position = Position::from_fen(Rules::INTERNATIONAL, "W:W28:B14,23").unwrap();
    let resolve = |text| match read(text).unwrap() {
        Message::Move(sent) => sent.resolve(&position),
        other => panic!("{other:?} is no move"),
    };
    let capture = position.parse_move("28x10").unwrap();
    assert_eq!(resolve("M00002810022314").unwrap(), capture);
    let error = resolve("M000028190123").unwrap_err();
    assert_eq!(error.to_string(), "28x19 over 23 is not a legal move");
}

#[test]
fn a_malformed_message_says_where() {
    let short_board = format!("R01{NAME}W001000BW{}", "e".repeat(32));
    for (text, column) in [
        ("X", 1),
        ("E4", 2),
        ("E001", 4),
        ("M0000325100", 8),
        ("M00002819022", 12),
        ("M-001322800", 2),
        (&format!("R01{NAME}W...000A"), 37),
        (&short_board, 77),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!(error.kind(), ProtocolErrorKind::Syntax, "{text}");
        assert_eq!(error.column(), Some(column), "{text}");
        assert_eq!(error.command(), Some(&text[..1]));
    }
    assert_eq!(read("R02").unwrap_err().kind(), ProtocolErrorKind::Version);
}

#[test]
fn reading_goes_on_after_a_message_that_is_too_long() {
    let text = format!("\0C{}\0K0\0", "x".repeat(Message::MAX_LEN));
    let mut input = text.as_bytes();
    let error = Message::read(&mut input).unwrap_err();
    assert_eq!(error.kind(), ProtocolErrorKind::TooLong);
    let next = Message::read(&mut input).unwrap();
    assert_eq!(next, Some(Message::TakeBackAnswer(TakeBackReply::Done)));
    assert_eq!(Message::read(&mut input).unwrap(), None);
}

#[test]
fn what_dxp_cannot_express_is_not_written() {
    let canadian = Position::new(Rules::CANADIAN).to_setup();
    assert!(write(&request(0, Some(canadian))).is_err());
    assert!(write(&Message::Chat("one\0E01".to_owned())).is_err());
    assert!(write(&Message::Chat("x".repeat(Message::MAX_LEN))).is_err());
    let turkish_move = Position::new(Rules::TURKISH).legal_moves()[0];
    assert!(SentMove::new(turkish_move, Duration::ZERO).is_err());
    assert!(dxp::can_express(&Rules::FRISIAN));
    assert!(!dxp::can_express(&Rules::RUSSIAN));
}
