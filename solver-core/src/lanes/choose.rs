//! Choosing the cell on which each stalled lane branches.
//!
//! As in lesson 13, what matters most is that the cell has few candidates. Among such cells, a
//! guess achieves most where the cell's two triads have many *lone* digits. A digit is lone if it
//! is a candidate in only one of the triad's three cells, so the triad loses the digit as soon as
//! that cell does. The cell with the lowest score is chosen:
//!
//! ```text
//! penalty for its candidates + penalty for the decided digits in its box
//!     + penalty for having few lone digits, in each of its two triads
//! ```
//!
//! These terms and their tables were tuned by searching for the values that solve hard puzzles in
//! the fewest rounds.

use fearless_simd::prelude::*;

use super::board::Board;
use super::fused::fused;
use super::sweep::with_one_place;
use super::vector::*;
use crate::bits::bits;

/// A *branch* is the cell and the digit to guess, packed into 16 bits. Bits 0 to 4 select one of
/// the 27 row triads, and bits 5 and 6 select one of its three cells. The top nine bits hold the
/// lowest candidate of that cell.
pub const TRIAD_BITS: u16 = 0b1_1111;
pub const COLUMN_SHIFT: u32 = 5;

/// Builds a table of penalty points, indexed by a count. The points are multiplied by four, which
/// leaves the low two bits of a score free for the column.
const fn points<const N: usize>(by_count: [u8; N]) -> [u8; 16] {
    let (mut table, mut count) = ([0; 16], 0);
    while count < N {
        table[count] = 4 * by_count[count];
        count += 1;
    }
    table
}

/// The penalty for a cell, indexed by its number of candidates. A decided cell has one candidate.
/// Its penalty is larger than all the other penalties together, so it is never chosen.
const CELL_PENALTY: [u8; 16] = points([0, 63, 0, 5, 12, 17, 17, 17, 17, 17]);
const BOX_PENALTY: [u8; 16] = points([0, 0, 5, 4, 4, 3, 5, 6, 6, 6]);
/// The penalty for a triad, indexed by its number of lone digits. The high byte of each lane is
/// zero, so it also looks up the first entry. That adds the same amount to every score, in bits
/// that are later shifted out.
const TRIAD_PENALTY: [u8; 16] = points([16, 19, 14, 9, 7, 5, 3, 0, 0, 0]);

/// Returns the branch for each lane in `stalled`, and zero for the other lanes.
#[inline(never)]
pub fn choose<S: Simd>(simd: S, board: &Board<S>, stalled: u64) -> Vector<S> {
    simd.vectorize(
        #[inline(always)]
        || {
            // The score is in the high bits and the cell is in the low bits, so taking the minimum
            // finds both the best score and its cell.
            let mut best = splat(simd, u16::MAX);
            for (square, first) in no_unroll(board).iter().zip((0..).step_by(3)) {
                let cells = square.cells;
                let base = look_up(simd, BOX_PENALTY, with_one_place(&square.triads).count_ones());
                let of_column = three!(j => {
                    base + j as u16 + triad_penalty::<S>(three!(i => cells[i][j]))
                });
                for (row, triad) in cells.into_iter().zip(first..) {
                    let penalty = three!(j => look_up(simd, CELL_PENALTY, row[j].count_ones()));
                    let [a, b, c] = three!(j => penalty[j] + of_column[j]);
                    let score = a.min(b).min(c) + triad_penalty::<S>(row);
                    best = best.min((score << COLUMN_SHIFT) + splat(simd, triad));
                }
            }

            let (mut places, mut branches) = ([0; MOST_LANES], [0; MOST_LANES]);
            (best & !ALL).store_slice(&mut places[..width::<S>()]);
            for lane in bits(stalled).map(|lane| lane % width::<S>()) {
                let place = places[lane];
                let triad = usize::from(place & TRIAD_BITS);
                let column = usize::from(place >> COLUMN_SHIFT);
                let digits = board[triad / 3].cells[triad % 3][column][lane];
                branches[lane] = (digits & digits.wrapping_neg()) | place;
            }
            Vector::<S>::from_slice(simd, &branches[..width::<S>()])
        },
    )
}

#[inline(always)]
fn triad_penalty<S: Simd>([a, b, c]: [Vector<S>; 3]) -> Vector<S> {
    let lone = fused!(a, b, c => (a ^ b ^ c) & !(a & b & c));
    look_up(lone.token(), TRIAD_PENALTY, lone.count_ones())
}
