//! The exact counts for one size of board.

use elective_census_5::{BigUint, Shape, grids, rows_without_a_repeat};

use super::burnside::Different;
use super::classes::{SymmetryClass, symmetry_classes};
use super::fixed::{fixed_grids, templates};
use super::two_bands;
use crate::box_size::BoxSize;
use crate::parallel;

/// The counts for a board of up to 9 by 9.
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

/// A board too large to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("boxes of {0} make too many grids to count; try 2x2, 2x3, 2x4 or 3x3")]
pub struct TooLarge(pub BoxSize);

/// Burnside's lemma, class by class.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassTable {
    /// Each class, and how many grids one of its symmetries fixes. Grids that differ only in their
    /// labels count as one.
    pub classes: Vec<(SymmetryClass, u64)>,
    /// What they add up to.
    pub sums: Different,
}

impl Census {
    /// The census of the board with these boxes. A box and the same on its side have the same
    /// counts, and the one with fewer rows stands for both.
    ///
    /// # Errors
    ///
    /// If the board is larger than 9 by 9.
    pub fn of(size: BoxSize) -> Result<Census, TooLarge> {
        let wide = if size.rows() > size.columns() { size.transposed() } else { size };
        if size.side() <= 9 { Ok(Census { size: wide }) } else { Err(TooLarge(size)) }
    }

    /// The size of its boxes.
    pub fn size(self) -> BoxSize {
        self.size
    }

    /// The elective's name for the board, if it has one.
    pub fn shape(self) -> Option<Shape> {
        [Shape::Four, Shape::Six, Shape::Nine].into_iter().find(|&it| self.size == it.into())
    }

    /// The number of full grids.
    pub fn grids(self) -> BigUint {
        self.shape().map_or_else(|| two_bands::grids(self.size.transposed()), grids)
    }

    /// The conjugacy classes of the ways to move the cells, starting with the identity's.
    pub fn symmetry_classes(self) -> Vec<SymmetryClass> {
        symmetry_classes(self.size)
    }

    /// The essentially different grids, counted on up to so many `threads`. `progress` is called as
    /// each class is done.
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
