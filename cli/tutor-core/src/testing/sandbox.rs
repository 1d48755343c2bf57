//! Starting a compiler or a test inside the sandbox, for code that somebody else wrote.
//!
//! A process can put only itself into the sandbox. So the grader starts a second copy of itself,
//! which gives up its rights and then replaces itself with the real program. This module starts
//! that copy. The grader's own `sandbox` module has the code that the copy runs.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::limits;
use crate::files;

/// The environment variable that tells the copy what to start. Its value is one of the next three.
pub const JOB: &str = "TUTOR_SANDBOX";
pub const COMPILE: &str = "compile";
pub const TEST: &str = "test";
pub const SHELL: &str = "shell";

/// Copies the running grader into `folder`, and returns the path of the copy. Grading a class takes
/// a long time, and cargo may replace the original program meanwhile.
pub fn copy_grader(folder: &Path) -> Result<PathBuf> {
    let copy = folder.join(format!("grader{EXE_SUFFIX}"));
    files::copy_program(&env::current_exe()?, &copy)?;
    Ok(copy)
}

/// Makes cargo start the compiler inside the sandbox, for each package of the course.
pub fn wrap_compiler(grader: &Path, cargo: &mut Command) {
    cargo.env(JOB, COMPILE).env("RUSTC_WORKSPACE_WRAPPER", grader);
    // A cache such as sccache would compile in its own server, which is outside the sandbox.
    cargo.env("RUSTC_WRAPPER", "");
}

/// The command that runs a test program in the sandbox. The test can write only in `scratch`, and
/// can read only that folder and `readable`. It gets none of the grader's environment variables,
/// which may hold passwords.
pub fn test_command(grader: &Path, binary: &Path, scratch: &Path, readable: &[PathBuf]) -> Command {
    let mut command = Command::new(grader);
    command.env_clear().env(JOB, TEST).env("TMPDIR", scratch);
    command.arg(scratch).args(readable).arg("--").arg(binary);
    command
}

/// The sandbox for a program in another language, and for the command that builds it.
#[derive(Clone)]
pub struct Sandbox {
    /// The path from [`copy_grader`].
    pub grader: PathBuf,
    /// The folders of the compilers and interpreters that are not among the system's programs.
    pub readable: Vec<PathBuf>,
    /// The folders to search for programs, before the system's own folders.
    pub path: Vec<PathBuf>,
}

impl Sandbox {
    /// The command that gives `line` to a shell in the sandbox. The shell can write only in
    /// `folder`, which is also its home.
    pub fn shell_command(&self, folder: &Path, line: &str) -> Command {
        let mut command = test_command(&self.grader, Path::new("/bin/sh"), folder, &self.readable);
        command.args(["-c", line]).env(JOB, SHELL).env("HOME", folder).env("LANG", "C.UTF-8");
        let system = ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from);
        let path = self.path.iter().cloned().chain(system);
        command.env("PATH", env::join_paths(path).unwrap_or_default());
        // No process in the sandbox can leave this group, so we can always stop them all.
        limits::use_new_process_group(&mut command);
        command
    }
}
