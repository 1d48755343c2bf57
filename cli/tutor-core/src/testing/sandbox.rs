//! Starting a compiler or a test inside the sandbox, for code that somebody else wrote.
//!
//! A process can only confine itself. So the grader starts a second grader, which gives up its
//! rights and then becomes the real program. The grader's own `sandbox` module has that half.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::files;

/// The variable that tells the second grader its job, and its two values.
pub const JOB: &str = "TUTOR_SANDBOX";
pub const COMPILE: &str = "compile";
pub const TEST: &str = "test";

/// Copies the running grader into `folder`, and gives the copy's path. Grading a class takes long,
/// and cargo may replace the original meanwhile.
pub fn second_grader(folder: &Path) -> Result<PathBuf> {
    let copy = folder.join(format!("grader{EXE_SUFFIX}"));
    files::copy_program(&env::current_exe()?, &copy)?;
    Ok(copy)
}

/// Makes cargo start the compiler inside the sandbox, for each package of the course.
pub fn confine_compilers(grader: &Path, cargo: &mut Command) {
    cargo.env(JOB, COMPILE).env("RUSTC_WORKSPACE_WRAPPER", grader);
    // A cache such as sccache would compile in its own server, which is outside the sandbox.
    cargo.env("RUSTC_WRAPPER", "");
}

/// The command for a test program that can write only in `scratch`, and can read only that folder
/// and `readable`. It gets none of the grader's environment, which may hold passwords.
pub fn confined_test(
    grader: &Path,
    binary: &Path,
    scratch: &Path,
    readable: &[PathBuf],
) -> Command {
    let mut command = Command::new(grader);
    command.env_clear().env(JOB, TEST).env("TMPDIR", scratch);
    command.arg(scratch).args(readable).arg("--").arg(binary);
    command
}
