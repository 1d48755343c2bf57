//! From the course to what a learner starts with.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Context, Result};

use crate::course::{Course, Lesson};
use crate::files::{self, Files};
use crate::layout::{COPY, FORMAT, FORMAT_FILE, TOOLS};
use crate::source::{self, Definition};

/// Not all of `unused`: a learner who forgets a `?` should still be warned.
const QUIET: &str = "\
// What is not written yet leaves things unused. Delete these two lines once the tests pass.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

";

/// The first line of a lesson that a handout gives solved.
pub const GIVEN: &str = "// This lesson came solved with the handout.\n";

/// The first line of a lesson that was skipped.
pub const BORROWED: &str = "// Borrowed from the reference by `cargo tutor skip`.\n";

/// Where the course has the text of a workspace's `README.md`.
pub const README: &str = "cli/tutor/workspace-readme.md";

pub const CARGO_CONFIG: &str = ".cargo/config.toml";

/// The reference solution of a lesson, as `skip` writes it.
pub fn borrowed(course: &Course, lesson: &Lesson) -> Result<Vec<u8>> {
    Ok(format!("{BORROWED}{}", course.text(&lesson.source_path())?).into_bytes())
}

/// Whether `source` is just what `skip` writes. A learner may keep its first line over their own code.
pub fn is_borrowed(course: &Course, lesson: &Lesson, source: &[u8]) -> Result<bool> {
    Ok(files::same(source, &borrowed(course, lesson)?))
}

/// A lesson's `src/lib.rs` as a learner gets it.
pub fn source(course: &Course, lesson: &Lesson) -> Result<String> {
    if course.is_given(lesson) {
        return Ok(format!("{GIVEN}{}", course.text(&lesson.source_path())?));
    }
    let mut text = outline(course, lesson)?;
    let after_crate_docs = text.find("\n\n").map_or(0, |end| end + 2);
    text.insert_str(after_crate_docs, QUIET);
    Ok(text)
}

/// A lesson's `src/lib.rs`, with `todo!()` for the body of each function that a learner writes.
pub fn outline(course: &Course, lesson: &Lesson) -> Result<String> {
    let path = lesson.source_path();
    let mut text = course.text(&path)?;
    let mut found =
        source::find_all(&text, &lesson.to_write).with_context(|| format!("in {path}"))?;
    // From the end, so that each change leaves the earlier places true.
    found.sort_by_key(|definition| Reverse(definition.whole.start));
    for Definition { name, body, impl_head, .. } in found {
        let body = body.with_context(|| format!("in {path}, `{name}` is no function"))?;
        let indent = if impl_head.is_some() { "    " } else { "" };
        text.replace_range(body, &unwritten(&name, indent));
    }
    Ok(text)
}

fn unwritten(name: &str, indent: &str) -> String {
    format!("{{\n{indent}    todo!(\"{name}\")\n{indent}}}")
}

/// Whether every function to write is still as a starter has it, in this edition or another.
pub fn is_unwritten(lesson: &Lesson, source: &str) -> bool {
    let is_starter = |it: &Definition| {
        let body = &source[it.body.clone().unwrap_or_default()];
        ["", "    "].iter().any(|indent| body == unwritten(&it.name, indent))
    };
    source.contains("todo!(")
        && source::find_all(source, &lesson.to_write).is_ok_and(|all| all.iter().all(is_starter))
}

/// Whether a workspace has this file of the course. The hints stay in its copy of the course, where
/// nobody sees one by accident.
pub fn is_shown(path: &str) -> bool {
    !path.ends_with("/hints.md")
}

/// Where a workspace has one of the course's files. It keeps the tools out of sight.
pub fn place(path: &str) -> String {
    path.strip_prefix("cli/").map_or(path.to_string(), |tool| format!("{TOOLS}/{tool}"))
}

/// One of the course's files, other than a lesson's source, as a workspace has it.
pub fn adapted(path: &str, content: &[u8]) -> Vec<u8> {
    let (from, to) = match path {
        "Cargo.toml" => ("\"cli/", format!("\"{TOOLS}/")),
        CARGO_CONFIG => ("--package tutor --", "--quiet --package launcher --".to_string()),
        _ => return content.to_vec(),
    };
    files::text(content).replace(from, &to).into_bytes()
}

/// Every file of a new workspace, apart from its copy of the course.
pub fn workspace(course: &Course) -> Result<Files> {
    let shown = course.files.iter().filter(|(path, _)| is_shown(path));
    let mut files: Files = shown.map(|(path, file)| (place(path), adapted(path, file))).collect();
    for lesson in course.all() {
        files.insert(lesson.source_path(), source(course, lesson)?.into_bytes());
    }
    files.extend(course.files.get(README).map(|text| ("README.md".into(), text.clone())));
    files.insert(".gitignore".into(), b"target/\n/submission.zip\n".to_vec());
    Ok(files)
}

/// Writes the pristine course that a workspace carries into the workspace at `root`.
pub fn write_copy(course: &Course, root: &Path) -> Result<()> {
    files::write_all(&root.join(COPY), &course.files)?;
    files::write(root, FORMAT_FILE, format!("{FORMAT}\n").as_bytes())
}
