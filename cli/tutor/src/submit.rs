//! `submit`: a learner's code, as one small archive.

use std::path::Path;

use anyhow::{Result, ensure};
use tutor_core::archive;
use tutor_core::course::COPY;
use tutor_core::files::{self, Files};
use tutor_core::terminal::say;

use crate::grade_preview::GradePreview;
use crate::progress;
use crate::workspace::Workspace;

pub fn submit(workspace: &Workspace, file: &Path) -> Result<()> {
    let content = gather(workspace)?;
    let mut preview = GradePreview::new(workspace);
    let unfinished = progress::list(workspace, |lesson, state| preview.review(lesson, state))?;
    ensure!(
        content == gather(workspace)?,
        "a file changed while your code was being checked; run `cargo tutor submit` again"
    );
    let size = archive::write(file, "submission", &content)?;
    say!(
        "\nHand in {} ({} KB). It contains your code for the lessons listed above.",
        file.display(),
        size / 1000 + 1
    );
    if let Some(lesson) = unfinished {
        say!("Lesson {} is not done yet. You can submit again at any time.", lesson.name);
    }
    preview.warnings()?.iter().for_each(|warning| say!("{warning}"));
    Ok(())
}

/// The files to hand in. These are each lesson's `src/lib.rs`, and any other file in its `src/`
/// that the learner has added or changed. The root manifest and the reference solution of each
/// skipped lesson are included too, so that `grade` knows which version of the course the learner
/// has.
fn gather(workspace: &Workspace) -> Result<Files> {
    let course = &workspace.course;
    let mut content = Files::from([("Cargo.toml".into(), course.files["Cargo.toml"].clone())]);
    for lesson in course.all() {
        let source = files::read_tree(&workspace.root, &lesson.path("src"))?;
        content.extend(source.into_iter().filter(|(path, mine)| {
            *path == lesson.source_path() || course.files.get(path) != Some(mine)
        }));
        if workspace.has_skipped(lesson)? {
            let path = lesson.source_path();
            content.insert(format!("{COPY}/{path}"), course.text(&path)?.into());
        }
    }
    Ok(content)
}
