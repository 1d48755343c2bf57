//! Finding the submissions in what was handed in: folders, zip files and bulk downloads.
//!
//! A student's files are searched to the end. If just one place in them holds work, that is the
//! submission. If several do, none is chosen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tutor_core::course::Course;
use tutor_core::layout::LessonFolders;
use tutor_core::lesson::name_of;

use crate::naming::{self, Student};
use crate::sanitize::printable;
use crate::submission::{Entry, Submission};
use crate::unzip::{Allowance, MOST_ENTRIES, is_litter};

/// A student's own zip may hold the one that `submit` made.
const DEEPEST_ZIP: usize = 3;

pub struct HandIn {
    /// The path that was given, or for a student in a download, their name and id.
    pub label: String,
    pub student: Option<Student>,
    pub submission: Result<Submission>,
}

/// One hand-in, or one for each student in a bulk download.
pub fn read(course: &Course, path: &Path) -> Vec<HandIn> {
    let one =
        |submission| vec![HandIn { label: path.display().to_string(), student: None, submission }];
    let read = || {
        ensure!(path.exists(), "there is no such folder");
        let unpacked = path.is_file().then(|| Allowance::new(8).unzip(path)).transpose()?;
        let top = list(unpacked.as_ref().map_or(path, |folder| folder.path()))?;
        // Zipping an unpacked download wraps it in a folder.
        let inner = match &top[..] {
            [only] if is_folder(&only.path) => list(&only.path)?,
            _ => Vec::new(),
        };
        Ok(match [&top, &inner].into_iter().find(|entries| is_download(path, entries)) {
            Some(entries) => class(course, entries),
            None => one(find_work(course, &top)),
        })
    };
    read().unwrap_or_else(|error| one(Err(error)))
}

/// Whether most entries are named as in a download. A dated file, such as `work_2026_10_14.zip`,
/// fits Canvas's naming too, so there it takes two students, or Canvas's own name for a download.
fn is_download(path: &Path, entries: &[Entry]) -> bool {
    let is_moodles = |entry: &Entry| entry.name.contains(naming::MOODLE);
    let possible = entries.iter().filter(|entry| is_moodles(entry) || entry.path.is_file());
    let students = Vec::from_iter(possible.filter_map(|it| Some(naming::student(&it.name)?.0)));
    let is_named_so = entry(path).name.starts_with("submissions");
    2 * students.len() > entries.len()
        && (entries.iter().any(is_moodles)
            || is_named_so
            || BTreeSet::from_iter(students).len() > 1)
}

/// An entry that is nobody's gets a row of its own, so that it is not overlooked.
fn class(course: &Course, entries: &[Entry]) -> Vec<HandIn> {
    let (mut students, mut strays) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for Entry { name, path } in entries {
        if let Some((student, own)) = naming::student(name) {
            students
                .entry(student)
                .or_default()
                .push(Entry { name: own.into(), path: path.clone() });
        } else {
            let submission = Err(anyhow!("its name does not say whose it is"));
            strays.push(HandIn { label: name.clone(), student: None, submission });
        }
    }
    let theirs = students.into_iter().map(|(student, entries)| {
        let label = match student.id.as_str() {
            "" => student.name.clone(),
            id => format!("{} ({id})", student.name),
        };
        // Moodle has a folder for each way of handing in. What is in them all is taken together.
        let open = |it: Entry| if is_folder(&it.path) { list(&it.path) } else { Ok(vec![it]) };
        let entries = entries.into_iter().map(open).collect::<Result<Vec<_>>>();
        let submission = entries.and_then(|entries| find_work(course, &entries.concat()));
        HandIn { label, student: Some(student), submission }
    });
    theirs.chain(strays).collect()
}

fn find_work(course: &Course, entries: &[Entry]) -> Result<Submission> {
    let (allowance, passed_over) = (Allowance::new(1), Vec::new());
    let mut search = Search { course, allowance, seen: 0, found: None, passed_over, trouble: None };
    search.look(entries, "", 0)?;
    let Some((_, mut submission)) = search.found else {
        let first = entries.first().map(|it| format!(", but {:?}", it.name)).unwrap_or_default();
        return Err(search.trouble.unwrap_or(anyhow!(
            "it is not a learner's workspace: it has no lessons folder, and no file named after \
             a lesson{first}"
        )));
    };
    let notes = search.passed_over.iter().map(|place| format!("no work was found in {place}"));
    submission.warnings.extend(notes.chain(search.trouble.map(|error| format!("{error:#}"))));
    Ok(submission)
}

struct Search<'a> {
    course: &'a Course,
    allowance: Allowance,
    /// How many entries have been looked at.
    seen: usize,
    /// The work, and where it is.
    found: Option<(String, Submission)>,
    /// The outermost folders and zip files that hold none.
    passed_over: Vec<String>,
    /// Why the first zip file that could not be opened could not.
    trouble: Option<anyhow::Error>,
}

impl Search<'_> {
    /// `place` is the way to these entries, which leads through so many `zips`.
    fn look(&mut self, entries: &[Entry], place: &str, zips: usize) -> Result<()> {
        self.seen += entries.len();
        ensure!(self.seen <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries");
        if let Some(lessons) = entries.iter().find_map(lessons_folder) {
            return self
                .take(format!("{place}lessons"), Submission::from_lessons(self.course, lessons)?);
        }
        let is_zip = |it: &Entry| it.name.to_lowercase().ends_with(".zip");
        let (holders, files): (Vec<_>, Vec<_>) =
            entries.iter().cloned().partition(|it| is_folder(&it.path) || is_zip(it));
        if let Some(first) = files.iter().find(|it| naming::lesson(self.course, &it.name).is_some())
        {
            self.take(
                format!("{place}{}", first.name),
                Submission::from_files(self.course, &files)?,
            )?;
        }
        for Entry { name, path } in holders {
            let (inside, had_work) = (format!("{place}{name}"), self.found.is_some());
            let noted = self.passed_over.len();
            if is_folder(&path) {
                self.look(&list(&path)?, &format!("{inside}/"), zips)?;
            } else {
                ensure!(zips < DEEPEST_ZIP, "it has zip files more than {DEEPEST_ZIP} deep");
                match self.allowance.unzip(&path) {
                    Ok(folder) => {
                        self.look(&list(folder.path())?, &format!("{inside}/"), zips + 1)?
                    }
                    Err(error) => drop(self.trouble.get_or_insert(error.context(inside.clone()))),
                }
            }
            if self.found.is_some() == had_work {
                self.passed_over.truncate(noted);
                self.passed_over.push(inside);
            }
        }
        Ok(())
    }

    fn take(&mut self, place: String, submission: Submission) -> Result<()> {
        if let Some((first, _)) = &self.found {
            bail!("it has work in both {first} and {place}; give each by itself");
        }
        self.found = Some((place, submission));
        Ok(())
    }
}

/// The folder of lessons that `entry` is, or that it is one of.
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

/// A link to a folder is not followed, as it could lead in a circle.
fn is_folder(path: &Path) -> bool {
    path.is_dir() && !path.is_symlink()
}

fn entry(path: &Path) -> Entry {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Entry { name: printable(&name).replace('\n', " "), path: path.into() }
}

/// A folder's entries by name, less the hidden ones and the litter.
fn list(folder: &Path) -> Result<Vec<Entry>> {
    let context = || format!("cannot read {}", folder.display());
    let mut entries = Vec::new();
    for found in fs::read_dir(folder).with_context(context)? {
        entries.push(entry(&found.with_context(context)?.path()));
    }
    entries.retain(|it| !it.name.starts_with('.') && !is_litter(&it.name));
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(entries)
}
