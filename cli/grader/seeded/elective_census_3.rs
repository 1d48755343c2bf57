use super::*;

// Checks: labels_for, standard_form

/// A grid is relabelled so that its first row is in order.
#[test]
fn new_grids_have_their_standard_form() {
    for grid in samples::<Grid>("full") {
        let digits: Vec<Digit> = grid.as_array().iter().flatten().copied().collect();
        ask!(labels_for(&digits[..9]); digits);
        ask!(standard_form(Shape::Nine, &digits); digits);
    }
}
