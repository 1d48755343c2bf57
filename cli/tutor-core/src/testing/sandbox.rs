//! Starting a compiler or a test inside the sandbox, for code that somebody else wrote.
//!
//! A process can only confine itself. So the grader starts a second grader, which gives up its
//! rights and then becomes the real program. The grader's own `sandbox` module has that half.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

/// The variable that tells the second grader its job, and its two values.
pub const JOB: &str = "TUTOR_SANDBOX";
pub const COMPILE: &str = "compile";
pub const TEST: &str = "test";

/// Makes cargo start the compiler inside the sandbox, for each package of the course.
pub fn confine_compilers(cargo: &mut Command) -> Result<()> {
    cargo.env(JOB, COMPILE).env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?);
    // A cache such as sccache would compile in its own server, which is outside the sandbox.
    cargo.env("RUSTC_WRAPPER", "");
    Ok(())
}

/// The command for a test program that can write only in `scratch`, and can read only that folder
/// and `readable`. It gets none of the grader's environment, which may hold passwords.
pub fn confined_test(binary: &Path, scratch: &Path, readable: &[PathBuf]) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.env_clear().env(JOB, TEST).env("TMPDIR", scratch);
    command.arg(scratch).args(readable).arg("--").arg(binary);
    Ok(command)
}
