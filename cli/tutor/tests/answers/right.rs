//! Reading right answers that differ from the reference.
//!
//! Each file in `right/` holds one learner's right answers. It has a table of new bodies for each
//! lesson that differs from the reference, such as `[12]` or `[cover-2]`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::DocumentMut;
use tutor_core::course::Course;
use tutor_core::files;
use tutor_core::mistakes::replace_bodies;

/// A right answer to every lesson.
pub struct RightCourse {
    pub path: String,
    /// The `src/lib.rs` of each lesson, by its name.
    pub sources: BTreeMap<String, String>,
}

fn folder() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/answers"))
}

pub fn right_courses(course: &Course) -> Result<Vec<RightCourse>> {
    let read = |content: &[u8]| -> Result<BTreeMap<String, String>> {
        let changes: DocumentMut = files::text(content).parse()?;
        let mut sources = BTreeMap::new();
        for lesson in course.all() {
            sources.insert(lesson.name.clone(), course.text(&lesson.source_path())?);
        }
        for (name, bodies) in changes.iter() {
            let lesson = course.find(name)?;
            replace_bodies(sources.entry(lesson.name.clone()).or_default(), lesson, bodies)?;
        }
        Ok(sources)
    };
    let files = files::read_tree(folder(), "right")?.into_iter();
    files
        .map(|(path, content)| {
            Ok(RightCourse { sources: read(&content).context(path.clone())?, path })
        })
        .collect()
}
