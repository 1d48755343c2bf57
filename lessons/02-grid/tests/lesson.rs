//! Lesson 2: the grid as 81 characters, in and out.

use fixtures::{EASY, lines, parse};
use harness::test;
use insta::assert_snapshot;
use lesson_02::*;
use pretty_assertions::assert_eq;

/// A grid made without parsing: 7 in r1c2, 9 in r9c9.
fn two_clues() -> Grid {
    let mut cells = [None; 81];
    (cells[1], cells[80]) = (Digit::new(7), Digit::new(9));
    Grid::from(cells)
}

/// Why `line` is refused, if it is.
fn refusal(line: &str) -> Option<ParseGridError> {
    line.parse::<Grid>().err()
}

// Checks: Grid::clue_count

/// A clue is a cell that holds a digit, and any of the 81 cells may be one.
#[test]
fn only_filled_cells_are_clues() {
    assert_eq!(Grid::EMPTY.clue_count(), 0, "the clues of the empty grid");
    assert_eq!(two_clues().clue_count(), 2, "the clues of a grid with digits in r1c2 and r9c9");
}

// Checks: Grid::from_str

/// Each of the characters 1 to 9 is a clue, and a dot is a blank. Parsing a `Grid` calls
/// `from_str`, so `from_str` cannot use that.
#[test]
fn easy_has_32_clues() {
    assert_eq!(parse::<Grid>(EASY).clue_count(), 32, "the clues of EASY");
}

/// The characters go to the cells in reading order, from the first in r1c1 to the last in r9c9.
#[test]
fn characters_fill_the_cells_row_by_row() {
    let grid: Grid = parse(&format!("{}7", &EASY[..80]));
    assert_eq!(grid[parse("r1c1")], None, "r1c1, the first character");
    assert_eq!(grid[parse("r1c3")], Digit::new(3), "r1c3, the third");
    assert_eq!(grid[parse("r2c1")], Digit::new(9), "r2c1, the tenth");
    assert_eq!(grid.as_array()[80], Digit::new(7), "r9c9, the last");
}

/// Many files write a blank as 0, so a 0 means the same as a dot.
#[test]
fn zero_is_a_blank_too() {
    let (zeros, dots): (Grid, Grid) = (parse(&EASY.replace('.', "0")), parse(EASY));
    for cell in Cell::all() {
        assert_eq!(zeros[cell], dots[cell], "{cell} of EASY, written with zeros");
    }
}

/// A line must have exactly 81 characters, and the error says how many it has. Count characters,
/// not bytes: `é` is one character but two bytes.
#[test]
fn a_line_that_is_too_short_or_too_long_is_refused() {
    for (line, found) in [(&EASY[..80], 80), (&format!("{EASY}."), 82), ("", 0), ("é", 1)] {
        assert_eq!(refusal(line), Some(ParseGridError::Length { found }), "reading {line:?}");
    }
}

/// Anything but a digit or a dot is a stray, and is neither skipped nor taken for a blank. `é` is
/// one character, though it is two bytes.
#[test]
fn a_stray_character_is_reported_with_its_place() {
    for symbol in ['O', ' ', 'é'] {
        let line = format!("{}{symbol}{}", &EASY[..30], &EASY[31..]);
        let stray = ParseGridError::Stray { cell: parse("r4c4"), symbol };
        assert_eq!(refusal(&line), Some(stray), "EASY with {symbol:?} in r4c4");
    }
}

/// Reading stops at the first stray character.
#[test]
fn of_two_stray_characters_the_first_is_reported() {
    let line = format!("x{}y", &EASY[1..80]);
    let first = ParseGridError::Stray { cell: parse("r1c1"), symbol: 'x' };
    assert_eq!(refusal(&line), Some(first), "EASY with x in r1c1 and y in r9c9");
}

/// The first line here is too short and also full of strays. The length is checked before any
/// character is.
#[test]
fn errors_read_as_sentences_and_length_comes_first() {
    let bad = ["x".repeat(80), EASY.replacen('9', "g", 1)];
    let message = |line: String| refusal(&line).map_or("accepted".into(), |why| why.to_string());
    assert_snapshot!("errors", lines(bad.map(message)));
}

// Checks: Grid::fmt

/// A grid is written to the formatter as 81 characters, with a dot for each blank and no newline.
/// Printing `self` or calling `self.to_string()` calls `fmt` again, so `fmt` cannot do either.
#[test]
fn a_grid_is_written_as_81_characters_with_dots_for_blanks() {
    let line = two_clues().to_string();
    assert_eq!(line.chars().count(), 81, "the number of characters in {line:?}");
    assert_eq!(line, format!(".7{}9", ".".repeat(78)));
}

/// Writing a grid that was read from EASY must give EASY again.
#[test]
fn a_line_survives_the_round_trip() {
    assert_eq!(parse::<Grid>(EASY).to_string(), EASY);
    assert_eq!(format!("{:?}", parse::<Grid>(EASY)), EASY);
}

// Checks: what is given

#[test]
fn the_digits_are_1_to_9() {
    assert_eq!(format!("{:?}", Digit::all().collect::<Vec<_>>()), "[1, 2, 3, 4, 5, 6, 7, 8, 9]");
    assert_eq!((Digit::new(0), Digit::new(10)), (None, None));
    let seven: Digit = parse("7");
    assert_eq!((seven.get(), seven.index()), (7, 6));
    for text in ["0", "10", "", "x"] {
        assert_eq!(text.parse::<Digit>(), Err(ParseDigitError), "{text:?}");
    }
}
