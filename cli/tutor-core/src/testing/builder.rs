//! Building the packages of a workspace, in a build folder that only the tutor uses.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::cargo::{self, Build};
use super::fingerprint::{self, Package};
use super::{process, sandbox};
use crate::course::{Course, Lesson};
use crate::layout;

/// Runs cargo in one workspace, and makes sure that each build uses the files as they are now.
pub struct Builder<'a> {
    pub root: PathBuf,
    pub course: &'a Course,
    /// The folder that holds cargo's output, and the record of which files that was built from.
    folder: PathBuf,
    /// The same folder, relative to `root`. We give cargo this path, because it would read a `{` in
    /// the absolute path as the start of a variable.
    relative_folder: &'static str,
    /// Cargo's profile. Use only one profile with each folder, because the record of what was built
    /// does not name the profile.
    pub profile: &'static str,
    /// The program that starts a compiler or a test inside the sandbox, if the sandbox is used.
    pub sandbox_launcher: Option<PathBuf>,
    /// This lock stops two tutors from using the folder at the same time.
    _lock: File,
}

/// The packages that every lesson's tests use, with their folders.
pub const FIXTURES: [(&str, &str); 4] = [
    ("failures", "fixtures/failures"),
    ("harness-attribute", "fixtures/harness/attribute"),
    ("harness", "fixtures/harness"),
    ("fixtures", "fixtures"),
];

/// The packages that a lesson's tests are built from. Each package comes before those that depend
/// on it.
pub fn packages_needed_for(course: &Course, lesson: &Lesson) -> Vec<Package> {
    packages(&course.lessons_up_to(lesson))
}

/// The packages in [`FIXTURES`], followed by the packages of these lessons.
pub fn packages(lessons: &[&Lesson]) -> Vec<Package> {
    let shared =
        FIXTURES.map(|(name, folder)| Package { name: name.into(), folder: folder.into() });
    let package =
        |lesson: &&Lesson| Package { name: lesson.package(), folder: lesson.folder.clone() };
    shared.into_iter().chain(lessons.iter().map(package)).collect()
}

impl<'a> Builder<'a> {
    /// A builder for the workspace at `root`. It builds in `relative_folder`, which is a path from
    /// `root`.
    pub fn open(
        root: &Path,
        course: &'a Course,
        relative_folder: &'static str,
    ) -> Result<Builder<'a>> {
        let folder = layout::resolve(&root.join(relative_folder))?;
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let lock = File::create(folder.join("lock"))?;
        if lock.try_lock().is_err() {
            eprintln!("Waiting for another tutor to finish.");
            lock.lock()?;
        }
        let (root, profile) = (root.to_path_buf(), "dev");
        Ok(Builder {
            root,
            course,
            folder,
            relative_folder,
            profile,
            sandbox_launcher: None,
            _lock: lock,
        })
    }

    /// Makes this builder compile and run all the course's code in the sandbox.
    pub fn use_sandbox(&mut self) -> Result<()> {
        self.sandbox_launcher = Some(sandbox::copy_grader(&self.folder)?);
        Ok(())
    }

    /// Whether nothing has been built here yet.
    pub fn is_new(&self) -> bool {
        !self.folder.join("cargo").exists()
    }

    /// Builds one of a lesson's test programs with [`Builder::build`].
    ///
    /// Compiling the tests takes most of the time of a check, and the tests seldom change. So the
    /// compiler gets an incremental cache that `cargo clean` does not remove. Keeping this cache is
    /// safe, because the compiler checks it by content, and not by the times of files.
    pub fn build_tests(
        &self,
        lesson: &Lesson,
        program: &str,
        deadline: Option<Instant>,
    ) -> Result<Option<Build>> {
        let cache = format!("-Cincremental={}/incremental", self.relative_folder);
        // With many codegen units, the first build would take a third longer.
        let arguments = ["--test", program, "--", &cache, "-Ccodegen-units=1"];
        let mut build =
            self.build(&packages_needed_for(self.course, lesson), &arguments, deadline)?;
        // The program may contain private tests, and the next compiler in the sandbox can read the
        // whole build folder. So we move the program out of that folder.
        let binary = build.as_mut().and_then(|build| build.binary.as_mut());
        if let Some(binary) = binary.filter(|_| self.sandbox_launcher.is_some()) {
            let built = std::mem::replace(binary, self.folder.join("test-program"));
            fs::rename(built, binary)?;
        }
        Ok(build)
    }

    /// Builds the last package of `chain`, which depends on the packages before it. A package whose
    /// files have changed is always rebuilt, whatever the times of those files are.
    ///
    /// Returns `None` if the deadline passes first.
    pub fn build(
        &self,
        chain: &[Package],
        arguments: &[&str],
        deadline: Option<Instant>,
    ) -> Result<Option<Build>> {
        let package = &chain.last().context("there is nothing to build")?.name;
        let before = fingerprint::of_packages(&self.root, chain)?;
        let mut built = fingerprint::read_record(&self.folder)?;
        // A compiler in the sandbox must not find any other lesson in the build folder. That could
        // be a later lesson of the reference, or another student's code.
        let is_sandboxed = self.sandbox_launcher.is_some();
        let others = built.extract_if(.., |name, _| is_sandboxed && !before.contains_key(name));
        let others: Vec<String> = others.map(|(name, _)| name).collect();
        let changed = before.keys().filter(|&name| built.get(name) != before.get(name));
        let is_lesson = |name: &&String| self.course.all().any(|lesson| lesson.package() == **name);
        self.clean(changed.chain(others.iter().filter(is_lesson)))?;

        // If a file is saved during the build, we cannot know which version was compiled. So we
        // record these packages as unknown for now. After the build, we record the fingerprint of
        // each package that has not changed meanwhile.
        built.extend(before.keys().map(|name| (name.clone(), fingerprint::UNKNOWN)));
        fingerprint::write_record(&self.folder, &built)?;
        let mut command = self.cargo("rustc");
        command.args([cargo::REPORT, "--package", package]).args(arguments);
        if let Some(grader) = &self.sandbox_launcher {
            sandbox::wrap_compiler(grader, &mut command);
        }
        let build = cargo::build(command, package, deadline)?;
        let after = fingerprint::of_packages(&self.root, chain)?;
        built.extend(before.into_iter().filter(|(name, hash)| after.get(name) == Some(hash)));
        fingerprint::write_record(&self.folder, &built)?;
        Ok(build)
    }

    /// Deletes everything that was built from these packages.
    fn clean<'n>(&self, packages: impl Iterator<Item = &'n String>) -> Result<()> {
        let packages: Vec<&str> = packages.flat_map(|name| ["--package", name]).collect();
        if packages.is_empty() || self.is_new() {
            return Ok(());
        }
        let mut command = self.cargo("clean");
        command.args(packages);
        let finished = process::run_build(command, None)?;
        ensure!(finished.succeeded(), "cargo could not clear an old build:\n{}", finished.output);
        Ok(())
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let mut command = cargo::command();
        command.args([subcommand, "--quiet", "--profile", self.profile]).current_dir(&self.root);
        // These two variables override every config file.
        let target = format!("{}/cargo", self.relative_folder);
        command.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        // We clean every package that has changed, so cargo's own incremental cache would never be
        // read.
        command.env("CARGO_INCREMENTAL", "0");
        // Line tables are enough to find the learner's line in a backtrace.
        command.env("CARGO_PROFILE_DEV_DEBUG", "line-tables-only");
        // If cargo inherited this variable, it would name the workspace that started the tutor, and
        // would force a rebuild.
        command.env_remove("INSTA_WORKSPACE_ROOT");
        command
    }
}
