//! Pieces put on a board at will, before any rule has been checked.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;

use crate::board::{Board, Color, Piece, Square};
use crate::movegen::{KingRun, State};
use crate::rules::{Removal, Rules};

/// A position being composed. Anything goes until [`Position::from_setup`](crate::Position::from_setup) checks it.
///
/// ```
/// use checkers_core::{Color, Piece, Position, Role, Rules, Setup};
///
/// let rules = Rules::ENGLISH;
/// let mut setup = Setup::new(Color::White);
/// setup.place(rules.parse_square("32")?, Piece::new(Color::White, Role::King));
/// setup.place(rules.parse_square("28")?, Piece::new(Color::Black, Role::Man));
/// assert_eq!(Position::from_setup(rules, &setup)?.fen(), "W:WK32:B28");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    turn: Color,
    pieces: BTreeMap<Square, Placed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Placed {
    piece: Piece,
    king_moves: u8,
    huffable: bool,
}

impl Setup {
    /// An empty board with that side to move.
    pub fn new(turn: Color) -> Setup {
        Setup {
            turn,
            pieces: BTreeMap::new(),
        }
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Sets the side to move.
    pub fn set_turn(&mut self, turn: Color) {
        self.turn = turn;
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.get(&square).map(|placed| placed.piece)
    }

    /// Every piece with its square, rank by rank from `a1`.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone {
        self.pieces
            .iter()
            .map(|(&square, placed)| (square, placed.piece))
    }

    /// Puts a piece on a square, and returns the one that was there.
    pub fn place(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        self.pieces
            .insert(
                square,
                Placed {
                    piece,
                    king_moves: 0,
                    huffable: false,
                },
            )
            .map(|placed| placed.piece)
    }

    /// Takes the piece off a square.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        self.pieces.remove(&square).map(|placed| placed.piece)
    }

    /// Records how many quiet moves the king on a square has made running, for rules that limit them. Returns
    /// `false`, and does nothing, if the square is empty.
    pub fn set_king_moves(&mut self, square: Square, moves: u8) -> bool {
        self.pieces
            .get_mut(&square)
            .map(|placed| placed.king_moves = moves)
            .is_some()
    }

    /// Records whether the side to move may huff the piece on a square. Returns `false`, and does nothing, if
    /// the square is empty.
    pub fn set_huffable(&mut self, square: Square, huffable: bool) -> bool {
        self.pieces
            .get_mut(&square)
            .map(|placed| placed.huffable = huffable)
            .is_some()
    }

    pub(crate) fn validate(&self, rules: &Rules) -> Result<State, SetupError> {
        let movement = &rules.movement;
        let mut board = Board {
            us: 0u128,
            them: 0,
            kings: 0,
        };
        let (mut huffable, mut runs) = (0, [KingRun::default(); 2]);
        for (&square, placed) in &self.pieces {
            let refuse = |kind, message| {
                Err(SetupError {
                    kind,
                    square,
                    message,
                })
            };
            let Some(bit) = movement.bit(square) else {
                return refuse(
                    SetupErrorKind::OffBoard,
                    format!("{square} is not played on in {}", rules.name()),
                );
            };
            let is_ours = placed.piece.color() == self.turn;
            *(if is_ours {
                &mut board.us
            } else {
                &mut board.them
            }) |= 1 << bit;
            board.kings |= u128::from(placed.piece.is_king()) << bit;
            huffable |= u128::from(placed.huffable) << bit;
            let run = &mut runs[usize::from(!is_ours)];
            if let Some((kind, why)) = self.fault(rules, bit, placed, &board, *run) {
                let (name, side) = (
                    rules.name_of_bit(bit),
                    rules.color_label(placed.piece.color()),
                );
                let role = if placed.piece.is_king() {
                    "king"
                } else {
                    "man"
                };
                return refuse(kind, format!("the {side} {role} on {name} {why}"));
            }
            if placed.king_moves > 0 {
                *run = KingRun {
                    bit: bit as u8,
                    moves: placed.king_moves,
                };
            }
        }
        // The limit binds only a side that has men.
        for (run, side) in runs.iter_mut().zip([board.us, board.them]) {
            if side & !board.kings == 0 {
                *run = KingRun::default();
            }
        }
        let mut state = State::new(board, self.turn).with_huffable(huffable);
        state.runs = runs;
        Ok(state)
    }

    /// What is impossible about the piece that has just been added to `board`.
    fn fault(
        &self,
        rules: &Rules,
        bit: u32,
        placed: &Placed,
        board: &Board<u128>,
        run: KingRun,
    ) -> Option<(SetupErrorKind, String)> {
        let (movement, piece) = (&rules.movement, placed.piece);
        let side = if piece.color() == self.turn {
            board.us
        } else {
            board.them
        };
        let limit = piece_limit(rules);
        // On an orthogonal board such a man can still go sideways, which crowns it. Elsewhere it could never move.
        let is_stranded = !piece.is_king()
            && !movement.is_orthogonal()
            && movement.far_rank(piece.color()) >> bit & 1 == 1;
        Some(if is_stranded {
            (
                SetupErrorKind::UncrownedMan,
                "stands on its crowning row, so it must be a king".into(),
            )
        } else if side.count_ones() > limit {
            (
                SetupErrorKind::TooManyPieces,
                format!("is one too many: a side has at most {limit} pieces"),
            )
        } else if movement.ends_on_a_king()
            && board.kings & board.us != 0
            && board.kings & board.them != 0
        {
            (
                SetupErrorKind::TwoWinners,
                "cannot be: the other side's king has already won".into(),
            )
        } else if placed.huffable && !(movement.has_huffing() && piece.color() != self.turn) {
            (
                SetupErrorKind::NotHuffable,
                "cannot be huffed by the side to move under these rules".into(),
            )
        } else if placed.king_moves > 0
            && (!piece.is_king() || placed.king_moves > movement.king_move_limit)
        {
            (
                SetupErrorKind::KingMoves,
                format!(
                    "cannot have a count of {} king moves under these rules",
                    placed.king_moves
                ),
            )
        } else if placed.king_moves > 0 && run.moves > 0 {
            (
                SetupErrorKind::KingMoves,
                "has a count of king moves, but only the last king to move can".into(),
            )
        } else {
            return None;
        })
    }
}

