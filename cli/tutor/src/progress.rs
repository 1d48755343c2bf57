//! Telling a learner how far they have come.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use tutor_core::language::Language;
use tutor_core::lesson::{self, Lesson};
use tutor_core::terminal::{TUTOR, say};

use crate::lesson_check::{CheckResult, State, check_lesson, first_unfinished};
use crate::workspace::Workspace;
use crate::{abilities, task};

const GOOD: Style = AnsiColor::Green.on_default();

/// The state of a lesson in a few words, as `status` shows it. It is `Err` if the lesson is not
/// done.
pub type LessonStatus = Result<String, String>;

pub fn announce_pass(lesson: &Lesson, result: &CheckResult) {
    if !result.printed.is_empty() {
        say!("{}\n", result.printed);
    }
    let name =
        if lesson.is_primer() { "The primer".into() } else { format!("Lesson {}", lesson.name) };
    say!("{GOOD}{name} passes{GOOD:#}: {}.", lesson.title);
    abilities::announcements(lesson).for_each(|sentence| say!("{sentence}"));
}

/// A phrase such as "lessons 3 and 5 are borrowed from the reference". Returns `None` if no lesson
/// was skipped.
pub fn borrowed_note(skipped: &[&Lesson]) -> Option<String> {
    let verb = if skipped.len() == 1 { "is" } else { "are" };
    Some(format!("{} {verb} borrowed from the reference", lesson::list(skipped)?))
}

/// The message to show when every lesson up to `goal` passes. With no goal, it is about the course
/// and each track that the learner has begun. A skipped lesson passes, but does not count as done.
pub fn completion_message(workspace: &Workspace, goal: Option<&Lesson>) -> Result<String> {
    if goal.is_some_and(Lesson::is_primer) {
        return Ok(format!("You are ready for lesson 1. `{TUTOR} watch` shows its task."));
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
                 `{TUTOR} reset {}` lets you write that lesson yourself.",
                track.map_or("course".to_string(), |track| format!("track {track}")),
                skipped[0].name
            ),
            (None, Some(track)) => format!("Every lesson of the track {track} passes."),
            (None, None) if !course.handout.has_last_lesson || course.handout.requires_track => {
                format!("The numbered lessons of this handout pass. To hand in your work: {TUTOR} submit")
            }
            (None, None) => {
                let mut text = format!(
                    "Every lesson passes. You have written a Sudoku engine!\n\
                     Give it a puzzle: {TUTOR} run"
                );
                if course.language == Language::Rust {
                    text += &format!("\nKeep it, as a crate of your own: {TUTOR} export ../my-solver");
                }
                text
            }
        });
    }
    let untouched = course.tracks().map(|track| &track[0]);
    let untouched =
        untouched.filter(|first| begun.iter().all(|goal| goal.track() != first.track()));
    let offer = |first: &Lesson| {
        let title = first.track_title.as_deref().unwrap_or_default();
        format!("\n    {TUTOR} watch {:10}{title}", first.track().unwrap_or_default())
    };
    let offers: String = untouched.map(offer).collect();
    if !offers.is_empty() {
        paragraphs.push(format!("You can go on with these electives, in any order:{offers}"));
    }
    Ok(paragraphs.join("\n\n"))
}

/// Checks the lessons up to the lesson or the track that was `asked` for, and shows the first task
/// that is left. Returns whether they all pass.
pub fn check(workspace: &Workspace, asked: Option<&str>) -> Result<bool> {
    let goal = asked.map(|name| workspace.course.lesson_or_track_end(name)).transpose()?;
    let is_goal = |lesson: &Lesson| goal.is_some_and(|goal| goal == lesson);
    let announce = |lesson: &Lesson, result: &CheckResult| {
        if is_goal(lesson) {
            announce_pass(lesson, result);
        }
    };
    // This is false if the learner asked for one lesson of the course or of a track.
    let wants_all = asked.is_none_or(|name| {
        workspace.course.find(name).is_ok_and(Lesson::is_primer)
            || workspace.course.track(name).is_ok()
    });
    let Some((lesson, result)) = first_unfinished(workspace, goal, announce)? else {
        if wants_all {
            say!("{}", completion_message(workspace, goal)?);
        }
        return Ok(true);
    };
    let is_meant = |goal: &Lesson| is_goal(lesson) || (wants_all && goal.track() == lesson.track());
    if let Some(goal) = goal.filter(|goal| !is_meant(goal)) {
        say!("Lesson {} builds on lesson {}, which does not pass yet.\n", goal.name, lesson.name);
    }
    say!("{}", task::describe(&workspace.course, lesson, &result));
    Ok(false)
}

pub fn status(workspace: &Workspace) -> Result<()> {
    match list(workspace, |_, status| Ok(status))? {
        Some(lesson) => {
            let next = match lesson.language {
                Language::Other => format!("lesson {}", lesson.name),
                _ => lesson.source_path(),
            };
            say!("\nNext: {next}. `{TUTOR} watch` shows the task.")
        }
        None => say!("\n{}", completion_message(workspace, None)?),
    }
    Ok(())
}

/// Prints the status of each lesson of the course, and of each track that the learner has begun.
/// `review` may change a status before it is printed.
///
/// Returns the first lesson that is not done.
pub fn list<'a>(
    workspace: &'a Workspace,
    mut review: impl FnMut(&'a Lesson, LessonStatus) -> Result<LessonStatus>,
) -> Result<Option<&'a Lesson>> {
    let (course, begun) = (&workspace.course, workspace.tracks_begun()?);
    let mut next = None;
    let mut broken: Vec<&Lesson> = Vec::new();
    for lesson in course.all() {
        if let Some(title) = &lesson.track_title {
            let (track, is_begun) =
                (lesson.track(), |goal: &&Lesson| goal.track() == lesson.track());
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
        } else if let Some(broken) = broken.iter().find(|broken| broken.is_needed_for(lesson)) {
            Err(match lesson.language {
                Language::Other => "does not compile".to_string(),
                _ => format!("waits for lesson {} to compile", broken.name),
            })
        } else {
            match check_lesson(workspace, lesson)?.state {
                State::Passed if workspace.has_skipped(lesson)? => Ok("skipped".to_string()),
                State::Passed => Ok(format!("{GOOD}done{GOOD:#}")),
                State::Untouched(_) => Err("not started".to_string()),
                State::Failed(outcome, _)
                    if lesson.language == Language::Other && outcome.is_unwritten() =>
                {
                    Err("not started".to_string())
                }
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

/// The primer is optional. So it is listed only after the learner has begun it, and `status` never
/// names it as the next task.
fn show_primer(workspace: &Workspace, primer: &Lesson) -> Result<()> {
    if workspace.has_begun(primer)? {
        let state = match check_lesson(workspace, primer)?.state {
            State::Passed => format!("{GOOD}done{GOOD:#}"),
            _ => "begun, and optional".to_string(),
        };
        say!("    {:35} {state}", "The primer on Rust");
    }
    Ok(())
}
