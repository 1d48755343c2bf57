//! Short exercises in Rust. Here a row of a Sudoku is nine numbers, and 0 stands for a blank.

/// Whether `value` is one of the digits 1 to 9.
pub fn is_digit(value: u8) -> bool {
    (1..=9).contains(&value)
}

/// How many cells of the row are blank.
pub fn count_blanks(row: [u8; 9]) -> usize {
    let mut blanks = 0;
    for value in row {
        if value == 0 {
            blanks += 1;
        }
    }
    blanks
}

/// Two lists that both start with `guesses`. The first ends with `a`, and the second with `b`.
pub fn both_guesses(guesses: Vec<u8>, a: u8, b: u8) -> (Vec<u8>, Vec<u8>) {
    let mut first = guesses.clone();
    let mut second = guesses;
    first.push(a);
    second.push(b);
    (first, second)
}

/// The values of the row that are not blank, from left to right.
pub fn clues(row: &[u8]) -> Vec<u8> {
    let mut clues = Vec::new();
    for &value in row {
        if value != 0 {
            clues.push(value);
        }
    }
    clues
}

/// Makes every cell that holds `digit` blank, in the caller's own row.
pub fn erase(row: &mut [u8], digit: u8) {
    for value in row {
        if *value == digit {
            *value = 0;
        }
    }
}

/// The row as text, with a `.` for each blank and nothing between the cells.
pub fn draw(row: &[u8]) -> String {
    let mut text = String::new();
    for &value in row {
        if value == 0 {
            text.push('.');
        } else {
            text.push_str(&value.to_string());
        }
    }
    text
}

/// The index of the first cell that holds `digit`, or `None` if no cell does.
pub fn place_of(row: &[u8], digit: u8) -> Option<usize> {
    for (index, &value) in row.iter().enumerate() {
        if value == digit {
            return Some(index);
        }
    }
    None
}

/// Three boxes side by side. Band 0 has rows 0 to 2, band 1 has rows 3 to 5, and band 2 the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band(u8);

impl Band {
    /// The band with this number, or `None` if the number is not 0, 1 or 2.
    pub fn new(number: usize) -> Option<Band> {
        if number < 3 { Some(Band(number as u8)) } else { None }
    }

    /// The number of the band's last row.
    pub fn last_row(self) -> usize {
        self.number() * 3 + 2
    }

    /// The band's number, which is 0, 1 or 2.
    pub fn number(self) -> usize {
        self.0 as usize
    }
}

/// What can be wrong with a row.
#[derive(Debug, PartialEq)]
pub enum RowError {
    /// The row has this many cells, and not nine.
    Length(usize),
    /// The row has no cell with this digit.
    Missing(u8),
}

/// Checks that a finished row has nine cells, and holds each of the digits 1 to 9.
///
/// # Errors
///
/// A wrong length is reported first. Otherwise the error names the lowest digit that is missing.
pub fn check_row(row: &[u8]) -> Result<(), RowError> {
    if row.len() != 9 {
        return Err(RowError::Length(row.len()));
    }
    for digit in 1..=9 {
        if place_of(row, digit).is_none() {
            return Err(RowError::Missing(digit));
        }
    }
    Ok(())
}
