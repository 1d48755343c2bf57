//! The minlex (lexicographically minimal) form: of all the puzzles that are equivalent to a puzzle,
//! the one whose line sorts first.
//!
//! The form is built one row at a time. The search keeps every transformation that gives the
//! smallest rows so far. It tries each of them with every row that may come next, and again keeps
//! only those that give the smallest result.

use std::{array, mem};

use super::full_grid;
use super::partial::{Arranged, Partial, Row, band_of};
use super::transformation::Transformation;
use crate::bits::bits;
use crate::{Clash, Digit, Grid, validate};

/// Returns the canonical form of `grid`, which is also called its minlex form.
///
/// Imagine writing every grid that is equivalent to `grid` as a line of 81 cells, and sorting the
/// lines with a blank before 1. The canonical form is the first of them. Two grids have the same
/// canonical form if, and only if, a [`Transformation`] turns one into the other.
///
/// # Errors
///
/// Returns an error if a digit appears twice in a row, a column or a box.
pub fn canonical(grid: &Grid) -> Result<Grid, Clash> {
    Ok(to_canonical(grid)?.apply(grid))
}

/// Returns a transformation that turns `grid` into its [`canonical`] form.
///
/// # Errors
///
/// Returns an error if a digit appears twice in a row, a column or a box.
pub fn to_canonical(grid: &Grid) -> Result<Transformation, Clash> {
    let digits = grid.as_array().map(|cell| cell.map_or(0, Digit::get));
    let rows: [Row; 9] = array::from_fn(|row| array::from_fn(|column| digits[9 * row + column]));
    let views = [rows, array::from_fn(|column| rows.map(|row| row[column]))];
    if has_clash(&rows) {
        validate(grid)?;
    }
    let clues = views.map(|rows| rows.map(|row| clue_bits(&row)));
    let empty_rows = clues.map(|clues| rows_where(&clues, |row| row == 0));
    let least = clues.as_flattened().iter().map(|&row| WEIGHTS[usize::from(row)]).min();
    let first_rows =
        clues.map(|clues| rows_where(&clues, |row| Some(WEIGHTS[usize::from(row)]) == least));

    let (mut kept, mut next) = (Vec::with_capacity(16), Vec::with_capacity(16));
    let start = if least == Some(WEIGHTS[0o777]) {
        full_grid::first_two_rows(&views, &mut kept);
        2
    } else {
        kept.extend([false, true].map(Partial::empty));
        0
    };
    let mut best: Vec<(usize, usize, Arranged)> = Vec::with_capacity(16);
    for depth in start..9 {
        let mut smallest = u64::MAX;
        for (index, partial) in kept.iter().enumerate() {
            let view = usize::from(partial.transposes);
            let choices = if depth == 0 { first_rows[view] } else { partial.choices(depth) };
            for row in bits(without_repeated_empty_rows(choices, empty_rows[view])) {
                let arranged = partial.arrange(&views[view][row]);
                best.truncate(if arranged.labels < smallest { 0 } else { usize::MAX });
                smallest = smallest.min(arranged.labels);
                // Pushing an item and then removing it costs less than a branch that cannot be
                // predicted.
                best.push((index, row, arranged));
                best.truncate(best.len() - usize::from(arranged.labels > smallest));
            }
        }
        for &(index, number, arranged) in &best {
            let partial = &kept[index];
            let row = &views[usize::from(partial.transposes)][number];
            let keep = &mut |columns| next.push(partial.with_row(depth, number, row, columns));
            partial.each_order(arranged, keep);
        }
        mem::swap(&mut kept, &mut next);
        next.clear();
    }
    Ok(kept[0].finished())
}

/// A score for each set of columns in which a row can have its clues. A lower score makes a smaller
/// first row. The labels in a first row are always 1, 2, 3 and so on, so only the number of clues
/// in each stack matters.
const WEIGHTS: [u8; 512] = {
    let (mut weights, mut set) = ([0; 512], 0_usize);
    while set < 512 {
        // A stack with few clues lowers the score by more than all the stacks with more clues can.
        const SAVINGS: [u8; 4] = [16, 4, 1, 0];
        weights[set] = 48
            - SAVINGS[(set & 0o7).count_ones() as usize]
            - SAVINGS[(set & 0o70).count_ones() as usize]
            - SAVINGS[(set & 0o700).count_ones() as usize];
        set += 1;
    }
    weights
};

fn clue_bits(row: &Row) -> u16 {
    row.iter().rev().fold(0, |all, &digit| all << 1 | u16::from(digit != 0))
}

fn rows_where(clues: &[u16; 9], test: impl Fn(u16) -> bool) -> u16 {
    clues.iter().rev().fold(0, |all, &row| all << 1 | u16::from(test(row)))
}

/// Empty rows of one band give the same result in any order, so this keeps only the first of them.
#[inline(always)]
fn without_repeated_empty_rows(choices: u16, empty_rows: u16) -> u16 {
    let twins = |row: usize| choices & empty_rows & band_of(row as u8) & 0o776 << row;
    bits(choices & empty_rows).fold(choices, |left, row| left & !twins(row))
}

/// A quicker form of `validate`. Each digit is written as one bit. The sum of a unit's bits equals
/// their union, unless a digit repeats.
fn has_clash(rows: &[Row; 9]) -> bool {
    let sets = rows.map(|row| row.map(|digit| 1_u32 << digit >> 1));
    let (mut sum, mut in_rows, mut in_columns, mut in_boxes) = (0, [0; 9], [0; 9], [0; 9]);
    for (row, sets) in sets.iter().enumerate() {
        for (column, set) in sets.iter().enumerate() {
            sum += set;
            in_rows[row] |= set;
            in_columns[column] |= set;
            in_boxes[row / 3 * 3 + column / 3] |= set;
        }
    }
    [in_rows, in_columns, in_boxes].as_flattened().iter().sum::<u32>() != 3 * sum
}
