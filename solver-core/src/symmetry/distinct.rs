//! Telling new puzzles from those that are equivalent to a puzzle that was seen before.

use std::array;
use std::collections::HashSet;

use super::minlex::canonical;
use crate::{Clash, Digit, Grid};

/// A grid's [`canonical`] form, packed into 41 bytes. Two grids have equal classes if, and only if,
/// they are equivalent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class([u8; 41]);

impl Class {
    /// Returns the class of `grid`.
    ///
    /// # Errors
    ///
    /// Returns an error if a digit appears twice in a row, a column or a box.
    pub fn of(grid: &Grid) -> Result<Class, Clash> {
        let mut cells = [0; 82];
        cells[..81]
            .copy_from_slice(&canonical(grid)?.as_array().map(|cell| cell.map_or(0, Digit::get)));
        Ok(Class(array::from_fn(|pair| cells[2 * pair] << 4 | cells[2 * pair + 1])))
    }
}

/// A set of the classes that have been seen, for removing equivalent puzzles from a list.
///
/// ```
/// use solver_core::symmetry::{Class, Distinct, Transformation};
/// use solver_core::{Rng, Sudoku};
///
/// let puzzle = *Sudoku::generate(42)?.givens().as_grid().ok_or("not 9x9")?;
/// let disguised = Transformation::random(&mut Rng::new(7, 0)).apply(&puzzle);
/// let mut seen = Distinct::default();
/// assert!(seen.insert(Class::of(&puzzle)?) && !seen.insert(Class::of(&disguised)?));
/// assert_eq!(seen.repeats(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The set stores whole canonical forms, and not only their hashes, so it never confuses two
/// different puzzles.
#[derive(Clone, Debug, Default)]
pub struct Distinct {
    classes: HashSet<Class>,
    repeats: u64,
}

impl Distinct {
    /// Adds a class, and returns whether it is new.
    pub fn insert(&mut self, class: Class) -> bool {
        let is_new = self.classes.insert(class);
        self.repeats += u64::from(!is_new);
        is_new
    }

    /// Returns how many of the inserted classes had been seen before.
    pub fn repeats(&self) -> u64 {
        self.repeats
    }
}
