//! LeetCode 36, "Valid Sudoku", answered twice, with a race between the answers.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Instant;

/// Remembers each pair of a unit and a digit in one set.
pub fn is_valid_with_a_set(board: &[Vec<char>]) -> bool {
    let mut seen = HashSet::new();
    for (row, symbols) in board.iter().enumerate() {
        for (column, &symbol) in symbols.iter().enumerate() {
            let units = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
            if symbol != '.' && !units.iter().all(|&unit| seen.insert((unit, symbol))) {
                return false;
            }
        }
    }
    true
}

/// Remembers each unit's digits in the bits of one number.
pub fn is_valid_with_bits(board: &[Vec<char>]) -> bool {
    let mut seen = [0_u16; 27];
    for (row, symbols) in board.iter().enumerate() {
        for (column, symbol) in symbols.iter().enumerate() {
            let Some(digit) = symbol.to_digit(10) else { continue };
            for unit in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
                if seen[unit] & (1 << digit) != 0 {
                    return false;
                }
                seen[unit] |= 1 << digit;
            }
        }
    }
    true
}

/// A puzzle's line, as the rows of characters that LeetCode hands over.
pub fn board(line: &str) -> Vec<Vec<char>> {
    let symbols: Vec<char> = line.chars().collect();
    symbols.chunks(9).map(<[char]>::to_vec).collect()
}

fn main() {
    const CALLS: u32 = 100_000;
    let easy = board(fixtures::EASY);
    let time = |is_valid: fn(&[Vec<char>]) -> bool| {
        let start = Instant::now();
        assert!((0..CALLS).all(|_| is_valid(black_box(&easy))));
        start.elapsed() / CALLS
    };
    println!("with a set: {:?} a grid", time(is_valid_with_a_set));
    println!("with bits:  {:?} a grid", time(is_valid_with_bits));
}
