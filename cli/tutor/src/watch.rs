//! `watch`: checking the learner's code each time they save, and showing their next task.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use tutor_core::language::Language;
use tutor_core::lesson::Lesson;
use tutor_core::terminal::say;
use tutor_core::testing::builder::packages;
use tutor_core::testing::fingerprint;
use tutor_core::testing::suite::LESSON_TESTS;

use crate::lesson_check::{CheckResult, State, first_unfinished};
use crate::progress::{announce_pass, completion_message};
use crate::workspace::Workspace;
use crate::{help, task};

/// The lessons are small, so we simply read them again at this interval. That works with every
/// editor, and also on shared and virtual disks, where change notifications do not.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Shows each task up to the end of `track`. With no track, it covers the course and each track
/// that the learner has begun.
pub fn watch(workspace: &Workspace, track: Option<&str>) -> Result<()> {
    let course = &workspace.course;
    let goal = match track {
        Some(name) if course.find(name).is_ok_and(Lesson::is_primer) => course.primer.as_ref(),
        Some(name) => course.track(name)?.last(),
        None => None,
    };
    let keys = typed_lines();
    let everything: Vec<&Lesson> = course.all().collect();
    // Reading may fail while an editor is replacing a file. We treat that as one more change, and
    // the next poll reads the finished file.
    let poll = || {
        let fingerprints = match course.language {
            Language::Rust => fingerprint::of_packages(&workspace.root, &packages(&everything)),
            language => fingerprint::of_program(&workspace.root, language),
        };
        fingerprints.map_err(|error| format!("{error:#}"))
    };
    let (mut current, mut hints_shown): (Option<&Lesson>, _) = (None, 0);
    loop {
        let seen = poll();
        let now = show_task(workspace, goal, current).unwrap_or_else(|error| {
            say!("error: {error:#}");
            current
        });
        if now.map(|lesson| lesson.order) != current.map(|lesson| lesson.order) {
            (current, hints_shown) = (now, 0);
        }
        if let Err(problem) = &seen {
            say!("\nThe tutor cannot notice your saves until you fix this: {problem}");
        }
        say!("\nWatching for saves. Type h and Enter for a hint, or q and Enter to stop.");
        while poll() == seen {
            thread::sleep(POLL_INTERVAL);
            match (keys.try_recv().as_deref().map(str::trim), current) {
                (Ok("q"), _) => return Ok(()),
                (Ok("h"), Some(lesson)) => {
                    hints_shown = course.hints(lesson)?.len().min(hints_shown + 1);
                    help::hint(course, &lesson.name, hints_shown)?;
                }
                _ => {}
            }
        }
    }
}

/// Shows the task of the first unfinished lesson, and returns that lesson. `before` is the lesson
/// that was shown last time.
fn show_task<'a>(
    workspace: &'a Workspace,
    goal: Option<&Lesson>,
    before: Option<&Lesson>,
) -> Result<Option<&'a Lesson>> {
    if io::stdout().is_terminal() {
        print!("\x1b[2J\x1b[H"); // Clear the screen.
    }
    say!("Checking...\n");
    let announce = |lesson: &Lesson, result: &CheckResult| {
        if before
            .is_some_and(|before| lesson.order >= before.order && lesson.track() == before.track())
        {
            announce_pass(lesson, result);
        }
    };
    let Some((lesson, result)) = first_unfinished(workspace, goal, announce)? else {
        say!("{}", completion_message(workspace, goal)?);
        return Ok(None);
    };
    if let Some(before) = before.filter(|before| before.order != lesson.order) {
        if workspace.course.lessons_up_to(before).iter().any(|needed| needed.order == lesson.order)
        {
            say!(
                "Lesson {} builds on lesson {}, which no longer passes.",
                before.name,
                lesson.name
            );
        }
        say!("");
    }
    say!("{}", task::describe(&workspace.course, lesson, &result));
    if matches!(result.state, State::Untouched(_)) {
        // Build the tests while the learner reads the chapter, so that their first save is checked
        // quickly.
        say!("");
        workspace.builder()?.build_tests(lesson, LESSON_TESTS, None)?;
    }
    Ok(Some(lesson))
}

fn typed_lines() -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    receiver
}
