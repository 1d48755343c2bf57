//! Finding code that is the same as the reference's or as another student's, apart from names and
//! layout. We compare each lesson, and also whole submissions, because most lessons are too short
//! for a match to mean anything.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use tutor_core::course::Lesson;
use tutor_core::language::{CASES, LANGUAGES, Language};
use tutor_core::{files, lesson};

use crate::fingerprint::{self, Fingerprint};
use crate::overlap::{self, Runs};
use crate::submission::{Courses, Submission, Work};
use crate::uploads::Upload;

/// A lesson is compared only if one of its functions has at least this many tokens. Shorter answers
/// are often the same although nobody copied.
const MIN_TOKENS: usize = 70;

/// A whole submission gets a note if at least this percentage of it is in another one.
const MIN_PERCENT: usize = 80;

/// The endings of files that hold data, settings or prose.
const NOT_CODE: [&str; 7] = [".json", ".lock", ".md", ".toml", ".txt", ".xml", ".yml"];

/// A note names at most this many other students.
const MAX_NAMES: usize = 5;

/// A list of [`Code`] starts with the reference in each of these languages.
const REFERENCES: [Language; 2] = [Language::Rust, Language::Python];

/// The code of one submission, or of a reference.
struct Code<'a> {
    label: &'a str,
    /// For each assigned lesson, its fingerprint, if it is written and can be parsed.
    lessons: Vec<Option<Fingerprint>>,
    runs: Runs,
}

/// The notes for each upload.
pub fn notes(
    courses: &Courses,
    lessons: &[&Lesson],
    uploads: &[Upload],
) -> Result<Vec<Vec<String>>> {
    let mut all = Vec::new();
    for language in REFERENCES {
        let course = courses.of(language);
        let sources =
            course.all().map(|lesson| Ok((lesson.source_path(), course.reference(lesson)?.into())));
        let reference = Submission {
            language,
            files: sources.collect::<Result<_>>()?,
            ..Submission::default()
        };
        all.push(read_code("the reference", courses, lessons, &reference)?);
    }
    for Upload { author, submission } in uploads {
        let nothing = Submission::default();
        all.push(read_code(
            &author.label,
            courses,
            lessons,
            submission.as_ref().unwrap_or(&nothing),
        )?);
    }
    let percentages = overlap::percentages(&all.iter().map(|code| &code.runs).collect::<Vec<_>>());
    let notes = |own| {
        let mut notes = lesson_notes(&all, own, lessons);
        notes.extend(whole_note(&all, own, &percentages[own]));
        notes
    };
    Ok((REFERENCES.len()..all.len()).map(notes).collect())
}

fn read_code<'a>(
    label: &'a str,
    courses: &Courses,
    lessons: &[&Lesson],
    submission: &Submission,
) -> Result<Code<'a>> {
    let (language, course) = (submission.language, courses.of(submission.language));
    let mut code = Code { label, lessons: Vec::new(), runs: Runs::default() };
    for (position, lesson) in lessons.iter().enumerate() {
        let lesson = courses.translate(lesson, language);
        let mut fingerprint = None;
        if language != Language::Other && submission.work(course, lesson)? == Work::Own {
            let source = files::text(&submission.files[&lesson.source_path()]);
            fingerprint = fingerprint::of_lesson(lesson, &course.reference(lesson)?, &source);
        }
        // A program of the student's own design has no lessons, and may be a copy of Python lessons.
        let part = (language == Language::Rust).then_some(position);
        fingerprint.iter().flatten().for_each(|body| code.runs.add(part, body));
        code.lessons.push(fingerprint);
    }
    if language == Language::Other {
        code.runs = runs_of_files(submission.files.iter());
        // Any student may have the files that connect a program to the tutor.
        let given = course.files_in(LANGUAGES).filter(|(path, _)| !path.contains("/sudoku/"));
        code.runs.remove(&runs_of_files(given.filter(|(path, _)| !path.starts_with(CASES))));
    }
    Ok(code)
}

fn runs_of_files<'f>(files: impl Iterator<Item = (&'f String, &'f Vec<u8>)>) -> Runs {
    let is_code = |path: &str| NOT_CODE.iter().all(|ending| !path.to_lowercase().ends_with(ending));
    let mut runs = Runs::default();
    for (path, content) in files.filter(|(path, _)| is_code(path)) {
        runs.add(None, &fingerprint::of_file(path, &files::text(content)));
    }
    runs
}

