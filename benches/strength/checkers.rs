//! The strength of the checkers levels.

use std::time::{Duration, Instant};

use checkers_core::{Color, Game, Rules};
use checkers_engine::{Level, Opponent};

use crate::trials::{self, Estimate};

const GAMES: u64 = 100;
/// The master level searches 25 times as many positions as the one below it.
const MASTER_GAMES: u64 = 20;

const WIN: f64 = 100.0;
const DRAW: f64 = 50.0;
const LOSS: f64 = 0.0;

struct GameResult {
    /// The stronger level's score, in percent.
    score: f64,
    longest_think: Duration,
}

/// Plays one game. The seed also decides the colours.
fn play(rules: Rules, stronger: Level, weaker: Level, seed: u64) -> GameResult {
    let stronger_color = Color::ALL[seed as usize % 2];
    let mut game = Game::new(rules);
    let mut longest_think = Duration::ZERO;
    while game.outcome().is_none() && game.claim_draw().is_err() {
        let level = if game.turn() == stronger_color {
            stronger
        } else {
            weaker
        };
        let opponent = Opponent::new(level, seed);
        let started = Instant::now();
        let mv = opponent.choose(&game).expect("the game is open");
        longest_think = longest_think.max(started.elapsed());
        game.play(mv).expect("an opponent's move is legal");
    }
    let score = match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == stronger_color => WIN,
        Some(_) => LOSS,
        None => DRAW,
    };
    GameResult {
        score,
        longest_think,
    }
}

fn print_row(rules: Rules, stronger: Level, weaker: Level) {
    let games = if stronger == Level::Master {
        MASTER_GAMES
    } else {
        GAMES
    };
    let results = trials::run(games, |seed| play(rules, stronger, weaker, seed));
    let scores: Vec<_> = results.iter().map(|result| result.score).collect();
    let count = |wanted| scores.iter().filter(|&&score| score == wanted).count();
    let [won, drawn, lost] = [WIN, DRAW, LOSS].map(count);
    let Estimate { mean, margin } = Estimate::of(&scores);
    let thinks = results.iter().map(|result| result.longest_think);
    let longest = thinks.max().unwrap_or_default().as_millis();
    println!(
        "| {rules} | {stronger} | {weaker} | {won}, {drawn}, {lost} | {mean:.0}% ± {margin:.0} \
         | {longest} ms |"
    );
}

pub(crate) fn print_table() {
    println!("| Game | Level | Against | Won, drawn, lost | Score | Longest think |");
    println!("|---|---|---|---|---|---|");
    for rules in [Rules::ENGLISH, Rules::INTERNATIONAL] {
        for levels in Level::ALL.windows(2) {
            print_row(rules, levels[1], levels[0]);
        }
    }
}
