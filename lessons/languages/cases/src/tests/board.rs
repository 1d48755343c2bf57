//! The tests of lessons 1 to 9, which cover the board and its candidates.

use fixtures::{EASY, EASY_SOLVED};
use lesson_27::{CandidateGrid, Cell, Grid};

use super::*;
use crate::json::ToJson;

pub fn chosen(lesson: usize) -> Vec<Test> {
    match lesson {
        1 => vec![
            Test {
                name: "an_index_from_0_to_80_is_a_cell",
                why: "The last cell is 80. A larger number is not a cell.",
                call: "new_cell",
                checks: "new_cell",
                cases: rows(json!([[41], [0], [80], [81], [256]])),
            },
            Test {
                name: "a_row_and_a_column_give_a_cell",
                why: "Rows and columns count from 0. In row 4, four rows of nine lie above the \
                      cell.",
                call: "cell_at",
                checks: "cell_at",
                cases: rows(json!([[4, 5], [0, 0], [8, 8], [0, 8], [8, 0]])),
            },
            Test {
                name: "a_row_or_a_column_past_8_gives_no_cell",
                why: "Check the row and the column separately. Column 9 must not spill over into \
                      the next row.",
                call: "cell_at",
                checks: "cell_at",
                cases: rows(json!([[0, 9], [9, 0], [3, 11], [256, 0], [0, 256]])),
            },
            Test {
                name: "a_cell_knows_its_row_and_its_column",
                why: "Code counts from 0, so cell 41 is in row 4 and column 5.",
                call: "row_and_column",
                checks: "row_of column_of",
                cases: rows(json!([[41], [0], [8], [72], [80]])),
            },
        ],
        2 => vec![
            Test {
                name: "a_line_is_read_and_written_again",
                why: "Read every character, up to the last one in r9c9. Write a dot for a blank, \
                      and no newline.",
                call: "parse",
                checks: "clue_count parse to_line",
                cases: each([EASY, EASY_SOLVED, &with_clues("")]),
            },
            Test {
                name: "a_zero_is_a_blank",
                why: "A 0 means the same as a dot.",
                call: "parse",
                checks: "parse",
                cases: each([EASY.replace('.', "0")]),
            },
            Test {
                name: "a_line_has_exactly_81_characters",
                why: "Report a wrong length before you look for a stray character.",
                call: "parse",
                checks: "parse",
                cases: each([
                    ".".repeat(80),
                    ".".repeat(82),
                    String::new(),
                    "12x".into(),
                    format!("{EASY} "),
                ]),
            },
            Test {
                name: "the_first_stray_character_is_reported",
                why: "Only a digit or a dot is allowed. Count characters, and not bytes.",
                call: "parse",
                checks: "parse",
                cases: each(
                    ["r1c3=x", "r2c1=- r5c5=x", "r9c9=?", "r1c5=é", "r1c1=²"].map(with_clues),
                ),
            },
        ],
        3 => vec![Test {
            name: "a_grid_is_drawn_in_13_lines",
            why: "A rule stands above every third row, and below the last row. No line ends in \
                      a space, and the last line has no newline.",
            call: "boxed",
            checks: "boxed",
            cases: each(["easy", "easy-solved"]),
        }],
        4 => vec![
            Test {
                name: "a_cell_lies_in_a_row_a_column_and_a_box",
                why: "The rows are the units 0 to 8, the columns are 9 to 17, and the boxes are 18 \
                      to 26. Count the boxes across first, and then down.",
                call: "units",
                checks: "units",
                cases: rows(json!([[41], [0], [8], [72], [80], [12], [28]])),
            },
            Test {
                name: "a_unit_has_nine_cells",
                why: "List the cells in ascending order, in a box too.",
                call: "unit_cells",
                checks: "find_cells",
                cases: (0..27).map(|unit| json!([unit])).collect(),
            },
        ],
        5 => vec![Test {
            name: "a_cell_has_20_peers",
            why: "The peers are the cells of the row, the column and the box, and never the \
                      cell itself. List each of them once, in ascending order.",
            call: "peers",
            checks: "find_peers",
            cases: rows(json!([[0], [40], [80], [14]])),
        }],
        6 => vec![
            Test {
                name: "a_grid_with_no_clash_is_valid",
                why: "A valid grid may have blanks, and may have no solution.",
                call: "validate",
                checks: "validate",
                cases: each(["easy", "easy-solved", "dead"]),
            },
            Test {
                name: "a_digit_twice_in_any_unit_is_a_clash",
                why: "Check the rows, the columns and the boxes, and go on past blanks. The \
                      earlier cell comes first in the answer.",
                call: "validate",
                checks: "validate",
                cases: each(
                    ["r1c1=5 r1c9=5", "r1c1=5 r9c1=5", "r1c1=5 r2c2=5", "r8c8=9 r9c9=9"]
                        .map(with_clues),
                ),
            },
            Test {
                name: "the_first_clash_is_at_the_lowest_cell_that_repeats_a_digit",
                why: "Go cell by cell, and not unit by unit. Look back from each cell, and not \
                      ahead.",
                call: "validate",
                checks: "validate",
                cases: each(
                    ["r1c1=1 r2c1=1 r3c5=2 r3c9=2", "r1c1=1 r9c1=1 r2c4=2 r2c5=2"].map(with_clues),
                ),
            },
            Test {
                name: "a_row_is_tried_before_a_column_and_a_column_before_a_box",
                why: "One cell can clash in several units. Its row is tried first, then its \
                      column, and then its box.",
                call: "validate",
                checks: "validate",
                cases: each(
                    ["r1c5=7 r5c1=7 r5c5=7", "r4c4=7 r1c5=7 r5c5=7", "r1c1=3 r1c2=3"]
                        .map(with_clues),
                ),
            },
        ],
        7 => vec![
            Test {
                name: "a_digit_is_tested_added_and_removed",
                why: "The digit d is bit d - 1. A bit that is already set stays set, and a bit \
                      that is already clear stays clear.",
                call: "set_and_digit",
                checks: "only contains with_digit without",
                cases: rows(json!([[24, 4], [24, 5], [24, 1], [0, 9], [511, 9]])),
            },
            Test {
                name: "a_set_knows_its_size_and_its_lowest_digit",
                why: "Bit 0 stands for the digit 1. Only a set with exactly one digit has a sole \
                      digit.",
                call: "digit_set",
                checks: "size first sole",
                cases: rows(json!([[[4]], [[]], [[8, 4, 5, 7]], [[1, 9]], [[9]], [[3, 3]]])),
            },
        ],
        8 => vec![
            Test {
                name: "a_blank_can_take_the_digits_that_no_peer_holds",
                why: "The candidates are the digits that are left after you look at the row, the \
                      column and the box.",
                call: "candidates",
                checks: "candidates",
                cases: rows(json!([
                    ["easy", 0],
                    ["easy", 1],
                    ["easy", 41],
                    [with_clues("r2c2=7"), 0],
                    ["dead", 0]
                ])),
            },
            Test {
                name: "a_filled_cell_has_only_its_own_digit",
                why: "A filled cell keeps its digit, whatever its peers hold.",
                call: "candidates",
                checks: "candidates",
                cases: rows(json!([
                    ["easy", 2],
                    [with_clues("r1c1=5"), 0],
                    [with_clues("r1c1=5 r1c9=5"), 0]
                ])),
            },
        ],
        _ => vec![
            Test {
                name: "every_cell_gets_its_candidates",
                why: "Each cell, blank or filled, gets the candidates that lesson 8 gives it.",
                call: "candidate_grid",
                checks: "candidate_grid",
                cases: each(["easy", "dead"]),
            },
            Test {
                name: "only_a_decided_cell_becomes_a_digit",
                why: "A cell is decided if it has exactly one candidate. A cell with several, or \
                      with none, stays blank. Look at all 81 cells.",
                call: "to_grid",
                checks: "to_grid",
                cases: [EASY, fixtures::DEAD, EASY_SOLVED]
                    .map(|grid| json!([marks_of(&fixtures::parse(grid))]))
                    .into(),
            },
        ],
    }
}

