//! The rules in sentences, for a player.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Rules;
use super::axes::*;
use crate::board::Grid;

impl Rules {
    /// The rules in plain English, one sentence a line. The wording may change between versions.
    pub fn summary(&self) -> String {
        let movement = &self.movement;
        let first = self.color_label(self.first_mover());
        let mut lines = Vec::from([format!(
            "The board is {}x{}, and {first} starts.",
            movement.files, movement.ranks
        )]);
        lines.extend(
            self.movement_sentences()
                .into_iter()
                .flatten()
                .map(String::from),
        );
        lines.extend(self.king_move_limit().map(|limit| {
            format!("While you have men, one king may make at most {limit} quiet moves running.")
        }));
        let drawn = if self.drawing() == Drawing::Automatic {
            "It is a draw"
        } else {
            "You may claim a draw"
        };
        lines.extend(
            self.repetitions()
                .map(|times| format!("{drawn} when a position occurs {times} times.")),
        );
        lines.extend(self.idle_moves().map(|moves| {
            format!("{drawn} after {moves} moves each with no man moved and no capture.")
        }));
        let endings = super::endings::table(self.endings()).iter();
        lines.extend(endings.map(|ending| match ending.moves {
            0 => format!("{drawn} with {}.", ending.description),
            moves => format!(
                "{drawn} after {moves} moves each with {}.",
                ending.description
            ),
        }));
        lines.join("\n")
    }

    fn movement_sentences(&self) -> [Option<&'static str>; 10] {
        [
            Some(match self.goal() {
                Goal::LastMove => "You win by capturing or blocking all the other side's pieces.",
                Goal::NoMove => "You win by having no move left.",
                Goal::FirstKing => {
                    "You win by making the first king, or leaving the other side no move."
                }
            }),
            Some(match self.grid() {
                Grid::Orthogonal => {
                    "A man steps forwards or sideways, and is crowned on the far row."
                }
                _ => "A man steps diagonally forwards, and is crowned on the far row.",
            }),
            Some(match self.king_range() {
                KingRange::Short => "A king steps one square, backwards too.",
                KingRange::Flying => {
                    "A king moves and captures at any distance, and may land further on."
                }
                KingRange::FlyingShortLanding => {
                    "A king moves and captures at any distance, landing just behind."
                }
            }),
            Some(match self.men_capture() {
                MenCapture::Forwards => {
                    "You capture by jumping onto a free square; men never jump backwards."
                }
                MenCapture::AllWays => {
                    "You capture by jumping onto a free square; men jump backwards too."
                }
            }),
            self.movement
                .captures_eight_ways()
                .then_some("Captures also run along ranks and files."),
            (self.men_take() == MenTake::MenOnly).then_some("A man cannot capture a king."),
            Some(match self.obligation() {
                Obligation::Forced => "You must capture if you can, and jump on while you can.",
                Obligation::Optional => "You need not capture, and may stop after any jump.",
                Obligation::Huffing => {
                    "You need not capture, but a piece that fails to may be huffed (removed)."
                }
            }),
            match self.priority() {
                Priority::Free => None,
                Priority::KingFirst => Some("If a king can capture, a king must."),
                Priority::MostPieces => Some("You must take the most pieces."),
                Priority::MostPiecesThenKings => {
                    Some("You must take the most pieces, then the most kings.")
                }
                Priority::Italian => {
                    Some("Take the most pieces; then with a king; most kings; kings earliest.")
                }
                Priority::Frisian => {
                    Some("Take the most value (a king is just under two men); then with a king.")
                }
            },
            Some(match self.crowning() {
                Crowning::EndsMove => "Reaching the far row ends a man's capture.",
                Crowning::IfItStops => {
                    "A man that only passes the far row in a capture is not crowned."
                }
                Crowning::InPassing => {
                    "A man that reaches the far row in a capture goes on as a king."
                }
            }),
            Some(match self.removal() {
                Removal::AtEnd => {
                    "Captured pieces leave when the move ends, and none is jumped twice."
                }
                Removal::AtOnce => {
                    "Captured pieces leave at once; a king may not turn straight back."
                }
                Removal::AtOnceTurningBack => {
                    "Captured pieces leave at once; a king may turn straight back."
                }
            }),
        ]
    }
}
