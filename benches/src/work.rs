//! Work done through the public API, as a user would write it.

use std::hint::black_box;

use checkers_core::{
    Game, Move, MoveList, Position, Rules,
    perft::{Perft, Playouts},
    variant::Variant,
};
use checkers_pdn::{Archive, Detail, Flow, Reader, Record, Visitor, Writer};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use square_core::Round;

/// Counts leaves with a list of moves at every node. The depth is the number of lists.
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

/// Counts leaves with `count_moves` at the last ply. The depth is one more than the number of lists.
pub fn counted_leaves<V: Variant>(position: &Position<V>, lists: &mut [MoveList]) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else {
        return position.count_moves() as u64;
    };
    position.legal_moves_into(moves);
    let children = moves.iter().map(|&mv| position.after_unchecked(mv));
    if deeper.is_empty() {
        children.map(|child| child.count_moves() as u64).sum()
    } else {
        children.map(|child| counted_leaves(&child, deeper)).sum()
    }
}

/// Counts leaves with a set of moves at every node, to a depth of at least 2.
pub fn set_leaves<V: Variant>(position: &Position<V>, depth: u32) -> u64 {
    let moves = position.move_set();
    let children = moves.iter().map(|mv| position.after_unchecked(mv));
    if depth == 2 {
        children.map(|child| child.move_set().len() as u64).sum()
    } else {
        children.map(|child| set_leaves(&child, depth - 1)).sum()
    }
}

/// Counts leaves with tuned perft.
pub fn count<V: Variant>(perft: Perft<'_>, position: &Position<V>) -> u64 {
    perft.count(position).expect("nothing cancels it") as u64
}

/// The first depth at which the tree has more than so many leaves.
pub fn depth_with_more_leaves(position: &Position, leaves: u64) -> u32 {
    let mut depth = 1;
    while count(Perft::new(depth), position) <= leaves {
        depth += 1;
    }
    depth
}

/// Plays random games through `Game::play`, with history and draw rules, and returns their plies.
pub fn random_games(rules: Rules, games: u64) -> u64 {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut plies = 0;
    for _ in 0..games {
        let mut game = Game::new(rules);
        while game.outcome().is_none() && game.claimable_draw().is_none() {
            let moves = game.legal_moves();
            let mv = moves[rng.random_range(0..moves.len() as u32) as usize];
            game.play(mv).expect("the move is from the list");
            plies += 1;
        }
    }
    plies
}

/// Asks for one playout at a time, as a tree search does, and returns their plies.
pub fn single_playouts(rules: Rules, games: u64) -> u64 {
    let playouts = Playouts::new(1);
    let start = Position::new(rules);
    let mut plies = 0;
    for number in 0..games {
        let totals = playouts.play(black_box(&start), number..number + 1);
        plies += totals.expect("nothing cancels it").plies();
    }
    plies
}

/// Plays random rounds of SQUARE, and returns the number of their moves.
pub fn random_rounds(start: &Round, rounds: u64) -> u64 {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut played = 0;
    for _ in 0..rounds {
        let mut round = *start;
        while round.outcome().is_none() {
            let moves = round.legal_moves();
            let index = rng.random_range(0..moves.len() as u32) as usize;
            let mv = moves.get(index).expect("the index is below the count");
            black_box(round.play(mv).expect("the move is from the list"));
            played += 1;
        }
    }
    played
}

/// An archive of random International games, each with the usual seven tags.
pub fn archive(games: u64) -> Vec<u8> {
    let playouts = Playouts::new(1).ply_limit(120);
    let mut writer = Writer::new(Vec::new());
    for number in 0..games {
        let mut game = Game::new(Rules::INTERNATIONAL);
        for mv in playouts.moves(game.position(), number) {
            game.play_on(mv).expect("a playout is legal");
        }
        let mut record = Record::from_game(&game);
        for name in ["Event", "Site", "Date", "White", "Black"] {
            let value = format!("{name} of game {number}");
            record.set_tag(name, &value).expect("the tag is short");
        }
        writer.write(&record).expect("memory takes any write");
    }
    writer.into_inner()
}

/// Reads and replays an archive, and returns the plies of its legal games.
pub fn replay(archive: &[u8]) -> u64 {
    let mut plies = 0;
    for entry in Archive::new(Reader::new(archive)) {
        let entry = entry.expect("memory can be read");
        if let Ok(game) = entry.game() {
            plies += game.history().len() as u64;
        }
    }
    plies
}

/// Replays an archive through a visitor, and returns its plies.
pub fn visit(archive: &[u8]) -> u64 {
    struct Plies(u64);

    impl Visitor for Plies {
        fn play(&mut self, position: &Position, mv: Move) -> Flow {
            black_box((position, mv));
            self.0 += 1;
            Flow::Continue
        }
    }

    let mut plies = Plies(0);
    let visited = Archive::new(Reader::new(archive)).visit(&mut plies);
    visited.expect("memory can be read");
    plies.0
}

/// Reads an archive in this much detail, and returns how many tags it has.
pub fn read(archive: &[u8], detail: Detail) -> u64 {
    let mut tags = 0;
    for record in Reader::new(archive).detail(detail) {
        tags += record.expect("memory can be read").tags().len() as u64;
    }
    tags
}
