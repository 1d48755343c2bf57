//! The list of the files that a new workspace gets. We copy no other file from the course's
//! folders, because it may be an editor's backup of a solution, or the instructor's notes.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use tutor_core::course::Course;
use tutor_core::files;

/// The file that holds the list, with one path on each line.
pub const LIST: &str = "cli/tutor/course-files.txt";

/// The files of the course that are not in the list.
///
/// # Errors
///
/// Returns an error if the course cannot compile without one of those files.
pub fn unlisted(course: &Course) -> Result<Vec<String>> {
    let list = course.text(LIST)?;
    let listed: BTreeSet<&str> = list.lines().map(str::trim).collect();
    let is_listed = |path: &str| listed.contains(path) || chapters::is_page(path);
    let unlisted: Vec<String> =
        course.files.keys().filter(|path| !is_listed(path)).cloned().collect();
    for path in &unlisted {
        let module = path.strip_suffix("/mod.rs").or(path.strip_suffix(".rs"));
        let is_declared = |(folder, name): (&str, &str)| {
            let declares = |line: &str| line.trim_start_matches("pub ") == format!("mod {name};");
            let mut beside = course.files_in(folder).filter(|(path, _)| is_listed(path));
            beside.any(|(_, content)| files::text(content).lines().any(declares))
        };
        ensure!(
            !path.ends_with("/Cargo.toml")
                && !module.and_then(|module| module.rsplit_once('/')).is_some_and(is_declared),
            "the course needs {path}, which is not listed; add it to {LIST}, with any other new \
             files that students should get"
        );
    }
    Ok(unlisted)
}
