//! Plays one game under rules that are chosen at run time.

use std::error::Error;

use checkers_core::{Game, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = std::env::args().nth(1).unwrap_or_else(|| "english".into());
    let mut game = Game::new(rules.parse::<Rules>()?);
    while game.outcome().is_none() && game.claim_draw().is_err() {
        let mv = game.legal_moves()[0];
        game.play(mv)?;
    }
    println!("The game ended at {}.", game.position().fen());
    Ok(())
}
