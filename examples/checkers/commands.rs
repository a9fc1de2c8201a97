//! The commands that a player can type.

use checkers_core::Color;
use kit::{
    session::{NextGame, Refusal, Request},
    text::{file_name, join, split_command},
};

use crate::{analysis, move_entry, player::Player, state::GameState};

const HELP: &str = "\
Type a move, such as 11-15, 22x15x6, c3-d4 or cd4, or one square at a time.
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
pub(crate) fn execute(state: &mut GameState, line: &str) -> Result<Option<Request>, Refusal> {
    let (word, rest) = split_command(line);
    if let Some(request) = parse_request(&word, rest) {
        return Ok(Some(request));
    }
    match (word.as_str(), rest) {
        ("", _) => {}
        ("help" | "?", "") => state.show_page(HELP),
        ("rules", "") => show_rules(state),
        ("board" | "fen", "") => show_board(state),
        ("moves", "") => list_moves(state),
        ("hint", "") => hint(state)?,
        ("huff", _) => move_entry::huff(state, rest)?,
        ("stop", "") => move_entry::play_turn(state)?,
        ("undo", "") => undo(state)?,
        ("flip", "") => state.bottom = !state.bottom,
        ("draw" | "claim", "") => claim_draw(state)?,
        ("offer" | "agree", "") => offer_draw(state)?,
        ("resign", "") => resign(state)?,
        _ => move_entry::enter_text(state, line)?,
    }
    Ok(None)
}

/// Recognises the commands that the kit carries out.
fn parse_request(word: &str, rest: &str) -> Option<Request> {
    let request = match (word, rest) {
        ("quit" | "exit" | "q", "") => Request::Quit,
        ("new" | "again", "") => Request::Switch(NextGame::New),
        ("save", _) => Request::Save(file_name(rest)),
        ("load", _) => Request::Switch(NextGame::Load(file_name(rest))),
        _ => return None,
    };
    Some(request)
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
    let mut texts = state.game.position().long_move_texts();
    texts.sort_by(|a, b| a.huff().cmp(&b.huff()).then(a.squares().cmp(b.squares())));
    let list = join(texts, " ");
    if list.len() > LONGEST_INLINE_LIST {
        state.show_page(list);
    } else {
        state.say(list);
    }
}

fn hint(state: &mut GameState) -> Result<(), Refusal> {
    let hint = analysis::hint(&state.game, &state.aids).ok_or("the game is over")?;
    state.say(hint);
    state.announce_ending();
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
    state.reset_turn();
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
    state.reset_turn();
    Ok(())
}

/// Offers a draw. Another person shares the keyboard, and is taken to have agreed.
fn offer_draw(state: &mut GameState) -> Result<(), Refusal> {
    let opponent = !human_side(state)?;
    if state.player(opponent) != Player::Human && !state.has_ended() {
        let is_early = state.game.history().len() < PLIES_BEFORE_A_DRAW;
        if is_early || !analysis::accepts_draw(&state.game, opponent, &state.aids) {
            return Err(format!("{} plays on", state.label(opponent)).into());
        }
    }
    state.game.agree_draw()?;
    state.reset_turn();
    Ok(())
}

fn resign(state: &mut GameState) -> Result<(), Refusal> {
    let loser = human_side(state)?;
    state.game.resign(loser)?;
    state.reset_turn();
    Ok(())
}
