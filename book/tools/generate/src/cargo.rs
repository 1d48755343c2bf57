//! Compiling the programs whose output the book shows.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use tutor_core::testing::cargo::{self, REPORT};

use crate::repository::root;
use crate::transcript::Programs;

pub fn programs() -> Result<Programs> {
    Ok(Programs::from([
        // With the whole workspace named, every task that needs the command shares one build of it.
        ("sudoku", executable(&["--workspace", "--bin"], "sudoku")?),
        ("cargo tutor", executable(&["--package"], "tutor")?),
    ]))
}

fn executable(selection: &[&str], name: &str) -> Result<PathBuf> {
    eprintln!("Building {name}.");
    let mut command = Command::new(env!("CARGO"));
    command.args(["build", REPORT]).args(selection).arg(name).current_dir(root());
    let build = cargo::build(command, name, None)?.unwrap_or_default();
    let errors: String = build.errors.iter().map(|error| error.rendered.as_str()).collect();
    build.binary.with_context(|| format!("{name} does not compile:\n{errors}"))
}
