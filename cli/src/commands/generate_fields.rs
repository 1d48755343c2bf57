//! `sudoku generate --with`: what `solve`, `rate` and `explain` would say of each new puzzle.

use clap::ValueEnum;
use serde_json::Value as Json;
use solver_core::engine::Engine;
use solver_core::logic::Position;
use solver_core::report::Explanation;
use solver_core::{Budget, GaveUp, Grid};

use super::rate;
use crate::output::{Answer, Givens};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Field {
    /// The field of solve
    Solution,
    /// The fields of rate, which include the level
    Rating,
    /// The level alone, which other boards have too
    Level,
    /// The steps of explain
    Steps,
}

/// The columns of these fields, in the same order however they were listed.
pub fn columns(fields: &[Field]) -> Vec<&'static str> {
    let of = |field| match field {
        Field::Solution => &["solution"][..],
        Field::Rating => &rate::COLUMNS,
        Field::Level if fields.contains(&Field::Rating) => &[],
        Field::Level => &["level"],
        Field::Steps => &["steps"],
    };
    let chosen = Field::value_variants().iter().filter(|field| fields.contains(field));
    chosen.flat_map(|&field| of(field)).copied().collect()
}

/// A puzzle, with what was asked about it.
pub struct Described<'a> {
    puzzle: &'a Grid,
    solution: Grid,
    /// Its grade, or its explanation.
    report: Option<Box<dyn Answer>>,
}

/// Each puzzle's fields, unless a budget of `nodes` runs out on it.
pub fn describe<'a>(
    puzzles: &[&'a Grid],
    fields: &[Field],
    engine: &mut dyn Engine,
    nodes: u64,
) -> Vec<Result<Described<'a>, GaveUp>> {
    let verdicts = engine.verdicts_of(puzzles, nodes);
    let described = puzzles.iter().zip(verdicts).map(|(&puzzle, verdict)| {
        let (solution, budget) = (verdict?.solution().or(Err(GaveUp))?, &mut Budget::new(nodes));
        let mut start = || Position::new(puzzle, engine, &mut Budget::new(nodes)).or(Err(GaveUp));
        let report: Option<Box<dyn Answer>> = if fields.contains(&Field::Steps) {
            Some(Box::new(Explanation::of(start()?, budget)?))
        } else if fields.iter().any(|&field| field != Field::Solution) {
            Some(Box::new(start()?.grade(budget)?))
        } else {
            None
        };
        Ok(Described { puzzle, solution, report })
    });
    described.collect()
}

impl Answer for Described<'_> {
    fn line(&self) -> String {
        Givens(self.puzzle).line()
    }

    fn solution(&self) -> Option<&Grid> {
        Some(&self.solution)
    }

    fn json_fields(&self) -> Json {
        self.report.as_ref().map_or(Json::Null, |report| report.json_fields())
    }

    fn csv_fields(&self) -> Json {
        self.report.as_ref().map_or(Json::Null, |report| report.csv_fields())
    }
}
