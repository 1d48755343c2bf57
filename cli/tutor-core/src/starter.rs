//! Making the files that a learner starts with, from the files of the course.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Context, Result};

use crate::course::{Course, Lesson};
use crate::files::{self, Files};
use crate::language::{CASES, LANGUAGES, Language, NOT_RUST, PYTHON};
use crate::layout::{COPY, FORMAT, FORMAT_FILE, TOOLS};
use crate::source::{self, Definition};

/// This does not allow the whole lint group `unused`, because a learner who forgets a `?` should
/// still get a warning.
const ALLOW_UNUSED: &str = "\
// What is not written yet leaves things unused. Delete these two lines once the tests pass.
#![allow(dead_code, unused_imports, unused_mut, unused_variables)]

";

pub const CARGO_CONFIG: &str = ".cargo/config.toml";

/// The course's files that only the tutor copies into a workspace.
const TEMPLATES: &str = "cli/tutor/templates";

/// The first line of a lesson that comes solved in a handout.
pub fn given_line(lesson: &Lesson) -> String {
    comment(lesson, "This lesson came solved with the handout.")
}

/// The first line of a lesson that was skipped.
pub fn borrowed_line(lesson: &Lesson) -> String {
    comment(lesson, "Borrowed from the reference by `cargo tutor skip`.")
}

fn comment(lesson: &Lesson, text: &str) -> String {
    format!("{} {text}\n", if lesson.language == Language::Rust { "//" } else { "#" })
}

/// The file of the course that becomes the `README.md` of a workspace.
pub fn readme(language: Language) -> &'static str {
    match language {
        Language::Rust => "cli/tutor/workspace-readme.md",
        Language::Python => "cli/tutor/templates/readme-python.md",
        Language::Other => "cli/tutor/templates/readme-other.md",
    }
}

/// The reference solution of a lesson, as `skip` writes it.
pub fn borrowed(course: &Course, lesson: &Lesson) -> Result<Vec<u8>> {
    Ok((borrowed_line(lesson) + &course.reference(lesson)?).into_bytes())
}

/// Whether `source` is exactly what `skip` writes. It is not enough to look at the first line,
/// because a learner may keep that line above their own code.
pub fn is_borrowed(course: &Course, lesson: &Lesson, source: &[u8]) -> Result<bool> {
    Ok(files::same(source, &borrowed(course, lesson)?))
}

/// A lesson's source as a learner gets it.
pub fn source(course: &Course, lesson: &Lesson) -> Result<String> {
    if course.is_given(lesson) {
        return Ok(given_line(lesson) + &course.reference(lesson)?);
    }
    let mut text = outline(course, lesson)?;
    if lesson.language == Language::Rust {
        let after_crate_docs = text.find("\n\n").map_or(0, |end| end + 2);
        text.insert_str(after_crate_docs, ALLOW_UNUSED);
    }
    Ok(text)
}

/// A lesson's source, with a placeholder for the body of each function that a learner writes.
pub fn outline(course: &Course, lesson: &Lesson) -> Result<String> {
    let (path, mut text) = (lesson.reference_path(), course.reference(lesson)?);
    let mut found = source::find_to_write(lesson, &text).with_context(|| format!("in {path}"))?;
    // Start at the end of the file, so that a replacement does not move the ranges that remain.
    found.sort_by_key(|definition| Reverse(definition.whole.start));
    for function in found {
        let context = || format!("in {path}, `{}` is not a function", function.name);
        text.replace_range(
            function.body.clone().with_context(context)?,
            &unwritten(lesson, &function),
        );
    }
    Ok(text)
}

/// The statement that stands for the body of a function in a starter.
pub fn placeholder(lesson: &Lesson, function: &str) -> String {
    match lesson.language {
        Language::Rust => format!("todo!(\"{function}\")"),
        _ => format!("raise NotImplementedError(\"{function}\")"),
    }
}

fn unwritten(lesson: &Lesson, function: &Definition) -> String {
    let indent = if function.impl_head.is_some() { "    " } else { "" };
    let line = format!("\n{indent}    {}", placeholder(lesson, &function.name));
    if lesson.language == Language::Rust { format!("{{{line}\n{indent}}}") } else { line }
}

