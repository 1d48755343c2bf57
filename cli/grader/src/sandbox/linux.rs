//! The sandbox on Linux. This module decides which files a compiler or a test may use.

#[path = "system_calls.rs"]
mod system_calls;

use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    make_bitflags, path_beneath_rules,
};
use tutor_core::testing::sandbox::{COMPILE, JOB, SHELL};
use tutor_core::testing::suite::LESSON_TESTS;
use tutor_core::{files, lesson, test_file};

/// The system's programs and libraries. The rest of `/usr` is not listed, because the instructor's
/// copy of the course may be there.
const SYSTEM: [&str; 13] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/lib",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/dev/urandom",
];

/// The compiler gets only the environment variables whose names start with one of these prefixes.
/// Others may hold secrets, which a student's code could read with `env!`.
const COMPILER_VARIABLES: [&str; 6] = [
    "CARGO_CRATE_NAME",
    "CARGO_MAKEFLAGS",
    "CARGO_MANIFEST_",
    "CARGO_PKG_",
    "INSTA_",
    "LD_LIBRARY_PATH",
];

/// Checks that the kernel has everything that the sandbox needs. The check runs in a thread of its
/// own, because a thread that has entered the sandbox can never leave it.
pub fn check() -> Result<()> {
    let attempt = thread::spawn(|| limit_files(&[], &[]).and(system_calls::forbid_the_network()));
    attempt.join().ok().context("the check of the kernel panicked")?
}

/// Puts this process into the sandbox, and then replaces the process with the program that its
/// arguments name. So this function returns only if there is an error.
pub fn enter(job: &OsStr) -> Result<()> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let mut command =
        if job == COMPILE { compiler(&arguments)? } else { test(&arguments, job == SHELL)? };
    let error = command.env_remove(JOB).exec();
    Err(error).with_context(|| format!("cannot run {:?} in the sandbox", command.get_program()))
}

/// Enters the sandbox for a compiler, and returns the command that starts the compiler.
///
/// With `include_str!`, a student can copy any file that the compiler can read into their program.
/// So while it compiles a lesson, the compiler may not read other lessons or this lesson's tests.
fn compiler(arguments: &[OsString]) -> Result<Command> {
    let (rustc, arguments) = arguments.split_first().context("no compiler is named")?;
    let output = arguments.iter().skip_while(|word| *word != "--out-dir").nth(1);
    let Some(output) = output.map(PathBuf::from) else {
        // Cargo is only asking for facts such as the compiler's version. Nothing is compiled.
        let mut command = Command::new(rustc);
        command.args(arguments);
        return Ok(command);
    };
    let toolchain = toolchain(rustc)?;
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").context("no package is named")?);
    let is_test = arguments.iter().any(|word| word == "--test");
    let mut readable = vec![toolchain.join("bin"), toolchain.join("lib"), "fixtures".into()];
    readable.push(package.join("src"));
    if is_test {
        readable.extend(files_of_test(&package)?);
    }
    let cache = arguments.iter().find_map(|word| word.to_str()?.strip_prefix("-Cincremental="));
    cache.map(fs::create_dir_all).transpose()?;

    let mut command = Command::new(toolchain.join("bin/rustc"));
    let is_kept = |name: &OsStr| {
        COMPILER_VARIABLES.iter().any(|start| name.to_string_lossy().starts_with(start))
    };
    command.args(arguments).env_clear().envs(env::vars_os().filter(|(name, _)| is_kept(name)));
    command.env("TMPDIR", &output);
    // If ccache is on the path, it runs in place of the linker, and tries to write to the
    // instructor's home folder.
    let path = env::var_os("PATH").unwrap_or_default();
    command.env(
        "PATH",
        env::join_paths(env::split_paths(&path).filter(|folder| !folder.ends_with("ccache")))?,
    );
    let writable: Vec<PathBuf> = cache.map(PathBuf::from).into_iter().chain([output]).collect();
    limit_files(&readable, &writable)?;
    system_calls::forbid_the_network()?;
    Ok(command)
}

