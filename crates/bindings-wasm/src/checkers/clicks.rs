//! A move that is entered a square at a time.

use checkers_core::{Game, Square, Turn};
use serde::Serialize;

use crate::refusal::{Result, texts};

#[derive(Serialize)]
pub(super) struct Clicks {
    huff: Option<Square>,
    path: Vec<Square>,
    next: Vec<String>,
    captured: Vec<String>,
    text: Option<String>,
    is_whole: bool,
}

pub(super) fn follow(game: &Game, clicks: &[Square], drop: Option<Square>) -> Result<Clicks> {
    let mut turn = Turn::new(game.position());
    let mut whole_move = None;
    for &square in clicks {
        whole_move = turn.click(square)?;
    }
    if let Some(square) = drop {
        whole_move = turn.drag_to(square)?;
    }
    Ok(Clicks {
        huff: turn.huff(),
        path: turn.path().to_vec(),
        next: texts(turn.next_squares()),
        captured: texts(turn.captured()),
        text: turn.route().map(|route| route.text().to_string()),
        is_whole: whole_move.is_some(),
    })
}
