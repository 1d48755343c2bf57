//! The examples in the chapter "Rust for Python and Java programmers".

#![expect(clippy::manual_find, clippy::needless_range_loop, reason = "they show the plain way")]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn cells_above(row: usize) -> usize {
    let cells_in_a_row = 9;
    row * cells_in_a_row
}

#[test]
fn values() {
    assert_eq!(cells_above(4), 36);

    let mut clues = 17; // The compiler works out the type.
    clues += 1; // There is no `++`.
    let is_few = clues < 25 && clues != 0; // `||` is "or", and `!` is "not".
    assert!(is_few);

    let index: usize = 41; // You may also state the type.
    assert_eq!(index / 9, 4); // Division of integers drops the remainder.
    assert_eq!(index % 9, 5);
}

#[test]
fn loops() {
    let row: [u8; 9] = [0, 0, 3, 0, 2, 0, 6, 0, 0];
    assert_eq!(row[2], 3);
    assert_eq!(row.len(), 9);

    let mut sum = 0;
    for value in row {
        if value > 0 {
            sum += value;
        }
    }
    assert_eq!(sum, 11);

    let mut counted = [0; 3]; // This is an array of three zeros.
    for index in 0..3 {
        counted[index] = index + 1;
    }
    assert_eq!(counted, [1, 2, 3]);

    // An `if` has a value, so it also does the work of Java's `? :`.
    let first_clue = if row[0] > 0 { row[0] } else { row[2] };
    assert_eq!(first_clue, 3);
}

#[test]
fn ownership() {
    let guesses = vec![4, 8];
    let mut longer = guesses.clone(); // This is a second list.
    longer.push(3);
    assert_eq!(guesses, [4, 8]);
    assert_eq!(longer, [4, 8, 3]);

    let row = [4, 8, 3];
    let mut changed = row; // An array of numbers is `Copy`, so this is a copy too.
    changed[0] = 5;
    assert_eq!(row, [4, 8, 3]);
    assert_eq!(changed, [5, 8, 3]);

    let pair = (guesses, longer); // Both lists move into this tuple.
    assert_eq!(pair.0.len(), 2);
    let (_, second) = pair; // This takes the tuple apart, and `_` ignores a part.
    assert_eq!(second.len(), 3);
}

fn largest(row: &[u8]) -> u8 {
    let mut largest = 0;
    for value in row {
        // `value` is a `&u8`, and `*value` is the number itself.
        if *value > largest {
            largest = *value;
        }
    }
    largest
}

fn fill_blanks(row: &mut [u8], digit: u8) {
    for value in row {
        if *value == 0 {
            *value = digit;
        }
    }
}

#[test]
fn borrowing() {
    let mut row = vec![4, 0, 3];
    assert_eq!(largest(&row), 4);
    fill_blanks(&mut row, 8);
    assert_eq!(row, [4, 8, 3]); // The row is still ours, and it has changed.
    assert_eq!(largest(&[7, 1]), 7); // A slice can borrow from an array too.
}

#[test]
fn text() {
    let (row, column) = (5, 6);
    let mut name: String = format!("r{row}c{}", column + 1);
    name.push('='); // This adds one `char`.
    name.push_str(&9.to_string()); // This adds a `&str`.
    assert_eq!(name, "r5c7=9");

    let mut dots = 0;
    for symbol in "..3.2".chars() {
        if symbol == '.' {
            dots += 1;
        }
    }
    assert_eq!(dots, 3);
}

fn first_blank(row: &[u8]) -> Option<usize> {
    for index in 0..row.len() {
        if row[index] == 0 {
            return Some(index);
        }
    }
    None
}

#[test]
fn options() {
    let advice = match first_blank(&[4, 0, 3]) {
        Some(0) => "start at the left".to_string(),
        Some(index) => format!("try cell {index}"),
        None => "the row is full".to_string(),
    };
    assert_eq!(advice, "try cell 1");

    // `if let` is a `match` for when only one case matters.
    if let Some(index) = first_blank(&[4, 8, 0]) {
        assert_eq!(index, 2);
    }
    assert!(first_blank(&[4, 8, 3]).is_none());
    assert_eq!(first_blank(&[0]).unwrap(), 0); // `unwrap` panics on `None`.
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Clue {
    index: usize,
    digit: u8,
}

impl Clue {
    fn new(index: usize, digit: usize) -> Clue {
        // `index` is short for `index: index`.
        Clue { index, digit: digit as u8 }
    }

    fn is_in_the_top_row(&self) -> bool {
        self.index < 9
    }

    fn move_down(&mut self) {
        self.index += 9;
    }
}

#[test]
fn structs() {
    let mut clue = Clue::new(2, 3);
    assert!(clue.is_in_the_top_row());
    clue.move_down();
    assert_eq!(clue, Clue { index: 11, digit: 3 });
    assert_eq!(Clue::new(2, 256).digit, 0); // 256 does not fit in a `u8`.
}

#[derive(Debug, PartialEq)]
enum Refusal {
    NotADigit,
    Taken(u8),
}

fn write(cell: &mut u8, digit: u8) -> Result<(), Refusal> {
    if digit == 0 || digit > 9 {
        return Err(Refusal::NotADigit);
    }
    if *cell != 0 {
        return Err(Refusal::Taken(*cell));
    }
    *cell = digit;
    Ok(())
}

#[test]
fn results() {
    let mut cell = 0;
    assert_eq!(write(&mut cell, 4), Ok(()));
    let message = match write(&mut cell, 5) {
        Ok(()) => "written".to_string(),
        Err(Refusal::Taken(old)) => format!("the cell holds {old}"),
        Err(_) => "that is not a digit".to_string(),
    };
    assert_eq!(message, "the cell holds 4");
}

/// This works on a slice of any type `T`.
fn swap_ends<T>(items: &mut [T]) {
    if items.len() > 1 {
        items.swap(0, items.len() - 1);
    }
}

#[test]
fn generics() {
    let (mut digits, mut letters) = ([4, 8, 3], ['a', 'b']);
    swap_ends(&mut digits);
    swap_ends(&mut letters);
    assert_eq!((digits, letters), ([3, 8, 4], ['b', 'a']));
}

#[test]
fn the_prediction_and_the_experiment() {
    let row = [4, 0, 3];
    let mut other = row;
    other[1] = 8;
    assert_eq!((row[1], other[1]), (0, 8));

    let (solved, nine) = ([4_u8, 8, 3, 9, 2, 1, 6, 5, 7], 9);
    assert_eq!(solved.iter().sum::<u8>(), 45);
    assert_eq!((45_u8.checked_mul(nine), 45_u8.wrapping_mul(nine)), (None, 149));
}

#[test]
fn the_compiler_refuses_each_program_in_the_words_that_its_comment_gives() {
    for name in ["moved", "borrowed"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("refused/{name}.rs"));
        let source = fs::read_to_string(&path).unwrap();
        let quoted = source.lines().find_map(|line| line.split_once("// error")).unwrap().1;

        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--emit=metadata", "--error-format=short", "--out-dir"]);
        let output = rustc.arg(env!("CARGO_TARGET_TMPDIR")).arg(&path).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(errors.contains(&format!("error{quoted}")), "{errors}");
    }
}
