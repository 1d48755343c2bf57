//! Writing the grades as a table, as CSV or as JSON.
//!
//! Add any new column at the end, because instructors' spreadsheets may rely on the positions.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::{Value, json};
use tutor_core::course::Lesson;
use tutor_core::language::Language;
use tutor_core::terminal::one_line;

use crate::late::Lateness;
use crate::lesson_grade::{LessonGrade, State};
use crate::score::rounded;
use crate::uploads::Author;

/// Excel reads a CSV file as UTF-8 only if the file starts with this. Otherwise it shows é as Ã©.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The grade of one submission, which is one row of the gradebook.
pub struct Grade<'a> {
    pub author: Author,
    /// This is `None` if no work could be read.
    pub language: Option<Language>,
    /// This is `None` unless the instructor has set a penalty for late work.
    pub lateness: Option<Lateness>,
    pub lessons: Vec<LessonGrade<'a>>,
    /// The tests and snapshots that the student changed.
    pub edited: Vec<String>,
    /// Anything unusual about the submission, such as a second folder for a lesson.
    pub warnings: Vec<String>,
    /// Notes about lessons whose code is the same as the reference's or another student's.
    pub resembles: Vec<String>,
    /// The reason, if the submission could not be graded at all.
    pub error: Option<String>,
}

impl Grade<'_> {
    /// The sum of the lessons' scores, before any late penalty.
    pub fn earned(&self) -> f64 {
        rounded(self.lessons.iter().map(|graded| graded.score).sum())
    }

    /// The total score after any late penalty, and the highest possible total.
    pub fn total(&self) -> (f64, f64) {
        let score = self.lateness.map_or(self.earned(), |lateness| lateness.apply(self.earned()));
        (score, rounded(self.lessons.iter().map(|graded| graded.out_of).sum()))
    }

    /// The total score, for an assignment that is worth `points` on a site.
    pub fn scaled_to(&self, points: f64) -> f64 {
        let (score, out_of) = self.total();
        if out_of > 0.0 { rounded(score / out_of * points) } else { 0.0 }
    }

    /// The points that were taken off because the work is late.
    fn late_penalty(&self) -> f64 {
        rounded(self.earned() - self.total().0)
    }

    fn passed(&self) -> usize {
        self.lessons.iter().filter(|graded| graded.state == State::Passed).count()
    }

    fn is_late(&self) -> bool {
        match self.lateness {
            Some(lateness) => lateness.days > 0,
            None => {
                self.author.student.as_ref().is_some_and(|student| student.is_late)
                    || self.author.members.iter().any(|member| member.days_late > Some(0))
            }
        }
    }

    /// Everything that the instructor may want to look at. Each note is one line.
    fn notes(&self) -> Vec<String> {
        let late = match self.lateness {
            Some(lateness) => lateness.note(self.earned()),
            None => self.is_late().then(|| "late".into()),
        };
        let mut notes: Vec<String> = late.into_iter().collect();
        notes.extend(self.error.iter().chain(&self.author.notes).chain(&self.warnings).cloned());
        notes.extend(self.edited.iter().map(|path| format!("edited {path}")));
        for LessonGrade { lesson, detail, .. } in &self.lessons {
            notes.extend(detail.iter().map(|detail| format!("lesson {}: {detail}", lesson.name)));
        }
        notes.iter().chain(&self.resembles).map(|note| one_line(note)).collect()
    }
}

pub fn table(grades: &[Grade]) -> String {
    let labels: Vec<String> = grades.iter().map(|grade| one_line(&grade.author.label)).collect();
    let width = labels.iter().map(|label| label.chars().count()).fold(10, usize::max);
    let symbols_width = grades.iter().map(|grade| symbols(grade).len()).fold(7, usize::max);
    let mut text =
        format!("{:width$}  passed  {:symbols_width$}  score\n", "submission", "lessons");
    let mut legend = BTreeSet::new();
    for (grade, label) in grades.iter().zip(labels) {
        let passed = format!("{}/{}", grade.passed(), grade.lessons.len());
        let (symbols, (score, out_of)) = (symbols(grade), grade.total());
        text +=
            &format!("{label:width$}  {passed:>6}  {symbols:symbols_width$}  {score}/{out_of}\n");
        let partial: Vec<String> = grade
            .lessons
            .iter()
            .filter(|graded| graded.score > 0.0 && graded.state != State::Passed)
            .map(|LessonGrade { lesson, score, out_of, .. }| {
                format!("{score}/{out_of} for lesson {}", lesson.name)
            })
            .collect();
        let partial =
            (!partial.is_empty()).then(|| format!("partial credit: {}", partial.join(", ")));
        text.extend(grade.notes().into_iter().chain(partial).map(|note| format!("    {note}\n")));
        legend.extend(grade.lessons.iter().map(|graded| graded.state.symbol_and_name()));
    }
    let legend: Vec<String> =
        legend.iter().map(|(symbol, name)| format!("{symbol} {name}")).collect();
    format!("{text}\n{}", legend.join("   "))
}

