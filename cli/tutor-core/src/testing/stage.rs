//! A scratch copy of the pristine course, into which somebody's source is put to be tested.
//!
//! It lives under `target/`, so that its dependencies are built only once.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use super::bench::Bench;
use super::suite::{self, Outcome};
use crate::course::{Course, Lesson};
use crate::files::{self, Files};

pub struct Stage<'a>(pub Bench<'a>);

impl<'a> Stage<'a> {
    pub fn open(home: &Path, course: &'a Course) -> Result<Stage<'a>> {
        let stage = Stage(Bench::open(&home.join("target/tutor/reference/course"), course, "..")?);
        if stage.0.is_new() {
            eprintln!("Building a copy of the course. The first time may take a minute.");
        }
        Ok(stage)
    }

    /// The same stage, on which all code is compiled and run in the sandbox, or none is.
    pub fn confined(mut self, is_confined: bool) -> Result<Stage<'a>> {
        if is_confined {
            self.0.confine()?;
        }
        Ok(self)
    }

    /// The same stage, once the lessons up to `last` are seen to pass as the course has them.
    pub fn warmed_up(self, last: &Lesson) -> Result<Stage<'a>> {
        // The last lesson's tests may need more libraries than the others', and those then have
        // other features.
        self.0.course.way_to(last).into_iter().rev().take(2).try_for_each(|it| self.warm_up(it))?;
        Ok(self)
    }

    /// Builds a lesson as the course has it, which keeps its libraries out of anyone's time limit.
    fn warm_up(&self, lesson: &Lesson) -> Result<()> {
        self.fill_with(&Files::new(), |_| false)?;
        ensure!(self.test(lesson, None)?.passed(), "the reference fails {}", lesson.package());
        Ok(())
    }

    /// Makes the stage the pristine course,
    /// but with the `src/` of the chosen lessons from `theirs`.
    pub fn fill_with(&self, theirs: &Files, chosen: impl Fn(&Lesson) -> bool) -> Result<()> {
        let Bench { root, course, .. } = &self.0;
        let mut wanted = course.files.clone();
        for lesson in course.all().filter(|lesson| chosen(lesson)) {
            let source = theirs.iter().filter(|(path, _)| path.starts_with(&lesson.path("src/")));
            wanted.extend(source.map(|(path, content)| (path.clone(), content.clone())));
        }
        // Whatever an earlier submission brought along, or wrote as it ran, must go.
        let walk = WalkDir::new(root).contents_first(true).min_depth(1);
        for entry in walk.into_iter().flatten() {
            let path = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            if entry.file_type().is_dir() {
                let _ = fs::remove_dir(entry.path()); // Only if it is empty now.
            } else if !wanted.contains_key(&path) {
                fs::remove_file(entry.path())?;
            }
        }
        files::write_all(root, &wanted)
    }

    pub fn test(&self, lesson: &Lesson, deadline: Option<Instant>) -> Result<Outcome> {
        suite::test(&self.0, lesson, deadline)
    }
}

/// The index of the first of `count` lessons that makes a later one fail. `passes_on(n)` tells
/// whether that passes on the first `n` of them. It must pass on none, and fail on all.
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
