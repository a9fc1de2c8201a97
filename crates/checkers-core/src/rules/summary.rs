//! The rules in sentences, for a player.

use alloc::{format, string::String};

use super::{Crowning, Goal, KingRange, MenCapture, MenTake, Obligation, Priority, Removal, Rules};
use crate::board::Grid;

impl Rules {
    /// The rules in plain English, one sentence a line. The wording may change between versions.
    #[inline]
    pub fn summary(&self) -> String {
        let files = self.movement.files;
        let ranks = self.movement.ranks;
        let first = self.color_label(self.first_mover());
        let mut text = format!("The board is {files}x{ranks}, and {first} starts.");
        self.describe_moves(&mut text);
        self.describe_draws(&mut text);
        text
    }

    #[inline]
    fn describe_moves(&self, text: &mut String) {
        add_line(text, describe_goal(self.goal()));
        add_line(text, describe_man(self.grid()));
        add_line(text, describe_king(self.king_range()));
        add_line(text, describe_capture(self.men_capture()));
        if self.movement.captures_eight_ways() {
            add_line(text, "Captures also run along ranks and files.");
        }
        if self.men_take() == MenTake::MenOnly {
            add_line(text, "A man cannot capture a king.");
        }
        add_line(text, describe_obligation(self.obligation()));
        if let Some(line) = describe_priority(self.priority()) {
            add_line(text, line);
        }
        add_line(text, describe_crowning(self.crowning()));
        add_line(text, describe_removal(self.removal()));
        if let Some(limit) = self.king_move_limit() {
            let line = format!(
                "While you have men, one king may make at most {limit} quiet moves in a row."
            );
            add_line(text, &line);
        }
    }

    #[inline]
    fn describe_draws(&self, text: &mut String) {
        if let Some(times) = self.repetitions() {
            let drawn = describe_drawing(self.drawing().repetition_ends_game());
            let line = format!("{drawn} when a position occurs {times} times.");
            add_line(text, &line);
        }
        let drawn = describe_drawing(self.drawing().move_limit_ends_game());
        if let Some(moves) = self.idle_moves() {
            let line =
                format!("{drawn} after {moves} moves each with no man moved and no capture.");
            add_line(text, &line);
        }
        for ending in self.endings().list() {
            if ending.needs_long_diagonal() && !self.movement.has_long_diagonal() {
                continue;
            }
            let description = ending.description;
            let line = match ending.moves {
                0 => format!("{drawn} with {description}."),
                moves => format!("{drawn} after {moves} moves each with {description}."),
            };
            add_line(text, &line);
        }
    }
}

fn add_line(text: &mut String, line: &str) {
    text.push('\n');
    text.push_str(line);
}

fn describe_drawing(ends_game: bool) -> &'static str {
    if ends_game {
        "It is a draw"
    } else {
        "You may claim a draw"
    }
}

fn describe_goal(goal: Goal) -> &'static str {
    match goal {
        Goal::LastMove => "You win by capturing or blocking all the other side's pieces.",
        Goal::NoMove => "You win by having no move left.",
        Goal::FirstKing => "You win by making the first king, or leaving the other side no move.",
    }
}

fn describe_man(grid: Grid) -> &'static str {
    match grid {
        Grid::Orthogonal => "A man steps forwards or sideways, and is crowned on the far row.",
        _ => "A man steps diagonally forwards, and is crowned on the far row.",
    }
}

fn describe_king(range: KingRange) -> &'static str {
    match range {
        KingRange::Short => "A king steps one square, backwards too.",
        KingRange::Flying => "A king moves and captures at any distance, and may land further on.",
        KingRange::FlyingShortLanding => {
            "A king moves and captures at any distance, landing just behind."
        }
    }
}

fn describe_capture(men_capture: MenCapture) -> &'static str {
    match men_capture {
        MenCapture::Forwards => {
            "You capture by jumping onto a free square; men never jump backwards."
        }
        MenCapture::AllWays => "You capture by jumping onto a free square; men jump backwards too.",
    }
}

fn describe_obligation(obligation: Obligation) -> &'static str {
    match obligation {
        Obligation::Forced => "You must capture if you can, and jump on while you can.",
        Obligation::Optional => "You need not capture, and may stop after any jump.",
        Obligation::FirstJump => "You must capture if you can, but may stop after any jump.",
        Obligation::Huffing => {
            "You need not capture, but a piece that fails to may be huffed (removed)."
        }
    }
}

/// A free choice of capture needs no sentence.
fn describe_priority(priority: Priority) -> Option<&'static str> {
    let line = match priority {
        Priority::Free => return None,
        Priority::KingFirst => "If a king can capture, a king must.",
        Priority::MostPieces => "You must take the most pieces.",
        Priority::MostPiecesThenKings => "You must take the most pieces, then the most kings.",
        Priority::Italian => "Take the most pieces; then with a king; most kings; kings earliest.",
        Priority::Frisian => {
            "Take the most value (a king is just under two men); then with a king."
        }
    };
    Some(line)
}

fn describe_crowning(crowning: Crowning) -> &'static str {
    match crowning {
        Crowning::EndsMove => "Reaching the far row ends a man's capture.",
        Crowning::IfItStops => "A man that only passes the far row in a capture is not crowned.",
        Crowning::InPassing => "A man that reaches the far row in a capture goes on as a king.",
    }
}

fn describe_removal(removal: Removal) -> &'static str {
    match removal {
        Removal::AtEnd => "Captured pieces leave when the move ends, and none is jumped twice.",
        Removal::AtOnce => "Captured pieces leave at once; a king may not turn straight back.",
        Removal::AtOnceTurningBack => {
            "Captured pieces leave at once; a king may turn straight back."
        }
    }
}
