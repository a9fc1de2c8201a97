//! `checkers dxp`, on a free port of the loopback.

use std::net::{TcpListener, TcpStream};

use crate::{
    pipes::{assert_contains, run},
    running::{Running, Wire},
};

/// A request in which the engine is the given side, with these minutes and moves.
fn request(terms: &str, start: &str) -> String {
    format!("R01{:32}{terms}{start}", "Tester")
}

fn call(address: &str) -> Wire {
    Wire::new(TcpStream::connect(address).unwrap())
}

#[track_caller]
fn assert_reply(answer: &str, code: char) {
    assert!(answer.starts_with("Acheckers-engine"), "{answer}");
    assert_eq!(answer.chars().nth(33), Some(code));
}

#[test]
fn it_listens_on_the_loopback_and_plays_one_caller_after_another() {
    let engine = Running::start(".", "checkers dxp --listen 0 --millis 1");
    let address = engine.note_after("listening on ");
    assert!(address.starts_with("127.0.0.1:"), "{address}");

    let mut wire = call(&address);
    assert_reply(&wire.ask(&request("Z000000", "A")), '0');
    assert_eq!(wire.ask("M0000322800").len(), 11);
    assert_eq!(wire.ask("B009W"), "K2");
    assert_eq!(wire.ask("B001W"), "K0");
    assert_eq!(wire.ask("M0000322800").len(), 11);
    assert_eq!(wire.ask("E01"), "E01");
    assert_eq!(wire.receive(), "");

    // Black's only man has to step next to White's, and is taken.
    let mut wire = call(&address);
    let board = format!("BZeeeez{}w{}", "e".repeat(8), "e".repeat(36));
    assert_reply(&wire.ask(&request("Z001000", &board)), '0');
    assert_eq!(wire.receive(), "M0000051000");
    assert_eq!(wire.ask("M000014050110"), "E10");
    wire.send("E00");

    // A game of one move is broken off after it.
    assert_reply(&wire.ask(&request("Z.01001", "A")), '0');
    assert!(wire.ask("M0000352900").starts_with("Cerror"));
    assert!(wire.ask("M0000312600").starts_with('M'));
    assert_eq!(wire.ask("M0000363100"), "E00");
}

#[test]
fn bad_messages_are_answered_and_the_engine_goes_on() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let engine = Running::start(".", &format!("checkers dxp --connect {address}"));
    let mut wire = Wire::new(listener.accept().unwrap().0);

    assert_reply(&wire.ask("R02"), '1');
    let small_board = format!("BW{}", "e".repeat(32));
    assert_reply(&wire.ask(&request("W001000", &small_board)), '2');
    assert_contains(&wire.ask("M0000322800"), "outside a game");
    assert_contains(&wire.ask(&"M".repeat(500)), "at most 127 bytes");
    wire.send("C\u{1b}[2J");

    // The engine has hours for its first move, so only an interruption gets this answered.
    assert_reply(&wire.ask(&request("W999001", "A")), '0');
    assert_eq!(wire.ask("E01"), "E01");
    let end = engine.finish();
    assert_eq!(end.status, 0);
    assert_contains(&end.err, "chat: \\u{1b}[2J");
}

#[test]
fn other_boards_are_refused() {
    let dxp = run("checkers dxp --listen 0 --variant russian", "");
    assert_eq!(dxp.status, 2);
    assert_contains(&dxp.err, "russian cannot be played over DXP");
}
