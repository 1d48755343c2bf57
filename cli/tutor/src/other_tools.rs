//! Starting the course's other tools, which are built only when they are needed. They are the
//! grader, the book's server, and the tutor of a newer course.

use std::env::consts::EXE_EXTENSION;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use clap::parser::RawValues;
use tutor_core::course::CONTENTS;
use tutor_core::files;
use tutor_core::language::SETTINGS;
use tutor_core::layout::{COPY, TOOLS};
use tutor_core::testing::cargo;

/// Builds the grader, and runs it with the tutor's own arguments.
pub fn grader() -> Result<u8> {
    ensure!(
        own_tools().is_dir(),
        "this command is for instructors, and needs Rust; run it as `cargo tutor` in a clone of the \
         course"
    );
    // We cannot use `cargo run`, because cargo must run in the course's folder, and the grader must
    // run in the user's current folder.
    let mut build = cargo::command();
    build.args(["build", "--quiet", cargo::REPORT, "--package", "grader"]).current_dir(own_tools());
    let is_built =
        own_tools().join("../target/debug/grader").with_extension(EXE_EXTENSION).exists();
    if !is_built && io::stderr().is_terminal() {
        eprintln!("Building the grader. The first time may take a minute.");
    }
    let build = cargo::build(build, "grader", None)?.unwrap_or_default();
    let errors: String = build.errors.iter().map(|error| error.summary.clone() + "\n").collect();
    let program =
        build.binary.with_context(|| format!("the grader does not compile:\n{errors}"))?;
    run_to_the_end(Command::new(program).args(env::args_os().skip(1)))
}

pub fn book(root: &Path, arguments: RawValues) -> Result<u8> {
    ensure!(
        root.join("book/tools").is_dir(),
        "to see the whole book, run this command in the clone of the course; to read only the \
         chapters, open {} in a browser",
        root.join(CONTENTS).display()
    );
    let mut command = cargo::command();
    command.args(["run", "--package", "book-site", "--features", "mdbook", "--manifest-path"]);
    run_to_the_end(command.arg(root.join("Cargo.toml")).arg("--").args(arguments))
}

/// Whether `cargo tutor` at `root` would run a tutor with the same source as this one.
pub fn is_this_tutor(root: &Path) -> bool {
    let tools = cargo_workspace(root).join(if root.join(TOOLS).is_dir() { TOOLS } else { "cli" });
    let is_same_place =
        tools.canonicalize().is_ok_and(|tools| own_tools().canonicalize().ok() == Some(tools));
    let [theirs, ours] = [&tools, &own_tools()].map(|tools| launcher::fingerprint(tools).ok());
    is_same_place || theirs.is_some() && theirs == ours
}

/// The folder in which cargo builds the tutor for `root`. A workspace in another language has Rust
/// only in its copy of the course.
fn cargo_workspace(root: &Path) -> PathBuf {
    if root.join(SETTINGS).exists() { root.join(COPY) } else { root.to_path_buf() }
}

/// Runs the tutor of the course at `course`, and asks it to update `workspace`.
///
/// Every later version of the course must accept this command. We assume nothing else about its
/// layout.
pub fn update_by_its_tutor(course: &Path, workspace: &Path, allow_older: bool) -> Result<u8> {
    eprintln!("That course has a different tutor, which now takes over the update.");
    let mut command = cargo::command();
    command.current_dir(course).args(["tutor", "--dir"]).arg(workspace).args(["update", "."]);
    run_to_the_end(command.args(allow_older.then_some("--allow-older")))
}

/// Copies this program into a workspace, where the launcher will find it.
///
/// The copy may fail, or the workspace may have the source of a different tutor. Neither does any
/// harm, because cargo then builds the tutor there.
pub fn copy_this_tutor_into(workspace: &Path) {
    let copy = || -> io::Result<()> {
        let place = launcher::built_tutor(&cargo_workspace(workspace), &own_tools())?;
        if !place.exists() {
            let folder = place.with_file_name("");
            let _ = fs::remove_dir_all(&folder);
            fs::create_dir_all(&folder)?;
            files::copy_program(&env::current_exe()?, &place)?;
        }
        Ok(())
    };
    let _ = copy();
}

/// The folder that holds this tutor's package, and the grader's.
fn own_tools() -> PathBuf {
    // `cargo run` says where the source is now, which matters if the workspace has been moved.
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let package = package.filter(|folder| folder.ends_with("tutor"));
    package.unwrap_or(env!("CARGO_MANIFEST_DIR").into()).with_file_name("")
}

/// Runs another program, and returns its exit status. Any status other than 0 or 1 becomes 2.
fn run_to_the_end(command: &mut Command) -> Result<u8> {
    let status = command.status();
    let code = status.with_context(|| format!("cannot run {:?}", command.get_program()))?.code();
    Ok(code.filter(|code| (0..2).contains(code)).map_or(2, |code| code as u8))
}
