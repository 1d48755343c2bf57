//! Backing up a learner's files before they are replaced. No backup is ever overwritten or removed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tutor_core::files::{self, Files};

/// Saves `files` in a new folder such as `backups/003-reset-08`, and moves `folders` into it.
/// `label` is the end of the folder's name.
///
/// Returns the path of the new folder, or `None` if there is nothing to save.
pub fn save(root: &Path, label: &str, files: &Files, folders: &[String]) -> Result<Option<String>> {
    if files.is_empty() && folders.is_empty() {
        return Ok(None);
    }
    let backups = root.join("backups");
    let context =
        || format!("cannot make a backup in {}, so nothing was changed", backups.display());
    fs::create_dir_all(&backups).with_context(context)?;
    let names =
        fs::read_dir(&backups).with_context(context)?.flatten().map(|entry| entry.file_name());
    let latest =
        names.filter_map(|name| name.to_str()?.split('-').next()?.parse::<u32>().ok()).max();
    let folder = format!("backups/{:03}-{label}", latest.map_or(1, |latest| u64::from(latest) + 1));
    // This fails if the folder exists, which can happen if two tutors make a backup at once.
    fs::create_dir(root.join(&folder)).with_context(context)?;
    files::write_all(&root.join(&folder), files).with_context(context)?;
    for moved in folders {
        files::rename(root, moved, &format!("{folder}/{moved}"))?;
    }
    Ok(Some(folder))
}
