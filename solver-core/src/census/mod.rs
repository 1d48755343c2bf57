//! Counting how many Sudoku grids and puzzles exist.
//!
//! This example counts the full 4 × 4 grids in two ways, and then prints the number of full 9 × 9
//! grids:
//!
//! ```
//! use solver_core::census::{self, Shape};
//!
//! // Counting a small board one grid at a time checks the method that counts the large one.
//! assert_eq!(Some(census::grids(Shape::Four)), census::grids_by_search(Shape::Four));
//! println!("{}", census::grids(Shape::Nine));
//! ```
//!
//! The code for the exact count comes from the elective track "Counting every grid", and the
//! chapters of that track explain it. This module adds the parts below, which you can read in any
//! order. Two grids are *essentially different* if neither is a [rearranged copy](crate::symmetry)
//! of the other.
//!
//! | Files | Their job |
//! |---|---|
//! | `estimate` | Estimating the number of grids from a few random paths |
//! | `permutation`, `burnside` | Counting the essentially different grids, by visiting them all |
//! | `classes`, `fixed`, `exact` | Counting them on boards that have too many grids to visit: [`Census`] |
//! | `band`, `two_bands` | Counting the grids of 8 by 8 |
//! | `uniform` | Drawing a grid so that each has the same chance |
//! | `probe`, `puzzles` | Counting [`Puzzles`] |

mod band;
mod burnside;
mod classes;
mod estimate;
mod exact;
mod fixed;
mod permutation;
mod probe;
mod puzzles;
mod two_bands;
mod uniform;

pub use burnside::{Different, different_grids};
pub use classes::SymmetryClass;
/// A whole number of any size, from the crate `num-bigint`.
pub use elective_census_5::BigUint;
pub use elective_census_5::{
    BandClass, ParseShapeError, Shape, band_classes, fillings, fillings_with_valid_rows, grids,
    grids_by_search, rows, rows_by_enumeration, rows_without_a_repeat,
};
pub use estimate::{Estimate, estimate};
pub use exact::{Census, ClassTable, TooLarge};
pub use puzzles::{Interval, PuzzleEstimate, Puzzles, Sampling};
pub use uniform::{UniformGrids, uniform_grid};
