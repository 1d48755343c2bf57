//! Showing a learner what their own `println!` and `dbg!` print.

use anyhow::Result;
use tutor_core::course::Lesson;
use tutor_core::files;
use tutor_core::testing::builder::Builder;
use tutor_core::testing::suite::{self, Outcome, Printed};

use crate::workspace::Workspace;

/// How many lines are shown from each end of a long output.
const END_LINES: usize = 15;
const WIDEST_LINE: usize = 200;

/// A paragraph that shows what the code printed in one of a lesson's tests. It is empty if there is
/// nothing to show.
pub fn in_tests(
    workspace: &Workspace,
    builder: &Builder,
    lesson: &Lesson,
    outcome: &Outcome,
) -> Result<String> {
    // When a lesson passes, only a print in that lesson counts. A print that was left in lesson 5
    // should not appear each time a later lesson passes. This also saves time, because capturing
    // the prints runs the tests again.
    let is_wanted = |place: &String| !outcome.passed() || place.starts_with(&lesson.path(""));
    if !places(workspace, lesson)?.iter().any(is_wanted) {
        return Ok(String::new());
    }
    Ok(paragraph(suite::capture_prints(builder, lesson, outcome)?))
}

/// A paragraph that shows what was `printed`. It is empty if nothing was.
pub fn paragraph(printed: Option<Printed>) -> String {
    let Some(Printed { during, text }) = printed else { return String::new() };
    let lines: String =
        both_ends(&text, END_LINES).iter().map(|line| format!("\n    {line}")).collect();
    format!("Your code printed this, {during}:\n{lines}")
}

/// The `file:line` of each print that a lesson's tests may reach.
pub fn places(workspace: &Workspace, lesson: &Lesson) -> Result<Vec<String>> {
    let mut code = workspace.code(lesson)?;
    code.append(&mut files::read_tree(&workspace.root, &lesson.path("tests/lesson.rs"))?);
    let mut places = Vec::new();
    for (path, content) in &code {
        for (number, line) in (1..).zip(files::text(content).lines()) {
            let prints = ["print!", "println!", "dbg!"].iter().any(|call| line.contains(call));
            if prints && !line.trim_start().starts_with("//") {
                places.push(format!("{path}:{number}"));
            }
        }
    }
    Ok(places)
}

/// The first and the last `count` lines of `text`. Control characters are removed, and very long
/// lines are cut.
pub fn both_ends(text: &str, count: usize) -> Vec<String> {
    let tidy = |line: &&str| {
        let line = anstream::adapter::strip_str(line).to_string().replace('\r', "");
        match line.char_indices().nth(WIDEST_LINE) {
            Some((end, _)) => format!("{}...", &line[..end]),
            None => line,
        }
    };
    let lines: Vec<&str> = text.lines().collect();
    if lines.len() <= 2 * count + 1 {
        return lines.iter().map(tidy).collect();
    }
    let (first, last) = (&lines[..count], &lines[lines.len() - count..]);
    first.iter().chain(&["(more lines are left out here)"]).chain(last).map(tidy).collect()
}
