//! Finding the folders of a course or of a learner's workspace.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf, is_separator};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use crate::files;
use crate::lesson::{Lesson, name_of};

/// The folder in a learner's workspace that holds an unchanged copy of the course.
pub const COPY: &str = ".course";

/// The folder in a learner's workspace that holds the tools from the course's `cli/`.
pub const TOOLS: &str = ".tools";

/// The version of the layout of a course and its workspaces.
pub const FORMAT: u32 = 2;

/// The file that holds the number of the format. The repository has this file too. Every version of
/// the tutor reads it, and so an old tutor knows that it must not touch a newer layout.
pub const FORMAT_FILE: &str = ".course/FORMAT";

/// The folder of the tutor in format 1.
const FORMAT_1_TUTOR: &str = "lessons/tutor";

/// The format of the course or workspace at `root`.
pub fn format(root: &Path) -> Result<u32> {
    match files::read(root, FORMAT_FILE)? {
        Some(stated) => (files::text(&stated).trim().parse().ok())
            .with_context(|| format!("{} should hold a number", root.join(FORMAT_FILE).display())),
        None if root.join(FORMAT_1_TUTOR).is_dir() => Ok(1),
        None => Ok(FORMAT),
    }
}

/// Whether `folder` is the top folder of a course or a workspace, even one that needs repair.
pub fn is_root(folder: &Path) -> bool {
    [COPY, "cli/tutor", FORMAT_1_TUTOR].iter().any(|part| folder.join(part).is_dir())
        || folder.join("fixtures").is_dir() && has_lost_its_copy(folder)
}

/// Whether `root` is a learner's workspace, with its copy of the course.
pub fn has_copy(root: &Path) -> bool {
    root.join(COPY).join("lessons").is_dir()
}

/// Whether `root` is a learner's workspace whose `.course/` is missing. Such a workspace differs
/// from a clone of the course in that none of its lessons has a `hints.md`.
pub fn has_lost_its_copy(root: &Path) -> bool {
    let has_no_hints = |LessonFolders(folders)| {
        let mut all = folders.values().flatten();
        !folders.is_empty() && !all.any(|folder| root.join(folder).join("hints.md").exists())
    };
    !has_copy(root) && LessonFolders::read(root).is_ok_and(has_no_hints)
}

/// The top folder of the course or the workspace that contains `folder`.
pub fn find_root(folder: &Path) -> Result<PathBuf> {
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let folder = resolve(folder)?;
    let root = folder.ancestors().find(|folder| is_root(folder)).map(Path::to_path_buf);
    root.with_context(|| {
        format!("{} is not inside the course, or inside a workspace made from it", folder.display())
    })
}

/// The absolute form of `path`, with its links and `..` resolved. Unlike `canonicalize`, this works
/// on a path that does not exist yet.
pub fn resolve(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(path).with_context(|| format!("cannot find {path:?}"))?;
    let mut resolved = PathBuf::new();
    for component in absolute.components() {
        if component == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(component);
            if resolved.is_symlink() {
                resolved = resolved.canonicalize().unwrap_or(resolved);
            }
        }
    }
    Ok(resolved)
}

/// Checks that a new project may be made in `folder`, and returns the folder's absolute path. If
/// the folder is inside the course, the error suggests the folder `suggestion`.
pub fn new_project_folder(folder: &Path, suggestion: &str) -> Result<PathBuf> {
    let place = resolve(folder)?;
    // Inside one of these folders, the tutor would read the project as a part of the course, and
    // cargo would treat it as one of the course's packages.
    let is_part = |part: &&Path| {
        ["cli", "lessons", "fixtures", COPY, TOOLS].iter().any(|name| part.ends_with(name))
            && part.parent().is_some_and(is_root)
    };
    if let Some(part) = place.ancestors().find(is_part) {
        bail!(
            "{} is inside {}, which belongs to the course; choose a folder such as {suggestion}",
            folder.display(),
            part.display()
        );
    }
    ensure!(
        is_unused(&place),
        "{} already exists, and is not an empty folder; choose a folder that is new or empty",
        folder.display()
    );
    Ok(place)
}

/// A file manager, an editor or `git init` may leave these in a folder that a person would call
/// empty.
const IGNORED_FILES: [&str; 9] = [
    ".DS_Store",
    ".directory",
    ".git",
    ".idea",
    ".localized",
    ".vscode",
    "Thumbs.db",
    "desktop.ini",
    "lost+found",
];

/// Whether `folder` does not exist, or contains none of the user's own files.
pub fn is_unused(folder: &Path) -> bool {
    let is_ignored = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        // On a disk that is formatted for another system, macOS keeps the attributes of `FILE` in a
        // second file, named `._FILE`.
        IGNORED_FILES.contains(&name.trim_start_matches("._"))
    };
    !folder.exists()
        || fs::read_dir(folder)
            .is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_ignored)))
}

/// A path in the form that a user can paste after `cd`, such as `'my sudoku'`. It gets quotes only
/// if it needs them.
///
/// Single quotes work both in a Unix shell and in PowerShell. The two differ only in how they
/// escape a quote inside the path.
pub fn shell_quoted(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain =
        |symbol: char| symbol.is_alphanumeric() || "-_.:".contains(symbol) || is_separator(symbol);
    if text.chars().all(is_plain) {
        return text;
    }
    format!("'{}'", text.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}

/// The folders whose names look like a lesson's, such as `lessons/08-candidates`, grouped by the
/// lesson's name.
pub struct LessonFolders(BTreeMap<String, Vec<String>>);

impl LessonFolders {
    /// Lists the lessons' folders in the course or workspace at `root`. It reads no files.
    pub fn read(root: &Path) -> Result<LessonFolders> {
        LessonFolders::read_in(&root.join("lessons"), &[])
    }

    /// Like [`LessonFolders::read`], but for the folder of lessons itself, which may have any name.
    /// It may even be the folder of one track, so a folder such as `2-algorithm-x` is also
    /// recognised by comparing its name with the `electives`.
    pub fn read_in(lessons: &Path, electives: &[Lesson]) -> Result<LessonFolders> {
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        let at_depth =
            |folder: &Path, depth| WalkDir::new(folder).min_depth(depth).max_depth(depth);
        let tracks = Some(lessons.join("electives")).filter(|folder| folder.is_dir());
        let in_tracks = tracks.into_iter().flat_map(|folder| at_depth(&folder, 2));
        for entry in at_depth(lessons, 1).into_iter().chain(in_tracks) {
            let entry = entry.with_context(|| format!("cannot read {}", lessons.display()))?;
            let inside = entry.path().strip_prefix(lessons)?.to_string_lossy().replace('\\', "/");
            let folder = format!("lessons/{inside}");
            let elective = electives.iter().find(|lesson| lesson.folder_name() == inside);
            let name = elective.map(|lesson| lesson.name.clone()).or(name_of(&folder));
            if let Some(name) = name.filter(|_| entry.path().is_dir()) {
                folders.entry(name).or_default().push(folder);
            }
        }
        Ok(LessonFolders(folders))
    }

    /// The names of the lessons that have a folder.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// The folders that may hold `lesson`. The folder with exactly the lesson's path comes first,
    /// and the others follow in alphabetical order.
    pub fn of(&self, lesson: &Lesson) -> Vec<&str> {
        let folders = self.0.get(&lesson.name).into_iter().flatten();
        let mut folders: Vec<&str> = folders.map(String::as_str).collect();
        folders.sort_by_key(|&folder| (folder != lesson.folder, folder));
        folders
    }
}
