//! The values of the elective on solving like a person.

#[allow(dead_code, reason = "only the right finder is used here")]
#[path = "../../../../../lessons/electives/logic/7-planted-bugs/tests/finders/mod.rs"]
mod finders;

use elective_logic_7::*;
use fixtures::*;
use serde_json::{Value, json};

const PUZZLES: [(&str, &str); 8] = [
    ("easy", EASY),
    ("medium", MEDIUM),
    ("hard", HARD),
    ("hardest", HARDEST),
    ("pointing", POINTING),
    ("sets", SETS),
    ("x-wing", X_WING),
    ("xy-wing", XY_WING),
];

pub fn files() -> Vec<(String, Vec<Value>)> {
    let lessons = [
        [plain("naked_steps", find_naked_singles), plain("hidden_steps", find_hidden_singles)]
            .concat(),
        plain("locked", find_locked),
        [sized("naked_sets", find_naked_sets), sized("hidden_sets", find_hidden_sets)].concat(),
        sized("fish", find_fish),
        plain("xy_wings", find_xy_wings),
        PUZZLES.map(rating).to_vec(),
        PUZZLES.map(skyscrapers).to_vec(),
    ];
    (1..).zip(lessons).map(|(number, cases)| (format!("logic-{number}"), cases)).collect()
}

fn plain(call: &str, find: fn(&Sheet) -> Vec<Step>) -> Vec<Value> {
    let case = |(name, puzzle)| json!([call, [name], data(find(&Sheet::new(&parse(puzzle))))]);
    PUZZLES.map(case).to_vec()
}

fn sized(call: &str, find: fn(&Sheet, usize) -> Vec<Step>) -> Vec<Value> {
    let cases = |(name, puzzle)| {
        [2, 3]
            .map(|size| json!([call, [name, size], data(find(&Sheet::new(&parse(puzzle)), size))]))
    };
    PUZZLES.map(cases).concat()
}

fn rating((name, puzzle): (&str, &str)) -> Value {
    let explanation = explain(&parse(puzzle), &mut Budget::default()).expect("it is proper");
    json!(["ladder_rating", [name], explanation.rating().map(|rating| rating.0)])
}

/// Each Skyscraper as its digit, its feet, its tops and its removals. Every list is sorted.
fn skyscrapers((name, puzzle): (&str, &str)) -> Value {
    let indices = |cells: &[Cell]| {
        let mut indices: Vec<_> = cells.iter().map(|cell| cell.index()).collect();
        indices.sort();
        indices
    };
    let numbers = |Skyscraper { digit, feet, tops, removals }| {
        (digit.get(), indices(&feet), indices(&tops), indices(&removals))
    };
    let found = finders::search(&Sheet::new(&parse(puzzle)), None);
    let mut found: Vec<_> = found.into_iter().map(numbers).collect();
    found.sort();
    json!(["skyscrapers", [name], found])
}

/// Each step as its cells, its units and the marks that it places or removes. They are sorted,
/// since they may be found in any order.
fn data(steps: Vec<Step>) -> Value {
    let numbers = |step: Step| {
        let marks = match step.effect {
            Effect::Place(mark) => vec![mark],
            Effect::Remove(marks) => marks,
        };
        let cells: Vec<_> = step.cells.iter().map(|cell| cell.index()).collect();
        let units: Vec<_> = step.units.iter().map(|unit| unit.index()).collect();
        let marks: Vec<_> =
            marks.iter().map(|mark| (mark.cell.index(), mark.digit.get())).collect();
        (cells, units, marks)
    };
    let mut steps: Vec<_> = steps.into_iter().map(numbers).collect();
    steps.sort();
    json!(steps)
}
