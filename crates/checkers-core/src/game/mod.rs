//! A position with its history, draw rules and result.

mod draw_clock;
mod referee;
mod routes;
mod search_node;
mod turn;

use alloc::{format, vec::Vec};

pub use draw_clock::DrawClock;
pub(crate) use draw_clock::is_reversible;
pub(crate) use referee::{Earlier, Referee};
use routes::NamedRoutes;
pub use search_node::SearchNode;
pub use turn::Turn;

use crate::{
    board::Color,
    movegen::{Move, MoveList, State},
    notation::{self, MoveError, MoveErrorKind, MoveText},
    position::{Outcome, Position, Reason, variant::Variant},
    rules::Rules,
};

/// The plies for which a history first makes room. Most games fit, and growing by doubling would
/// copy them five times.
const USUAL_PLIES: usize = 128;

/// A move, with the state and the referee as they were before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Ply {
    mv: Move,
    state: State,
    referee: Referee,
}

impl Earlier for Ply {
    #[inline]
    fn state(&self) -> &State {
        &self.state
    }

    #[inline]
    fn occurrences(&self) -> u16 {
        self.referee.occurrences
    }
}

/// A whole game: the moves so far, the draw rules, and the result.
///
/// It also keeps the [`route`](Game::route) of each move. Like moves, games are equal whichever
/// routes were taken.
///
/// ```
/// use checkers_core::{Color, Game, Position, Rules};
///
/// let mut game = Game::from_position(Position::from_fen(Rules::ENGLISH, "W:WK27:B28")?);
/// game.play(game.position().parse_move("27-32")?)?;
/// assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Color::White));
///
/// game.undo();
/// assert_eq!(game.legal_moves().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    referee: Referee,
    /// The position's moves, whether or not the game is over.
    moves: MoveList,
    history: Vec<Ply>,
    routes: NamedRoutes,
    /// The result that the rules give without a claim.
    automatic: Option<Outcome>,
    /// A result that people have declared, such as a resignation or a claim.
    declared: Option<Outcome>,
}

impl Game {
    /// The most plies that a game can have, and so the most that a stored game can ask to be
    /// replayed.
    pub const MAX_PLIES: usize = 20_000;

    /// A game from the start position.
    pub fn new(variant: impl Variant) -> Game {
        Game::from_position(Position::new(variant))
    }

    /// A game from any position, with its draw counters at zero.
    pub fn from_position<V: Variant>(position: Position<V>) -> Game {
        Game::from_dynamic(position.to_dynamic())
    }

    /// This is not generic, so that a caller's crate does not compile the move generator again.
    fn from_dynamic(position: Position) -> Game {
        let mut game = Game {
            position,
            referee: Referee::new(&position),
            moves: MoveList::new(),
            history: Vec::new(),
            routes: NamedRoutes::default(),
            automatic: None,
            declared: None,
        };
        game.refresh();
        game
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.position.rules()
    }

