//! Help for a player: the next step in rising detail, or a mistake and why it is one.

use serde_json::json;
use solver_core::format::{Drawing, Ink};
use solver_core::logic::Mistake;
use solver_core::report::{Detail, Hint};

use crate::frame::{Frame, Outcome};
use crate::moves::Move;
use crate::notice::trouble;
use crate::table::Table;

fn board(table: &Table) -> Drawing {
    Drawing::of_marks(table.game.givens(), &table.game.filled(), &table.marks())
}

fn board_with(table: &Table, mistake: Mistake) -> Drawing {
    let mut drawing = board(table);
    drawing.shade([mistake.cell()], Ink::Red);
    drawing
}

/// A frame for each level of detail, and the move that the last one calls for.
pub fn hint(table: &Table) -> Outcome {
    let (game, hint) = (&table.game, table.game.hint().map_err(trouble)?);
    let (frames, next) = match &hint {
        Hint::Step(step) => {
            let nudge = |detail| Frame::new(&board(table), hint.with_detail(detail));
            let whole =
                Frame::of_step(game.givens(), &game.to_sudoku().position().map_err(trouble)?, step);
            let frames = vec![nudge(Detail::Where), nudge(Detail::Technique), whole];
            (frames, Some(Move::from(&step.effect)))
        }
        Hint::Mistake(mistake) => {
            (vec![Frame::new(&board_with(table, *mistake), &hint)], Some(Move::mending(*mistake)))
        }
        Hint::Solved => (vec![Frame::new(&board(table), "It is solved already.")], None),
        _ => (vec![Frame::new(&board(table), "No technique gets further from here.")], None),
    };
    let (next, is_mistake) = (next.map(|it| it.to_string()), !game.mistakes().is_empty());
    Ok(json!({"frames": frames, "move": next, "isMistake": is_mistake}))
}

/// The steps that show the hint's mistake to be one.
pub fn why(table: &Table) -> Outcome {
    let hint = table.game.hint().map_err(trouble)?;
    let Hint::Mistake(mistake) = hint else { return Err("There is no mistake.".into()) };
    Ok(json!({"frames": [Frame::new(&board_with(table, mistake), &hint)]}))
}
