//! Turning the rows of one grid into a board. This decides which columns are cells, and reports
//! what is wrong if it cannot.

use super::layout::has_irregular_walls;
use super::row::{Role, Row, Style, count_up};
use crate::format::read::board::place_of_wrong_length;
use crate::format::read::cell::highest;
use crate::format::read::{Broken, Cell, Expected, Fault, Item, SIDES, SizeFrom, board, broken};
use crate::{BoxSize, Variant};

/// The number of cells that most of these rows have. In a tie, the likely `side` wins.
fn usual_width<'a>(rows: impl Iterator<Item = &'a Row>, side: usize) -> usize {
    let widths: Vec<usize> = rows.take(60).map(Row::width).collect();
    let votes = |&own: &usize| (widths.iter().filter(|&&width| width == own).count(), own == side);
    widths.iter().copied().max_by_key(votes).unwrap_or(side)
}

/// Returns the side of the grids in some rows, the number of cells that most rows have, and whether
/// the rows have labels.
///
/// If the rows have labels, the side is the number of labels. In a spreadsheet, it is the smallest
/// side that fits the columns and the values that are used. Otherwise it is the width of the rows.
pub fn measure(rows: &[Row], expected: Expected) -> (usize, usize, bool) {
    let least = rows.iter().map(|row| row.role.min(Role::Number)).max();
    let sure = || rows.iter().filter(|row| Some(row.role) >= least);
    let (width, used) = (usual_width(sure(), expected.side()), used_columns(sure()).len());
    let highest = highest(sure().flat_map(|row| &row.cells));
    let is_labelled = |&side: &usize| {
        let fits = side < width && used <= side + 2 && (side >= highest || highest > 9);
        fits && rows.windows(side).take(6).any(has_labels)
    };
    if let Some(side) = SIDES.into_iter().rfind(is_labelled) {
        return (side, width, true);
    }
    let holds = |side: &usize| (used.max(highest.min(width))..=width).contains(side);
    let mut sides = expected.given_side.into_iter().chain((width == 9).then_some(9)).chain(SIDES);
    let of_sheet = sides.find(holds).filter(|_| sure().any(Row::is_sheet));
    (of_sheet.or(SIDES.contains(&width).then_some(width)).unwrap_or(expected.side()), width, false)
}

/// Returns whether the first cells or the last cells of the rows are labels that number the rows.
fn has_labels(rows: &[Row]) -> bool {
    count_up(rows.iter().map(|row| row.written().next().unwrap_or(&row.cells[0])))
        || count_up(rows.iter().map(|row| &row.cells[row.width() - 1]))
}

/// The columns in which something is written.
fn used_columns<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> Vec<usize> {
    let width = rows.clone().map(Row::width).max().unwrap_or(0);
    let is_used = |row: &Row, column: usize| row.cells.get(column).is_some_and(Cell::is_written);
    (0..width).filter(|&column| rows.clone().any(|row| is_used(row, column))).collect()
}

/// The board of some rows, or the first thing that is wrong with them.
pub fn read(rows: &[Row], side: usize, expected: Expected) -> Item {
    let (start, found) = (rows[0].place(), rows.len());
    let mut cells = Vec::with_capacity(side * side);
    if rows.iter().all(|row| row.width() == side) {
        rows.iter().for_each(|row| cells.extend_from_slice(&row.cells));
    } else {
        cells = trimmed(rows, side)?;
    }
    if found < side {
        let last_line = rows[found - 1].place().line;
        return Err(Fault::MissingRows { side, found, last_line }.at(start));
    } else if found > side {
        return Err(Fault::ExtraRows { side, found }.at(start));
    }
    // If the grid writes its blanks with a character, a space means that a cell is missing.
    let is_short = |row: &Row| !row.is_sheet() && row.written().count() < side;
    let is_blank = |cell: &Cell| cell.is_blank() && (side != 16 || cell.text() != "0");
    if rows.iter().any(is_short) && rows.iter().flat_map(Row::written).any(is_blank) {
        check_widths(rows, side, |row| row.written().count())?;
    }
    let mut draft = board::of_square(&cells, side, SizeFrom::Shape, expected)?;
    // In a grid of pencil marks, digits with no space between them are one cell.
    let words = |row: &Row| if let Style::Packed(words) = row.style { words } else { 9 };
    if draft.is_pencilled {
        check_widths(rows, side, words)?;
    }
    // Bars may show that the boxes are tall.
    let tall = BoxSize::usual(side).unwrap_or_default().transposed();
    let walls: u32 = (tall.columns()..side).step_by(tall.columns()).map(|at| 1 << at).sum();
    if has_irregular_walls(rows) {
        draft.needs.push(Variant::Jigsaw);
    } else if rows[1].walls == walls && rows[1].width() == side {
        draft.record.sudoku.set_box_size(tall).expect("the boxes were made for this side");
    }
    Ok(draft)
}

/// The error for the first rows that do not have the `expected` width.
fn check_widths(rows: &[Row], expected: usize, width: fn(&Row) -> usize) -> Result<(), Broken> {
    let ragged = rows.iter().zip(1..).filter(|(row, _)| width(row) != expected);
    let place = |row: &Row| place_of_wrong_length(&row.cells, expected, row.place());
    let mut ragged = ragged.map(|(row, number)| (number, width(row), place(row)));
    let Some((row, found, place)) = ragged.next() else { return Ok(()) };
    Err(Fault::RaggedRow { expected, row, found, next: ragged.next() }.at(place))
}

/// The cells of some rows, without their labels and margins.
fn trimmed(rows: &[Row], side: usize) -> Result<Vec<Cell>, Broken> {
    let width = usual_width(rows.iter(), side).max(side);
    let columns = columns(rows, side, width);
    // The last row of a list may lack the comma at its end.
    let is_whole = |last: &Row| last.written().count() == side && last.width() == side;
    let lacks_comma =
        rows.last().is_some_and(is_whole) && used_columns(rows.iter()).last() < Some(&side);
    let expected = if columns.is_some() || rows[0].is_sheet() { width } else { side };
    check_widths(&rows[..rows.len() - usize::from(lacks_comma)], expected, Row::width)?;
    let why = format!("this grid has {width} columns, and it is not clear which {side} are meant");
    let columns = columns.or((rows.len() != side).then(Vec::new));
    let columns = columns.ok_or_else(|| broken(rows[0].place(), why))?;
    Ok(rows.iter().flat_map(|row| columns.iter().map(|&column| row.cells[column])).collect())
}

/// The columns that are the grid, if there is only one way to choose them.
fn columns(rows: &[Row], side: usize, width: usize) -> Option<Vec<usize>> {
    let (mut used, mut room) = (used_columns(rows.iter()), 0..width);
    let are_labels = |column: usize| count_up(rows.iter().filter_map(|row| row.cells.get(column)));
    // The first column of a solution may also read 1, 2, 3 and so on, without being labels.
    let is_solution = used.len() == side && rows.iter().all(|row| row.written().count() == side);
    if width > used.first()? + side && are_labels(used[0]) && !is_solution {
        room.start = used.remove(0) + 1;
    }
    if *used.last()? >= room.start + side && are_labels(*used.last()?) && !is_solution {
        room.end = used.pop()?;
    }
    let (first, last) = (*used.first()?, *used.last()?);
    if used.len() == side && last < width {
        return Some(used);
    }
    let mut starts =
        (room.start..=first).filter(|start| last < start + side && start + side <= room.end);
    let start = starts.next().filter(|_| starts.next().is_none())?;
    Some((start..start + side).collect())
}
