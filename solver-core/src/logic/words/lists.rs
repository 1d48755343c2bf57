//! Lists in a sentence, such as "1, 4 and 7".

use std::fmt::Display;

use crate::{Area, Square};

fn join(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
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

/// Says what each cell is. Cells that are the same share a clause, as in "r1c1 and r1c2 are 4 or 9".
pub fn statements(facts: impl IntoIterator<Item = (Square, String)>) -> Vec<String> {
    let mut groups: Vec<(Vec<Square>, String)> = Vec::new();
    for (cell, fact) in facts {
        match groups.iter_mut().find(|(_, same)| *same == fact) {
            Some((cells, _)) => cells.push(cell),
            None => groups.push((vec![cell], fact)),
        }
    }
    let clause = |(cells, fact): (Vec<Square>, String)| {
        format!("{} {} {fact}", and(&cells), if cells.len() == 1 { "is" } else { "are" })
    };
    groups.into_iter().map(clause).collect()
}

/// Lists units, as in "row 5", "columns 2 and 8", or "box 1 and row 2".
pub fn list_units(units: &[Area]) -> String {
    let numbers = |number: fn(&Area) -> Option<u8>| {
        let numbers: Option<Vec<u8>> = units.iter().map(number).collect();
        numbers.filter(|numbers| numbers.len() > 1).map(|all| and(all.iter().map(|one| one + 1)))
    };
    let rows = numbers(|unit| if let Area::Row(row) = unit { Some(*row) } else { None });
    let columns = numbers(|unit| if let Area::Column(at) = unit { Some(*at) } else { None });
    match (rows, columns) {
        (Some(rows), _) => format!("rows {rows}"),
        (_, Some(columns)) => format!("columns {columns}"),
        _ => and(units),
    }
}
