//! Reads a puzzle from the text in the playground's box.

use solver_core::format::{Note, ReadError, Reader, Remark};
use solver_core::{Grid, Sudoku, Words};

use crate::frame::Outcome;

/// Returns the first puzzle in `text`, and any remarks about the text. An empty text is read as the
/// empty 9 × 9 grid.
pub fn read(text: &str) -> Outcome<(Sudoku, Vec<String>)> {
    if text.trim().is_empty() {
        return Ok((Sudoku::from(Grid::EMPTY), Vec::new()));
    }
    let mut reader = Reader::new(text.as_bytes());
    let record = reader.next().unwrap_or(Err(ReadError::NoPuzzle)).map_err(unreadable)?;
    let sudoku = record.into_sudoku();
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
    let (sudoku, _) = read(text)?;
    let board = sudoku.description();
    let refusal = format!(
        "The lessons' code is only for classic 9x9 Sudoku, and this puzzle is {board}. \
         The playground can play and explain it."
    );
    Ok(*sudoku.as_classic().ok_or(refusal)?)
}

/// What a player must know about a puzzle: its title, its rules, and what its author says about
/// them. A classic puzzle needs no rules.
pub fn rules(sudoku: &Sudoku) -> String {
    let Words { title, author, ruleset, .. } = sudoku.words();
    let labelled = |label: &str, text: &str| (!text.is_empty()).then(|| format!("{label}{text}"));
    let lines = [
        labelled("", title),
        labelled("By ", author),
        sudoku.as_classic().is_none().then(|| sudoku.rules_in_words()),
        labelled("The author says: ", ruleset),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// A warning, if the puzzle may have rules that are only drawn or only written in prose.
pub fn unapplied_rules(sudoku: &Sudoku) -> Option<String> {
    let board = if sudoku.as_classic().is_some() { "classic".into() } else { sudoku.description() };
    sudoku.unapplied_rules().map(|warning| format!("This is read as {board} Sudoku: {warning}."))
}

/// The same message as the command prints, except that `1:81:` becomes "line 1, column 81".
fn unreadable(error: ReadError) -> String {
    let message = error.to_string();
    let Some(place) = error.place() else { return format!("This cannot be read: {message}.") };
    let why = message.trim_start_matches(&format!("{place}: "));
    format!("This cannot be read: {why} (line {}, column {}).", place.line, place.column)
}

/// A note in the page's own terms. The note's own text would name an option of the command.
fn remark(note: &Note) -> String {
    let more = if note.times > 1 {
        format!(", and {} more like it", note.times - 1)
    } else {
        String::new()
    };
    let advice = match note.remark {
        Remark::OtherBoxes(_) => " You can choose those boxes under Size.",
        _ => "",
    };
    format!("Line {}: {}{more}.{advice}", note.place.line, note.remark)
}
