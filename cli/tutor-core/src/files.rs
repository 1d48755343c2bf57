//! Trees of files, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// Contents by relative path, with `/` between folders on every platform.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Far above any source file, and low enough that a stray video is not read into memory.
const LARGEST_FILE: u64 = 16 << 20;

/// Reads the file at `path` below `root`, if there is one.
pub fn read(root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    read_file(&root.join(path))
}

/// Reads a file, if there is one.
pub fn read_file(path: &Path) -> Result<Option<Vec<u8>>> {
    let context = || format!("cannot read {}", path.display());
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        metadata => {
            let metadata = metadata.with_context(context)?;
            let is_ordinary = metadata.is_file() && metadata.len() <= LARGEST_FILE;
            ensure!(is_ordinary, "{} is not a plain file of up to 16 MB", path.display());
            fs::read(path).map(Some).with_context(context)
        }
    }
}

/// Reads every file at or below `path`, except hidden ones and build output. It may be missing.
pub fn read_tree(root: &Path, path: &str) -> Result<Files> {
    let mut files = Files::new();
    if !root.join(path).exists() {
        return Ok(files);
    }
    let is_litter =
        |name: &str| name.starts_with('.') || name == "target" || name.ends_with(".new");
    let walk = WalkDir::new(root.join(path)).into_iter();
    for entry in walk.filter_entry(|entry| {
        entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy())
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

/// Writes a file whole or not at all. One that is already right is left alone, so that cargo
/// rebuilds nothing.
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

/// Copies a program whole or not at all, with its permissions. A running copy is not disturbed.
pub fn copy_program(from: &Path, to: &Path) -> std::io::Result<()> {
    let draft = to.with_added_extension("new");
    fs::copy(from, &draft)?;
    fs::rename(draft, to)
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

/// A file's text, without the byte-order mark and line ends that an editor may have given it.
pub fn text(content: &[u8]) -> String {
    driver::decode(content).replace("\r\n", "\n")
}

/// Whether two files differ in nothing but such things.
pub fn same(left: &[u8], right: &[u8]) -> bool {
    left == right || text(left) == text(right)
}
