//! The build that users hold.

use std::{
    fmt,
    fs::File,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    thread,
};

use checkers_core::{
    Rules,
    variant::{English, International, Variant},
};

use super::{
    exits::Exits,
    plan::{self, Stage},
    slice::Slice,
    solver::{Solve, Solver},
    storage,
};
use crate::{
    error::{TableError, TableErrorKind},
    file::{self, TableFile},
    material::{MAX_PIECES, MIN_PIECES, SliceMap},
    numbering::Numbering,
    rules::{require_same_values, require_solvable},
};

const MEBIBYTE: u64 = 1 << 20;
/// This is an estimate with a margin: English to 5 pieces takes 3.
const DISK_BITS_PER_POSITION: u64 = 5;
/// A file takes at least one block of the file system.
const DISK_BYTES_PER_FILE: u64 = 4096;

/// Solves every position with up to some number of pieces, into a folder.
///
/// It works in steps, each of which writes the files for one balance of material. A build may be
/// dropped or killed at any time, and the next one goes on from the files that are there. The files
/// are the same on any number of threads.
///
/// ```
/// use checkers_core::Rules;
/// use checkers_tables::Builder;
///
/// # let temporary = tempfile::tempdir()?;
/// # let folder = temporary.path();
/// let mut builder = Builder::new(Rules::RUSSIAN, 3, folder)?;
/// println!("{} bytes of memory", builder.memory_needed());
/// builder.set_memory_budget(1 << 30);
/// while builder.step()? {
///     println!("{} of {}", builder.positions_solved(), builder.positions());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Builder {
    rules: Rules,
    folder: PathBuf,
    /// This is held from the first step to the last.
    lock: Option<File>,
    numbering: Numbering,
    threads: NonZeroUsize,
    /// The stages that are to be solved, or loaded because a later one needs them.
    stages: Vec<Stage>,
    /// How many of those have been done.
    stages_done: usize,
    /// The files that were there at the start.
    files: SliceMap<TableFile>,
    solved: SliceMap<Slice>,
    positions: u64,
    positions_solved: u64,
    memory_needed: u64,
    memory_budget: u64,
    disk_needed: u64,
    disk_budget: u64,
    bytes_written: u64,
}

impl Builder {
    /// The most pieces that may be asked for. The fewest are two.
    pub const MAX_PIECES: usize = MAX_PIECES;

    /// Plans a build, and checks the tables that the folder already has. It writes nothing.
    ///
    /// # Errors
    ///
    /// The rules have huffing, the number of pieces is out of range, or the folder has a table that
    /// is damaged or is for other rules.
    pub fn new(
        variant: impl Variant,
        pieces: usize,
        folder: impl AsRef<Path>,
    ) -> Result<Builder, TableError> {
        Builder::plan(*variant.rules(), pieces, folder.as_ref())
    }

    fn plan(rules: Rules, pieces: usize, folder: &Path) -> Result<Builder, TableError> {
        require_solvable(&rules)?;
        if !(MIN_PIECES..=MAX_PIECES).contains(&pieces) {
            let message = format!("tables have {MIN_PIECES} to {MAX_PIECES} pieces, not {pieces}");
            return Err(TableError::new(TableErrorKind::Unsupported, message));
        }
        let files = existing_files(&rules, folder)?;
        // All files of a folder name the same draw rules and notation.
        let rules = files
            .values()
            .next()
            .map_or(rules, |file| file.header().rules);
        let numbering = Numbering::new(&rules);
        let count_positions =
            |stages: &[Stage]| plan::sum(stages.iter().map(|s| s.count_positions(&numbering)));

        let mut stages = Stage::all(&rules, pieces);
        let positions = count_positions(&stages);
        let mut unsolved = stages.clone();
        unsolved.retain(|&stage| !has_files(&files, stage));
        stages.retain(|&stage| unsolved.contains(&stage) || plan::is_needed(stage, &unsolved));

        let positions_left = count_positions(&unsolved);
        let files_left = unsolved.iter().flat_map(|stage| stage.slices()).count() as u64;
        let value_bytes = positions_left / 8 * DISK_BITS_PER_POSITION;
        Ok(Builder {
            rules,
            folder: folder.to_owned(),
            lock: None,
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            memory_needed: plan::peak_bytes(&stages, &numbering),
            memory_budget: u64::MAX,
            disk_needed: value_bytes + files_left * DISK_BYTES_PER_FILE,
            disk_budget: u64::MAX,
            bytes_written: 0,
            positions,
            positions_solved: positions - positions_left,
            numbering,
            stages,
            stages_done: 0,
            files,
            solved: SliceMap::new(),
        })
    }

