//! Finding code that is the same as the reference's or as another student's, apart from names and
//! layout. We compare each lesson, and also whole submissions, because most lessons are too short
//! for a match to mean anything.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use tutor_core::course::{Course, Lesson};
use tutor_core::{files, lesson};

use crate::fingerprint::{self, Fingerprint};
use crate::overlap::{self, Runs};
use crate::submission::Work;
use crate::uploads::Upload;

/// A lesson is compared only if one of its functions has at least this many tokens. Shorter answers
/// are often the same although nobody copied.
const MIN_TOKENS: usize = 70;

/// A whole submission gets a note if at least this percentage of it is in another one.
const MIN_PERCENT: usize = 80;

/// A note names at most this many other students.
const MAX_NAMES: usize = 5;

/// The position of the reference in a list of [`Code`].
const REFERENCE: usize = 0;

/// The code of one submission, or of the reference.
struct Code<'a> {
    label: &'a str,
    /// For each assigned lesson, its fingerprint, if it is written and can be parsed.
    lessons: Vec<Option<Fingerprint>>,
}

/// The notes for each upload.
pub fn notes(course: &Course, lessons: &[&Lesson], uploads: &[Upload]) -> Result<Vec<Vec<String>>> {
    let labels = uploads.iter().map(|upload| upload.author.label.as_str());
    let labels = ["the reference"].into_iter().chain(labels);
    let mut all: Vec<Code> = labels.map(|label| Code { label, lessons: Vec::new() }).collect();
    for &lesson in lessons {
        let reference = course.text(&lesson.source_path())?;
        let fingerprint = |source: &str| fingerprint::of_rust(lesson, &reference, source);
        all[REFERENCE].lessons.push(fingerprint(&reference));
        for (code, upload) in all[1..].iter_mut().zip(uploads) {
            code.lessons.push(match &upload.submission {
                Ok(submission) if submission.work(course, lesson)? == Work::Own => {
                    fingerprint(&files::text(&submission.files[&lesson.source_path()]))
                }
                _ => None,
            });
        }
    }
    let runs: Vec<Runs> = all.iter().map(runs).collect();
    let percentages = overlap::percentages(&runs);
    let notes = |own| {
        let mut notes = lesson_notes(&all, own, lessons);
        notes.extend(whole_note(&all, own, &percentages[own]));
        notes
    };
    Ok((1..all.len()).map(notes).collect())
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
    if is_match(REFERENCE) {
        return vec![REFERENCE];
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

fn runs(code: &Code) -> Runs {
    let mut runs = Runs::default();
    for (position, fingerprint) in code.lessons.iter().enumerate() {
        for body in fingerprint.iter().flatten() {
            // One added variable would change the numbers of all later names, so drop the numbers.
            let tokens = body.iter().map(|token| if token.starts_with('$') { "$" } else { token });
            runs.add(position, &tokens.collect::<Vec<_>>());
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use tutor_core::source;

    use super::*;
    use crate::submission::Submission;
    use crate::uploads::Author;

    /// A name, and a function that rewrites each of the reference's function bodies.
    type Student = (&'static str, fn(&str) -> String);

    /// The notes on whole submissions, for an assignment of the lessons up to `last`.
    fn whole_notes(last: usize, students: &[Student]) -> Vec<String> {
        let course = Course::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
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
        notes(&course, &lessons, &uploads).unwrap().into_iter().map(whole).collect()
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
