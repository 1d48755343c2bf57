//! Compiling the playground to WebAssembly.

use std::env;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::folders::root;

/// Where the playground's module goes. It is among the sources so that mdBook copies it, and so
/// that the scripts which import it can be type-checked.
pub const FOLDER: &str = "book/src/live/built";

const WASM: &str = "wasm32-unknown-unknown";

pub fn build() -> Result<()> {
    let (rustc, folder) = (env::var_os("WASM_RUSTC"), root().join(FOLDER));
    if !has_wasm_target(rustc.as_deref().unwrap_or("rustc".as_ref()))? {
        eprintln!("No playground: run `rustup target add {WASM}` to have one.");
        // A playground that an earlier build left here might not work with the current pages.
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        return Ok(());
    }
    // This build has its own folder, or else two compilers would keep replacing each other's work.
    // The path is relative to the repository, because Cargo would read a `{` in an absolute path as
    // the start of a variable.
    let target = "target/wasm";
    let mut build = cargo(["build", "--package", "playground", "--release", "--target", WASM]);
    build.env("CARGO_TARGET_DIR", target).env("CARGO_BUILD_BUILD_DIR", target);
    output(build.envs(rustc.map(|rustc| ("RUSTC", rustc))))?;
    let mut bind = cargo(["run", "--package", "book-bind", "--features", "wasm-bindgen", "--"]);
    output(bind.arg(format!("{target}/{WASM}/release/playground.wasm")).arg(folder))?;
    Ok(())
}

fn cargo(arguments: [&str; 6]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments).current_dir(root());
    cargo
}

/// Runs a command and returns its standard output. Its progress and errors go to the terminal.
fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

fn has_wasm_target(rustc: &OsStr) -> Result<bool> {
    let folder = output(Command::new(rustc).args(["--print", "target-libdir", "--target", WASM]))?;
    Ok(Path::new(folder.trim()).is_dir())
}
