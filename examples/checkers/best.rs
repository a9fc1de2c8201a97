//! `checkers best`: the engine's move in one position.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    time::Duration,
};

use checkers_core::{Game, Position};
use checkers_engine::{Analysis, Engine, Limits};
use clap::Args;
use kit::{
    exit::{self, Failure},
    language::Language,
};

use crate::{aids, analysis::line_text, start::Start, thinking};

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    start: Start,
    /// How long to think
    #[arg(long, value_name = "N", default_value_t = 500)]
    millis: u64,
    /// How many threads to search on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// How many of the best moves to report, each with its score and its line
    #[arg(long, value_name = "N", default_value = "1")]
    lines: NonZeroUsize,
    #[command(flatten)]
    aids: aids::Arguments,
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let position = arguments.start.position(Language::English)?;
    let aids = arguments.aids.read_for(position.rules())?;
    let mut engine = Engine::new();
    engine.set_threads(arguments.threads);
    engine.set_lines(arguments.lines);
    aids.equip(&mut engine);

    let game = Game::from_position(position);
    let time = Duration::from_millis(arguments.millis);
    let limits = thinking::for_move_time(Limits::new(), time, &game);
    let best_move = match engine.search_with(&game, limits, |analysis| report(position, analysis)) {
        Some(analysis) => Some(analysis.best_move()),
        // A draw rule may have ended the game although there are moves, and a move was asked for.
        None => position.legal_moves().first().copied(),
    };
    let mv = best_move.ok_or_else(|| Failure::rule("the game is over: there is no legal move"))?;
    let announcement = aids.announcement(&game, Language::English);
    if let Some(fault) = aids.take_fault() {
        return Err(Failure::call(fault));
    }
    if let Some(announcement) = announcement {
        writeln!(io::stdout(), "{announcement}")?;
    }
    writeln!(io::stdout(), "{}", position.long_move_text(mv))?;
    Ok(())
}

fn report(position: Position, analysis: &Analysis) {
    let depth = analysis.depth();
    let nodes = analysis.nodes();
    for variation in analysis.variations() {
        let score = variation.score();
        let line = line_text(position, variation.line());
        exit::note(format_args!(
            "depth {depth} score {score} nodes {nodes} line {line}"
        ));
    }
}
