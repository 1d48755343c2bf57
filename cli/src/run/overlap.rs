//! Refuses to write to a file that is also an input.
//!
//! Without this check, `sudoku solve x.txt >> x.txt` would read its own answers until the disk was
//! full. The check compares the files themselves and not their names, so it also sees through a
//! link or a redirection.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

use same_file::Handle;

use crate::error::Error;

/// Fails if standard output or standard error goes to one of the inputs.
pub(super) fn check_streams(inputs: &[OsString]) -> Result<(), Error> {
    check(inputs, regular_file(Handle::stdout()), "standard output")?;
    check(inputs, regular_file(Handle::stderr()), "standard error")
}

/// Fails if `output` is one of the inputs.
pub fn check_file(inputs: &[OsString], output: &Path) -> Result<(), Error> {
    check(inputs, open(output), "the output")
}

fn check(inputs: &[OsString], output: Option<Handle>, role: &str) -> Result<(), Error> {
    let Some(output) = output else { return Ok(()) };
    let Some(input) = inputs.iter().find(|input| open_input(input).as_ref() == Some(&output))
    else {
        return Ok(());
    };
    let name = if input == "-" { "<stdin>".into() } else { input.to_string_lossy() };
    Err(Error::failed(format!("{name}: this input is also {role}; write to another file")))
}

fn open_input(input: &OsStr) -> Option<Handle> {
    if input == "-" { regular_file(Handle::stdin()) } else { open(Path::new(input)) }
}

/// Opens only a regular file, since opening a named pipe would wait for its writer.
fn open(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Keeps the handle only if it is a regular file. It is harmless for a terminal or `/dev/null` to
/// be both the input and the output.
fn regular_file(handle: io::Result<Handle>) -> Option<Handle> {
    handle
        .ok()
        .filter(|handle| handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file()))
}
