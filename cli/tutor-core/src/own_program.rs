//! Finding the source of a program that a learner has designed, in a language of their choice.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::files::{self, Files};

/// These are at the top of a workspace, and belong to the course or to the tutor.
const NOT_THE_LEARNERS: [&str; 5] =
    ["README.md", "backups", "fixtures", "lessons", "submission.zip"];

/// Compilers and package managers write their output into folders with these names.
const BUILD_FOLDERS: [&str; 5] = ["__pycache__", "build", "node_modules", "obj", "target"];

const MOST_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct OwnProgram {
    /// The text files, including the workspace's settings.
    pub source: Files,
    /// The paths of the other files. Most of them are a compiler's output.
    pub binaries: Vec<String>,
}

/// Reads the learner's files in the workspace at `root`, except hidden files and build folders.
pub fn read(root: &Path) -> Result<OwnProgram> {
    let is_wanted = |entry: &DirEntry| {
        let name = &*entry.file_name().to_string_lossy();
        !(name.starts_with('.')
            || entry.depth() == 1 && NOT_THE_LEARNERS.contains(&name)
            || entry.file_type().is_dir() && BUILD_FOLDERS.contains(&name))
    };
    let (mut program, mut size) = (OwnProgram::default(), 0);
    for entry in
        WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted)
    {
        let entry = entry?;
        let path = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
        ensure!(!entry.path_is_symlink(), "{path} is a link, not a file");
        if !entry.file_type().is_file() {
            continue;
        }
        if is_binary(entry.path()).with_context(|| format!("cannot read {path}"))? {
            program.binaries.push(path);
        } else if let Some(content) = files::read(root, &path)? {
            size += content.len();
            ensure!(size <= MOST_BYTES, "with {path}, the program has more than 16 MB of source");
            program.source.insert(path, content);
        }
    }
    Ok(program)
}

/// Like git, we call a file binary if a character near its start is zero.
fn is_binary(path: &Path) -> Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(8000).read_to_end(&mut start)?;
    Ok(files::text(&start).contains('\0'))
}

/// Reads the Python files of the package `sudoku`, which are the lessons and any modules that the
/// learner has added.
pub fn read_python(root: &Path) -> Result<Files> {
    let mut files = files::read_tree(root, "sudoku")?;
    files.retain(|path, _| path.ends_with(".py"));
    Ok(files)
}
