//! Turning grids into stack entries, and solved entries back into grids.
//!
//! A grid stores the cells of one puzzle together, while a stack stores the same cell of many
//! puzzles together. So the conversion in either direction is a matrix transposition. A digit needs
//! only four bits, so each 16-bit lane carries four cells: two neighbouring cells from one chunk of
//! the grid, and two from another chunk.

use fearless_simd::prelude::*;

use super::board::slot;
use super::job::{Found, Inputs};
use super::stack::{BRANCH, PUZZLE, Stack, Window};
use super::vector::*;
use crate::{Digit, Grid};

const SLOTS: [u8; 81] = {
    let (mut slots, mut cell) = ([0; 81], 0);
    while cell < 81 {
        slots[cell] = slot(cell) as u8;
        cell += 1;
    }
    slots
};

/// The low byte and the high byte of a cell's candidates, indexed by the cell's digit. Index 0 is a
/// blank cell.
const LOW_BYTE: [u8; 16] = [128, 128, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
const HIGH_BYTE: [u8; 16] = [255, 0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0];

/// Pushes the givens of the puzzles with these `numbers`, at most one for each lane.
#[inline(never)]
pub fn push_grids<S: Simd>(simd: S, stack: &mut Stack, inputs: Inputs, numbers: &[u16]) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut stack = stack.push(numbers.len());
            let mut matrix = [splat(simd, 0); MOST_LANES];
            for [first, second] in chunk_pairs::<S>() {
                // If the compiler can see that two loads overlap, it builds one from the other,
                // which takes many instructions. `black_box` hides the overlap.
                let hidden_first = std::hint::black_box(first).min(81 - 2 * width::<S>());
                for (row, &number) in matrix.iter_mut().zip(numbers) {
                    let grid = inputs.givens(number.into());
                    *row = load_chunk(simd, grid, hidden_first)
                        | (load_chunk(simd, grid, second) << 4);
                }
                transpose::<S>(&mut matrix);
                for (start, shift) in [(first, 0), (second, 4)] {
                    for (pair, &four) in matrix[..width::<S>()].iter().enumerate() {
                        let (cell, digits) = (start + 2 * pair, (four >> shift) & 0x0f0f);
                        if shift > 0 && cell + 1 < first + 2 * width::<S>() {
                            continue; // The chunks overlap here.
                        }
                        let (low, high) =
                            (look_up(simd, LOW_BYTE, digits), look_up(simd, HIGH_BYTE, digits));
                        stack.store::<S>(SLOTS[cell].into(), (low & 0x00ff) | (high << 8));
                        stack.store::<S>(SLOTS[cell + 1].into(), (low >> 8) | (high & 0xff00));
                    }
                }
            }
            let mut padded = [0; MOST_LANES];
            padded[..numbers.len()].copy_from_slice(numbers);
            stack.store::<S>(PUZZLE, Vector::<S>::from_slice(simd, &padded[..width::<S>()]));
            stack.store::<S>(BRANCH, splat(simd, 0));
        },
    );
}

#[inline(always)]
fn load_chunk<S: Simd>(simd: S, grid: &Grid, start: usize) -> Vector<S> {
    let cells = &grid.as_array()[start..][..2 * width::<S>()];
    S::u8s::from_fn(
        simd,
        #[inline(always)]
        |i| cells[i].map_or(0, Digit::get),
    )
    .bitcast()
}

/// Room for the cells of one grid for each lane.
pub type Grids = [[Option<Digit>; 81]; MOST_LANES];

/// Pops all the solutions, and calls `found` with each one and its puzzle's number. The stack holds
/// at most one solution for each lane. The caller provides `grids` as a buffer, because clearing a
/// new buffer for each call would be slow.
#[inline(never)]
pub fn pop_solutions<S: Simd>(simd: S, stack: &mut Stack, grids: &mut Grids, found: &mut Found) {
    simd.vectorize(
        #[inline(always)]
        || {
            let window = stack.window(0);
            let mut matrix = [splat(simd, 0); MOST_LANES];
            for [first, second] in chunk_pairs::<S>() {
                for (pair, four) in matrix[..width::<S>()].iter_mut().enumerate() {
                    let low = load_pair(simd, &window, first + 2 * pair);
                    *four = low | (load_pair(simd, &window, second + 2 * pair) << 4);
                }
                transpose::<S>(&mut matrix);
                for (cells, &row) in grids.iter_mut().zip(&matrix[..width::<S>()]) {
                    for (start, digits) in [(first, row), (second, row >> 4)] {
                        let digits = (digits & 0x0f0f).to_bytes();
                        for (cell, &digit) in cells[start..].iter_mut().zip(digits.as_slice()) {
                            *cell = Digit::new(digit);
                        }
                    }
                }
            }
            for (entry, cells) in (0..stack.len).zip(&*grids) {
                found(stack.get(PUZZLE, entry).into(), cells);
            }
            stack.len = 0;
        },
    );
}

/// The digits of two neighbouring solved cells, in one byte each.
#[inline(always)]
fn load_pair<S: Simd>(simd: S, window: &Window, cell: usize) -> Vector<S> {
    let left = sole_digit::<S>(window.load(simd, SLOTS[cell].into()));
    left | (sole_digit::<S>(window.load(simd, SLOTS[cell + 1].into())) << 8)
}

/// Splits a grid into chunks that each fill a vector, and yields the first cell of each chunk, two
/// chunks at a time. The last chunks overlap.
#[inline(always)]
fn chunk_pairs<S: Simd>() -> impl Iterator<Item = [usize; 2]> {
    let bytes = 2 * width::<S>();
    let start = move |chunk: usize| (chunk * bytes).min(81 - bytes);
    (0..81_usize.div_ceil(2 * bytes)).map(move |pair| [start(2 * pair), start(2 * pair + 1)])
}

/// Transposes the matrix in two stages. First it transposes each 2 × 2 block. Then it transposes
/// the matrix of those blocks, whose entries have 32 bits. Processors interleave 32-bit entries
/// much faster than 16-bit entries.
#[inline(always)]
fn transpose<S: Simd>(matrix: &mut [Vector<S>; MOST_LANES]) {
    for [upper, lower] in matrix[..width::<S>()].as_chunks_mut().0 {
        let (a, b): (S::u32s, S::u32s) = (upper.bitcast(), lower.bitcast());
        *upper = ((a & 0xffff) | (b << 16)).bitcast();
        *lower = ((a >> 16) | (b & 0xffff_0000)).bitcast();
    }
    interleave_rows::<S, 16>(matrix);
    interleave_rows::<S, 8>(matrix);
    interleave_rows::<S, 4>(matrix);
    interleave_rows::<S, 2>(matrix);
}

/// Interleaves every pair of rows that are `APART` rows apart. It does nothing if the matrix is too
/// small to have such pairs.
#[inline(always)]
fn interleave_rows<S: Simd, const APART: usize>(matrix: &mut [Vector<S>; MOST_LANES]) {
    for rows in matrix[..width::<S>()].chunks_exact_mut(2 * APART) {
        for row in 0..APART {
            let (upper, lower): (S::u32s, S::u32s) =
                (rows[row].bitcast(), rows[row + APART].bitcast());
            let (upper, lower) = upper.interleave(lower);
            (rows[row], rows[row + APART]) = (upper.bitcast(), lower.bitcast());
        }
    }
}
