//! The tests of each lesson, in one file for each part of the course.
//!
//! A case may ask only for what the chapters specify exactly, so that every right answer passes.
//! It must also be quick, because Python is up to a hundred times slower than Rust.

mod board;
mod generation;
mod propagation;
mod search;

use serde_json::{Value, json};

use crate::Test;
use crate::dice::Dice;

/// The tests whose cases we have chosen, to catch the mistakes that beginners make.
pub fn chosen(lesson: usize) -> Vec<Test> {
    match lesson {
        ..=9 => board::chosen(lesson),
        10..=14 => search::chosen(lesson),
        15..=20 => propagation::chosen(lesson),
        _ => generation::chosen(lesson),
    }
}

pub fn random(lesson: usize, dice: &mut Dice) -> Vec<Test> {
    match lesson {
        ..=9 => board::random(lesson, dice),
        10..=14 => search::random(lesson, dice),
        15..=20 => propagation::random(lesson, dice),
        _ => generation::random(lesson, dice),
    }
}

/// Each row of a JSON list, as the arguments of one case.
fn rows(cases: Value) -> Vec<Value> {
    cases.as_array().cloned().unwrap_or_default()
}

/// One case for each of these grids, which is the case's only argument.
fn each<T: ToString>(grids: impl IntoIterator<Item = T>) -> Vec<Value> {
    grids.into_iter().map(|grid| json!([grid.to_string()])).collect()
}

/// A grid that has only these clues, as in `with_clues("r1c1=5 r2c2=5")`.
fn with_clues(clues: &str) -> String {
    changed(&".".repeat(81), clues)
}

/// A copy of `grid` with these changes, in the form that [`with_clues`] takes. A `.` is a blank.
fn changed(grid: &str, changes: &str) -> String {
    let mut grid = grid.to_string();
    for (cell, symbol) in changes.split(' ').filter_map(|change| change.split_once('=')) {
        let index = fixtures::parse::<lesson_27::Cell>(cell).index();
        grid.replace_range(index..=index, symbol);
    }
    grid
}
