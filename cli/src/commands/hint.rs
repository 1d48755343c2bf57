//! `sudoku hint`.

use std::collections::HashSet;

use clap::builder::TypedValueParser;
use clap::{Args, value_parser};
use serde_json::{Value as Json, json};
use solver_core::engine::Engine;
use solver_core::format::Record;
use solver_core::logic::{Mistake, Position, Refutation, Standing, Technique};
use solver_core::report::{Detail, Finding, Hint};
use solver_core::{Budget, Game, GaveUp, Grid, SolveError, Sudoku};

use super::hint_boards;
use crate::error::Error;
use crate::output::line::on_one_line;
use crate::output::{Answer, Content, Painter, Panel};
use crate::run::{BatchSize, CommonOptions, OnBoard, Question, Reply};
use crate::status::Status;

/// Give the next step of each position, or point out a mistake in it
#[derive(Args)]
#[command(after_help = "Example:\n  sudoku hint --detail 1 game.sdk")]
pub struct Options {
    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    common: CommonOptions,
}

/// Which hints to give, and how much of each.
#[derive(Args, Clone, Copy)]
struct Request {
    /// 1: where to look; 2: which technique too; 3: the whole step
    #[arg(long, value_name = "1|2|3", default_value = "3")]
    #[arg(value_parser = value_parser!(u8).range(1..=3).try_map(|n| n.to_string().parse::<Detail>()))]
    detail: Detail,
    /// List every step that can be taken now
    #[arg(long)]
    all: bool,
    /// List the next steps up to one that places a digit, for a player with no pencil marks
    #[arg(long, conflicts_with_all = ["all", "technique"])]
    until_digit: bool,
    /// Look only for this technique, such as x-wing
    #[arg(long, value_name = "TECHNIQUE")]
    technique: Option<Technique>,
    /// Give the step that a person would find most easily, and name a wrongly removed candidate
    #[arg(long, conflicts_with_all = ["all", "technique"])]
    teacher: bool,
    /// As --teacher, and also show why a mistake is one
    #[arg(long, conflicts_with_all = ["all", "technique", "detail"])]
    why: bool,
}

pub fn run(Options { request, common }: Options) -> Result<Status, Error> {
    let request = Request { teacher: request.teacher || request.why, ..request };
    let mut columns = vec!["hint", "technique", "rating", "step", "mistake"];
    columns.extend(request.why.then_some("why"));
    let question = Question {
        columns,
        batch_size: Some(BatchSize::ONE),
        has_lists: request.is_for_list(),
        on_board: match request {
            Request { all: true, .. } => OnBoard::Refuse("hint --all"),
            Request { why: true, .. } => OnBoard::Refuse("hint --why"),
            Request { technique: Some(_), .. } => OnBoard::Refuse("hint --technique"),
            Request { detail, until_digit, .. } => hint_boards::on_board(detail, until_digit),
        },
        ..Question::default()
    };
    let summary = question
        .ask_each(&common, move |reply, record, engine| request.answer(reply, record, engine))?;
    Ok(summary.status)
}

impl Request {
    fn is_for_list(self) -> bool {
        self.all || self.until_digit
    }

    fn answer(
        self,
        reply: &mut Reply,
        record: &Record,
        engine: &mut dyn Engine,
    ) -> Result<(), SolveError> {
        let hints = match record.standing(engine, &mut reply.budget())? {
            Standing::Astray(mistakes) => self.mistakes(mistakes),
            Standing::OnTrack(position) if position.is_solved() => vec![(Hint::Solved, None)],
            Standing::OnTrack(position) => self.steps(&position, &mut reply.budget())?,
        };
        for (hint, position) in hints {
            let why = match hint.mistake().filter(|_| self.why) {
                Some(mistake) => {
                    let sudoku = Sudoku::from(record).with_budget(reply.budget().left());
                    Game::new(&sudoku)?.why(mistake)?
                }
                None => None,
            };
            let answer =
                Shown { hint, detail: self.detail, position, filled: record.filled(), why };
            reply.answer(record, Finding::Unique, &answer);
        }
        Ok(())
    }

