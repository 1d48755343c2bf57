//! The directives that copy something from the course's files into a chapter. The book's generator
//! has more directives, which need to run code.

use std::path::Path;

use anyhow::{Context, Result};
use tutor_core::course::{Course, Lesson};
use tutor_core::language::Language;
use tutor_core::protocol::calls::{self, Call};
use tutor_core::{files, starter};

use crate::blocks;
use crate::listing::{fenced, items};

/// The files that these directives read.
pub struct Directives<'a> {
    /// The top folder of the repository.
    root: &'a Path,
    rust: Course,
    python: Course,
}

impl<'a> Directives<'a> {
    /// `course` is the course at `root`, in any language.
    pub fn new(root: &'a Path, course: &Course) -> Result<Directives<'a>> {
        let (rust, python) = (Language::Rust, Language::Python);
        Ok(Directives {
            root,
            rust: course.in_language(rust)?,
            python: course.in_language(python)?,
        })
    }

    /// The text for a directive's block, or `None` if the directive is not one of this module's. It
    /// is an error if a directive names something that does not exist.
    pub fn expand(&self, directive: &str) -> Result<Option<String>> {
        let course = &self.rust;
        Ok(Some(match directive.split_whitespace().collect::<Vec<_>>()[..] {
            ["task", lesson] => self.task(course.find(lesson)?)?,
            ["starter", lesson, ref names @ ..] if !names.is_empty() => {
                items(Language::Rust, &starter::source(course, course.find(lesson)?)?, names)?
            }
            ["help", lesson] => help(course, course.find(lesson)?)?,
            ["item", file, ref names @ ..] if !names.is_empty() => {
                items(Language::Rust, &self.read(file)?, names)?
            }
            ["file", file] => fenced(file.rsplit('.').next().unwrap_or("text"), &self.read(file)?),
            ["snapshot", lesson, name] => {
                snapshot(&self.read(&format!("{lesson}:tests/snapshots/lesson__{name}.snap"))?)?
            }
            ["snapshot", file] => snapshot(&self.read(file)?)?,
            ["calls"] => table_of_calls(calls::ALL.iter()),
            _ => return Ok(None),
        }))
    }

    /// The first directive in `page` whose block differs from what the course would give it now.
    pub fn first_stale(&self, page: &str) -> Result<Option<String>> {
        let mut stale = None;
        blocks::replace(page, |directive, old| {
            if self.expand(directive)?.is_some_and(|new| new.trim() != old.trim()) {
                stale.get_or_insert(directive.to_string());
            }
            Ok(String::new())
        })?;
        Ok(stale)
    }

    /// Reads a file. Its path starts from the repository's root, unless it has the form
    /// `8:src/lib.rs`, which names a file of lesson 8.
    fn read(&self, file: &str) -> Result<String> {
        match file.split_once(':') {
            Some((lesson, path)) => self.rust.text(&self.rust.find(lesson)?.path(path)),
            None => {
                Ok(files::text(&files::read(self.root, file)?.context("there is no such file")?))
            }
        }
    }

    /// A lesson's task. It shows the functions to write as they are in the starter, the command to
    /// run, and what the tests check. Its links work only from a page in `course/` or `electives/`.
    fn task(&self, lesson: &Lesson) -> Result<String> {
        let stubs = stubs(&self.rust, lesson)?;
        let (path, command) = (lesson.source_path(), format!("cargo test -p {}", lesson.package()));
        let track = lesson.track().map(|track| format!(" {track}")).unwrap_or_default();
        let tests = self.rust.tests(lesson)?.into_iter();
        let facts: String =
            tests.map(|test| format!("- {}\n", test.name.replace('_', " "))).collect();
        let in_python = match self.python.find(&lesson.name) {
            Ok(lesson) => {
                let more = "To get these files, see [the course in another language](../other-languages.md).";
                let task = format!("{}\n\n{more}", python_task(&self.python, lesson)?);
                folded("python", "This task in Python", &task)
            }
            Err(_) => String::new(),
        };
        Ok(format!(
            "Open `{path}`, and replace each `todo!()`.\n\n{stubs}\n\n\
             Save, and `cargo tutor watch{track}` checks it. Or run `{command}`.\n\n{}{in_python}\
             Looking for a name or a signature? See [what is in scope](../in-scope.md#{}).",
            folded("checks", "What the tests check", &facts),
            anchor(lesson),
        ))
    }
}

/// The anchor of a lesson's section in the page "What is in scope".
pub fn anchor(lesson: &Lesson) -> String {
    format!("lesson-{}", lesson.name)
}

pub(crate) fn stubs(course: &Course, lesson: &Lesson) -> Result<String> {
    items(lesson.language, &starter::outline(course, lesson)?, &lesson.to_write)
}

pub(crate) fn python_task(course: &Course, lesson: &Lesson) -> Result<String> {
    let (path, stubs, number) =
        (lesson.source_path(), stubs(course, lesson)?, lesson.padded_name());
    Ok(format!(
        "Open `{path}`, and replace each `raise NotImplementedError`.\n\n{stubs}\n\n\
         Save, and `tutor watch` checks it. Or run `pytest -k lesson_{number}`."
    ))
}

/// The hints that the tutor gives, and then the solution, each in its own closed fold.
pub(crate) fn help(course: &Course, lesson: &Lesson) -> Result<String> {
    let hints = (1..).zip(course.hints(lesson)?);
    let hints: String =
        hints.map(|(level, hint)| folded("hint", &format!("Hint {level}"), &hint)).collect();
    let solution = items(lesson.language, &course.reference(lesson)?, &lesson.to_write)?;
    let summary = match lesson.language {
        Language::Other => "A solution in Python",
        _ => "The reference solution",
    };
    Ok(hints + &folded("solution", summary, &solution))
}

pub(crate) fn table_of_calls<'c>(calls: impl Iterator<Item = &'c Call>) -> String {
    let row = |Call { lesson, name, arguments, answer, is_detail, .. }: &Call| {
        let mark = if *is_detail { " (detail)" } else { "" };
        format!("| {lesson} | `{name}`{mark} | {arguments} | {answer} |\n")
    };
    let rows: String = calls.map(row).collect();
    format!("| Lesson | Call | Arguments | Answer |\n|---|---|---|---|\n{rows}")
}

pub(crate) fn folded(class: &str, summary: &str, content: &str) -> String {
    format!(
        "<details class=\"{class}\">\n<summary>{summary}</summary>\n\n{content}\n\n</details>\n\n"
    )
}

fn snapshot(file: &str) -> Result<String> {
    Ok(fenced("text", file.split_once("\n---\n").context("it is not a snapshot")?.1))
}
