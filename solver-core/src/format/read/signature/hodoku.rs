//! Lines that list deleted candidates as HoDoKu does. For example, `712` means the candidate 7 in
//! row 1, column 2.

use super::place_in;
use crate::format::read::cell::plain_count;
use crate::format::read::{Broken, Cell, Expected, Findings, Item, Place, board, broken};
use crate::{Marks, Square, Values};

/// A line of HoDoKu's library: `:technique:digits:grid:deleted candidates:…`.
pub fn library(line: &str, start: Place, _: &mut Findings) -> Option<Item> {
    // The line may end with its grid.
    let parts: Vec<&str> = line.split(':').take(20).chain([&line[line.len()..]]).collect();
    let &[.., grid, deleted] = parts.array_windows().find(|[before, code, _, grid, _]| {
        is_technique(before, code) && plain_count(grid) >= 60 && !grid.trim().contains(' ')
    })?;
    let place = |part| place_in(line, start, part);
    Some(candidates(deleted, place).and_then(|marks| game(grid.trim(), place(grid.trim()), &marks)))
}

/// Reads a line such as `grid:112 212`. A single number after the colon is a count of solutions, so
/// such a line is not in this format.
pub fn suffixed(line: &str, start: Place, _: &mut Findings) -> Option<Item> {
    let (grid, deleted) = line.split_once(':').filter(|(grid, _)| grid.len() == 81)?;
    let marks = candidates(deleted, |_| start).ok()?;
    (plain_count(grid) >= 60 && deleted.split_whitespace().count() > 1)
        .then(|| game(grid, start, &marks))
}

/// Returns whether `code` names a technique. If other text comes before it, it must have four
/// digits.
fn is_technique(before: &str, code: &str) -> bool {
    let digits = code.split('-').next().unwrap_or(code);
    digits.len() == 4 && digits.parse::<u16>().is_ok()
        || before.trim().is_empty() && !code.is_empty()
}

/// A `+` marks the digit after it as a player's entry.
fn game(grid: &str, start: Place, candidates: &Marks) -> Item {
    let (mut cells, mut rest) = (Vec::new(), grid);
    while !rest.is_empty() {
        let length = rest.ceil_char_boundary(if rest.starts_with('+') { 2 } else { 1 });
        cells.push(Cell::of_word(start.right(grid.len() - rest.len()), &rest[..length]));
        rest = &rest[length..];
    }
    let mut draft = board::of_run(&cells, start, Expected::classic())?;
    let entries = draft.sudoku().entries().cloned().unwrap_or_else(|| Values::blank(9));
    let progress = draft.record.sudoku.set_progress(&entries, Some(candidates));
    progress.map(|()| draft).map_err(|error| broken(start, error))
}

/// Returns every candidate except the deleted ones.
fn candidates<'a>(deleted: &'a str, place: impl Fn(&'a str) -> Place) -> Result<Marks, Broken> {
    let mut marks = Marks::all(9);
    for triple in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = triple.as_bytes()
        else {
            let why = "a deleted candidate is three digits: itself, its row and its column";
            return Err(broken(place(triple), why));
        };
        let square = Square::at(usize::from(9 * (row - b'1') + column - b'1'), 9);
        marks[square] = marks[square].without(digit - b'0');
    }
    Ok(marks)
}