    /// Works on this many threads. The default is one for each core.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// Makes the first step fail if the build needs more bytes of memory. By default there is no
    /// limit.
    pub fn set_memory_budget(&mut self, bytes: u64) {
        self.memory_budget = bytes;
    }

    /// Makes the first step fail if the build expects to write more bytes, and a later one if it
    /// would do so after all. By default there is no limit.
    pub fn set_disk_budget(&mut self, bytes: u64) {
        self.disk_budget = bytes;
    }

    /// The most bytes of memory that the build will use at once.
    pub fn memory_needed(&self) -> u64 {
        self.memory_needed
    }

    /// A generous estimate of the bytes that the build will write in all.
    pub fn disk_needed(&self) -> u64 {
        self.disk_needed
    }

    /// The bytes that the build has written.
    pub fn bytes_written(&self) -> u64 {
        self.bytes_written
    }

    /// The positions in the finished tables. A position and its twin with the colours swapped count
    /// once.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// How many of those the folder holds, from this build or an earlier one.
    pub fn positions_solved(&self) -> u64 {
        self.positions_solved
    }

    /// Does all the steps that are left.
    ///
    /// # Errors
    ///
    /// As [`step`](Builder::step).
    pub fn finish(&mut self) -> Result<(), TableError> {
        while self.step()? {}
        Ok(())
    }

    /// Solves the next slices and writes their files, or returns `false` if none was left.
    ///
    /// # Errors
    ///
    /// The build is over a budget, another is using the folder, or a file cannot be read or written.
    /// The finished files stay, and the step can be tried again.
    pub fn step(&mut self) -> Result<bool, TableError> {
        self.step_unless(&AtomicBool::new(false))
    }

    /// As [`step`](Builder::step), but it gives up soon after another thread sets the flag. A step
    /// of a large build takes many seconds.
    ///
    /// # Errors
    ///
    /// As [`step`](Builder::step), or it was [stopped](TableErrorKind::Stopped).
    pub fn step_unless(&mut self, stop: &AtomicBool) -> Result<bool, TableError> {
        require_within("memory", self.memory_needed, self.memory_budget)?;
        require_within("disk", self.disk_needed, self.disk_budget)?;
        while let Some(&stage) = self.stages.get(self.stages_done) {
            if self.lock.is_none() {
                self.lock = Some(file::lock_folder(
                    &self.folder,
                    self.files.values().count(),
                )?);
            }
            let is_new = !has_files(&self.files, stage);
            let slices = if is_new {
                self.solve_and_save(stage, stop)?
            } else {
                self.load(stage, stop)?
            };
            for slice in slices {
                self.solved.insert(slice.material, slice);
            }
            self.stages_done += 1;
            self.free_memory();
            if is_new {
                return Ok(true);
            }
        }
        self.lock = None;
        Ok(false)
    }

    fn solve_and_save(
        &mut self,
        stage: Stage,
        stop: &AtomicBool,
    ) -> Result<Vec<Slice>, TableError> {
        let mut slices = self.allocate(stage)?;
        self.solver(stop).solve(&mut slices)?;
        for slice in &slices {
            let room = self.disk_budget.saturating_sub(self.bytes_written);
            self.bytes_written +=
                storage::save(slice, self.rules, &self.folder, room, self.threads)?;
        }
        self.positions_solved += stage.count_positions(&self.numbering);
        Ok(slices)
    }

