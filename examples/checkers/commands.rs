//! What a player can type.

use std::{error::Error, path::PathBuf};

use checkers_core::{Color, Move, MoveText, Position};
use checkers_engine::{Engine, Limits};

use crate::{
    files,
    session::{Message, Session, split_command},
    table::{Table, Who},
};

const HELP: &str = "\
Type a move, such as 11-15, 22x15x6 or c3-d4, or one square at a time.
On a screen you can also click, or use the arrows and Enter; Esc takes a square back. \
* marks a piece that can move, + where it can go, and ' the last move.

moves        list the legal moves
hint         suggest a move
huff SQUARE  remove a piece that failed to capture, then move
stop         end an optional capture here
undo         take back your last move
flip         turn the board round
board        show the board and its FEN
draw         claim a draw under the rules
offer        offer a draw
resign       give up
new          play again
save [FILE]  save as PDN; the first file named is kept up to date
load FILE    go on with a saved game
rules        the rules of this game
quit         leave, as Ctrl-C does";

/// Moves in a row, as text.
pub fn spell_line(mut position: Position, line: &[Move]) -> String {
    let spell = |&mv: &Move| {
        let text = position.move_text(mv).to_string();
        position.play_unchecked(mv);
        text
    };
    line.iter().map(spell).collect::<Vec<_>>().join(" ")
}

type Done = Result<(), Box<dyn Error>>;

impl Table {
    /// Returns `false` to quit.
    pub fn carry_out(&mut self, line: &str) -> Result<bool, String> {
        let (word, rest) = split_command(line);
        let done = match (&*word, rest) {
            ("quit" | "exit" | "q", "") => return Ok(false),
            ("", _) => Ok(()),
            ("help" | "?", "") => self.show(HELP.into()),
            ("rules", "") => self.show(format!(
                "{}\n\n{}",
                self.game.rules(),
                self.game.rules().summary()
            )),
            ("board" | "fen", "") => self.show(format!(
                "{}\n{}",
                self.diagram(),
                self.game.position().fen()
            )),
            ("moves", "") => self.list_moves(),
            ("hint", "") => self.hint(),
            ("huff", _) => self.huff(rest),
            ("stop", "") => self
                .turn
                .as_move()
                .ok_or("no capture can stop here".into())
                .and_then(|mv| Ok(self.play(mv)?)),
            ("undo", "") => self.undo(),
            ("flip", "") => {
                self.bottom = !self.bottom;
                Ok(())
            }
            ("draw" | "claim", "") => self.declare(checkers_core::Game::claim_draw),
            ("offer" | "agree", "") => self.offer_draw(),
            ("resign", "") => self
                .person()
                .and_then(|loser| self.declare(|game| game.resign(loser))),
            ("new" | "again", "") => self.play_again(),
            ("save", _) => self.save(rest),
            ("load", _) => self.load(rest),
            _ => self.enter_move(line),
        };
        done.map(|()| true).map_err(|mistake| mistake.to_string())
    }

    fn show(&mut self, page: String) -> Done {
        self.messages.push(Message::Page(page));
        Ok(())
    }

    /// The side that the person at the keyboard plays.
    fn person(&self) -> Result<Color, Box<dyn Error>> {
        let sides = [self.game.turn(), !self.game.turn()];
        Ok(sides
            .into_iter()
            .find(|&color| self.who(color) == Who::Human)
            .ok_or("only computers are playing")?)
    }

    fn declare<T>(
        &mut self,
        declare: impl FnOnce(&mut checkers_core::Game) -> Result<T, checkers_core::MoveError>,
    ) -> Done {
        declare(&mut self.game)?;
        self.changed();
        Ok(())
    }

    fn enter_move(&mut self, line: &str) -> Done {
        if let Ok(square) = self.game.rules().parse_square(line) {
            return Ok(self.click(square)?);
        }
        let text: MoveText = line
            .trim()
            .parse()
            .map_err(|error| format!("{error}; type help for the commands"))?;
        // A move typed ahead is meant for the person's own turn.
        if self.has_a_human() {
            self.advance();
        }
        self.require_human()?;
        let huffed = self
            .turn
            .huff()
            .filter(|_| text.huff().is_none())
            .and_then(|square| self.game.rules().square_name(square));
        let text = huffed.map_or(Ok(text.clone()), |name| format!("{name}~{text}").parse())?;
        Ok(self.play(self.game.resolve(&text)?)?)
    }

