//! Finding one's way among the folders of a course or a workspace.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf, is_separator};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use crate::files;
use crate::lesson::{Lesson, name_of};

/// The folder in a learner's workspace that holds the pristine course.
pub const COPY: &str = ".course";

/// The folder in a learner's workspace that holds what the course has in `cli/`.
pub const TOOLS: &str = ".tools";

/// The version of the layout of a course and its workspaces.
pub const FORMAT: u32 = 2;

/// The file that states it. The repository has this file too, since every tutor reads it there and
/// so leaves a newer layout alone.
pub const FORMAT_FILE: &str = ".course/FORMAT";

/// Where format 1 has its tutor.
const FIRST_TUTOR: &str = "lessons/tutor";

/// The format of the course or workspace at `root`.
pub fn format(root: &Path) -> Result<u32> {
    match files::read(root, FORMAT_FILE)? {
        Some(stated) => (files::text(&stated).trim().parse().ok())
            .with_context(|| format!("{} holds no number", root.join(FORMAT_FILE).display())),
        None if root.join(FIRST_TUTOR).is_dir() => Ok(1),
        None => Ok(FORMAT),
    }
}

/// Whether `folder` is the top of a course or a workspace, even of one that needs repair.
pub fn is_root(folder: &Path) -> bool {
    [COPY, "cli/tutor", FIRST_TUTOR].iter().any(|part| folder.join(part).is_dir())
        || folder.join("fixtures").is_dir() && has_lost_its_copy(folder)
}

/// Whether `root` is a learner's workspace, with its copy of the course.
pub fn has_copy(root: &Path) -> bool {
    root.join(COPY).join("lessons").is_dir()
}

/// Whether `root` is a learner's workspace without its copy of the course. Its lessons tell it
/// from the course itself: they have no hints beside them.
pub fn has_lost_its_copy(root: &Path) -> bool {
    let has_no_hints = |LessonFolders(folders)| {
        let mut all = folders.values().flatten();
        !folders.is_empty() && !all.any(|folder| root.join(folder).join("hints.md").exists())
    };
    !has_copy(root) && LessonFolders::read(root).is_ok_and(has_no_hints)
}

/// The course or workspace that `folder` lies in.
pub fn find_root(folder: &Path) -> Result<PathBuf> {
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let folder = resolve(folder)?;
    let root = folder.ancestors().find(|folder| is_root(folder)).map(Path::to_path_buf);
    root.with_context(|| {
        format!("{} is not in the course, or a workspace made from it", folder.display())
    })
}

/// Where `path` leads, through any links and `..`. Its end need not exist yet.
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

/// Where `folder` leads, if a new project may be made there. A refusal suggests `instead`.
pub fn free_place(folder: &Path, instead: &str) -> Result<PathBuf> {
    let place = resolve(folder)?;
    // There it would be read as a part of the course, and cargo would take it for a package.
    let is_part = |part: &&Path| {
        ["cli", "lessons", "fixtures", COPY, TOOLS].iter().any(|name| part.ends_with(name))
            && part.parent().is_some_and(is_root)
    };
    if let Some(part) = place.ancestors().find(is_part) {
        bail!(
            "{} is inside {}, which belongs to the course; choose a folder such as {instead}",
            folder.display(),
            part.display()
        );
    }
    ensure!(
        is_unused(&place),
        "{} is in use; choose a folder that is new or empty",
        folder.display()
    );
    Ok(place)
}

/// What a file manager, an editor or `git init` leaves in a folder that a person would call empty.
const LITTER: [&str; 9] = [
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

/// Whether `folder` is missing, or has nothing of the user's in it.
pub fn is_unused(folder: &Path) -> bool {
    let is_litter = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        // On a disk of another system, macOS keeps a file's attributes in a file named `._FILE`.
        LITTER.contains(&name.trim_start_matches("._"))
    };
    !folder.exists()
        || fs::read_dir(folder)
            .is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_litter)))
}

/// A path as it is typed after `cd`: in quotes, unless it is plain. Single quotes keep it text in
/// a Unix shell and in PowerShell, which differ only in how they spell a quote within them.
pub fn as_typed(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain = |it: char| it.is_alphanumeric() || "-_.:".contains(it) || is_separator(it);
    if text.chars().all(is_plain) {
        return text;
    }
    format!("'{}'", text.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}

/// The folders below a root that are named like a lesson's, by the lesson's name.
pub struct LessonFolders(BTreeMap<String, Vec<String>>);

impl LessonFolders {
    /// Lists the folders, without looking into any.
    pub fn read(root: &Path) -> Result<LessonFolders> {
        LessonFolders::read_in(&root.join("lessons"), &[])
    }

    /// The same for a `lessons` folder that may have another name. It may even be the folder of a
    /// track, so the folders of the `electives` are known by their own names too.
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

    /// The folders of a lesson: first the one with its exact path, then the others by name.
    pub fn of(&self, lesson: &Lesson) -> Vec<&str> {
        let folders = self.0.get(&lesson.name).into_iter().flatten();
        let mut folders = Vec::from_iter(folders.map(String::as_str));
        folders.sort_by_key(|&folder| (folder != lesson.folder, folder));
        folders
    }
}
