//! Reading a workspace of format 1, so that `update` can move it to today's layout.
//!
//! Format 1 has the tutor in `lessons/tutor`, and the electives in folders such as
//! `lessons/30-cover-2-algorithm-x`. An update follows a lesson by its name, and removes the files that
//! the course no longer has. So it needs only to know what the workspace was given.

use std::path::Path;

use anyhow::Result;
use tutor_core::course::{COPY, Course};
use tutor_core::files::{self, Files};
use tutor_core::starter::{self, CARGO_CONFIG};

/// The course that the workspace carries, and the files that its tutor made from that course.
pub fn read_format_1(root: &Path) -> Result<(Course, Files)> {
    let copy = root.join(COPY);
    let mut pristine = Files::new();
    for part in ["", CARGO_CONFIG, ".gitattributes", ".rustfmt.toml"] {
        pristine.append(&mut files::read_tree(&copy, part)?);
    }
    pristine.remove("FORMAT");
    let course = Course::of(&copy, pristine)?;
    let mut given = starter::workspace(&course)?;
    given.insert(CARGO_CONFIG.into(), course.text(CARGO_CONFIG)?.into());
    given.insert("README.md".into(), course.text("lessons/tutor/workspace-readme.md")?.into());
    Ok((course, given))
}
