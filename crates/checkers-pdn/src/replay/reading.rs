//! How a record's squares are to be understood.

use std::borrow::Cow;

use checkers_core::{
    Color, Corner, Grid, MoveText, Notation, Piece, Rules, Setup, Square, SquareName,
};

use crate::record::Record;

/// How a record's files and ranks lie on the usual board, which has `a1` at White's left hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Upright,
    /// The board is turned by half a circle.
    Turned,
    FilesReversed,
    RanksReversed,
}

impl View {
    /// Completes "the board is read ...".
    pub(super) fn description(self) -> &'static str {
        match self {
            View::Upright => "the usual way round",
            View::Turned => "turned round",
            View::FilesReversed => "with its files reversed",
            View::RanksReversed => "with its ranks reversed",
        }
    }
}

/// One way to read a record: the rules, and which way round the record has the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) rules: Rules,
    pub(super) view: View,
    /// Whether the record is written on a Russian board. The view then also applies to numbered
    /// squares, and the first mover is called White.
    is_on_russian_board: bool,
}

impl Reading {
    pub(super) fn new(rules: Rules, view: View) -> Reading {
        Reading {
            rules,
            view,
            is_on_russian_board: false,
        }
    }

    pub(super) fn upright(rules: Rules) -> Reading {
        Reading::new(rules, View::Upright)
    }

    /// Some programs play every game as Russian is set out: the first mover is White, and has the
    /// low ranks, the high numbers and `a1`.
    pub(super) fn on_russian_board(rules: Rules) -> Reading {
        let view = if rules.first_mover() == Color::Black {
            View::Turned
        } else if rules.grid() == Grid::DiagonalMirrored {
            View::FilesReversed
        } else {
            View::Upright
        };
        Reading {
            rules,
            view,
            is_on_russian_board: view != View::Upright,
        }
    }

    /// Whether squares in this notation are written as on the usual board.
    pub(super) fn is_upright_in(&self, notation: Notation) -> bool {
        self.view == View::Upright || (notation == Notation::Numeric && !self.is_on_russian_board)
    }

    /// The move as it is written on the usual board.
    #[inline]
    pub(super) fn upright_move<'a>(&self, text: &'a MoveText) -> Cow<'a, MoveText> {
        if self.view == View::Upright {
            return Cow::Borrowed(text);
        }
        self.rewrite(text).map_or(Cow::Borrowed(text), Cow::Owned)
    }

    /// Rewrites each square of the move, and keeps its signs.
    #[cold]
    fn rewrite(&self, text: &MoveText) -> Option<MoveText> {
        let written = text.to_string();
        let mut rest = written.as_str();
        let mut upright = String::new();
        for name in text.huff().iter().chain(text.squares()) {
            let old = name.to_string();
            let (sign, after) = rest.split_once(&old)?;
            upright += sign;
            upright += &self.upright_name(*name, &old).unwrap_or(old);
            rest = after;
        }
        upright.parse().ok()
    }

    /// The usual name of a square or a lone file that prints as `written`. It is `None` if it needs
    /// no change, or is off the board and so off it in any view.
    fn upright_name(&self, name: SquareName, written: &str) -> Option<String> {
        if self.is_upright_in(name.notation()) {
            return None;
        }
        if name.notation() == Notation::Numeric {
            let square = self.upright_square(self.written_board().locate(name)?)?;
            return Some(self.rules.square_name(square)?.to_string());
        }
        if let Ok(square) = written.parse() {
            return Some(self.upright_square(square)?.to_string());
        }
        let on_file = format!("{written}1").parse().ok()?;
        Some(self.upright_square(on_file)?.file().to_string())
    }

    fn upright_square(&self, square: Square) -> Option<Square> {
        let mut file = square.file();
        let mut rank = square.rank();
        if matches!(self.view, View::Turned | View::FilesReversed) {
            file = self.rules.files().rev().nth(file.index())?;
        }
        if matches!(self.view, View::Turned | View::RanksReversed) {
            rank = self.rules.ranks().rev().nth(rank.index())?;
        }
        Some(Square::new(file, rank))
    }

    /// Rules whose board has the squares that the record names. A mirror image is played on the
    /// squares of the other colour.
    pub(super) fn written_board(&self) -> Rules {
        let is_mirrored = matches!(self.view, View::FilesReversed | View::RanksReversed);
        let grid = match self.rules.grid() {
            Grid::Diagonal if is_mirrored => Grid::DiagonalMirrored,
            Grid::DiagonalMirrored if is_mirrored => Grid::Diagonal,
            grid => grid,
        };
        let board = self.rules.builder().grid(grid).corner(Corner::TopLeft);
        board.build().unwrap_or(self.rules)
    }

    /// Converts between a side's colour and what the record calls it, either way.
    pub(super) fn written_color(&self, color: Color) -> Color {
        if self.is_on_russian_board && self.rules.first_mover() == Color::Black {
            !color
        } else {
            color
        }
    }

    /// A set-up of the [`written_board`](Reading::written_board), as it stands on the usual one.
    pub(super) fn upright_setup(&self, written: &Setup) -> Setup {
        let mut setup = Setup::new(self.written_color(written.turn()));
        for (square, piece) in written.pieces() {
            let square = self.upright_square(square).unwrap_or(square);
            setup.place(
                square,
                Piece::new(self.written_color(piece.color()), piece.role()),
            );
        }
        setup
    }
}

/// The notation of the record's first move, or failing that of its set-up.
pub(super) fn notation_of(record: &Record) -> Option<Notation> {
    match record.first_move() {
        Some(text) => Some(text.squares()[0].notation()),
        None => notation_of_fen(record.tag("FEN")?),
    }
}

/// The notation of the first piece that a FEN lists. No rules are needed to find it.
pub(super) fn notation_of_fen(fen: &str) -> Option<Notation> {
    // The first field is the side to move. Each of the others is a colour's letter and its pieces.
    for side in fen.split(':').skip(1) {
        let pieces = side.trim().get(1..).unwrap_or_default();
        let first_piece = pieces.split([',', '-', '.']).next().unwrap_or_default();
        if !first_piece.is_empty() {
            let name: SquareName = first_piece.trim().trim_start_matches('K').parse().ok()?;
            return Some(name.notation());
        }
    }
    None
}
