//! Bitboards out and in, and the positions that are made from others without a move.

use std::collections::BTreeSet;

use checkers_core::{
    Color, Direction, DrawClock, File, Game, Grid, Piece, Position, Rank, Role, Rules, SearchNode,
    Setup, SetupErrorKind, Square, Squares,
};
use test_kit::{
    Choices,
    checkers::{compose, for_all_rules, oracle::SlowPosition, property},
    property::assert_ran,
};

use crate::helpers::{position, square};

const GRIDS: [Grid; 3] = [Grid::Diagonal, Grid::DiagonalMirrored, Grid::Orthogonal];

fn square_at(file: isize, rank: isize) -> Option<Square> {
    let file = File::new(file.try_into().ok()?)?;
    let rank = Rank::new(rank.try_into().ok()?)?;
    Some(Square::new(file, rank))
}

fn largest_board(grid: Grid) -> Vec<Square> {
    (0..128).filter_map(|bit| grid.square_at(bit)).collect()
}

fn some_squares(choices: &mut Choices<'_>, grid: Grid) -> Squares {
    let mut squares = largest_board(grid);
    squares.retain(|_| choices.below(2) == 1);
    grid.set_of(squares).unwrap()
}

#[test]
fn the_layout_is_the_documented_one() {
    for grid in GRIDS {
        let mut all = 0;
        for index in 0..144 {
            let file = index % 12;
            let rank = index / 12;
            let expected = match grid {
                Grid::Orthogonal => (file < 8 && rank < 8).then_some(8 * rank + file),
                _ => {
                    let is_played = ((file + rank) % 2 == 0) == (grid == Grid::Diagonal);
                    is_played.then_some((13 * rank + file) / 2)
                }
            };
            let square = square_at(file, rank).unwrap();
            assert_eq!(grid.bit(square), expected.map(|bit| bit as u32));
            let set = grid.set_of([square]);
            assert_eq!(set.map(|set| set.bits()), expected.map(|bit| 1 << bit));
            if let Some(bit) = expected {
                assert_eq!(grid.square_at(bit as u32), Some(square));
                all |= 1u128 << bit;
            }
        }
        for bit in 0..128 {
            let is_square = (all >> bit) & 1 == 1;
            assert_eq!(grid.square_at(bit).is_some(), is_square);
            assert_eq!(Squares::from_bits(grid, 1 << bit).is_some(), is_square);
        }
        assert_eq!(grid.square_at(u32::MAX), None);
    }
}

#[test]
fn a_shift_takes_each_square_to_its_neighbour() {
    let clockwise = [
        (0, 1),
        (1, 1),
        (1, 0),
        (1, -1),
        (0, -1),
        (-1, -1),
        (-1, 0),
        (-1, 1),
    ];
    for grid in GRIDS {
        for (direction, (right, up)) in Direction::ALL.into_iter().zip(clockwise) {
            let skips = grid != Grid::Orthogonal && (right == 0 || up == 0);
            let steps = if skips { 2 } else { 1 };
            for square in largest_board(grid) {
                let file = square.file().index() as isize + steps * right;
                let rank = square.rank().index() as isize + steps * up;
                let expected = square_at(file, rank).filter(|&next| grid.bit(next).is_some());
                let shifted = grid.set_of([square]).unwrap().shift(direction);
                assert_eq!(
                    Some(shifted),
                    grid.set_of(expected),
                    "{square} {direction:?}"
                );
            }
        }
    }
}

#[test]
fn operators_are_those_of_sets_on_the_left_operands_grid() {
    property(60, |choices| {
        let grid = choices.of(&GRIDS);
        let other_grid = choices.of(&GRIDS);
        let a = some_squares(choices, grid);
        let b = some_squares(choices, other_grid);
        let left: BTreeSet<_> = a.clone().collect();
        let right: BTreeSet<_> = b.clone().filter(|&s| grid.bit(s).is_some()).collect();
        assert!((&a & &b).eq(&left & &right));
        assert!((&a | &b).eq(&left | &right));
        assert!((&a ^ &b).eq(&left ^ &right));
        assert!((&a - &b).eq(&left - &right));

        let mut assigned = a.clone();
        assigned -= &b;
        assert_eq!(assigned, a - b);
    });
}

