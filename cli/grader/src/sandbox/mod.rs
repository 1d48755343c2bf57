//! The sandbox for students' code. Landlock limits which files the code can use, and seccomp limits
//! which system calls it can make.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux.rs"]
mod system;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod system {
    use anyhow::{Result, bail};

    pub fn check() -> Result<()> {
        bail!("it needs Linux, on an x86-64 or 64-bit Arm processor")
    }

    pub fn enter(_job: &std::ffi::OsStr) -> Result<()> {
        check()
    }
}

use anyhow::{Result, anyhow};

pub use self::system::enter;
use crate::options::SandboxOptions;

/// Whether to use the sandbox. It is an error if the sandbox does not work on this system, unless
/// the instructor gave `--no-sandbox`.
pub fn is_used(options: &SandboxOptions) -> Result<bool> {
    if options.no_sandbox {
        return Ok(false);
    }
    system::check().map(|()| true).map_err(|cause| {
        anyhow!(
            "the sandbox for students' code does not work here: {cause:#}\n\
             Grade in a container or a virtual machine that has nothing else in it, and add \
             --no-sandbox there. cli/grader/kit/Dockerfile makes such a container."
        )
    })
}
