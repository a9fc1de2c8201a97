//! Work done through the public API, as a user would write it. Each function returns how much it did.

use checkers_core::{
    Game, MoveList, Position, Rules,
    batch::{Action, Batch, Buffers, Episode},
    perft::Playouts,
    variant::Variant,
};
use checkers_pdn::{Archive, Reader, Record, Writer};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use square_core::Round;

/// Perft with a list at every node. There is one list for each ply.
pub fn leaves<V: Variant>(position: &Position<V>, lists: &mut [MoveList]) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else {
        return 1;
    };
    position.legal_moves_into(moves);
    if deeper.is_empty() {
        moves.len() as u64
    } else {
        moves
            .iter()
            .map(|&mv| leaves(&position.after_unchecked(mv), deeper))
            .sum()
    }
}

/// Plies of random games through `Game::play`, with history and draw rules.
pub fn random_games(rules: Rules, games: u64) -> u64 {
    let (mut dice, mut plies) = (Pcg64Mcg::seed_from_u64(1), 0);
    for _ in 0..games {
        let mut game = Game::new(rules);
        while game.outcome().is_none() && game.claimable_draw().is_none() {
            let moves = game.legal_moves();
            game.play(moves[dice.random_range(0..moves.len() as u32) as usize])
                .expect("the move is from the list");
            plies += 1;
        }
    }
    plies
}

/// The games in a batch.
pub const GAMES: usize = 4096;

/// A batch with its buffers.
pub struct Learner<T> {
    batch: Batch,
    actions: Vec<Action>,
    masks: Vec<bool>,
    planes: Vec<T>,
    rewards: Vec<f32>,
    episodes: Vec<Episode>,
    dice: Pcg64Mcg,
}

impl<T: Copy + From<bool>> Learner<T> {
    pub fn new(rules: Rules) -> Learner<T> {
        let batch = Batch::new(rules, GAMES);
        let (mut masks, mut planes) = (
            vec![false; GAMES * batch.space().actions()],
            vec![false.into(); GAMES * batch.space().observation_len()],
        );
        batch
            .observe(&mut masks, &mut planes)
            .expect("the buffers fit");
        let (rewards, episodes) = (vec![0.0; GAMES], vec![Episode::Running; GAMES]);
        Learner {
            batch,
            actions: Vec::new(),
            masks,
            planes,
            rewards,
            episodes,
            dice: Pcg64Mcg::seed_from_u64(1),
        }
    }

    /// The time of this many steps. Choosing the actions at random is the agent's work, and is not counted.
    pub fn time_steps(&mut self, steps: u64) -> std::time::Duration {
        let mut step = || {
            let choose = |mask: &[bool]| {
                let legal = || (0..mask.len()).filter(|&index| mask[index]);
                Action::new(
                    legal()
                        .nth(self.dice.random_range(0..legal().count()))
                        .expect("the index is below the count"),
                )
            };
            self.actions.clear();
            self.actions
                .extend(self.masks.chunks(self.batch.space().actions()).map(choose));
            let started = std::time::Instant::now();
            let buffers = Buffers::new(
                &mut self.masks,
                &mut self.planes,
                &mut self.rewards,
                &mut self.episodes,
            );
            self.batch
                .step(&self.actions, buffers)
                .expect("the actions are from the masks");
            started.elapsed()
        };
        (0..steps).map(|_| step()).sum()
    }
}

/// Moves of random rounds of SQUARE.
pub fn random_rounds(start: &Round, rounds: u64) -> u64 {
    let (mut dice, mut played) = (Pcg64Mcg::seed_from_u64(1), 0);
    for _ in 0..rounds {
        let mut round = *start;
        while round.outcome().is_none() {
            let moves = round.legal_moves();
            let mv = moves
                .get(dice.random_range(0..moves.len() as u32) as usize)
                .expect("the index is below the count");
            std::hint::black_box(round.play(mv).expect("the move is from the list"));
            played += 1;
        }
    }
    played
}

/// An archive of random International games, each with the usual seven tags.
pub fn archive(games: u64) -> Vec<u8> {
    let mut writer = Writer::new(Vec::new());
    for number in 0..games {
        let mut game = Game::new(Rules::INTERNATIONAL);
        Playouts::new(1)
            .ply_limit(120)
            .moves(game.position(), number)
            .into_iter()
            .for_each(|mv| game.play_on(mv).expect("a playout is legal"));
        let mut record = Record::from_game(&game);
        for name in ["Event", "Site", "Date", "White", "Black"] {
            record
                .set_tag(name, &format!("{name} of game {number}"))
                .expect("the tag is short");
        }
        writer.write(&record).expect("memory takes any write");
    }
    writer.into_inner()
}

/// Plies read and replayed.
pub fn replay(archive: &[u8]) -> u64 {
    let plies = |entry: std::io::Result<checkers_pdn::Entry>| {
        entry
            .expect("memory can be read")
            .game()
            .expect("the games are legal")
            .history()
            .len() as u64
    };
    Archive::new(Reader::new(archive)).map(plies).sum()
}