#[test]
fn bitboards_out_hold_the_pieces() {
    for_all_rules(4, |rules, choices| {
        let position = compose::start(choices, rules);
        let holding = |test: &dyn Fn(Option<Piece>) -> bool| {
            let squares = rules.squares().filter(|&s| test(position.piece_at(s)));
            rules.grid().set_of(squares).unwrap()
        };
        assert_eq!(position.empty_squares(), holding(&|piece| piece.is_none()));
        for color in Color::ALL {
            let men = holding(&|piece| piece == Some(Piece::new(color, Role::Man)));
            let kings = holding(&|piece| piece == Some(Piece::new(color, Role::King)));
            assert_eq!(position.men(color), men);
            assert_eq!(position.kings(color), kings);
            assert_eq!(position.pieces_of(color), men | kings);
        }
        let on_rank = |rank| rules.squares().filter(move |s| Some(s.rank()) == rank);
        assert!(on_rank(rules.ranks().next_back()).eq(rules.crowning_squares(Color::White)));
        assert!(on_rank(rules.ranks().next()).eq(rules.crowning_squares(Color::Black)));
    });
}

#[test]
fn bitboards_in_are_judged_as_the_same_setup_is() {
    let mut accepted = 0;
    let mut refused = 0;
    for_all_rules(20, |rules, choices| {
        let grid = rules.grid();
        let mut setup = compose::start(choices, rules).to_setup();
        let anywhere = largest_board(grid);
        let on_board: Vec<_> = rules.squares().collect();
        let squares = choices.of(&[&anywhere, &on_board, &on_board]);
        for _ in 0..choices.below(4) {
            let piece = Piece::new(
                choices.of(&Color::ALL),
                choices.of(&[Role::Man, Role::King]),
            );
            setup.place(choices.of(squares), piece);
        }
        let holding = |test: fn(Piece) -> bool| {
            let pieces = setup.pieces().filter(|&(_, piece)| test(piece));
            grid.set_of(pieces.map(|(square, _)| square)).unwrap()
        };
        let white = holding(|piece| piece.color() == Color::White);
        let black = holding(|piece| piece.color() == Color::Black);
        let kings = holding(Piece::is_king);
        let result = Position::from_bitboards(rules, setup.turn(), &white, &black, &kings);
        assert_eq!(result, Position::from_setup(rules, &setup));
        accepted += usize::from(result.is_ok());
        refused += usize::from(result.is_err());
    });
    assert_ran(accepted.min(refused), 100);
}

#[test]
fn bitboards_that_disagree_are_refused_with_the_square() {
    let set = |name| Grid::Orthogonal.set_of([square(name)]).unwrap();
    let build = |white, black, kings| {
        let [white, black, kings] = [white, black, kings].map(set);
        Position::from_bitboards(Rules::RUSSIAN, Color::White, &white, &black, &kings)
    };
    assert_eq!(build("c3", "f6", "f6").unwrap().fen(), "W:Wc3:BKf6");

    let shared = build("c3", "c3", "c3").unwrap_err();
    assert_eq!(shared.kind(), SetupErrorKind::NoSingleOwner);
    assert_eq!(shared.to_string(), "both sides have a piece on c3");
    let unowned = build("c3", "f6", "d4").unwrap_err();
    assert_eq!(
        unowned.to_string(),
        "the piece on d4 belongs to neither side"
    );
    let off_board = build("c4", "f6", "f6").unwrap_err();
    assert_eq!(off_board.kind(), SetupErrorKind::OffBoard);
    assert_eq!(off_board.square(), square("c4"));
}

