//! Building the package `cases`, whose program answers every call with the lessons in Rust.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::course::Course;
use crate::files::Files;
use crate::language::CASES;
use crate::testing::builder::packages_needed_for;
use crate::testing::fingerprint::Package;
use crate::testing::scratch_copy::ScratchCopy;

pub struct ReferenceBuilder<'a>(ScratchCopy<'a>);

impl<'a> ReferenceBuilder<'a> {
    /// `course` must be in Rust. This has its own build folder below `home`, where no student's code
    /// is ever compiled.
    pub fn open(home: &Path, course: &'a Course) -> Result<ReferenceBuilder<'a>> {
        ScratchCopy::open_named(home, "cases", course).map(ReferenceBuilder)
    }

    /// Builds the program, and returns its path. `changes` may replace the source of any lessons.
    /// The next build overwrites the program.
    pub fn build(&self, changes: &Files) -> Result<PathBuf> {
        let builder = &self.0.builder;
        self.0.fill_with(changes, |_| true)?;
        let mut packages = packages_needed_for(builder.course, builder.course.last());
        packages.push(Package { name: "cases".into(), folder: CASES.into() });
        let build = builder.build(&packages, &["--bin", "cases"], None)?.unwrap_or_default();
        let why = build.errors.first().map(|error| error.rendered.as_str()).unwrap_or_default();
        build.binary.with_context(|| format!("{CASES} does not compile with these lessons:\n{why}"))
    }
}
