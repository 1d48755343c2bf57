//! `update`: bringing a newer course into a workspace, or repairing a workspace.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tutor_core::course::{COPY, Course};
use tutor_core::language::Language;
use tutor_core::terminal::{TUTOR, say};
use tutor_core::{files, layout, manifest, starter};

use crate::plan::Plan;
use crate::workspace::Workspace;
use crate::{backup, course_version, migration, other_tools, start};

/// Updates the workspace at `root` from the course at `path`, and returns the exit status.
pub fn update(root: &Path, path: &Path, allow_older: bool) -> Result<u8> {
    if needs_its_own_tutor(root, path)? {
        return other_tools::update_by_its_tutor(path, root, allow_older);
    }
    update_from(
        root,
        &start::load_with_chapters(path, Language::of_workspace(root)?)?,
        allow_older,
    )?;
    other_tools::copy_this_tutor_into(root);
    Ok(0)
}

/// Whether the tutor of `course` must do the update. Only a newer course's own tutor knows that
/// course's layout. We never use an older course's tutor, because it would not know our layout.
fn needs_its_own_tutor(root: &Path, course: &Path) -> Result<bool> {
    let manifest = files::read(course, "Cargo.toml")?.unwrap_or_default();
    // A learner who has no Rust cannot build another tutor.
    Ok(env::var_os("CARGO").is_some()
        && course.join(layout::FORMAT_FILE).is_file()
        && layout::format(course)? >= layout::FORMAT
        && !course_version::is_older_than_this_tutor(&manifest)
        && course.canonicalize()? != root.canonicalize()?
        && !other_tools::is_this_tutor(course))
}

fn update_from(root: &Path, newer: &Course, allow_older: bool) -> Result<()> {
    let (older, given) = if layout::has_lost_its_copy(root) {
        (None, Default::default())
    } else if layout::has_copy(root) && layout::format(root)? == 1 {
        let (older, given) = migration::read_format_1(root)?;
        (Some(older), given)
    } else {
        let older = Workspace::open(root)?.course;
        let given = starter::workspace(&older)?;
        (Some(older), given)
    };
    let is_same = older.as_ref().is_some_and(|older| older.files == newer.files);
    let mut warnings = Vec::new();
    if !is_same {
        let manifest = match &older {
            Some(older) => older.files.get("Cargo.toml").cloned(),
            None => files::read(root, "Cargo.toml")?,
        };
        let warning =
            course_version::check_version(&manifest.unwrap_or_default(), newer, allow_older)?;
        // The handouts for one class have different lessons and the same version. That is normal,
        // so it needs no warning.
        let extent = |course: &Course| (course.handout, course.all().count());
        let is_next_handout = older.as_ref().is_some_and(|older| {
            let version = |course: &Course| manifest::version(&course.files["Cargo.toml"]);
            extent(older) != extent(newer) && version(older) == version(newer)
        });
        warnings.extend(warning.filter(|_| !is_next_handout));
    }
    let mut plan = match &older {
        Some(older) => {
            warnings.extend(course_version::changed_tasks(older, newer));
            Plan::merge(root, older, given, newer)?
        }
        None => Plan::recover(root, newer)?,
    };
    migration::complete(root, newer, &mut plan)?;
    if is_same && plan.write.is_empty() && plan.set_aside.is_empty() {
        say!("This workspace has that course already, and nothing needs repair.");
        return Ok(());
    }

    let backup = carry_out(root, &plan)?;
    // Replace `.course/` last. Until then, an update that was interrupted can simply be run again.
    if !is_same {
        replace_copy(root, newer).with_context(|| format!("cannot replace {COPY}"))?;
    }
    plan.notes.iter().for_each(|note| say!("{note}"));
    warnings.iter().for_each(|warning| say!("Warning: {warning}"));
    if let Some(folder) = backup {
        say!("The earlier versions of your files are in {folder}/.");
    }
    let done =
        if is_same || older.is_none() { "workspace is repaired" } else { "course is updated" };
    say!("The {done}. `{TUTOR} status` shows your progress.");
    Ok(())
}

/// Makes the changes in `plan`. Returns the folder of the backup, if a backup was needed.
fn carry_out(root: &Path, plan: &Plan) -> Result<Option<String>> {
    let renames: Vec<_> = plan.rename.iter().filter(|(old, _)| root.join(old).exists()).collect();
    for (old, new) in &renames {
        ensure!(
            !root.join(new).exists(),
            "the update must rename {old} to {new}, but both exist; move one of them somewhere else"
        );
    }
    let backup = backup::save(root, "update", &plan.back_up, &plan.set_aside)?;
    for (old, new) in renames {
        files::rename(root, old, new)?;
    }
    files::write_all(root, &plan.write)?;
    for path in &plan.remove {
        fs::remove_file(root.join(path)).with_context(|| format!("cannot remove {path}"))?;
        // Remove the folders that are now empty. This stops at the first one that is not.
        let _ = root.join(path).ancestors().skip(1).try_for_each(fs::remove_dir);
    }
    Ok(backup)
}

fn replace_copy(root: &Path, course: &Course) -> Result<()> {
    let (copy, fresh) = (root.join(COPY), tempfile::tempdir_in(root)?);
    starter::write_copy(course, fresh.path())?;
    if copy.is_dir() {
        fs::rename(&copy, fresh.path().join("old"))?;
    }
    Ok(fs::rename(fresh.path().join(COPY), copy)?)
}
