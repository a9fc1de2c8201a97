//! The stored forms of what a move did: outcomes, reports and receipts.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{
    board::Board,
    money::Money,
    moves::Move,
    piece::{Piece, Players, Seat, Size},
    point::Point,
    points::Points,
    report::{Outcome, Receipt, Report},
    stored::form::{LoadError, VERSION, Version, at_most, by_seat, store_as},
    validate::{StateError, require},
};

/// A point is a corner of four cells, so a move closes no more squares than that.
pub(super) const MAX_CLOSED: usize = 4;

store_as!(Outcome, StoredOutcome);
store_as!(Report, StoredReport);
store_as!(Receipt, StoredReceipt);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", deny_unknown_fields)]
struct StoredOutcome {
    version: Version,
    kind: OutcomeKind,
    #[serde(deserialize_with = "by_seat")]
    winners: Vec<Seat>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OutcomeKind {
    Won,
    Shared,
    Drawn,
}

impl StoredOutcome {
    fn new(outcome: &Outcome) -> StoredOutcome {
        let kind = match outcome {
            Outcome::Won(_) => OutcomeKind::Won,
            Outcome::Shared(..) => OutcomeKind::Shared,
            Outcome::Drawn => OutcomeKind::Drawn,
        };
        StoredOutcome {
            version: VERSION,
            kind,
            winners: outcome.winners().collect(),
        }
    }

    fn load(self) -> Result<Outcome, LoadError> {
        match (self.kind, &self.winners[..]) {
            (OutcomeKind::Won, &[seat]) => Ok(Outcome::Won(seat)),
            (OutcomeKind::Shared, &[first, second]) if first < second => {
                Ok(Outcome::Shared(first, second))
            }
            (OutcomeKind::Drawn, []) => Ok(Outcome::Drawn),
            _ => Err(LoadError(
                "a round is won by one seat, shared by two in seat order, or drawn with none"
                    .into(),
            )),
        }
    }
}

/// `from` and `to` repeat what the move's text says, so that a client need not parse it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Report", deny_unknown_fields)]
struct StoredReport {
    version: Version,
    #[serde(rename = "move")]
    mv: Move,
    seat: Seat,
    size: Size,
    #[serde(deserialize_with = "Option::deserialize")]
    from: Option<Point>,
    to: Point,
    #[serde(deserialize_with = "Option::deserialize")]
    covered: Option<Seat>,
    #[serde(deserialize_with = "Option::deserialize")]
    uncovered: Option<Seat>,
    #[serde(deserialize_with = "at_most::<MAX_CLOSED, _, _>")]
    closed: Vec<Point>,
    fine: Money,
    #[serde(deserialize_with = "Option::deserialize")]
    outcome: Option<Outcome>,
}

impl StoredReport {
    fn new(report: &Report) -> StoredReport {
        StoredReport {
            version: VERSION,
            mv: report.mv,
            seat: report.piece.seat(),
            size: report.piece.size(),
            from: report.mv.touch().point(),
            to: report.mv.to(),
            covered: report.covered,
            uncovered: report.uncovered,
            closed: report.closed().collect(),
            fine: report.fine,
            outcome: report.outcome,
        }
    }

    fn load(self) -> Result<Report, LoadError> {
        require(
            self.from == self.mv.touch().point() && self.to == self.mv.to(),
            "`from` and `to` are not those of the move",
        )?;
        let closed: Points = self.closed.iter().copied().collect();
        require(
            closed.len() == self.closed.len(),
            "a square is closed twice",
        )?;
        let report = Report {
            mv: self.mv,
            piece: Piece::new(self.seat, self.size),
            covered: self.covered,
            uncovered: self.uncovered,
            closed: closed.bits(),
            fine: self.fine,
            outcome: self.outcome,
        };
        check_report(&report)?;
        Ok(report)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Receipt", deny_unknown_fields)]
struct StoredReceipt {
    version: Version,
    report: Report,
    paid: Money,
    prize: Money,
}

impl StoredReceipt {
    fn new(receipt: &Receipt) -> StoredReceipt {
        StoredReceipt {
            version: VERSION,
            report: receipt.report,
            paid: receipt.paid,
            prize: receipt.prize,
        }
    }

    fn load(self) -> Result<Receipt, LoadError> {
        let receipt = Receipt {
            report: self.report,
            paid: self.paid,
            prize: self.prize,
        };
        check_payments(&receipt)?;
        Ok(receipt)
    }
}

/// Checks what can be known of a report without its board.
pub(super) fn check_report(report: &Report) -> Result<(), StateError> {
    let size = report.piece.size();
    match report.mv {
        Move::Place(placed, _) => {
            require(placed == size, "the move places a piece of another size")?;
            require(
                report.uncovered.is_none(),
                "a piece from the reserve uncovers nothing",
            )?;
        }
        Move::Relocate(from, to) => require(from != to, "a piece must go to another point")?,
    }
    require(
        size == Size::Big || (report.covered.is_none() && report.uncovered.is_none()),
        "a small piece neither covers nor uncovers",
    )?;
    check_fine(report)?;
    let mut winners = report.outcome.into_iter().flat_map(Outcome::winners);
    require(
        winners.all(|seat| seat == report.piece.seat() || Some(seat) == report.uncovered),
        "only the mover and the owner of an uncovered piece can win",
    )
}

fn check_fine(report: &Report) -> Result<(), StateError> {
    let mut closable = cells_around(report.mv.to());
    if let Move::Relocate(from, _) = report.mv
        && report.uncovered.is_none()
    {
        // The move has left that corner empty.
        closable -= cells_around(from);
    }
    require(
        (report.closed() - closable).is_empty(),
        "the move cannot have closed that square",
    )?;
    require(
        report.covered.is_none() || report.closed().is_empty(),
        "covering a piece closes no square",
    )?;
    let squares = report.closed().len() as u64;
    let possible_fines = squares * Money::fives(1).value()..=squares * Board::MAX_VALUE.value();
    require(
        possible_fines.contains(&report.fine.value()),
        "the closed squares cannot be worth that fine",
    )
}

/// The cells of the largest board that have the point as a corner.
pub(super) fn cells_around(corner: Point) -> Points {
    let lines_before = |line: usize| line.saturating_sub(1)..=line.min(Board::MAX_SIDE - 2);
    let mut cells = Points::EMPTY;
    for file in lines_before(corner.file()) {
        for rank in lines_before(corner.rank()) {
            cells |= Points::from_iter(Point::new(file, rank));
        }
    }
    cells
}

/// Checks the money of a receipt against its report.
pub(super) fn check_payments(receipt: &Receipt) -> Result<(), StateError> {
    require(
        receipt.paid <= receipt.report.fine,
        "more was paid than the fine",
    )?;
    let outcome = receipt.report.outcome;
    let winners = outcome.map_or(0, |outcome| outcome.winners().count() as u64);
    if winners == 0 {
        return require(
            receipt.prize == Money::ZERO,
            "there is a prize but no winner",
        );
    }
    let fewest_antes = Money::fives(Players::Three.count() as u32);
    let smallest_bank = fewest_antes.checked_add(receipt.paid);
    require(
        smallest_bank.is_some_and(|bank| receipt.prize >= bank.share(winners)),
        "the prize is less than the antes and the fine make",
    )
}
