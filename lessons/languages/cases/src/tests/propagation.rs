//! The tests of lessons 15 to 20, which cover propagation.

use fixtures::{DEAD, EASY, EASY_SOLVED, NO_PLACE, TWO_WAYS, parse};
use lesson_27::*;

use super::*;
use crate::json::ToJson;

pub fn chosen(lesson: usize) -> Vec<Test> {
    match lesson {
        15 => vec![
            Test {
                name: "eliminating_says_whether_the_digit_was_there",
                why: "Store the smaller set in the marks. A cell that loses its last candidate is \
                      a dead end.",
                call: "eliminate",
                checks: "eliminate",
                cases: rows(json!([["easy", 0, 4], ["easy", 0, 7], ["easy", 41, 4]])),
            },
            Test {
                name: "assigning_returns_the_peers_that_lost_the_digit",
                why: "List every peer that lost the digit, and no other, in ascending order.",
                call: "assign",
                checks: "assign",
                cases: rows(json!([["easy", 41, 4], ["easy", 0, 5]])),
            },
            Test {
                name: "assigning_stops_at_the_first_contradiction",
                why: "The digit must be a candidate of the cell. If a peer loses its last \
                      candidate, that contradiction must reach the caller at once.",
                call: "assign",
                checks: "assign",
                cases: rows(json!([
                    ["easy", 0, 7],
                    ["easy", 40, 4],
                    [with_clues(TWO_NEED_A_9), 40, 9]
                ])),
            },
            Test {
                name: "assigning_changes_the_marks_by_one_step",
                why: "The cell keeps only the digit, and its peers lose it. A digit that is not a \
                      candidate changes nothing.",
                call: "after_assign",
                checks: "assign",
                cases: rows(json!([["easy", 0, 5], ["easy", 0, 7]])),
            },
        ],
        16 => vec![
            Test {
                name: "a_naked_single_has_exactly_one_candidate",
                why: "List the cells in ascending order, with the clues among them. A cell with no \
                      candidate has no digit to place.",
                call: "naked_singles",
                checks: "naked_singles",
                cases: each(["easy", "dead"]),
            },
            Test {
                name: "the_oldest_placement_leaves_the_queue_first",
                why: "Use a queue, and not a stack. Note each placement as it leaves the queue, \
                      before you assign it.",
                call: "cascade",
                checks: "cascade",
                cases: rows(json!([["easy", 41, 4], ["two-ways", 1, 8]])),
            },
            Test {
                name: "the_first_contradiction_ends_the_cascade",
                why: "The contradiction must reach the caller. The placement that caused it has \
                      already been noted.",
                call: "cascade",
                checks: "cascade",
                cases: rows(json!([["easy", 0, 7], ["easy", 0, 5], ["easy", 40, 4]])),
            },
            Test {
                name: "a_cascade_starts_from_all_its_placements_and_costs_nothing",
                why: "Every starting placement is ahead of whatever it forces. A placement is not \
                      a choice, so it spends no node.",
                call: "cascade_report",
                checks: "cascade",
                cases: rows(json!([["easy", 100]])),
            },
            Test {
                name: "naked_singles_solve_easy_but_not_medium",
                why: "Go on until the queue is empty.",
                call: "after_naked_singles",
                checks: "cascade",
                cases: each(["easy", "medium"]),
            },
        ],
        17 => vec![
            Test {
                name: "a_digit_has_one_place_if_exactly_one_cell_can_take_it",
                why: "A digit is seen again only in a later cell. A digit that is already decided \
                      has one place too.",
                call: "digits_with_one_place",
                checks: "digits_with_one_place",
                cases: rows(json!([
                    ["easy", 0],
                    ["medium", 18],
                    ["easy-solved", 9],
                    [with_clues(""), 0]
                ])),
            },
            Test {
                name: "a_hidden_single_is_in_a_cell_that_is_still_open",
                why: "Skip a digit whose only place is already decided, and try the next digit. \
                      Search all 27 units.",
                call: "hidden_single",
                checks: "hidden_single",
                cases: each(["medium", "hard", "seventeen", "easy", "hardest"]),
            },
            Test {
                name: "a_hidden_single_may_be_in_a_column_or_a_box",
                why: "Search the rows, then the columns, and then the boxes.",
                call: "hidden_single",
                checks: "hidden_single",
                cases: each(
                    ["r1c4=1 r4c2=1 r7c3=1 r3c1=2", "r1c4=1 r4c2=1 r7c3=1 r3c7=1"].map(with_clues),
                ),
            },
            Test {
                name: "in_a_unit_the_lowest_digit_comes_first",
                why: "If a unit has two hidden singles, the lowest digit wins, and not the lowest \
                      cell.",
                call: "hidden_single",
                checks: "hidden_single",
                cases: each([with_clues(
                    "r2c4=2 r3c7=2 r4c2=2 r7c3=2 r2c1=1 r3c5=1 r5c7=1 r8c8=1",
                )]),
            },
        ],
        18 => vec![
            Test {
                name: "a_grid_that_can_go_on_has_no_contradiction",
                why: "A digit that is already placed in a unit has a place there.",
                call: "contradiction",
                checks: "check_cells check_units",
                cases: each(["easy", "hard", "easy-solved"]),
            },
            Test {
                name: "a_cell_with_no_candidate_is_a_contradiction",
                why: "Look at every cell. A cell with no candidate is not among the open cells.",
                call: "contradiction",
                checks: "check_cells",
                cases: each(["dead"]),
            },
            Test {
                name: "a_digit_with_no_place_is_a_contradiction",
                why: "Check the rows, the columns and the boxes. Check a unit for all its digits \
                      before you go on to the next unit, and name its lowest missing digit.",
                call: "contradiction",
                checks: "check_units",
                cases: each(
                    ["no-place".into()].into_iter().chain(NO_PLACE_FOR_A_DIGIT.map(with_clues)),
                ),
            },
        ],
        19 => vec![
            Test {
                name: "propagation_begins_with_the_placements_that_it_is_given",
                why: "Cascade from them first. If that cascade meets a contradiction, the \
                      contradiction must reach the caller.",
                call: "propagate",
                checks: "propagate",
                cases: rows(json!([[marks_of(TWO_WAYS), [[1, 8]]], [marks_of(EASY), [[0, 7]]]])),
            },
            Test {
                name: "the_cells_are_checked_and_then_the_units",
                why: "No cascade notices a cell that was empty from the start, or a digit with no \
                      place.",
                call: "propagate",
                checks: "propagate",
                cases: rows(json!([[marks_of(DEAD), []], [marks_of(NO_PLACE), []]])),
            },
            Test {
                name: "the_checks_come_after_the_hidden_singles",
                why: "Here r1c1 is the only place in row 1 for both 1 and 2. Nothing looks wrong \
                      until the 1 is placed.",
                call: "propagate",
                checks: "propagate",
                cases: rows(json!([[hiding(&["r1c1=1", "r1c1=2"]).json(), []]])),
            },
            Test {
                name: "a_contradiction_from_a_hidden_single_ends_it_at_once",
                why: "Each hidden single starts a cascade, which notes it. Here that cascade takes \
                      the last candidate of r2c1.",
                call: "propagate",
                checks: "propagate",
                cases: rows(json!([[fatal_hidden_single(), []]])),
            },
            Test {
                name: "singles_are_followed_until_none_is_left",
                why: "Start from all the naked singles, and then keep going until there is no \
                      hidden single. Getting stuck is not a contradiction.",
                call: "deduce",
                checks: "propagate deduce",
                cases: each([
                    "easy",
                    "medium",
                    "hard",
                    "seventeen",
                    "two-ways",
                    "dead",
                    "no-place",
                    "clashing",
                ]),
            },
            Test {
                name: "every_step_is_noted_in_order",
                why: "The naked singles go first. Then comes one hidden single at a time, with its \
                      whole cascade. Each step is noted in the caller's budget.",
                call: "deduce_notes",
                checks: "propagate deduce",
                cases: each(["seventeen"]),
            },
        ],
        _ => vec![
            Test {
                name: "the_open_cell_with_the_fewest_candidates_is_chosen",
                why: "An open cell has two or more candidates, and ties go to the lowest cell. On \
                      the empty grid, every cell has nine candidates.",
                call: "fewest_candidates",
                checks: "fewest_candidates",
                cases: each([
                    "easy".into(),
                    "hard".into(),
                    with_clues(""),
                    EASY_SOLVED.into(),
                    "dead".into(),
                ]),
            },
            Test {
                name: "a_node_pays_for_itself_before_it_propagates",
                why: "Each node costs one, even if it ends in a contradiction. It propagates both \
                      kinds of single.",
                call: "solve",
                checks: "_search",
                cases: rows(json!([
                    ["easy", 10],
                    ["medium", 10],
                    ["seventeen", 10],
                    ["dead", 10],
                    ["no-place", 10],
                    ["clashing", 10],
                    ["easy", 0]
                ])),
            },
            Test {
                name: "a_guess_that_fails_is_followed_by_the_next",
                why: "Guess in ascending order, and give each guess its own copy of the marks.",
                call: "solve",
                checks: "_search",
                cases: rows(json!([["two-ways", 10], ["hard", 1000], ["hardest", 173]])),
            },
            Test {
                name: "giving_up_reaches_the_caller",
                why: "If the budget runs out anywhere in the search, the whole search gives up.",
                call: "solve",
                checks: "_search",
                cases: rows(json!([["hard", 25], ["hard", 1]])),
            },
            Test {
                name: "a_guess_is_noted_once",
                why: "The guess is the start of the child's cascade, and that cascade notes it.",
                call: "solve_report",
                checks: "_search",
                cases: rows(json!([["two-ways", 10]])),
            },
        ],
    }
}

