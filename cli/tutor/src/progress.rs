//! Telling a learner how far they have come.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use tutor_core::lesson::{self, Lesson};
use tutor_core::terminal::say;

use crate::standing::{Standing, State, first_unfinished, standing};
use crate::workspace::Workspace;
use crate::{abilities, task};

const GOOD: Style = AnsiColor::Green.on_default();

/// How a lesson stands, in a few words. It is an error if the lesson is not done.
pub type Verdict = Result<String, String>;

pub fn announce_pass(lesson: &Lesson, standing: &Standing) {
    if !standing.printed.is_empty() {
        say!("{}\n", standing.printed);
    }
    let name =
        if lesson.is_primer() { "The primer".into() } else { format!("Lesson {}", lesson.name) };
    say!("{GOOD}{name} passes{GOOD:#}: {}.", lesson.title);
    abilities::news(lesson).for_each(|news| say!("{news}"));
}

/// Such as "lesson 3 is", or "lessons 3 and 5 are", and then that they were skipped.
pub fn borrowed_note(skipped: &[&Lesson]) -> Option<String> {
    let verb = if skipped.len() == 1 { "is" } else { "are" };
    Some(format!("{} {verb} borrowed from the reference", lesson::list(skipped)?))
}

/// What there is to say once every lesson up to `goal` passes, or with no goal, all that is begun.
/// A skipped lesson passes, but is not done.
pub fn farewell(workspace: &Workspace, goal: Option<&Lesson>) -> Result<String> {
    if goal.is_some_and(Lesson::is_primer) {
        return Ok("You are ready for lesson 1. `cargo tutor watch` shows its task.".to_string());
    }
    let (course, begun) = (&workspace.course, workspace.tracks_begun()?);
    let goals = goal.map_or_else(|| [&[course.last()], &begun[..]].concat(), |goal| vec![goal]);
    let mut paragraphs = Vec::new();
    for goal in goals {
        let mut skipped = workspace.skipped(goal)?;
        skipped.retain(|lesson| lesson.track() == goal.track());
        paragraphs.push(match (borrowed_note(&skipped), goal.track()) {
            (Some(note), track) => format!(
                "The {} is not done yet: {note}.\n\
                 `cargo tutor reset {}` gives you that lesson to write.",
                track.map_or("course".to_string(), |track| format!("track {track}")),
                skipped[0].name
            ),
            (None, Some(track)) => format!("Every lesson of the track {track} passes."),
            (None, None) if !course.terms.is_whole || course.terms.sets_a_track => {
                "The numbered lessons of this handout pass. To hand in: cargo tutor submit"
                    .to_string()
            }
            (None, None) => "Every lesson passes. You have written a Sudoku engine!\n\
                             Give it a puzzle: cargo tutor run\n\
                             Keep it, as a crate of your own: cargo tutor export ../my-solver"
                .to_string(),
        });
    }
    let untouched = course.tracks().map(|track| &track[0]);
    let untouched = untouched.filter(|first| begun.iter().all(|it| it.track() != first.track()));
    let offers = String::from_iter(untouched.map(|first| {
        let title = first.track_title.as_deref().unwrap_or_default();
        format!("\n    cargo tutor watch {:10}{title}", first.track().unwrap_or_default())
    }));
    if !offers.is_empty() {
        paragraphs.push(format!("Go on with an elective, in any order:{offers}"));
    }
    Ok(paragraphs.join("\n\n"))
}

