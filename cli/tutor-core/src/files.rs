//! Trees of files, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// The content of each file, by its relative path. A path has `/` between its folders on every
/// platform.
pub type Files = BTreeMap<String, Vec<u8>>;

/// This is far more than any source file needs. It stops us from reading a video into memory.
const LARGEST_FILE: u64 = 16 << 20;

/// Reads the file at `path` below `root`. Returns `None` if there is no such file.
pub fn read(root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    read_file(&root.join(path))
}

/// Reads a file. Returns `None` if there is no such file.
pub fn read_file(path: &Path) -> Result<Option<Vec<u8>>> {
    let context = || format!("cannot read {}", path.display());
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        metadata => {
            let metadata = metadata.with_context(context)?;
            let is_ordinary = metadata.is_file() && metadata.len() <= LARGEST_FILE;
            ensure!(is_ordinary, "{} is not a plain file, or is larger than 16 MB", path.display());
            fs::read(path).map(Some).with_context(context)
        }
    }
}

/// Reads every file at or below `path`, except hidden files, files that end in `.new`, and
/// `target/`. If `path` does not exist, the result is empty.
pub fn read_tree(root: &Path, path: &str) -> Result<Files> {
    let mut files = Files::new();
    if !root.join(path).exists() {
        return Ok(files);
    }
    let is_ignored =
        |name: &str| name.starts_with('.') || name == "target" || name.ends_with(".new");
    let walk = WalkDir::new(root.join(path)).into_iter();
    for entry in walk.filter_entry(|entry| {
        entry.depth() == 0 || !is_ignored(&entry.file_name().to_string_lossy())
    }) {
        let entry = entry?;
        ensure!(!entry.path_is_symlink(), "{} is a link, not a file", entry.path().display());
        if !entry.file_type().is_dir() {
            let name = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            files.extend(read(root, &name)?.map(|content| (name, content)));
        }
    }
    Ok(files)
}

/// Writes a file atomically, so that nobody sees half of it. If the file already has this content,
/// it is not touched, so that cargo does not rebuild it.
pub fn write(root: &Path, path: &str, content: &[u8]) -> Result<()> {
    let path = root.join(path);
    if fs::read(&path).is_ok_and(|present| present == content) {
        return Ok(());
    }
    let replace = || {
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        let draft = path.with_added_extension("tutor.new");
        let mut file = fs::File::create(&draft)?;
        file.write_all(content)?;
        drop(file);
        fs::rename(&draft, &path)
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

/// Copies a program atomically, with its permissions. This is safe even while the program at `to`
/// is running.
pub fn copy_program(from: &Path, to: &Path) -> std::io::Result<()> {
    let draft = to.with_added_extension("new");
    fs::copy(from, &draft)?;
    fs::rename(draft, to)
}

/// Lets the owner run every file below `folder`. A copy of a learner's script has lost its
/// permissions, and a compiler in the sandbox is not allowed to set them.
pub fn make_executable(folder: &Path) -> Result<()> {
    #[cfg(unix)]
    for entry in WalkDir::new(folder).into_iter().flatten() {
        if entry.file_type().is_file() {
            fs::set_permissions(entry.path(), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
    }
    #[cfg(not(unix))]
    let _ = folder;
    Ok(())
}

/// Moves a file or a folder below `root`, and makes the folders that its new path needs.
pub fn rename(root: &Path, old: &str, new: &str) -> Result<()> {
    let place = root.join(new);
    let rename = || {
        fs::create_dir_all(place.parent().unwrap_or(root))?;
        fs::rename(root.join(old), &place)
    };
    rename().with_context(|| format!("cannot rename {old} to {new}"))
}

/// Writes each of `files` below `root`.
pub fn write_all(root: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(path, content)| write(root, path, content))
}

/// A file's text, without a byte-order mark, and with `\n` at the end of each line. Some editors
/// add the mark, or write `\r\n`.
pub fn text(content: &[u8]) -> String {
    driver::decode(content).replace("\r\n", "\n")
}

/// Whether two files have the same text, ignoring their encodings and their line endings.
pub fn same(left: &[u8], right: &[u8]) -> bool {
    left == right || text(left) == text(right)
}
