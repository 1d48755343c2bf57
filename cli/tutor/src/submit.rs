//! `submit`: a learner's code, as one small archive.

use std::path::Path;

use anyhow::{Result, ensure};
use tutor_core::archive;
use tutor_core::course::COPY;
use tutor_core::files::{self, Files};
use tutor_core::terminal::say;

use crate::progress;
use crate::rehearsal::Rehearsal;
use crate::workspace::Workspace;

pub fn submit(workspace: &Workspace, file: &Path) -> Result<()> {
    let content = gather(workspace)?;
    let mut rehearsal = Rehearsal::new(workspace);
    let unfinished = progress::list(workspace, |lesson, state| rehearsal.review(lesson, state))?;
    ensure!(content == gather(workspace)?, "a file was saved while it was checked; try again");
    let size = archive::write(file, "submission", &content)?;
    say!(
        "\nHand in {} ({} KB). It has your code as listed above.",
        file.display(),
        size / 1000 + 1
    );
    if let Some(lesson) = unfinished {
        say!("Lesson {} is not done yet. You can submit again at any time.", lesson.name);
    }
    rehearsal.cautions()?.iter().for_each(|caution| say!("{caution}"));
    Ok(())
}

/// Each lesson's `src/`, less the files that came with it and are unchanged, and what tells `grade`
/// which edition of the course that is for.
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
