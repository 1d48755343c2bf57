//! Writing a zip file.

use std::fs::File;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::{self, Files};

/// Refuses a `path` that exists, unless it is an earlier zip file of this `kind`.
pub fn check_path(path: &Path, kind: &str) -> Result<()> {
    let comment = || Some(ZipArchive::new(File::open(path).ok()?).ok()?.comment().to_vec());
    ensure!(
        !path.exists() || comment().is_some_and(|comment| comment == kind.as_bytes()),
        "{} already exists, and is not an earlier {kind}; choose another name",
        path.display()
    );
    Ok(())
}

/// Writes `files` to a zip file at `path`, and returns the size of that file in bytes.
///
/// `kind`, such as "submission", is stored as the zip file's comment. If `path` exists, it is
/// replaced only if it is a zip file with the same comment.
pub fn write(path: &Path, kind: &str, files: &Files) -> Result<usize> {
    check_path(path, kind)?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(kind)?;
    for (name, content) in files {
        let mode = if content.starts_with(b"#!/") { 0o755 } else { 0o644 };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(content)?;
    }
    let bytes = zip.finish()?.into_inner();
    let name = path
        .to_str()
        .with_context(|| format!("the path {} is not valid Unicode", path.display()))?;
    files::write(Path::new(""), name, &bytes)?;
    Ok(bytes.len())
}
