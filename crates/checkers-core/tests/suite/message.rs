//! A client that knows no rule and has only the JSON of each message.

use std::collections::{BTreeMap, BTreeSet};

use checkers_core::{Color, Game, Piece, Position, Role, Rules, Setup};
use serde_json::{Value, json};
use test_kit::{
    Choices,
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use crate::helpers::{CANADIAN_MAZE, FRISIAN_MAZE, GOLDEN, game, play};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn pick<'a>(choices: &mut Choices<'_>, value: &'a Value) -> &'a Value {
    &value[choices.below(list(value).len())]
}

/// The pieces that a client shows, by their squares.
#[derive(Debug, PartialEq)]
struct Screen(BTreeMap<String, Value>);

impl Screen {
    fn new(message: &Value) -> Screen {
        let pieces = list(&message["pieces"]).iter();
        Screen(
            pieces
                .map(|piece| (text(&piece["square"]).into(), piece.clone()))
                .collect(),
        )
    }

    /// Animates the last move hop by hop.
    fn animate(&mut self, last_move: &Value) {
        let mut removed = Vec::new();
        if let Some(huffed) = last_move["huff"].as_str() {
            removed.push(self.0.remove(huffed).unwrap());
        }
        let mut piece = self.0.remove(text(&last_move["from"])).unwrap();
        for hop in list(&last_move["route"]["hops"]) {
            if let Some(over) = hop["over"].as_str() {
                removed.push(self.0.remove(over).unwrap());
            }
            piece["square"] = hop["to"].clone();
            assert!(!self.0.contains_key(text(&hop["to"])));
        }
        if last_move["crowns"] == true {
            assert_eq!(piece["role"], "man");
            piece["role"] = json!("king");
        }
        self.0.insert(text(&last_move["to"]).into(), piece);

        let listed = list(&last_move["removed"]);
        assert_eq!(removed.len(), listed.len());
        assert!(removed.iter().all(|piece| listed.contains(piece)));
    }
}

/// The text that a client makes of its clicks along a route, on any of the squares offered.
fn click_along(choices: &mut Choices<'_>, mv: &Value, route: &Value) -> String {
    let mut clicks = mv["huff"]
        .as_str()
        .map_or(String::new(), |huff| format!("{huff}~"));
    clicks += text(&mv["from"]);
    for hop in list(&route["hops"]) {
        let offered: Vec<&Value> = [&hop["to"]].into_iter().chain(list(&hop["also"])).collect();
        clicks += &format!("-{}", text(choices.of(&offered)));
    }
    clicks
}

/// The reasons of the draw rules that a message shows as run out. Those that need a claim are left
/// out unless `with_claims` is set.
fn expired_rules(message: &Value, with_claims: bool) -> BTreeSet<&str> {
    let counts = |rule: &Value| with_claims || rule["automatic"] == true;
    let mut reasons = BTreeSet::new();
    for countdown in list(&message["countdowns"]) {
        if countdown["plies_left"] == 0 && counts(countdown) {
            reasons.insert(text(&countdown["reason"]));
        }
    }
    let repetition = &message["repetition"];
    let is_repeated = repetition["occurrences"].as_u64() >= repetition["limit"].as_u64();
    if !repetition.is_null() && is_repeated && counts(repetition) {
        reasons.insert("repetition");
    }
    reasons
}

/// Panics unless the counts in a message foretell its draw or its claim, and nothing else.
fn assert_draws_follow_the_counts(message: &Value) {
    let automatic = expired_rules(message, false);
    let outcome = &message["outcome"];
    if outcome.is_null() {
        assert!(automatic.is_empty());
        let claimable = expired_rules(message, true);
        match message["claim"].as_str() {
            // Some games allow this claim a move before the position occurs.
            Some("repetition") => assert!(message["repetition"].is_object()),
            Some(reason) => assert!(claimable.contains(reason)),
            None => assert!(claimable.is_empty()),
        }
    } else if outcome["winner"].is_null() {
        assert!(automatic.contains(text(&outcome["reason"])));
    }
}

/// What some games have covered.
#[derive(Default)]
struct Tally {
    wins: usize,
    draws: usize,
}

/// Plays both sides until the game is over. The server only takes text and sends messages.
fn play_as_client(start: Position, choices: &mut Choices<'_>, tally: &mut Tally) {
    // Under some house rules nothing ends a game of kings.
    const MAX_PLIES: u64 = 300;

    let mut server = Game::from_position(start);
    let mut message = json!(server.message());
    let mut screen = Screen::new(&message);
    for ply in 1..=MAX_PLIES {
        assert_draws_follow_the_counts(&message);
        let is_over = message["outcome"].is_object();
        assert_eq!(list(&message["moves"]).is_empty(), is_over);
        if is_over {
            tally.wins += usize::from(message["outcome"]["winner"].is_string());
            tally.draws += usize::from(message["outcome"]["winner"].is_null());
            return;
        }
        if message["claim"].is_string() && choices.below(4) == 0 {
            assert_eq!(
                json!(server.claim_draw().unwrap())["reason"],
                message["claim"]
            );
            assert_eq!(
                json!(server.message())["outcome"]["reason"],
                message["claim"]
            );
            tally.draws += 1;
            return;
        }

        let mv = pick(choices, &message["moves"]).clone();
        let route = pick(choices, &mv["routes"]);
        assert_eq!(screen.0[text(&mv["from"])]["color"], message["turn"]);
        let reply = match choices.below(2) {
            0 => click_along(choices, &mv, route),
            _ => text(&route["text"]).into(),
        };
        server.play_text(&reply.parse().unwrap()).unwrap();
        message = json!(server.message());

        let last_move = &message["last_move"];
        for field in ["from", "to", "huff", "captured", "crowns"] {
            assert_eq!(last_move[field], mv[field], "{reply}");
        }
        assert_eq!(last_move["route"]["text"], route["text"], "{reply}");
        assert_eq!(message["ply"], ply);
        screen.animate(last_move);
        assert_eq!(screen, Screen::new(&message));
    }
}

/// A king each, far apart, unless a king would already have won.
fn two_kings(rules: Rules) -> Option<Position> {
    let mut setup = Setup::new(Color::White);
    setup.place(
        rules.squares().nth(1)?,
        Piece::new(Color::White, Role::King),
    );
    setup.place(
        rules.squares().last()?,
        Piece::new(Color::Black, Role::King),
    );
    Position::from_setup(rules, &setup).ok()
}

#[test]
fn a_client_plays_whole_games_from_the_json_alone() {
    let mut tally = Tally::default();
    for_all_rules(3, |rules, choices| {
        if let Some(ending) = two_kings(rules) {
            play_as_client(ending, choices, &mut tally);
        }
    });
    for_all_rules(1, |rules, choices| {
        play_as_client(Position::new(rules), choices, &mut tally)
    });
    for_all_rules(2, |rules, choices| {
        play_as_client(compose::scattered(choices, rules), choices, &mut tally);
    });
    assert_ran(tally.wins, 40);
    assert_ran(tally.draws, 15);
}

#[test]
fn a_message_has_the_whole_board_and_every_route() {
    for_all_rules(10, |rules, choices| {
        let game = Game::from_position(compose::scattered(choices, rules));
        let message = json!(game.message());
        assert_eq!(text(&message["rules"]).parse::<Rules>().unwrap(), rules);

        let squares = list(&message["board"]["squares"]);
        assert_eq!(squares.len(), rules.squares().len());
        for listed in squares {
            let square = rules.parse_square(text(&listed["name"])).unwrap();
            assert_eq!(listed["square"], square.to_string());
            assert_eq!(listed["file"], square.file().index());
            assert_eq!(listed["rank"], square.rank().index());
        }

        assert_eq!(list(&message["moves"]).len(), game.legal_moves().len());
        for (listed, &mv) in list(&message["moves"])
            .iter()
            .zip(game.legal_moves())
            .take(30)
        {
            let routes = game.position().routes(mv);
            let sent = list(&listed["routes"]);
            assert_eq!(listed["routes_cut"], sent.len() < routes.len());
            for (index, route) in sent.iter().enumerate() {
                assert_eq!(route["text"], routes[index].text().to_string());
            }
        }
    });
}

#[test]
fn any_stop_on_offer_gives_the_same_route() {
    let mut with_other_stops = 0;
    for_all_rules(20, |rules, choices| {
        let mut server = Game::from_position(compose::scattered(choices, rules));
        let message = json!(server.message());
        for mv in list(&message["moves"]).iter().take(30) {
            let route = pick(choices, &mv["routes"]);
            if list(&route["hops"])
                .iter()
                .all(|hop| list(&hop["also"]).is_empty())
            {
                continue;
            }
            let reply = click_along(choices, mv, route);
            server.play_text(&reply.parse().unwrap()).unwrap();
            assert_eq!(
                route["text"],
                json!(server.route(0).unwrap().text()),
                "{reply}"
            );
            server.undo();
            with_other_stops += 1;
        }
    });
    assert_ran(with_other_stops, 50);
}

#[test]
fn an_editor_can_send_the_pieces_back_as_a_setup() {
    let game = game("english", "B:WK18,30:B9", "");
    let message = json!(game.message());
    let reply = json!({"version": 1, "turn": message["turn"], "pieces": message["pieces"]});
    let setup: Setup = serde_json::from_value(reply).unwrap();
    assert_eq!(setup, game.position().to_setup());
}

#[test]
fn only_a_compulsory_capture_is_marked_so() {
    for (rules, fen, expected) in [
        ("english", "B:W18:B9,14", true),
        ("english", "B:W30:B9,14", false),
        ("english,capture=optional", "B:W18:B9,14", false),
        ("classic-italian", "B:W18:B9,14", false),
    ] {
        assert_eq!(
            json!(game(rules, fen, "").message())["must_capture"],
            expected,
            "{rules}"
        );
    }
}

#[test]
fn a_countdown_runs_out_as_the_game_is_drawn() {
    let mut game = game("frisian", "W:WK47:BK4", "");
    for (reply, plies_left, moves_left) in [
        ("47-41", 4, 2),
        ("4-9", 3, 2),
        ("41-47", 2, 1),
        ("9-3", 1, 1),
    ] {
        let message = json!(game.message());
        let countdown = list(&message["countdowns"]).last().unwrap();
        assert_eq!(countdown["description"], "king against king");
        assert_eq!(countdown["plies_left"], plies_left);
        assert_eq!(countdown["moves_left"], moves_left);
        play(&mut game, reply);
    }
    assert_eq!(json!(game.message())["outcome"]["reason"], "ending");
}

/// The message of a composed position, once its size has been checked.
fn bounded_message(rules: &str, fen: &str) -> Value {
    const MAX_BYTES: usize = 2 << 20;

    let game = game(rules, fen, "");
    let bytes = serde_json::to_vec(&game.message()).unwrap();
    assert!(bytes.len() < MAX_BYTES, "{} bytes", bytes.len());
    serde_json::from_slice(&bytes).unwrap()
}

#[test]
fn millions_of_routes_are_cut_and_the_message_says_so() {
    let message = bounded_message("frisian", FRISIAN_MAZE);
    assert_eq!(message["moves_cut"], false);
    let moves = list(&message["moves"]);
    assert!(moves.iter().any(|mv| mv["routes_cut"] == true));
    assert!(
        moves
            .iter()
            .all(|mv| (1..=32).contains(&list(&mv["routes"]).len()))
    );
}

#[test]
fn thousands_of_moves_are_cut_and_the_message_says_so() {
    let message = bounded_message("canadian,priority=free,capture=optional", CANADIAN_MAZE);
    assert_eq!(message["moves_cut"], true);
    assert_eq!(list(&message["moves"]).len(), 2048);
    assert!(
        list(&message["moves"])
            .iter()
            .all(|mv| list(&mv["routes"]).len() == 1)
    );
}

#[test]
fn messages_never_change() {
    let circle = game("international", "B:WK2:B7,8,17,18,20", "20-25");
    let straight_on = game("russian", "W:WKa1:Bb2,f6,Kh2", "");
    let huffed = game("classic-italian", "W:W9,14:B18,32", "9-13 14~18-15");
    let claimable = game(
        "english",
        "W:WK30:BK2",
        "30-26 2-6 26-30 6-2 30-26 2-6 26-30",
    );
    let mut resigned = game("turkish", "W:Wa6,b2:Ba7,h7", "a6xa8");
    resigned.resign(Color::Black).unwrap();
    let games = [circle, straight_on, huffed, claimable, resigned];
    GOLDEN.assert_sent("messages", &games.each_ref().map(Game::message));
}
