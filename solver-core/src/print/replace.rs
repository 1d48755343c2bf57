//! Replacing a file so that it is never left half written, and no temporary file is left behind.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Writes `bytes` to `path`. If that fails, a file that was there is left as it was.
///
/// The new file has the permissions of the old one. If `path` is a symbolic link, the link stays,
/// and the file that it points to is replaced. A read-only file, a folder or a device is refused.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Replacement::write(path, bytes)?.commit()
}

/// [`replace_file`] in two steps: first [`write`](Replacement::write), and then
/// [`commit`](Replacement::commit).
///
/// Use this if your program may need to cancel between the steps, for example because the user
/// pressed Ctrl-C. Dropping a `Replacement` deletes the new file and keeps the old one.
#[derive(Debug)]
#[must_use = "the old file stays until `commit` is called"]
pub struct Replacement {
    new: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    /// Writes `bytes` to a temporary file beside `path`, and does not touch `path` itself.
    pub fn write(path: &Path, bytes: &[u8]) -> io::Result<Replacement> {
        let path = follow_links(path)?;
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            let message = "it is not a file that can be replaced";
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, message));
        }
        let mut new = temporary_file_beside(&path)?;
        // Set the permissions before writing, so that other users can never read a private file's
        // contents.
        if let Some(old) = old {
            new.as_file().set_permissions(old.permissions())?;
        }
        new.as_file_mut().write_all(bytes)?;
        new.as_file().sync_all()?;
        Ok(Replacement { new, path })
    }

    /// Puts the new file in the place of the old one, in one step.
    pub fn commit(self) -> io::Result<()> {
        self.new.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }
}

/// Follows the symbolic links at `path`. Unlike `fs::canonicalize`, this also follows a link to a
/// missing file.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn temporary_file_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // Check for a missing folder here, because the error from the next line would confusingly name
    // the temporary file.
    fs::metadata(folder)?;
    // By default `tempfile` makes a file private, but this file will become an ordinary file.
    tempfile::Builder::new().prefix(".sudoku-").make_in(folder, |path| File::create_new(path))
}
