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
/// in four ways, and each forces the right one. With 12 34 13 24, only two of those work.
#[test]
fn arrangements_are_the_bands_with_given_columns() {
    assert_eq!(arrangements(Shape::Four, &columns("12 34 12 34")), 4, "12 34 | 12 34");
    assert_eq!(arrangements(Shape::Four, &columns("12 34 13 24")), 2, "12 34 | 13 24");
}

/// A band is `box_rows` high: two rows on the 6 × 6, and three on the 9 × 9.
#[test]
fn a_band_is_as_high_as_a_box() {
    assert_eq!(arrangements(Shape::Six, &columns("12 34 56 12 34 56")), 8, "two equal boxes");
    let equal = columns("123 456 789 123 456 789 123 456 789");
    assert_eq!(arrangements(Shape::Nine, &equal), 1728, "three equal boxes");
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

// Checks: sum_over

/// The stacks are made up, and `look_up` reads a band's splits as a number. The bands of one choice
/// multiply, and the choices add: 15 × 26 + 35 × 46. Pop each split before the next is pushed.
#[test]
fn the_bands_of_a_choice_multiply_and_the_choices_add() {
    let stacks = [vec![vec![1, 2], vec![3, 4]], vec![vec![5, 6]]];
    let as_number = |band: &[usize]| band.iter().fold(0, |number, &it| 10 * number + it as u64);
    assert_eq!(completions(&stacks, &as_number), 2000, "the sum over [1,2] or [3,4], then [5,6]");
}

/// If every band had one arrangement, the sum would count the choices. Each of the three stacks has
/// 56 endings, whatever the others have, and `look_up` is asked only about whole bands.
#[test]
fn a_top_band_of_the_9_by_9_has_175616_choices() {
    let top = NINE.read("123 456 789 | 124 357 689 | 135 468 279");
    let stacks = Vec::from_iter(top.iter().map(|&split| endings(Shape::Nine, &NINE, split)));
    let one_if_whole = |band: &[usize]| u64::from(band.len() == 3);
    assert_eq!(completions(&stacks, &one_if_whole), 175_616, "56 × 56 × 56");
}

/// The 4 × 4 has one band below the top one, and the 6 × 6 has two. These are the counts that
/// `each_way` finds by visiting every completion.
#[test]
fn each_class_of_the_small_boards_has_its_completions() {
    let table = |shape| {
        let line = |BandClass { columns, arrangements, bands, completions, .. }| {
            let columns = String::from_iter(columns.iter().map(DigitSet::to_string));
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
    assert_eq!(grids(Shape::Four), 288_u32.into(), "48 × 4 + 48 × 2");
    assert_eq!(grids(Shape::Six), 28_200_960_u32.into(), "the grids of the 6 × 6");
}

#[test]
#[ignore = "8 million products: run with --ignored"]
fn the_9_by_9_has_6670903752021072936960_grids() {
    assert_eq!(grids(Shape::Nine).to_string(), "6670903752021072936960", "the grids of the 9 × 9");
}
