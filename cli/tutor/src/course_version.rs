//! Comparing two versions of the course, and warning the learner about their differences.

use anyhow::{Result, ensure};
use tutor_core::course::{Course, Lesson};
use tutor_core::manifest;

/// Compares the version of `course` with the version in the learner's root manifest, `mine`.
///
/// If `course` is older, this returns an error, unless `allow_older` is true. In every other case
/// in which `course` is not known to be newer, it returns a warning.
pub fn check_version(mine: &[u8], course: &Course, allow_older: bool) -> Result<Option<String>> {
    let theirs = version(course.text("Cargo.toml")?.as_bytes());
    let (Some((mine, my_rank)), Some((theirs, their_rank))) = (version(mine), theirs) else {
        return Ok(Some(
            "one of the two Cargo.toml files has no version, so that course may be older than \
             yours."
                .to_string(),
        ));
    };
    if their_rank < my_rank {
        let older = format!("that course is version {theirs}, older than your {mine}");
        ensure!(allow_older, "{older}; to use it anyway, add --allow-older");
        return Ok(Some(format!("{older}.")));
    }
    Ok((their_rank == my_rank).then(|| {
        format!(
            "that course differs from yours but has the same version, {theirs}, so it may be older."
        )
    }))
}

/// Whether the course with this root manifest has a lower version than the running tutor.
pub fn is_older_than_this_tutor(manifest: &[u8]) -> bool {
    version(manifest).is_some_and(|(_, theirs)| Some(theirs) < numbers(env!("CARGO_PKG_VERSION")))
}

/// The version in a root manifest, both as text and as a list of numbers.
fn version(manifest: &[u8]) -> Option<(String, Vec<u64>)> {
    let version = manifest::version(manifest)?;
    let numbers = numbers(&version)?;
    Some((version, numbers))
}

/// The numbers of a version such as `0.2.0`. A suffix such as `-beta` is ignored.
fn numbers(version: &str) -> Option<Vec<u64>> {
    version.split(['-', '+']).next()?.split('.').map(|number| number.parse().ok()).collect()
}

/// The old and the new form of each lesson that both courses have. Lessons are matched by name, so
/// a lesson's folder may have changed.
pub fn pairs<'a>(
    older: &'a Course,
    newer: &'a Course,
) -> impl Iterator<Item = (&'a Lesson, &'a Lesson)> {
    older.all().filter_map(|old| Some((old, newer.all().find(|new| new.name == old.name)?)))
}

/// A warning for each lesson whose title or functions have changed, because the learner's code may
/// not fit the new task.
pub fn changed_tasks(older: &Course, newer: &Course) -> Vec<String> {
    let mut warnings = Vec::new();
    for (old, new) in pairs(older, newer) {
        let number = &new.name;
        if old.title != new.title {
            warnings.push(format!(
                "lesson {number} was \"{}\", and is now \"{}\". Check that your code still fits \
                 it.",
                old.title, new.title
            ));
        }
        for (verb, these, those) in [("now", new, old), ("no longer", old, new)] {
            let names = these.to_write.iter().filter(|name| !those.to_write.contains(name));
            let names = names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
            if !names.is_empty() {
                warnings.push(format!("lesson {number} {verb} asks you to write {names}."));
            }
        }
    }
    warnings
}
