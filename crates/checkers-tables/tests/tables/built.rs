//! Tables that the tests build.

use std::{
    env,
    fs::{self, File},
    path::Path,
    sync::LazyLock,
};

use checkers_core::{Position, Rules};
use checkers_tables::{Builder, Tables, Value};
use tempfile::TempDir;

pub(crate) static ENGLISH: LazyLock<Tables> = LazyLock::new(|| shared(Rules::ENGLISH, 4));

/// Tables for several tests. They are built under `target`, unless this same test program has done
/// so, since a runner may give each test a process of its own.
pub(crate) fn shared(rules: Rules, pieces: usize) -> Tables {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{rules}-{pieces}-tables"));
    let lock = File::create(folder.with_extension("lock")).unwrap();
    lock.lock().unwrap();

    let program = env::current_exe().unwrap().metadata().unwrap();
    let stamp = format!("{:?}", program.modified().unwrap());
    let stamp_path = folder.with_extension("stamp");
    if fs::read_to_string(&stamp_path).ok().as_ref() != Some(&stamp) {
        if folder.exists() {
            fs::remove_dir_all(&folder).unwrap();
        }
        fs::write(stamp_path, stamp).unwrap();
    }
    build_in(&folder, rules, pieces)
}

pub(crate) fn build_in(folder: &Path, rules: Rules, pieces: usize) -> Tables {
    let mut builder = Builder::new(rules, pieces, folder).unwrap();
    builder.finish().unwrap();
    let tables = Tables::open(folder).unwrap();
    assert_eq!(tables.pieces(), pieces);
    tables
}

/// New tables, which last as long as the folder does.
pub(crate) fn build(rules: Rules, pieces: usize) -> (Tables, TempDir) {
    let folder = TempDir::new().unwrap();
    (build_in(folder.path(), rules, pieces), folder)
}

#[track_caller]
pub(crate) fn value(tables: &Tables, position: &Position) -> Value {
    tables.probe(position).unwrap().unwrap()
}

#[track_caller]
pub(crate) fn value_of(tables: &Tables, fen: &str) -> Value {
    value(tables, &Position::from_fen(*tables.rules(), fen).unwrap())
}

/// The name and the bytes of each file in a folder, by name.
pub(crate) fn contents(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        files.push((name, fs::read(entry.path()).unwrap()));
    }
    files.sort();
    files
}
