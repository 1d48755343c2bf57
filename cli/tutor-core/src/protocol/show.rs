//! Showing a call and its answer to a person, with cells named and grids drawn.
//!
//! A learner's answer may have any form. A value that does not have the expected form is shown as
//! plain JSON.

use failures::compare::draw_grids;
use serde_json::Value;

use super::calls::Call;
use super::vectors::Case;
use crate::terminal::one_line;

/// A list that is wider than this gets one line for each item.
const WIDEST_LIST: usize = 60;

/// The lists that start with a word, and the names of the items after that word.
const TAGS: [(&str, &[&str]); 8] = [
    ("length", &[""]),
    ("stray", &["cell"]),
    ("blank", &["cell"]),
    ("clue-changed", &["cell"]),
    ("clash", &["cell"]),
    ("not-a-candidate", &["cell", ""]),
    ("no-digit", &["cell"]),
    ("no-place", &["unit", ""]),
];

/// The call and each of its arguments, followed by the line that the program gets.
pub fn call(case: &Case) -> String {
    let names = Call::named(&case.call).map_or("", |call| call.arguments);
    let arguments = draw_grids(&parts(names, &case.arguments)).replace('\n', "\n    ");
    format!(
        "The call that fails: {}\n\n    {arguments}\n\nYour program gets that call as this line:\n{}",
        case.call,
        case.question()
    )
}

/// An answer to `case`. A grid is on a line of its own, which `failures` then draws.
pub fn answer(case: &Case, value: &Value) -> String {
    match Call::named(&case.call).map_or("", |call| call.parts) {
        names if names.contains(',') => parts(names, value),
        name => block(name, value),
    }
}

/// Each item of a list, below or beside its name.
fn parts(names: &str, value: &Value) -> String {
    let names: Vec<&str> = names.split_terminator(", ").collect();
    let items = value.as_array().filter(|items| items.len() == names.len() && tag(items).is_none());
    let Some(items) = items else { return block("", value) };
    let part = |(name, item): (&&str, &Value)| match block(name, item) {
        text if text.contains('\n') || is_grid(item) => format!("{name}:\n{text}"),
        text => format!("{name}: {text}"),
    };
    names.iter().zip(items).map(part).collect::<Vec<_>>().join("\n")
}

/// A value, on as many lines as it needs.
fn block(name: &str, value: &Value) -> String {
    let line = inline(name, value);
    let Some(items) = value.as_array() else { return line };
    let texts: Option<Vec<&str>> = items.iter().map(Value::as_str).collect();
    let is_set = |text: &&str| text.len() <= 9 && text.bytes().all(|byte| byte.is_ascii_digit());
    let lines: Vec<String> = match (name, texts) {
        ("marks", Some(sets)) if sets.len() == 81 && sets.iter().all(is_set) => pencil_marks(&sets),
        ("lines", Some(lines)) if lines.len() > 1 => {
            let visible = |line: &str| {
                if line.is_empty() { "(an empty line)".into() } else { one_line(line) }
            };
            lines.into_iter().map(visible).collect()
        }
        _ if line.len() <= WIDEST_LIST => return line,
        ("laps", _) => items.iter().map(|lap| parts("result, nodes", lap)).collect(),
        _ => items.iter().map(|item| inline(item_name(name), item)).collect(),
    };
    lines.join("\n")
}

/// A value on one line. A cell or a unit is followed by the name that the book uses for it.
fn inline(name: &str, value: &Value) -> String {
    match (name.rsplit(' ').next().unwrap_or_default(), value.as_u64(), value.as_array()) {
        ("cell", Some(cell @ 0..81), _) => format!("{cell} (r{}c{})", cell / 9 + 1, cell % 9 + 1),
        ("unit", Some(unit @ 0..27), _) => {
            let kind = ["row", "column", "box"][unit as usize / 9];
            format!("{unit} ({kind} {})", unit % 9 + 1)
        }
        (last_word, _, Some(items)) => {
            let name_of = |index: usize| match (tag(items), last_word) {
                (Some(names), _) => names.get(index.wrapping_sub(1)).copied().unwrap_or_default(),
                (None, "placement") if index == 0 => "cell",
                (None, _) => item_name(last_word),
            };
            let show = |(index, item)| inline(name_of(index), item);
            format!("[{}]", items.iter().enumerate().map(show).collect::<Vec<_>>().join(", "))
        }
        _ => one_line(&value.to_string()),
    }
}

/// The name for one item of the list called `name`.
fn item_name(name: &str) -> &'static str {
    match name.rsplit(' ').next().unwrap_or_default() {
        "cells" => "cell",
        "units" => "unit",
        "notes" | "placements" | "guesses" => "placement",
        _ => "",
    }
}

fn tag(items: &[Value]) -> Option<&'static [&'static str]> {
    let word = items.first()?.as_str()?;
    TAGS.iter().find(|(tag, _)| *tag == word).map(|&(_, names)| names)
}

fn is_grid(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.len() == 81)
}

/// The lines of the picture that lesson 9 draws, with `!` for a cell that has no candidate.
fn pencil_marks(sets: &[&str]) -> Vec<String> {
    let width = sets.iter().map(|set| set.len()).fold(1, usize::max);
    let pad = |set: &&str| format!("{:width$}", if set.is_empty() { "!" } else { set });
    let three = |sets: &[&str]| sets.iter().map(pad).collect::<Vec<_>>().join(" ");
    let row = |sets: &[&str]| sets.chunks(3).map(three).collect::<Vec<_>>().join(" | ");
    let rule = format!("+{0}+{0}+{0}+", "-".repeat(3 * width + 4));
    let mut lines = vec![rule.clone()];
    for band in sets.chunks(27) {
        lines.extend(band.chunks(9).map(|sets| format!("| {} |", row(sets))));
        lines.push(rule.clone());
    }
    lines
}
