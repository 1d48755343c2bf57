//! `sudoku rate`.

use clap::Args;
use serde_json::{Value as Json, json};
use solver_core::logic::{Grade, Level, Step, Technique};
use solver_core::report::Finding;

use crate::error::Error;
use crate::output::Answer;
use crate::run::{BatchSize, CommonOptions, Question, Reply};
use crate::status::Status;

/// The keys of a grade in the library's JSON.
pub const COLUMNS: [&str; 6] = ["rating", "level", "technique", "ep", "ed", "techniques"];

/// Print each puzzle's rating (as Sudoku Explainer gives it), its level and its hardest technique
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku rate --format csv puzzles.txt > ratings.csv")]
pub struct Options {
    /// Print only the level. Unlike the rating, this works on every board
    #[arg(long)]
    level_only: bool,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { level_only, common }: Options) -> Result<Status, Error> {
    let question = Question {
        columns: if level_only { vec!["level"] } else { COLUMNS.to_vec() },
        batch_size: Some(BatchSize::ADAPTIVE),
        ..Question::default()
    };
    let summary = question.ask_each(&common, move |reply, record, search| {
        // The steps get a new budget, separate from the search for the solution. Engines count
        // nodes differently, so with a shared budget, the point at which the rating gives up would
        // depend on the processor.
        let (sudoku, budget) = (record.sudoku(), &mut search.budget());
        if level_only {
            reply.answer(record, Finding::Unique, &search.position(sudoku)?.level(budget)?);
        } else {
            sudoku.require_classic("a Sudoku Explainer rating; --level-only gives a level")?;
            let grade = search.position(sudoku)?.grade(budget, |step| show_effort(reply, step))?;
            reply.answer(record, Finding::Unique, &grade);
        }
        Ok(())
    })?;
    Ok(summary.status)
}

/// Counts a step on the progress bar, if it is of a kind that is slow to find.
pub fn show_effort(reply: &Reply, step: &Step) {
    if step.technique >= Technique::DynamicChain {
        reply.progress().note_effort(1, "long chains");
    }
}

/// The column `techniques` in CSV, such as `last-cell=18 hidden-single=31`.
pub fn counts_as_text(counts: impl IntoIterator<Item = (Technique, usize)>) -> Json {
    let counts = counts.into_iter().map(|(technique, count)| format!("{technique}={count}"));
    json!(counts.collect::<Vec<_>>().join(" "))
}

impl Answer for Grade {
    fn line(&self) -> String {
        self.to_string()
    }

    fn json_fields(&self) -> Json {
        json!(self)
    }

    fn csv_fields(&self) -> Json {
        let mut fields = self.json_fields();
        fields["techniques"] = counts_as_text(self.techniques());
        fields
    }
}

impl Answer for Level {
    fn line(&self) -> String {
        self.to_string()
    }

    fn json_fields(&self) -> Json {
        json!({"level": self})
    }
}
