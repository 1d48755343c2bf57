//! Messages for the reader, in whole sentences.

use serde::Serialize;
use solver_core::SolveError;

/// A message, and whether it is good news, bad news or neither.
#[derive(Default, Serialize)]
pub struct Notice {
    pub words: String,
    tone: Tone,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "lowercase")]
enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Notice {
    pub fn plain(words: impl ToString) -> Notice {
        Notice { words: words.to_string(), tone: Tone::Plain }
    }

    pub fn good(words: impl ToString) -> Notice {
        Notice { tone: Tone::Good, ..Notice::plain(words) }
    }

    pub fn bad(words: impl ToString) -> Notice {
        Notice { tone: Tone::Bad, ..Notice::plain(words) }
    }
}

/// Why a puzzle cannot be played or explained, and what to do about it.
pub fn trouble(error: impl Into<SolveError>) -> String {
    match error.into() {
        SolveError::Invalid(clash) => sentence(clash),
        SolveError::Unsolvable => {
            "These clues have no solution. Look for one that is mistyped.".to_string()
        }
        SolveError::Multiple => {
            "These clues have more than one solution, so the puzzle needs more.".to_string()
        }
        SolveError::GaveUp(_) => "That is too much work, and the engine gave up.".to_string(),
        other => format!("There is no answer: {other}."),
    }
}

/// One of the library's messages, with a capital letter and a full stop. The name of a cell, such
/// as `r1c1`, keeps its small letter.
pub fn sentence(message: impl ToString) -> String {
    let mut words = message.to_string();
    let is_cell = words.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if let Some(first) = words.get_mut(..1).filter(|_| !is_cell) {
        first.make_ascii_uppercase();
    }
    words + "."
}

/// A count with its noun, such as "1 clue" or "17 clues".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
