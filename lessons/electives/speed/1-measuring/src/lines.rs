//! The ways to reorder rows, or columns, that keep every box together.

use lesson_28::{Rng, shuffle};

/// The numbers 0 to 8 in a random order that keeps 0 1 2 together, and 3 4 5, and 6 7 8.
///
/// It shuffles the three groups, and then the inside of each, from the left.
pub fn line_order(rng: &mut Rng) -> Vec<usize> {
    let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    shuffle(&mut groups, rng);
    for group in &mut groups {
        shuffle(group, rng);
    }
    groups.concat()
}
