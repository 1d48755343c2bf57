//! Lesson 27's race.

use lesson_27::{Finish, Lap, RUNNERS, Runner};
use serde_json::json;

use crate::frame::Outcome;
use crate::text;

/// Each runner's budget, as in lesson 27.
const RACE_NODES: u64 = 200_000;

pub fn race(text: &str) -> Outcome {
    // `text::clues` reads empty text as an empty grid, because the Enter mode starts with one. The
    // race must refuse empty text, or it would solve that grid.
    if text.trim().is_empty() {
        return Err("The box is empty. Paste a puzzle, or choose one above.".into());
    }
    let puzzle = text::clues(text)?;
    let row = |((name, _), lap): ((&str, Runner), Lap)| {
        let finish = match lap.finish {
            Finish::Solved(_) => "solved".to_string(),
            Finish::Wrong(flaw) => format!("wrong: {flaw}"),
            Finish::NoSolution => "no solution".to_string(),
            Finish::GaveUp => "gave up".to_string(),
        };
        json!({"name": name, "nodes": lap.nodes, "finish": finish})
    };
    let laps = RUNNERS.into_iter().zip(lesson_27::race(&puzzle, RACE_NODES));
    Ok(json!({"laps": laps.map(row).collect::<Vec<_>>(), "limit": RACE_NODES}))
}
