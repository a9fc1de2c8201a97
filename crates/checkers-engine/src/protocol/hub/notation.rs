//! Variants, positions and moves as Hub spells them.

use checkers_core::{
    Color, Game, Move, Piece, Position, Role, Rules, Setup, Square, variant::Variant,
};

use super::line::Line;
use crate::protocol::{
    error::{ProtocolError, ProtocolErrorKind, quoted},
    move_squares::{MoveSquares, hidden_part},
    square_order::SquareOrder,
};

/// The games that Hub's clients know by other names than ours. The first name for a game is the one
/// that is written, and the first game for a name is the one that is read.
const HUB_NAMES: [(&str, Rules); 6] = [
    ("normal", Rules::INTERNATIONAL),
    ("standard", Rules::INTERNATIONAL),
    ("bt", Rules::BREAKTHROUGH),
    ("losing", Rules::ANTIDRAUGHTS),
    ("frisian", Rules::FRISIAN),
    ("frisian", Rules::FRYSK),
];

/// How the squares in moves are numbered. Hub defines that only for the 10x10 board, on which all
/// the numberings agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Numbering {
    /// By their place in the text of a position, as in pydraughts 0.5.
    #[default]
    AsPosition,
    /// As in pydraughts 0.6: English has its official numbers, and Russian, Brazilian and Turkish
    /// count from `a1`. Other games are numbered as a position is.
    Pydraughts06,
}

/// Reads and writes the positions and moves of one set of rules.
///
/// A position is the side to move and then a letter for each square, row by row from the top. The
/// side that starts the game is always `W`, at the bottom. A capture is its two ends and then the
/// captured squares: `28x19x23` ends on 19. That looks like PDN's long form, but is not.
///
/// ```
/// use checkers_core::{Position, Rules};
/// use checkers_engine::protocol::hub::Notation;
///
/// let notation = Notation::new(Rules::INTERNATIONAL)?;
/// let position = Position::from_fen(Rules::INTERNATIONAL, "W:W28:B23")?;
/// let mv = notation.read_move(&position, "28x19x23")?;
/// assert_eq!(position.move_text(mv).to_string(), "28x19");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    rules: Rules,
    position_order: SquareOrder,
    move_order: SquareOrder,
}

impl Notation {
    /// The notation of these rules.
    ///
    /// # Errors
    ///
    /// A move's ends and captured squares do not say all that it does. That is so with huffing,
    /// and where men are crowned in passing and can also capture along a rank.
    pub fn new(rules: Rules) -> Result<Notation, ProtocolError> {
        if let Some(part) = hidden_part(&rules) {
            let message =
                format!("{rules} cannot be played over Hub, whose moves do not show {part}");
            return Err(ProtocolError::unsupported(message));
        }
        let order = SquareOrder::seen_by(rules.first_mover(), &rules);
        Ok(Notation {
            rules,
            position_order: order.clone(),
            move_order: order,
        })
    }

    /// The notation for a value of the `variant` option: one of Hub's names, such as `normal` or
    /// `bt`, or any text that [`Rules`] parse from.
    ///
    /// # Errors
    ///
    /// The text names no rules, or Hub cannot express them.
    pub fn named(variant: &str) -> Result<Notation, ProtocolError> {
        let mut names = HUB_NAMES.into_iter();
        match names.find(|(name, _)| name.eq_ignore_ascii_case(variant)) {
            Some((_, rules)) => Notation::new(rules),
            None => Notation::new(variant.parse().map_err(ProtocolError::unsupported)?),
        }
    }

