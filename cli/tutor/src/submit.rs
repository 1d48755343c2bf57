//! `submit`: a learner's code, as one small archive.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use tutor_core::course::COPY;
use tutor_core::files::{self, Files};
use tutor_core::language::{Language, SETTINGS};
use tutor_core::terminal::{TUTOR, say};
use tutor_core::{archive, own_program};

use crate::grade_preview::GradePreview;
use crate::program_check::ProgramTester;
use crate::progress;
use crate::workspace::Workspace;

pub fn submit(workspace: &Workspace, file: &Path) -> Result<()> {
    let content = gather(workspace)?;
    let (unfinished, warnings) = match workspace.course.language {
        Language::Other => list_for_own_program(workspace, &content)?,
        _ => {
            let mut preview = GradePreview::new(workspace);
            let unfinished =
                progress::list(workspace, |lesson, state| preview.review(lesson, state))?;
            (unfinished.map(|lesson| lesson.name.clone()), preview.warnings()?)
        }
    };
    ensure!(
        content == gather(workspace)?,
        "a file changed while your code was being checked; run `{TUTOR} submit` again"
    );
    let size = archive::write(file, "submission", &content)?;
    say!(
        "\nHand in {} ({} KB). It contains your code for the lessons listed above.",
        file.display(),
        size / 1000 + 1
    );
    if let Some(name) = unfinished {
        say!("Lesson {name} is not done yet. You can submit again at any time.");
    }
    warnings.iter().for_each(|warning| say!("{warning}"));
    Ok(())
}

/// Lists the lessons of a program that the learner has designed. This tests a copy that has only the
/// files to hand in, as grading will. Returns the first lesson that is not done, and any warnings.
fn list_for_own_program(
    workspace: &Workspace,
    content: &Files,
) -> Result<(Option<String>, Vec<String>)> {
    let folder = tempfile::tempdir()?;
    files::write_all(folder.path(), content)?;
    files::make_executable(folder.path())?;
    let course = workspace.course.in_language(Language::Other)?;
    let copy = Workspace { root: folder.path().into(), course, tester: ProgramTester::default() };
    let unfinished = progress::list(&copy, |_, state| Ok(state)).context(
        "your program does not run from its source files alone, which is how it will be graded; \
         check the commands `build` and `command` in tutor.toml",
    )?;
    let mut warnings = vec![
        "Grading runs the commands in tutor.toml on your instructor's computer, with no network."
            .to_string(),
    ];
    let left_out = own_program::read(&workspace.root, Language::Other)?.left_out;
    if let Some(first) = left_out.first() {
        warnings.push(format!(
            "Links, and files that are not text, were left out: {}, such as {first:?}.",
            left_out.len()
        ));
    }
    Ok((unfinished.map(|lesson| lesson.name.clone()), warnings))
}

/// The files to hand in. These are each lesson's source, and any other source file that the learner
/// has added or changed. The root manifest and the reference solution of each skipped lesson are
/// included too, so that `grade` knows which version of the course the learner has.
fn gather(workspace: &Workspace) -> Result<Files> {
    let Workspace { root, course, .. } = workspace;
    let manifest = course.files["Cargo.toml"].clone();
    let mut content = match course.language {
        Language::Rust => Files::from([("Cargo.toml".into(), manifest)]),
        Language::Python | Language::Other => {
            let mut content = workspace.code(course.last())?;
            content.extend(files::read(root, SETTINGS)?.map(|file| (SETTINGS.into(), file)));
            content.insert(format!("{COPY}/Cargo.toml"), manifest);
            content
        }
    };
    for lesson in course.all() {
        if course.language == Language::Rust {
            let source = files::read_tree(root, &lesson.path("src"))?;
            content.extend(source.into_iter().filter(|(path, mine)| {
                *path == lesson.source_path() || course.files.get(path) != Some(mine)
            }));
        }
        if workspace.has_skipped(lesson)? {
            let path = format!("{COPY}/{}", lesson.reference_path());
            content.insert(path, course.reference(lesson)?.into());
        }
    }
    Ok(content)
}
