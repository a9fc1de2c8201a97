//! The hot calls allocate nothing once their lists have grown.

use std::hint::black_box;

use allocation_counter::measure;
use checkers_core::{
    Game, MoveList, Position, Rules,
    perft::{Perft, Playouts},
};

use crate::position;

#[test]
fn generating_and_playing_allocate_nothing() {
    for &rules in Rules::PRESETS {
        let (mut game, mut moves) = (Game::new(rules), MoveList::new());
        let line = Playouts::new(1).ply_limit(80).moves(game.position(), 0);
        let mut replay = || {
            game.restart();
            let mut key = game.position().key();
            for &mv in &line {
                let position = *game.position();
                position.captures_into(&mut moves);
                position.legal_moves_into(&mut moves);
                key = position.key_after(key, mv);
                black_box((
                    position.after_unchecked(mv),
                    position.can_capture(),
                    moves.len() > 32 || position.count_moves() > 0,
                ));
                game.play_on(mv).unwrap();
            }
        };
        assert!(
            measure(&mut replay).count_total > 0,
            "the history has to grow"
        );
        assert_eq!(measure(&mut replay).count_total, 0, "{rules}");
    }
}

#[test]
fn the_list_has_no_fixed_capacity() {
    let crowded = "W:WKa1,Kc1,Ke1,Kg1,Ki1,Kj2,Kj4,Kj8,Kh10:BKb2,Kd2,Kf2,Kh2,Ki3,Kb4,Kc5,Ki5,Kd6,Kf6,Kh6,Ke9,Kg9";
    let (crowded, mut moves) = (position("international", crowded), MoveList::new());
    crowded.legal_moves_into(&mut moves);
    assert_eq!(moves.len(), 308);
    assert_eq!(
        measure(|| crowded.legal_moves_into(&mut moves)).count_total,
        0
    );
}

#[test]
fn perft_and_playouts_allocate_only_to_start() {
    let start = Position::new(Rules::ENGLISH);
    let perft = |depth| measure(|| assert!(Perft::new(depth).count(&start).is_ok()));
    assert!(perft(11).count_total < 100 && perft(11).bytes_max < 4 << 20);
    let playouts =
        |games| measure(|| assert!(Playouts::new(0).play(&start, 0..games).is_ok())).count_total;
    assert_eq!(playouts(300), playouts(10_000));
}
