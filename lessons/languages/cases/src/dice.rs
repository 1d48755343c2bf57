//! Random arguments for the cases.

use std::num::NonZeroU32;

use lesson_27::*;
use serde_json::Value;

pub struct Dice(Rng);

impl Dice {
    /// Each lesson has its own stream, so its cases do not depend on which other lessons are graded.
    pub fn new(seed: u64, lesson: usize) -> Dice {
        Dice(Rng::new(seed, lesson as u64))
    }

    /// The arguments of `count` cases.
    pub fn cases(&mut self, count: usize, mut case: impl FnMut(&mut Dice) -> Value) -> Vec<Value> {
        (0..count).map(|_| case(self)).collect()
    }

    pub fn below(&mut self, n: usize) -> usize {
        self.0.below(NonZeroU32::new(n as u32).expect("there is a choice")) as usize
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        let mut items: Vec<T> = items.into_iter().collect();
        items.swap_remove(self.below(items.len()))
    }

    /// A seed that fits in the smallest integer type that a learner is likely to use.
    pub fn seed(&mut self) -> usize {
        self.below(1 << 31)
    }

    pub fn full_grid(&mut self) -> Grid {
        random_grid(&mut self.0, &mut Budget::default()).expect("the budget is ample")
    }

    /// A copy of `grid` in which `count` of the filled cells are blank.
    pub fn with_blanks(&mut self, mut grid: Grid, count: usize) -> Grid {
        let mut filled: Vec<Cell> = Cell::all().filter(|&cell| grid[cell].is_some()).collect();
        shuffle(&mut filled, &mut self.0);
        filled.iter().take(count).for_each(|&cell| grid[cell] = None);
        grid
    }

    /// A grid with this many clues, which has at least one solution.
    pub fn grid(&mut self, clues: usize) -> Grid {
        let full = self.full_grid();
        self.with_blanks(full, 81 - clues)
    }

    /// A puzzle with exactly one solution, and no clue that could be removed.
    pub fn minimal(&mut self) -> Grid {
        dig(&self.full_grid(), &mut self.0, &mut Budget::default()).expect("the budget is ample")
    }

    pub fn blank_of(&mut self, grid: &Grid) -> Cell {
        self.pick(Cell::all().filter(|&cell| grid[cell].is_none()))
    }

    /// A grid with this many clues and no clash. The last `guesses` clues are random candidates, so
    /// the grid often has no solution.
    pub fn guessed(&mut self, clues: usize, guesses: usize) -> Grid {
        let mut grid = self.grid(clues - guesses);
        for _ in 0..guesses {
            let cell = self.blank_of(&grid);
            let digits = candidates(&grid, cell);
            if !digits.is_empty() {
                grid[cell] = Some(self.pick(digits));
            }
        }
        grid
    }

    /// A copy of `grid` in which `count` random cells hold random digits. It often has a clash.
    pub fn scribbled(&mut self, mut grid: Grid, count: usize) -> Grid {
        for _ in 0..count {
            grid[self.pick(Cell::all())] = Some(self.pick(Digit::all()));
        }
        grid
    }

    /// A puzzle that may have any verdict. A proper puzzle is the most likely kind.
    pub fn any_puzzle(&mut self) -> Grid {
        let puzzle = self.minimal();
        match self.below(6) {
            0 => self.with_blanks(puzzle, 1),
            1 => self.guessed(34, 3),
            2 => self.scribbled(puzzle, 2),
            _ => puzzle,
        }
    }
}
