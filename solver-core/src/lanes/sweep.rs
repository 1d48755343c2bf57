//! Propagation, with no conditional jumps: every rule runs on every box of every lane, whether it
//! helps or not. A *triad* is the three cells that a box shares with a row or a column.
//!
//! ```text
//! for each box:
//!     keep what the other boxes of its band and stack allow in each triad
//!     (in the second sweep of a round) apply the triad rule
//!     apply naked and hidden singles within the box
//!     (in the third) note whether it is dead, solved or still changing
//! ```
//!
//! Whole rows and columns are never scanned, because the first step makes the same deductions.

use fearless_simd::prelude::*;

use super::board::Place::{self, *};
use super::board::{Board, Cells, Square, Triads};
use super::fused::{any, fused, majority};
use super::vector::*;

/// A box, the other two boxes in its band, and the other two boxes in its stack.
type Visit = (Place, [Place; 2], [Place; 2]);

/// The order in which a sweep visits the boxes. The boxes in each group of three share no row or
/// column, so the processor can overlap the work on them.
const ORDER: [Visit; 9] = [
    (NorthWest, [North, NorthEast], [West, SouthWest]),
    (Centre, [West, East], [North, South]),
    (SouthEast, [SouthWest, South], [NorthEast, East]),
    (North, [NorthWest, NorthEast], [Centre, South]),
    (East, [West, Centre], [NorthEast, SouthEast]),
    (SouthWest, [South, SouthEast], [NorthWest, West]),
    (NorthEast, [NorthWest, North], [East, SouthEast]),
    (West, [Centre, East], [NorthWest, SouthWest]),
    (South, [SouthWest, SouthEast], [North, Centre]),
];

/// The state of each lane after a round.
pub struct Status<S: Simd> {
    /// The position has a contradiction.
    pub dead: Mask<S>,
    /// Every digit has one place in every box. Unless the lane is dead, the position is then a
    /// solution. No row or column can repeat a digit, because the last box swept in each band and
    /// stack was checked against the final state of the other two boxes.
    pub complete: Mask<S>,
    /// How many pairs of a box and a digit changed in the last sweep.
    pub changes: Vector<S>,
}

impl<S: Simd> Status<S> {
    /// Returns the lanes that have *stalled*, which means that the last sweep made fewer than
    /// `changes` changes in them. A stalled lane branches. Waiting until nothing changes at all
    /// would cost more rounds than the extra branches do.
    #[inline(always)]
    pub fn stalled(&self, changes: u16) -> u64 {
        self.changes.simd_lt(changes).to_bitmask()
    }
}

/// Runs the three sweeps of a round. Other combinations of the rules make the whole search slower.
#[inline(always)]
pub fn propagate<S: Simd>(simd: S, board: &mut Board<S>) -> Status<S> {
    sweep_singles(simd, board);
    sweep_triads(simd, board);
    sweep_and_classify(simd, board)
}

/// Like `propagate`, but without the triad rule. That rule seldom finds anything in a puzzle with
/// many solutions.
#[inline(always)]
pub fn propagate_singles<S: Simd>(simd: S, board: &mut Board<S>) -> Status<S> {
    sweep_singles(simd, board);
    sweep_singles(simd, board);
    sweep_and_classify(simd, board)
}

#[inline(never)]
fn sweep_singles<S: Simd>(simd: S, board: &mut Board<S>) {
    simd.vectorize(
        #[inline(always)]
        || {
            for visit in no_unroll(&ORDER) {
                let (square, allowed) = box_and_allowed(board, visit);
                *square = Square::of(apply_singles::<S>(restricted(square, allowed)).0);
            }
        },
    );
}

#[inline(never)]
fn sweep_triads<S: Simd>(simd: S, board: &mut Board<S>) {
    simd.vectorize(
        #[inline(always)]
        || {
            for visit in no_unroll(&ORDER) {
                let (square, allowed) = box_and_allowed(board, visit);
                let own = &square.triads;
                let rows = triad_rule::<S>(three!(i => allowed.rows[i] & own.rows[i]));
                let columns = triad_rule::<S>(three!(i => allowed.columns[i] & own.columns[i]));
                let cells = restricted(square, Triads { rows, columns });
                *square = Square::of(apply_hidden_singles::<S>(cells));
            }
        },
    );
}

/// A sweep of singles that also finds which lanes are dead, complete or still changing.
#[inline(never)]
fn sweep_and_classify<S: Simd>(simd: S, board: &mut Board<S>) -> Status<S> {
    simd.vectorize(
        #[inline(always)]
        || {
            let (none, all) = (splat(simd, 0), splat(simd, ALL));
            let (mut in_every_box, mut least_cell) = (all, all);
            let (mut clashes, mut settled, mut changes) = (none, all, none);
            for visit in no_unroll(&ORDER) {
                let (square, allowed) = box_and_allowed(board, visit);
                let (cells, placed) = apply_singles::<S>(restricted(square, allowed));
                let (before, after) = (square.triads, Triads::<S>::of(&cells));
                *square = Square { cells, triads: after };

                // A naked single has just been removed from every cell of the box that has other
                // candidates. If it still has two places, two cells both need it.
                let one_place = with_one_place(&after);
                clashes = fused!(clashes, placed, one_place => clashes | (placed & !one_place));
                settled &= one_place;
                in_every_box &= any::<S>(after.rows);
                for &cell in cells.as_flattened() {
                    least_cell = least_cell.min(cell);
                }
                changes += changed::<S>(&before, &after).count_ones();
            }
            let dead = least_cell.simd_eq(0) | (clashes | (in_every_box ^ ALL)).simd_ne(0);
            Status { dead, complete: settled.simd_eq(ALL), changes }
        },
    )
}

