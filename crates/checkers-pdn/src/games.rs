//! Between a `Game` and the tags that describe it.

use std::num::NonZeroU32;

use checkers_core::{Color, Game, Position, Reason, Rules};

use crate::{
    Fault, FaultKind, Record,
    record::Tag,
    tree::{Item, Node},
};

/// The tag that holds rules for which a GameType is not enough.
pub(crate) const RULES_TAG: &str = "HouseRules";
/// The tag that says how the players ended a game.
const ENDING_TAG: &str = "Termination";

/// What a Result tag says. PDN gives the first mover's score first, whatever their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// `1-0` or `2-0`.
    FirstWins,
    /// `0-1` or `0-2`.
    SecondWins,
    /// `1/2-1/2` or `1-1`.
    Draw,
}

impl GameResult {
    pub(crate) fn parse(text: &str) -> Option<GameResult> {
        match text.trim() {
            "1-0" | "2-0" => Some(GameResult::FirstWins),
            "0-1" | "0-2" => Some(GameResult::SecondWins),
            "1-1" | "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" | "½" => Some(GameResult::Draw),
            _ => None,
        }
    }

    fn text(self, rules: &Rules) -> &'static str {
        let scores_two = [
            Rules::INTERNATIONAL,
            Rules::CANADIAN,
            Rules::ANTIDRAUGHTS,
            Rules::BREAKTHROUGH,
        ]
        .contains(&rules.preset());
        (if scores_two {
            ["2-0", "0-2", "1-1"]
        } else {
            ["1-0", "0-1", "1/2-1/2"]
        })[self as usize]
    }
}

impl Record {
    /// The record of a game: its rules, its start if that is not the usual one, its moves and its result.
    pub fn from_game(game: &Game) -> Record {
        let (mut record, rules, start) = (Record::new(), game.rules(), game.start());
        let result = game.outcome().map(|outcome| match outcome.winner() {
            Some(winner) if winner == rules.first_mover() => GameResult::FirstWins,
            Some(_) => GameResult::SecondWins,
            None => GameResult::Draw,
        });
        record.put_tag("Result", result.map_or("*", |result| result.text(rules)));
        record.declare(rules);
        if start != Position::new(*rules) {
            record.put_tag("FEN", &start.fen());
        }
        if let Some(outcome) = game.outcome() {
            record.put_tag(ENDING_TAG, &ending_word(outcome.reason()));
        }
        record.opening = (NonZeroU32::MIN, start.turn() != rules.first_mover());
        let item = |(position, mv): (Position, _)| Item {
            node: Node::Move(move_text(&position, mv)),
            place: record.place,
        };
        record.items = game.history().map(item).collect();
        record
    }

    /// A `classic` game as an `english` one, for programs that take GameType 21 to mean that Black starts. The move
    /// text is the same, and the colours' names are swapped in the players' tags and in positions. A record that does
    /// not name `classic` gives `None`.
    pub fn classic_as_english(&self) -> Option<Record> {
        self.declared_rules()?
            .0
            .ok()
            .filter(|rules| *rules == Rules::CLASSIC)?;
        // Only a letter that starts a field is a colour: the others are files.
        let swap = |fen: &str| {
            let fields = fen
                .split(':')
                .map(|field| match field.trim_start().split_at_checked(1) {
                    Some(("W" | "w", rest)) => format!("B{rest}"),
                    Some(("B" | "b", rest)) => format!("W{rest}"),
                    _ => field.into(),
                });
            fields.collect::<Vec<_>>().join(":")
        };
        let mut record = self.clone();
        record.remove_tag(RULES_TAG);
        record.declare(&Rules::ENGLISH);
        for tag in &mut record.tags {
            match (
                tag.name.strip_prefix("White"),
                tag.name.strip_prefix("Black"),
            ) {
                (Some(rest), _) => tag.name = format!("Black{rest}"),
                (_, Some(rest)) => tag.name = format!("White{rest}"),
                _ if tag.name == "FEN" => tag.value = swap(&tag.value),
                _ => {}
            }
        }
        for item in &mut record.items {
            if let Node::Setup(fen) = &mut item.node {
                *fen = swap(fen).into();
            }
        }
        Some(record)
    }

    /// The result in the Result tag, or at the end of the moves.
    pub fn result(&self) -> Option<GameResult> {
        GameResult::parse(self.tag("Result")?)
    }

    /// Sets one of the few short tags that this crate writes itself.
    pub(crate) fn put_tag(&mut self, name: &str, value: &str) {
        // Only a record at its very limit has no room, and it then loses nothing of its own.
        let _ = self.set_tag(name, value);
    }

    /// Writes the tags that name these rules.
    pub(crate) fn declare(&mut self, rules: &Rules) {
        let game_type = rules.game_type().to_string();
        self.put_tag("GameType", &game_type);
        if game_type.parse() != Ok(*rules) {
            self.put_tag(RULES_TAG, &format!("{rules:#}"));
        }
    }

    /// The rules that the tags name, with the tag that does.
    pub(crate) fn declared_rules(&self) -> Option<(Result<Rules, Fault>, &Tag)> {
        let named = [RULES_TAG, "GameType"].into_iter().find_map(|name| {
            self.find_tag(name)
                .filter(|tag| !matches!(tag.value.trim(), "" | "?"))
        });
        let Some(tag) = named else {
            // Sites also put "Standard" or "From Position" here, which name no rules.
            let tag = self.find_tag("Variant")?;
            return Some((Ok(tag.value.parse().ok()?), tag));
        };
        Some((
            tag.value
                .parse::<Rules>()
                .map_err(|error| Fault::new(FaultKind::UnknownRules, tag.place, error.to_string())),
            tag,
        ))
    }

    /// Ends a game that its moves leave open, as the result says that the players did.
    pub(crate) fn apply_result(&self, game: &mut Game) {
        let first: Color = game.rules().first_mover();
        let was_agreed = self.tag(ENDING_TAG) == Some(&ending_word(Reason::Agreement));
        // A game that the rules have already ended refuses each of these, and stays as it is.
        let _ = match self.result() {
            None => return,
            Some(GameResult::FirstWins) => game.resign(!first),
            Some(GameResult::SecondWins) => game.resign(first),
            Some(GameResult::Draw) if was_agreed || game.claimable_draw().is_none() => {
                game.agree_draw()
            }
            Some(GameResult::Draw) => game.claim_draw(),
        };
    }
}

fn ending_word(reason: Reason) -> String {
    if reason == Reason::Agreement {
        "agreement".into()
    } else {
        reason.to_string()
    }
}

/// A circular capture is written in full, since in Thai `1-1` would be a result.
pub(crate) fn move_text(position: &Position, mv: checkers_core::Move) -> checkers_core::MoveText {
    if mv.from() == mv.to() {
        position.long_move_text(mv)
    } else {
        position.move_text(mv)
    }
}
