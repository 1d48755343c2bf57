//! Making an autograder for Gradescope, and writing grades in the format of its `results.json`.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tutor_core::archive;
use tutor_core::course::Course;
use tutor_core::files::{self, Files};
use tutor_core::terminal::{printable, say};

use crate::feedback_file;
use crate::gradebook::Grade;
use crate::lesson_grade::{LessonGrade, State};
use crate::options::GradingRules;
use crate::score::rounded;
use crate::weights::Weights;

/// By default, Gradescope gives an autograder half of one core. That is a quarter of a small laptop.
const TIME_FACTOR: u32 = 4;

/// Writes the zip file to upload. It contains two scripts, the options for `grade`, and the course.
pub fn write_autograder(course: &Course, rules: &GradingRules, file: &Path) -> Result<()> {
    course.require_full_course()?;
    let lessons = rules.assignment.lessons(course)?;
    let weights = Weights::read(course, rules.weights.as_deref())?;
    let course_files = course.files.iter().chain(&course.private);
    let mut zip: Files =
        course_files.map(|(path, content)| (format!("course/{path}"), content.clone())).collect();
    for script in ["setup.sh", "run_autograder"] {
        zip.insert(script.into(), course.text(&format!("cli/grader/kit/{script}"))?.into());
    }

    let GradingRules { assignment, isolate, seed, time_limit, time_factor, sandbox, .. } = rules;
    let mut options = vec![format!("--time-limit={time_limit}")];
    options.push(format!("--time-factor={}", time_factor.unwrap_or(TIME_FACTOR)));
    options.extend(assignment.from.map(|from| format!("--from={from}")));
    options.extend(assignment.through.map(|through| format!("--through={through}")));
    options.extend(assignment.tracks.iter().map(|track| format!("--track={track}")));
    options.extend(seed.map(|seed| format!("--seed={seed}")));
    options
        .extend(rules.toolchain.iter().map(|folder| format!("--toolchain={}", folder.display())));
    options.extend(isolate.then(|| "--isolate".into()));
    options.extend(sandbox.no_sandbox.then(|| "--no-sandbox".into()));
    if let Some(path) = &rules.weights {
        let content = files::read_file(path)?.context("the weights file has disappeared")?;
        zip.insert("weights.toml".into(), content);
        options.push("--weights=../weights.toml".into());
    }
    zip.insert("options".into(), (options.join("\n") + "\n").into());

    archive::write(file, "autograder", &zip)?;
    let points = rounded(lessons.iter().map(|lesson| weights.points(lesson)).sum());
    say!(
        "Upload {} as the autograder, and make the assignment worth {points} points.\n\
         In the assignment's settings, allow a timeout of 40 minutes, and at least 2 GB of memory.",
        file.display()
    );
    Ok(())
}

/// The contents of `results.json`, in which each lesson is one of Gradescope's tests.
///
/// All output is marked as plain text and not as HTML, because a student wrote some of it. No test
/// is hidden, because Gradescope would then hide the total score from the student.
pub fn results(grade: &Grade, seed: u64) -> Value {
    let test = |graded: &LessonGrade| {
        json!({
            "name": format!("Lesson {}: {}", graded.lesson.name, graded.lesson.title),
            "score": graded.score,
            "max_score": graded.out_of,
            "status": if graded.state == State::Passed { "passed" } else { "failed" },
            "output": feedback_file::lesson_section(graded),
        })
    };
    let (score, out_of) = grade.total();
    let mut output = vec![format!("Score: {score} of {out_of}")];
    output.extend(grade.lateness.and_then(|lateness| lateness.explain(grade.earned())));
    output.extend(grade.error.iter().chain(&grade.warnings).map(|message| printable(message)));
    json!({
        "score": score,
        "output": output.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": { "notes": notes(grade, seed) },
        "tests": grade.lessons.iter().map(test).collect::<Value>(),
    })
}

/// The notes for the instructor. The autograder prints them, and Gradescope shows what it prints
/// only to instructors.
pub fn notes(grade: &Grade, seed: u64) -> Vec<String> {
    let mut notes = vec![format!("seed {seed}")];
    notes.extend(grade.edited.iter().map(|path| format!("edited {path}")));
    notes.extend(grade.resembles.clone());
    notes
}
