//! `sudoku explain`.

use clap::Args;
use serde_json::{Value as Json, json};
use solver_core::Grid;
use solver_core::logic::Technique::{HiddenSingle, LastCell, NakedSingle};
use solver_core::report::{Explanation, Finding};

use super::rate;
use crate::error::Error;
use crate::output::line::on_one_line;
use crate::output::{Answer, Content, Painter, Panel};
use crate::run::{BatchSize, CommonOptions, OnBoard, Question};
use crate::status::Status;

/// Solve each puzzle as a person would, with the reason for every step
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku generate --level hard | sudoku explain")]
pub struct Options {
    /// Take the steps that a person would find most easily, by the names that players use
    #[arg(long)]
    teacher: bool,
    #[command(flatten)]
    common: CommonOptions,
}

pub fn run(Options { teacher, common }: Options) -> Result<Status, Error> {
    let question = Question {
        columns: [&rate::COLUMNS[..], &["steps"]].concat(),
        batch_size: Some(BatchSize::ONE),
        has_lists: true,
        on_board: OnBoard::answer(|reply, subject, board| {
            reply.answer(subject, Finding::Unique, &board.explain(&mut reply.budget())?);
            Ok(())
        }),
        ..Question::default()
    };
    let summary = question.ask_each(&common, move |reply, record, engine| {
        let start = record.start(engine, &mut reply.budget())?;
        let mut steps = Vec::new();
        let grade = rate::grade(reply, &start, |step| steps.push(step.clone()))?;
        let explanation = match teacher {
            true => Explanation::of_teacher(start, grade, &mut reply.budget())?,
            false => Explanation::new(start, steps, grade),
        };
        reply.answer(record, Finding::Unique, &explanation);
        Ok(())
    })?;
    Ok(summary.status)
}

impl Answer for Explanation {
    fn line(&self) -> String {
        self.to_string()
    }

    fn json_fields(&self) -> Json {
        json!(self)
    }

    fn csv_fields(&self) -> Json {
        let mut fields = self.grade.csv_fields();
        fields["steps"] = json!(on_one_line(&Vec::from_iter(self.numbered_steps()).join("\n")));
        fields
    }

    fn caption(&self, _: Finding) -> String {
        self.grade.to_string()
    }

    fn grid(&self, painter: &Painter) -> Option<String> {
        let mut parts = vec![painter.boxed(painter.givens)];
        for ((position, step), words) in self.start.along(&self.steps).zip(self.numbered_steps()) {
            parts.push(match step.technique {
                // A single needs no picture.
                LastCell | HiddenSingle | NakedSingle => words,
                _ => format!("\n{words}\n{}\n", painter.step(&position, step)),
            });
        }
        parts.extend([painter.boxed(self.start.solution()), self.summary()]);
        Some(parts.join("\n"))
    }

    fn panels(&self, givens: &Grid, _caption: String) -> Vec<Panel> {
        let steps = self.start.along(&self.steps).zip(self.numbered_steps());
        let steps = steps.map(|((position, step), words)| (Content::step(&position, step), words));
        let end = (Content::Filled(*self.start.solution()), self.summary());
        steps.chain([end]).map(|(content, words)| Panel::new(givens, content, words)).collect()
    }
}