/// The extra files that the compiler may read while it compiles a test program. A lesson's own
/// tests may `include!` the student's source, so the private tests are left out for that program.
fn files_of_test(package: &Path) -> Result<Vec<PathBuf>> {
    if env::var_os("CARGO_CRATE_NAME").is_some_and(|name| name != LESSON_TESTS) {
        return Ok(vec![package.into()]);
    }
    let Some(folder) = lesson::folder_of(&package.to_string_lossy()) else { return Ok(Vec::new()) };
    let mut tests = files::read_tree(Path::new(""), &format!("{folder}/tests"))?;
    test_file::take_private(&mut tests);
    Ok(tests.into_keys().map(PathBuf::from).chain([package.join("examples")]).collect())
}

/// The folder in which the real compiler is installed. The `rustc` that cargo names may be rustup's
/// proxy, which only starts the real compiler.
fn toolchain(rustc: &OsStr) -> Result<PathBuf> {
    let answer = Command::new(rustc).args(["--print", "sysroot"]).output()?;
    ensure!(answer.status.success(), "the compiler does not say where it is installed");
    Ok(String::from_utf8(answer.stdout)?.trim_end().into())
}

/// Enters the sandbox for a test, and returns the command that starts the test. If `is_shell`, the
/// test is a shell command that builds or runs a program in another language.
///
/// The arguments have the form `WRITABLE_FOLDER READABLE_PATH... -- PROGRAM ARGUMENT...`.
fn test(arguments: &[OsString], is_shell: bool) -> Result<Command> {
    let end = arguments.iter().position(|word| word == "--").unwrap_or(0);
    let ([scratch, readable @ ..], [_, binary, test_arguments @ ..]) = arguments.split_at(end)
    else {
        anyhow::bail!("no test is named");
    };
    let mut readable: Vec<PathBuf> = readable.iter().chain([binary]).map(PathBuf::from).collect();
    if is_shell {
        // The right to read a folder includes the right to run the programs that are built there.
        readable.extend(files_of_other_languages().chain([scratch.into()]));
    }
    limit_files(&readable, &[scratch.into()])?;
    system_calls::allow_only_computing(is_shell)?;
    let mut command = Command::new(binary);
    command.args(test_arguments);
    Ok(command)
}

/// The places outside [`SYSTEM`] in which a Linux distribution puts parts of a compiler.
fn files_of_other_languages() -> impl Iterator<Item = PathBuf> {
    let is_of_a_language = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ["java", "node", "go-", "perl"].iter().any(|start| name.starts_with(start))
    };
    let entries = ["/etc", "/usr/share"].into_iter().flat_map(fs::read_dir).flatten().flatten();
    let fixed = ["/usr/include", "/etc/ssl/openssl.cnf", "/dev/random"].map(PathBuf::from);
    entries.map(|entry| entry.path()).filter(is_of_a_language).chain(fixed)
}

/// After this call, the thread can read only the paths in [`SYSTEM`], `readable` and `writable`.
/// It can write only to `writable` and to `/dev/null`.
fn limit_files(readable: &[PathBuf], writable: &[PathBuf]) -> Result<()> {
    // Making symbolic links and pipes is not allowed. The grader reads these folders later, outside
    // the sandbox, and a link could lead it to a file that the student must not see.
    let write = make_bitflags!(AccessFs::{
        ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let read = AccessFs::from_read(ABI::V3);
    let readable = SYSTEM.iter().map(Path::new).chain(readable.iter().map(PathBuf::as_path));
    let writable = writable.iter().map(PathBuf::as_path).chain([Path::new("/dev/null")]);
    // We need version 2 of Landlock, because version 1 never allows moving a file to another
    // folder, and the compiler does that.
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V2))
        .ok()
        .context("it needs Linux 5.19 or later, with Landlock turned on")?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(ABI::V3))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(writable, write))?
        .restrict_self()?;
    Ok(())
}
