//! Finding the submissions in the folders, zip files and bulk downloads that `grade` is given.
//!
//! All of a student's files are searched. If exactly one place in them contains lessons, that place
//! is the submission. If several places do, we report an error and do not guess.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tutor_core::language::SETTINGS;
use tutor_core::layout::LessonFolders;
use tutor_core::lesson::name_of;
use tutor_core::terminal::one_line;

use crate::file_names::{self, Reading, Student};
use crate::sites::Member;
use crate::submission::{Courses, Entry, Submission};
use crate::unzip::{MAX_ENTRIES, Unzipper, is_ignored_folder};

/// Zip files may be nested, because a student may put `submission.zip` into a zip of their own.
const MAX_ZIP_DEPTH: usize = 3;

/// What one student handed in. Each upload gets one row in the gradebook.
pub struct Upload {
    pub author: Author,
    pub submission: Result<Submission>,
}

/// Who an upload is from.
pub struct Author {
    /// The path from the command line. For a student in a bulk download, it is the name and the id.
    pub label: String,
    pub student: Option<Student>,
    /// The students in the exported gradebook who get this upload's grade.
    pub members: Vec<Member>,
    /// One of the files that the student uploaded to Canvas. Feedback must refer to such a file.
    pub canvas_file: Option<CanvasFile>,
    /// This is false for a student who is in the exported gradebook, but has no upload.
    pub has_handed_in: bool,
    /// Anything that the instructor should know about whose work this is.
    pub notes: Vec<String>,
}

pub struct CanvasFile {
    pub id: String,
    pub name: String,
}

impl Author {
    pub fn unknown(label: String) -> Author {
        let (members, notes) = Default::default();
        Author { label, student: None, members, canvas_file: None, has_handed_in: true, notes }
    }

    pub fn of(student: Student) -> Author {
        let label = student.label();
        Author { student: Some(student), ..Author::unknown(label) }
    }
}

/// Reads one path from the command line. A bulk download gives an upload for each student, and any
/// other path gives a single upload.
pub fn read(courses: &Courses, path: &Path) -> Vec<Upload> {
    read_for_class(courses, path, &[]).unwrap_or_else(|error| single(path, Err(error)))
}

fn single(path: &Path, submission: Result<Submission>) -> Vec<Upload> {
    vec![Upload { author: Author::unknown(path.display().to_string()), submission }]
}

/// Like [`read`], but uses the list of the class to understand the names in a bulk download. It is
/// an error if a file could belong to two students in that list.
pub fn read_for_class(courses: &Courses, path: &Path, class: &[Student]) -> Result<Vec<Upload>> {
    let open = || {
        ensure!(path.exists(), "there is no such folder");
        let unpacked =
            path.is_file().then(|| Unzipper::with_limit_in_gb(8).unzip(path)).transpose()?;
        let top = list(unpacked.as_ref().map_or(path, |folder| folder.path()))?;
        // If someone unpacks a download and zips it again, its entries are one folder deeper.
        let inner = match &top[..] {
            [only] if is_folder(&only.path) => list(&only.path)?,
            _ => Vec::new(),
        };
        Ok((unpacked, top, inner))
    };
    // The temporary folder is deleted when `_unpacked` is dropped.
    let (_unpacked, top, inner) = match open() {
        Ok(opened) => opened,
        Err(error) => return Ok(single(path, Err(error))),
    };
    match [&top, &inner].into_iter().find(|entries| is_bulk_download(path, entries)) {
        Some(entries) => split_by_student(courses, entries, class),
        None => Ok(single(path, find_submission(courses, &top))),
    }
}

/// Whether most of the entries are named in the way that Canvas or Moodle names them.
///
/// A file with a date in its name, such as `work_2026_10_14.zip`, also fits Canvas's pattern. So a
/// download from Canvas must have two students, or a name that starts with `submissions`.
fn is_bulk_download(path: &Path, entries: &[Entry]) -> bool {
    let is_from_moodle = |entry: &Entry| entry.name.contains(file_names::MOODLE);
    let students: Vec<Student> = entries
        .iter()
        .filter(|entry| is_from_moodle(entry) || entry.path.is_file())
        .filter_map(|entry| Some(file_names::readings(&entry.name).first()?.student.clone()))
        .collect();
    2 * students.len() > entries.len()
        && (entries.iter().any(is_from_moodle)
            || entry(path).name.starts_with("submissions")
            || students.iter().collect::<BTreeSet<_>>().len() > 1)
}

