//! Where a workspace keeps a tutor that is already built.
//!
//! The tutor that makes a workspace leaves a copy of itself there, so that the learner does not
//! wait for the same build twice. This package has no dependencies, so it compiles in a moment.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The path in `workspace` for a tutor that was built from the source in `tools`. The path contains
/// a hash of that source, so a copy that was built from older source is never run.
pub fn built_tutor(workspace: &Path, tools: &Path) -> io::Result<PathBuf> {
    let (version, source) = (env!("CARGO_PKG_VERSION"), fingerprint(tools)?);
    let name = format!("tutor-{version}-{OS}-{ARCH}-{source:016x}{EXE_SUFFIX}");
    Ok(workspace.join("target/tutor/built").join(name))
}

/// A hash of the tutor's source. `tools` is the folder that holds the tutor's package.
pub fn fingerprint(tools: &Path) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    for package in ["tutor", "tutor-core", "../fixtures/failures"] {
        hash_source(&tools.join(package), &mut hasher)?;
    }
    Ok(hasher.finish())
}

fn hash_source(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    // Skip hidden files, because editors use them for locks and swap files.
    paths.retain(|path| !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.'));
    for path in paths {
        if path.is_dir() && !path.ends_with("tests") {
            hash_source(&path, hasher)?;
        } else if path.extension().is_some_and(|end| end == "rs" || end == "css") {
            (path.file_name(), fs::read(&path)?).hash(hasher);
        }
    }
    Ok(())
}
