//! The file that `--feedback` writes for each student. It has the total score, and then the score
//! and the feedback for each lesson.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use tutor_core::course::Lesson;
use tutor_core::files;

use crate::gradebook::Grade;
use crate::lesson_grade::{LessonGrade, ScorePart, State};
use crate::sanitize::printable;

/// A name of this many characters is short enough for a file on every system.
const LONGEST_NAME: usize = 55;

/// The text about one lesson: how many tests passed, how the score was calculated, and what to fix.
pub fn lesson_section(grade: &LessonGrade) -> String {
    let LessonGrade { public, unseen, parts, score, feedback, .. } = grade;
    let mut text = String::new();
    if public.total > 0 {
        text += &format!(
            "Your code passes {} of the lesson's {} tests, and {} of the {} tests that you have \
             not seen.\n",
            public.passed, public.total, unseen.passed, unseen.total
        );
        if grade.state != State::Passed {
            let scored = parts.first().map_or(public.total, |part| part.tests.total);
            if scored < public.total {
                text += &format!(
                    "Tests of the code that came with the lesson earn no points, so the score uses \
                     {scored} of the lesson's {} tests.\n",
                    public.total
                );
            }
            let term = |ScorePart { tests, points }: &ScorePart| {
                format!("{}/{} × {}", tests.passed, tests.total, (points * 1e4).round() / 1e4)
            };
            let terms: Vec<String> = parts.iter().map(term).collect();
            let is_exact = (parts.iter().map(ScorePart::earned).sum::<f64>() - score).abs() < 1e-9;
            let end = if is_exact { "" } else { " when rounded" };
            text += &format!("Your score is {} = {score}{end}.\n", terms.join(" + "));
        }
        text.push('\n');
    }
    printable((text + feedback).trim_end())
}

/// The text of one student's file. It leaves out the notes about similar code, because only the
/// instructor should see those.
fn contents(grade: &Grade) -> String {
    let (score, out_of) = grade.total();
    let mut text = format!("{}\nScore: {score} of {out_of}\n", grade.label);
    if let Some(error) = &grade.error {
        return printable(&format!("{text}\nYour submission could not be graded: {error}\n"));
    }
    text.extend(grade.warnings.iter().map(|warning| format!("Note: {warning}\n")));
    for lesson_grade in &grade.lessons {
        let LessonGrade { lesson: Lesson { name, title, .. }, score, out_of, .. } = lesson_grade;
        let heading = format!("Lesson {name}, {title}: {score} of {out_of}");
        let underline = "-".repeat(heading.chars().count());
        text += &format!("\n{heading}\n{underline}\n{}\n", lesson_section(lesson_grade));
    }
    printable(&text)
}

/// Writes a file for each grade. The file for "Ada Byron (12)" is `Ada-Byron-12-feedback.txt`.
/// If two files would get the same name, a number is added to the second name.
pub fn write(folder: &Path, grades: &[Grade]) -> Result<()> {
    let mut used_names = BTreeSet::new();
    for grade in grades {
        let label = grade.label.trim_end_matches(".zip");
        let words = label.split(|symbol: char| !symbol.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let name = words.join("-");
        // A label may be a long path. Keep its end, which is the most likely to name the student.
        let excess = name.chars().count().saturating_sub(LONGEST_NAME);
        let name: String = name.chars().skip(excess).collect();
        let numbered = (2..).map(|number| format!("{name}-{number}"));
        let mut choices = [name.clone()].into_iter().chain(numbered);
        let name = choices.find(|name| used_names.insert(name.to_lowercase())).unwrap_or_default();
        let file = format!("{name}-feedback.txt");
        files::write(folder, file.trim_start_matches('-'), contents(grade).as_bytes())?;
    }
    Ok(())
}
