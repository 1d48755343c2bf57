//! The exact counts for one size of board.

use elective_census_5::{BigUint, Shape, grids, rows_without_a_repeat};

use super::burnside::Different;
use super::classes::{SymmetryClass, symmetry_classes};
use super::fixed::{fixed_grids, templates};
use super::two_bands;
use crate::box_size::BoxSize;
use crate::parallel;

/// Exact counts of the grids on a board of up to 9 × 9.
///
/// For example, the 6 × 6 board has 28,200,960 full grids, and 49 of them are essentially
/// different:
///
/// ```
/// use solver_core::census::Census;
///
/// let census = Census::of("2x3".parse()?)?;
/// assert_eq!(census.grids().to_string(), "28200960");
/// assert_eq!(census.different(1, || {}).sums.grids, 49);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    size: BoxSize,
}

/// The error for a board that is too large to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("boxes of {0} make too many grids to count; try 2x2, 2x3, 2x4 or 3x3")]
pub struct TooLarge(pub BoxSize);

/// The working behind a count of the essentially different grids, with a row for each class of
/// symmetries. The method is Burnside's lemma.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassTable {
    /// Each class, with the number of grids that one of its symmetries leaves unchanged. Grids that
    /// differ only by a relabelling of the digits count as one.
    pub classes: Vec<(SymmetryClass, u64)>,
    /// The totals over all the classes, and the resulting count.
    pub sums: Different,
}

impl Census {
    /// Creates the census of the board that has boxes of this size.
    ///
    /// Boxes of `2x3` and of `3x2` give the same counts, so the census always uses the form that
    /// has fewer rows.
    ///
    /// # Errors
    ///
    /// Returns an error if the board is larger than 9 × 9.
    pub fn of(size: BoxSize) -> Result<Census, TooLarge> {
        let wide = if size.rows() > size.columns() { size.transposed() } else { size };
        if size.side() <= 9 { Ok(Census { size: wide }) } else { Err(TooLarge(size)) }
    }

    /// Returns the size of the boxes.
    pub fn size(self) -> BoxSize {
        self.size
    }

    /// Returns the board as the elective track's [`Shape`], or `None` for 8 × 8, which has no
    /// `Shape`.
    pub fn shape(self) -> Option<Shape> {
        [Shape::Four, Shape::Six, Shape::Nine].into_iter().find(|&shape| self.size == shape.into())
    }

    /// Counts the full grids.
    pub fn grids(self) -> BigUint {
        self.shape().map_or_else(|| two_bands::grids(self.size.transposed()), grids)
    }

    /// Returns the conjugacy classes of the ways to move the cells. The first class is that of the
    /// identity, which moves nothing.
    pub fn symmetry_classes(self) -> Vec<SymmetryClass> {
        symmetry_classes(self.size)
    }

    /// Counts the essentially different grids, using up to `threads` threads. `progress` is called
    /// each time a class of symmetries is finished.
    pub fn different(self, threads: usize, progress: impl Fn() + Sync) -> ClassTable {
        let (classes, templates) = (self.symmetry_classes(), templates(self.size));
        let counts = parallel::map(threads, &classes, |class| {
            let is_identity = *class == classes[0];
            let count =
                if is_identity { self.unlabelled() } else { fixed_grids(class, &templates) };
            progress();
            count
        });
        let symmetries = classes.iter().map(|class| class.size).sum();
        let fixed = classes.iter().zip(&counts).map(|(class, count)| class.size * count).sum();
        let sums = Different { symmetries, fixed, grids: fixed / symmetries };
        ClassTable { classes: classes.into_iter().zip(counts).collect(), sums }
    }

    fn unlabelled(self) -> u64 {
        let count = self.grids() / rows_without_a_repeat(self.size.side() as u8);
        count.try_into().expect("even 9 by 9 has fewer than 2⁵⁵")
    }
}
