//! From the rows of one grid, wherever they came from, to a record.

use super::cells::{Item, assemble, place_of_wrong_length};
use super::token::{Content, Token};
use crate::format::error::broken;
use crate::format::{Fault, ReadError};

/// Whether these count the nine rows or columns, perhaps after a word, as `r1` and `Row 1` do.
fn are_labels<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let label = |token: &Token| match token.text.trim_start_matches(char::is_alphabetic).trim() {
        "" => token.text.to_ascii_uppercase(),
        number => number.to_string(),
    };
    let labels = Vec::from_iter(tokens.map(label)).join(" ");
    [
        "1 2 3 4 5 6 7 8 9",
        "0 1 2 3 4 5 6 7 8",
        "9 8 7 6 5 4 3 2 1",
        "A B C D E F G H I",
        "A B C D E F G H J",
    ]
    .contains(&labels.as_str())
}

/// Whether a row counts the columns.
pub fn is_heading(row: &[Token]) -> bool {
    are_labels(row.iter().filter(|cell| !cell.text.is_empty()))
}

/// Takes off a first or a last column that counts the rows, with any margin outside it.
fn strip_labels(rows: &mut [Vec<Token>]) {
    for _side in ["left", "right"] {
        let first_used = |row: &Vec<Token>| row.iter().position(|cell| !cell.text.is_empty());
        let margin = rows.iter().filter_map(first_used).min().unwrap_or(0);
        if rows.iter().all(|row| row.len() > margin + 9)
            && are_labels(rows.iter().map(|row| &row[margin]))
        {
            rows.iter_mut().for_each(|row| drop(row.drain(..=margin)));
        }
        rows.iter_mut().for_each(|row| row.reverse());
    }
}

/// Takes the margins off a sheet, if it is clear which nine columns are the grid.
fn trim_columns(rows: &mut [Vec<Token>]) {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_used = |&column: &usize| {
        rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.text.is_empty()))
    };
    let used = Vec::from_iter((0..width).filter(is_used));
    let nine = match used[..] {
        _ if used.len() == 9 => used,
        [first, .., last] if last == first + 8 => Vec::from_iter(first..=last),
        // At an edge of the sheet, there is only one way to place the nine.
        [0, .., last] if width >= 9 && last < 9 => Vec::from_iter(0..9),
        [first, .., last] if width >= 9 && last == width - 1 && last < first + 8 => {
            Vec::from_iter(width - 9..width)
        }
        _ => return,
    };
    // Rows of different lengths are ragged, unless all that differs is empty fields at their ends.
    if nine[8] == 8 || rows.iter().all(|row| row.len() == width) {
        for row in rows {
            *row = nine.iter().filter_map(|&column| row.get(column).cloned()).collect();
        }
    }
}

/// The error for the one row of a sheet that is wider or narrower than all the others. Its margin
/// would hide that its cells have moved.
fn odd_row(rows: &[Vec<Token>]) -> Option<ReadError> {
    let usual = rows.array_windows().find(|[a, b]| a.len() == b.len())?[0].len();
    let mut odd = rows.iter().zip(1..).filter(|(row, _)| row.len() != usual);
    let (row, number) = odd.next().filter(|_| usual > 9 && odd.next().is_none())?;
    let last = row.last()?;
    // The last row of a list may lack the comma at its end.
    let lacks_comma = row.len() == 9 && !last.text.is_empty() && usual == 10;
    let why =
        format!("expected {usual} fields in row {number}, as the others have, found {}", row.len());
    (!lacks_comma).then(|| broken(last.end(), why))
}

/// Among pencil marks, digits that touch are one cell, even in a row that was cut off with just
/// nine digits left, such as `12 345 6789`.
fn join_touching(row: &mut Vec<Token>) {
    row.dedup_by(|cell, before| {
        let touches = before.end() == cell.place && cell.digit().is_some();
        if touches {
            before.text += &cell.text;
        }
        touches
    });
}

/// The same as [`of_cells`], for lines of text, which may have labels and margins.
pub fn of_text(mut rows: Vec<Vec<Token>>, is_sheet: bool) -> Option<Item> {
    let is_written = |cell: &Token| !cell.text.is_empty();
    let is_written_blank = |cell: &Token| is_written(cell) && cell.content() == Content::Blank;
    // Where blanks are written out, a space is a cell that is missing.
    if !is_sheet && rows.iter().flatten().any(is_written_blank) {
        let used = rows.iter_mut().filter(|row| row.iter().any(is_written));
        used.for_each(|row| row.retain(is_written));
    }
    if rows.iter().flatten().filter(|it| matches!(it.content(), Content::Marks(_))).count() >= 9 {
        rows.iter_mut().for_each(join_touching);
    }
    if is_sheet
        && rows.len() == 9
        && let Some(error) = odd_row(&rows)
    {
        return Some(Err(error));
    }
    strip_labels(&mut rows);
    if is_sheet && rows.len() != rows[0].len() {
        trim_columns(&mut rows);
        let found = rows[0].len();
        if rows.len() == 9 && found > 9 && rows.iter().all(|row| row.len() == found) {
            let why = format!(
                "the grid that starts here has {found} columns, and it is not clear which 9 are meant"
            );
            return Some(Err(broken(rows[0][0].place, why)));
        }
    }
    of_cells(&rows)
}

/// The record of some rows, or the first thing wrong with them. With no cells there is neither.
pub fn of_cells(rows: &[Vec<Token>]) -> Option<Item> {
    let (start, last) = (rows.iter().flatten().next()?.place, rows.iter().flatten().last()?.place);
    let ragged = rows.iter().zip(1..).filter(|(cells, _)| cells.len() != 9);
    let mut ragged =
        ragged.map(|(cells, row)| (row, cells.len(), place_of_wrong_length(cells, 9, start)));
    let (side, fault) = (rows.len(), ragged.next());
    Some(match fault {
        Some(_) if side >= 4 && rows.iter().all(|row| row.len() == side) => {
            Err(Fault::OtherSize { side }.at(start))
        }
        // A few cells on their own are a line cut short, more likely than a block.
        Some(_) if side == 1 && rows[0].len() != 81 => assemble(&rows[0], start),
        Some((row, found, place)) => {
            Err(Fault::RaggedRow { row, found, next: ragged.next() }.at(place))
        }
        None if side < 9 => Err(Fault::MissingRows { found: side, last_line: last.line }.at(start)),
        None if side > 9 => Err(Fault::ExtraRows { found: side }.at(start)),
        None => assemble(&rows.concat(), start),
    })
}
