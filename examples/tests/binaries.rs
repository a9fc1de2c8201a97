//! Builds the example programs, so that no test can run a stale one.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use escargot::{CargoBuild, error::CargoResult, format::Message};

pub(crate) const WORKSPACE_ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The path of each program, by name.
type Programs = HashMap<String, PathBuf>;

/// The first test that needs a program builds them all. If that fails, every test says why.
static PROGRAMS: LazyLock<Result<Programs, String>> = LazyLock::new(|| {
    let mut diagnostics = String::new();
    build(&mut diagnostics).map_err(|error| format!("{diagnostics}{error}"))
});

/// The path of an example program that is built from the current source.
pub(crate) fn program(name: &str) -> &'static Path {
    match &*PROGRAMS {
        Ok(programs) => &programs[name],
        Err(error) => panic!("the examples do not build:\n{error}"),
    }
}

/// Runs `cargo build --examples` on the workspace, and collects what the compiler says.
///
/// A plain `cargo test` has built the examples already. This build has the same profile, target
/// folder and packages, and so the same features, which leaves it nothing to compile. Naming one
/// package or example here would change the features and compile everything again.
fn build(diagnostics: &mut String) -> CargoResult<Programs> {
    // Cargo does not pass on its `--target-dir`, but it keeps this folder directly inside it.
    let scratch_folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let target_folder = scratch_folder.parent().unwrap();
    let messages = CargoBuild::new()
        .manifest_path(Path::new(WORKSPACE_ROOT).join("Cargo.toml"))
        .target_dir(target_folder)
        .current_release()
        .examples()
        .exec()?;
    let mut programs = Programs::new();
    for message in messages {
        match message?.decode()? {
            Message::CompilerArtifact(artifact) => {
                if let Some(path) = artifact.executable {
                    programs.insert(artifact.target.name.into_owned(), path.into_owned());
                }
            }
            Message::CompilerMessage(report) => diagnostics.extend(report.message.rendered),
            _ => {}
        }
    }
    Ok(programs)
}
