//! Finding a bug that slipped past its own lesson's tests, by swapping in the reference.

use anyhow::Result;
use tutor_core::terminal::say;
use tutor_core::testing::stage::{Stage, first_to_fail};

use crate::workspace::Workspace;

pub fn blame(workspace: &Workspace, name: &str) -> Result<()> {
    let course = &workspace.course;
    let lesson = course.find(name)?;
    course.require_solution(lesson, "blame")?;
    let (name, way, mine) = (&lesson.name, course.way_to(lesson), workspace.code(lesson)?);
    let stage = Stage::open(&workspace.root, course)?.warmed_up(lesson)?;
    // Whether the lesson passes on the learner's first `kept` lessons, and the reference's after.
    let passes_on = |kept: usize| {
        stage.fill_with(&mine, |it| it == lesson || way[..kept].contains(&it))?;
        anyhow::Ok(stage.test(lesson, None)?.passed())
    };

    if passes_on(way.len() - 1)? {
        say!("Lesson {name} passes.");
    } else if !passes_on(0)? {
        let path = lesson.source_path();
        say!("Lesson {name} fails even on top of the reference, so look in {path}.");
    } else {
        let culprit = way[first_to_fail(way.len() - 1, passes_on)?];
        let (culprit, path) = (&culprit.name, culprit.source_path());
        say!("Your lesson {name} is right: it passes on top of the reference.");
        say!("It stops passing with your lesson {culprit}, so look in {path}.");
    }
    Ok(())
}
