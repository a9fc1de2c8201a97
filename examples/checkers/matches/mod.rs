//! `checkers match`: games between two engines, and the difference in strength that they show.

mod arguments;
mod clock;
mod deadline;
mod dxp_player;
mod dxp_terms;
mod elo;
mod entrant;
mod game_file;
mod hub_player;
mod openings;
mod own_players;
mod player;
mod process;
mod referee;
mod settings;
mod signals;
mod tally;

use std::{
    io,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use checkers_core::Game;
use kit::exit::{self, Failure};

pub(crate) use self::arguments::Arguments;
use self::{
    entrant::Entrant,
    game_file::GameFile,
    referee::{Played, Referee},
    settings::Settings,
    signals::Signals,
    tally::Tally,
};
use crate::thinking::STACK_BYTES;

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let settings = arguments.settings();
    let entrants = [
        Entrant::new(&arguments.first, &arguments.first_option, &settings)?,
        Entrant::new(&arguments.second, &arguments.second_option, &settings)?,
    ];
    if arguments.jobs > 1 && entrants.iter().any(Entrant::is_single) {
        return Err(Failure::call(
            "a DXP engine plays one game at a time; for --jobs, start it with dxp-run:COMMAND",
        ));
    }
    let mut game_file = arguments.pdn.as_deref().map(GameFile::create).transpose()?;
    exit::note(format_args!(
        "{} games of {}, {}, seed {}",
        arguments.games, settings.rules, settings.control, settings.seed
    ));
    let schedule = Schedule {
        openings: choose_openings(arguments, &settings)?,
        games: arguments.games as usize,
        next_index: AtomicUsize::new(0),
        entrants,
        settings,
    };
    let signals = Signals::defer(&schedule.settings.must_stop)?;
    let mut tally = Tally::default();
    let jobs = arguments.jobs.min(arguments.games);
    let result = schedule.play(jobs, |played| {
        tally.add(played);
        note_progress(played, &tally, arguments.games);
        game_file.as_mut().map_or(Ok(()), |file| file.add(played))
    });
    // The games that were finished count even if the match was not.
    if result.is_ok() || tally.games() > 0 {
        tally.write(&mut io::stdout())?;
    }
    signals.obey()?;
    result
}

fn choose_openings(arguments: &Arguments, settings: &Settings) -> Result<Vec<Game>, Failure> {
    let pairs = arguments.games.div_ceil(2) as usize;
    let openings = match &arguments.openings {
        Some(path) => openings::read(path, pairs, settings.rules)?,
        None => openings::draw(pairs, settings),
    };
    if openings.len() < pairs {
        let count = openings.len();
        exit::note(format_args!(
            "openings will be repeated: {pairs} are needed, and there are only {count}"
        ));
    }
    Ok(openings)
}

/// The games of a match, which the jobs take one at a time.
struct Schedule {
    settings: Settings,
    entrants: [Entrant; 2],
    openings: Vec<Game>,
    games: usize,
    next_index: AtomicUsize,
}

impl Schedule {
    /// Hands over each game as it ends. On return, every engine that was started has been ended.
    fn play(
        &self,
        jobs: u32,
        mut record: impl FnMut(&Played) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        thread::scope(|scope| {
            let result = self.start_jobs(jobs, scope).and_then(|games| {
                let mut games = games.into_iter();
                games.try_for_each(|played| record(&played?))
            });
            if result.is_err() {
                self.settings.stop();
            }
            result
        })
    }

    fn start_jobs<'scope>(
        &'scope self,
        jobs: u32,
        scope: &'scope thread::Scope<'scope, '_>,
    ) -> Result<Receiver<Result<Played, Failure>>, Failure> {
        let (sender, games) = mpsc::channel();
        for _ in 0..jobs {
            let sender = sender.clone();
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, move || self.work(&sender))?;
        }
        Ok(games)
    }

    fn work(&self, games: &Sender<Result<Played, Failure>>) {
        let mut referee = Referee::new(&self.entrants, &self.settings);
        loop {
            let index = self.next_index.fetch_add(1, Relaxed);
            if index >= self.games {
                return;
            }
            let opening = &self.openings[index / 2 % self.openings.len()];
            let Some(result) = referee.play(index, opening).transpose() else {
                return;
            };
            let has_failed = result.is_err();
            if games.send(result).is_err() || has_failed {
                return;
            }
        }
    }
}

fn note_progress(played: &Played, tally: &Tally, games: u32) {
    let parts = played.parts.each_ref();
    let [first, second] = parts.map(|part| format!("{} ({})", part.name, part.side));
    let outcome = played.game.outcome().expect("the game has been finished");
    let mut ending = outcome.to_string();
    if let Some(remark) = &played.remark {
        ending = format!("{ending} ({remark})");
    }
    let finished = tally.games();
    let standing = tally.standing();
    let number = played.index + 1;
    exit::note(format_args!(
        "[{finished}/{games} {standing}] game {number}, {first} - {second}: {ending}"
    ));
}
