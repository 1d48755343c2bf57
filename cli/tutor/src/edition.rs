//! What a learner should be told about how one edition of the course differs from another.

use anyhow::{Result, ensure};
use tutor_core::course::{Course, Lesson};
use tutor_core::manifest;

/// Refuses a course older than the one with the root manifest `mine`, unless that is allowed.
/// Returns a warning if the course is not known to be newer.
pub fn check_version(mine: &[u8], course: &Course, allow_older: bool) -> Result<Option<String>> {
    let theirs = version(course.text("Cargo.toml")?.as_bytes());
    let (Some((mine, my_rank)), Some((theirs, their_rank))) = (version(mine), theirs) else {
        return Ok(Some(
            "a Cargo.toml gives no version, so that course may be older than yours.".to_string(),
        ));
    };
    if their_rank < my_rank {
        let older = format!("that course is version {theirs}, older than your {mine}");
        ensure!(allow_older, "{older}; to take it anyway, add --allow-older");
        return Ok(Some(format!("{older}.")));
    }
    Ok((their_rank == my_rank).then(|| {
        format!("that course's version, {theirs}, is no higher than yours, so it may be older.")
    }))
}

/// Whether the course with this root manifest has a lower version than the running tutor.
pub fn is_older_than_this_tutor(manifest: &[u8]) -> bool {
    version(manifest).is_some_and(|(_, theirs)| Some(theirs) < numbers(env!("CARGO_PKG_VERSION")))
}

/// A root manifest's version, and its numbers.
fn version(manifest: &[u8]) -> Option<(String, Vec<u64>)> {
    let version = manifest::version(manifest)?;
    let numbers = numbers(&version)?;
    Some((version, numbers))
}

/// A suffix such as `-beta` does not count.
fn numbers(version: &str) -> Option<Vec<u64>> {
    version.split(['-', '+']).next()?.split('.').map(|number| number.parse().ok()).collect()
}

/// Each lesson that both editions have. It is known by its name, so its folder may change.
pub fn pairs<'a>(
    older: &'a Course,
    newer: &'a Course,
) -> impl Iterator<Item = (&'a Lesson, &'a Lesson)> {
    older.all().filter_map(|old| Some((old, newer.all().find(|new| new.name == old.name)?)))
}

/// A warning for each lesson whose task has changed, so that the learner's code may not fit it.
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
            let names = Vec::from_iter(names.map(|name| format!("`{name}`"))).join(", ");
            if !names.is_empty() {
                warnings.push(format!("lesson {number} {verb} asks you to write {names}."));
            }
        }
    }
    warnings
}