/// Where a flying king reopens or crosses its own lines, the routes of a capture multiply with every piece, so
/// those games take little more than their own set.
fn piece_limit(rules: &Rules) -> u32 {
    let movement = &rules.movement;
    let routes_multiply = movement.is_orthogonal()
        || movement.captures_eight_ways()
        || movement.removal != Removal::AtEnd;
    if !(routes_multiply && movement.kings_fly()) {
        return u32::MAX;
    }
    start_squares(rules, Color::White)
        .count_ones()
        .max(if movement.captures_eight_ways() {
            20
        } else {
            16
        })
}

/// Where a side's men stand at the start.
pub(crate) fn start_squares(rules: &Rules, color: Color) -> u128 {
    let (movement, back, ranks) = (
        &rules.movement,
        rules.empty_back_ranks(),
        rules.start_ranks(),
    );
    let first = if color == Color::White {
        back
    } else {
        movement.ranks - back - ranks
    };
    movement.squares() & movement.first_ranks(first + ranks) & !movement.first_ranks(first)
}

/// The cause of a [`SetupError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupErrorKind {
    /// A piece stands on a square that is not played on.
    OffBoard,
    /// A man stands on the rank where it would have been crowned, and could never move from it.
    UncrownedMan,
    /// A side has more pieces than these rules can be played with.
    TooManyPieces,
    /// Both sides have a king, in a game that the first king wins.
    TwoWinners,
    /// A piece is marked as huffable and cannot be.
    NotHuffable,
    /// A count of king moves is impossible.
    KingMoves,
}

/// A setup that cannot occur under the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SetupError {
    kind: SetupErrorKind,
    square: Square,
    message: String,
}

impl SetupError {
    /// The cause.
    pub fn kind(&self) -> SetupErrorKind {
        self.kind
    }

    /// The square of the piece at fault.
    pub fn square(&self) -> Square {
        self.square
    }
}
