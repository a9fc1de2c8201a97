//! Runs the yardstick, which is kish's perft, built apart from this workspace for this processor.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

/// The leaves that one run counts.
pub const LEAVES: u64 = 123_290_300;

const MANIFEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/yardstick/Cargo.toml");
const TARGET_DIR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/yardstick");

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(build);

fn build() -> PathBuf {
    let status = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release", "--locked"])
        .args(["--manifest-path", MANIFEST])
        .args(["--target-dir", TARGET_DIR])
        .env("RUSTFLAGS", "-C target-cpu=native")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .status()
        .expect("cargo runs");
    assert!(status.success(), "the yardstick did not build");
    Path::new(TARGET_DIR).join("release/yardstick")
}

/// The time that one count of [`LEAVES`] takes.
pub fn run() -> Duration {
    let output = Command::new(&*PROGRAM)
        .output()
        .expect("the yardstick runs");
    let text = String::from_utf8_lossy(&output.stdout);
    let (leaves, seconds) = text
        .trim()
        .split_once(' ')
        .expect("the yardstick prints leaves and seconds");
    assert_eq!(leaves.parse(), Ok(LEAVES));
    Duration::from_secs_f64(seconds.parse().expect("seconds are a number"))
}
