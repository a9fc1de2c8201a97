//! Boards as spreadsheets save them.

use square_core::{Board, BoardErrorKind as Kind};
use test_kit::square::{compose, property};

const CORNERS: &str = "5 . 10\n. 50 .\n20 . 5";

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    let board = text.parse::<Board>().map(|board| board.to_string());
    assert_eq!(board.as_deref(), Ok(expected), "{text:?}");
}

/// Checks the error's kind, and that its message starts with the place and the cause.
#[track_caller]
fn assert_refused(text: &str, kind: Kind, start: &str) {
    let error = text.parse::<Board>().unwrap_err();
    assert_eq!(error.kind(), kind, "{text:?}: {error}");
    assert!(error.to_string().starts_with(start), "{text:?}: {error}");
}

#[test]
fn an_empty_cell_keeps_its_place() {
    let saved = "5,,10,,5,\n,20,,20,,10\n10,,50,,10,\n,20,,20,,5\n5,,10,,5,\n";
    let expected = "5 . 10 . 5 .\n. 20 . 20 . 10\n10 . 50 . 10 .\n. 20 . 20 . 5\n5 . 10 . 5 .";
    for separator in [",", ";", "\t", "|", ", "] {
        assert_reads(&saved.replace(',', separator), expected);
    }
    assert_reads("5,,10\n,,\n20,,5", "5 . 10\n. . .\n20 . 5");
    assert_reads(".,,\n,50,\n,,.", ". . .\n. 50 .\n. . .");
    assert_reads(".\t\t\n\t\t\n\t\t5", ". . .\n. . .\n. . 5");
    // The middle row alone would pass for a row of a drawing.
    assert_reads("5||10\n|50|\n20||5", CORNERS);
}

#[test]
fn what_a_spreadsheet_adds_is_not_part_of_the_board() {
    for saved in [
        "\u{feff}5,,10\r\n,50,\r\n20,,5\r\n",
        "5,,10\r\r\n,50,\r\r\n20,,5\r\r\n",
        "sep=;\r\n5;;10\r\n;50;\r\n20;;5",
        "\"5\",\"\",\"10\"\n\"\",\"50\",\"\"\n\"20\",\" \",\"5\"",
        "\"5\" \"\" \"10\"\n\"\" \"50\" \"\"\n\"20\" \"\" \"5\"",
        "A,B,C\n5,,10\n,50,\n20,,5",
        "# Ours,,\n\"# From the box, 1984\",,\n5,,10\n,50,\n20,,5",
        "5,,10\n,50,\"\"# Blank\n20,,5",
        "5,,10\n,50,#\n20,,5",
        "+5;0,000;10\n;50;\n20;;5",
        "5.00,0.00,10.00\n0.00,50.00,0.00\n20.00,0.00,5.00",
        "5,00;0,00;10,00\n0,00;50,00;0,00\n20,00;0,00;5,00",
        "5,0\t\t10,0\n\t50,0\t\n20,0\t\t5,0",
        "\"5,00\",,\"10,00\"\n,\"50,00\",\n\"20,00\",,\"5,00\"",
        " 5 , -   , 10 \n \u{2013} , 50 , -   \n 20 , -   , 5 ",
    ] {
        assert_reads(saved, CORNERS);
    }
}

#[test]
fn thousands_may_be_marked_unless_they_could_be_decimals() {
    for (cell, value) in [
        ("\"1,000\"", 1000),
        ("2.500", 2500),
        ("5\u{a0}000", 5000),
        ("5 000,00", 5000),
        ("5'000", 5000),
        ("100.000,00", 100_000),
    ] {
        let saved = format!("{cell};;5\n;5;\n5;;5");
        assert_reads(&saved, &format!("{value} . 5\n. 5 .\n5 . 5"));
    }
    let cause = "line 1, column 5: \"5,000\" may be 5 or 5000";
    assert_refused("5,,\"5,000\"", Kind::Ambiguous, cause);
}

#[test]
fn a_cell_that_is_no_value_is_refused_whole() {
    for cell in [
        "5,50",
        "5.5",
        "5 5",
        "5 Kč",
        "$5",
        "1,000,000",
        "=A1",
        "+-5",
        "\"5",
    ] {
        let saved = format!("5;;{cell}\n;5;\n5;;5");
        assert_refused(
            &saved,
            Kind::BadCell,
            &format!("line 1, column 4: {cell:?}"),
        );
    }
    assert_refused("5,\"5,5\",5", Kind::BadCell, "line 1, column 4: \"5,5\"");
}

#[test]
fn an_error_value_is_no_comment() {
    let values = [
        "#DIV/0!",
        "#N/A",
        "#NAME?",
        "#NV",
        "#¡REF!",
        "#ДЕЛ/0!",
        "###",
    ];
    for value in values {
        for row in [
            "?,0,10", "5,?,10", "5,,?", ",,?", "?,?,?", "\"?\",,", "5,,\"?\"",
        ] {
            for separator in [",", ";", "\t"] {
                let column = row.find('?').unwrap() + 1;
                let row = row.replace(',', separator).replace('?', value);
                let cause = format!("line 2, column {column}: {value:?} is a spreadsheet's error");
                assert_refused(
                    &format!("5 5 5\n{row}\n5 5 5\n5 5 5"),
                    Kind::BadCell,
                    &cause,
                );
            }
        }
    }
    assert_refused(
        "#REF! 0 10\n5 5 5\n5 5 5\n5 5 5",
        Kind::BadCell,
        "line 1, column 1",
    );
}