    fn mistakes(self, mistakes: Vec<Mistake>) -> Vec<(Hint, Option<Position>)> {
        let wanted = if self.is_for_list() { usize::MAX } else { 1 };
        let tell = if self.teacher { Hint::correcting } else { Hint::Mistake };
        mistakes.into_iter().take(wanted).map(|mistake| (tell(mistake), None)).collect()
    }

    /// Each step that was asked for, with the position in which it is taken.
    fn steps(
        self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<(Hint, Option<Position>)>, GaveUp> {
        let steps = match self.technique {
            Some(technique) => position.steps_of(technique, budget)?,
            None if self.teacher => position.teacher_steps(budget)?,
            None if self.until_digit => position.steps_to_a_digit(budget)?,
            None if self.all => position.all_steps(budget)?,
            None => Vec::from_iter(position.next_step(budget)?),
        };
        if steps.is_empty() {
            return Ok(vec![(Hint::NoStep, None)]);
        }
        if self.until_digit {
            let path = position.along(&steps);
            return Ok(path.map(|(at, step)| (Hint::Step(step.clone()), Some(at))).collect());
        }
        // With less detail, different steps may read the same.
        let mut seen = HashSet::new();
        let is_new = |hint: &Hint| seen.insert(hint.with_detail(self.detail).to_string());
        let wanted = if self.all { usize::MAX } else { 1 };
        let hints = steps.into_iter().map(Hint::Step).filter(is_new).take(wanted);
        Ok(hints.map(|hint| (hint, Some(position.clone()))).collect())
    }
}

/// A hint, with what its picture needs.
struct Shown {
    hint: Hint,
    detail: Detail,
    /// For a step, the position in which it is taken.
    position: Option<Position>,
    /// The givens and the player's entries.
    filled: Grid,
    why: Option<Refutation>,
}

impl Shown {
    fn words(&self) -> String {
        let why = self.why.as_ref().map(|why| format!("\n{why}")).unwrap_or_default();
        format!("{}{why}", self.hint.with_detail(self.detail))
    }

    /// A picture that gives away no more than the words do. `solved` and `none` have no picture.
    fn picture(&self) -> Option<Content> {
        match (&self.hint, &self.position) {
            (Hint::Step(step), Some(position)) if self.detail == Detail::Step => {
                Some(Content::step(position, step))
            }
            (Hint::Step(_), Some(position)) => Some(Content::Filled(*position.grid())),
            (hint, _) => hint.mistake().map(|it| Content::Flawed(self.filled, it.cell())),
        }
    }
}

impl Answer for Shown {
    fn line(&self) -> String {
        on_one_line(&self.words())
    }

    fn json_fields(&self) -> Json {
        let mut fields = json!(self.hint.with_detail(self.detail));
        fields["why"] = json!(self.why);
        fields
    }

    fn csv_fields(&self) -> Json {
        let mut fields = self.json_fields();
        fields["hint"] = json!(on_one_line(&self.hint.with_detail(self.detail).to_string()));
        fields["why"] = json!(self.why.as_ref().map(|why| on_one_line(&why.to_string())));
        if let (Hint::Step(step), Detail::Step) = (&self.hint, self.detail) {
            fields["step"] = json!(step.effect.to_string());
        }
        fields
    }

    fn caption(&self, _: Finding) -> String {
        match self.hint {
            Hint::Solved | Hint::NoStep => self.words(),
            _ => "hint".to_string(),
        }
    }

    fn grid(&self, painter: &Painter) -> Option<String> {
        Some(format!("{}\n{}", painter.draw(&self.picture()?), self.words()))
    }

    fn panels(&self, givens: &Grid, _caption: String) -> Vec<Panel> {
        vec![Panel::new(givens, self.picture().unwrap_or(Content::Filled(*givens)), self.words())]
    }
}
