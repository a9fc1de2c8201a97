//! The commands that a player can type. Both languages' commands work in either language.

use kit::{
    session::{NextGame, Refusal, Request},
    text::{file_name, join, split_command},
    translate,
};
use square_core::Command;

use crate::{move_entry, state::MatchState, words};

/// Carries out a typed line. Whatever is not a command is read as a move.
pub(crate) fn execute(state: &mut MatchState, line: &str) -> Result<Option<Request>, Refusal> {
    let (word, rest) = split_command(line);
    if let Some(request) = parse_request(&word, rest) {
        return Ok(Some(request));
    }
    match (word.as_str(), rest) {
        ("help" | "?" | "nápověda" | "napoveda", "") => {
            state.show_page(words::help(state.language))
        }
        ("rules" | "pravidla", "") => state.show_page(words::rules(state.language)),
        ("board" | "plocha", "") => state.show_page(state.board_text()),
        ("moves" | "tahy", "") => list_moves(state),
        ("history" | "průběh" | "prubeh", "") => show_history(state),
        ("undo" | "zpět" | "zpet", "") => undo(state)?,
        ("hint" | "rada", "") => hint(state)?,
        ("resign" | "vzdát" | "vzdat", "") => resign(state)?,
        ("", _) if state.is_round_over() => move_entry::enter_command(state, Command::NextRound)?,
        ("", _) => {}
        _ => move_entry::enter_text(state, line)?,
    }
    Ok(None)
}

/// Recognises the commands that the kit carries out.
fn parse_request(word: &str, rest: &str) -> Option<Request> {
    let request = match (word, rest) {
        ("quit" | "exit" | "q" | "konec", "") => Request::Quit,
        ("new" | "again" | "nová" | "nova", "") => Request::Switch(NextGame::New),
        ("save" | "uložit" | "ulozit", _) => Request::Save(file_name(rest)),
        ("load" | "načíst" | "nacist", _) => Request::Switch(NextGame::Load(file_name(rest))),
        _ => return None,
    };
    Some(request)
}

fn list_moves(state: &mut MatchState) {
    let list = join(state.game().legal_moves().iter(), " ");
    state.show_page(list);
}

/// The list gives away what is covered, so it is shown only on request.
fn show_history(state: &mut MatchState) {
    let round = state.game().round_number();
    let mut lines = vec![translate!(
        state.language,
        "The moves of round {round}:",
        "Tahy v kole {round}:"
    )];
    let players = state.saved.players.len();
    for (receipts, number) in state.saved.record.receipts().chunks(players).zip(1..) {
        let mut line = format!("{number:>3}.");
        for receipt in receipts {
            let report = receipt.report();
            let mover = words::colour(report.piece().seat(), state.language);
            line += &format!("  {mover} {}", report.played());
            if !report.closed().is_empty() {
                line += &format!(" (-{})", receipt.paid());
            }
        }
        lines.push(line);
    }
    state.show_page(lines.join("\n"));
}

fn undo(state: &mut MatchState) -> Result<(), Refusal> {
    if !state.undo() {
        let reason = translate!(
            state.language,
            "there is no move of yours to take back",
            "nemáte žádný tah, který by šel vrátit"
        );
        return Err(reason.into());
    }
    state.say(translate!(state.language, "Taken back.", "Vráceno."));
    Ok(())
}

fn hint(state: &mut MatchState) -> Result<(), Refusal> {
    match state.engine_move() {
        Some(mv) if state.is_human_to_move() => {
            state.say(translate!(state.language, "Hint: {mv}", "Rada: {mv}"));
            Ok(())
        }
        _ => Err(words::not_your_turn(state.language).into()),
    }
}

fn resign(state: &mut MatchState) -> Result<(), Refusal> {
    if state.has_ended() {
        return Err(translate!(state.language, "the match is over", "hra už skončila").into());
    }
    state.saved.resigned = true;
    Ok(())
}
