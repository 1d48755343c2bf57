//! Compiling the programs whose output the book shows.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::repository::root;
use crate::transcript::Programs;

pub fn programs() -> Result<Programs> {
    // With these arguments, cargo chooses the same features as it does for the tests, so both can
    // share one build.
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--workspace", "--bins", "--examples"]).current_dir(root());
    let output = cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    let output = output.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the programs do not compile");

    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let messages = messages.collect::<Result<Vec<Value>, _>>()?;
    let executable = |name: &str| {
        let mut built = messages.iter().filter(|message| message["target"]["name"] == name);
        let path = built.find_map(|message| message["executable"].as_str().map(PathBuf::from));
        path.with_context(|| format!("cargo did not build the program {name}"))
    };
    Ok(Programs::from([("sudoku", executable("sudoku")?), ("cargo tutor", executable("tutor")?)]))
}