pub fn random(lesson: usize, dice: &mut Dice) -> Vec<Test> {
    match lesson {
        15 => vec![
            Test {
                name: "other_digits_are_assigned",
                why: "The answer is the peers that lost the digit, or the first contradiction.",
                call: "assign",
                checks: "eliminate assign",
                cases: dice.cases(40, step),
            },
            Test {
                name: "other_digits_are_eliminated",
                why: "A cell that loses its last candidate is a dead end.",
                call: "eliminate",
                checks: "eliminate",
                cases: dice.cases(40, step),
            },
        ],
        16 => vec![
            Test {
                name: "the_naked_singles_of_other_grids_are_found",
                why: "List every cell that has exactly one candidate, in ascending order.",
                call: "naked_singles",
                checks: "naked_singles",
                cases: each((0..8).map(|_| dice.guessed(34, 2))),
            },
            Test {
                name: "other_placements_cascade",
                why: "Placements are made in the order in which they joined the queue.",
                call: "cascade",
                checks: "cascade",
                cases: dice.cases(30, step),
            },
        ],
        17 => vec![
            Test {
                name: "other_units_have_their_digits_with_one_place",
                why: "Count the decided cells as well as the open ones.",
                call: "digits_with_one_place",
                checks: "digits_with_one_place",
                cases: dice.cases(30, |dice| json!([dice.grid(26).to_string(), dice.below(27)])),
            },
            Test {
                name: "the_hidden_singles_of_other_grids_are_found",
                why: "Try the units in order, and within a unit the digits in ascending order.",
                call: "hidden_single",
                checks: "hidden_single",
                cases: each((0..30).map(|round| dice.grid(24 + round % 8))),
            },
        ],
        18 => vec![Test {
            name: "other_grids_are_checked",
            why: "Check the cells first, and then the units.",
            call: "contradiction",
            checks: "check_cells check_units",
            cases: each((0..60).map(|round| dice.guessed(36 + round % 12, 14))),
        }],
        19 => vec![Test {
            name: "other_puzzles_reach_their_fixpoint",
            why: "Place naked and hidden singles until none is left, or until there is a \
                      contradiction.",
            call: "deduce",
            checks: "propagate deduce",
            cases: each((0..20).map(|_| dice.any_puzzle())),
        }],
        _ => vec![Test {
            name: "other_puzzles_are_solved",
            why: "Each node pays for itself, propagates, and then guesses in the open cell \
                      with the fewest candidates.",
            call: "solve",
            checks: "fewest_candidates _search",
            cases: dice
                .cases(20, |dice| json!([dice.any_puzzle().to_string(), 2 + dice.below(40)])),
        }],
    }
}