/// One character for each lesson, as in `+++++ ++F.`. The numbered lessons are in groups of five,
/// and each track is one group.
fn symbols(grade: &Grade) -> String {
    let group = |lesson: &Lesson| lesson.track().map(String::from).ok_or((lesson.order - 1) / 5);
    let groups = grade.lessons.chunk_by(|a, b| group(a.lesson) == group(b.lesson));
    let symbol = |graded: &LessonGrade| graded.state.symbol_and_name().0;
    let groups: Vec<String> = groups.map(|group| group.iter().map(symbol).collect()).collect();
    groups.join(" ")
}

pub fn csv(grades: &[Grade]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let first_row = grades.iter().take(1).flat_map(|grade| &grade.lessons);
    let packages: Vec<String> = first_row.map(|graded| graded.lesson.package()).collect();
    let mut header = Vec::from(["submission", "passed", "notes"].map(String::from));
    header.extend(packages.clone());
    header.extend(["name", "id", "score", "out-of"].map(String::from));
    header.extend(packages.iter().map(|package| format!("{package}-score")));
    if grades.iter().any(|grade| grade.lateness.is_some()) {
        header.extend(["days-late", "extension", "late-penalty"].map(String::from));
    }
    writer.write_record(header)?;
    for grade in grades {
        let (label, notes) =
            (as_text(&one_line(&grade.author.label)), as_text(&grade.notes().join("; ")));
        let mut row = vec![label, grade.passed().to_string(), notes];
        row.extend(grade.lessons.iter().map(|graded| graded.state.symbol_and_name().1.to_string()));
        let student = grade.author.student.as_ref();
        row.push(student.map(|student| as_text(&student.name)).unwrap_or_default());
        row.push(student.map(|student| as_id(&student.id)).unwrap_or_default());
        let (score, out_of) = grade.total();
        let scores =
            [score, out_of].into_iter().chain(grade.lessons.iter().map(|graded| graded.score));
        row.extend(scores.map(|score| score.to_string()));
        if let Some(Lateness { days, extension, .. }) = grade.lateness {
            row.extend([days.to_string(), extension.to_string(), grade.late_penalty().to_string()]);
        }
        writer.write_record(row)?;
    }
    for_spreadsheet(writer)
}

/// The text of a CSV file, with a byte-order mark if Excel needs one.
pub fn for_spreadsheet(writer: csv::Writer<Vec<u8>>) -> Result<String> {
    let text = String::from_utf8(writer.into_inner()?)?;
    Ok(if text.is_ascii() { text } else { format!("{BYTE_ORDER_MARK}{text}") })
}

/// A numeric id gets no apostrophe, so that it matches the id in the instructor's own sheet.
pub fn as_id(id: &str) -> String {
    if id.parse::<u64>().is_ok() { id.to_string() } else { as_text(id) }
}

/// A spreadsheet runs `=cmd` as a formula, and turns `007` or `3-4` into a number or a date. This
/// puts an apostrophe in front of such a field, so that the spreadsheet treats it as text.
pub fn as_text(field: &str) -> String {
    // Where the list separator is a semicolon, Excel starts a new cell after each one.
    let is_risky = |rest: &str| rest.starts_with(['=', '+', '-', '@', '"']);
    let mut parts = field.split(';');
    let mut field = parts.next().unwrap_or_default().to_string();
    field.extend(parts.flat_map(|rest| [if is_risky(rest) { ";'" } else { ";" }, rest]));

    let is_at_risk =
        field.starts_with(|first: char| !first.is_alphabetic() && !"./".contains(first));
    if is_at_risk { format!("'{field}") } else { field }
}

pub fn json(grades: &[Grade], seed: u64) -> Value {
    let lesson_json = |graded: &LessonGrade| {
        json!({
            "lesson": match graded.lesson.track() {
                Some(_) => json!(graded.lesson.name),
                None => json!(graded.lesson.order),
            },
            "package": graded.lesson.package(),
            "state": graded.state.symbol_and_name().1,
            "tests_passed": graded.public.passed,
            "tests": graded.public.total,
            "unseen_passed": graded.unseen.passed,
            "unseen": graded.unseen.total,
            "score": graded.score,
            "out_of": graded.out_of,
            "detail": graded.detail,
        })
    };
    let submission = |grade: &Grade| {
        json!({
            "submission": grade.author.label,
            "name": grade.author.student.as_ref().map(|student| &student.name),
            "id": grade.author.student.as_ref().map(|student| &student.id),
            "language": grade.language.map(|language| format!("{language:?}").to_lowercase()),
            "late": grade.is_late(),
            "days_late": grade.lateness.map(|lateness| lateness.days),
            "extension": grade.lateness.map(|lateness| lateness.extension),
            "late_penalty": grade.late_penalty(),
            "handed_in": grade.author.has_handed_in,
            "passed": grade.passed(),
            "score": grade.total().0,
            "out_of": grade.total().1,
            "seed": seed,
            "edited": grade.edited,
            "warnings": ([&grade.author.notes[..], &grade.warnings].concat()),
            "resembles": grade.resembles,
            "error": grade.error,
            "lessons": grade.lessons.iter().map(lesson_json).collect::<Value>(),
        })
    };
    grades.iter().map(submission).collect()
}