    /// Sets how the squares in moves are numbered.
    #[must_use]
    pub fn numbering(mut self, numbering: Numbering) -> Notation {
        let preset = self.rules.preset();
        let counts_from_a1 = [Rules::RUSSIAN, Rules::BRAZILIAN, Rules::TURKISH].contains(&preset);
        self.move_order = match numbering {
            Numbering::Pydraughts06 if counts_from_a1 => SquareOrder::from_a1(&self.rules),
            Numbering::Pydraughts06 if preset == Rules::ENGLISH => {
                SquareOrder::seen_by(Color::White, &self.rules)
            }
            _ => self.position_order.clone(),
        };
        self
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The value of the `variant` option that asks an engine for these rules.
    pub fn variant_name(&self) -> String {
        let mut names = HUB_NAMES.into_iter();
        match names.find(|(_, rules)| *rules == self.rules) {
            Some((name, _)) => name.to_owned(),
            None => self.rules.to_string(),
        }
    }

    /// The game that a `pos` line sets up: its `pos`, or else the start, and then its `moves`.
    ///
    /// The moves may go on after a draw rule has applied. A Frisian game from the start position
    /// of Frysk! gets the rules of Frysk!, since Hub has one name for both.
    ///
    /// # Errors
    ///
    /// The line has another command, or the position or a move is misspelt or illegal.
    pub fn read_game(&self, line: &Line) -> Result<Game, ProtocolError> {
        if line.command() != "pos" {
            let command = quoted(line.command());
            return Err(ProtocolError::syntax(format_args!(
                "a game is set up by pos, not by {command}"
            )));
        }
        let start = match line.value("pos") {
            Some(text) => self.read_position(text)?,
            None => Position::new(self.rules),
        };
        let mut game = Game::from_position(start);
        let moves = line.value("moves").unwrap_or_default();
        for (index, text) in moves.split_whitespace().enumerate() {
            self.play(&mut game, text)
                .map_err(|error| error.in_part(format_args!("ply {}", index + 1)))?;
        }
        Ok(game)
    }

    fn play(&self, game: &mut Game, text: &str) -> Result<(), ProtocolError> {
        let mv = self.read_move(game.position(), text)?;
        game.play_on(mv)
            .map_err(|error| ProtocolError::new(ProtocolErrorKind::IllegalMove, error))
    }

    /// The `pos` line with the start of a game and all its moves.
    ///
    /// # Errors
    ///
    /// The game has other rules, or it starts with a count of king moves.
    pub fn write_game(&self, game: &Game) -> Result<Line, ProtocolError> {
        self.require_rules(game.rules())?;
        let start = game.start();
        let text = self.write_position(&start);
        if self.read_setup(&text)? != start.to_setup() {
            let message = format!("Hub cannot express the position {}", start.fen());
            return Err(ProtocolError::unsupported(message));
        }
        let mut moves = Vec::new();
        for (_, mv) in game.history() {
            moves.push(self.write_move(mv)?);
        }
        let line = Line::new("pos").with("pos", text);
        if moves.is_empty() {
            return Ok(line);
        }
        Ok(line.with("moves", moves.join(" ")))
    }

    /// The legal move that the text names. Its captured squares may be in any order.
    ///
    /// # Errors
    ///
    /// The position has other rules, or the move is misspelt or illegal.
    pub fn read_move<V: Variant>(
        &self,
        position: &Position<V>,
        text: &str,
    ) -> Result<Move, ProtocolError> {
        self.require_rules(position.rules())?;
        let Some(squares) = self.read_squares(text) else {
            let text = quoted(text);
            let last = self.move_order.squares().len();
            return Err(ProtocolError::syntax(format_args!(
                "{text} is not FROM-TO, or FROMxTO and an x before each captured square, \
                 with squares from 1 to {last}"
            )));
        };
        squares.resolve(&position.to_dynamic(), &quoted(text))
    }

    fn require_rules(&self, rules: &Rules) -> Result<(), ProtocolError> {
        let shares_its_name = self.rules == Rules::FRISIAN && *rules == Rules::FRYSK;
        if *rules == self.rules || shares_its_name {
            return Ok(());
        }
        let message = format!("this notation is for {}, not {rules}", self.rules);
        Err(ProtocolError::unsupported(message))
    }

    fn read_squares(&self, text: &str) -> Option<MoveSquares> {
        let is_capture = text.contains('x');
        let mut numbers = text.split(if is_capture { 'x' } else { '-' });
        let from = self.read_square(numbers.next()?)?;
        let to = self.read_square(numbers.next()?)?;
        let mut captured = Vec::new();
        for number in numbers {
            captured.push(self.read_square(number)?);
        }
        (is_capture != captured.is_empty()).then(|| MoveSquares::new(from, to, captured))
    }

    fn read_square(&self, number: &str) -> Option<Square> {
        if !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        self.move_order.square(number.parse().ok()?)
    }

    /// The text of a move. A `Move` does not know its rules, so only its squares are checked.
    ///
    /// # Errors
    ///
    /// The move has a huff, or a square that this board lacks.
    pub fn write_move(&self, mv: Move) -> Result<String, ProtocolError> {
        let numbers = self.move_order.numbers_of(&MoveSquares::of(mv));
        let Some(numbers) = numbers.filter(|_| mv.huff().is_none()) else {
            let message = format!("{mv:?} is not a move of {}", self.rules);
            return Err(ProtocolError::unsupported(message));
        };
        let texts: Vec<_> = numbers.iter().map(usize::to_string).collect();
        Ok(texts.join(if mv.is_capture() { "x" } else { "-" }))
    }

    fn read_position(&self, text: &str) -> Result<Position, ProtocolError> {
        let setup = self.read_setup(text)?;
        let frysk = Position::new(Rules::FRYSK);
        if self.rules == Rules::FRISIAN && setup == frysk.to_setup() {
            return Ok(frysk);
        }
        Position::from_setup(self.rules, &setup)
            .map_err(|error| ProtocolError::new(ProtocolErrorKind::IllegalPosition, error))
    }

    fn read_setup(&self, text: &str) -> Result<Setup, ProtocolError> {
        let squares = self.position_order.squares();
        let expected = squares.len() + 1;
        let found = text.chars().count();
        if found != expected {
            let rules = self.rules;
            return Err(ProtocolError::syntax(format_args!(
                "a position of {rules} has {expected} letters, not {found}"
            )));
        }
        let white = self.rules.first_mover();
        let mut letters = text.chars();
        let mut setup = match letters.next() {
            Some('W') => Setup::new(white),
            Some('B') => Setup::new(!white),
            _ => return Err(ProtocolError::syntax("a position starts with W or B")),
        };
        for (index, letter) in letters.enumerate() {
            let piece = match letter {
                'e' => continue,
                'w' => Piece::new(white, Role::Man),
                'W' => Piece::new(white, Role::King),
                'b' => Piece::new(!white, Role::Man),
                'B' => Piece::new(!white, Role::King),
                _ => {
                    let number = index + 1;
                    return Err(ProtocolError::syntax(format_args!(
                        "square {number} of the position is {letter:?}, not e, w, W, b or B"
                    )));
                }
            };
            setup.place(squares[index], piece);
        }
        Ok(setup)
    }

    fn write_position(&self, position: &Position) -> String {
        let white = self.rules.first_mover();
        let capital_of = |side| if side == white { 'W' } else { 'B' };
        let mut text = String::from(capital_of(position.turn()));
        for &square in self.position_order.squares() {
            text.push(match position.piece_at(square) {
                None => 'e',
                Some(piece) if piece.is_king() => capital_of(piece.color()),
                Some(piece) => capital_of(piece.color()).to_ascii_lowercase(),
            });
        }
        text
    }
}
