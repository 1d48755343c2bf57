//! An autograder for Gradescope, and the `results.json` that it must leave.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tutor_core::archive;
use tutor_core::course::Course;
use tutor_core::files::{self, Files};
use tutor_core::terminal::say;

use crate::gradebook::Grade;
use crate::letter;
use crate::mark::{Mark, State};
use crate::options::Rules;
use crate::sanitize::printable;
use crate::weights::Weights;

/// Writes the zip file: two scripts, the options for `grade`, and the course.
pub fn kit(course: &Course, rules: &Rules, file: &Path) -> Result<()> {
    course.require_whole()?;
    let lessons = rules.assignment.lessons(course)?;
    let weights = Weights::read(course, rules.weights.as_deref())?;
    let whole = course.files.iter().chain(&course.private);
    let mut kit = Files::from_iter(whole.map(|(path, it)| (format!("course/{path}"), it.clone())));
    for script in ["setup.sh", "run_autograder"] {
        kit.insert(script.into(), course.text(&format!("cli/grader/kit/{script}"))?.into());
    }

    let Rules { assignment, isolate, seed, time_limit, confinement, .. } = rules;
    let mut options = vec![format!("--time-limit={time_limit}")];
    options.extend(assignment.from.map(|from| format!("--from={from}")));
    options.extend(assignment.through.map(|through| format!("--through={through}")));
    options.extend(assignment.tracks.iter().map(|track| format!("--track={track}")));
    options.extend(seed.map(|seed| format!("--seed={seed}")));
    options.extend(isolate.then(|| "--isolate".into()));
    options.extend(confinement.no_sandbox.then(|| "--no-sandbox".into()));
    if let Some(path) = &rules.weights {
        kit.insert("weights.toml".into(), files::read_file(path)?.context("the weights are gone")?);
        options.push("--weights=../weights.toml".into());
    }
    kit.insert("options".into(), (options.join("\n") + "\n").into());

    archive::write(file, "autograder", &kit)?;
    let points = super::mark::rounded(lessons.iter().map(|lesson| weights.points(lesson)).sum());
    say!("Upload {} as the autograder of an assignment of {points} points.", file.display());
    Ok(())
}

/// Each lesson is one of Gradescope's tests. All output is marked as text, since a student wrote
/// some of it, and what is for the instructor alone is a hidden test that is worth nothing.
pub fn results(grade: &Grade, seed: u64) -> Value {
    let test = |mark: &Mark| {
        json!({
            "name": format!("Lesson {}: {}", mark.lesson.name, mark.lesson.title),
            "score": mark.score,
            "max_score": mark.out_of,
            "status": if mark.state == State::Passed { "passed" } else { "failed" },
            "output": letter::about(mark),
        })
    };
    let mut notes = vec![format!("seed {seed}")];
    notes.extend(grade.edited.iter().map(|path| format!("edited {path}")));
    notes.extend(grade.resembles.clone());
    let notes = json!({ "name": "Notes", "output": notes.join("\n"), "visibility": "hidden" });
    let output = Vec::from_iter(grade.error.iter().chain(&grade.warnings).map(|it| printable(it)));
    json!({
        "score": grade.total().0,
        "output": output.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "tests": Value::from_iter(grade.marks.iter().map(test).chain([notes])),
    })
}
