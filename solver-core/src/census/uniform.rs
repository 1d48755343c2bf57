//! Drawing a random full grid so that every grid has the same chance. The way in which lesson 24
//! fills a grid does not achieve that.
//!
//! First choose at random which digits each column has in each band. Then give each band a random
//! ticket number. There are as many tickets as the largest number of arrangements that any band can
//! have. If every band has an arrangement with its ticket's number, those arrangements form the
//! grid. If not, start again. Each grid comes from exactly one choice of columns and tickets, and
//! all choices are equally likely.

use std::array;
use std::cell::RefCell;
use std::num::NonZeroU32;

use elective_census_5::Shape;

use super::band::{Bands, Split, each_arrangement, splits};
use crate::box_size::BoxSize;
use crate::{Digit, Grid, Rng, shuffle};

/// Returns a random full 9 × 9 grid. Every grid is equally likely.
pub fn uniform_grid(rng: &mut Rng) -> Grid {
    thread_local! {
        static GRIDS: RefCell<UniformGrids> = RefCell::new(UniformGrids::new(Shape::Nine));
    }
    let digits = GRIDS.with_borrow_mut(|grids| grids.draw(rng));
    Grid::from(array::from_fn(|cell| Some(digits[cell])))
}

/// A source of random full grids of one shape, in which every grid is equally likely.
///
/// It caches its work, so it gets faster as you draw more grids. The grids depend only on the
/// [`Rng`] that you pass in.
#[derive(Clone, Debug)]
pub struct UniformGrids {
    size: BoxSize,
    /// Every way to split all the boxes of a stack, given that the first box has the digits in
    /// order.
    stacks: Vec<Vec<Split>>,
    bands: Bands,
    tickets: usize,
}

impl UniformGrids {
    /// Creates a source of grids that have this shape.
    pub fn new(shape: Shape) -> UniformGrids {
        let size = BoxSize::from(shape);
        let splits = splits(size);
        let mut stacks = vec![vec![splits[0]]];
        for _ in 1..size.columns() {
            let mut taller = Vec::new();
            for stack in &stacks {
                let differ =
                    |a: &Split, b: &Split| (0..size.side()).all(|digit| a[digit] != b[digit]);
                let fits = |split: &&Split| stack.iter().all(|above| differ(above, split));
                taller.extend(
                    splits.iter().filter(fits).map(|split| [&stack[..], &[*split]].concat()),
                );
            }
            stacks = taller;
        }
        // No band has more arrangements than one whose boxes are all split alike.
        let mut bands = Bands::new(size);
        let tickets = bands.arrangements(&vec![splits[0]; size.rows()]) as usize;
        UniformGrids { size, stacks, bands, tickets }
    }

    /// Draws a grid, and returns its digits row by row.
    pub fn draw(&mut self, rng: &mut Rng) -> Vec<Digit> {
        loop {
            if let Some(grid) = self.try_once(rng) {
                return grid;
            }
        }
    }

    fn try_once(&mut self, rng: &mut Rng) -> Option<Vec<Digit>> {
        let (size, side) = (self.size, self.size.side());
        let mut stacks = [(0, [0, 1, 2, 3, 4, 5, 6, 7, 8]); 3];
        for (stack, labels) in &mut stacks[..size.rows()] {
            *stack = below(self.stacks.len(), rng);
            shuffle(&mut labels[..side], rng);
        }
        let mut chosen = Vec::new();
        for band in 0..size.columns() {
            let boxes =
                stacks.map(|(stack, labels)| labels.map(|label| self.stacks[stack][band][label]));
            let ticket = below(self.tickets, rng);
            if ticket >= self.bands.arrangements(&boxes[..size.rows()]) as usize {
                return None;
            }
            chosen.push((boxes, ticket));
        }
        let mut grid = Vec::new();
        for (boxes, ticket) in chosen {
            let mut all = Vec::new();
            each_arrangement(size, &boxes[..size.rows()], &mut |rows| all.push(*rows));
            let rows = &mut all[ticket][..size.rows()];
            shuffle(rows, rng);
            grid.extend(
                rows.iter().flat_map(|row| &row[..side]).flat_map(|index| Digit::new(index + 1)),
            );
        }
        Some(grid)
    }
}

/// Returns a random number below `limit`, or 0 if `limit` is 0.
pub(super) fn below(limit: usize, rng: &mut Rng) -> usize {
    NonZeroU32::new(limit as u32).map_or(0, |limit| rng.below(limit) as usize)
}
