//! Reads a classic puzzle from the text in the playground's box.

use solver_core::format::{Note, ReadError, Reader};
use solver_core::{Grid, Sudoku};

use crate::frame::Outcome;

/// Returns the first puzzle in `text`, and any remarks about the text. An empty text is read as the
/// empty grid. Only classic puzzles are accepted, so no other module has to handle other boards.
pub fn read(text: &str) -> Outcome<(Sudoku, Vec<String>)> {
    if text.trim().is_empty() {
        return Ok((Sudoku::from(Grid::EMPTY), Vec::new()));
    }
    let mut reader = Reader::new(text.as_bytes());
    let record = reader.next().unwrap_or(Err(ReadError::NoPuzzle)).map_err(unreadable)?;
    let sudoku = record.into_sudoku();
    classic_clues(&sudoku)?;
    let more = reader.by_ref().count();
    let mut notes: Vec<String> = unapplied_rules(&sudoku).into_iter().collect();
    notes.extend(reader.notes().iter().map(remark));
    notes.extend(
        (more > 0).then(|| format!("This is the first of {} puzzles in the text.", more + 1)),
    );
    Ok((sudoku, notes))
}

/// The clues of the first puzzle in `text`, as the `Grid` that the lessons' code needs.
pub fn clues(text: &str) -> Outcome<Grid> {
    classic_clues(&read(text)?.0)
}

/// A puzzle's clues, or the reason why the playground cannot show it.
pub fn classic_clues(sudoku: &Sudoku) -> Outcome<Grid> {
    Ok(sudoku.as_classic().copied().ok_or_else(|| {
        format!(
            "The playground is only for classic 9x9 Sudoku, and this puzzle is {}. \
             The sudoku command can solve and explain it.",
            sudoku.description()
        )
    })?)
}

/// A warning, if the puzzle may have rules that are only drawn or only written in prose.
pub fn unapplied_rules(sudoku: &Sudoku) -> Option<String> {
    sudoku.unapplied_rules().map(|warning| format!("This is read as classic Sudoku: {warning}."))
}

/// The same message as the command prints, except that `1:81:` becomes "line 1, column 81".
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
