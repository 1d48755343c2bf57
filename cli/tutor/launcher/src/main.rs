//! The program that `cargo tutor` starts in a learner's workspace. If the workspace has a tutor
//! that was built from its current source, this runs that tutor. Otherwise it asks cargo to build
//! the tutor and run it.

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> ExitCode {
    tutor().and_then(run).unwrap_or_else(|error| {
        eprintln!("error: cannot start the tutor: {error}");
        ExitCode::from(2)
    })
}

fn tutor() -> io::Result<Command> {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let [_, tutor, tools, workspace, ..] = package.ancestors().collect::<Vec<_>>()[..] else {
        return Err(io::Error::other("run it as `cargo tutor`"));
    };
    let mut command;
    if let Ok(built) = launcher::built_tutor(workspace, tools)
        && built.is_file()
    {
        command = Command::new(built);
        // As `cargo run` does, this tells the tutor where its source is.
        command.env("CARGO_MANIFEST_DIR", tutor);
    } else {
        command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command.args(["run", "--package", "tutor", "--manifest-path"]);
        command.arg(workspace.join("Cargo.toml")).arg("--");
    }
    command.args(env::args_os().skip(1));
    Ok(command)
}

/// Replaces this process with the tutor, so that a signal to stop reaches the tutor.
#[cfg(unix)]
fn run(mut command: Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(&mut command))
}

#[cfg(not(unix))]
fn run(mut command: Command) -> io::Result<ExitCode> {
    Ok(ExitCode::from(command.status()?.code().map_or(2, |code| code as u8)))
}
