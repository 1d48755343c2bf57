//! Reading the grids in one value, which may be a string, a list of cells or a list of rows.

use crate::format::read::cell::highest;
use crate::format::read::signature::fpuzzles;
use crate::format::read::{
    Cell, Expected, Findings, Item, Kind, Sign, Value, board, is_unsolved, text,
};

/// The grids of a value, or `None` if it is a list or an object whose parts must be searched.
pub fn of(value: &Value, found: &mut Findings) -> Option<Vec<Item>> {
    match value.kind {
        Kind::Scalar if value.text.len() < 7 => Some(Vec::new()),
        Kind::Scalar => Some(of_text(value, found)),
        Kind::List => of_list(value, found.expected).map(|item| vec![item]),
        _ => fpuzzles::is_board(value).then(|| vec![fpuzzles::read(value, value.place)]),
    }
}

fn of_text(value: &Value, found: &mut Findings) -> Vec<Item> {
    let mut items = text::in_field(&value.text, value.place, found);
    // Prose has other numbers in it, and may include a solved example or the puzzle's solution.
    let has_puzzle = items.iter().any(is_unsolved);
    items.retain(|item| match item {
        Ok(draft) => !has_puzzle || !draft.is_full(),
        Err(error) => !error.fault.is_of_few_cells(),
    });
    items
}

fn of_list(list: &Value, expected: Expected) -> Option<Item> {
    if let Some(cells) = cells(list) {
        let is_square = board::side_of(cells.len()).is_some_and(|side| highest(&cells) <= side);
        let is_grid = is_square || (60..100).contains(&cells.len());
        return is_grid.then(|| board::of_run(&cells, list.place, expected));
    }
    let row = |item: &Value| {
        let cells = cells(item).or_else(|| text::row_of(&item.text, item.place));
        cells.filter(|cells| (1..=text::WIDEST_ROW).contains(&cells.len()))
    };
    let rows: Vec<Vec<Cell>> = list.items.iter().take(31).map(row).collect::<Option<_>>()?;
    let width = rows.iter().map(Vec::len).max()?;
    // Lists of sixteen small values are 4 × 4 puzzles.
    let are_puzzles = width == 16 && (1..=4).contains(&highest(rows.iter().flatten()));
    let is_grid = (2..=30).contains(&rows.len()) && width >= 4 && !are_puzzles;
    is_grid.then(|| text::of_rows(rows, expected))
}

/// The cells of a list, if nearly all its items could be cells.
fn cells(list: &Value) -> Option<Vec<Cell>> {
    let cell = |item: &Value| Cell::of_word(item.place, item.text.trim());
    let is_flat =
        list.kind == Kind::List && list.items.iter().all(|item| item.kind == Kind::Scalar);
    let cells: Vec<Cell> = is_flat.then(|| list.items.iter().take(1000).map(cell).collect())?;
    let is_odd = |cell: &&Cell| !cell.sign.is_plain() && !matches!(cell.sign, Sign::Letter(_));
    (4 * cells.iter().filter(is_odd).count() <= cells.len()).then_some(cells)
}
