//! The elective track on counting every grid.

use std::collections::HashSet;
use std::hash::Hash;

use elective_census_6::*;

#[test]
fn big_numbers() {
    let large = BigUint::from(10_u8).pow(30);
    let larger = &large * 7_u64 + &large;
    assert_eq!(larger.to_string(), "8000000000000000000000000000000");
    assert!(large < larger);

    let product: BigUint = [2_u8, 3, 7].into_iter().map(BigUint::from).product();
    assert_eq!(product, BigUint::from(42_u8));
}

#[test]
fn hash_sets() {
    let mut seen = HashSet::new();
    assert!(seen.insert(vec![1, 2]), "it is new");
    assert!(!seen.insert(vec![1, 2]), "it was there already");
    assert!(seen.contains(&vec![1, 2]));
}

#[test]
fn first_and_rest() {
    fn total(pairs: &[(u32, u32)]) -> u32 {
        let Some((&(price, amount), rest)) = pairs.split_first() else {
            return 0;
        };
        price * amount + total(rest)
    }
    assert_eq!(total(&[(5, 2), (7, 1)]), 17);
}

#[test]
fn type_aliases() {
    type Scores = Vec<u32>;
    let numbers: Vec<u32> = vec![7, 8, 9];
    let mut scores: Scores = numbers[..2].to_vec();
    scores.push(10);
    assert_eq!(scores, [7, 8, 10]);
}

#[test]
fn bounds_and_closures() {
    fn results<T: Clone + Eq + Hash>(item: T, change: &dyn Fn(&T) -> T) -> HashSet<T> {
        let mut set = HashSet::new();
        set.insert(item.clone());
        set.insert(change(&item));
        set
    }
    assert_eq!(results(3, &|number| number * 2).len(), 2);
    assert_eq!(results(0, &|number| number * 2).len(), 1);
}

#[test]
fn borrowed_closures() {
    type Price<'a> = &'a dyn Fn(&[usize]) -> u64;
    fn twice(price: Price) -> u64 {
        2 * price(&[0, 2])
    }
    let table = [10, 20, 30];
    let price = |items: &[usize]| table[items[0]] + table[items[1]];
    assert_eq!(twice(&price), 80);
}

#[test]
fn lists_of_lists() {
    let mut lists = vec![Vec::new(); 2];
    for (list, number) in lists.iter_mut().zip([7, 9]) {
        list.push(number);
    }
    assert_eq!(lists, [[7], [9]]);
}

fn digits(text: &str) -> Vec<Digit> {
    text.chars().filter_map(Digit::from_char).collect()
}

#[test]
fn census_1_two_of_the_16_rows_that_start_with_21_have_no_repeat() {
    assert_eq!(Shape::Four.rows_that_start_with(&[2, 1]), (16, 2));
    let longer = [1, 2, 3, 4].map(|digit| Shape::Four.rows_that_start_with(&[2, 1, digit]));
    assert_eq!(longer, [(4, 0), (4, 0), (4, 1), (4, 1)]);
}

#[test]
fn census_2_the_band_1234_4312_has_two_completions() {
    let mut board = Board::new(Shape::Four);
    for (cell, digit) in digits("1234 4312").into_iter().enumerate() {
        board.place(cell, digit);
    }
    let blanks: Vec<_> = (8..16).map(|cell| (cell, all_digits(Shape::Four))).collect();
    let mut grids = Vec::new();
    each_way(&mut board, &blanks, &mut |grid| grids.push(grid.to_string()));
    assert_eq!(grids, ["1234 4312 2143 3421", "1234 4312 3421 2143"]);
}

#[test]
fn census_3_the_first_row_3142_turns_4_into_3() {
    assert_eq!(labels_for(&digits("3142")), digits("2413"));
}