/// Here r1c5 and r5c1 can each take only a 9, and both are peers of r5c5.
const TWO_NEED_A_9: &str = "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c6=5 r1c7=6 r1c8=7 r1c9=8 \
                            r2c1=4 r3c1=5 r4c1=2 r6c1=3 r7c1=6 r8c1=7 r9c1=8";

/// These grids have no empty cell. In the first, only a box lacks a digit. In the second, row 1 lacks
/// both 8 and 9. In the third, row 1 lacks a 9, and row 9 lacks a 1.
const NO_PLACE_FOR_A_DIGIT: [&str; 3] = [
    "r1c4=1 r4c1=1 r2c2=2 r2c3=3 r3c2=4 r3c3=5",
    "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r2c7=8 r2c8=9",
    "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r2c7=9 \
     r9c1=2 r9c2=3 r9c3=4 r9c4=5 r9c5=6 r9c6=7 r8c8=1",
];

fn marks_of(grid: &str) -> Value {
    CandidateGrid::new(&parse(grid)).json()
}

/// Every digit in every cell, except that each of these digits has just one place in its row.
fn hiding(singles: &[&str]) -> CandidateGrid {
    let mut marks = CandidateGrid::ALL;
    for (home, digit) in singles.iter().filter_map(|single| single.split_once('=')) {
        let (home, digit) = (parse(home), parse(digit));
        for cell in units(home)[0].cells().filter(|&cell| cell != home) {
            marks[cell] = marks[cell].without(digit);
        }
    }
    marks
}

fn fatal_hidden_single() -> Value {
    let mut marks = hiding(&["r1c1=1", "r9c9=5"]);
    marks[parse("r2c1")] = DigitSet::only(parse("1"));
    marks.json()
}

/// A grid, one of its blanks, and a digit that is usually a candidate of that blank.
fn step(dice: &mut Dice) -> Value {
    let grid = dice.grid(36);
    let cell = dice.blank_of(&grid);
    let digits = if dice.below(6) == 0 { DigitSet::ALL } else { candidates(&grid, cell) };
    json!([grid.to_string(), cell.index(), dice.pick(digits).get()])
}
