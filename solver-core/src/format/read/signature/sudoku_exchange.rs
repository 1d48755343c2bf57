//! The short links of Sudoku Exchange.
//!
//! Each character is a number in base 62. The number's last decimal digit is a cell, and its tens
//! say how many blanks follow. For example, 23 means a 3 followed by two blanks.

use super::{first_link, parameter, place_in};
use crate::format::read::cell::plain_count;
use crate::format::read::{Cell, Expected, Findings, Item, Place, board};

pub fn read(line: &str, start: Place, found: &mut Findings) -> Option<Item> {
    let is_wanted = |link: &str| link.contains("sudokuexchange") && parameter(link, "s").is_some();
    let text = parameter(first_link(line, start, found, is_wanted)?, "s")?;
    // A link with 81 plain cells is read as any other link is.
    let text = Some(text.trim_end_matches('.')).filter(|_| plain_count(text) < 60)?;
    let (start, mut cells) = (place_in(line, start, text), Vec::new());
    for (symbol, place) in text.chars().zip((0..).map(|offset| start.right(offset))) {
        let number = symbol.to_digit(36).map(|digit| digit + 26 * u32::from(symbol.is_lowercase()));
        let digit = number.and_then(|number| char::from_digit(number % 10, 10));
        cells.push(Cell::of_symbol(place, digit.unwrap_or(symbol)));
        cells.extend((0..number.unwrap_or(0) / 10).map(|_| Cell::of_symbol(place, '0')));
    }
    Some(board::of_run(&cells, start, Expected::classic()))
}