/// The digits that have been removed from at least one triad.
#[inline(always)]
fn changed<S: Simd>(before: &Triads<S>, after: &Triads<S>) -> Vector<S> {
    let mut digits = splat(before.rows[0].token(), 0);
    for i in 0..3 {
        for (old, new) in [(before.rows[i], after.rows[i]), (before.columns[i], after.columns[i])] {
            digits = fused!(digits, old, new => digits | (old ^ new));
        }
    }
    digits
}

/// A box, and the digits that its band and its stack allow in each of its triads.
#[inline(always)]
fn box_and_allowed<'a, S: Simd>(
    board: &'a mut Board<S>,
    visit: &Visit,
) -> (&'a mut Square<S>, Triads<S>) {
    let &(own, [left, right], [upper, lower]) = visit;
    let rows = allowed::<S>(board[left as usize].triads.rows, board[right as usize].triads.rows);
    let columns =
        allowed::<S>(board[upper as usize].triads.columns, board[lower as usize].triads.columns);
    (&mut board[own as usize], Triads { rows, columns })
}

/// The cells of a box, each limited to the digits that both of its triads allow.
#[inline(always)]
fn restricted<S: Simd>(square: &Square<S>, allowed: Triads<S>) -> Cells<S> {
    three!(i => three!(j => {
        let (cell, row, column) = (square.cells[i][j], allowed.rows[i], allowed.columns[j]);
        fused!(cell, row, column => cell & row & column)
    }))
}

/// The digits that each of a box's three lines may hold. `first` and `second` are the same three
/// lines in the other two boxes. A digit can be in one line of this box only if the other two boxes
/// can put it in the other two lines.
///
/// This one test covers elimination along lines, hidden singles in lines, and locked candidates.
#[inline(always)]
fn allowed<S: Simd>(first: [Vector<S>; 3], second: [Vector<S>; 3]) -> [Vector<S>; 3] {
    three!(i => {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        let (one_way, first, second) = (first[j] & second[k], first[k], second[j]);
        fused!(one_way, first, second => one_way | (first & second))
    })
}

/// Uses the fact that a triad holds exactly three digits. If three digits fit in no other triad of
/// the box, this triad loses all its other digits (the hidden case). If only three digits fit in
/// this triad, the other triads lose those three (the naked case).
#[inline(always)]
fn triad_rule<S: Simd>(triads: [Vector<S>; 3]) -> [Vector<S>; 3] {
    let hidden = three!(i => {
        let (own, next, last) = (triads[i], triads[(i + 1) % 3], triads[(i + 2) % 3]);
        let only_here = fused!(own, next, last => own & !(next | last));
        let has_room = at_most::<S>(2, only_here);
        fused!(only_here, own, has_room => only_here | (own & has_room))
    });
    if !counts_cheaply::<S>() {
        return hidden; // The naked half would cost more than it saves.
    }
    let naked = three!(i => triads[i] & at_most::<S>(3, triads[i]));
    three!(i => {
        let (own, next, last) = (hidden[i], naked[(i + 1) % 3], naked[(i + 2) % 3]);
        fused!(own, next, last => own & !(next | last))
    })
}

/// The digits that have at most one place in a box. Such a digit is in at most one of the box's
/// rows, and in at most one of its columns.
#[inline(always)]
pub fn with_one_place<S: Simd>(triads: &Triads<S>) -> Vector<S> {
    let (rows, columns) = (majority::<S>(triads.rows), majority::<S>(triads.columns));
    let all = splat(rows.token(), ALL);
    fused!(rows, columns, all => all & !(rows | columns))
}

/// Applies naked and hidden singles within a box. Returns the new cells, and the digits of the
/// naked singles.
#[inline(always)]
fn apply_singles<S: Simd>(cells: Cells<S>) -> (Cells<S>, Vector<S>) {
    let is_single = three!(i => three!(j => at_most::<S>(1, cells[i][j])));
    let mut placed = splat(cells[0][0].token(), 0);
    for (&cell, &is_single) in cells.as_flattened().iter().zip(is_single.as_flattened()) {
        placed = fused!(placed, cell, is_single => placed | (cell & is_single));
    }
    let one_place = with_one_place(&Triads::<S>::of(&cells));
    let cells = three!(i => three!(j => {
        let (cell, is_single) = (cells[i][j], is_single[i][j]);
        let has_no_hidden_single = (cell & one_place).simd_eq(0);
        let keep = if counts_cheaply::<S>() {
            has_no_hidden_single.select(!placed, one_place)
        } else {
            (ones_where::<S>(has_no_hidden_single) & !placed) | one_place
        };
        fused!(keep, cell, is_single => cell & (keep | is_single))
    }));
    (cells, placed)
}

#[inline(always)]
fn apply_hidden_singles<S: Simd>(cells: Cells<S>) -> Cells<S> {
    let one_place = with_one_place(&Triads::<S>::of(&cells));
    three!(i => three!(j => {
        let (cell, hidden) = (cells[i][j], cells[i][j] & one_place);
        if counts_cheaply::<S>() {
            hidden.simd_eq(0).select(cell, hidden)
        } else {
            hidden | (cell & ones_where::<S>(hidden.simd_eq(0)))
        }
    }))
}