pub fn random(lesson: usize, dice: &mut Dice) -> Vec<Test> {
    match lesson {
        1 => vec![
            Test {
                name: "other_rows_and_columns_give_their_cell_or_none",
                why: "A row or a column above 8 gives no cell.",
                call: "cell_at",
                checks: "cell_at",
                cases: dice.cases(60, |dice| json!([dice.below(11), dice.below(11)])),
            },
            Test {
                name: "other_cells_know_their_row_and_their_column",
                why: "Rows and columns count from 0.",
                call: "row_and_column",
                checks: "row_of column_of",
                cases: dice.cases(40, |dice| json!([dice.below(81)])),
            },
        ],
        2 => vec![
            Test {
                name: "other_lines_are_read_and_written",
                why: "A line may use a dot or a 0 for a blank. A grid is always written with dots.",
                call: "parse",
                checks: "clue_count parse to_line",
                cases: dice.cases(16, |dice| {
                    let clues = dice.below(82);
                    json!([dice.grid(clues).to_string().replace('.', dice.pick([".", "0"]))])
                }),
            },
            Test {
                name: "other_bad_lines_give_their_error",
                why: "If the length is wrong, report the length. Otherwise report the first stray \
                      character.",
                call: "parse",
                checks: "parse",
                cases: dice.cases(16, |dice| {
                    let (mut line, place) = (dice.grid(30).to_string(), dice.below(81));
                    line.replace_range(place..=place, dice.pick(["x", "-", "?", "", "123"]));
                    json!([line])
                }),
            },
        ],
        3 => vec![Test {
            name: "other_grids_are_drawn",
            why: "Every grid is drawn in 13 lines.",
            call: "boxed",
            checks: "boxed",
            cases: each((0..8).map(|_| dice.grid(40))),
        }],
        4 => vec![
            Test {
                name: "other_cells_have_their_units",
                why: "The units of a cell are its row, its column and its box, in that order.",
                call: "units",
                checks: "units",
                cases: dice.cases(60, |dice| json!([dice.below(81)])),
            },
            Test {
                name: "units_have_their_cells_in_any_order_of_asking",
                why: "Each unit has nine cells, in ascending order.",
                call: "unit_cells",
                checks: "find_cells",
                cases: dice.cases(27, |dice| json!([dice.below(27)])),
            },
        ],
        5 => vec![Test {
            name: "other_cells_have_their_peers",
            why: "Each cell has 20 peers, in ascending order.",
            call: "peers",
            checks: "find_peers",
            cases: dice.cases(60, |dice| json!([dice.below(81)])),
        }],
        6 => vec![Test {
            name: "other_grids_are_validated",
            why: "Report the lowest cell that repeats a digit. Try its row, then its column, \
                      and then its box.",
            call: "validate",
            checks: "validate",
            cases: dice.cases(40, |dice| {
                let (grid, changes) = (dice.grid(30), dice.below(4));
                json!([dice.scribbled(grid, changes).to_string()])
            }),
        }],
        7 => vec![
            Test {
                name: "other_digits_are_tested_added_and_removed",
                why: "The lowest bit of a set stands for the digit 1.",
                call: "set_and_digit",
                checks: "only contains with_digit without",
                cases: dice.cases(60, |dice| json!([dice.below(512), 1 + dice.below(9)])),
            },
            Test {
                name: "other_sets_know_their_size_and_their_lowest_digit",
                why: "Only a set with exactly one digit has a sole digit.",
                call: "digit_set",
                checks: "size first sole",
                cases: dice.cases(60, |dice| {
                    let digits: Vec<usize> =
                        (0..dice.below(7)).map(|_| 1 + dice.below(9)).collect();
                    json!([digits])
                }),
            },
        ],
        8 => vec![Test {
            name: "the_cells_of_other_grids_have_their_candidates",
            why: "A blank can take any digit that none of its peers holds. A filled cell can \
                      take only its own digit.",
            call: "candidates",
            checks: "candidates",
            cases: dice.cases(60, |dice| {
                json!([dice.guessed(28, 3).to_string(), dice.pick(Cell::all()).index()])
            }),
        }],
        _ => vec![
            Test {
                name: "other_grids_get_their_pencil_marks",
                why: "The marks of each cell are its candidates.",
                call: "candidate_grid",
                checks: "candidate_grid",
                cases: each((0..12).map(|_| dice.guessed(36, 3))),
            },
            Test {
                name: "other_pencil_marks_become_their_grid",
                why: "A cell with exactly one candidate gets that digit. Every other cell is \
                      blank.",
                call: "to_grid",
                checks: "to_grid",
                cases: dice.cases(12, |dice| json!([marks_of(&dice.guessed(44, 3))])),
            },
        ],
    }
}

fn marks_of(grid: &Grid) -> Value {
    CandidateGrid::new(grid).json()
}
