//! A search on its own thread, so that commands are read while it runs.

use std::{
    io, panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use checkers_core::Game;
use checkers_engine::{
    Engine, Score,
    protocol::hub::{Line, Notation},
};
use kit::language::Language;

use super::{
    level::SearchLevel,
    output::{score_text, send, send_done, send_error, send_info},
};
use crate::{
    table_folder::TableFolder,
    thinking::{self, STACK_BYTES},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Think,
    Ponder,
    Analyze,
}

impl Mode {
    pub(super) fn of(go: &Line) -> Mode {
        if go.has("ponder") {
            Mode::Ponder
        } else if go.has("analyze") {
            Mode::Analyze
        } else {
            Mode::Think
        }
    }
}

/// What a `go` asks for.
pub(super) struct Request {
    pub(super) game: Game,
    pub(super) level: SearchLevel,
    pub(super) mode: Mode,
    pub(super) notation: Notation,
    pub(super) tables: Option<TableFolder>,
}

struct Flags {
    must_stop: AtomicBool,
    is_pondering: AtomicBool,
}

/// A search that sends exactly one `done`, and may have sent it already.
pub(super) struct Search {
    flags: Arc<Flags>,
    thread: JoinHandle<Engine>,
}

impl Search {
    pub(super) fn start(mut engine: Engine, request: Request) -> io::Result<Search> {
        let flags = Arc::new(Flags {
            must_stop: AtomicBool::new(false),
            is_pondering: AtomicBool::new(request.mode == Mode::Ponder),
        });
        let shared_flags = Arc::clone(&flags);
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let thread = builder.spawn(move || {
            // If the client has gone, the reading thread finds that out for itself.
            let _ = answer(&mut engine, &request, &shared_flags);
            engine
        })?;
        Ok(Search { flags, thread })
    }

    pub(super) fn end_pondering(&self) {
        self.flags.is_pondering.store(false, Relaxed);
    }

    /// Stops the search, and gives the engine back.
    pub(super) fn finish(self) -> Engine {
        self.flags.must_stop.store(true, Relaxed);
        let result = self.thread.join();
        result.unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}

fn answer(engine: &mut Engine, request: &Request, flags: &Flags) -> io::Result<()> {
    let start = Instant::now();
    let notation = &request.notation;
    let game = thinking::reopened(&request.game);
    let limits = match request.mode {
        Mode::Analyze => request.level.for_analysis(),
        Mode::Think | Mode::Ponder => request.level.for_play(&game),
    };
    let limits = limits
        .stop_when(&flags.must_stop)
        .ponder_while(&flags.is_pondering);
    // This goes first, since clients keep the last `info`.
    let tables = request.tables.as_ref();
    if let Some(verdict) =
        tables.and_then(|tables| tables.verdict(game.position(), Language::English))
    {
        send(&Line::new("info").with("message", verdict))?;
    }
    let mut reported = None;
    let analysis = engine.search_with(&game, limits, |analysis| {
        reported = Some(analysis.clone());
        if send_info(analysis, start.elapsed(), notation).is_err() {
            flags.must_stop.store(true, Relaxed);
        }
    });
    if let Some(fault) = tables.and_then(TableFolder::take_fault) {
        send_error(fault)?;
    }
    let Some(analysis) = analysis else {
        return answer_finished_game(&game, notation);
    };
    // Clients need a score even from a search that was stopped at once.
    if reported.as_ref() != Some(&analysis) {
        send_info(&analysis, start.elapsed(), notation)?;
    }
    send_done(analysis.line(), notation)
}

/// Sends a bare `done` if there is no move. Where the pieces alone make a draw, any move will do.
fn answer_finished_game(game: &Game, notation: &Notation) -> io::Result<()> {
    let moves = game.position().legal_moves();
    let Some(&mv) = moves.first() else {
        return send_done(&[], notation);
    };
    send(&Line::new("info").with("score", score_text(Score::EVEN)))?;
    send_done(&[mv], notation)
}
