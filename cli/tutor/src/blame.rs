//! `blame`: finding a bug that its own lesson's tests missed, by replacing the learner's earlier
//! lessons with the reference solutions.

use anyhow::Result;
use tutor_core::course::Lesson;
use tutor_core::terminal::say;
use tutor_core::testing::scratch_copy::first_to_fail;

use crate::workspace::{Workspace, test_mixed};

pub fn blame(workspace: &Workspace, name: &str) -> Result<()> {
    let course = &workspace.course;
    let lesson = course.find(name)?;
    course.require_lesson_files("blame")?;
    course.require_solution(lesson, "blame")?;
    let (name, needed, mine) =
        (&lesson.name, course.lessons_up_to(lesson), workspace.code(lesson)?);
    // Whether the lesson passes with the learner's code in the first `kept` lessons, and the
    // reference solutions in the other lessons before it.
    let passes_on = |kept: usize| {
        let is_mine = |other: &Lesson| other == lesson || needed[..kept].contains(&other);
        anyhow::Ok(test_mixed(&workspace.root, course, lesson, &mine, is_mine)?.passed())
    };

    if passes_on(needed.len() - 1)? {
        say!("Lesson {name} passes.");
    } else if !passes_on(0)? {
        let path = lesson.source_path();
        say!(
            "Lesson {name} fails even with the reference solutions of the earlier lessons, so look \
             in {path}."
        );
    } else {
        let culprit = needed[first_to_fail(needed.len() - 1, passes_on)?];
        let (culprit, path) = (&culprit.name, culprit.source_path());
        say!("Your lesson {name} passes with the reference solutions of the earlier lessons.");
        say!("It fails as soon as it uses your lesson {culprit}, so look in {path}.");
    }
    Ok(())
}
