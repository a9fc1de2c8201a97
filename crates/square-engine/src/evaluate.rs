//! The static evaluation, which estimates each player's chance of taking the bank.
//!
//! A *line* is four consecutive points, and a *row* is a line that one player has filled. Sets of
//! points are bitboards with `bit = 8 * rank + file`, and a line has the bit of its lowest point.

use square_core::{Board, Outcome, Piece, Round, Seat, Size};

/// Chances are in thousandths.
pub(crate) const CERTAIN: i64 = 1000;

// A player's chance is their share of all the players' strengths. These weights make up a strength.

/// A player who can win on this turn all but takes the bank.
const WINNING_STRENGTH: i64 = 100_000;
/// Every player has this much, so that a small lead does not look decisive.
const BASE_STRENGTH: i64 = 60;
const PER_SINGLE: i64 = 2;
/// A pair is worth one less than this for each player who moves first.
const PER_PAIR: i64 = 8;
const PER_THREAT: i64 = 30;
/// A threat is worth this much more when too few rivals move first to block it.
const PER_UNSTOPPABLE_THREAT: i64 = 120;
const PER_BIG_IN_RESERVE: i64 = 6;

/// The distance in bits between the points of a line: right, up-left, up and up-right.
const STEPS: [u32; 4] = [1, 7, 8, 9];
const FILES_A_TO_E: u64 = 0x1f1f_1f1f_1f1f_1f1f;
const FILES_D_TO_H: u64 = FILES_A_TO_E << 3;
/// For each step, the files on which a line can start without wrapping round the edge.
const START_FILES: [u64; 4] = [FILES_A_TO_E, FILES_D_TO_H, u64::MAX, FILES_A_TO_E];

fn count(set: u64) -> i64 {
    set.count_ones().into()
}

/// The visible pieces as one player sees them.
struct Sides {
    /// The player's pieces of both sizes.
    own: u64,
    own_big: u64,
    rival_small: u64,
    rival_big: u64,
}

/// The lines of one direction that hold at least one, two and three points of a set.
struct AtLeast {
    one: u64,
    two: u64,
    three: u64,
}

impl AtLeast {
    #[inline]
    fn new(set: u64, step: u32) -> AtLeast {
        // Each of the line's four points is shifted onto the line's own bit.
        let a = set;
        let b = set >> step;
        let c = set >> (2 * step);
        let d = set >> (3 * step);
        AtLeast {
            one: a | b | c | d,
            two: (a & b) | (c & d) | ((a | b) & (c | d)),
            three: (a & b & (c | d)) | (c & d & (a | b)),
        }
    }
}

/// Counts of the lines that a player can still turn into rows.
#[derive(Default)]
struct OpenLines {
    /// The lines with at least one of the player's pieces, and none of a rival's.
    singles: i64,
    /// The lines with at least two of the player's pieces. Each counts up to three times, the more
    /// the safer it is.
    pairs: i64,
    /// The lines that one move would complete.
    threats: i64,
}

/// Evaluates the rounds that are played on one board.
pub(crate) struct Evaluator {
    /// For each step, the lines that lie wholly on the board.
    lines: [u64; 4],
}

impl Evaluator {
    pub(crate) fn new(board: &Board) -> Evaluator {
        let points = board.points().bits();
        let lines = std::array::from_fn(|direction| {
            let ends_on_board = points >> (3 * STEPS[direction]);
            points & ends_on_board & START_FILES[direction]
        });
        Evaluator { lines }
    }

    /// Each seat's chance of taking the bank.
    pub(crate) fn chances(&self, round: &Round) -> [i64; 4] {
        if let Some(outcome) = round.outcome() {
            return final_chances(round, outcome);
        }
        let visible = Seat::ALL.map(|seat| round.visible(seat).bits());
        let big = Seat::ALL.map(|seat| round.pieces(Piece::new(seat, Size::Big)).bits());
        let all_big = union(big);
        let all_small = union(visible) & !all_big;

        let players = round.players();
        let mut strengths = [0; 4];
        let mut seat = round.turn();
        for turns_to_wait in 0..players.count() as i64 {
            let own = visible[seat.index()];
            let own_big = big[seat.index()];
            let sides = Sides {
                own,
                own_big,
                rival_small: all_small & !own,
                rival_big: all_big & !own_big,
            };
            strengths[seat.index()] = self.strength(&sides, turns_to_wait);
            seat = players.after(seat);
        }
        shares(strengths)
    }

    /// How well a player stands, when `turns_to_wait` rivals move before them.
    #[inline]
    fn strength(&self, sides: &Sides, turns_to_wait: i64) -> i64 {
        let lines = self.open_lines(sides);
        if turns_to_wait == 0 && lines.threats > 0 {
            return WINNING_STRENGTH;
        }
        // Each rival who moves first can block one threat.
        let unstoppable_threats = (lines.threats - turns_to_wait).max(0);
        let big_in_reserve = Size::Big.per_player() as i64 - count(sides.own_big);
        BASE_STRENGTH
            + PER_SINGLE * lines.singles
            + (PER_PAIR - turns_to_wait) * lines.pairs
            + PER_THREAT * lines.threats
            + PER_UNSTOPPABLE_THREAT * unstoppable_threats
            + PER_BIG_IN_RESERVE * big_in_reserve
    }

    /// A rival's big piece closes a line. A rival's small piece does not, but covering it takes a
    /// big one.
    fn open_lines(&self, sides: &Sides) -> OpenLines {
        let mut counts = OpenLines::default();
        for (lines, step) in self.lines.into_iter().zip(STEPS) {
            let own = AtLeast::new(sides.own, step);
            let own_big = AtLeast::new(sides.own_big, step);
            let rival_small = AtLeast::new(sides.rival_small, step);
            let rival_big = AtLeast::new(sides.rival_big, step);
            let open = lines & !rival_big.one;

            counts.singles += count(open & own.one & !rival_small.one);

            let pairs = open & own.two;
            counts.pairs += count(pairs & !rival_small.two);
            counts.pairs += count(pairs & !rival_small.one);
            counts.pairs += count(pairs & own_big.one);

            // With all three big pieces in the line, none is left to cover the fourth point.
            let cannot_cover = own_big.three & rival_small.one;
            counts.threats += count(open & own.three & !cannot_cover);
        }
        counts
    }
}

fn union([red, blue, green, yellow]: [u64; 4]) -> u64 {
    red | blue | green | yellow
}

/// The winners share the bank. After a draw it is still there for everyone to win.
fn final_chances(round: &Round, outcome: Outcome) -> [i64; 4] {
    let mut strengths = [0; 4];
    if outcome == Outcome::Drawn {
        strengths[..round.players().count()].fill(1);
    }
    for winner in outcome.winners() {
        strengths[winner.index()] = 1;
    }
    shares(strengths)
}

/// Scales the strengths to chances that add up to about [`CERTAIN`].
fn shares(strengths: [i64; 4]) -> [i64; 4] {
    let total: i64 = strengths.iter().sum();
    strengths.map(|strength| CERTAIN * strength / total)
}
