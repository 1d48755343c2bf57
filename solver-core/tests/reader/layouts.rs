//! Ways to write a puzzle down, for the tests of the readers.

use fixtures::{EASY, lines};

pub fn block(puzzle: &str) -> String {
    let side = puzzle.len().isqrt();
    lines((0..side).map(|row| &puzzle[side * row..][..side]))
}

/// These rows of a puzzle's block.
pub fn rows(puzzle: &str, range: std::ops::Range<usize>) -> String {
    lines(range.map(|row| &puzzle[9 * row..][..9]))
}

/// A template for each row, in which each `@` is the next cell and `N` the row's number.
pub fn laid_out(puzzle: &str, blank: &str, row: &str) -> Vec<String> {
    let mut cells =
        puzzle.chars().map(|cell| if cell == '.' { blank.to_string() } else { cell.to_string() });
    let mut fill = |number: usize| {
        let symbol = |cell: char| match cell {
            '@' => cells.next().unwrap(),
            'N' => number.to_string(),
            _ => cell.to_string(),
        };
        row.chars().map(symbol).collect()
    };
    (1..=puzzle.len().isqrt()).map(&mut fill).collect()
}

pub fn banded(rows: Vec<String>, rule: &str) -> String {
    rows.chunks(3).map(lines).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

pub fn framed(rows: Vec<String>, rule: &str) -> String {
    format!("{rule}\n{}\n{rule}", banded(rows, rule))
}

pub fn matrix(puzzle: &str, blank: &str) -> String {
    format!("[{}]", laid_out(puzzle, blank, "[@,@,@,@,@,@,@,@,@]").join(","))
}

/// The cells of OpenSudoku's version 2.
pub fn saved_cells(puzzle: &str) -> String {
    puzzle
        .chars()
        .map(|cell| if cell == '.' { "0|0|1|".to_string() } else { format!("{cell}|0|0|") })
        .collect()
}

/// Sudoku Exchange's short form: a character for each cell and up to four blanks after it.
pub fn shortened(puzzle: &str) -> String {
    let symbols: Vec<_> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let (mut rest, mut short) = (puzzle, String::new());
    while let Some((cell, after)) = rest.split_at_checked(1) {
        let blanks = after.chars().take(4).take_while(|&cell| cell == '.').count();
        short.push(symbols[10 * blanks + cell.parse().unwrap_or(0)]);
        rest = &after[blanks..];
    }
    short
}

/// `EASY` with some of its rows emptied.
pub fn without_rows(rows: &[usize]) -> String {
    EASY.chars()
        .enumerate()
        .map(|(cell, symbol)| if rows.contains(&(cell / 9)) { '.' } else { symbol })
        .collect()
}
