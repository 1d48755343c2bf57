//! Showing a learner's answer beside the expected one.

use crate::compare::{SPACE, cell_changes, draw_grids, show_spaces};

/// More cells than this are wrong for one reason, and a longer list would not show it better.
const MOST_CELLS: usize = 5;
pub const MOST_LINES: usize = 30;

/// The two answers, side by side if they fit, and then the cells where they part.
pub fn contrast(expected: &str, actual: &str) -> String {
    let [expected, actual] = [expected, actual].map(|text| show_spaces(&draw_grids(text)));
    let mut text = lay_out(&expected, &actual);
    if text.contains(SPACE) {
        text += &format!("\n    {SPACE} stands for a space at the end of a line");
    }
    text
}

fn lay_out(expected: &str, actual: &str) -> String {
    if let (Some(expected), Some(actual)) = (on_one_line(expected), on_one_line(actual)) {
        return format!("    expected  {expected}\n    yours     {actual}");
    }
    let width = |text: &str| text.lines().map(|line| line.chars().count()).fold(8, usize::max);
    let (left, right) = (Vec::from_iter(expected.lines()), Vec::from_iter(actual.lines()));
    let height = left.len().max(right.len());
    // In a long answer, begin shortly before the first difference.
    let first = (0..height).find(|&row| left.get(row) != right.get(row)).unwrap_or(0);
    let start = if height > MOST_LINES { first.saturating_sub(3) } else { 0 };
    let mut lines = Vec::new();
    if width(expected) + width(actual) <= 84 {
        let (width, right_width) = (width(expected), width(actual));
        lines.push(format!("{:width$}    yours", "expected"));
        for row in (start..height).take(MOST_LINES) {
            let [left, right] =
                [&left, &right].map(|side| side.get(row).copied().unwrap_or_default());
            let mark = if left == right { "" } else { "  <" };
            lines.push(
                format!("{left:width$}    {right:right_width$}{mark}").trim_end().to_string(),
            );
        }
    } else {
        for (name, side) in [("expected", &left), ("yours", &right)] {
            lines.push(name.to_string());
            lines.extend(side.iter().skip(start).take(MOST_LINES).map(ToString::to_string));
        }
    }
    let changes = cell_changes(expected, actual);
    let cells = changes.iter().take(MOST_CELLS);
    lines.extend(cells.map(|change| {
        format!("{} should be {}, not {}", change.cell, change.before, change.after)
    }));
    if changes.len() > MOST_CELLS {
        lines.push(format!("and {} more", changes.len() - MOST_CELLS));
    }
    lines.iter().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}

/// A value that `{:#?}` spread over several lines, put back on one if it is short.
fn on_one_line(text: &str) -> Option<String> {
    let is_debug =
        text.lines().next().is_none_or(|first| first.ends_with(['(', '[', '{']) || first == text);
    let mut line = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    for (spread, tight) in [("( ", "("), ("[ ", "["), (", )", ")"), (", ]", "]"), (", }", " }")] {
        line = line.replace(spread, tight);
    }
    (is_debug && line.len() <= 100).then_some(line)
}