#[test]
fn comments_stay_comments() {
    for comment in [
        "#TODO, ask Jan",
        "#5,0,10",
        "### 5 . 5",
        "########",
        "#NOTE",
        "#OK! fine",
    ] {
        assert_reads(&format!("{comment}\n{CORNERS}"), CORNERS);
        assert_reads(&format!("{CORNERS} {comment}"), CORNERS);
    }
}

#[test]
fn margins_are_dropped_where_they_cannot_be_the_board() {
    // These boards have no empty cell of their own.
    assert_reads("5,0,10,\n0,50,0\n20,0,5,,\n,,,\n", CORNERS);
    assert_reads(";;;\n;5;.;10\n;.;50;.\n;20;.;5", CORNERS);
    // These sheets are larger than any board.
    let empty_rows = ",,,,,,,\n".repeat(5);
    assert_reads(
        &format!("5,,10,,,,,\n,50,,,,,,\n20,,5,,,,,\n{empty_rows}"),
        CORNERS,
    );
}

#[test]
fn an_empty_line_that_may_or_may_not_be_the_board_is_refused() {
    for (saved, cause) in [
        ("5,,10\n,50,\n20,,5\n,,", "line 4, column 1: this row"),
        (",,\n5,,10\n,50,\n20,,5", "line 1, column 1: this row"),
        ("5,,10,\n,50,,\n20,,5,", "line 1, column 7: this column"),
        (",5,,10\n,,50,\n,20,,5", "line 1, column 1: this column"),
        ("5,0,10\n,,\n0,50,0\n20,0,5", "line 2, column 1: this row"),
        ("5,,0,10\n0,,50,0\n20,,0,5", "line 1, column 3: this column"),
        (
            "5\t\t0\t10\n0\t\t50\t0\n20\t\t0\t5",
            "line 1, column 3: this column",
        ),
        (",,\n5,,5\n5,,5\n5,,5", "line 1, column 1: this row"),
    ] {
        assert_refused(saved, Kind::Ambiguous, cause);
    }
    assert_reads("5,,10\n,50,\n20,,5\n.,,", &format!("{CORNERS}\n. . ."));
}

#[test]
fn a_row_that_has_lost_its_last_separators_is_refused() {
    let stripped = "5\t\t10\t\t5\n\t20\t\t20\t\t10\n10\t\t50\t\t10";
    assert_refused(stripped, Kind::Ragged, "line 2");
}

#[test]
fn a_drawing_that_lacks_a_bar_is_no_spreadsheet() {
    let drawn = "+-+-+-+\n|5| |5|\n5| |5|x\n|5| |5|";
    assert_refused(drawn, Kind::Ragged, "line 3");
    assert_refused("| 5|\n. 5 0\n| 5|", Kind::Ragged, "line 2");
}

#[test]
fn typed_boards_may_be_spaced_with_tabs_and_commas() {
    for typed in [
        "5\t\t.\t\t10\n.\t\t50\t\t.\n20\t\t.\t\t5",
        "5\t\t.\t10\n.\t50\t.\n\t\t\n20\t.\t\t\t5",
        "\t\t5 . 10\n\t\t. 50 .\n\t\t20 . 5\n\t\t",
        "\t\t5,0,10\n\t\t0,50,0\n\t\t20,0,5",
        "5,\t0,\t10;\n0, 50, 0;\n20, 0 5,",
    ] {
        assert_reads(typed, CORNERS);
    }
}

#[test]
fn a_saved_board_is_the_same_board_unless_an_edge_is_empty() {
    let mut read = 0;
    let mut refused = 0;
    property(400, |choices| {
        let board = *compose::rules(choices).board();
        let separator = choices.of(&[",", ";", "\t"]);
        let quote = choices.of(&["", "\""]);
        let line_end = choices.of(&["\n", "\r\n", "\r"]);
        let mut saved = String::new();
        for row in board.to_string().lines() {
            let quoted = |cell: &str| format!("{quote}{}{quote}", cell.replace('.', ""));
            let cells: Vec<String> = row.split(' ').map(quoted).collect();
            saved += &cells.join(separator);
            saved += line_end;
        }

        let has_file = |file| board.squares().any(|square| square.file() == file);
        let has_rank = |rank| board.squares().any(|square| square.rank() == rank);
        let spans_files = has_file(0) && has_file(board.files() - 2);
        let spans_ranks = has_rank(0) && has_rank(board.ranks() - 2);
        if spans_files && spans_ranks {
            assert_eq!(saved.parse(), Ok(board), "{saved}");
            read += 1;
        } else {
            assert!(saved.parse::<Board>().is_err(), "{saved}");
            refused += 1;
        }
    });
    assert!(read > 200 && refused > 20, "{read} and {refused}");
}
