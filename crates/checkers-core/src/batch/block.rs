//! Up to 64 games, which are stepped in a few short passes.
//!
//! A set of a block's games is a word with a bit for each. A pass does the common thing for every
//! game and notes the exceptions in such a set, which a later pass visits. So few branches depend
//! on a game, and few are mispredicted.

use alloc::{vec, vec::Vec};

use super::{
    Space,
    action_sets::ActionSets,
    choices::{Choice, ChoiceFinder},
    environment::{Ending, Environment},
    observation::Observation,
    simple::{Exceptions, find_actions, find_moves},
};
use crate::{
    board::{Color, Grid, Word},
    game::is_reversible,
    movegen::{Move, MoveList},
    position::Position,
    rules::shape::for_rules,
};

/// The most games in a block.
pub(super) const BLOCK_LEN: usize = u64::BITS as usize;

/// What all the games of a batch share.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub(super) space: Space,
    pub(super) sets: ActionSets,
    pub(super) start: Position,
    /// What a game becomes when it has ended.
    pub(super) new_game: Environment,
    pub(super) ply_limit: u32,
}

/// Something that only a few of a block's games have.
#[derive(Clone, Debug)]
pub(super) struct OfGame<T> {
    pub(super) game: usize,
    pub(super) value: T,
}

/// Some neighbouring games of a batch. Blocks are aligned so that threads share no cache line.
#[derive(Clone, Debug)]
#[repr(align(128))]
pub(super) struct Block {
    pub(super) games: Vec<Environment>,
    /// The words of each game's [`ActionSets`], one game after another.
    pub(super) legal: Vec<u64>,
    /// The games in which Black is to move.
    black: u64,
    /// The games whose position is not [simple](super::simple).
    complex: u64,
    /// The legal actions of those games.
    choices: Vec<OfGame<Choice>>,
    /// What the games in the middle of a move look like.
    pub(super) partial_moves: Vec<OfGame<Observation>>,
    /// The games that the last step ended.
    pub(super) endings: Vec<OfGame<Ending>>,
    /// This and the finder are kept only for their memory.
    moves: MoveList,
    finder: ChoiceFinder,
}

/// The moves that a step's actions belong to.
struct Chosen {
    moves: [Move; BLOCK_LEN],
    /// The games whose move is whole.
    whole: u64,
    /// The games whose move is not whole, but can only be this one.
    decided: u64,
    /// The games whose move can be undone by play.
    reversible: u64,
}

impl Chosen {
    #[inline]
    fn none() -> Chosen {
        Chosen {
            moves: [Move::capture(Grid::Diagonal, 0, 0, 0u64); BLOCK_LEN],
            whole: 0,
            decided: 0,
            reversible: 0,
        }
    }
}

impl Block {
    /// From 1 to [`BLOCK_LEN`] new games.
    #[inline]
    pub(super) fn new(settings: &Settings, games: usize) -> Block {
        let mut block = Block {
            games: vec![settings.new_game.clone(); games],
            legal: vec![0; games * settings.sets.words],
            black: 0,
            complex: 0,
            choices: Vec::new(),
            partial_moves: Vec::new(),
            endings: Vec::new(),
            moves: MoveList::new(),
            finder: ChoiceFinder::default(),
        };
        block.refresh(settings, block.all());
        block
    }

    #[inline]
    fn all(&self) -> u64 {
        u64::MAX >> (BLOCK_LEN - self.games.len())
    }

    /// Whether a game's mask has an action, which may be any number.
    #[inline]
    pub(super) fn is_legal(&self, sets: &ActionSets, game: usize, action: usize) -> bool {
        let mover = (self.black >> game) & 1;
        let words = &self.legal[game * sets.words..];
        let places = sets.places.get(action);
        places.is_some_and(|places| places[mover as usize].is_in(words))
    }

    /// How the last step ended a game, if it did.
    #[inline]
    pub(super) fn ending(&self, game: usize) -> Option<Ending> {
        let ending = self.endings.iter().find(|ending| ending.game == game)?;
        Some(ending.value)
    }

    /// Replaces one game.
    #[inline]
    pub(super) fn set(
        &mut self,
        settings: &Settings,
        game: usize,
        value: &Environment,
        ending: Option<Ending>,
    ) {
        self.games[game].assign(value);
        self.choices.retain(|choice| choice.game != game);
        self.partial_moves.retain(|partial| partial.game != game);
        self.endings.retain(|ending| ending.game != game);
        self.endings
            .extend(ending.map(|value| OfGame { game, value }));
        self.refresh(settings, 1 << game);
    }

    /// Finds the legal actions of games that have none recorded.
    #[inline]
    fn refresh(&mut self, settings: &Settings, games: u64) {
        self.note_movers(games);
        self.find_simple_actions(settings, games);
        for game in (self.complex & games).indices() {
            self.list_actions(settings, game as usize, None);
        }
    }