    fn load(&self, stage: Stage, stop: &AtomicBool) -> Result<Vec<Slice>, TableError> {
        let mut slices = self.allocate(stage)?;
        let files = stage.slices().filter_map(|slice| self.files.get(slice));
        let solver = self.solver(stop);
        for (slice, file) in slices.iter_mut().zip(files) {
            storage::load(slice, file, self.threads)?;
            solver.restore_captures(slice)?;
        }
        Ok(slices)
    }

    fn allocate(&self, stage: Stage) -> Result<Vec<Slice>, TableError> {
        let allocate = |material| Slice::new(&self.numbering, material);
        stage.slices().map(allocate).collect()
    }

    /// Drops the slices that no stage to come needs.
    fn free_memory(&mut self) {
        let (done, to_come) = self.stages.split_at(self.stages_done);
        for &stage in done {
            if !plan::is_needed(stage, to_come) {
                stage.slices().for_each(|slice| self.solved.remove(slice));
            }
        }
    }

    /// The two games whose large tables are built most have their rules fixed at compile time.
    fn solver<'a>(&'a self, stop: &'a AtomicBool) -> Box<dyn Solve + 'a> {
        if self.rules.plays_like(&Rules::ENGLISH) {
            Box::new(self.solver_for(English, stop))
        } else if self.rules.plays_like(&Rules::INTERNATIONAL) {
            Box::new(self.solver_for(International, stop))
        } else {
            Box::new(self.solver_for(self.rules, stop))
        }
    }

    fn solver_for<'a, V: Variant>(&'a self, variant: V, stop: &'a AtomicBool) -> Solver<'a, V> {
        Solver {
            variant,
            numbering: &self.numbering,
            exits: Exits::new(&self.rules, &self.numbering, &self.solved),
            threads: self.threads,
            stop,
        }
    }
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder")
            .field("rules", &self.rules)
            .field("folder", &self.folder)
            .finish_non_exhaustive()
    }
}

fn existing_files(rules: &Rules, folder: &Path) -> Result<SliceMap<TableFile>, TableError> {
    let mut files = SliceMap::new();
    if folder.try_exists().is_ok_and(|exists| !exists) {
        return Ok(files);
    }
    for file in file::read_folder(folder)? {
        let header = *file.header();
        require_same_values(&header.rules, rules).map_err(|error| error.at(folder))?;
        files.insert(header.material, file);
    }
    Ok(files)
}

fn has_files(files: &SliceMap<TableFile>, stage: Stage) -> bool {
    stage.slices().all(|slice| files.get(slice).is_some())
}

fn require_within(resource: &str, needed: u64, budget: u64) -> Result<(), TableError> {
    if needed <= budget {
        return Ok(());
    }
    let needed = needed.div_ceil(MEBIBYTE);
    let budget = budget / MEBIBYTE;
    let message = format!("the build needs {needed} MiB of {resource}, and may use {budget} MiB");
    Err(TableError::new(TableErrorKind::OverBudget, message))
}

#[cfg(test)]
mod tests {
    use checkers_core::Rules;

    use super::Builder;
    use crate::material::{Army, Material};

    /// The figure is from rhalbersma/egdb-draughts. The slices with men would take a minute.
    #[test]
    fn the_longest_canadian_win_of_three_kings_against_one_has_the_published_length() {
        let folder = tempfile::tempdir().unwrap();
        let mut builder = Builder::new(Rules::CANADIAN, 4, &folder).unwrap();
        let is_wanted = |slice: Material| slice.men() == 0 && slice.other.kings == 1;
        builder.stages.retain(|stage| stage.slices().any(is_wanted));
        builder.finish().unwrap();

        let kings = |kings| Army { men: 0, kings };
        let three_to_move = Material {
            mover: kings(3),
            other: kings(1),
        };
        let files = super::existing_files(&Rules::CANADIAN, folder.path()).unwrap();
        assert_eq!(files.get(three_to_move).unwrap().header().longest, 15);
    }
}
