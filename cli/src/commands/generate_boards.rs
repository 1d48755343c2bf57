//! `sudoku generate` with `--box` or `--variant`.

use serde_json::{Value as Json, json};
use solver_core::boards::{Board, Generator, SolveError};
use solver_core::report::Finding;
use solver_core::{Budget, GaveUp};

use super::generate_fields::Field;
use crate::output::{Answer, BoardGivens, Chunk, Origin, Renderer, Row};
use crate::run::gave_up;
use crate::status::Status;

#[derive(Clone)]
pub struct BoardMaker {
    pub generator: Generator,
    pub seed: u64,
    pub nodes: u64,
    pub fields: Vec<Field>,
    pub renderer: Renderer,
}

impl BoardMaker {
    /// Makes one board, and writes its row.
    pub fn write(&self, index: u64, chunk: &mut Chunk) {
        let &BoardMaker { ref generator, seed, nodes, ref fields, ref renderer } = self;
        let origin = Origin::Generated { seed, index };
        let made = generator.puzzle(index, &mut Budget::new(nodes)).and_then(|board| {
            let fields = fields_of(&board, fields, &mut Budget::new(nodes)).or(Err(GaveUp))?;
            Ok((board, fields))
        });
        match made {
            Ok((board, (json, csv))) => {
                let row = Row { board: Some(&board), ..Row::new(origin, Finding::Unique) };
                renderer.row(chunk, row, &Made { givens: BoardGivens(&board), json, csv });
            }
            Err(GaveUp) => {
                chunk.raise_status(Status::GaveUp);
                // The later ones would most likely fail too.
                chunk.is_last = true;
                let error =
                    format!("{origin}: {}, but there may be no such puzzle", gave_up(nodes));
                renderer.row(
                    chunk,
                    Row { error: Some(error), ..Row::new(origin, Finding::GaveUp) },
                    &Finding::GaveUp,
                );
            }
        }
    }
}

/// The further fields for JSON, and for CSV.
fn fields_of(
    board: &Board,
    fields: &[Field],
    budget: &mut Budget,
) -> Result<(Json, Json), SolveError> {
    let (mut json, mut csv) = (json!({}), json!({}));
    if fields.iter().any(|&field| field != Field::Solution) {
        let explanation = board.explain(budget)?;
        (json, csv) = (explanation.json_fields(), explanation.csv_fields());
    }
    if fields.contains(&Field::Solution) {
        json["solution"] = json!(board.solve(budget)?.to_string());
        csv["solution"] = json["solution"].clone();
    }
    Ok((json, csv))
}

struct Made<'a> {
    givens: BoardGivens<'a>,
    json: Json,
    csv: Json,
}

impl Answer for Made<'_> {
    fn line(&self) -> String {
        self.givens.line()
    }

    fn caption(&self, finding: Finding) -> String {
        self.givens.caption(finding)
    }

    fn json_fields(&self) -> Json {
        self.json.clone()
    }

    fn csv_fields(&self) -> Json {
        self.csv.clone()
    }
}
