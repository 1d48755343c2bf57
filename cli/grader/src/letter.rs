//! The file that `--feedback` writes for each student: their score, and each lesson's feedback.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use tutor_core::course::Lesson;
use tutor_core::files;

use crate::gradebook::Grade;
use crate::mark::{Mark, Share, State};
use crate::sanitize::printable;

/// How a lesson's tests went, and what to mend.
pub fn about(mark: &Mark) -> String {
    let Mark { public, unseen, shares, score, feedback, .. } = mark;
    let mut text = String::new();
    if public.all > 0 {
        text += &format!(
            "{} of the lesson's {} tests pass, and {} of the {} that you had not seen.\n",
            public.passed, public.all, unseen.passed, unseen.all
        );
        if mark.state != State::Passed {
            let free = shares.first().map_or(0, |own| public.all - own.tests.all);
            if free > 0 {
                text += &format!(
                    "Tests of the code that came with the lesson earn nothing, so {} of the {} \
                     count.\n",
                    public.all - free,
                    public.all
                );
            }
            let terms = Vec::from_iter(shares.iter().map(|Share { tests, points }| {
                format!("{}/{} × {}", tests.passed, tests.all, (points * 1e4).round() / 1e4)
            }));
            let is_exact = (shares.iter().map(Share::earned).sum::<f64>() - score).abs() < 1e-9;
            let end = if is_exact { "" } else { " when rounded" };
            text += &format!("Your score is {} = {score}{end}.\n", terms.join(" + "));
        }
        text.push('\n');
    }
    printable((text + feedback).trim_end())
}

/// The notes about resemblance are for the instructor alone, and are not in it.
fn letter(grade: &Grade) -> String {
    let (score, out_of) = grade.total();
    let mut text = format!("{}\nScore: {score} of {out_of}\n", grade.label);
    if let Some(error) = &grade.error {
        return printable(&format!("{text}\nYour submission could not be graded: {error}\n"));
    }
    text.extend(grade.warnings.iter().map(|warning| format!("Note: {warning}\n")));
    for mark in &grade.marks {
        let Mark { lesson: Lesson { name, title, .. }, score, out_of, .. } = mark;
        let heading = format!("Lesson {name}, {title}: {score} of {out_of}");
        let rule = "-".repeat(heading.chars().count());
        text += &format!("\n{heading}\n{rule}\n{}\n", about(mark));
    }
    printable(&text)
}

/// Writes a file for each grade, named after its student or its submission.
pub fn write(folder: &Path, grades: &[Grade]) -> Result<()> {
    let mut taken = BTreeSet::new();
    for grade in grades {
        let label = grade.label.trim_end_matches(".zip");
        let words = label.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        // The end of a long path says most. This much of it fits a file name on every system.
        let name = Vec::from_iter(Vec::from_iter(words).join("-").chars());
        let name = String::from_iter(&name[name.len().saturating_sub(55)..]);
        let numbered = (2..).map(|number| format!("{name}-{number}"));
        let mut choices = [name.clone()].into_iter().chain(numbered);
        let name = choices.find(|it| taken.insert(it.to_lowercase())).unwrap_or_default();
        let file = format!("{name}-feedback.txt");
        files::write(folder, file.trim_start_matches('-'), letter(grade).as_bytes())?;
    }
    Ok(())
}
