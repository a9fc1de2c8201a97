//! Plays games between two engines, and judges them.

use std::time::{Duration, Instant};

use checkers_core::{Color, Game, Move};
use kit::exit::Failure;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{
    clock::GameClock,
    entrant::Entrant,
    player::{Fault, Player},
    settings::Settings,
};

/// A finished game.
pub(super) struct Played {
    /// The game's place in the match, counted from 0. Games 0 and 1 share an opening, and so on.
    pub(super) index: usize,
    pub(super) game: Game,
    /// What the first and the second engine did in it.
    pub(super) parts: [Part; 2],
    /// Why it ended, unless that shows on the board.
    pub(super) remark: Option<String>,
}

/// One engine's part in a game.
pub(super) struct Part {
    pub(super) name: String,
    pub(super) side: Color,
    /// How long each move took for which it had a choice.
    pub(super) move_times: Vec<Duration>,
    /// Whether it lost by crashing, stalling or breaking a rule.
    pub(super) has_forfeited: bool,
}

/// An engine, and what is remembered of it from game to game.
struct Seat<'a> {
    label: &'a str,
    player: Box<dyn Player + 'a>,
    has_been_ready: bool,
}

impl Seat<'_> {
    fn name(&self) -> &str {
        self.player.own_name().unwrap_or(self.label)
    }
}

/// An engine during one game.
struct Contestant<'s, 'a> {
    seat: &'s mut Seat<'a>,
    side: Color,
    seed: u64,
    clock: GameClock,
    is_playing: bool,
    has_forfeited: bool,
    move_times: Vec<Duration>,
}

impl<'s, 'a> Contestant<'s, 'a> {
    fn new(seat: &'s mut Seat<'a>, side: Color, seed: u64, settings: &Settings) -> Self {
        let control = seat.player.time_control().unwrap_or(settings.control);
        Contestant {
            seat,
            side,
            seed,
            clock: GameClock::new(control, settings.grace),
            is_playing: false,
            has_forfeited: false,
            move_times: Vec::new(),
        }
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        let player = &mut self.seat.player;
        if !self.is_playing {
            player.begin_game(game, self.seed)?;
            self.is_playing = true;
            self.seat.has_been_ready = true;
        }
        let allowance = self.clock.allowance();
        let start = Instant::now();
        let mv = player.choose(game, allowance)?;
        let time = start.elapsed();
        if player.time_control().is_some() && time > allowance.most {
            return Err(Fault::Stalled);
        }
        self.clock.charge(time);
        if game.legal_moves().len() > 1 {
            self.move_times.push(time);
        }
        Ok(mv)
    }

    /// Ends the game as this engine's loss, and returns a sentence that says why.
    fn lose(&mut self, game: &mut Game, fault: &Fault) -> Result<String, Failure> {
        if matches!(fault, Fault::Unavailable(_)) && !self.seat.has_been_ready {
            return Err(Failure::call(format!("{} {fault}", self.seat.label)));
        }
        self.is_playing = false;
        self.has_forfeited = !matches!(fault, Fault::Resigned);
        if self.has_forfeited {
            self.seat.player.shut_down();
        }
        let outcome = match fault {
            Fault::Resigned => game.resign(self.side),
            Fault::Stalled => game.lose_on_time(self.side),
            Fault::Foul(_) => game.forfeit(self.side),
            _ => game.abandon(self.side),
        };
        outcome.map_err(Failure::rule)?;
        Ok(format!("{} {fault}", self.seat.name()))
    }

    fn finish(self, game: &Game) -> Part {
        if self.is_playing {
            self.seat.player.end_game(game);
        }
        Part {
            name: self.seat.name().to_owned(),
            side: self.side,
            move_times: self.move_times,
            has_forfeited: self.has_forfeited,
        }
    }
}

/// Has its own players of both engines, so that several referees can work at once.
pub(super) struct Referee<'a> {
    seats: [Seat<'a>; 2],
    settings: &'a Settings,
}

impl<'a> Referee<'a> {
    pub(super) fn new(entrants: &'a [Entrant; 2], settings: &'a Settings) -> Referee<'a> {
        let seats = entrants.each_ref().map(|entrant| Seat {
            label: &entrant.label,
            player: entrant.player(settings),
            has_been_ready: false,
        });
        Referee { seats, settings }
    }

    /// Plays a game from its opening. Returns `None` if the match is broken off meanwhile.
    pub(super) fn play(&mut self, index: usize, opening: &Game) -> Result<Option<Played>, Failure> {
        let settings = self.settings;
        let first_mover = settings.rules.first_mover();
        let side = if index.is_multiple_of(2) {
            first_mover
        } else {
            !first_mover
        };
        let mut rng = rng_for(index, settings);
        let [first, second] = &mut self.seats;
        let mut contestants = [
            Contestant::new(first, side, rng.random(), settings),
            Contestant::new(second, !side, rng.random(), settings),
        ];
        let mut game = opening.clone();
        let last_ply = opening.history().len() + usize::from(settings.max_plies);
        let last_ply = last_ply.min(Game::MAX_PLIES);
        let mut remark = None;
        while game.outcome().is_none() {
            if game.claimable_draw().is_some() {
                game.claim_draw().map_err(Failure::rule)?;
            } else if game.history().len() == last_ply {
                game.adjudicate(None).map_err(Failure::rule)?;
                remark = Some("the limit of plies was reached".to_owned());
            } else {
                let mover = &mut contestants[usize::from(game.turn() != side)];
                match mover.choose(&game) {
                    _ if settings.is_stopped() => return Ok(None),
                    Ok(mv) => game.play(mv).map_err(Failure::rule)?,
                    Err(fault) => remark = Some(mover.lose(&mut game, &fault)?),
                }
            }
        }
        let mut parts = contestants.map(|contestant| contestant.finish(&game));
        if parts[0].name == parts[1].name {
            parts[0].name.push_str(" (1)");
            parts[1].name.push_str(" (2)");
        }
        Ok(Some(Played {
            index,
            game,
            parts,
            remark,
        }))
    }
}

/// A generator for one game. The match's seed is scrambled first, so that matches with
/// neighbouring seeds share no games.
fn rng_for(index: usize, settings: &Settings) -> Pcg64Mcg {
    let scrambled_seed: u64 = Pcg64Mcg::seed_from_u64(settings.seed).random();
    Pcg64Mcg::seed_from_u64(scrambled_seed ^ index as u64)
}