    /// Takes a legal action in each game, and starts again those that end.
    #[inline]
    pub(super) fn step(&mut self, settings: &Settings, actions: &[u16]) {
        let mut chosen = Chosen::none();
        self.choose(settings, actions, &mut chosen);
        let at_a_limit = self.play(settings, &chosen);
        self.choices.clear();
        self.partial_moves.clear();
        self.endings.clear();

        let blocked = self.find_simple_actions(settings, chosen.whole).blocked;
        let ended = self.restart_ended(settings, at_a_limit | blocked);
        self.note_movers(ended);
        self.find_simple_actions(settings, ended);

        for game in self.complex.indices() {
            let is_decided = (chosen.decided >> game) & 1 == 1;
            let only_move = is_decided.then_some(chosen.moves[game as usize]);
            self.list_actions(settings, game as usize, only_move);
        }
    }

    /// Finds each action's move, and records the actions that do not end one.
    #[inline]
    fn choose(&mut self, settings: &Settings, actions: &[u16], chosen: &mut Chosen) {
        let movement = settings.space.movement();
        chosen.whole = self.all() & !self.complex;
        chosen.reversible = for_rules!(settings.start.rules(), find_moves)(
            movement,
            &settings.sets,
            &self.games,
            chosen.whole,
            actions,
            &mut chosen.moves,
        );
        for &OfGame { game, value } in &self.choices {
            if value.action != actions[game] {
                continue;
            }
            chosen.moves[game] = value.mv;
            let Environment {
                position,
                partial_move,
                ..
            } = &mut self.games[game];
            if value.ends_move {
                partial_move.clear();
                chosen.whole |= 1 << game;
                chosen.reversible |=
                    u64::from(is_reversible(movement, &position.state, value.mv)) << game;
            } else {
                partial_move.push(value.action);
                chosen.decided |= u64::from(value.decides_move) << game;
            }
        }
    }

    /// Plays the whole moves, and returns the games that may have reached a limit.
    #[inline]
    fn play(&mut self, settings: &Settings, chosen: &Chosen) -> u64 {
        let rules = *settings.start.rules();
        let mut refereed = chosen.whole & chosen.reversible;
        let mut at_a_limit = 0;
        for index in (chosen.whole & !chosen.reversible).indices() {
            let game = &mut self.games[index as usize];
            if game.try_play_afresh(&rules, chosen.moves[index as usize]) {
                at_a_limit |= u64::from(game.has_reached(settings.ply_limit)) << index;
            } else {
                refereed |= 1 << index;
            }
        }
        // The histories are seldom in the cache, and in a pass of their own the misses overlap.
        for index in refereed.indices() {
            self.games[index as usize].remember_position();
        }
        for index in refereed.indices() {
            let game = &mut self.games[index as usize];
            game.play(chosen.moves[index as usize]);
            let may_end = game.may_have_reached_a_limit(settings.ply_limit);
            at_a_limit |= u64::from(may_end) << index;
        }
        self.black ^= chosen.whole;
        at_a_limit
    }

    /// Judges these games, and returns those that have ended and started again.
    #[inline]
    fn restart_ended(&mut self, settings: &Settings, games: u64) -> u64 {
        let mut ended = 0;
        for index in games.indices() {
            let game = &mut self.games[index as usize];
            game.position.legal_moves_into(&mut self.moves);
            if let Some(ending) = game.ending(&self.moves, settings.ply_limit) {
                self.endings.push(OfGame {
                    game: index as usize,
                    value: ending,
                });
                game.assign(&settings.new_game);
                ended |= 1 << index;
            }
        }
        ended
    }

    #[inline]
    fn note_movers(&mut self, games: u64) {
        self.black &= !games;
        for game in games.indices() {
            let is_black = self.games[game as usize].position.state.turn == Color::Black;
            self.black |= u64::from(is_black) << game;
        }
    }

    /// Finds the actions of those games whose position is simple, and notes the others.
    #[inline]
    fn find_simple_actions(&mut self, settings: &Settings, games: u64) -> Exceptions {
        let movement = settings.space.movement();
        let exceptions = for_rules!(settings.start.rules(), find_actions)(
            movement,
            &settings.sets,
            &self.games,
            [games & !self.black, games & self.black],
            &mut self.legal,
        );
        self.complex = (self.complex & !games) | exceptions.complex;
        exceptions
    }

    /// Finds a game's actions from its list of moves, or from the only one that it can still make.
    #[inline]
    fn list_actions(&mut self, settings: &Settings, game: usize, only_move: Option<Move>) {
        let environment = &self.games[game];
        let moves = if only_move.is_some() {
            only_move.as_slice()
        } else {
            environment.position.legal_moves_into(&mut self.moves);
            &self.moves
        };
        let state = &environment.position.state;
        let partial_move = &environment.partial_move;
        let observation = self
            .finder
            .find(&settings.space, state, partial_move, moves);
        if let Some(value) = observation {
            self.partial_moves.push(OfGame { game, value });
        }

        let sets = &settings.sets;
        let words = &mut self.legal[game * sets.words..][..sets.words];
        words.fill(0);
        for &value in self.finder.choices() {
            sets.places[usize::from(value.action)][state.turn as usize].add_to(words);
            self.choices.push(OfGame { game, value });
        }
    }
}
