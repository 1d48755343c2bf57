//! The loop that a learner works in: save, see the result, move on.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use tutor_core::lesson::{Lesson, PRIMER};
use tutor_core::terminal::say;
use tutor_core::testing::bench::packages;
use tutor_core::testing::ledger::fingerprints;
use tutor_core::testing::suite::OWN;

use crate::progress::{announce_pass, farewell};
use crate::standing::{Standing, State, first_unfinished};
use crate::workspace::Workspace;
use crate::{help, task};

/// The lessons are small enough to read again each time. That works with every editor, and on
/// shared and virtual disks, where change notifications do not.
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// Follows the learner to the end of `track` or, with none, through all that they have begun.
pub fn watch(workspace: &Workspace, track: Option<&str>) -> Result<()> {
    let course = &workspace.course;
    let goal = match track {
        Some(PRIMER) => Some(course.find(PRIMER)?),
        Some(name) => course.track(name)?.last(),
        None => None,
    };
    let keys = typed_lines();
    let everything = Vec::from_iter(course.all());
    // An editor may have a file half replaced.
    // That is just one more state, which the next look ends.
    let look = || fingerprints(&workspace.root, &packages(&everything)).ok();
    let (mut current, mut hints_shown): (Option<&Lesson>, _) = (None, 0);
    loop {
        let seen = look();
        let now = show_task(workspace, goal, current).unwrap_or_else(|error| {
            say!("error: {error:#}");
            current
        });
        if now.map(|it| it.order) != current.map(|it| it.order) {
            (current, hints_shown) = (now, 0);
        }
        say!("\nWatching for saves. Type h and Enter for a hint, or q and Enter to stop.");
        while look() == seen {
            thread::sleep(LOOK_EVERY);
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

/// Shows the first unfinished lesson, and returns it. `before` is the one shown last time.
fn show_task<'a>(
    workspace: &'a Workspace,
    goal: Option<&Lesson>,
    before: Option<&Lesson>,
) -> Result<Option<&'a Lesson>> {
    if io::stdout().is_terminal() {
        print!("\x1b[2J\x1b[H"); // Clear the screen.
    }
    say!("Checking...\n");
    let announce = |lesson: &Lesson, standing: &Standing| {
        if before.is_some_and(|it| lesson.order >= it.order && lesson.track() == it.track()) {
            announce_pass(lesson, standing);
        }
    };
    let Some((lesson, standing)) = first_unfinished(workspace, goal, announce)? else {
        say!("{}", farewell(workspace, goal)?);
        return Ok(None);
    };
    if let Some(before) = before.filter(|before| before.order != lesson.order) {
        if workspace.course.way_to(before).iter().any(|it| it.order == lesson.order) {
            say!(
                "Lesson {} builds on lesson {}, which no longer passes.",
                before.name,
                lesson.name
            );
        }
        say!("");
    }
    say!("{}", task::describe(&workspace.course, lesson, &standing));
    if matches!(standing.state, State::Untouched(_)) {
        // The learner can read the chapter meanwhile, and the first save is then checked quickly.
        say!("");
        workspace.bench()?.build_tests(lesson, OWN, None)?;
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