    /// The current position.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.position.turn()
    }

    /// The position that the game started from.
    pub fn start(&self) -> Position {
        match self.history.first() {
            Some(ply) => self.position.with_state(ply.state),
            None => self.position,
        }
    }

    /// Each move so far, with the position that it was played from.
    ///
    /// ```
    /// use checkers_core::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::ENGLISH);
    /// for text in ["11-15", "22-18", "15x22"] {
    ///     game.play_text(&text.parse()?)?;
    /// }
    /// let texts: Vec<String> =
    ///     game.history().map(|(position, mv)| position.move_text(mv).to_string()).collect();
    /// assert_eq!(texts, ["11-15", "22-18", "15x22"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn history(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Position, Move)> + ExactSizeIterator + Clone {
        self.history
            .iter()
            .map(|ply| (self.position.with_state(ply.state), ply.mv))
    }

    /// The counters of the draw rules.
    pub fn draw_clock(&self) -> DrawClock {
        self.referee.clock
    }

    /// All that the draw rules know: the referee, and the plies since the last irreversible move.
    #[inline]
    pub(crate) fn draw_state(&self) -> (Referee, &[impl Earlier]) {
        (self.referee, self.referee.reversible_plies(&self.history))
    }

    /// How often the current position has occurred, this time included.
    pub fn occurrences(&self) -> usize {
        self.referee.occurrences.into()
    }

    /// The legal moves. There are none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> &[Move] {
        if self.outcome().is_some() {
            &[]
        } else {
            &self.moves
        }
    }

    /// The result, once the game is over.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or(self.automatic)
    }

    /// Finds the move that the text means, as [`Position::resolve`] does, but without generating
    /// the moves again.
    ///
    /// # Errors
    ///
    /// The text fits several moves, or a rule forbids it.
    pub fn resolve(&self, text: &MoveText) -> Result<Move, MoveError> {
        notation::resolve(&self.position, &self.moves, text)
    }

    /// All the moves that the text could mean, as [`Position::matching_moves`] finds them, but
    /// without generating the moves again.
    pub fn matching_moves(&self, text: &MoveText) -> MoveList {
        notation::matching_moves(&self.position, &self.moves, text)
    }

    /// Plays a move. To keep the route of a capture that has several, use
    /// [`play_text`](Game::play_text).
    ///
    /// # Errors
    ///
    /// The game is over, or a rule forbids the move. Nothing changes then.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.require_open()?;
        self.play_on(mv)
    }

    /// Plays a move even though a draw rule or a declaration has ended the game, as players in
    /// recorded games often do. The result is judged afresh.
    ///
    /// ```
    /// use checkers_core::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::ENGLISH);
    /// game.agree_draw()?;
    /// let mv = game.position().parse_move("11-15")?;
    /// assert!(game.play(mv).is_err());
    ///
    /// game.play_on(mv)?;
    /// assert_eq!(game.outcome(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A rule forbids the move, or the game has [`MAX_PLIES`](Game::MAX_PLIES). Nothing changes
    /// then.
    pub fn play_on(&mut self, mv: Move) -> Result<(), MoveError> {
        let plies = self.history.len();
        let has_room = plies != self.history.capacity() && plies < Game::MAX_PLIES;
        if !(has_room && self.moves.has_near_start(mv)) {
            return self.check_and_play(mv);
        }
        self.play_legal(mv);
        Ok(())
    }

    /// Plays a move that has failed the quick tests of [`play_on`](Game::play_on).
    #[inline(never)]
    fn check_and_play(&mut self, mv: Move) -> Result<(), MoveError> {
        let mv = notation::require_legal(&self.position, &self.moves, mv)?;
        if self.history.len() >= Game::MAX_PLIES {
            return Err(Game::too_long());
        }
        if self.history.capacity() == 0 {
            self.history.reserve(USUAL_PLIES);
        }
        self.play_legal(mv);
        Ok(())
    }

    #[cfg_attr(optimized, inline(always))]
    fn play_legal(&mut self, mv: Move) {
        self.history.push(Ply {
            mv,
            state: self.position.state,
            referee: self.referee,
        });
        self.referee.play(&mut self.position, mv, &self.history);
        self.refresh();
    }

    /// The error for a ply past [`MAX_PLIES`](Game::MAX_PLIES).
    #[cold]
    pub(crate) fn too_long() -> MoveError {
        let message = format!("a game has at most {} plies", Game::MAX_PLIES);
        MoveError::new(MoveErrorKind::GameTooLong, message)
    }

    /// Works out the moves and the result after the position has changed.
    #[cfg_attr(optimized, inline(always))]
    fn refresh(&mut self) {
        self.position.legal_moves_into(&mut self.moves);
        self.automatic = self.referee.automatic_outcome(&self.position, &self.moves);
        self.declared = None;
    }

    /// Takes back the last move, and with it any result. Does nothing if no move has been played.
    pub fn undo(&mut self) -> Option<Move> {
        let ply = self.history.pop()?;
        self.routes.forget_from(self.history.len());
        self.position.state = ply.state;
        self.referee = ply.referee;
        self.refresh();
        Some(ply.mv)
    }

    /// Takes back every move and any result. The game keeps its memory.
    pub fn restart(&mut self) {
        // The first ply holds the start, so taking it back undoes all the others.
        self.history.truncate(1);
        self.undo();
        self.reopen();
    }

    /// Withdraws a result that was declared, such as a resignation, a claim or a loss on time.
    pub fn reopen(&mut self) {
        self.declared = None;
    }

    /// The rule under which a draw may be claimed now.
    #[inline]
    pub fn claimable_draw(&self) -> Option<Reason> {
        if self.outcome().is_some() {
            return None;
        }
        self.referee
            .claimable_draw(&self.position, &self.moves, &self.history)
    }

    /// Ends the game under the rule that [`claimable_draw`](Game::claimable_draw) names.
    ///
    /// ```
    /// use checkers_core::{Game, Position, Reason, Rules};
    ///
    /// let mut game = Game::from_position(Position::from_fen(Rules::ENGLISH, "W:WK32:BK1")?);
    /// assert!(game.claim_draw().is_err());
    /// for text in ["32-27", "1-6", "27-32", "6-1"].repeat(2) {
    ///     game.play_text(&text.parse()?)?;
    /// }
    /// assert_eq!(game.claimable_draw(), Some(Reason::Repetition));
    /// assert_eq!(game.claim_draw()?.winner(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or no rule allows the claim.
    pub fn claim_draw(&mut self) -> Result<Outcome, MoveError> {
        self.require_open()?;
        if let Some(reason) = self.claimable_draw() {
            return self.declare(Outcome::draw(reason));
        }
        let times = self.occurrences();
        let idle_moves = self.draw_clock().idle_plies() / 2;
        let message = format!(
            "no draw can be claimed: this is occurrence {times} of the position, \
             after {idle_moves} moves without progress"
        );
        Err(MoveError::new(MoveErrorKind::NoDrawToClaim, message))
    }

    /// Ends the game as a draw by agreement.
    ///
    /// # Errors
    ///
    /// The game is already over.
    pub fn agree_draw(&mut self) -> Result<Outcome, MoveError> {
        self.declare(Outcome::draw(Reason::Agreement))
    }

    /// Ends the game as a loss for that side, whoever is to move.
    ///
    /// # Errors
    ///
    /// The game is already over.
    pub fn resign(&mut self, loser: Color) -> Result<Outcome, MoveError> {
        self.declare(Outcome::win(!loser, Reason::Resignation))
    }

    /// Ends the game as a loss for the side whose time has run out. A game keeps no clock itself.
    ///
    /// # Errors
    ///
    /// The game is already over.
    pub fn lose_on_time(&mut self, loser: Color) -> Result<Outcome, MoveError> {
        self.declare(Outcome::win(!loser, Reason::Time))
    }

    /// Ends the game as a loss for a side that did not turn up, or broke a rule of the event.
    ///
    /// # Errors
    ///
    /// The game is already over.
    pub fn forfeit(&mut self, loser: Color) -> Result<Outcome, MoveError> {
        self.declare(Outcome::win(!loser, Reason::Forfeit))
    }

    /// Ends the game as a loss for a side that has left it.
    ///
    /// # Errors
    ///
    /// The game is already over.
    pub fn abandon(&mut self, loser: Color) -> Result<Outcome, MoveError> {
        self.declare(Outcome::win(!loser, Reason::Abandonment))
    }

    /// Ends the game by an arbiter's decision: a win for that side, or a draw for `None`.
    ///
    /// ```
    /// use checkers_core::{Game, Reason};
    ///
    /// let outcome = Game::default().adjudicate(None)?;
    /// assert_eq!(outcome.winner(), None);
    /// assert_eq!(outcome.reason(), Reason::Adjudication);
    /// # Ok::<(), checkers_core::MoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is already over.
    pub fn adjudicate(&mut self, winner: Option<Color>) -> Result<Outcome, MoveError> {
        self.declare(match winner {
            Some(winner) => Outcome::win(winner, Reason::Adjudication),
            None => Outcome::draw(Reason::Adjudication),
        })
    }

    fn declare(&mut self, outcome: Outcome) -> Result<Outcome, MoveError> {
        self.require_open()?;
        self.declared = Some(outcome);
        Ok(outcome)
    }

    /// Refuses if the game is over.
    #[inline]
    fn require_open(&self) -> Result<(), MoveError> {
        match self.outcome() {
            Some(outcome) => Err(MoveError::game_over(outcome)),
            None => Ok(()),
        }
    }
}

/// English checkers from the start.
impl Default for Game {
    fn default() -> Game {
        Game::new(Rules::default())
    }
}
