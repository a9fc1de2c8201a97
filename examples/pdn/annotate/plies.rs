//! Lists the moves of a main line, each with the game that led to it.

use checkers_core::{Game, Move};
use checkers_pdn::{NodeId, Tree};

/// A move that was played.
pub(super) struct Ply {
    /// The node that the move leads to.
    pub(super) node: NodeId,
    pub(super) played: Move,
    /// The game before the move.
    pub(super) game: Game,
}

/// The moves of the main line, across its set-ups.
///
/// Players who went on after a draw rule had ended their game were not using that rule. Each of
/// their moves gets a game with no history, in which the rule has not run out.
pub(super) fn of_main_line(tree: &Tree) -> impl Iterator<Item = Ply> {
    let ignores_draw_rules = with_history(tree).any(|ply| is_drawn_by_rule(&ply.game));
    with_history(tree).map(move |mut ply| {
        if ignores_draw_rules {
            ply.game = Game::from_position(*ply.game.position());
        }
        ply
    })
}

fn with_history(tree: &Tree) -> impl Iterator<Item = Ply> {
    let mut game = Game::new(tree.rules());
    tree.main_line().filter_map(move |node| {
        let Some(played) = node.played() else {
            game = Game::from_position(*node.position()?);
            return None;
        };
        let before = game.clone();
        game.play_on(played).ok()?;
        Some(Ply {
            node: node.id(),
            played,
            game: before,
        })
    })
}

/// For a game with legal moves. The engine takes a move limit for a draw even if it needs a claim.
fn is_drawn_by_rule(game: &Game) -> bool {
    game.outcome().is_some() || game.draw_clock().expired(game.rules()).is_some()
}