/// Shows the first task on the way to the lesson or track `asked`, and says whether there was none.
pub fn check(workspace: &Workspace, asked: Option<&str>) -> Result<bool> {
    let goal = asked.map(|name| workspace.course.goal(name)).transpose()?;
    let is_goal = |lesson: &Lesson| goal.is_some_and(|goal| goal == lesson);
    let announce = |lesson: &Lesson, standing: &Standing| {
        if is_goal(lesson) {
            announce_pass(lesson, standing);
        }
    };
    // A whole track was asked for, or everything.
    let is_whole = asked.is_none_or(|name| {
        workspace.course.find(name).is_ok_and(Lesson::is_primer)
            || workspace.course.track(name).is_ok()
    });
    let Some((lesson, standing)) = first_unfinished(workspace, goal, announce)? else {
        if is_whole {
            say!("{}", farewell(workspace, goal)?);
        }
        return Ok(true);
    };
    let is_meant = |goal: &Lesson| is_goal(lesson) || (is_whole && goal.track() == lesson.track());
    if let Some(goal) = goal.filter(|goal| !is_meant(goal)) {
        say!("Lesson {} builds on lesson {}, which does not pass yet.\n", goal.name, lesson.name);
    }
    say!("{}", task::describe(&workspace.course, lesson, &standing));
    Ok(false)
}

pub fn status(workspace: &Workspace) -> Result<()> {
    match list(workspace, |_, verdict| Ok(verdict))? {
        Some(lesson) => {
            say!("\nNext: {}. `cargo tutor watch` shows the task.", lesson.source_path())
        }
        None => say!("\n{}", farewell(workspace, None)?),
    }
    Ok(())
}

/// Lists the course, and each track that is begun. It returns the first lesson that is not done.
/// `review` may change what is said of each.
pub fn list<'a>(
    workspace: &'a Workspace,
    mut review: impl FnMut(&'a Lesson, Verdict) -> Result<Verdict>,
) -> Result<Option<&'a Lesson>> {
    let (course, begun) = (&workspace.course, workspace.tracks_begun()?);
    let mut next = None;
    let mut broken: Vec<&Lesson> = Vec::new();
    for lesson in course.all() {
        if let Some(title) = &lesson.track_title {
            let (track, is_begun) = (lesson.track(), |it: &&Lesson| it.track() == lesson.track());
            if begun.iter().any(is_begun) {
                say!("\nElective {}: {title}", track.unwrap_or_default());
            }
        }
        if lesson.track().is_some() && begun.iter().all(|goal| goal.track() != lesson.track()) {
            continue;
        }
        if lesson.is_primer() {
            show_primer(workspace, lesson)?;
            continue;
        }
        let state = if !workspace.has_begun(lesson)? {
            if course.is_given(lesson) { Ok("given".into()) } else { Err("not started".into()) }
        } else if let Some(broken) = broken.iter().find(|broken| broken.leads_to(lesson)) {
            Err(format!("waits for lesson {} to compile", broken.name))
        } else {
            match standing(workspace, lesson)?.state {
                State::Passed if workspace.has_skipped(lesson)? => Ok("skipped".to_string()),
                State::Passed => Ok(format!("{GOOD}done{GOOD:#}")),
                State::Untouched(_) => Err("not started".to_string()),
                State::Edited(path) if path.ends_with(".snap") => {
                    Err("a snapshot was edited".to_string())
                }
                State::Edited(path) => Err(format!("{path} was edited")),
                State::Failed(outcome, _) => Err(match outcome.score() {
                    Some((passed, all)) => format!("{passed} of {all} tests pass"),
                    None => {
                        broken.push(lesson);
                        "does not compile".to_string()
                    }
                }),
            }
        };
        let state = review(lesson, state)?.unwrap_or_else(|state| {
            next.get_or_insert(lesson);
            state
        });
        say!("{:>2}  {:35} {state}", lesson.name, lesson.title);
    }
    Ok(next)
}

/// The primer is optional, so it is listed only once it is begun, and it never holds the course up.
fn show_primer(workspace: &Workspace, primer: &Lesson) -> Result<()> {
    if workspace.has_begun(primer)? {
        let state = match standing(workspace, primer)?.state {
            State::Passed => format!("{GOOD}done{GOOD:#}"),
            _ => "begun, and optional".to_string(),
        };
        say!("    {:35} {state}", "The primer on Rust");
    }
    Ok(())
}
