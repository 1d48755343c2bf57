//! A workspace, with a build folder that nothing but the tutor uses.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::cargo::{self, Build};
use super::ledger::{self, Package};
use super::{process, sandbox};
use crate::course::{Course, Lesson};
use crate::layout;

pub struct Bench<'a> {
    pub root: PathBuf,
    pub course: &'a Course,
    /// It holds cargo's output, and the ledger of what that was built from.
    folder: PathBuf,
    /// The same folder, from `root`. Cargo would take a `{` in its whole path for a variable.
    within: &'static str,
    /// Cargo's profile. A bench keeps to one, since its ledger speaks of one.
    pub profile: &'static str,
    /// If the course's packages are compiled and run in the sandbox, the program that puts them there.
    pub confiner: Option<PathBuf>,
    /// Held so that two tutors never use the bench at once.
    _lock: File,
}

/// The packages that every lesson's tests use, with their folders.
pub const FIXTURES: [(&str, &str); 4] = [
    ("failures", "fixtures/failures"),
    ("harness-attribute", "fixtures/harness/attribute"),
    ("harness", "fixtures/harness"),
    ("fixtures", "fixtures"),
];

/// The packages that a lesson's tests are built from, each before those that depend on it.
pub fn chain(course: &Course, lesson: &Lesson) -> Vec<Package> {
    packages(&course.way_to(lesson))
}

/// The fixtures, and these lessons.
pub fn packages(lessons: &[&Lesson]) -> Vec<Package> {
    let shared =
        FIXTURES.map(|(name, folder)| Package { name: name.into(), folder: folder.into() });
    let package =
        |lesson: &&Lesson| Package { name: lesson.package(), folder: lesson.folder.clone() };
    shared.into_iter().chain(lessons.iter().map(package)).collect()
}

impl<'a> Bench<'a> {
    /// A bench for the workspace at `root`, which builds in the folder `within`, from there.
    pub fn open(root: &Path, course: &'a Course, within: &'static str) -> Result<Bench<'a>> {
        let folder = layout::resolve(&root.join(within))?;
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let lock = File::create(folder.join("lock"))?;
        if lock.try_lock().is_err() {
            eprintln!("Waiting for another tutor to finish.");
            lock.lock()?;
        }
        let (root, profile) = (root.to_path_buf(), "dev");
        Ok(Bench { root, course, folder, within, profile, confiner: None, _lock: lock })
    }

    /// From now on, all code is compiled and run in the sandbox.
    pub fn confine(&mut self) -> Result<()> {
        self.confiner = Some(sandbox::second_grader(&self.folder)?);
        Ok(())
    }

    /// Whether anything has been built here yet.
    pub fn is_new(&self) -> bool {
        !self.folder.join("cargo").exists()
    }

    /// Builds one of a lesson's test programs, as [`Bench::build`] would.
    ///
    /// That is most of a check's time, and the tests seldom change. So the compiler gets a cache
    /// that cleaning spares. It is safe to keep, since it goes by content and not by times.
    pub fn build_tests(
        &self,
        lesson: &Lesson,
        program: &str,
        deadline: Option<Instant>,
    ) -> Result<Option<Build>> {
        let cache = format!("-Cincremental={}/incremental", self.within);
        // In many units, the first build would take a third longer.
        let arguments = ["--test", program, "--", &cache, "-Ccodegen-units=1"];
        let mut build = self.build(&chain(self.course, lesson), &arguments, deadline)?;
        // It may hold private tests, and the next compiler can read all that is beside it.
        let binary = build.as_mut().and_then(|build| build.binary.as_mut());
        if let Some(binary) = binary.filter(|_| self.confiner.is_some()) {
            let built = std::mem::replace(binary, self.folder.join("test-program"));
            fs::rename(built, binary)?;
        }
        Ok(build)
    }

    /// Builds the last package of `chain` from the files as they are now, whatever their times.
    /// The answer is `None` if the deadline passes first.
    pub fn build(
        &self,
        chain: &[Package],
        arguments: &[&str],
        deadline: Option<Instant>,
    ) -> Result<Option<Build>> {
        let package = &chain.last().context("there is nothing to build")?.name;
        let before = ledger::fingerprints(&self.root, chain)?;
        let mut built = ledger::read(&self.folder)?;
        // A compiler in the sandbox must find nothing of the reference's later lessons, or of
        // another student's.
        let others =
            built.extract_if(.., |name, _| self.confiner.is_some() && !before.contains_key(name));
        let others = Vec::from_iter(others.map(|(name, _)| name));
        let changed = before.keys().filter(|&name| built.get(name) != before.get(name));
        let is_known = |name: &&String| self.course.all().any(|it| it.package() == **name);
        self.clean(changed.chain(others.iter().filter(is_known)))?;

        // A file that is saved during the build may or may not be in it. So the ledger vouches
        // for these packages only afterwards, and only if they are still the same.
        built.extend(before.keys().map(|name| (name.clone(), ledger::UNKNOWN)));
        ledger::write(&self.folder, &built)?;
        let mut command = self.cargo("rustc");
        command.args([cargo::REPORT, "--package", package]).args(arguments);
        if let Some(grader) = &self.confiner {
            sandbox::confine_compilers(grader, &mut command);
        }
        let build = cargo::build(command, package, deadline)?;
        let after = ledger::fingerprints(&self.root, chain)?;
        built.extend(before.into_iter().filter(|(name, hash)| after.get(name) == Some(hash)));
        ledger::write(&self.folder, &built)?;
        Ok(build)
    }

    /// Throws away all that was built of these packages.
    fn clean<'n>(&self, packages: impl Iterator<Item = &'n String>) -> Result<()> {
        let packages = Vec::from_iter(packages.flat_map(|name| ["--package", name]));
        if packages.is_empty() || self.is_new() {
            return Ok(());
        }
        let mut command = self.cargo("clean");
        command.args(packages);
        let ended = process::run_build(command, None)?;
        ensure!(ended.succeeded(), "cargo could not clear an old build:\n{}", ended.output);
        Ok(())
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let mut command = cargo::command();
        command.args([subcommand, "--quiet", "--profile", self.profile]).current_dir(&self.root);
        // These two outrank every config file.
        let target = format!("{}/cargo", self.within);
        command.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        // A package that has changed is cleaned, so cargo's own cache would never be read.
        command.env("CARGO_INCREMENTAL", "0");
        // That is enough to find the learner's line in a backtrace.
        command.env("CARGO_PROFILE_DEV_DEBUG", "line-tables-only");
        // Inherited, this would name the workspace that started the tutor, and force a rebuild.
        command.env_remove("INSTA_WORKSPACE_ROOT");
        command
    }
}
