//! A batch against a `Game`, with a `Turn` for the move in progress.

use checkers_core::{
    Color, Game, Move, Obligation, Position, Square, Squares, Turn,
    batch::{Action, ActionKind, Batch, Episode},
};
use test_kit::{
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use super::agent::{Agent, Plane, directions, play_and_claim};

const PLY_LIMIT: u32 = 70;

#[test]
fn a_batch_agrees_with_a_game() {
    let mut compared = 0;
    for_all_rules(4, |rules, choices| {
        let start = compose::start(choices, rules);
        let mut game = Game::from_position(start);
        let Ok(batch) = Batch::from_position(start, 1) else {
            assert!(game.outcome().is_some());
            return;
        };
        let mut agent = Agent::new(batch.ply_limit(PLY_LIMIT));
        let mut turn = Turn::new(&start);
        for _ in 0..200 {
            assert_planes_show(&agent, &turn);
            assert_marks_show(&agent, &turn);
            let observed = Agent::new(agent.batch.clone());
            assert_eq!(observed.masks, agent.masks);
            assert_eq!(observed.planes, agent.planes);

            let action = choices.of(&agent.legal());
            agent.step(&[action]).unwrap();
            let (reward, episode) = match click(&mut turn, action, &agent) {
                Some(mv) => {
                    let result = play(&mut game, mv);
                    turn = Turn::new(game.position());
                    result
                }
                None => (0.0, Episode::Running),
            };
            assert_eq!(agent.rewards[0], reward);
            assert_eq!(agent.episodes[0], episode);
            assert_eq!(agent.batch.position(0), Some(*game.position()));
        }
        compared += 1;
    });
    assert_ran(compared, 90);
}

fn listed(squares: Squares) -> Vec<Square> {
    squares.collect()
}

fn assert_planes_show(agent: &Agent, turn: &Turn) {
    let position = turn.position();
    let mover = position.turn();
    let remaining = |squares: Squares| -> Vec<Square> {
        squares
            .filter(|&square| !turn.captured().contains(square) && turn.huff() != Some(square))
            .collect()
    };
    assert_eq!(
        agent.plane(Plane::OpposingMen),
        remaining(position.men(!mover))
    );
    assert_eq!(
        agent.plane(Plane::OpposingKings),
        remaining(position.kings(!mover))
    );
    assert_eq!(agent.plane(Plane::Jumped), listed(turn.captured()));
    match turn.path() {
        [_, .., landing] => assert_eq!(agent.plane(Plane::Capturing), [*landing]),
        _ => assert_eq!(agent.plane(Plane::Capturing), []),
    }

    let men = agent.plane(Plane::OwnMen);
    let kings = agent.plane(Plane::OwnKings);
    if turn.path().is_empty() {
        assert_eq!(men, listed(position.men(mover)));
        assert_eq!(kings, listed(position.kings(mover)));
    } else {
        // The piece that is capturing has moved, and may have been crowned.
        let pieces = position.men(mover).len() + position.kings(mover).len();
        assert_eq!(men.len() + kings.len(), pieces);
    }
}

fn assert_marks_show(agent: &Agent, turn: &Turn) {
    let position = turn.position();
    let rules = position.rules();
    let limit = rules.king_move_limit();
    let [planes, _, _] = agent.batch.space().shape();
    if limit.is_none() && rules.obligation() != Obligation::Huffing {
        assert_eq!(planes, 6);
        return;
    }
    assert_eq!(planes, 7);

    let may_still_huff = turn.path().is_empty() && turn.huff().is_none();
    let mut marked = Vec::new();
    for square in rules.squares() {
        let is_barred_king = position.kings(position.turn()).contains(square)
            && Some(position.king_moves(square)) == limit
            && turn.path().first() != Some(&square);
        if is_barred_king || (may_still_huff && position.huffable().contains(square)) {
            marked.push(square);
        }
    }
    assert_eq!(agent.plane(Plane::Marked), marked);
}

/// Enters the action that the agent has just taken, and returns the move if that completes one.
fn click(turn: &mut Turn, action: Action, agent: &Agent) -> Option<Move> {
    let mover = turn.position().turn();
    match agent.batch.space().describe(mover, action).unwrap() {
        ActionKind::Huff(square) => turn.click(square).unwrap(),
        ActionKind::Land(square) => {
            if turn.path().is_empty() {
                turn.click(origin(turn.position(), action, square)).unwrap();
            }
            let completed = turn.click(square).unwrap();
            // A flying king that goes straight on stops directly behind its victim. Any other stop
            // ends its move in a batch, though a `Turn` would still take more clicks.
            if completed.is_none() && agent.plane(Plane::Capturing).is_empty() {
                return turn.as_move();
            }
            completed
        }
        _ => Some(turn.as_move().unwrap()),
    }
}

/// The mover's first piece behind the target of the action.
fn origin(position: &Position, action: Action, target: Square) -> Square {
    let rules = position.rules();
    let (right, forwards) = directions(rules)[action.index() / rules.squares().len()];
    let mover = position.turn();
    let sign = if mover == Color::White { 1 } else { -1 };
    for steps in 1..12 {
        for from in position.men(mover).chain(position.kings(mover)) {
            let files = target.file().index() as isize - from.file().index() as isize;
            let ranks = target.rank().index() as isize - from.rank().index() as isize;
            if files == sign * right * steps && ranks == sign * forwards * steps {
                return from;
            }
        }
    }
    panic!("no piece is behind {target} in {position:?}");
}

/// Plays a move as a batch does: any draw is claimed, and a game that ends starts again. Returns
/// the mover's reward and the state of the episode.
fn play(game: &mut Game, mv: Move) -> (f32, Episode) {
    let result = match play_and_claim(game, mv) {
        Some(reward) => (reward, Episode::Finished),
        None if game.history().len() == PLY_LIMIT as usize => (0.0, Episode::CutOff),
        None => return (0.0, Episode::Running),
    };
    *game = Game::from_position(game.start());
    result
}
