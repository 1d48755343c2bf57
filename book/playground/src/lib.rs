//! The engine for the book's pages: one function, from a request in JSON to an answer in JSON.
//!
//! This crate does all the Sudoku work, which includes drawing the pictures and writing the
//! explanations. The pages only show the results.

mod board;
mod entering;
mod explaining;
mod frame;
mod hints;
mod moves;
mod notice;
mod playing;
mod practice;
mod race;
mod replay;
mod steppers;
mod table;
mod text;

use serde::Deserialize;
use serde_json::json;

use crate::frame::Outcome;
use crate::table::{SavedGame, Table};

/// What a page can ask. `text` is a puzzle in any format.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Request {
    Look { text: String },
    Edit { text: String, cell: usize, digit: u8 },
    Generate { level: String, seed: String },
    Rate { text: String },
    Play { game: SavedGame, input: playing::Input },
    Hint { game: SavedGame },
    Why { game: SavedGame },
    Explain { text: String, order: String },
    Techniques,
    Practise { attempt: practice::Attempt, input: practice::Input },
    Lesson { text: String, lesson: steppers::Lesson },
    Race { text: String },
}

/// Answers a request. If the request fails, the answer is an object whose only field is `error`.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(request: &str) -> String {
    dispatch(request).unwrap_or_else(|error| json!({"error": error.to_string()})).to_string()
}

fn dispatch(request: &str) -> Outcome {
    match serde_json::from_str(request)? {
        Request::Look { text } => entering::look(&text),
        Request::Edit { text, cell, digit } => entering::edit(&text, cell, digit),
        Request::Generate { level, seed } => entering::generate(&level, &seed),
        Request::Rate { text } => explaining::rate(&text),
        Request::Play { game, input } => playing::play(game, input),
        Request::Hint { game } => hints::hint(&Table::new(&game)?),
        Request::Why { game } => hints::why(&Table::new(&game)?),
        Request::Explain { text, order } => explaining::explain(&text, &order),
        Request::Techniques => Ok(practice::techniques()),
        Request::Practise { attempt, input } => practice::practise(&attempt, input),
        Request::Lesson { text, lesson } => {
            Ok(json!({"frames": lesson.frames(&text::clues(&text)?)?}))
        }
        Request::Race { text } => race::race(&text),
    }
}
