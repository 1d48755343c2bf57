//! The combinations of input and output format that can be timed.

use anyhow::{Context, Result};
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Lines,
    /// A table as on Kaggle, with each solution beside its puzzle.
    FromCsv,
    ToCsv,
    ToJson,
}

impl Shape {
    pub const ALL: [Shape; 4] = [Shape::Lines, Shape::FromCsv, Shape::ToCsv, Shape::ToJson];

    /// What follows the name of the list, in the table of results.
    pub fn suffix(self) -> &'static str {
        ["", ", from CSV", ", to CSV", ", to JSON"][self as usize]
    }

    /// The value of `--format`.
    pub fn format(self) -> &'static str {
        ["line", "line", "csv", "json"][self as usize]
    }

    /// Extracts each answer from `output`, and writes it as in the line format.
    pub fn answers(self, output: &str) -> Result<Vec<String>> {
        match self {
            Shape::Lines | Shape::FromCsv => {
                Ok(output.lines().map(|line| line.trim().into()).collect())
            }
            Shape::ToCsv => {
                let answer = |row: csv::Result<csv::StringRecord>| {
                    let row = row?;
                    let (verdict, solution) =
                        row.get(3).zip(row.get(4)).context("a row is short")?;
                    Ok(if solution.is_empty() { verdict } else { solution }.replace(' ', ""))
                };
                csv::Reader::from_reader(output.as_bytes()).records().map(answer).collect()
            }
            Shape::ToJson => {
                let answer = |line| {
                    let row: Value = serde_json::from_str(line)?;
                    let answer = row["solution"].as_str().or(row["verdict"].as_str());
                    Ok(answer.context("an object has no verdict")?.to_string())
                };
                output.lines().map(answer).collect()
            }
        }
    }
}
