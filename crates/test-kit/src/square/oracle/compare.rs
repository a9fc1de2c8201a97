//! Compares the library's match with the oracle's.

use square_core::{Command, Match, Touch};

use super::SlowMatch;

impl SlowMatch {
    /// Gives both matches the command, and panics unless they agree on it and on the state after.
    pub fn assert_follows(&mut self, game: &mut Match, command: Command) {
        let before = game.clone();
        let closed = match game.apply(command) {
            Ok(Some(receipt)) => Ok(receipt.report().closed().collect()),
            Ok(None) => Ok(Vec::new()),
            Err(error) => {
                assert_eq!(*game, before, "a refusal changed the match");
                Err(error.kind())
            }
        };
        assert_eq!(closed, self.apply(command), "{command} in {before:?}");
        self.assert_same_moves(game);
        self.assert_same_progress(game);
        self.assert_same_pieces(game);
    }

    fn assert_same_moves(&self, game: &Match) {
        let mut moves: Vec<_> = game.legal_moves().iter().collect();
        let mut expected = self.legal_moves();
        moves.sort();
        expected.sort();
        assert_eq!(moves, expected);
    }

    fn assert_same_progress(&self, game: &Match) {
        let winners = game.outcome().map(|outcome| outcome.winners().collect());
        assert_eq!(winners, self.winners);
        assert_eq!(game.is_over(), self.is_over());
        assert_eq!(game.turn().index(), self.turn);
        assert_eq!(game.bank().value(), self.bank);
        let purses: Vec<_> = game.purses().iter().map(|purse| purse.value()).collect();
        assert_eq!(purses, self.purses);
        let view = game.view();
        for seat in game.rules().players().seats() {
            let expected = u64::from(self.turns_taken[seat.index()]);
            assert_eq!(view.turns_taken(seat), expected);
        }
    }

    fn assert_same_pieces(&self, game: &Match) {
        let view = game.view();
        for point in self.stacks.points() {
            let mut from_the_top = self.stacks.at(point).iter().rev().copied();
            let top = from_the_top.next();
            let covered = from_the_top.next();
            // A touched piece is lifted, which shows what is under it.
            let is_lifted = self.touched == Some(Touch::Board(point));
            let visible = if is_lifted { covered } else { top };
            assert_eq!(view.piece_at(point), visible);
            assert_eq!(
                game.round().covered_at(point),
                covered.map(|piece| piece.seat())
            );
        }
    }
}
