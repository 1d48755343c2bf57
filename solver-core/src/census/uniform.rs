//! Drawing a full grid so that every one has the same chance, which lesson 24's fill does not give.
//!
//! Choose at random which digits each column has in each band. Then give each band a random ticket,
//! from as many as the most arrangements that any band has. If every band has an arrangement with
//! its ticket's number, that is the grid; if not, start again. Each grid has exactly one such
//! choice of columns and tickets, and all choices are equally likely.

use std::array;
use std::cell::RefCell;
use std::num::NonZeroU32;

use elective_census_5::Shape;

use super::band::{Bands, Split, each_arrangement, splits};
use crate::box_size::BoxSize;
use crate::{Digit, Grid, Rng, shuffle};

/// A full 9 by 9 grid, each as likely as any other.
pub fn uniform_grid(rng: &mut Rng) -> Grid {
    thread_local! {
        static GRIDS: RefCell<UniformGrids> = RefCell::new(UniformGrids::new(Shape::Nine));
    }
    let digits = GRIDS.with_borrow_mut(|grids| grids.draw(rng));
    Grid::from(array::from_fn(|cell| Some(digits[cell])))
}

/// Draws full grids of one shape. It gets faster as it goes, and its grids depend only on the `Rng`.
#[derive(Clone, Debug)]
pub struct UniformGrids {
    size: BoxSize,
    /// The ways to split all the boxes of a stack, where the first has the digits in order.
    stacks: Vec<Vec<Split>>,
    bands: Bands,
    tickets: usize,
}

impl UniformGrids {
    /// A source of grids of that shape.
    pub fn new(shape: Shape) -> UniformGrids {
        let size = BoxSize::from(shape);
        let splits = splits(size);
        let mut stacks = vec![vec![splits[0]]];
        for _ in 1..size.columns() {
            let mut taller = Vec::new();
            for stack in &stacks {
                let differ = |a: &Split, b: &Split| (0..size.side()).all(|it| a[it] != b[it]);
                let fits = |split: &&Split| stack.iter().all(|above| differ(above, split));
                taller.extend(splits.iter().filter(fits).map(|it| [&stack[..], &[*it]].concat()));
            }
            stacks = taller;
        }
        // No band has more arrangements than one whose boxes are all split alike.
        let mut bands = Bands::new(size);
        let tickets = bands.arrangements(&vec![splits[0]; size.rows()]) as usize;
        UniformGrids { size, stacks, bands, tickets }
    }

    /// A grid's digits, row by row.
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
            let boxes = stacks.map(|(stack, labels)| labels.map(|it| self.stacks[stack][band][it]));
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
            grid.extend(rows.iter().flat_map(|row| &row[..side]).flat_map(|it| Digit::new(it + 1)));
        }
        Some(grid)
    }
}

/// A number below `limit`, which is taken to be at least 1.
pub(super) fn below(limit: usize, rng: &mut Rng) -> usize {
    NonZeroU32::new(limit as u32).map_or(0, |limit| rng.below(limit) as usize)
}
