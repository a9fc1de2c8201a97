//! The hot calls allocate nothing once their lists have grown.

use std::hint::black_box;

use allocation_counter::measure;
use checkers_core::{
    Game, Move, MoveList, Position, Rules,
    perft::{Perft, Playouts},
};

use crate::helpers::position;

/// The moves that a list holds without allocating.
const INLINE_MOVES: usize = 32;

/// Plays the line from the start of the game, and makes each hot call at every ply.
fn replay(game: &mut Game, line: &[Move], moves: &mut MoveList) {
    game.restart();
    let mut key = game.position().key();
    for &mv in line {
        let position = *game.position();
        position.captures_into(moves);
        position.legal_moves_into(moves);
        key = position.key_after(key, mv);
        black_box(position.after_unchecked(mv));
        black_box(position.can_capture());
        black_box(position.opponent_can_move());
        black_box(position.flipped());
        assert_eq!(
            Position::unpack(*game.rules(), &position.pack()),
            Ok(position)
        );
        position.for_each_unmove(|before, mv| assert_eq!(before.after_unchecked(mv), position));
        // Counting may use a list of its own, which has not grown.
        if moves.len() <= INLINE_MOVES {
            black_box(position.count_moves());
            let set = position.move_set();
            assert_eq!(set.expand(set.shrink(mv).unwrap()), Some(mv));
        }
        game.play_on(mv).unwrap();
    }
}

#[test]
fn generating_and_playing_allocate_nothing() {
    for &rules in Rules::PRESETS {
        let mut game = Game::new(rules);
        let mut moves = MoveList::new();
        let line = Playouts::new(1).ply_limit(80).moves(game.position(), 0);
        let first = measure(|| replay(&mut game, &line, &mut moves));
        assert!(first.count_total > 0, "the history has to grow");
        let second = measure(|| replay(&mut game, &line, &mut moves));
        assert_eq!(second.count_total, 0, "{rules}");
    }
}

#[test]
fn the_list_has_no_fixed_capacity() {
    let fen = "W:WKa1,Kc1,Ke1,Kg1,Ki1,Kj2,Kj4,Kj8,Kh10\
        :BKb2,Kd2,Kf2,Kh2,Ki3,Kb4,Kc5,Ki5,Kd6,Kf6,Kh6,Ke9,Kg9";
    let crowded = position("international", fen);
    let mut moves = MoveList::new();
    crowded.legal_moves_into(&mut moves);
    assert_eq!(moves.len(), 308);
    let again = measure(|| crowded.legal_moves_into(&mut moves));
    assert_eq!(again.count_total, 0);
}

#[test]
fn perft_and_playouts_allocate_only_to_start() {
    let start = Position::new(Rules::ENGLISH);
    let perft = measure(|| assert!(Perft::new(10).count(&start).is_ok()));
    assert!(perft.count_total < 100, "{perft:?}");
    assert!(perft.bytes_max < 4 << 20, "{perft:?}");

    let playouts = |games| measure(|| assert!(Playouts::new(0).play(&start, 0..games).is_ok()));
    assert_eq!(playouts(300).count_total, playouts(10_000).count_total);
}
