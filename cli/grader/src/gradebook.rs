//! Writing grades as a table, CSV or JSON. New columns go at the end, where they move no other.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::{Value, json};
use tutor_core::course::Lesson;

use crate::mark::{Mark, State, rounded};
use crate::naming::Student;
use crate::sanitize::printable;

pub struct Grade<'a> {
    pub label: String,
    pub student: Option<Student>,
    pub marks: Vec<Mark<'a>>,
    /// The tests and snapshots that it changed.
    pub edited: Vec<String>,
    /// Oddities, such as a second folder for a lesson.
    pub warnings: Vec<String>,
    /// Whose code it is the same as.
    pub resembles: Vec<String>,
    /// Why it could not be graded at all.
    pub error: Option<String>,
}

impl Grade<'_> {
    /// The score, and what it is out of.
    pub fn total(&self) -> (f64, f64) {
        let sum = |of: fn(&Mark) -> f64| rounded(self.marks.iter().map(of).sum());
        (sum(|mark| mark.score), sum(|mark| mark.out_of))
    }

    fn passed(&self) -> usize {
        self.marks.iter().filter(|mark| mark.state == State::Passed).count()
    }

    fn is_late(&self) -> bool {
        self.student.as_ref().is_some_and(|student| student.is_late)
    }

    /// What an instructor should look into, each on one line.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(self.is_late().then(|| "late".to_string()));
        notes.extend(self.error.iter().chain(&self.warnings).cloned());
        notes.extend(self.edited.iter().map(|path| format!("edited {path}")));
        for Mark { lesson, detail, .. } in &self.marks {
            notes.extend(detail.iter().map(|detail| format!("lesson {}: {detail}", lesson.name)));
        }
        notes.iter().chain(&self.resembles).map(|note| one_line(note)).collect()
    }
}

fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

pub fn table(grades: &[Grade]) -> String {
    let labels = Vec::from_iter(grades.iter().map(|grade| one_line(&grade.label)));
    let width = labels.iter().map(|label| label.chars().count()).fold(10, usize::max);
    let letters_width = grades.iter().map(|grade| letters(grade).len()).fold(7, usize::max);
    let mut text =
        format!("{:width$}  passed  {:letters_width$}  score\n", "submission", "lessons");
    let mut legend = BTreeSet::new();
    for (grade, label) in grades.iter().zip(labels) {
        let passed = format!("{}/{}", grade.passed(), grade.marks.len());
        let (letters, (score, out_of)) = (letters(grade), grade.total());
        text +=
            &format!("{label:width$}  {passed:>6}  {letters:letters_width$}  {score}/{out_of}\n");
        let partial = grade.marks.iter().filter(|it| it.score > 0.0 && it.state != State::Passed);
        let partial = Vec::from_iter(partial.map(|Mark { lesson, score, out_of, .. }| {
            format!("{score}/{out_of} for lesson {}", lesson.name)
        }));
        let partial = (!partial.is_empty()).then(|| format!("in part: {}", partial.join(", ")));
        text.extend(grade.notes().into_iter().chain(partial).map(|note| format!("    {note}\n")));
        legend.extend(grade.marks.iter().map(|mark| mark.state.names()));
    }
    let legend = Vec::from_iter(legend.iter().map(|(letter, word)| format!("{letter} {word}")));
    format!("{text}\n{}", legend.join("   "))
}

/// A letter for each lesson. The course goes in fives, and each track is a group.
fn letters(grade: &Grade) -> String {
    let group = |it: &Lesson| it.track().map(String::from).ok_or((it.order - 1) / 5);
    let groups = grade.marks.chunk_by(|a, b| group(a.lesson) == group(b.lesson));
    let spell = |marks: &[Mark]| String::from_iter(marks.iter().map(|it| it.state.names().0));
    Vec::from_iter(groups.map(spell)).join(" ")
}

pub fn csv(grades: &[Grade]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let marks = grades.iter().take(1).flat_map(|grade| &grade.marks);
    let packages = Vec::from_iter(marks.map(|mark| mark.lesson.package()));
    let mut header = Vec::from(["submission", "passed", "notes"].map(String::from));
    header.extend(packages.clone());
    header.extend(["name", "id", "score", "out-of"].map(String::from));
    header.extend(packages.iter().map(|package| format!("{package}-score")));
    writer.write_record(header)?;
    for grade in grades {
        let (label, notes) = (as_text(&one_line(&grade.label)), as_text(&grade.notes().join("; ")));
        let mut row = vec![label, grade.passed().to_string(), notes];
        row.extend(grade.marks.iter().map(|mark| mark.state.names().1.to_string()));
        let student = grade.student.as_ref();
        row.push(student.map(|it| as_text(&it.name)).unwrap_or_default());
        // An id must match the one in the instructor's own sheet, so a number stays a number.
        let id = |id: &str| if id.parse::<u64>().is_ok() { id.to_string() } else { as_text(id) };
        row.push(student.map(|it| id(&it.id)).unwrap_or_default());
        let (score, out_of) = grade.total();
        let scores = [score, out_of].into_iter().chain(grade.marks.iter().map(|mark| mark.score));
        row.extend(scores.map(|score| score.to_string()));
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A spreadsheet runs `=cmd` as a formula, and turns `007` or `3-4` into a number or a date.
/// An apostrophe in front keeps it text.
fn as_text(field: &str) -> String {
    let is_at_risk =
        field.starts_with(|first: char| !first.is_alphabetic() && !"./".contains(first));
    if is_at_risk { format!("'{field}") } else { field.to_string() }
}

pub fn json(grades: &[Grade], seed: u64) -> Value {
    let lesson = |mark: &Mark| {
        json!({
            "lesson": match mark.lesson.track() {
                Some(_) => json!(mark.lesson.name),
                None => json!(mark.lesson.order),
            },
            "package": mark.lesson.package(),
            "state": mark.state.names().1,
            "tests_passed": mark.public.passed,
            "tests": mark.public.all,
            "unseen_passed": mark.unseen.passed,
            "unseen": mark.unseen.all,
            "score": mark.score,
            "out_of": mark.out_of,
            "detail": mark.detail,
        })
    };
    let submission = |grade: &Grade| {
        json!({
            "submission": grade.label,
            "name": grade.student.as_ref().map(|student| &student.name),
            "id": grade.student.as_ref().map(|student| &student.id),
            "late": grade.is_late(),
            "passed": grade.passed(),
            "score": grade.total().0,
            "out_of": grade.total().1,
            "seed": seed,
            "edited": grade.edited,
            "warnings": grade.warnings,
            "resembles": grade.resembles,
            "error": grade.error,
            "lessons": Value::from_iter(grade.marks.iter().map(lesson)),
        })
    };
    grades.iter().map(submission).collect()
}
