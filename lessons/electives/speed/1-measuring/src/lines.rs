//! The ways to reorder rows, or columns, that keep every box together.

use lesson_28::{Rng, shuffle};

/// The numbers 0 to 8 in a random order, such as `[5, 3, 4, 0, 2, 1, 8, 7, 6]`. The numbers 0 to 2
/// stay next to each other, and so do 3 to 5, and 6 to 8.
///
/// It shuffles the three groups, and then the numbers inside each group, from left to right.
pub fn line_order(rng: &mut Rng) -> Vec<usize> {
    let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    shuffle(&mut groups, rng);
    for group in &mut groups {
        shuffle(group, rng);
    }
    groups.concat()
}
