//! A guess at each player's chance of taking the bank.

use square_core::{Board, Outcome, Piece, Points, Round, Seat, Size};

/// Chances are in thousandths.
pub(crate) const CERTAIN: i64 = 1000;

const STEPS: [u32; 4] = [1, 7, 8, 9];

fn bits(points: Points) -> u64 {
    points.fold(0, |bits, point| {
        bits | 1 << (8 * point.rank() + point.file())
    })
}

/// For each direction, the points at which a line of four starts.
pub(crate) struct Lines([u64; 4]);

/// The lines that a player can still complete.
#[derive(Default)]
struct Promise {
    /// Lines with one, two and three of their pieces.
    lines: [i64; 3],
    /// Whether one move would complete a line.
    can_win: bool,
}

impl Lines {
    pub(crate) fn new(board: &Board) -> Lines {
        let (points, files_a_to_e) = (bits(board.points()), 0x1f1f_1f1f_1f1f_1f1f_u64);
        let unwrapped = [files_a_to_e, files_a_to_e << 3, u64::MAX, files_a_to_e];
        Lines(std::array::from_fn(|way| {
            points & points >> (3 * STEPS[way]) & unwrapped[way]
        }))
    }

    /// A rival's big piece spoils a line. A small one costs a big piece to cover.
    fn promise(&self, own: u64, own_big: u64, rival_small: u64, rival_big: u64) -> Promise {
        let mut promise = Promise::default();
        for (starts, step) in self.0.into_iter().zip(STEPS) {
            let along = |set: u64| [set, set >> step, set >> (2 * step), set >> (3 * step)];
            let at_least = |set: u64| {
                let [a, b, c, d] = along(set);
                [
                    a | b | c | d,
                    (a & b) | (c & d) | ((a | b) & (c | d)),
                    (a & b & (c | d)) | (c & d & (a | b)),
                ]
            };
            let (open, [one, two, three]) = (starts & !at_least(rival_big)[0], at_least(own));
            let ([some_small, two_small, _], [some_big, _, all_big]) =
                (at_least(rival_small), at_least(own_big));
            let threats = open & three & !(all_big & some_small);
            promise.can_win |= threats != 0;
            let count = |set: u64| i64::from(set.count_ones());
            promise.lines[0] += count(open & one & !some_small);
            promise.lines[1] += count(open & two & !two_small)
                + count(open & two & !some_small)
                + count(open & two & some_big);
            promise.lines[2] += count(threats);
        }
        promise
    }

    pub(crate) fn chances(&self, round: &Round) -> [i64; 4] {
        let players = round.players();
        if let Some(outcome) = round.outcome() {
            // After a draw the bank is still there for everyone.
            let takes = |seat: Seat| {
                seat.index() < players.count()
                    && (outcome == Outcome::Drawn || outcome.winners().any(|winner| winner == seat))
            };
            return shares(Seat::ALL.map(|seat| takes(seat).into()));
        }
        let visible = Seat::ALL.map(|seat| bits(round.visible(seat)));
        let big = Seat::ALL.map(|seat| bits(round.pieces(Piece::new(seat, Size::Big))));
        let (all, all_big) = (
            visible.iter().fold(0, |all, set| all | set),
            big.iter().fold(0, |all, set| all | set),
        );
        let (mut strengths, mut seat) = ([0; 4], round.turn());
        for wait in 0..players.count() {
            let (own, own_big) = (visible[seat.index()], big[seat.index()]);
            let Promise {
                lines: [ones, twos, threes],
                can_win,
            } = self.promise(own, own_big, all & !own & !all_big, all_big & !own_big);
            // Each player who moves before this one can stop one threat.
            let unstopped = (threes - wait as i64).max(0);
            strengths[seat.index()] = match wait {
                0 if can_win => 100_000,
                _ => {
                    60 + 2 * ones
                        + (8 - wait as i64) * twos
                        + 30 * threes
                        + 120 * unstopped
                        + 6 * (3 - i64::from(own_big.count_ones()))
                }
            };
            seat = players.after(seat);
        }
        shares(strengths)
    }
}

fn shares(strengths: [i64; 4]) -> [i64; 4] {
    let total: i64 = strengths.iter().sum();
    strengths.map(|strength| CERTAIN * strength / total)
}
