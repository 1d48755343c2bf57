//! Help for a player: the next step in rising detail, or a mistake and why it is one.

use serde_json::json;
use solver_core::format::{Drawing, Ink};
use solver_core::logic::{Effect, Mistake, Refutation};
use solver_core::peers;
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
    let (game, hint) = (&table.game, table.game.teacher_hint().map_err(trouble)?);
    let (frames, next) = match (&hint, hint.mistake()) {
        (_, Some(mistake)) => {
            (vec![Frame::new(&board_with(table, mistake), &hint)], Some(Move::mending(mistake)))
        }
        (Hint::Step(step), _) => {
            let position = game.position().map_err(trouble)?;
            // A step that removes candidates cannot be looked for without them.
            let searched = match step.effect {
                Effect::Place(_) => board(table),
                Effect::Remove(_) => {
                    Drawing::of_marks(game.givens(), &game.filled(), &game.marks())
                }
            };
            let nudge = |detail| Frame::new(&searched, hint.with_detail(detail));
            let whole = Frame::of_step(game.givens(), &position, step);
            let frames = vec![nudge(Detail::Where), nudge(Detail::Technique), whole];
            (frames, Some(Move::from(&step.effect)))
        }
        (Hint::Solved, _) => (vec![Frame::new(&board(table), "It is solved already.")], None),
        _ => (vec![Frame::new(&board(table), "No technique gets further from here.")], None),
    };
    let next = next.map(|it| it.to_string());
    Ok(json!({"frames": frames, "move": next, "isMistake": hint.mistake().is_some()}))
}

/// The steps that show the hint's mistake to be one.
pub fn why(table: &Table) -> Outcome {
    let (game, givens) = (&table.game, table.game.givens());
    let first = game.mistakes().first().map(|&mistake| game.why(mistake));
    let proof = first.transpose().map_err(trouble)?.flatten().ok_or("There is no mistake.")?;
    let Refutation { mistake, start, steps, .. } = &proof;
    let frames = match &steps[..] {
        [] => {
            let (cell, mut drawing) = (mistake.cell(), board_with(table, *mistake));
            let twin = peers(cell).find(|&peer| start.grid()[peer] == game.filled()[cell]);
            drawing.shade(twin, Ink::Amber);
            vec![Frame::new(&drawing, &proof)]
        }
        [only] => vec![Frame::new(&Drawing::of_step(givens, start, only), &proof)],
        _ => {
            // The proof's words end with what its steps come to.
            let conclusion = proof.to_string().lines().last().map(String::from);
            let mut frames = Frame::of_steps(givens, start, steps);
            frames.extend(conclusion.map(|words| Frame::new(&board_with(table, *mistake), words)));
            frames
        }
    };
    Ok(json!({"frames": frames}))
}
