//! `checkers match` with DXP engines: our own, and the test itself.

use std::net::{TcpListener, TcpStream};

use crate::{
    binaries::program,
    pipes::{assert_contains, run},
    running::{Running, Wire},
};

/// Takes a request, answers it with this code, and returns it.
fn answer(wire: &mut Wire, code: char) -> String {
    let request = wire.receive();
    wire.send(&format!("A{:32}{code}", "Mock\u{1b}[2J"));
    request
}

#[test]
fn an_engine_that_fails_loses_and_is_called_again() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let line = format!("checkers match --games 5 --seed 1 --grace 100000 dxp:{address} easy");
    let games = Running::start(".", &line);
    let accept_game = || {
        let mut wire = Wire::new(listener.accept().unwrap().0);
        let request = answer(&mut wire, '0');
        assert_eq!(&request[36..43], ".13156B");
        wire
    };

    assert_eq!(accept_game().ask("M0000015000"), "");
    assert_eq!(accept_game().ask("E30"), "E00");
    drop(accept_game());
    // A resignation is no fault, so the next game comes over the same connection.
    let mut wire = accept_game();
    wire.send("Cwell played");
    assert_eq!(wire.ask("E10"), "E00");
    answer(&mut wire, '3');

    let games = games.finish();
    assert_eq!(games.last_line(), "wins=0 draws=0 losses=5");
    assert_contains(
        &games.out,
        r"first: Mock\u{1b}[2J, 0.0 ms a move, forfeits=4",
    );
    for reason in [
        "1-50 is not a legal move",
        "ended a game that was not over",
        "crashed or hung up",
        "resigned",
        "refused the game with code 3",
    ] {
        assert_contains(&games.err, reason);
    }
}

#[test]
fn an_engine_that_calls_and_then_stalls_loses() {
    let line = "checkers match --games 1 --millis 1 --grace 1000 dxp-listen:0 easy";
    let games = Running::start(".", line);
    let address = games.note_after("listening on ");
    let mut wire = Wire::new(TcpStream::connect(address).unwrap());
    answer(&mut wire, '0');

    let games = games.finish();
    assert_eq!(games.last_line(), "wins=0 draws=0 losses=1");
    assert_contains(&games.err, "did not answer in time");
}

#[test]
fn our_own_engine_is_started_and_plays_one_game_after_another() {
    let checkers = program("checkers").display();
    let line = format!(
        "checkers match --games 3 --millis 1 --grace 100000 --max-plies 9 --seed 1 \
         easy 'dxp-run:\"{checkers}\" dxp --connect {{port}}'"
    );
    let games = run(&line, "");
    assert_eq!(
        games.last_line(),
        "wins=0 draws=3 losses=0",
        "{}",
        games.err
    );
    assert_contains(&games.out, "second: checkers-engine ");
}
