//! `start`: making a learner's workspace, or a handout.

use std::path::Path;

use anyhow::Result;
use tutor_core::course::{CONTENTS, Course};
use tutor_core::terminal::say;
use tutor_core::{files, layout, starter};

use crate::{file_list, handout, other_tools};

/// The course at `root`, with its chapters as HTML. A clone has the chapters only as Markdown, so
/// this converts them.
pub fn load_with_chapters(root: &Path) -> Result<Course> {
    let mut course = Course::load(root)?;
    if !layout::has_copy(root) && root.join("book/src").is_dir() {
        course.files.extend(chapters::pages(&root.join("book"), &course)?);
    }
    Ok(course)
}

pub fn start(root: &Path, options: &handout::Options, folder: &Path) -> Result<()> {
    let mut course = load_with_chapters(root)?;
    let is_handout = *options != handout::Options::default();
    if is_handout {
        course = handout::make(&course, options)?;
    }
    let place = layout::new_project_folder(folder, "../my-sudoku")?;
    for path in file_list::unlisted(&course)? {
        eprintln!("Left out {path:?}, which is not in {}.", file_list::LIST);
        course.files.remove(&path);
    }
    files::write_all(&place, &starter::workspace(&course)?)?;
    starter::write_copy(&course, &place)?;
    // A handout is used on other machines, so it does not get this machine's build of the tutor.
    if !is_handout {
        other_tools::copy_this_tutor_into(&place);
    }
    say!("Your workspace is ready. Its tests fail, and your job is to make them pass.\n");
    say!("    cd {}\n    cargo tutor watch\n", layout::shell_quoted(folder));
    say!("If Rust is new to you, run `cargo tutor watch rust` first.");
    say!("To read the chapters, open {} in a browser.", folder.join(CONTENTS).display());
    Ok(())
}
