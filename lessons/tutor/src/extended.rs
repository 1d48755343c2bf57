//! Handing a command to a tutor with more features, which is built only when one is asked for.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::testing::cargo;

/// A folder of its own, since Windows would refuse to replace the tutor that is running.
const BUILD: &str = "target/tutor/extended";

/// Gives this run's arguments to a tutor that has `feature`, and returns its status.
pub fn run(feature: &str) -> Result<u8> {
    // `cargo run` says where the source is now, which matters if the workspace has been moved.
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let package = package.filter(|folder| folder.ends_with("lessons/tutor"));
    let package = package.as_deref().unwrap_or(Path::new(env!("CARGO_MANIFEST_DIR")));
    let root = package.ancestors().nth(2).context("the tutor is not in lessons/tutor")?;
    if !root.join(BUILD).exists() {
        eprintln!("Building this part of the tutor. This happens once, and may take a minute.");
    }
    let mut command = cargo::command();
    command.args(["build", "--quiet", cargo::REPORT, "--package", "tutor", "--features", feature]);
    command.current_dir(root).env("CARGO_TARGET_DIR", BUILD).env("CARGO_BUILD_BUILD_DIR", BUILD);
    let build = cargo::build(command, "tutor", None)?.unwrap_or_default();
    let errors = String::from_iter(build.errors.iter().map(|error| error.summary.clone() + "\n"));
    let program = build.binary.with_context(|| format!("the tutor does not compile:\n{errors}"))?;
    let mut command = Command::new(program);
    command.args(env::args_os().skip(1));
    cargo::hand_over(command)
}
