//! What a player can type, in either language.

use std::path::PathBuf;

use square_core::{Command, Match};

use crate::{
    files::Saved,
    language::words,
    session::{Message, Session, split_command},
    table::Table,
};

impl Table {
    /// Returns `false` to quit.
    pub fn carry_out(&mut self, line: &str) -> Result<bool, String> {
        let ((word, rest), language) = (split_command(line), self.language);
        match (&*word, rest) {
            ("quit" | "exit" | "q" | "konec", "") => return Ok(false),
            ("help" | "?" | "nápověda" | "napoveda", "") => {
                self.messages.push(Message::Page(language.help().into()))
            }
            ("rules" | "pravidla", "") => {
                self.messages.push(Message::Page(language.rules().into()))
            }
            ("board" | "plocha", "") => self.messages.push(Message::Page(self.diagram())),
            ("moves" | "tahy", "") => {
                let moves: Vec<_> = self
                    .game
                    .legal_moves()
                    .iter()
                    .map(|mv| mv.to_string())
                    .collect();
                self.messages.push(Message::Page(moves.join(" ")));
            }
            ("hint" | "rada", "") => {
                let advice = self.minds[self.game.turn().index()]
                    .choose(&self.game.view())
                    .filter(|_| self.is_a_persons_turn());
                let mv = advice
                    .ok_or_else(|| words!(language, "it is not your turn", "nejste na tahu"))?;
                self.say(words!(language, "Hint: {mv}", "Rada: {mv}"));
            }
            ("resign" | "vzdát" | "vzdat", "") => self.is_abandoned = true,
            ("new" | "again" | "nová" | "nova", "") => {
                let Saved { players, seed, .. } = self.saved.clone();
                self.take_up(
                    Saved::new(
                        players,
                        seed.wrapping_add(1),
                        Match::new(*self.game.rules()),
                    ),
                    None,
                )?;
            }
            ("save" | "uložit" | "ulozit", _) => {
                let path = self.file_named(rest)?;
                self.saved
                    .write(&path)
                    .map_err(|failure| failure.to_string())?;
                let name = path.display();
                self.say(words!(language, "Saved to {name}.", "Uloženo do {name}."));
                self.save_file.get_or_insert(path);
            }
            ("load" | "načíst" | "nacist", _) => {
                let path = self.file_named(rest)?;
                self.take_up(
                    Saved::read(&path).map_err(|failure| failure.to_string())?,
                    Some(path),
                )?;
            }
            ("", _) if self.game.outcome().is_none() => {}
            ("", _) => self.enter("/")?,
            _ => self.enter(line)?,
        }
        Ok(true)
    }

    fn file_named(&self, name: &str) -> Result<PathBuf, String> {
        let path = if name.is_empty() {
            self.save_file.clone()
        } else {
            Some(name.into())
        };
        path.ok_or_else(|| words!(self.language, "name a file", "zadejte soubor"))
    }

    /// Changes to another match. The last stays in its save file, unless that is where the new one came from.
    fn take_up(&mut self, saved: Saved, source: Option<PathBuf>) -> Result<(), String> {
        let old = std::mem::replace(self, Table::new(saved, self.language)?);
        match old.save_file {
            Some(path) if Some(&path) != source.as_ref() => {
                let name = path.display();
                self.say(words!(
                    self.language,
                    "The last match stays in {name}.",
                    "Předchozí hra zůstává v {name}."
                ));
            }
            same => self.save_file = same,
        }
        Ok(())
    }

    fn enter(&mut self, line: &str) -> Result<(), String> {
        let language = self.language;
        let command = line
            .trim()
            .parse()
            .map_err(|error| language.reason(&error))?;
        if self.is_abandoned || !self.has_a_person() {
            return Err(words!(language, "it is not your turn", "nejste na tahu"));
        }
        // A move typed ahead is meant for the next turn that a person has.
        if command != Command::NextRound && self.game.outcome().is_some() {
            self.apply(Command::NextRound)
                .map_err(|error| language.reason(&error))?;
        }
        while command != Command::NextRound && self.advance() {}
        self.apply(command).map_err(|error| language.reason(&error))
    }
}
