//! Lists in a sentence, such as "1, 4 and 7".

use std::fmt::Display;

use crate::{Unit, UnitKind};

fn join(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, "and")
}

pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, "or")
}

/// Units: "row 5", "columns 2 and 8", or "box 1 and row 2".
pub fn listed(units: &[Unit]) -> String {
    let numbers = || and(units.iter().map(|unit| unit.position() + 1));
    match units {
        [first, second] if first.kind() != second.kind() => and(units),
        [first, _, ..] if first.kind() == UnitKind::Row => format!("rows {}", numbers()),
        [first, _, ..] if first.kind() == UnitKind::Column => format!("columns {}", numbers()),
        _ => and(units),
    }
}
