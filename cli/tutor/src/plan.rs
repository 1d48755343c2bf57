//! The plan of an update, which says what happens to each file. We make the whole plan before we
//! change any file.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use tutor_core::course::{COPY, Course};
use tutor_core::files::{self, Files};
use tutor_core::language::{Language, PYTHON_ADAPTER};
use tutor_core::layout::{LessonFolders, TOOLS};
use tutor_core::starter::{self, borrowed, is_borrowed};
use tutor_core::terminal::TUTOR;
use tutor_core::{lesson, manifest};

use crate::course_version;

/// Except in `rename`, each path is the one that the file will have after the update.
#[derive(Default)]
pub struct Plan {
    /// The old and the new folder of each lesson that moves. The learner's work moves with it.
    pub rename: Vec<(String, String)>,
    pub back_up: Files,
    /// Whole folders to move into the backup.
    pub set_aside: Vec<String>,
    pub write: Files,
    pub remove: Vec<String>,
    pub notes: Vec<String>,
}

const FEWER_LESSONS: &str = "that course has fewer lessons than yours";

impl Plan {
    /// Plans a three-way merge. Its inputs are the files that the learner was `given` by the
    /// `older` course, the files of the `newer` course, and the learner's files at `root`.
    pub fn merge(root: &Path, older: &Course, given: Files, newer: &Course) -> Result<Plan> {
        ensure!(newer.all().count() >= older.all().count(), FEWER_LESSONS);
        if let Some(lost) = older.all().find(|old| newer.all().all(|new| new.name != old.name)) {
            bail!(
                "that course has no lesson {}, which your workspace has; use that course as a \
                 separate workspace",
                lost.name
            );
        }
        let pairs = || course_version::pairs(older, newer);
        let mut plan = Plan::renaming(pairs().map(|(old, new)| (&*old.folder, &*new.folder)));
        let before = given.into_iter();
        let mut before: Files = before.map(|(path, old)| (plan.new_path(path), old)).collect();
        let mut after = starter::workspace(newer)?;

        let mut kept = Vec::new();
        for (old, new) in pairs().filter(|(_, new)| new.language != Language::Other) {
            let path = new.source_path();
            let Some(mine) = plan.learners_file(root, &path)? else { continue };
            let is_own_work =
                [&before, &after].iter().all(|ours| !files::same(&mine, &ours[&path]));
            if is_borrowed(older, old, &mine)? && newer.has_solution(new) {
                // In a skipped lesson, the new reference solution replaces the old one.
                before.insert(path.clone(), borrowed(older, old)?);
                after.insert(path, borrowed(newer, new)?);
            } else if newer.is_given(new) && !older.is_given(old) && is_own_work {
                // Merging would mix the reference into the learner's own work.
                after.insert(path.clone(), before[&path].clone());
                kept.push(new);
            }
        }
        plan.notes.extend(lesson::list(&kept).map(|lessons| {
            format!(
                "Your own code is kept in {lessons}. If you prefer this handout's reference \
                 solution, run `{TUTOR} skip` with the lesson's number."
            )
        }));

        for (path, new) in after {
            match (before.remove(&path), plan.learners_file(root, &path)?) {
                (old, Some(mine)) => plan.reconcile(path, &old.unwrap_or_default(), mine, new),
                (Some(_), None) => plan.restore(path, new),
                (None, None) => drop(plan.write.insert(path, new)),
            }
        }
        for (path, old) in before {
            if let Some(mine) = plan.learners_file(root, &path)? {
                if !files::same(&mine, &old) {
                    plan.notes
                        .push(format!("{path} is no longer part of the course, and was removed."));
                    plan.back_up.insert(path.clone(), mine);
                }
                plan.remove.push(path);
            }
        }
        Ok(plan)
    }

    /// Plans the repair of a workspace whose `.course/` is missing. We cannot know who changed a
    /// file, so nothing is merged or removed, and all the learner's code is kept.
    pub fn recover(root: &Path, course: &Course) -> Result<Plan> {
        let folders = LessonFolders::read(root)?;
        ensure!(folders.names().all(|name| course.find(name).is_ok()), FEWER_LESSONS);
        let pairs = (course.all())
            .filter_map(|lesson| Some((*folders.of(lesson).first()?, &*lesson.folder)));
        let mut plan = Plan::renaming(pairs);
        plan.notes
            .push(format!("{COPY}/ was missing, and is restored. Your code was not changed."));
        for (path, new) in starter::workspace(course)? {
            let Some(mine) = plan.learners_file(root, &path)? else {
                plan.restore(path, new);
                continue;
            };
            let stays = if path.ends_with("Cargo.toml") {
                manifest::is_intact(&mine, &new)
            } else {
                let is_the_courses =
                    ["lessons/", TOOLS].iter().any(|folder| path.starts_with(folder));
                is_code(&path) || !(is_the_courses || is_broken(&path, &mine, &new))
            };
            if !stays && !files::same(&mine, &new) {
                plan.replace(path, mine, new);
            }
        }
        Ok(plan)
    }

