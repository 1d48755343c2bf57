//! Hints and explanations: their words, their JSON, and a picture of each step when it is asked for.

use pyo3::prelude::*;
use serde_json::json;
use solver_core::boards::{self, Board};
use solver_core::format::Drawing;
use solver_core::report::Hint;
use solver_core::{Budget, Game, SolveError, Sudoku};

type Draw = dyn Fn(usize) -> Option<Drawing> + Send + Sync;

#[pyclass(frozen, module = "solver_core._native")]
pub struct Report {
    #[pyo3(get)]
    text: String,
    #[pyo3(get)]
    json: String,
    draw: Box<Draw>,
}

#[pymethods]
impl Report {
    /// The picture of a step, with some words beneath it.
    fn svg(&self, step: usize, caption: &str) -> Option<String> {
        let mut drawing = (self.draw)(step)?;
        drawing.caption(caption);
        Some(drawing.to_svg())
    }
}

pub fn classic_hint(sudoku: &Sudoku, teacher: bool) -> Result<Report, SolveError> {
    let hint = if teacher { sudoku.teacher_hint() } else { sudoku.hint() }?;
    let (text, json, sudoku) = (hint.to_string(), json!(hint).to_string(), sudoku.clone());
    let draw = move |_| {
        let Hint::Step(step) = &hint else { return None };
        let position = Game::new(&sudoku).ok()?.position().ok()?;
        Some(Drawing::of_step(sudoku.givens(), &position, step).with_coordinates())
    };
    Ok(Report { text, json, draw: Box::new(draw) })
}

pub fn classic_explanation(sudoku: &Sudoku, teacher: bool) -> Result<Report, SolveError> {
    let explanation = if teacher { sudoku.teacher_explanation() } else { sudoku.explain() }?;
    let (text, json, givens) =
        (explanation.to_string(), json!(explanation).to_string(), *sudoku.givens());
    let draw = move |number| {
        let (position, step) = explanation.start.along(&explanation.steps).nth(number)?;
        Some(Drawing::of_step(&givens, &position, step).with_coordinates())
    };
    Ok(Report { text, json, draw: Box::new(draw) })
}

pub fn board_hint(board: &Board, budget: u64) -> Result<Report, boards::SolveError> {
    let hint = board.hint(&mut Budget::new(budget))?;
    let (text, json) = (hint.to_string(), json!(hint).to_string());
    let steps = if let boards::Hint::Step(step) = hint { vec![step] } else { Vec::new() };
    Ok(Report { text, json, draw: drawing_of(board.clone(), board.filled(), steps) })
}

pub fn board_explanation(board: &Board, budget: u64) -> Result<Report, boards::SolveError> {
    let explanation = board.explain(&mut Budget::new(budget))?;
    let (text, json) = (explanation.to_string(), json!(explanation).to_string());
    Ok(Report {
        text,
        json,
        draw: drawing_of(board.clone(), board.givens().clone(), explanation.steps),
    })
}

fn drawing_of(board: Board, start: boards::Values, steps: Vec<boards::Step>) -> Box<Draw> {
    Box::new(move |number| {
        let position = board.positions(start.clone(), steps.get(..=number)?).pop()?;
        Some(Drawing::of_board_step(&board, &position, &steps[number]))
    })
}
