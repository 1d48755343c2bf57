//! Finding the source of a program that a learner has designed, in a language of their choice.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::files::{self, Files};
use crate::language::{Language, SETTINGS};

/// These are at the top of a workspace, and belong to the course or to the tutor.
const NOT_THE_LEARNERS: [&str; 5] =
    ["README.md", "backups", "fixtures", "lessons", "submission.zip"];

/// Tools keep their own files in folders with these names.
const TOOL_FOLDERS: [&str; 2] = ["__pycache__", "node_modules"];

/// Compilers write into folders with these names. Inside `src`, they are the names of packages.
const BUILD_FOLDERS: [&str; 3] = ["build", "obj", "target"];

const MOST_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct OwnProgram {
    /// The text files, including the workspace's settings.
    pub source: Files,
    /// The paths of the links and of the other files. Most of them are a compiler's output.
    pub left_out: Vec<String>,
}

/// Reads the learner's files in the workspace at `root`, except hidden files and tools' folders. In
/// Python, that is only the modules and the settings.
pub fn read(root: &Path, language: Language) -> Result<OwnProgram> {
    let (mut program, mut size) = (OwnProgram::default(), 0);
    let entries = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_the_learners) {
        let entry = entry?;
        let path = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
        let is_code = language != Language::Python || path.ends_with(".py") || path == SETTINGS;
        if entry.file_type().is_dir() || !is_code {
            continue;
        }
        if !entry.file_type().is_file()
            || is_binary(entry.path()).with_context(|| format!("cannot read {path}"))?
        {
            program.left_out.push(path);
        } else if let Some(content) = files::read(root, &path)? {
            size += content.len();
            ensure!(size <= MOST_BYTES, "with {path}, the program has more than 16 MB of source");
            program.source.insert(path, content);
        }
    }
    Ok(program)
}

fn is_the_learners(entry: &DirEntry) -> bool {
    let (name, path) = (&*entry.file_name().to_string_lossy(), entry.path());
    let is_in_src = || path.iter().rev().take(entry.depth()).any(|folder| folder == "src");
    let is_a_tools = entry.file_type().is_dir()
        && (TOOL_FOLDERS.contains(&name)
            || BUILD_FOLDERS.contains(&name) && !is_in_src()
            || path.join("pyvenv.cfg").exists());
    !(name.starts_with('.') || is_a_tools || entry.depth() == 1 && NOT_THE_LEARNERS.contains(&name))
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