#[test]
fn census_4_the_4_by_4_has_three_splits_and_two_classes() {
    let splits = Splits::new(Shape::Four);
    assert_eq!([0, 1, 2].map(|split| splits.write(&[split])), ["12 34", "13 24", "23 14"]);
    assert_eq!(splits.making_standard(1), &[1, 0, 2]);
    assert_eq!(standard_band(&splits, &[1, 2]), [0, 2]);
    assert_eq!(splits.keeping_standard(), [[0, 2, 1], [0, 2, 1], [0, 1, 2]]);
    assert_eq!(band_moves(&splits, &[0, 1]), [[0, 2], [0, 2], [0, 1], [0, 1]]);
    assert_eq!(standard_classes(&splits), [vec![[0, 0]], vec![[0, 1], [0, 2]]]);
}

#[test]
fn census_4_moves_keep_the_number_of_shared_columns() {
    let splits = Splits::new(Shape::Six);
    let band = |second: &str| splits.read(&format!("12 34 56 | {second}"));
    let class = orbit(band("12 35 46"), &|band| band_moves(&splits, band));
    let reached = ["12 34 56", "13 24 56", "13 25 46"].map(|second| class.contains(&band(second)));
    assert_eq!(reached, [false, true, false]);
}

#[test]
fn census_5_the_100_choices_below_two_equal_boxes_add_up_to_1408() {
    let splits = Splits::new(Shape::Six);
    let stack = endings(Shape::Six, &splits, 0);
    assert!(stack.contains(&splits.read("35 16 24 | 46 25 13")));
    let count = |band: &[usize]| arrangements(Shape::Six, &splits.columns(band));
    assert_eq!(count(&splits.read("35 16 24 | 34 56 12")), 2);
    assert_eq!(count(&splits.read("46 25 13 | 56 12 34")), 2);
    let mut pairs = Vec::new();
    for left in &stack {
        for right in &stack {
            pairs.push([0, 1].map(|band| count(&[left[band], right[band]])));
        }
    }
    let choices = [8, 4, 2].map(|ways| pairs.iter().filter(|&&pair| pair == [ways, ways]).count());
    assert_eq!((choices, 12 * 64 + 24 * 16 + 64 * 4), ([12, 24, 64], 1408));
}

#[test]
fn census_6_row_2_can_swap_with_the_other_stripes() {
    let rows = ["111111", "222222", "333333", "444444", "555566", "556666"];
    // Each region as a list of its cells, whatever its name is.
    let regions = |rows: [&str; 6]| {
        let names = rows.concat();
        let cells = |name| names.match_indices(name).map(|(cell, _)| cell).collect();
        names.chars().map(cells).collect::<HashSet<Vec<usize>>>()
    };
    let is_safe = |other: usize| {
        let mut swapped = rows;
        swapped.swap(1, other - 1);
        regions(swapped) == regions(rows)
    };
    assert_eq!([1, 3, 4, 5, 6].map(is_safe), [true, true, true, false, false]);
}

fn flipped(jigsaw: &Jigsaw) -> Jigsaw {
    let mut text = String::new();
    for column in 0..jigsaw.side() {
        for row in 0..jigsaw.side() {
            text += &(jigsaw.region(row, column) + 1).to_string();
        }
        text += " ";
    }
    text.parse().unwrap()
}

#[test]
fn census_6_a_flipped_board_has_the_same_count_for_fewer_nodes() {
    let jigsaw: Jigsaw = "111111 222222 333333 444444 555566 556666".parse().unwrap();
    let results = [&jigsaw, &flipped(&jigsaw)].map(|board| {
        let mut budget = Budget::default();
        (jigsaw_grids(board, &mut budget), budget.spent())
    });
    assert_eq!(results, [(Ok(86_261_760), 2_362_548), (Ok(86_261_760), 1_048_003)]);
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
    assert_eq!([years, fillings(Shape::Nine)].map(|number| number.to_string().len()), [61, 78]);
}

fn diagonal_grids() -> u64 {
    let blanks: Vec<_> = (0..16).map(|cell| (cell, all_digits(Shape::Four))).collect();
    let mut count = 0;
    each_way(&mut Board::new(Shape::Four), &blanks, &mut |board| {
        let digits = board.digits();
        let is_valid = |cells: [usize; 4]| {
            let seen: DigitSet = cells.iter().map(|&cell| digits[cell]).collect();
            seen.len() == 4
        };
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
