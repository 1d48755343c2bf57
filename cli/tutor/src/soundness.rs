//! Checking a course before it is handed out without its solutions. A student who has no solution
//! cannot find out that a test is impossible, or that a chapter is out of date.

use std::path::Path;

use anyhow::{Context, Result, bail};
use chapters::directives::Directives;
use tutor_core::course::{Course, Lesson};
use tutor_core::files::{self, Files};
use tutor_core::language::Language;
use tutor_core::layout;
use tutor_core::protocol::reference::{ReferenceBuilder, checked_vectors};
use tutor_core::testing::suite::Outcome;

use crate::workspace::test_mixed;

/// Returns an error unless each of `lessons` has a fresh chapter, and a reference that passes.
pub fn check(root: &Path, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    if !layout::has_copy(root) {
        check_chapters(root, course, lessons)?;
    }
    // A language with no reference of its own is tested with vectors from the lessons in Rust.
    let needs_vectors = course.language == Language::Other;
    let course = course.in_language(match course.language {
        Language::Python => Language::Python,
        _ => Language::Rust,
    })?;
    eprintln!("Checking that the reference passes its own tests. To skip this, add --no-verify.");
    let solved = lessons.iter().filter(|lesson| course.has_solution(lesson));
    let solved: Vec<_> = solved.map(|lesson| course.find(&lesson.name)).collect::<Result<_>>()?;
    for lesson in &solved {
        check_reference(root, &course, lesson)?;
    }
    if needs_vectors && !solved.is_empty() {
        let builder = ReferenceBuilder::open(root, &course)?;
        let reference = builder.build(&Files::new())?;
        for lesson in solved {
            checked_vectors(&reference, &course, lesson)?;
        }
    }
    Ok(())
}

fn check_chapters(root: &Path, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    let directives = Directives::new(root, course)?;
    for lesson in lessons {
        let path = format!("book/src/{}", lesson.chapter_source());
        let Some(page) = files::read(root, &path)? else { continue };
        let stale =
            directives.first_stale(&files::text(&page)).with_context(|| format!("in {path}"))?;
        if let Some(directive) = stale {
            bail!(
                "{path} is stale: its block `{directive}` differs from the lesson. Run `cargo run -p \
                 book-tools` to update the generated parts, and check the rest of that chapter too"
            );
        }
    }
    Ok(())
}

fn check_reference(root: &Path, course: &Course, lesson: &Lesson) -> Result<()> {
    let outcome = test_mixed(root, course, lesson, &Files::new(), |_| false)?;
    let problem = match (&outcome, outcome.failures().next()) {
        (Outcome::DoesNotCompile(errors), _) => {
            format!("does not compile: {}", errors.first().map_or("", |error| &error.summary))
        }
        (_, Some((test, _))) => format!("fails its own test {}", test.name),
        _ => return Ok(()),
    };
    bail!("{} {problem}; fix that before you hand the course out", lesson.reference_path())
}
