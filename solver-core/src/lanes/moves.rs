//! Moving positions between the lanes and the stacks, in one pass over the cells.
//!
//! A lane that branches on a cell keeps that cell's lowest digit. A copy of the position will try
//! the other digits. The copy goes to a free lane, or onto the stack if no lane is free. Any lanes
//! that are still free then take entries from a stack.

use fearless_simd::prelude::*;

use super::board::{Board, Square};
use super::choose::{COLUMN_SHIFT, TRIAD_BITS};
use super::fused::fused;
use super::stack::{BRANCH, PUZZLE, Stack, Window, WindowMut};
use super::vector::*;

/// What the lanes hold. A set of lanes is a `u64` with a bit for each.
pub struct LaneState<S: Simd> {
    pub board: Board<S>,
    /// Which puzzle each lane works on.
    pub puzzles: Vector<S>,
    /// The lanes that hold a position. The others compute on stale data, and their results are
    /// ignored.
    pub busy: u64,
}

/// Entries popped off a stack. Bit `i` of `which` stands for entry `first + i`.
#[derive(Clone, Copy, Default)]
pub struct Popped {
    pub first: usize,
    pub which: u64,
}

/// Where every position goes, worked out once and then applied to each of the 81 cells.
#[derive(Clone, Copy)]
pub struct Plan<S: Simd> {
    /// For each lane, the branch that its copy will take, or zero if the lane does not branch.
    branches: Vector<S>,
    branching: Mask<S>,
    /// For each lane, the lane or the popped entry from which its new position comes.
    sources: Swizzle<S>,
    /// The lanes whose copies go onto the stack. `pushed` is the number of these lanes.
    to_push: Swizzle<S>,
    pub pushed: usize,
    busy: u64,
}

impl<S: Simd> Plan<S> {
    /// Plans a move. The first `copies` free lanes receive copies of branching lanes, and the next
    /// free lanes receive the `popped` entries.
    #[inline(always)]
    pub fn new(
        simd: S,
        busy: u64,
        branching: u64,
        branches: Vector<S>,
        copies: usize,
        popped: Popped,
    ) -> Self {
        let mask = |lanes| Mask::<S>::from_bitmask(simd, lanes);
        let (free, identity) = (mask(!busy), Swizzle::identity(simd));
        let parents = Swizzle::compress(simd, mask(branching));
        let popped_entries = Swizzle::compress(simd, mask(popped.which)).0
            + width::<S>() as u16 * Swizzle::<S>::STEP;

        // Think of a list of the copies, followed by the popped entries. The n-th free lane takes
        // the n-th item of that list.
        let rank = Swizzle::<S>(identity.0.expand(free));
        let after = |count: usize| identity.0[0] + count as u16 * Swizzle::<S>::STEP;
        let is_copy = rank.0.simd_lt(after(copies));
        let is_filled = free & rank.0.simd_lt(after(copies + popped.which.count_ones() as usize));
        let from_stack =
            Swizzle::<S>(rank.0 - copies as u16 * Swizzle::<S>::STEP).apply(popped_entries);
        let sources =
            is_filled.select(is_copy.select(rank.apply(parents.0), from_stack), identity.0);
        Plan {
            branches,
            branching: mask(branching),
            sources: Swizzle(sources),
            to_push: Swizzle(Swizzle::from_lane(simd, copies).apply(parents.0)),
            pushed: branching.count_ones() as usize - copies,
            busy: busy | is_filled.to_bitmask(),
        }
    }
}

/// The part of a stack that positions are pushed onto or popped from.
pub trait Transfer<S: Simd> {
    /// Moves one field of every position, and returns the new value of that field in the lanes.
    fn move_field(&mut self, plan: &Plan<S>, row: usize, field: Vector<S>) -> Vector<S>;
}

impl<S: Simd> Transfer<S> for WindowMut<'_> {
    #[inline(always)]
    fn move_field(&mut self, plan: &Plan<S>, row: usize, field: Vector<S>) -> Vector<S> {
        self.store::<S>(row, plan.to_push.apply(field));
        plan.sources.apply(field)
    }
}

impl<S: Simd> Transfer<S> for Window<'_> {
    #[inline(always)]
    fn move_field(&mut self, plan: &Plan<S>, row: usize, field: Vector<S>) -> Vector<S> {
        plan.sources.apply_to_both(field, self.load(field.token(), row))
    }
}

/// Moves every position as planned, and applies the branches on the way.
#[inline(never)]
pub fn move_positions<S: Simd>(
    simd: S,
    plan: &Plan<S>,
    lanes: &mut LaneState<S>,
    mut stack: impl Transfer<S>,
) {
    simd.vectorize(
        #[inline(always)]
        move || {
            // The compiler knows that no store changes this local copy, so it can prepare the
            // swizzles once, outside the loop.
            let plan = &{ *plan };
            lanes.puzzles = stack.move_field(plan, PUZZLE, lanes.puzzles);
            let branches = stack.move_field(plan, BRANCH, plan.branches);
            // In the cell that is branched on, the copy loses the branch's digit, and the original
            // loses all the others.
            let struck = (branches ^ ones_where::<S>(plan.branching)) & ALL;
            let column = (branches >> COLUMN_SHIFT) & 3;
            let in_column = three!(j => column.simd_eq(j).select(struck, splat(simd, 0)));
            let mut triad = branches & TRIAD_BITS;
            for (index, square) in no_unroll(&mut lanes.board).iter_mut().enumerate() {
                let cells = three!(i => {
                    let in_row = ones_where::<S>(triad.simd_eq(i as u16));
                    three!(j => {
                        let slot = 9 * index + 3 * i + j;
                        let cell = stack.move_field(plan, slot, square.cells[i][j]);
                        let in_column = in_column[j];
                        fused!(cell, in_row, in_column => cell & !(in_row & in_column))
                    })
                });
                *square = Square::of(cells);
                triad -= 3;
            }
            lanes.busy = plan.busy;
        },
    );
}

/// Copies the positions of the lanes in `which` onto `stack`.
#[inline(never)]
pub fn copy_out<S: Simd>(simd: S, lanes: &LaneState<S>, which: u64, stack: &mut Stack) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut stack = stack.push(which.count_ones() as usize);
            let swizzle = Swizzle::compress(simd, Mask::<S>::from_bitmask(simd, which));
            for (index, square) in lanes.board.iter().enumerate() {
                for (within, &cell) in square.cells.as_flattened().iter().enumerate() {
                    stack.store::<S>(9 * index + within, swizzle.apply(cell));
                }
            }
            stack.store::<S>(PUZZLE, swizzle.apply(lanes.puzzles));
        },
    );
}