    fn huff(&mut self, square: &str) -> Done {
        let (rules, huffable) = (*self.game.rules(), self.game.position().huffable());
        let square = match (square, huffable.len()) {
            (_, 0) => return Err("there is no piece to huff".into()),
            ("", 1) => huffable.clone().next().ok_or("there is no piece to huff")?,
            _ => rules.parse_square(square)?,
        };
        if !huffable.contains(square) {
            return Err("that piece has not just failed to capture".into());
        }
        while self.turn.back().is_some() {}
        self.click(square)?;
        self.say("Huffed. Now move.");
        Ok(())
    }

    fn list_moves(&mut self) -> Done {
        let position = self.game.position();
        let mut texts: Vec<_> = self
            .game
            .legal_moves()
            .iter()
            .map(|&mv| position.long_move_text(mv))
            .collect();
        texts.sort_by(|a, b| (a.huff(), a.squares()).cmp(&(b.huff(), b.squares())));
        let list = texts
            .iter()
            .map(MoveText::to_string)
            .collect::<Vec<_>>()
            .join(" ");
        self.messages.push(if list.len() > 140 {
            Message::Page(list)
        } else {
            Message::News(list)
        });
        Ok(())
    }

    fn hint(&mut self) -> Done {
        let analysis = Engine::with_table_mebibytes(4)
            .search(&self.game, Limits::new().nodes(300_000))
            .ok_or("the game is over")?;
        let line = spell_line(
            *self.game.position(),
            &analysis.line()[..analysis.line().len().min(5)],
        );
        self.say(format!(
            "Hint: {} ({}, expecting {line}).",
            self.game.position().move_text(analysis.best_move()),
            analysis.score()
        ));
        Ok(())
    }

    fn undo(&mut self) -> Done {
        let own_move = self
            .game
            .history()
            .rposition(|(position, _)| self.who(position.turn()) == Who::Human);
        let ply = own_move.ok_or("there is no move of yours to take back")?;
        while self.game.history().len() > ply {
            self.game.undo();
        }
        self.changed();
        self.say("Taken back.");
        Ok(())
    }

    fn offer_draw(&mut self) -> Done {
        let other = !self.person()?;
        let is_early = self.game.history().len() < 20;
        if self.who(other) != Who::Human
            && !self.is_over()
            && (is_early || !self.would_settle(other))
        {
            return Err(format!("{} plays on", self.label(other)).into());
        }
        self.declare(checkers_core::Game::agree_draw)
    }

    /// The last game stays in its file, so the next needs another.
    fn leave_save_file(&mut self) {
        if let Some(path) = self.save_file.take() {
            self.say(format!(
                "The last game stays in {}. Type save FILE to keep this one.",
                path.display()
            ));
        }
    }

    fn play_again(&mut self) -> Done {
        self.leave_save_file();
        self.game.restart();
        (self.seed, self.tags) = (self.seed.wrapping_add(1), Vec::new());
        self.changed();
        Ok(())
    }

    fn save(&mut self, name: &str) -> Done {
        let path = if name.is_empty() {
            self.save_file.clone().ok_or("name a file: save FILE")?
        } else {
            PathBuf::from(name)
        };
        files::check_replaceable(&path)
            .and_then(|()| self.save_to(&path))
            .map_err(|failure| failure.to_string())?;
        self.say(format!("Saved to {}.", path.display()));
        self.save_file.get_or_insert(path);
        Ok(())
    }

    fn load(&mut self, name: &str) -> Done {
        let path = PathBuf::from(
            Some(name)
                .filter(|name| !name.is_empty())
                .ok_or("name a file: load FILE")?,
        );
        (self.game, self.tags) = files::load(&path, None).map_err(|failure| failure.to_string())?;
        if self.save_file.as_ref() != Some(&path) {
            self.leave_save_file();
        }
        self.changed();
        self.say(format!("Loaded {}.", path.display()));
        Ok(())
    }
}
