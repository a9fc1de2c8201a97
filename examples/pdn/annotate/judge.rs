//! Decides which moves of a game are mistakes.

use std::{
    num::NonZeroUsize,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use checkers_core::{Game, Move, Position};
use checkers_pdn::{NodeId, Tree};
use kit::progress;

use super::{
    analyst::{Analyst, Line},
    grade::Grade,
    plies::{self, Ply},
};

/// The verdict on the move that leads to a node.
pub(super) struct Judgement {
    pub(super) node: NodeId,
    pub(super) verdict: Verdict,
}

pub(super) enum Verdict {
    /// The move is forced, is the engine's choice, or is nearly as good.
    Sound,
    Mistake(Box<Mistake>),
    /// A search ended before it had finished a single depth.
    Unknown,
}

pub(super) struct Mistake {
    pub(super) grade: Grade,
    /// The position from which both lines start.
    pub(super) position: Position,
    pub(super) played: Line,
    pub(super) better: Line,
}

impl Verdict {
    pub(super) fn grade(&self) -> Option<Grade> {
        match self {
            Verdict::Mistake(mistake) => Some(mistake.grade),
            Verdict::Sound | Verdict::Unknown => None,
        }
    }
}

/// Judges every move of the main line, in no fixed order, and shows a bar if that takes a while.
pub(super) fn judge_game(tree: &Tree, analyst: Analyst, threads: NonZeroUsize) -> Vec<Judgement> {
    let total = tree.main_line().filter_map(|node| node.played()).count();
    let done = AtomicUsize::new(0);
    let queue = Mutex::new(plies::of_main_line(tree));
    let next_ply = || queue.lock().ok()?.next();
    let (sender, judgements) = mpsc::channel();
    let work = || {
        while let Some(ply) = next_ply() {
            // Sending cannot fail, since the receiver outlives every thread.
            let _ = sender.send(Judgement {
                node: ply.node,
                verdict: judge(&ply, analyst),
            });
            done.fetch_add(1, Ordering::Relaxed);
        }
    };
    let fraction_done = || done.load(Ordering::Relaxed) as f32 / total.max(1) as f32;
    progress::with_polled_bar(fraction_done, || {
        thread::scope(|scope| {
            for _ in 1..threads.get().min(total) {
                // If the system has no thread to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    });
    judgements.try_iter().collect()
}

fn judge(ply: &Ply, analyst: Analyst) -> Verdict {
    let game = &ply.game;
    if game.legal_moves().len() < 2 {
        return Verdict::Sound;
    }
    let Some(best) = analyst.best_move(game) else {
        return Verdict::Unknown;
    };
    if best == ply.played {
        return Verdict::Sound;
    }
    let verdict = compare(game, ply.played, best, analyst);
    if verdict.grade().is_none() || !may_be_harmless_repetition(ply) {
        return verdict;
    }
    let without_history = Game::from_position(*game.position());
    compare(&without_history, ply.played, best, analyst)
}

/// The engine takes the first repetition for a draw, but a player who is ahead may repeat once and
/// then win. Unless such a move allows a real draw, it has to be bad without the history too.
fn may_be_harmless_repetition(ply: &Ply) -> bool {
    let mut after = ply.game.clone();
    after.play(ply.played).is_ok()
        && after.draw_clock().reversible_plies() > 1
        && !is_drawn(&after)
        && !has_drawing_move(&after)
}

fn has_drawing_move(game: &Game) -> bool {
    game.legal_moves().iter().any(|&mv| {
        let mut after = game.clone();
        after.play(mv).is_ok() && is_drawn(&after)
    })
}

/// Whether a rule has drawn the game, or its position has occurred often enough for a claim.
fn is_drawn(game: &Game) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner().is_none();
    }
    let limit = game.rules().repetitions();
    limit.is_some_and(|limit| game.occurrences() >= limit.into())
}

/// Searches after each of the two moves, and compares their scores at equal depths.
fn compare(game: &Game, played: Move, best: Move, analyst: Analyst) -> Verdict {
    let played_lines = analyst.lines_after(game, played);
    let best_lines = analyst.lines_after(game, best);
    let depth = depth_reached(&played_lines).min(depth_reached(&best_lines));
    let (Some(played), Some(better)) = (at(&played_lines, depth), at(&best_lines, depth)) else {
        return Verdict::Unknown;
    };
    // Scores swing from one depth to the next, so a loss counts only as far as two depths show it.
    let shallower = depth.saturating_sub(1);
    let played_before = at(&played_lines, shallower).unwrap_or(played);
    let better_before = at(&best_lines, shallower).unwrap_or(better);
    let grade = Grade::of(played.worth, better.worth);
    let grade_before = Grade::of(played_before.worth, better_before.worth);
    let Some(grade) = grade.min(grade_before) else {
        return Verdict::Sound;
    };
    Verdict::Mistake(Box::new(Mistake {
        grade,
        position: *game.position(),
        played: played.clone(),
        better: better.clone(),
    }))
}

/// The greatest depth for which a search's result is known. A forced result holds at every depth.
fn depth_reached(lines: &[Line]) -> u8 {
    match lines.last() {
        Some(line) if line.worth.is_final() => u8::MAX,
        Some(line) => line.depth,
        None => 0,
    }
}

/// The deepest line that is no deeper than this.
fn at(lines: &[Line], depth: u8) -> Option<&Line> {
    lines.iter().rfind(|line| line.depth <= depth)
}
