//! The commands that a player can type.

use std::path::Path;

use checkers_core::Color;
use kit::{
    session::{Flow, Refusal},
    text::{join, split_command},
};

use crate::{analysis, files, move_entry, player::Player, state::GameState};

const HELP: &str = "\
Type a move, such as 11-15, 22x15x6 or c3-d4, or one square at a time.
On a screen you can also click, or use the arrows and Enter; Esc takes a square back. \
* marks a piece that can move, + where it can go, and ' the last move.

moves        list the legal moves
hint         suggest a move
huff SQUARE  remove a piece that failed to capture, then move
stop         end an optional capture here
undo         take back your last move
flip         turn the board round
board        show the board and its FEN
draw         claim a draw under the rules
offer        offer a draw
resign       give up
new          play again
save [FILE]  save as PDN; the first file named is kept up to date
load FILE    go on with a saved game
rules        the rules of this game
quit         leave, as Ctrl-C does";

/// A longer list of moves would not fit the screen's message rows, so it gets a page.
const LONGEST_INLINE_LIST: usize = 140;
/// The computer declines every draw that is offered before this many plies.
const PLIES_BEFORE_A_DRAW: usize = 20;

/// Carries out a typed line. Whatever is not a command is read as a move.
pub(crate) fn execute(state: &mut GameState, line: &str) -> Result<Flow, Refusal> {
    let (word, rest) = split_command(line);
    match (word.as_str(), rest) {
        ("quit" | "exit" | "q", "") => return Ok(Flow::Quit),
        ("", _) => {}
        ("help" | "?", "") => state.show_page(HELP),
        ("rules", "") => show_rules(state),
        ("board" | "fen", "") => show_board(state),
        ("moves", "") => list_moves(state),
        ("hint", "") => hint(state)?,
        ("huff", _) => move_entry::huff(state, rest)?,
        ("stop", "") => move_entry::stop_capture(state)?,
        ("undo", "") => undo(state)?,
        ("flip", "") => state.bottom = !state.bottom,
        ("draw" | "claim", "") => claim_draw(state)?,
        ("offer" | "agree", "") => offer_draw(state)?,
        ("resign", "") => resign(state)?,
        ("new" | "again", "") => play_again(state),
        ("save", _) => save(state, rest)?,
        ("load", _) => load(state, rest)?,
        _ => move_entry::enter_text(state, line)?,
    }
    Ok(Flow::Continue)
}

fn show_rules(state: &mut GameState) {
    let rules = state.game.rules();
    state.show_page(format!("{rules}\n\n{}", rules.summary()));
}

fn show_board(state: &mut GameState) {
    let fen = state.game.position().fen().to_string();
    state.show_page(format!("{}\n{fen}", state.board_text()));
}

fn list_moves(state: &mut GameState) {
    let position = state.game.position();
    let moves = state.game.legal_moves().iter();
    let mut texts: Vec<_> = moves.map(|&mv| position.long_move_text(mv)).collect();
    texts.sort_by(|a, b| a.huff().cmp(&b.huff()).then(a.squares().cmp(b.squares())));
    let list = join(texts, " ");
    if list.len() > LONGEST_INLINE_LIST {
        state.show_page(list);
    } else {
        state.say(list);
    }
}

fn hint(state: &mut GameState) -> Result<(), Refusal> {
    let hint = analysis::hint(&state.game).ok_or("the game is over")?;
    state.say(hint);
    Ok(())
}

/// Takes back the last move that a person made, and the computer's reply to it.
fn undo(state: &mut GameState) -> Result<(), Refusal> {
    let ply = state
        .game
        .history()
        .rposition(|(position, _)| state.player(position.turn()) == Player::Human)
        .ok_or("there is no move of yours to take back")?;
    while state.game.history().len() > ply {
        state.game.undo();
    }
    state.mark_changed();
    state.say("Taken back.");
    Ok(())
}

/// The side that the person at the keyboard plays. Of two people, that is the one to move.
fn human_side(state: &GameState) -> Result<Color, Refusal> {
    let mover = state.game.turn();
    if state.player(mover) == Player::Human {
        Ok(mover)
    } else if state.player(!mover) == Player::Human {
        Ok(!mover)
    } else {
        Err("only computers are playing".into())
    }
}

fn claim_draw(state: &mut GameState) -> Result<(), Refusal> {
    state.game.claim_draw()?;
    state.mark_changed();
    Ok(())
}

/// Offers a draw. Another person shares the keyboard, and is taken to have agreed.
fn offer_draw(state: &mut GameState) -> Result<(), Refusal> {
    let opponent = !human_side(state)?;
    if state.player(opponent) != Player::Human && !state.has_ended() {
        let is_early = state.game.history().len() < PLIES_BEFORE_A_DRAW;
        if is_early || !analysis::accepts_draw(&state.game, opponent) {
            return Err(format!("{} plays on", state.label(opponent)).into());
        }
    }
    state.game.agree_draw()?;
    state.mark_changed();
    Ok(())
}

fn resign(state: &mut GameState) -> Result<(), Refusal> {
    let loser = human_side(state)?;
    state.game.resign(loser)?;
    state.mark_changed();
    Ok(())
}

/// Stops saving to the current file, so that the next game does not overwrite the last one.
fn leave_save_file(state: &mut GameState) {
    if let Some(path) = state.save_file.path.take() {
        let name = path.display();
        state.say(format!(
            "The last game stays in {name}. Type save FILE to keep this one."
        ));
    }
}

fn play_again(state: &mut GameState) {
    leave_save_file(state);
    state.game.restart();
    state.seed = state.seed.wrapping_add(1);
    state.tags.clear();
    state.mark_changed();
}

fn save(state: &mut GameState, name: &str) -> Result<(), Refusal> {
    let path = state
        .save_file
        .path_for(name)
        .ok_or("name a file: save FILE")?;
    files::check_replaceable(&path)?;
    state.save_to(&path)?;
    state.say(format!("Saved to {}.", path.display()));
    state.save_file.path.get_or_insert(path);
    Ok(())
}

fn load(state: &mut GameState, name: &str) -> Result<(), Refusal> {
    if name.is_empty() {
        return Err("name a file: load FILE".into());
    }
    let path = Path::new(name);
    let (game, tags) = files::load(path, None)?;
    state.game = game;
    state.tags = tags;
    if state.save_file.path.as_deref() != Some(path) {
        leave_save_file(state);
    }
    state.mark_changed();
    state.say(format!("Loaded {}.", path.display()));
    Ok(())
}
