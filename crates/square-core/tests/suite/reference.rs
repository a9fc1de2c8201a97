//! The scenarios and counts, which are model-labelled and published nowhere else.

use square_core::{Match, Outcome, Players, Receipt, Rules, Seat, Size, Starter};
use test_kit::tsv::{self, Row};

use crate::helpers::{played, point};

/// A list as the tables write it, where `-` means none.
fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if texts.is_empty() {
        "-".into()
    } else {
        texts.join(separator)
    }
}

fn players(row: &Row<'_>) -> Players {
    Players::new(row.parse("players")).unwrap()
}

fn rules(row: &Row<'_>) -> Rules {
    let mut builder = Rules::builder(players(row));
    for option in row.words("setup") {
        builder = match option.split_once('=').unwrap() {
            ("bank", sum) => builder.bank(sum.parse().unwrap()),
            ("purses", sums) => {
                let purses: Vec<_> = sums.split(',').map(|sum| sum.parse().unwrap()).collect();
                builder.purses(&purses)
            }
            ("rounds", count) => builder.rounds(count.parse().ok()),
            ("starter", "red") => builder.starter(Starter::Red),
            ("turn_limit", turns) => builder.turn_limit(turns.parse().unwrap()),
            _ => panic!("{option} is not a known option"),
        };
    }
    builder.build().unwrap()
}

/// A scenario that has been played up to its first illegal command.
struct Replay {
    game: Match,
    verdict: String,
    /// The receipt of each move.
    receipts: Vec<Receipt>,
}

impl Replay {
    fn of(row: &Row<'_>) -> Replay {
        let mut replay = Replay {
            game: Match::new(rules(row)),
            verdict: "legal".into(),
            receipts: Vec::new(),
        };
        for (index, word) in row.words("moves").into_iter().enumerate() {
            match word.parse().and_then(|command| replay.game.apply(command)) {
                Ok(receipt) => replay.receipts.extend(receipt),
                Err(error) => {
                    replay.verdict = format!("illegal:{}:{}", index + 1, error.kind());
                    break;
                }
            }
        }
        replay
    }

    fn status(&self) -> &'static str {
        match self.game.outcome() {
            None => "playing",
            Some(Outcome::Won(_)) => "won",
            Some(Outcome::Shared(..)) => "shared",
            Some(Outcome::Drawn) => "drawn",
        }
    }

    fn payments(&self) -> String {
        let mut payments = Vec::new();
        for (index, receipt) in self.receipts.iter().enumerate() {
            let report = receipt.report();
            if !report.closed().is_empty() {
                let seat = report.piece().seat().index();
                let squares = joined(report.closed(), "+");
                payments.push(format!(
                    "{}:P{seat}:{}:{squares}",
                    index + 1,
                    receipt.paid()
                ));
            }
        }
        joined(payments, " ")
    }

    fn winners(&self) -> String {
        let winners = self.game.outcome().into_iter().flat_map(Outcome::winners);
        joined(winners.map(Seat::index), ",")
    }
}

/// The value of a key of the column `also`.
fn fact(game: &Match, key: &str) -> String {
    let view = game.view();
    match key {
        "to_move" => view.turn().index().to_string(),
        "legal_moves" => view.legal_moves().len().to_string(),
        "round" => game.round_number().to_string(),
        "match" if game.is_over() => "over".into(),
        "match" => "on".into(),
        "leaders" => joined(game.leaders().map(Seat::index), ","),
        "reserves" => {
            let reserve = |seat| joined(Size::ALL.map(|size| view.reserve(seat, size)), "+");
            joined(view.players().seats().map(reserve), ",")
        }
        name => match view.piece_at(point(name)) {
            None => ".".into(),
            Some(piece) if piece.size() == Size::Small => format!("S{}", piece.seat().index()),
            Some(piece) => format!("B{}", piece.seat().index()),
        },
    }
}

#[test]
fn each_scenario_has_its_result() {
    let rows = tsv::rows(include_str!("../data/scenarios.tsv"));
    assert_eq!(rows.len(), 118);
    for row in rows {
        let name = row.get("name");
        let replay = Replay::of(&row);
        let game = &replay.game;
        assert_eq!(replay.verdict, row.get("verdict"), "{name}");
        assert_eq!(replay.status(), row.get("status"), "{name}");
        assert_eq!(replay.payments(), row.get("payments"), "{name}");
        assert_eq!(replay.winners(), row.get("winners"), "{name}");
        assert_eq!(game.bank().to_string(), row.get("bank"), "{name}");
        assert_eq!(joined(game.purses(), ","), row.get("purses"), "{name}");
        for claim in row.words("also") {
            let (key, value) = claim.split_once('=').unwrap();
            assert_eq!(fact(game, key), value, "{key} in {name}");
        }
    }
}

#[test]
fn each_perft_row_has_its_count() {
    let rows = tsv::rows(include_str!("../data/perft.tsv"));
    assert_eq!(rows.len(), 38);
    for row in rows {
        let game = played(players(&row), &row.words("moves").join(" "));
        let leaves = game.round().perft(row.parse("depth"));
        assert_eq!(leaves.to_string(), row.get("nodes"), "{row}");
        assert_eq!(game.round().perft(0), 1);
    }
}
