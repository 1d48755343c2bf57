//! Reading the answers, each of which is a change to the reference's `src/lib.rs`.
//!
//! `wrong/NN.toml` lists the mistakes of lesson NN, and `wrong/cover-2.toml` an elective's:
//!
//! ```toml
//! [[mistake]]
//! what = "lets in index 81"
//! replace = "index < 81"        # Text that occurs once in the source,
//! with = "index <= 81"          # and what it becomes.
//! body."Cell::at" = "todo!()"   # Or new bodies for functions. A mistake may have both.
//! says = "The last cell is 80"  # The tutor's message must contain this.
//! ```
//!
//! Each file in `right/` holds one learner's right answers. It has a table of new bodies for each
//! lesson that differs from the reference, such as `[12]` or `[cover-2]`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use toml_edit::{DocumentMut, Item, Table};
use tutor_core::course::{Course, Lesson};
use tutor_core::{files, source};

/// A wrong answer to one lesson.
pub struct Mistake {
    pub what: String,
    /// Words from the lesson's tests that tell the learner what is wrong.
    pub says: String,
    /// The lesson's `src/lib.rs`, with the mistake in it.
    pub source: String,
}

/// A right answer to every lesson.
pub struct RightCourse {
    pub path: String,
    /// The `src/lib.rs` of each lesson, by its name.
    pub sources: BTreeMap<String, String>,
}

fn folder() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/answers"))
}

pub fn mistakes(course: &Course, lesson: &Lesson) -> Result<Vec<Mistake>> {
    let path = format!("wrong/{}.toml", lesson.padded_name());
    let content = files::read(folder(), &path)?.with_context(|| format!("{path} is missing"))?;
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
    Ok(Mistake { what: text("what")?.into(), says: text("says")?.into(), source })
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

fn replace_bodies(source: &mut String, lesson: &Lesson, bodies: &Item) -> Result<()> {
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
