//! The list of the files that a new workspace gets. Any other file in the course's folders may be an
//! editor's copy of a solution, or the instructor's notes.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use tutor_core::course::Course;
use tutor_core::files;

/// The list, with a path on each line.
pub const LIST: &str = "cli/tutor/course-files.txt";

/// The files of the course that are not in the list.
///
/// # Errors
///
/// If the course needs one of them to compile.
pub fn unlisted(course: &Course) -> Result<Vec<String>> {
    let list = course.text(LIST)?;
    let listed = BTreeSet::from_iter(list.lines().map(str::trim));
    let is_listed = |path: &str| listed.contains(path) || chapters::is_page(path);
    let unlisted = Vec::from_iter(course.files.keys().filter(|path| !is_listed(path)).cloned());
    for path in &unlisted {
        let module = path.strip_suffix("/mod.rs").or(path.strip_suffix(".rs"));
        let is_declared = |(folder, name): (&str, &str)| {
            let declares = |line: &str| line.trim_start_matches("pub ") == format!("mod {name};");
            let mut beside = course.files_in(folder).filter(|(path, _)| is_listed(path));
            beside.any(|(_, content)| files::text(content).lines().any(declares))
        };
        ensure!(
            !path.ends_with("/Cargo.toml")
                && !module.and_then(|it| it.rsplit_once('/')).is_some_and(is_declared),
            "the course needs {path}, which is not listed; add it to {LIST}, with any other new \
             files that students should get"
        );
    }
    Ok(unlisted)
}