    fn renaming<'a>(folders: impl Iterator<Item = (&'a str, &'a str)>) -> Plan {
        let renamed = folders.filter(|(old, new)| old != new);
        let rename = renamed.map(|(old, new)| (old.to_string(), new.to_string())).collect();
        Plan { rename, ..Plan::default() }
    }

    fn new_path(&self, path: String) -> String {
        self.rename.iter().find_map(|(old, new)| moved(&path, old, new)).unwrap_or(path)
    }

    /// Reads the learner's file that will be at `path` after the update. An earlier update that was
    /// interrupted may have moved the file already.
    fn learners_file(&self, root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
        let old_path = self.rename.iter().find_map(|(old, new)| moved(path, new, old));
        match files::read(root, old_path.as_deref().unwrap_or(path))? {
            None => files::read(root, path),
            found => Ok(found),
        }
    }

    /// Decides what to do with one file, from the course's `old` and `new` versions of it, and the
    /// learner's version.
    fn reconcile(&mut self, path: String, old: &[u8], mine: Vec<u8>, new: Vec<u8>) {
        if files::same(&mine, &new) {
            return;
        }
        // Cargo rewrites its lock file by itself, so a change there is not the learner's.
        if files::same(&mine, old) || (path == "Cargo.lock" && old != new) {
            self.write.insert(path, new);
            return;
        }
        if old == new {
            if is_broken(&path, &mine, &new) {
                self.replace(path, mine, new);
            }
            return;
        }
        match diffy::merge(&files::text(old), &files::text(&mine), &files::text(&new)) {
            Ok(merged)
                if !path.ends_with(".snap") && !is_broken(&path, merged.as_bytes(), &new) =>
            {
                self.notes.push(format!("{path}: the course's changes were merged with yours."));
                self.write.insert(path.clone(), merged.into_bytes());
            }
            _ if is_code(&path) => {
                self.notes.push(format!(
                    "{path}: the course changed lines that you changed too. Your file was not \
                     changed. The course's version is in the backup, and its name ends in .new."
                ));
                self.back_up.insert(format!("{path}.new"), new);
            }
            _ => {
                // Keep the dependencies that the learner has added, or cargo could not start.
                let merged = path.ends_with(".toml").then(|| manifest::merged(old, &mine, &new));
                let is_usable = |text: &String| {
                    !files::same(text.as_bytes(), &new) && !is_broken(&path, text.as_bytes(), &new)
                };
                let Some(merged) = merged.and_then(Result::ok).filter(is_usable) else {
                    return self.replace(path, mine, new);
                };
                self.notes.push(format!(
                    "{path}: the course's new version was merged with your own settings."
                ));
                self.write.insert(path.clone(), merged.into_bytes());
            }
        }
        self.back_up.insert(path, mine);
    }

    fn restore(&mut self, path: String, new: Vec<u8>) {
        self.notes.push(format!("{path} was missing, and is restored."));
        self.write.insert(path, new);
    }

    fn replace(&mut self, path: String, mine: Vec<u8>, new: Vec<u8>) {
        self.notes.push(format!("{path}: your version was replaced by the course's."));
        self.back_up.insert(path.clone(), mine);
        self.write.insert(path, new);
    }
}

/// If `path` is inside the folder `from`, returns the same path inside the folder `to`.
fn moved(path: &str, from: &str, to: &str) -> Option<String> {
    Some(format!("{to}/{}", path.strip_prefix(from)?.strip_prefix('/')?))
}

fn is_code(path: &str) -> bool {
    lesson::name_of(path).is_some()
        && ["/src/", "/examples/", ".py"].iter().any(|part| path.contains(part))
}

/// Whether the learner has damaged a file that every lesson needs.
fn is_broken(path: &str, mine: &[u8], original: &[u8]) -> bool {
    match path {
        "Cargo.toml" => !manifest::is_intact(mine, original),
        "Cargo.lock" => manifest::parse(mine).is_err(),
        _ => {
            let is_test = path.starts_with("fixtures/") || path == "test_lessons.py";
            (is_test || PYTHON_ADAPTER.contains(&path)) && !files::same(mine, original)
        }
    }
}
