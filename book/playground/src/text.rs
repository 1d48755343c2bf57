//! From the text in the playground's box to a record, and back.

use solver_core::format::{Note, ReadError, Reader, Record, to_hodoku};
use solver_core::{CandidateGrid, Grid};

use crate::frame::Outcome;

/// The first puzzle of `text`, and what else there is to say about the text.
/// Nothing is the empty grid.
pub fn read(text: &str) -> Outcome<(Record, Vec<String>)> {
    let text = if text.trim().is_empty() { &Grid::EMPTY.to_string() } else { text };
    let mut reader = Reader::new(text.as_bytes());
    let record = reader.next().unwrap_or(Err(ReadError::NoPuzzle)).map_err(unreadable)?;
    let more = reader.by_ref().count();
    let mut notes = Vec::from_iter(reader.notes().iter().map(remark));
    notes.extend(
        (more > 0).then(|| format!("This is the first of {} puzzles in the text.", more + 1)),
    );
    Ok((record, notes))
}

/// The command's message, with its place in words where the command has `1:81:`.
fn unreadable(error: ReadError) -> String {
    let message = error.to_string();
    let Some(place) = error.place() else { return format!("This cannot be read: {message}.") };
    let why = message.trim_start_matches(&format!("{place}: "));
    format!("This cannot be read: {why} (line {}, column {}).", place.line, place.column)
}

fn remark(note: &Note) -> String {
    let message = note.to_string();
    format!("Line {}: {}.", note.place.line, message.splitn(3, ": ").last().unwrap_or_default())
}

/// A game in one line that reads back the same. Where 81 cells will not do, it is HoDoKu's.
pub fn write(givens: &Grid, entries: &Grid, marks: Option<&CandidateGrid>) -> String {
    if *entries == Grid::EMPTY && marks.is_none() {
        return givens.to_string();
    }
    to_hodoku(givens, entries, marks)
}
