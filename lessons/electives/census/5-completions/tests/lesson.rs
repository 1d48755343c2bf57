//! Census 5: completions of a band.

use std::sync::LazyLock;

use elective_census_5::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

static NINE: LazyLock<Splits> = LazyLock::new(|| Splits::new(Shape::Nine));

fn columns(text: &str) -> Vec<DigitSet> {
    text.split(' ').map(|column| column.chars().filter_map(Digit::from_char).collect()).collect()
}

// Checks: arrangements

/// A cell is allowed only the digits of its column. With 12 34 12 34, the left box can be filled
/// in four ways, and each way forces the right box. With 12 34 13 24, only two of the four work.
#[test]
fn arrangements_are_the_bands_with_given_columns() {
    assert_eq!(arrangements(Shape::Four, &columns("12 34 12 34")), 4, "12 34 | 12 34");
    assert_eq!(arrangements(Shape::Four, &columns("12 34 13 24")), 2, "12 34 | 13 24");
}

/// A band is `box_rows` high: two rows on the 6 × 6, and three on the 9 × 9.
#[test]
fn a_band_is_as_high_as_a_box() {
    assert_eq!(arrangements(Shape::Six, &columns("12 34 56 12 34 56")), 8, "12 34 56 | 12 34 56");
    let equal = columns("123 456 789 123 456 789 123 456 789");
    assert_eq!(arrangements(Shape::Nine, &equal), 1728, "three boxes of 123 456 789");
}

// Checks: bands_in_class

/// Each arrangement of each member stands for every split of the first box, and every order of
/// the columns in each box. A band of the 6 × 6 has two boxes of three columns: 3! × 3! orders.
#[test]
fn a_class_stands_for_many_bands() {
    assert_eq!(bands_in_class(Shape::Six, 15, 6, 4), 12_960_u32.into(), "36 × 15 × 6 × 4");
    let large = bands_in_class(Shape::Nine, 280, 9720, 144);
    assert_eq!(large, 84_652_646_400_u64.into(), "216 × 280 × 9720 × 144");
}

// Checks: completions

/// The bands of one choice multiply, and the choices add. These stacks are invented, and `look_up`
/// returns 15 for the band [1, 5]. The endings [1, 2] and [5, 6] make the bands [1, 5] and [2, 6].
/// The endings [3, 4] and [5, 6] make [3, 5] and [4, 6]. So the sum is 15 × 26 + 35 × 46.
#[test]
fn the_bands_of_a_choice_multiply_and_the_choices_add() {
    let stacks = [vec![vec![1, 2], vec![3, 4]], vec![vec![5, 6]]];
    let as_number =
        |band: &[usize]| band.iter().fold(0, |number, &split| 10 * number + split as u64);
    assert_eq!(completions(&stacks, &as_number), 2000, "the sum over [1,2] or [3,4], then [5,6]");
}

/// An ending has one split for each lower band, and the 4 × 4 has only one lower band. Here there
/// is one choice with one band, and `look_up` returns 7 for it.
#[test]
fn there_may_be_only_one_lower_band() {
    let stacks = [vec![vec![1]], vec![vec![2]]];
    assert_eq!(completions(&stacks, &|_| 7), 7, "the sum over [1], then [2]");
}

/// Two endings can have the same splits, with the columns in different orders. They are different
/// choices. Here `look_up` returns 7 for every band, so the sum is 7 + 7.
#[test]
fn an_ending_that_is_listed_twice_counts_twice() {
    let stacks = [vec![vec![1], vec![1]], vec![vec![2]]];
    assert_eq!(completions(&stacks, &|_| 7), 14, "the sum over [1] or [1], then [2]");
}

/// If every band had one arrangement, the sum would count the choices. Each of the three stacks has
/// 56 endings, and any ending of one stack goes with any ending of another. Call `look_up` only
/// with whole bands.
#[test]
fn a_top_band_of_the_9_by_9_has_175616_choices() {
    let top = NINE.read("123 456 789 | 124 357 689 | 135 468 279");
    let stacks: Vec<_> = top.iter().map(|&split| endings(Shape::Nine, &NINE, split)).collect();
    let one_if_whole = |band: &[usize]| u64::from(band.len() == 3);
    assert_eq!(completions(&stacks, &one_if_whole), 175_616, "56 × 56 × 56");
}

// Checks: band_classes

/// There is one line for each class, in the order of `standard_classes`, with the columns of the
/// class's first band. A lower band can be in any class, so `look_up` must know the arrangements of
/// every band, not only of the first band of each class.
#[test]
fn each_class_of_the_small_boards_has_its_counts() {
    let table = |shape| {
        let line = |BandClass { columns, arrangements, bands, completions, .. }| {
            let columns: String = columns.iter().map(DigitSet::to_string).collect();
            format!("{columns:30} {arrangements:12} {bands:6} {completions:12}")
        };
        lines(band_classes(shape).into_iter().map(line))
    };
    let head = format!("{:30} arrangements  bands  completions", "columns");
    assert_snapshot!("classes", lines([head, table(Shape::Four), table(Shape::Six)]));
}

// Checks: grids

/// Each band of a class has that class's completions. So multiply the two, and add up the classes.
#[test]
fn counting_by_bands_agrees_with_the_search() {
    assert_eq!(grids(Shape::Four), 288_u32.into(), "the grids of the 4 × 4");
    assert_eq!(grids(Shape::Six), 28_200_960_u32.into(), "the grids of the 6 × 6");
}

// Checks: grids, band_classes

/// This number is too large for a `u64`, and an `f64` would round it, so multiply and add as
/// `BigUint`. If the test is slow, look at your `look_up`. It is called 15 million times, so it must
/// read a table and must not search.
#[test]
fn the_9_by_9_has_6670903752021072936960_grids() {
    assert_eq!(grids(Shape::Nine).to_string(), "6670903752021072936960", "the grids of the 9 × 9");
}
