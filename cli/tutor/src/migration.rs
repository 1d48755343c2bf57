//! Migrating a workspace from format 1 to the current layout.
//!
//! Format 1 has the tutor in `lessons/tutor`, and the electives in folders such as
//! `lessons/30-cover-2-algorithm-x`. Every update already moves a lesson whose folder has changed,
//! and removes the files that the new course does not have. This module does the rest.

use std::fs;
use std::path::Path;

use anyhow::Result;
use tutor_core::course::{COPY, Course};
use tutor_core::files::{self, Files};
use tutor_core::layout::{self, LessonFolders};
use tutor_core::starter::{self, CARGO_CONFIG};
use tutor_core::{lesson, manifest};

use crate::plan::Plan;

const ELECTIVES: &str = "lessons/electives/";
const OLD_TOOLS: [&str; 2] = ["lessons/driver", "lessons/tutor"];

/// Returns the course in the workspace's `.course/`, and the files that the old tutor gave the
/// learner.
pub fn read_format_1(root: &Path) -> Result<(Course, Files)> {
    let copy = root.join(COPY);
    let mut original = Files::new();
    for part in ["", CARGO_CONFIG, ".gitattributes", ".rustfmt.toml"] {
        original.append(&mut files::read_tree(&copy, part)?);
    }
    // Git can restore the old files of a migrated workspace beside the new ones, so we ignore the
    // new ones.
    let is_newer = |path: &str| path.starts_with("cli/") || path.starts_with(ELECTIVES);
    original.retain(|path, _| path != "FORMAT" && !is_newer(path));
    let course = Course::from_files(&copy, original)?;
    let mut given = starter::workspace(&course)?;
    given.insert(CARGO_CONFIG.into(), course.text(CARGO_CONFIG)?.into());
    given.insert("README.md".into(), course.text("lessons/tutor/workspace-readme.md")?.into());
    Ok((course, given))
}

/// Adds the steps to `plan` that cargo needs in order to work after the update.
pub fn complete(root: &Path, course: &Course, plan: &mut Plan) -> Result<()> {
    set_aside_old_folders(root, course, plan)?;
    if layout::format(root)? == 1 {
        fix_relative_paths(root, plan)?;
        keep_own_crates(root, plan)?;
    }
    Ok(())
}

/// Moves the old folder of an elective to the backup. An editor that still has the elective open
/// saves it in that folder, and cargo then refuses to run.
fn set_aside_old_folders(root: &Path, course: &Course, plan: &mut Plan) -> Result<()> {
    let folders = LessonFolders::read(root)?;
    for lesson in &course.electives {
        for old in folders.of(lesson) {
            if !old.starts_with(ELECTIVES) && plan.rename.iter().all(|(from, _)| from != old) {
                plan.notes.push(format!(
                    "{old} was moved to the backup, because that lesson is now in {}. \
                     If the backup has your latest work, copy it to the new folder.",
                    lesson.folder
                ));
                plan.set_aside.push(old.to_string());
            }
        }
    }
    // Without `.course/`, the update has no other way to know that these folders are obsolete.
    if !layout::has_copy(root) {
        let left = OLD_TOOLS.into_iter().filter(|folder| root.join(folder).is_dir());
        plan.set_aside.extend(left.map(String::from));
    }
    Ok(())
}

/// Corrects the paths in an elective's manifest. The elective moves two folders deeper, and the
/// learner may have given it a dependency by a relative path.
fn fix_relative_paths(root: &Path, plan: &mut Plan) -> Result<()> {
    for (old, new) in plan.rename.clone() {
        let path = format!("{new}/Cargo.toml");
        let Some(mine) = files::read(root, &format!("{old}/Cargo.toml"))? else { continue };
        let text = files::text(plan.write.get(&path).unwrap_or(&mine));
        let deeper = text.replace("\"../", "\"../../../").replace("'../", "'../../../");
        if new.starts_with(ELECTIVES) && deeper != text {
            plan.notes
                .push(format!("{path}: your relative paths were changed to fit the new folder."));
            plan.back_up.insert(path.clone(), mine);
            plan.write.insert(path, deeper.into());
        }
    }
    Ok(())
}

/// Adds the learner's own crates to the members of the workspace. In format 1, every folder in
/// `lessons/` is a member without being named.
fn keep_own_crates(root: &Path, plan: &mut Plan) -> Result<()> {
    let Some(manifest) = plan.write.get_mut("Cargo.toml") else { return Ok(()) };
    for entry in fs::read_dir(root.join("lessons"))? {
        let folder = format!("lessons/{}", entry?.file_name().to_string_lossy());
        let is_the_courses = lesson::name_of(&folder).is_some() || OLD_TOOLS.contains(&&*folder);
        if !is_the_courses && root.join(&folder).join("Cargo.toml").is_file() {
            let mut root = manifest::parse(manifest)?;
            root["workspace"]["members"]
                .as_array_mut()
                .into_iter()
                .for_each(|all| all.push(&folder));
            *manifest = root.to_string().into();
        }
    }
    Ok(())
}
