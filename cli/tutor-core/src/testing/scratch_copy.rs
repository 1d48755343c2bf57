//! A scratch copy of the course, in which we test somebody's source with the course's own tests.
//!
//! The copy is kept under `target/`, so that its dependencies are built only once.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use super::builder::Builder;
use super::suite::{self, Outcome};
use crate::course::{Course, Lesson};
use crate::files::{self, Files};

pub struct ScratchCopy<'a> {
    pub builder: Builder<'a>,
}

impl<'a> ScratchCopy<'a> {
    pub fn open(home: &Path, course: &'a Course) -> Result<ScratchCopy<'a>> {
        ScratchCopy::open_named(home, "reference", course)
    }

    /// Each `name` has a copy and a build folder of its own.
    pub fn open_named(home: &Path, name: &str, course: &'a Course) -> Result<ScratchCopy<'a>> {
        let builder =
            Builder::open(&home.join(format!("target/tutor/{name}/course")), course, "..")?;
        if builder.is_new() {
            eprintln!("Building a copy of the course. The first time may take a minute.");
        }
        Ok(ScratchCopy { builder })
    }

    /// If `use_sandbox` is true, makes this copy compile and run all code in the sandbox.
    pub fn with_sandbox(mut self, use_sandbox: bool) -> Result<ScratchCopy<'a>> {
        if use_sandbox {
            self.builder.use_sandbox()?;
        }
        Ok(self)
    }

    /// Builds the libraries that the lessons up to `last` need, so that this work does not count
    /// against anyone's time limit. It also checks that the reference passes the last two lessons.
    pub fn warmed_up(self, last: &Lesson) -> Result<ScratchCopy<'a>> {
        // We build two lessons, because the last one's tests may need more libraries than the
        // others, and cargo then builds the shared libraries with different features.
        for lesson in self.builder.course.lessons_up_to(last).into_iter().rev().take(2) {
            self.test_reference(lesson)?;
        }
        Ok(self)
    }

    fn test_reference(&self, lesson: &Lesson) -> Result<()> {
        self.fill_with(&Files::new(), |_| false)?;
        ensure!(
            self.test(lesson, None)?.passed(),
            "the reference solution fails the tests of {}",
            lesson.package()
        );
        Ok(())
    }

    /// Resets the copy to the original course, except that the `src/` of each `chosen` lesson comes
    /// from `theirs`.
    pub fn fill_with(&self, theirs: &Files, chosen: impl Fn(&Lesson) -> bool) -> Result<()> {
        let Builder { root, course, .. } = &self.builder;
        let mut wanted = course.files.clone();
        for lesson in course.all().filter(|lesson| chosen(lesson)) {
            let source = theirs.iter().filter(|(path, _)| path.starts_with(&lesson.path("src/")));
            wanted.extend(source.map(|(path, content)| (path.clone(), content.clone())));
        }
        // Remove every file that an earlier submission contained, or wrote while it ran.
        let walk = WalkDir::new(root).contents_first(true).min_depth(1);
        for entry in walk.into_iter().flatten() {
            let path = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            if entry.file_type().is_dir() {
                let _ = fs::remove_dir(entry.path()); // This fails unless the folder is empty.
            } else if !wanted.contains_key(&path) {
                fs::remove_file(entry.path())?;
            }
        }
        files::write_all(root, &wanted)
    }

    pub fn test(&self, lesson: &Lesson, deadline: Option<Instant>) -> Result<Outcome> {
        suite::test(&self.builder, lesson, deadline)
    }
}

/// A binary search among `count` earlier lessons, for the first one that makes a later lesson fail.
/// Returns the index of that earlier lesson.
///
/// `passes_on(n)` must say whether the later lesson passes with the learner's code in the first `n`
/// lessons. The caller must know that `passes_on(0)` is true, and `passes_on(count)` is false.
pub fn first_to_fail(
    count: usize,
    mut passes_on: impl FnMut(usize) -> Result<bool>,
) -> Result<usize> {
    let (mut good, mut bad) = (0, count);
    while bad - good > 1 {
        let middle = usize::midpoint(good, bad);
        if passes_on(middle)? { good = middle } else { bad = middle }
    }
    Ok(good)
}
