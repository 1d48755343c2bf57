//! `sudoku candidates`.

use clap::Args;
use serde_json::{Value as Json, json};
use solver_core::clues::true_candidates;
use solver_core::format::{Highlights, to_sukaku};
use solver_core::report::Finding;
use solver_core::{CandidateGrid, Cell, Digit, Marks, Sudoku};

use crate::error::Error;
use crate::output::Answer;
use crate::run::{BatchSize, CommonOptions, Question};
use crate::status::Status;

/// Print the digits that the givens still allow in each cell
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku candidates --format grid puzzles.txt")]
pub struct Options {
    /// Print only the candidates that appear in at least one solution
    #[arg(long = "true")]
    only_true: bool,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { only_true, common }: Options) -> Result<Status, Error> {
    let question = Question {
        columns: vec!["candidates"],
        batch_size: only_true.then_some(BatchSize::ADAPTIVE),
        accepts: |finding| finding == Finding::Multiple,
        ..Question::default()
    };
    let summary = question.ask_each(&common, move |reply, record, search| {
        let puzzle = record.sudoku();
        puzzle.require_classic("the command candidates")?;
        let mut marks = puzzle.candidates().to_grid().expect("a classic puzzle is 9 by 9");
        let mut finding = Finding::of_rules(puzzle);
        if only_true {
            finding = search.verdict(puzzle).into();
            if !matches!(finding, Finding::Unique | Finding::Multiple) {
                reply.verdict(record, finding);
                return Ok(());
            }
            let budget = &mut search.budget();
            marks = true_candidates(&marks, search.engine(), budget)?;
        }
        reply.answer(record, finding, &Candidates { puzzle, marks });
        Ok(())
    })?;
    Ok(summary.status)
}

struct Candidates<'a> {
    puzzle: &'a Sudoku,
    marks: CandidateGrid,
}

impl Answer for Candidates<'_> {
    fn line(&self) -> String {
        to_sukaku(&self.marks)
    }

    fn json_fields(&self) -> Json {
        let digits = |cell: Cell| self.marks[cell].into_iter().map(Digit::get).collect();
        let cells: Vec<Vec<u8>> = Cell::all().map(digits).collect();
        json!({"candidates": cells})
    }

    fn csv_fields(&self) -> Json {
        // A line with at most one dot looks like a number to a spreadsheet or to pandas. Spaces
        // between the rows prevent that.
        let line = self.line();
        let separator = if line.matches('.').count() <= 1 { " " } else { "" };
        let rows: Vec<&str> = (0..9).map(|row| &line[81 * row..][..81]).collect();
        json!({"candidates": rows.join(separator)})
    }

    fn caption(&self, finding: Finding) -> String {
        self.puzzle.caption(finding)
    }

    fn highlights(&self) -> Highlights {
        Highlights::default().with_marks(Marks::from(&self.marks))
    }
}
