//! `hint` and `solution`: showing a hint, or the reference solution as a diff.

use anyhow::{Context, Result, ensure};
use diffy::{DiffOptions, PatchFormatter};
use tutor_core::course::Course;
use tutor_core::language::Language;
use tutor_core::starter::borrowed_line;
use tutor_core::terminal::{TUTOR, say};

use crate::lesson_check::first_unfinished;
use crate::progress::completion_message;
use crate::workspace::Workspace;

pub fn hint(course: &Course, name: &str, level: usize) -> Result<()> {
    let lesson = course.find(name)?;
    let (name, hints) = (&lesson.name, course.hints(lesson)?);
    let count = hints.len();
    ensure!(count > 0, "this handout has no hints for lesson {name}");
    let hint = level.checked_sub(1).and_then(|index| hints.get(index));
    let hint =
        hint.with_context(|| format!("lesson {name} has hints 1 to {count}, and no hint {level}"))?;
    say!("Lesson {name}, hint {level} of {count}:\n\n{hint}\n");
    if level < count {
        say!("For more: {TUTOR} hint {name} {}", level + 1);
    } else if course.has_solution(lesson) && course.language == Language::Other {
        say!("Still stuck? `{TUTOR} solution {name}` shows a solution in Python.");
    } else if course.has_solution(lesson) {
        say!(
            "Still stuck? `{TUTOR} solution {name}` shows the reference solution, and `{TUTOR} \
             skip {name}` copies it into your lesson."
        );
    }
    Ok(())
}

/// Shows the first hint of the first unfinished lesson.
pub fn next_hint(workspace: &Workspace) -> Result<()> {
    match first_unfinished(workspace, None, |_, _| {})? {
        Some((lesson, _)) => hint(&workspace.course, &lesson.name, 1)?,
        None => say!("{}", completion_message(workspace, None)?),
    }
    Ok(())
}

pub fn solution(workspace: &Workspace, name: &str) -> Result<()> {
    let lesson = workspace.course.find(name)?;
    workspace.course.require_solution(lesson, "solution")?;
    let (path, reference) = (lesson.source_path(), workspace.course.reference(lesson)?);
    if lesson.language == Language::Other {
        say!("This is lesson {} in Python:\n\n{}", lesson.name, reference.trim_end());
        return Ok(());
    }
    let mine = workspace.source(lesson)?;
    let mut options = DiffOptions::new();
    options
        .set_original_filename(format!("yours/{path}"))
        .set_modified_filename(format!("reference/{path}"));
    let patch = options.create_patch(mine.trim_start_matches(&borrowed_line(lesson)), &reference);
    if patch.hunks().is_empty() {
        say!("{path} is the same as the reference.");
    } else {
        say!("{}", PatchFormatter::new().with_color().fmt_patch(&patch));
        say!("The reference is only one of many right answers. Your file was not changed.");
    }
    Ok(())
}