#[test]
fn numbers_run_from_one_and_agree_with_text() {
    for_all_rules(2, |rules, _| {
        for number in 0..=u8::MAX {
            let square = rules.numbered_square(number);
            let is_played = (1..=rules.squares().len()).contains(&number.into());
            assert_eq!(
                square.and_then(|s| rules.square_number(s)),
                is_played.then_some(number)
            );
            let in_fen = Setup::from_fen(&rules, &format!("W:W{number}:B"));
            assert_eq!(
                in_fen.ok().and_then(|setup| Some(setup.pieces().next()?.0)),
                square
            );
        }
    });
    assert_eq!(Rules::INTERNATIONAL.square_number(square("a1")), Some(46));
    assert_eq!(Rules::INTERNATIONAL.square_number(square("b1")), None);
}

#[test]
fn a_null_move_changes_only_the_turn_and_the_huffs() {
    for_all_rules(5, |rules, choices| {
        for position in compose::line(choices, rules, 5) {
            let mut setup = position.to_setup();
            setup.set_turn(!position.turn());
            for square in position.huffable() {
                setup.set_huffable(square, false);
            }
            let passed = Position::from_setup(rules, &setup).unwrap();
            assert_eq!(position.after_null_move(), passed);

            let moves = SlowPosition::of(&passed).moves();
            let can_capture = moves.keys().any(|effect| effect.is_capture());
            assert_eq!(
                position.opponent_can_move(),
                !moves.is_empty(),
                "{position:?}"
            );
            assert_eq!(position.opponent_can_capture(), can_capture, "{position:?}");
        }
    });
}

#[test]
fn a_blocked_side_can_move_if_a_huff_frees_it() {
    assert!(!position("english,capture=huffing", "W:W29:B22,25").can_move());
    assert!(position("english,capture=huffing", "W:W29:B22,25:X25").can_move());
}

#[test]
fn a_flipped_position_is_the_mirror_image_with_the_same_moves() {
    for_all_rules(5, |rules, choices| {
        for position in compose::line(choices, rules, 8) {
            let mut setup = Setup::new(!position.turn());
            for (square, piece) in position.pieces() {
                let opposite = rules.opposite(square).unwrap();
                setup.place(opposite, Piece::new(!piece.color(), piece.role()));
                setup.set_huffable(opposite, position.huffable().contains(square));
                setup.set_king_moves(opposite, position.king_moves(square));
            }
            let flipped = position.flipped();
            assert_eq!(Ok(flipped), Position::from_setup(rules, &setup));
            assert_eq!(flipped.flipped(), position);
            assert_eq!(flipped.count_moves(), position.count_moves());
        }
    });
}

#[test]
fn a_search_node_keeps_step_with_a_game() {
    for_all_rules(5, |rules, choices| {
        let start = compose::start(choices, rules);
        let mut game = Game::from_position(start);
        let mut node = SearchNode::new(start, DrawClock::new(&start));
        for _ in 0..40 {
            let Some(mv) = choices.try_of(game.legal_moves()) else {
                break;
            };
            game.play(mv).unwrap();
            node = node.after_unchecked(mv);
            assert_eq!(node.position(), game.position());
            assert_eq!(node.key(), game.position().key());
            assert_eq!(node.draw_clock(), game.draw_clock());

            let passed = node.after_null_move();
            assert_eq!(*passed.position(), game.position().after_null_move());
            assert_eq!(passed.key(), passed.position().key());
            assert_eq!(passed.draw_clock().reversible_plies(), 0);
            assert_eq!(
                passed.draw_clock().idle_plies(),
                game.draw_clock().idle_plies()
            );
        }
    });
}

#[test]
fn each_huffable_piece_changes_the_key_by_itself() {
    let key = |memory| {
        let fen = format!("W:W29,K30:B9,10,K11{memory}");
        u64::from(position("english,capture=huffing", &fen).key())
    };
    let change = |memory| key(memory) ^ key("");
    assert_eq!(change(":X9,10"), change(":X9") ^ change(":X10"));
}

#[test]
fn a_null_move_keeps_the_counts_of_king_moves_in_the_key() {
    let rules = "english,capture=huffing,king-move-limit=3";
    let start = position(rules, "W:W29,K30:B9,10,K11:+111+230:X9");
    let passed = SearchNode::new(start, DrawClock::new(&start)).after_null_move();
    assert_eq!(passed.key(), passed.position().key());
}
