//! The file that `--feedback` writes for each student. It has the total score, and then the score
//! and the feedback for each lesson.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use tutor_core::course::Lesson;
use tutor_core::files;
use tutor_core::terminal::printable;

use crate::gradebook::Grade;
use crate::lesson_grade::{LessonGrade, State};
use crate::sites::Export;

/// A name of this many characters is short enough for a file on every system.
const LONGEST_NAME: usize = 55;

/// The text about one lesson: how many tests passed, how the score was calculated, and what to fix.
pub fn lesson_section(grade: &LessonGrade) -> String {
    let LessonGrade { public, unseen, calculation, feedback, .. } = grade;
    let mut text = String::new();
    if let Some(calculation) = calculation {
        text += &format!(
            "Your code passes {} of the lesson's {} tests, and {} of the {} tests that you have \
             not seen.\n",
            public.passed, public.total, unseen.passed, unseen.total
        );
        if grade.state != State::Passed {
            let scored = calculation.public.total;
            if scored < public.total {
                text += &format!(
                    "Tests of the code that came with the lesson earn no points, so the score uses \
                     {scored} of the lesson's {} tests.\n",
                    public.total
                );
            }
            text += &calculation.explain();
        }
        text.push('\n');
    }
    printable((text + feedback).trim_end())
}

/// The text of one student's file. It leaves out the notes about similar code, because only the
/// instructor should see those.
pub fn contents(grade: &Grade, export: Option<&Export>) -> String {
    let (score, out_of) = grade.total();
    let mut text = format!("{}\nScore: {score} of {out_of}\n", grade.author.label);
    if let Some(error) = &grade.error {
        return printable(&format!("{text}\nYour submission could not be graded: {error}\n"));
    }
    if !grade.author.has_handed_in {
        return printable(&format!("{text}\nNo submission was found for you.\n"));
    }
    text.extend(grade.lateness.and_then(|lateness| lateness.explain(grade.earned())));
    if let Some(Export { site, points, .. }) = export.filter(|export| export.points != out_of) {
        text += &format!(
            "In {site:?}, the assignment is worth {points}, so your grade is {score}/{out_of} × \
             {points} = {}.\n",
            grade.scaled_to(*points)
        );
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
pub fn write(folder: &Path, grades: &[Grade], export: Option<&Export>) -> Result<()> {
    let mut used_names = BTreeSet::new();
    for grade in grades {
        let label = grade.author.label.trim_end_matches(".zip");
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
        files::write(folder, file.trim_start_matches('-'), contents(grade, export).as_bytes())?;
    }
    Ok(())
}
