//! The parts of a message's form that tell of moves: the piece in hand, the legal moves and the
//! last one. Each repeats what its text says in fields, so that a client need not parse it.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::board::PIECES_EACH;
use crate::{
    board::Board,
    money::Money,
    moves::{Move, Touch},
    piece::{Piece, Seat, Size},
    point::Point,
    points::Points,
    report::{Receipt, Report},
    stored::{
        form::at_most,
        report::{MAX_CLOSED, cells_around, check_payments, check_report},
    },
    validate::{StateError, require},
    view::View,
};

/// No piece has more moves than the board has points.
pub(super) const MAX_LEGAL_MOVES: usize = PIECES_EACH * Board::MAX_SIDE * Board::MAX_SIDE;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Touched", deny_unknown_fields)]
pub(super) struct StoredTouch {
    pub(super) touch: Touch,
    pub(super) seat: Seat,
    pub(super) size: Size,
    #[serde(deserialize_with = "Option::deserialize")]
    from: Option<Point>,
}

impl StoredTouch {
    pub(super) fn new(view: &View) -> Option<StoredTouch> {
        let (touch, size) = view.touched()?;
        Some(StoredTouch {
            touch,
            seat: view.turn(),
            size,
            from: touch.point(),
        })
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "LegalMove", deny_unknown_fields)]
pub(super) struct StoredLegalMove {
    #[serde(rename = "move")]
    mv: Move,
    touch: Touch,
    size: Size,
    #[serde(deserialize_with = "Option::deserialize")]
    from: Option<Point>,
    to: Point,
}

impl StoredLegalMove {
    pub(super) fn list(view: &View) -> Vec<StoredLegalMove> {
        let big_pieces = Points(view.position.occupied(Size::Big));
        let moves = view.legal_moves().iter().map(|mv| StoredLegalMove {
            mv,
            touch: mv.touch(),
            size: match mv {
                Move::Place(size, _) => size,
                Move::Relocate(from, _) => Size::big_if(big_pieces.contains(from)),
            },
            from: mv.touch().point(),
            to: mv.to(),
        });
        moves.collect()
    }
}

/// A receipt without the covered piece, and without the outcome, which the message has already.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "LastMove", deny_unknown_fields)]
pub(super) struct StoredLastMove {
    #[serde(rename = "move")]
    mv: Move,
    seat: Seat,
    size: Size,
    #[serde(deserialize_with = "Option::deserialize")]
    from: Option<Point>,
    to: Point,
    #[serde(deserialize_with = "Option::deserialize")]
    uncovered: Option<Seat>,
    #[serde(deserialize_with = "at_most::<MAX_CLOSED, _, _>")]
    closed: Vec<Point>,
    fine: Money,
    paid: Money,
    prize: Money,
}

impl StoredLastMove {
    pub(super) fn new(receipt: &Receipt) -> StoredLastMove {
        let report = &receipt.report;
        StoredLastMove {
            mv: report.mv,
            seat: report.piece.seat(),
            size: report.piece.size(),
            from: report.mv.touch().point(),
            to: report.mv.to(),
            uncovered: report.uncovered,
            closed: report.closed().collect(),
            fine: report.fine,
            paid: receipt.paid,
            prize: receipt.prize,
        }
    }

    pub(super) fn load(&self, view: &View) -> Result<Receipt, StateError> {
        let report = Report {
            mv: self.mv,
            piece: Piece::new(self.seat, self.size),
            covered: None,
            uncovered: self.uncovered,
            closed: Points::from_iter(self.closed.iter().copied()).bits(),
            fine: self.fine,
            outcome: view.outcome(),
        };
        let receipt = Receipt {
            report,
            paid: self.paid,
            prize: self.prize,
        };
        check_report(&report)?;
        check_payments(&receipt)?;
        check_leads_to(&report, view)?;
        Ok(receipt)
    }
}

/// Checks that the table looks as the move would have left it.
fn check_leads_to(report: &Report, view: &View) -> Result<(), StateError> {
    require(
        view.players().after(report.piece.seat()) == view.turn(),
        "the last move was made out of turn",
    )?;
    require(
        view.position.top(report.mv.to()) == Some(report.piece),
        "the last move's piece is not where it landed",
    )?;
    if let Move::Relocate(from, _) = report.mv {
        let left_behind = report.uncovered.map(|seat| Piece::new(seat, Size::Small));
        require(
            view.board().points().contains(from) && view.position.top(from) == left_behind,
            "the last move did not leave its point as it is",
        )?;
    }
    let closed_here = view.closed_squares() & cells_around(report.mv.to());
    let may_have_covered = report.piece.size() == Size::Big && report.closed().is_empty();
    require(
        report.closed() == closed_here || may_have_covered,
        "the last move closed other squares",
    )?;
    require(
        report.fine == view.board().total_value(report.closed),
        "the last move's fine is not the value of its squares",
    )
}