/// Makes an upload for each student in a bulk download. An entry that belongs to no student gets
/// an upload with an error, so that the instructor notices it.
fn split_by_student(
    courses: &Courses,
    entries: &[Entry],
    class: &[Student],
) -> Result<Vec<Upload>> {
    let (mut students, mut unknown) = (BTreeMap::new(), Vec::new());
    for Entry { name, path } in entries {
        let mut readings = file_names::readings(name);
        file_names::narrow_down(name, &mut readings, class)?;
        let Some(Reading { student, original, file_id }) = readings.first() else {
            let submission = Err(anyhow!("its name does not say which student it belongs to"));
            unknown.push(Upload { author: Author::unknown(name.clone()), submission });
            continue;
        };
        let (author, files) = students
            .entry(student.clone())
            .or_insert_with(|| (Author::of(student.clone()), Vec::new()));
        files.push(Entry { name: original.to_string(), path: path.clone() });
        if let Some(id) = file_id {
            author
                .canvas_file
                .get_or_insert(CanvasFile { id: id.to_string(), name: original.to_string() });
        }
        if let Some(other) = readings.get(1) {
            author
                .notes
                .push(format!("the name {name} could also mean the id {}", other.student.id));
        }
    }
    let known = students.into_values().map(|(author, entries)| {
        // Moodle makes one folder for a student's files, and another for text that they typed in.
        // The contents of all such folders are searched together.
        let open =
            |entry: Entry| if is_folder(&entry.path) { list(&entry.path) } else { Ok(vec![entry]) };
        let entries = entries.into_iter().map(open).collect::<Result<Vec<_>>>();
        let submission = entries.and_then(|entries| find_submission(courses, &entries.concat()));
        Upload { author, submission }
    });
    Ok(known.chain(unknown).collect())
}

fn find_submission(courses: &Courses, entries: &[Entry]) -> Result<Submission> {
    let mut search = Search {
        courses,
        unzipper: Unzipper::with_limit_in_gb(1),
        entries_seen: 0,
        found: None,
        without_work: Vec::new(),
        zip_error: None,
    };
    search.visit(entries, "", 0)?;
    let Some((_, mut submission)) = search.found else {
        let example = entries.first().map(|entry| format!("; its first entry is {:?}", entry.name));
        return Err(search.zip_error.unwrap_or(anyhow!(
            "it is not a learner's workspace: it has no lessons folder, no {SETTINGS}, and no file \
             named after a lesson{}",
            example.unwrap_or_default()
        )));
    };
    let notes = search.without_work.iter().map(|place| format!("no work was found in {place}"));
    submission.warnings.extend(notes.chain(search.zip_error.map(|error| format!("{error:#}"))));
    Ok(submission)
}

/// A search through one student's folders and zip files.
struct Search<'a> {
    courses: &'a Courses,
    unzipper: Unzipper,
    entries_seen: usize,
    /// The path at which a submission was found, and the submission.
    found: Option<(String, Submission)>,
    /// The outermost folders and zip files that contain no lessons.
    without_work: Vec<String>,
    /// The error from the first zip file that could not be unpacked.
    zip_error: Option<anyhow::Error>,
}