/// Whether every function to write still has only the placeholder of a starter. The starter may
/// come from another version of the course.
pub fn is_unwritten(lesson: &Lesson, source: &str) -> bool {
    let is_starter = |function: &Definition| {
        source[function.body.clone().unwrap_or_default()] == unwritten(lesson, function)
    };
    // Parsing is slow, so first look for any placeholder at all.
    lesson.to_write.iter().any(|function| source.contains(&placeholder(lesson, function)))
        && source::find_to_write(lesson, source).is_ok_and(|all| all.iter().all(is_starter))
}

/// Whether a workspace in Rust shows this file of the course. The hints are only in `.course/`, so
/// that a learner does not see one by accident.
pub fn is_shown(path: &str) -> bool {
    !path.ends_with("/hints.md") && !path.starts_with(LANGUAGES)
}

/// The path that one of the course's files has in a workspace. The tools move from `cli/` to a
/// hidden folder.
pub fn workspace_path(path: &str) -> String {
    path.strip_prefix("cli/").map_or(path.to_string(), |tool| format!("{TOOLS}/{tool}"))
}

/// The content that one of the course's files has in a workspace. For a lesson's `src/lib.rs`, use
/// [`source()`] instead.
pub fn adapted(path: &str, content: &[u8]) -> Vec<u8> {
    let text = || files::text(content);
    match path {
        "Cargo.toml" => {
            text().replace("\"cli/", &format!("\"{TOOLS}/")).replace(&format!("\"{CASES}\", "), "")
        }
        CARGO_CONFIG => text().replace("--package tutor --", "--quiet --package launcher --"),
        _ => return content.to_vec(),
    }
    .into_bytes()
}

/// The files that the course gives to a workspace, except those in `.course/`. An update keeps these
/// files up to date.
pub fn workspace(course: &Course) -> Result<Files> {
    let mut files = match course.language {
        Language::Rust => {
            let shown = course.files.iter().filter(|(path, _)| is_shown(path));
            shown.map(|(path, file)| (workspace_path(path), adapted(path, file))).collect()
        }
        Language::Python | Language::Other => without_rust(course),
    };
    if course.language != Language::Other {
        for lesson in course.all() {
            files.insert(lesson.source_path(), source(course, lesson)?.into_bytes());
        }
    }
    // An older course does not have every template.
    let template = |name: &str| course.files.get(&format!("{TEMPLATES}/{name}")).cloned();
    let (container, ignored) = match course.language {
        Language::Rust => ("devcontainer-rust.json", Some(b"target/\n/submission.zip\n".to_vec())),
        Language::Python => ("devcontainer-python.json", template("gitignore")),
        Language::Other => ("devcontainer-other.json", template("gitignore")),
    };
    let is_rust = course.language == Language::Rust;
    let named = [
        ("README.md", course.files.get(readme(course.language)).cloned()),
        (".gitignore", ignored),
        (".devcontainer/devcontainer.json", template(container)),
        (".devcontainer/Dockerfile", template("Dockerfile").filter(|_| !is_rust)),
        (CARGO_CONFIG, template("cargo-config.toml").filter(|_| !is_rust)),
    ];
    files.extend(named.into_iter().filter_map(|(path, file)| Some((path.to_string(), file?))));
    Ok(files)
}

/// The chapters, the test vectors, and in Python the files that connect the lessons to the tests.
fn without_rust(course: &Course) -> Files {
    let place = |path: &str| match path.strip_prefix(PYTHON) {
        Some(inside) => (course.language == Language::Python).then(|| inside.to_string()),
        None => {
            let is_page = [".html", ".css", ".js"].iter().any(|end| path.ends_with(end));
            let is_data =
                path.starts_with("fixtures/vector") || path.starts_with("fixtures/puzzles/");
            (is_page && path.starts_with("lessons/") || is_data).then(|| path.to_string())
        }
    };
    course.files.iter().filter_map(|(path, file)| Some((place(path)?, file.clone()))).collect()
}

/// The first files of a program in Java, by their paths in a workspace.
pub fn java(course: &Course) -> Files {
    let folder = format!("{LANGUAGES}java/");
    let given = course.files_in(&folder);
    given.map(|(path, file)| (path[folder.len()..].to_string(), file.clone())).collect()
}

/// Writes the unchanged copy of the course into `.course/` of the workspace at `root`.
pub fn write_copy(course: &Course, root: &Path) -> Result<()> {
    files::write_all(&root.join(COPY), &course.files)?;
    if course.language != Language::Rust {
        files::write(root, NOT_RUST, b"")?;
    }
    files::write(root, FORMAT_FILE, format!("{FORMAT}\n").as_bytes())
}
