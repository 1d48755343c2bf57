//! Making the files that a learner starts with, from the files of the course.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Context, Result};

use crate::course::{Course, Lesson};
use crate::files::{self, Files};
use crate::layout::{COPY, FORMAT, FORMAT_FILE, TOOLS};
use crate::source::{self, Definition};

/// This does not allow the whole lint group `unused`, because a learner who forgets a `?` should
/// still get a warning.
const ALLOW_UNUSED: &str = "\
// What is not written yet leaves things unused. Delete these two lines once the tests pass.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

";

/// The first line of a lesson that comes solved in a handout.
pub const GIVEN: &str = "// This lesson came solved with the handout.\n";

/// The first line of a lesson that was skipped.
pub const BORROWED: &str = "// Borrowed from the reference by `cargo tutor skip`.\n";

/// The file of the course that becomes the `README.md` of a workspace.
pub const README: &str = "cli/tutor/workspace-readme.md";

pub const CARGO_CONFIG: &str = ".cargo/config.toml";

/// The reference solution of a lesson, as `skip` writes it.
pub fn borrowed(course: &Course, lesson: &Lesson) -> Result<Vec<u8>> {
    Ok(format!("{BORROWED}{}", course.text(&lesson.source_path())?).into_bytes())
}

/// Whether `source` is exactly what `skip` writes. It is not enough to look at the first line,
/// because a learner may keep that line above their own code.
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
    text.insert_str(after_crate_docs, ALLOW_UNUSED);
    Ok(text)
}

/// A lesson's `src/lib.rs`, with `todo!()` for the body of each function that a learner writes.
pub fn outline(course: &Course, lesson: &Lesson) -> Result<String> {
    let path = lesson.source_path();
    let mut text = course.text(&path)?;
    let mut found =
        source::find_all(&text, &lesson.to_write).with_context(|| format!("in {path}"))?;
    // Start at the end of the file, so that a replacement does not move the ranges that remain.
    found.sort_by_key(|definition| Reverse(definition.whole.start));
    for Definition { name, body, impl_head, .. } in found {
        let body = body.with_context(|| format!("in {path}, `{name}` is not a function"))?;
        let indent = if impl_head.is_some() { "    " } else { "" };
        text.replace_range(body, &unwritten(&name, indent));
    }
    Ok(text)
}

fn unwritten(name: &str, indent: &str) -> String {
    format!("{{\n{indent}    todo!(\"{name}\")\n{indent}}}")
}

/// Whether every function to write still has only the `todo!()` of a starter. The starter may come
/// from another version of the course.
pub fn is_unwritten(lesson: &Lesson, source: &str) -> bool {
    let is_starter = |function: &Definition| {
        let body = &source[function.body.clone().unwrap_or_default()];
        ["", "    "].iter().any(|indent| body == unwritten(&function.name, indent))
    };
    source.contains("todo!(")
        && source::find_all(source, &lesson.to_write).is_ok_and(|all| all.iter().all(is_starter))
}

/// Whether a workspace shows this file of the course. The hints are only in `.course/`, so that a
/// learner does not see one by accident.
pub fn is_shown(path: &str) -> bool {
    !path.ends_with("/hints.md")
}

/// The path that one of the course's files has in a workspace. The tools move from `cli/` to a
/// hidden folder.
pub fn workspace_path(path: &str) -> String {
    path.strip_prefix("cli/").map_or(path.to_string(), |tool| format!("{TOOLS}/{tool}"))
}

/// The content that one of the course's files has in a workspace. For a lesson's `src/lib.rs`, use
/// [`source()`] instead.
pub fn adapted(path: &str, content: &[u8]) -> Vec<u8> {
    let (from, to) = match path {
        "Cargo.toml" => ("\"cli/", format!("\"{TOOLS}/")),
        CARGO_CONFIG => ("--package tutor --", "--quiet --package launcher --".to_string()),
        _ => return content.to_vec(),
    };
    files::text(content).replace(from, &to).into_bytes()
}

/// Every file of a new workspace, except those in `.course/`.
pub fn workspace(course: &Course) -> Result<Files> {
    let shown = course.files.iter().filter(|(path, _)| is_shown(path));
    let mut files: Files =
        shown.map(|(path, file)| (workspace_path(path), adapted(path, file))).collect();
    for lesson in course.all() {
        files.insert(lesson.source_path(), source(course, lesson)?.into_bytes());
    }
    files.extend(course.files.get(README).map(|text| ("README.md".into(), text.clone())));
    files.insert(".gitignore".into(), b"target/\n/submission.zip\n".to_vec());
    Ok(files)
}

/// Writes the unchanged copy of the course into `.course/` of the workspace at `root`.
pub fn write_copy(course: &Course, root: &Path) -> Result<()> {
    files::write_all(&root.join(COPY), &course.files)?;
    files::write(root, FORMAT_FILE, format!("{FORMAT}\n").as_bytes())
}
