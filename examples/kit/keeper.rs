//! Keeps a game in its files: saves it after every change, and knows whether any move is unsaved.

use std::path::{Path, PathBuf};

use crate::{
    exit::Failure,
    notice::Notice,
    save::{SaveError, SaveFile, SetAside, Source},
    session::{Message, NextGame, Refusal, Request, Session},
};

/// A session together with the files of its current game.
pub(crate) struct Keeper<S> {
    pub(crate) session: S,
    /// The file that is kept up to date.
    autosave: Option<Autosave>,
    /// The other files from which this game was loaded, or to which it was saved.
    other_files: Vec<SaveFile>,
    /// The game as it was when it was started, loaded or last saved.
    safe_contents: Vec<u8>,
}

struct Autosave {
    file: SaveFile,
    /// The game as it was at the last attempt to save it, so that each change gets one attempt.
    attempted: Vec<u8>,
    has_failed: bool,
}

impl<S: Session> Keeper<S> {
    pub(crate) fn new(session: S, source: Option<Source>) -> Keeper<S> {
        let mut keeper = Keeper {
            session,
            autosave: None,
            other_files: Vec::new(),
            safe_contents: Vec::new(),
        };
        keeper.begin_game(source);
        keeper
    }

    /// Forgets the last game's files, so that the next game cannot overwrite them.
    fn begin_game(&mut self, source: Option<Source>) {
        self.autosave = None;
        self.other_files.clear();
        self.other_files
            .extend(source.as_ref().and_then(SaveFile::from_source));
        self.safe_contents = self.session.contents().unwrap_or_default();
    }

    /// Whether a person would lose something by leaving the game now.
    pub(crate) fn has_unsaved_moves(&self) -> bool {
        let is_safe = |contents| contents == self.safe_contents;
        self.session.has_a_human() && !self.session.contents().is_ok_and(is_safe)
    }

    /// Makes this the save file of a game that has just been started or loaded.
    pub(crate) fn start_saving(&mut self, name: &Path) -> Result<(), Failure> {
        let started = match self.position_of(name) {
            Some(index) => self.resume_saving(index),
            None => self.save_as(name),
        };
        started.map_err(|error| self.failure(name, &error))
    }

    fn resume_saving(&mut self, index: usize) -> Result<(), SaveError> {
        self.other_files[index].check()?;
        let file = self.other_files.remove(index);
        // A save of ours takes any new players at once. Other files wait for the first move.
        let attempted = if S::is_own_save(file.expected()) {
            file.expected().into()
        } else {
            self.safe_contents.clone()
        };
        self.autosave = Some(Autosave {
            file,
            attempted,
            has_failed: false,
        });
        Ok(())
    }

    fn position_of(&self, name: &Path) -> Option<usize> {
        self.other_files.iter().position(|file| file.is_named(name))
    }

    /// Saves to a file that is not the save file. It becomes that if there is none that works.
    fn save_as(&mut self, name: &Path) -> Result<(), SaveError> {
        let contents = self.session.contents()?;
        let file = match self.position_of(name) {
            Some(index) => {
                write(&mut self.session, &mut self.other_files[index], &contents)?;
                self.other_files.remove(index)
            }
            None => {
                let mut file = SaveFile::claim(name, S::is_own_save)?;
                write(&mut self.session, &mut file, &contents)?;
                file
            }
        };
        if self.autosave.as_ref().is_some_and(|kept| !kept.has_failed) {
            self.other_files.push(file);
        } else {
            self.autosave = Some(Autosave {
                file,
                attempted: contents.clone(),
                has_failed: false,
            });
        }
        self.safe_contents = contents;
        Ok(())
    }

    /// Writes the save file, if there is one. If it must not be replaced, another takes over.
    fn write_save_file(&mut self) -> Result<(), Failure> {
        let Some(autosave) = &mut self.autosave else {
            return Ok(());
        };
        let written = autosave.write(&mut self.session);
        autosave.has_failed = written.is_err();
        if let Err(error) = written {
            let path = autosave.file.path().to_owned();
            return Err(self.failure(&path, &error));
        }
        self.safe_contents.clone_from(&autosave.attempted);
        Ok(())
    }

    /// Saves the game if it has changed. A failure becomes a message, and the game goes on.
    pub(crate) fn autosave(&mut self) {
        let Some(autosave) = &self.autosave else {
            return;
        };
        let contents = self.session.contents();
        if contents.is_ok_and(|contents| contents == autosave.attempted) {
            return;
        }
        if let Err(failure) = self.write_save_file() {
            self.session.refuse(failure.into());
        }
    }