/// One note for the lessons of `all[own]` that match the reference, and one note for each group of
/// students whose lessons they match.
fn lesson_notes(all: &[Code], own: usize, lessons: &[&Lesson]) -> Vec<String> {
    let mut shared = BTreeMap::<String, Vec<&Lesson>>::new();
    for (position, fingerprint) in all[own].lessons.iter().enumerate() {
        if fingerprint.iter().flatten().any(|body| body.len() >= MIN_TOKENS) {
            let is_same = |other: usize| all[other].lessons[position] == *fingerprint;
            let others = matches(all, own, is_same);
            if let Some(names) = names(others.iter().map(|&other| all[other].label.into())) {
                shared.entry(names).or_default().push(lessons[position]);
            }
        }
    }
    let note = |(names, lessons): (String, Vec<&Lesson>)| {
        let lessons = lesson::list(&lessons).unwrap_or_default();
        format!("{lessons}: the same as {names}, apart from names and layout")
    };
    shared.into_iter().map(note).collect()
}

fn whole_note(all: &[Code], own: usize, percentages: &[usize]) -> Option<String> {
    let mut others = matches(all, own, |other| percentages[other] >= MIN_PERCENT);
    others.sort_by_key(|&other| Reverse(percentages[other]));
    let describe = |&other: &usize| format!("{}% like {}", percentages[other], all[other].label);
    Some(format!("the whole submission: {}", names(others.iter().map(describe))?))
}

/// The others who match. If the reference matches, we leave out the students, because the reference
/// is then the most likely source for all of them.
fn matches(all: &[Code], own: usize, is_match: impl Fn(usize) -> bool) -> Vec<usize> {
    if let Some(reference) = (0..REFERENCES.len()).find(|&reference| is_match(reference)) {
        return vec![reference];
    }
    (0..all.len()).filter(|&other| other != own && is_match(other)).collect()
}

fn names(names: impl Iterator<Item = String>) -> Option<String> {
    let mut names: Vec<String> = names.collect();
    if names.len() > MAX_NAMES {
        let more = names.drain(MAX_NAMES..).count();
        names.push(format!("{more} more"));
    }
    (!names.is_empty()).then(|| names.join(" and "))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use tutor_core::source;

    use super::*;
    use crate::uploads::Author;

    /// A name, and a function that rewrites each of the reference's function bodies.
    type Student = (&'static str, fn(&str) -> String);

    /// The notes on whole submissions, for an assignment of the lessons up to `last`.
    fn whole_notes(last: usize, students: &[Student]) -> Vec<String> {
        let courses = Courses::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
        let course = &courses.rust;
        let lessons: Vec<&Lesson> = course.lessons[..last].iter().collect();
        let upload = |&(name, rewrite): &Student| {
            let mut submission = Submission::default();
            for lesson in &lessons {
                let mut text = course.text(&lesson.source_path()).unwrap();
                for function in &lesson.to_write {
                    let body = source::find(&text, function).unwrap().body.unwrap();
                    text.replace_range(body.clone(), &rewrite(&text[body]));
                }
                submission.files.insert(lesson.source_path(), text.into());
            }
            Upload { author: Author::unknown(name.into()), submission: Ok(submission) }
        };
        let uploads: Vec<Upload> = students.iter().map(upload).collect();
        let whole = |notes: Vec<String>| {
            notes.iter().filter_map(|note| note.strip_prefix("the whole submission: ")).collect()
        };
        notes(&courses, &lessons, &uploads).unwrap().into_iter().map(whole).collect()
    }

    /// Stands for a student's own code, which has little in common with the reference.
    fn own(body: &str) -> String {
        body.replace('(', "(own(").replace(')', "))")
    }

    #[test]
    fn a_copy_of_the_reference_is_found_although_every_function_is_edited() {
        let notes = whole_notes(9, &[("copy", |body| body.replacen('{', "{ 1;", 1)), ("own", own)]);
        assert!(notes[0].ends_with("% like the reference") && notes[1].is_empty(), "{notes:?}");
    }

    #[test]
    fn two_students_with_the_same_code_are_named() {
        assert_eq!(whole_notes(9, &[("a", own), ("b", own)]), ["100% like b", "100% like a"]);
    }

    #[test]
    fn a_short_assignment_is_not_compared() {
        assert_eq!(whole_notes(1, &[("copy", str::to_string)]), [""]);
    }
}
