//! Entering the sandbox on Linux, and the files that a compiler or a test may use there.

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
use tutor_core::testing::sandbox::{COMPILE, JOB};
use tutor_core::testing::suite::OWN;
use tutor_core::{files, lesson, test_file};

/// The system's programs and libraries. The rest of `/usr` is left out, since a course may be there.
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

/// How the variables start that the compiler keeps. `env!` could copy any other into a program.
const FOR_THE_COMPILER: [&str; 6] = [
    "CARGO_CRATE_NAME",
    "CARGO_MAKEFLAGS",
    "CARGO_MANIFEST_",
    "CARGO_PKG_",
    "INSTA_",
    "LD_LIBRARY_PATH",
];

/// Whether the kernel can do all that the sandbox needs. Only the thread that tries is confined.
pub fn check() -> Result<()> {
    let attempt = thread::spawn(|| limit_files(&[], &[]).and(system_calls::forbid_the_network()));
    attempt.join().ok().context("it could not be tried")?
}

/// Confines this process, and replaces it with the program that its arguments name. So it returns
/// only with an error.
pub fn enter(job: &OsStr) -> Result<()> {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let mut command = if job == COMPILE { compiler(&arguments)? } else { test(&arguments)? };
    let error = command.env_remove(JOB).exec();
    Err(error).with_context(|| format!("cannot run {:?} in the sandbox", command.get_program()))
}

/// `include_str!` puts any file that the compiler can read into a program. So the compiler of a
/// lesson can read the source of that lesson only, and not even its tests.
fn compiler(arguments: &[OsString]) -> Result<Command> {
    let (rustc, arguments) = arguments.split_first().context("no compiler is named")?;
    let output = arguments.iter().skip_while(|word| *word != "--out-dir").nth(1);
    let Some(output) = output.map(PathBuf::from) else {
        // Cargo is only asking about the compiler, and names no file.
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
        FOR_THE_COMPILER.iter().any(|start| name.to_string_lossy().starts_with(start))
    };
    command.args(arguments).env_clear().envs(env::vars_os().filter(|(name, _)| is_kept(name)));
    command.env("TMPDIR", &output);
    // ccache stands in for the linker, and would write to the instructor's home.
    let path = env::var_os("PATH").unwrap_or_default();
    command.env(
        "PATH",
        env::join_paths(env::split_paths(&path).filter(|it| !it.ends_with("ccache")))?,
    );
    limit_files(&readable, &Vec::from_iter(cache.map(PathBuf::from).into_iter().chain([output])))?;
    system_calls::forbid_the_network()?;
    Ok(command)
}

/// What the compiler of a test program may read. A lesson's own tests may include the student's
/// source, so their compiler must not see the private tests.
fn files_of_test(package: &Path) -> Result<Vec<PathBuf>> {
    if env::var_os("CARGO_CRATE_NAME").is_some_and(|name| name != OWN) {
        return Ok(vec![package.into()]);
    }
    let Some(folder) = lesson::folder_of(&package.to_string_lossy()) else { return Ok(Vec::new()) };
    let mut tests = files::read_tree(Path::new(""), &format!("{folder}/tests"))?;
    test_file::take_private(&mut tests);
    Ok(tests.into_keys().map(PathBuf::from).chain([package.join("examples")]).collect())
}

/// The folder of the compiler itself. What cargo calls `rustc` may be a program of rustup's.
fn toolchain(rustc: &OsStr) -> Result<PathBuf> {
    let answer = Command::new(rustc).args(["--print", "sysroot"]).output()?;
    ensure!(answer.status.success(), "the compiler does not say where it is installed");
    Ok(String::from_utf8(answer.stdout)?.trim_end().into())
}

/// The arguments are the scratch folder, what may be read, `--`, and the test's own command.
fn test(arguments: &[OsString]) -> Result<Command> {
    let end = arguments.iter().position(|word| word == "--").unwrap_or(0);
    let ([scratch, readable @ ..], [_, binary, own @ ..]) = arguments.split_at(end) else {
        anyhow::bail!("no test is named");
    };
    let readable = Vec::from_iter(readable.iter().chain([binary]).map(PathBuf::from));
    limit_files(&readable, &[scratch.into()])?;
    system_calls::allow_only_computing()?;
    let mut command = Command::new(binary);
    command.args(own);
    Ok(command)
}

/// From now on, this thread can read only the system's programs and the paths in either list.
fn limit_files(readable: &[PathBuf], writable: &[PathBuf]) -> Result<()> {
    // Links and pipes are left out. The grader reads these folders later, and has more rights.
    let write = make_bitflags!(AccessFs::{
        ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let read = AccessFs::from_read(ABI::V3);
    let readable = SYSTEM.iter().map(Path::new).chain(readable.iter().map(PathBuf::as_path));
    let writable = writable.iter().map(PathBuf::as_path).chain([Path::new("/dev/null")]);
    // The first version of Landlock cannot move a file between folders, which the compiler does.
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
