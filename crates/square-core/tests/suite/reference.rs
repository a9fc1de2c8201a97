//! The scenarios and counts, which are model-labelled and published nowhere else.

use square_core::{Match, Outcome, Players, Rules, Size, Starter};

fn rows(table: &str) -> Vec<Vec<&str>> {
    table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect()
}

fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(' ').filter(|word| *word != "-")
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    Some(
        items
            .into_iter()
            .map(|item| item.to_string())
            .collect::<Vec<_>>()
            .join(separator),
    )
    .filter(|text| !text.is_empty())
    .unwrap_or("-".into())
}

fn players(cell: &str) -> Players {
    Players::new(cell.parse().unwrap()).unwrap()
}

fn rules(players: Players, setup: &str) -> Rules {
    let set = |rules: square_core::RulesBuilder, option: &str| match option.split_once('=').unwrap()
    {
        ("bank", sum) => rules.bank(sum.parse().unwrap()),
        ("purses", sums) => rules.purses(
            &sums
                .split(',')
                .map(|sum| sum.parse().unwrap())
                .collect::<Vec<_>>(),
        ),
        ("rounds", count) => rules.rounds(count.parse().ok()),
        ("starter", "red") => rules.starter(Starter::Red),
        ("turn_limit", turns) => rules.turn_limit(turns.parse().unwrap()),
        other => panic!("{other:?}"),
    };
    words(setup)
        .fold(Rules::builder(players), set)
        .build()
        .unwrap()
}

fn fact(game: &Match, key: &str) -> String {
    let view = game.view();
    match key {
        "to_move" => view.turn().index().to_string(),
        "legal_moves" => view.legal_moves().len().to_string(),
        "round" => game.round_number().to_string(),
        "match" => if game.is_over() { "over" } else { "on" }.into(),
        "leaders" => joined(game.leaders().map(|seat| seat.index()), ","),
        "reserves" => joined(
            view.players()
                .seats()
                .map(|seat| joined(Size::ALL.map(|size| view.reserve(seat, size)), "+")),
            ",",
        ),
        point => view
            .piece_at(point.parse().unwrap())
            .map_or(".".into(), |piece| {
                format!(
                    "{}{}",
                    ["S", "B"][piece.size() as usize],
                    piece.seat().index()
                )
            }),
    }
}

#[test]
fn scenarios() {
    let table = rows(include_str!("../data/scenarios.tsv"));
    assert_eq!(table.len(), 118);
    for row in table {
        let (mut game, mut verdict, mut payments, mut moves) = (
            Match::new(rules(players(row[2]), row[3])),
            "legal".to_owned(),
            vec![],
            0,
        );
        for (word, number) in words(row[4]).zip(1..) {
            match word.parse().and_then(|command| game.apply(command)) {
                Ok(Some(receipt)) => {
                    let (report, seat) =
                        (receipt.report(), receipt.report().piece().seat().index());
                    moves += 1;
                    payments.extend((!report.closed().is_empty()).then(|| {
                        format!(
                            "{moves}:P{seat}:{}:{}",
                            receipt.paid(),
                            joined(report.closed(), "+")
                        )
                    }));
                }
                Ok(None) => {}
                Err(error) => {
                    verdict = format!("illegal:{number}:{}", error.kind());
                    break;
                }
            }
        }
        let status = match game.outcome() {
            None => "playing",
            Some(Outcome::Won(_)) => "won",
            Some(Outcome::Shared(..)) => "shared",
            Some(Outcome::Drawn) => "drawn",
        };
        let winners = joined(
            game.outcome()
                .into_iter()
                .flat_map(Outcome::winners)
                .map(|seat| seat.index()),
            ",",
        );
        let found = [
            verdict,
            status.into(),
            joined(payments, " "),
            winners,
            game.bank().to_string(),
            joined(game.purses(), ","),
        ];
        assert_eq!(found, row[5..11], "{}", row[0]);
        for (key, value) in words(row[11]).map(|claim| claim.split_once('=').unwrap()) {
            assert_eq!(fact(&game, key), value, "{key} in {}", row[0]);
        }
    }
}

#[test]
fn perft() {
    let table = rows(include_str!("../data/perft.tsv"));
    assert_eq!(table.len(), 38);
    for row in table {
        let game = crate::played(
            players(row[0]),
            &words(row[1]).collect::<Vec<_>>().join(" "),
        );
        assert_eq!(
            game.round().perft(row[2].parse().unwrap()).to_string(),
            row[3],
            "{row:?}"
        );
        assert_eq!(game.round().perft(0), 1);
    }
}
