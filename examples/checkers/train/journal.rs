//! The file beside the weights that holds the games of a training.

use std::{
    fmt::Display,
    fs::{self, File, TryLockError},
    io::{self, Seek},
    path::{Path, PathBuf},
};

use checkers_engine::{FileErrorKind, Trainer, Weights};
use kit::exit::{self, Failure};

pub(super) struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    pub(super) fn path_for(weights: &Path) -> PathBuf {
        let mut name = weights.as_os_str().to_owned();
        name.push(".journal");
        name.into()
    }

    /// Opens or makes the file, and keeps any other training out of it.
    pub(super) fn open(path: PathBuf) -> Result<Journal, Failure> {
        if fs::metadata(&path).is_ok_and(|metadata| !metadata.is_file()) {
            return Err(Failure::call(format!("{} is not a file", path.display())));
        }
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let file = options.open(&path);
        let file = file.map_err(|error| Failure::unreadable(&path, error))?;
        let journal = Journal { path, file };
        match journal.file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(journal.failure("another training is using it")),
            // Not every file system has locks.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(journal),
        }
    }

    /// Brings the trainer to where the last run stopped. It fails unless one of the rounds gives the
    /// `saved` weights, which the run is about to replace.
    pub(super) fn replay(
        &mut self,
        trainer: &mut Trainer,
        mut saved: Option<Weights>,
    ) -> Result<(), Failure> {
        let metadata = self.file.metadata().map_err(|error| self.failure(error))?;
        let bar = kit::progress::bytes_bar(metadata.len());
        let result = loop {
            let start = self.file.stream_position();
            let start = start.map_err(|error| self.failure(error))?;
            bar.set_position(start);
            match trainer.replay_round(&mut self.file) {
                Ok(true) => saved = saved.filter(|saved| *saved != trainer.weights()),
                Ok(false) => break Ok(None),
                Err(error) if error.kind() == FileErrorKind::Truncated => break Ok(Some(start)),
                Err(error) => break Err(self.failure(format!("at byte {start}, {error}"))),
            }
        };
        bar.finish_and_clear();
        let cut_round = result?;
        if saved.is_some() {
            return Err(self.failure("its games do not give the weights that are beside it"));
        }
        match cut_round {
            Some(start) => self.cut_off(start).map_err(|error| self.failure(error)),
            None => Ok(()),
        }
    }

    /// Removes a round that a run was writing when it was stopped. The seed will give it again.
    fn cut_off(&mut self, start: u64) -> io::Result<()> {
        let name = self.path.display();
        exit::note(format_args!(
            "{name}: the round at byte {start} is cut short, and will be played again"
        ));
        self.file.set_len(start)?;
        self.file.seek(io::SeekFrom::Start(start))?;
        Ok(())
    }

    pub(super) fn play_round(&mut self, trainer: &mut Trainer) -> Result<(), Failure> {
        let result = trainer.play_round(&mut self.file);
        result.map_err(|error| self.failure(error))
    }

    /// Makes sure that no power cut can leave the journal behind weights that are saved next.
    pub(super) fn sync(&self) -> Result<(), Failure> {
        self.file.sync_data().map_err(|error| self.failure(error))
    }

    fn failure(&self, error: impl Display) -> Failure {
        Failure::call(format!("{}: {error}", self.path.display()))
    }
}
