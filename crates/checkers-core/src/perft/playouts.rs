//! Uniformly random games.

use alloc::vec::Vec;
use core::{
    num::NonZeroUsize,
    ops::{Add, Range},
};

use super::{Instructions, Monitor, RunError, workers};
use crate::{
    board::{Color, Word},
    kernels::{
        Kernels, TABLE_SIZE, Table, has_kernels,
        random::{Dice, pick},
        with_kernels,
    },
    movegen::{KingRun, Move, MoveList, State},
    position::{Position, variant::Variant},
};

/// Plays games in which every legal move is equally likely. Draw rules are ignored.
///
/// A game depends on the seed and its number alone, so a job can be cut into ranges of numbers, and their
/// [`Totals`] added.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Playouts<'a> {
    seed: u64,
    ply_limit: u32,
    threads: NonZeroUsize,
    instructions: Instructions,
    monitor: Option<&'a Monitor>,
}

/// What came of some playouts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Totals {
    plies: u64,
    wins: [u64; 2],
    unfinished: u64,
}

impl Totals {
    /// The number of games.
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.unfinished
    }

    /// The moves of all the games together.
    pub fn plies(&self) -> u64 {
        self.plies
    }

    /// The games that a side won.
    pub fn wins(&self, color: Color) -> u64 {
        self.wins[color as usize]
    }

    /// The games that were cut off.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }
}

impl Add for Totals {
    type Output = Totals;

    fn add(self, other: Totals) -> Totals {
        let wins = [self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]];
        Totals {
            plies: self.plies + other.plies,
            wins,
            unfinished: self.unfinished + other.unfinished,
        }
    }
}

impl<'a> Playouts<'a> {
    /// Games from this seed, cut off at 400 plies, on one thread with the best instructions.
    pub fn new(seed: u64) -> Playouts<'a> {
        Playouts {
            seed,
            ply_limit: 400,
            threads: NonZeroUsize::MIN,
            instructions: Instructions::best(),
            monitor: None,
        }
    }

    /// Sets the length at which a game is cut off.
    pub fn ply_limit(self, ply_limit: u32) -> Playouts<'a> {
        Playouts { ply_limit, ..self }
    }

    /// Sets the number of threads, of which at most 1,024 are used. Without the `std` feature there is one.
    pub fn threads(self, threads: NonZeroUsize) -> Playouts<'a> {
        Playouts { threads, ..self }
    }

    /// Uses these instructions, or the best below them that are available.
    pub fn instructions(self, instructions: Instructions) -> Playouts<'a> {
        Playouts {
            instructions,
            ..self
        }
    }

    /// Reports progress to the monitor, and stops when it is cancelled.
    pub fn monitor(self, monitor: &'a Monitor) -> Playouts<'a> {
        Playouts {
            monitor: Some(monitor),
            ..self
        }
    }

    /// Plays the games with these numbers.
    ///
    /// # Errors
    ///
    /// The run was cancelled.
    pub fn play<V: Variant>(
        &self,
        position: &Position<V>,
        games: Range<u64>,
    ) -> Result<Totals, RunError> {
        self.play_all(&position.to_dynamic(), games)
    }

    /// The moves of the game with this number.
    pub fn moves<V: Variant>(&self, position: &Position<V>, game: u64) -> Vec<Move> {
        let (mut position, mut dice, mut moves) =
            (*position, Dice::for_game(self.seed, game), MoveList::new());
        (0..self.ply_limit)
            .map_while(|_| play_random(&mut position, dice.roll(), &mut moves))
            .collect()
    }

    fn play_all(&self, root: &Position, games: Range<u64>) -> Result<Totals, RunError> {
        let unwatched = Monitor::new();
        let monitor = self.monitor.unwrap_or(&unwatched);
        let count = games.end.saturating_sub(games.start);
        let per_job = (count >> 24).max(256);
        let threads = self.threads.get().min(workers::MOST_THREADS);
        let totals = workers::share(threads, count.div_ceil(per_job) as usize, monitor, |jobs| {
            let numbers =
                |job| (games.start + job as u64 * per_job..games.end).take(per_job as usize);
            let mut games = jobs
                .flat_map(numbers)
                .take_while(|_| !monitor.is_cancelled());
            let mut dealer = Dealer {
                playouts: self,
                root,
                games: &mut games,
                moves: MoveList::new(),
                totals: Totals::default(),
            };
            if has_kernels(root.rules()) {
                with_kernels(root.rules(), self.instructions, &mut |kernels| {
                    dealer.play_in_lanes(kernels)
                });
            } else {
                dealer.deal(|_| false);
            }
            dealer.totals
        })?;
        Ok(totals.into_iter().fold(Totals::default(), Add::add))
    }
}