impl Search<'_> {
    /// Searches `entries` and everything inside them. `place` is the path of their folder, as
    /// messages show it, and `zip_depth` is the number of zip files on that path.
    fn visit(&mut self, entries: &[Entry], place: &str, zip_depth: usize) -> Result<()> {
        self.entries_seen += entries.len();
        ensure!(self.entries_seen <= MAX_ENTRIES, "it has more than {MAX_ENTRIES} entries");
        let Courses { rust, python, .. } = self.courses;
        if let Some(mark) = entries.iter().find(|entry| marks_a_program(entry)) {
            // In a bulk download, a student's own files are among those of the whole class.
            ensure!(
                mark.path.ends_with(&mark.name),
                "{} was uploaded as a single file; a program must be handed in as one zip file",
                mark.name
            );
            let root = mark.path.with_file_name("");
            ensure!(
                !rust.all().any(|lesson| root.join(lesson.source_path()).exists()),
                "it has work in both {place}{} and {place}lessons; grade each of them separately",
                mark.name
            );
            let submission = Submission::from_program(python, &root)?;
            return self.record(format!("{place}{}", mark.name), submission);
        }
        if let Some(lessons) = entries.iter().find_map(lessons_folder) {
            let submission = Submission::from_lessons(rust, lessons)?;
            return self.record(format!("{place}lessons"), submission);
        }
        let is_zip = |entry: &Entry| entry.name.to_lowercase().ends_with(".zip");
        let (containers, files): (Vec<_>, Vec<_>) =
            entries.iter().cloned().partition(|entry| is_folder(&entry.path) || is_zip(entry));
        for course in [rust, python] {
            let names_a_lesson = |file: &&Entry| file_names::lesson(course, &file.name).is_some();
            if let Some(first) = files.iter().find(names_a_lesson) {
                let submission = Submission::from_files(course, &files)?;
                self.record(format!("{place}{}", first.name), submission)?;
            }
        }
        for Entry { name, path } in containers {
            let (inside, had_work) = (format!("{place}{name}"), self.found.is_some());
            let already_listed = self.without_work.len();
            if is_folder(&path) {
                self.visit(&list(&path)?, &format!("{inside}/"), zip_depth)?;
            } else {
                ensure!(
                    zip_depth < MAX_ZIP_DEPTH,
                    "its zip files are nested more than {MAX_ZIP_DEPTH} deep"
                );
                match self.unzipper.unzip(&path) {
                    Ok(folder) => {
                        self.visit(&list(folder.path())?, &format!("{inside}/"), zip_depth + 1)?
                    }
                    Err(error) => drop(self.zip_error.get_or_insert(error.context(inside.clone()))),
                }
            }
            if self.found.is_some() == had_work {
                // List this container in place of everything inside it.
                self.without_work.truncate(already_listed);
                self.without_work.push(inside);
            }
        }
        Ok(())
    }

    fn record(&mut self, place: String, submission: Submission) -> Result<()> {
        if let Some((first, _)) = &self.found {
            bail!("it has work in both {first} and {place}; grade each of them separately");
        }
        self.found = Some((place, submission));
        Ok(())
    }
}

/// Whether `entry` shows that the folder above it is a workspace in a language other than Rust.
fn marks_a_program(entry: &Entry) -> bool {
    let is_python_lesson = |file: &Entry| name_of(&format!("sudoku/{}", file.name)).is_some();
    entry.name == SETTINGS
        || entry.name == "sudoku"
            && is_folder(&entry.path)
            && list(&entry.path).is_ok_and(|files| files.iter().any(is_python_lesson))
}

/// Finds the folder that contains the lessons. That is `entry` itself if its name is `lessons`.
/// If `entry` is one lesson's folder, or the folder of the electives, it is the folder above.
fn lessons_folder(entry: &Entry) -> Option<&Path> {
    if entry.name == "lessons" && entry.path.is_dir() {
        return Some(&entry.path);
    }
    let is_lesson = name_of(&format!("lessons/{}", entry.name)).is_some();
    let holds_tracks = entry.name == "electives"
        && LessonFolders::read_in(entry.path.parent()?, &[])
            .is_ok_and(|folders| folders.names().any(|name| name.contains('-')));
    entry.path.parent().filter(|_| holds_tracks || is_lesson && entry.path.join("src").is_dir())
}

/// A link to a folder does not count, because following links could make the search go in a circle.
fn is_folder(path: &Path) -> bool {
    path.is_dir() && !path.is_symlink()
}

fn entry(path: &Path) -> Entry {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Entry { name: one_line(&name), path: path.into() }
}

/// A folder's entries, sorted by name, without hidden files and without folders such as `target`.
fn list(folder: &Path) -> Result<Vec<Entry>> {
    let context = || format!("cannot read {}", folder.display());
    let mut entries = Vec::new();
    for found in fs::read_dir(folder).with_context(context)? {
        entries.push(entry(&found.with_context(context)?.path()));
    }
    // Moodle may list a student who has only one name as ". Suharto".
    let is_hidden = |name: &str| {
        name.starts_with("._") || name.starts_with('.') && !name.contains(file_names::MOODLE)
    };
    entries.retain(|entry| !is_hidden(&entry.name) && !is_ignored_folder(&entry.name));
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(entries)
}
