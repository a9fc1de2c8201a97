//! The strength of the SQUARE levels.

use square_core::{Match, Players, Rules, Seat};
use square_engine::{Level, Opponent};

use crate::trials::{self, Estimate};

const MATCHES: u64 = 30;

/// One seat at the stronger level, against all the others at the weaker.
struct Pairing {
    players: Players,
    stronger_seat: Seat,
    stronger: Level,
    weaker: Level,
}

/// A seed that no other seed and seat give.
fn seed_for_seat(seed: u64, seat: Seat) -> u64 {
    Seat::ALL.len() as u64 * seed + seat.index() as u64
}

impl Pairing {
    fn opponent(&self, seat: Seat, seed: u64) -> Opponent {
        let level = if seat == self.stronger_seat {
            self.stronger
        } else {
            self.weaker
        };
        Opponent::new(level, seed_for_seat(seed, seat))
    }

    /// Plays twelve rounds, and returns the stronger seat's purse less the mean of the others.
    fn lead(&self, seed: u64) -> f64 {
        let rules = Rules::builder(self.players).rounds(Some(12)).build();
        let mut game = Match::new(rules.expect("twelve rounds are allowed"));
        let seats = self.players.seats();
        let mut opponents: Vec<_> = seats.map(|seat| self.opponent(seat, seed)).collect();
        while game.outcome().is_none() || game.next_round().is_ok() {
            let mover = &mut opponents[game.turn().index()];
            let mv = mover.choose(&game.view()).expect("the round is open");
            let receipt = game.play(mv).expect("an opponent's move is legal");
            for opponent in &mut opponents {
                opponent.observe(receipt.report());
            }
        }
        let own = game.purses()[self.stronger_seat.index()].value();
        let total: u64 = game.purses().iter().map(|purse| purse.value()).sum();
        let others = self.players.count() - 1;
        own as f64 - (total - own) as f64 / others as f64
    }
}

fn print_row(players: Players, stronger: Level, weaker: Level) {
    let mut cells = Vec::new();
    for stronger_seat in players.seats() {
        let pairing = Pairing {
            players,
            stronger_seat,
            stronger,
            weaker,
        };
        let leads = trials::run(MATCHES, |seed| {
            pairing.lead(seed_for_seat(seed, stronger_seat))
        });
        let Estimate { mean, margin } = Estimate::of(&leads);
        cells.push(format!("{mean:+.0} ± {margin:.0}"));
    }
    let cells = cells.join(" | ");
    println!("| {} | {stronger} | {weaker} | {cells} |", players.count());
}

pub(crate) fn print_table() {
    println!("| Players | Level | Against | Red | Blue | Green | Yellow |");
    println!("|---|---|---|---|---|---|---|");
    for players in [Players::Three, Players::Four] {
        for levels in Level::ALL.windows(2) {
            print_row(players, levels[1], levels[0]);
        }
    }
}
