//! The list of beginners' mistakes. Each mistake is a change to the reference's `src/lib.rs`.
//!
//! In [`FOLDER`], `08.toml` lists the mistakes of lesson 8, and `cover-2.toml` those of an elective:
//!
//! ```toml
//! [[mistake]]
//! what = "lets in index 81"
//! replace = "index < 81"        # Text that occurs once in the source,
//! with = "index <= 81"          # and what it becomes.
//! body."Cell::at" = "todo!()"   # Or new bodies for functions. A mistake may have both.
//! says = "The last cell is 80"  # The tutor's message must contain this.
//! only-in-rust = "the reason"   # Add this if the test vectors cannot catch the mistake.
//! quiz = "It accepts 81."       # Add this to let a quiz ask about the mistake, in these words.
//! ```

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use toml_edit::{DocumentMut, Item, Table};

use crate::course::{Course, Lesson};
use crate::{files, source};

/// Only a clone of the course has this folder, because the mistakes quote the solutions.
pub const FOLDER: &str = "cli/tutor/tests/answers/wrong";

/// A wrong answer to one lesson.
pub struct Mistake {
    pub what: String,
    /// Words from the lesson's tests that tell the learner what is wrong.
    pub says: String,
    /// The lesson's `src/lib.rs`, with the mistake in it.
    pub source: String,
    /// Whether the mistake depends on Rust, so that the test vectors cannot catch it.
    pub is_only_in_rust: bool,
    /// The mistake in words that suit any language, if a quiz may ask about it.
    pub quiz: Option<String>,
}

/// The mistakes of a lesson, from the clone at `root`.
pub fn read(root: &Path, course: &Course, lesson: &Lesson) -> Result<Vec<Mistake>> {
    let path = format!("{FOLDER}/{}.toml", lesson.padded_name());
    let content = files::read(root, &path)?.with_context(|| format!("{path} is missing"))?;
    let file: DocumentMut = files::text(&content).parse().context(path.clone())?;
    let tables = file.get("mistake").and_then(Item::as_array_of_tables);
    let tables = tables.with_context(|| format!("{path} has no [[mistake]]"))?;
    let read = |table| mistake(course, lesson, table).with_context(|| format!("{path}:\n{table}"));
    tables.iter().map(read).collect()
}

fn mistake(course: &Course, lesson: &Lesson, table: &Table) -> Result<Mistake> {
    let text = |key| table.get(key).and_then(Item::as_str).with_context(|| format!("no `{key}`"));
    let reference = course.text(&lesson.source_path())?;
    let mut source = reference.clone();
    if table.contains_key("replace") {
        let old = text("replace")?;
        let count = source.matches(old).count();
        ensure!(count == 1, "{old:?} must occur once in the lesson, but it occurs {count} times");
        source = source.replace(old, text("with")?);
    }
    if let Some(bodies) = table.get("body") {
        replace_bodies(&mut source, lesson, bodies)?;
    }
    ensure!(source != reference, "this mistake does not change the lesson");
    Ok(Mistake {
        what: text("what")?.into(),
        says: text("says")?.into(),
        source,
        is_only_in_rust: table.contains_key("only-in-rust"),
        quiz: table.contains_key("quiz").then(|| text("quiz")).transpose()?.map(String::from),
    })
}

/// Replaces the bodies of functions. `bodies` is a table with the new body for each name.
pub fn replace_bodies(source: &mut String, lesson: &Lesson, bodies: &Item) -> Result<()> {
    for (name, body) in bodies.as_table().context("expected a table of bodies")? {
        ensure!(
            lesson.to_write.iter().any(|own| own == name),
            "`{name}` is not a function to write"
        );
        let body =
            body.as_str().with_context(|| format!("the body of `{name}` is not a string"))?;
        source.replace_range(body_of(source, name)?, &format!("{{\n{body}\n}}"));
    }
    Ok(())
}

/// The range of the body of the function `name` in `source`, including its braces.
pub fn body_of(source: &str, name: &str) -> Result<Range<usize>> {
    source::find(source, name)?.body.with_context(|| format!("`{name}` is not a function"))
}