#[inline(always)]
fn play_random<V: Variant>(
    position: &mut Position<V>,
    roll: u64,
    moves: &mut MoveList,
) -> Option<Move> {
    position.legal_moves_into(moves);
    let mv = *moves.get(pick(roll, moves.len() as u64) as usize)?;
    position.play_unchecked(mv);
    Some(mv)
}

/// One thread's share of the games: it starts them, does what the kernel cannot, and keeps the score.
struct Dealer<'a> {
    playouts: &'a Playouts<'a>,
    root: &'a Position,
    games: &'a mut dyn Iterator<Item = u64>,
    moves: MoveList,
    totals: Totals,
}

impl Dealer<'_> {
    /// Plays one ply, or scores the game if it has ended. Returns whether it goes on.
    #[inline(always)]
    fn advance(&mut self, position: &mut Position, roll: u64, plies_left: u64) -> bool {
        if plies_left > 0 && play_random(position, roll, &mut self.moves).is_some() {
            return true;
        }
        let outcome = if plies_left > 0 {
            Some(position.outcome_without_moves())
        } else {
            position.outcome()
        };
        match outcome.and_then(|outcome| outcome.winner()) {
            Some(winner) => self.totals.wins[winner as usize] += 1,
            None => self.totals.unfinished += 1,
        }
        self.totals.plies += u64::from(self.playouts.ply_limit) - plies_left;
        false
    }

    /// Plays new games until one reaches a position that is wanted. Returns it, its dice and its plies left.
    fn deal(&mut self, is_wanted: impl Fn(&Position) -> bool) -> Option<(State, Dice<u64>, u64)> {
        'games: loop {
            let (mut position, mut dice) = (
                *self.root,
                Dice::for_game(self.playouts.seed, self.games.next()?),
            );
            let mut plies_left = u64::from(self.playouts.ply_limit);
            while !is_wanted(&position) {
                if !self.advance(&mut position, dice.roll(), plies_left) {
                    continue 'games;
                }
                plies_left -= 1;
            }
            return Some((position.state, dice, plies_left));
        }
    }

    fn play_in_lanes(&mut self, kernels: &dyn Kernels) {
        let is_wide = self.root.rules().movement.is_wide();
        let (mut table, mut runs) = (Table::new(is_wide), [[KingRun::default(); 2]; TABLE_SIZE]);
        let (mut turn, mut round) = (self.root.turn(), 0);
        // The seats that hold no game, and whether there are games left to fill them.
        let (mut free, mut is_dealing): (Vec<usize>, _) = ((0..TABLE_SIZE).collect(), true);
        table.boards.truncate(TABLE_SIZE);
        loop {
            while let Some(seat) = free.pop() {
                let dealt = if is_dealing {
                    self.deal(|position| position.turn() == turn)
                } else {
                    None
                };
                is_dealing = dealt.is_some();
                // With no new game, the last seat's moves here. Seats are freed from the highest down.
                let last = table.boards.len() - 1;
                let (board, dice, deadline, run) = match dealt {
                    Some((state, dice, plies_left)) => {
                        (state.board(), dice, round + plies_left, state.runs)
                    }
                    None => {
                        table.boards.truncate(last);
                        let dice = Dice(table.dice.0[last], table.dice.1[last]);
                        (
                            table.boards.get(last),
                            dice,
                            table.deadlines[last],
                            runs[last],
                        )
                    }
                };
                table.boards.set(seat, board);
                (
                    table.dice.0[seat],
                    table.dice.1[seat],
                    table.deadlines[seat],
                    runs[seat],
                ) = (dice.0, dice.1, deadline, run);
            }
            if table.boards.len() == 0 {
                return;
            }
            kernels.play(turn, &mut table, round);
            for (word, stuck) in table.stuck.into_iter().enumerate() {
                for seat in stuck.indices().map(|bit| 64 * word + bit as usize) {
                    if seat >= table.boards.len() {
                        break;
                    }
                    let mut position = Position {
                        state: State::new(table.boards.get(seat), turn),
                        ..*self.root
                    };
                    position.state.runs = runs[seat];
                    if self.advance(
                        &mut position,
                        table.rolls[seat],
                        table.deadlines[seat] - round,
                    ) {
                        table.boards.set(seat, position.state.board::<u128>());
                        runs[seat] = position.state.runs;
                    } else {
                        free.push(seat);
                    }
                }
            }
            (turn, round) = (!turn, round + 1);
        }
    }
}
