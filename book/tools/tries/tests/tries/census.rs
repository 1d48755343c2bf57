//! The elective track on counting every grid.

use std::collections::HashSet;

use elective_census_5::*;

#[test]
fn big_numbers() {
    let large = BigUint::from(10_u8).pow(30);
    let larger = &large * 7_u64 + &large;
    assert_eq!(larger.to_string(), "8000000000000000000000000000000");
    assert!(large < larger);
}

#[test]
fn hash_sets() {
    let mut seen = HashSet::new();
    assert!(seen.insert(vec![1, 2]), "it is new");
    assert!(!seen.insert(vec![1, 2]), "it was there already");
    assert!(seen.contains(&vec![1, 2]));
}

fn with_a_valid_first_column() -> BigUint {
    rows_without_a_repeat(9) * rows_without_a_repeat(8).pow(9)
}

#[test]
fn census_1_one_column_takes_three_digits_off_the_bound() {
    assert_eq!(rows(9) / rows_without_a_repeat(9), 1067_u32.into());
    let (before, after) = (fillings_with_valid_rows(Shape::Nine), with_a_valid_first_column());
    assert_eq!([&before, &after].map(|bound| bound.to_string().len()), [51, 48]);
    assert_eq!(before / after, 1067_u32.into());
    let years = fillings(Shape::Nine) / 1_000_000_000_u64 / 31_557_600_u64;
    assert_eq!([years, fillings(Shape::Nine)].map(|it| it.to_string().len()), [61, 78]);
}

fn diagonal_grids() -> u64 {
    let blanks: Vec<_> = (0..16).map(|cell| (cell, all_digits(Shape::Four))).collect();
    let mut count = 0;
    each_way(&mut Board::new(Shape::Four), &blanks, &mut |board| {
        let digits = board.digits();
        let is_valid =
            |cells: [usize; 4]| DigitSet::from_iter(cells.map(|it| digits[it])).len() == 4;
        if is_valid([0, 5, 10, 15]) && is_valid([3, 6, 9, 12]) {
            count += 1;
        }
    });
    count
}

#[test]
fn census_2_a_sixth_of_the_grids_have_valid_diagonals() {
    assert_eq!(diagonal_grids(), 48);
}

fn grids_with_rows_in_order() -> u64 {
    let mut count = 0;
    each_standard_grid(Shape::Six, &mut |board| {
        let [r3, r4, r5, r6] = [12, 18, 24, 30].map(|cell| board.cells()[cell]);
        count += u64::from(r3 < r4 && r5 < r6 && r3 < r5);
    });
    count
}

#[test]
fn census_3_ordering_the_lower_rows_leaves_an_eighth() {
    assert_eq!((grids_with_rows_in_order(), 4896 * 8 * 720), (4896, 28_200_960));
}

fn classes_without_swapping_boxes(splits: &Splits) -> usize {
    let relabelled = |band: &Band| {
        let apply = |new: &Relabelling| band.iter().map(|&split| new[split]).collect();
        splits.keeping_standard().iter().map(apply).collect()
    };
    orbits(splits.standard_bands(), &relabelled).len()
}

#[test]
fn census_4_fewer_moves_leave_more_classes() {
    assert_eq!(classes_without_swapping_boxes(&Splits::new(Shape::Nine)), 131);
}

#[test]
fn census_5_a_stack_of_the_6_by_6_has_10_endings() {
    let counts = [Shape::Four, Shape::Six, Shape::Nine]
        .map(|shape| endings(shape, &Splits::new(shape), 0).len());
    assert_eq!(counts, [1, 10, 56]);
}
