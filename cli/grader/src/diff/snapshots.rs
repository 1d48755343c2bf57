//! Reading the lessons' snapshots from git, or from the working tree.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use failures::compare::snapshot_body;
use tutor_core::{files, lesson};

/// The text of each snapshot. The key is the lesson's padded name and the snapshot's name.
pub type Snapshots = BTreeMap<(String, String), String>;

/// The name of a snapshot. For the path `…/lesson__easy.snap`, it is `easy`.
pub fn snapshot_name(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.trim_start_matches("lesson__").trim_end_matches(".snap")
}

/// The lessons' snapshots at a git revision, or in the working tree if `revision` is `None`.
pub fn read(root: &Path, revision: Option<&str>) -> Result<Snapshots> {
    let key = |path: &str| {
        let lesson = lesson::name_of(path).filter(|_| path.ends_with(".snap"))?;
        Some((format!("{lesson:0>2}"), snapshot_name(path).to_string()))
    };
    let body = |content: &[u8]| snapshot_body(&files::text(content)).to_string();
    let Some(revision) = revision else {
        let files = files::read_tree(root, "lessons")?;
        return Ok(files
            .iter()
            .filter_map(|(path, content)| Some((key(path)?, body(content))))
            .collect());
    };
    let listing =
        git(root, &["ls-tree", "-r", "-z", "--name-only", "--end-of-options", revision, "lessons"]);
    let listing =
        files::text(&listing.with_context(|| format!("cannot read revision {revision:?}"))?);
    let paths = listing.split('\0').filter_map(|path| Some((key(path)?, path)));
    paths
        .map(|(key, path)| {
            Ok((key, body(&git(root, &["cat-file", "blob", &format!("{revision}:./{path}")])?)))
        })
        .collect()
}

fn git(root: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let output =
        Command::new("git").args(arguments).current_dir(root).output().context("cannot run git")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}