    /// Saves once more if the last autosave failed, or if its file no longer holds the game.
    pub(crate) fn finish_saving(&mut self) -> Result<(), Failure> {
        let Some(autosave) = &self.autosave else {
            return Ok(());
        };
        if autosave.file.is_lost() {
            self.safe_contents.clear();
        } else if !autosave.has_failed {
            return Ok(());
        }
        self.write_save_file()
    }

    /// Saves what it can before the game is left, and returns whether moves would still be lost.
    pub(crate) fn would_lose_moves(&mut self, request: &Request) -> bool {
        let reloads_save_file = match request {
            Request::Save(_) => return false,
            Request::Switch(NextGame::Load(name)) => {
                name.as_ref().is_none_or(|name| self.is_save_file(name))
            }
            _ => false,
        };
        // A player who reloads the save file wants whatever it holds now.
        if !reloads_save_file && let Err(failure) = self.finish_saving() {
            self.session.refuse(failure.into());
        }
        self.has_unsaved_moves()
    }

    /// Carries out the `save` command.
    pub(crate) fn save(&mut self, name: Option<PathBuf>) -> Result<(), Refusal> {
        let mut name = self.name_or_save_file(name)?;
        if self.is_save_file(&name) {
            self.write_save_file()?;
            // Another file may have taken over.
            name = self.name_or_save_file(None)?;
        } else {
            self.save_as(&name)
                .map_err(|error| self.failure(&name, &error))?;
        }
        self.inform(Notice::Saved(&name));
        Ok(())
    }

    /// Changes to the game that the player has asked for. A refusal changes nothing.
    pub(crate) fn switch_game(&mut self, next: NextGame) -> Result<(), Refusal> {
        let source = match next {
            NextGame::New => {
                self.session.restart()?;
                None
            }
            NextGame::Load(name) => {
                let name = self.name_or_save_file(name)?;
                let source = self.session.load(&name)?;
                self.inform(Notice::Loaded(&name));
                Some(source)
            }
        };
        let previous = self.autosave.take();
        self.begin_game(source);
        let Some(previous) = previous else {
            return Ok(());
        };
        let path = previous.file.path();
        match self.position_of(path) {
            Some(index) => {
                if let Err(error) = self.resume_saving(index) {
                    let failure = self.failure(path, &error);
                    self.session.refuse(failure.into());
                }
            }
            None if previous.has_failed => {}
            None => self.inform(Notice::LastGameStays(path)),
        }
        Ok(())
    }

    fn is_save_file(&self, name: &Path) -> bool {
        let autosave = self.autosave.as_ref();
        autosave.is_some_and(|autosave| autosave.file.is_named(name))
    }

    fn name_or_save_file(&self, name: Option<PathBuf>) -> Result<PathBuf, String> {
        let save_file = self.autosave.as_ref().map(|kept| kept.file.path().into());
        name.or(save_file)
            .ok_or_else(|| self.session.translate(Notice::NameAFile))
    }

    pub(crate) fn inform(&mut self, notice: Notice) {
        let text = self.session.translate(notice);
        self.session.messages().push(Message::Info(text));
    }

    fn failure(&self, path: &Path, error: &SaveError) -> Failure {
        Failure::call(self.session.translate(Notice::CannotSave(path, error)))
    }
}

impl Autosave {
    fn write(&mut self, session: &mut impl Session) -> Result<(), SaveError> {
        self.attempted = session.contents()?;
        match write(session, &mut self.file, &self.attempted) {
            Err(reason @ (SaveError::Changed | SaveError::ReadOnly)) => {
                let substitute = self.file.write_beside(&self.attempted)?;
                let notice = Notice::Diverted {
                    from: self.file.path(),
                    reason: &reason,
                    to: substitute.path(),
                };
                warn(session, notice);
                self.file = substitute;
                Ok(())
            }
            written => written,
        }
    }
}

/// Writes a file, and tells the player about anything that was moved out of the way.
fn write<S: Session>(session: &mut S, file: &mut SaveFile, bytes: &[u8]) -> Result<(), SaveError> {
    match file.write(bytes)? {
        Some(SetAside::EarlierSave(path)) => {
            let resume = resume_command(S::PROGRAM, &path);
            let notice = Notice::MovedAside {
                to: &path,
                resume: &resume,
            };
            warn(session, notice);
        }
        Some(SetAside::Original(path)) => warn(session, Notice::OriginalKept(&path)),
        None => {}
    }
    Ok(())
}

fn resume_command(program: &str, path: &Path) -> String {
    let name = path.to_string_lossy();
    let name = shell_words::quote(&name);
    format!("{program} --load {name} --save {name}")
}

fn warn(session: &mut impl Session, notice: Notice) {
    let text = session.translate(notice);
    session.messages().push(Message::Warning(text));
}
