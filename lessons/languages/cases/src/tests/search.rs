//! The tests of lessons 10 to 14, which cover backtracking.

use fixtures::{EASY, EASY_SOLVED};

use super::*;

pub fn chosen(lesson: usize) -> Vec<Test> {
    match lesson {
        10 => vec![
            Test {
                name: "the_first_blank_is_the_lowest_cell_with_no_digit",
                why: "Go through the cells in reading order, which finishes a row before it goes \
                      down.",
                call: "first_blank",
                checks: "first_blank",
                cases: each(["easy".into(), "hard".into(), changed(EASY_SOLVED, "r1c5=. r2c1=.")]),
            },
            Test {
                name: "only_a_full_grid_has_no_blank",
                why: "All 81 cells have to be looked at.",
                call: "first_blank",
                checks: "first_blank",
                cases: each([changed(EASY_SOLVED, "r9c9=."), "easy-solved".into()]),
            },
        ],
        11 => vec![
            Test {
                name: "a_payment_is_made_whole_or_not_at_all",
                why: "The last node of a budget can be spent too. If fewer nodes are left than the \
                      payment needs, nothing is spent.",
                call: "spend",
                checks: "Budget.spend",
                cases: rows(json!([[3, [1, 1, 1, 1]], [10, [4, 7, 6]], [0, [0, 1]]])),
            },
            Test {
                name: "each_child_costs_one_node",
                why: "Each child is a copy of the parent, with one more digit. When the budget \
                      cannot pay, giving up must reach the caller.",
                call: "children",
                checks: "try_digit",
                cases: rows(json!([["easy", 0, 2], ["easy", 0, 1], ["easy", 1, 3]])),
            },
            Test {
                name: "a_guess_is_paid_for_and_then_noted",
                why: "A guess that could not be paid for is not noted.",
                call: "try_digit",
                checks: "try_digit",
                cases: rows(json!([["easy", 0, 4, 1], ["easy", 0, 4, 0]])),
            },
            Test {
                name: "the_parent_is_not_changed",
                why: "Put the digit in a copy. A search needs the parent again for its next guess.",
                call: "parent_after",
                checks: "try_digit",
                cases: rows(json!([["easy", 0, 4]])),
            },
        ],
        12 => vec![
            Test {
                name: "the_puzzle_itself_costs_one_node",
                why: "Pay for the puzzle before anything else. A solved grid needs that one node \
                      too. The search ends at a full grid, or at a cell with no candidate. \
                      Remember that cell 0 is a cell.",
                call: "backtrack",
                checks: "backtrack_with _search",
                cases: rows(json!([["easy-solved", 1], ["easy-solved", 0], ["dead", 100]])),
            },
            Test {
                name: "clashing_clues_have_no_solution",
                why: "Validate the puzzle once, because nothing else compares one clue with \
                      another.",
                call: "backtrack",
                checks: "backtrack_with",
                cases: rows(json!([
                    ["clashing", 1000],
                    [changed(EASY_SOLVED, "r1c1=8 r9c9=."), 1000]
                ])),
            },
            Test {
                name: "a_dead_end_sends_the_search_back_to_its_last_choice",
                why: "Try the candidates in ascending order. If one leads nowhere, go on to the \
                      next. Each guess costs the caller's budget one node.",
                call: "backtrack",
                checks: "_search",
                cases: rows(json!([["easy", 1000], ["two-ways", 1000], ["medium", 20_000]])),
            },
            Test {
                name: "giving_up_reaches_the_caller",
                why: "\"No solution\" needs a proof. If the budget runs out anywhere in the \
                      search, the whole search gives up.",
                call: "backtrack",
                checks: "_search",
                cases: rows(json!([
                    [changed(EASY, "r1c1=5"), 349],
                    [changed(EASY, "r1c1=5"), 348],
                    ["easy", 201],
                    ["easy", 200],
                    ["easy", 1],
                    ["seventeen", 2000]
                ])),
            },
            Test {
                name: "the_caller_chooses_the_cell_and_each_guess_is_noted",
                why: "The search must ask the rule that it is given for the next cell, and must \
                      make each child as in lesson 11.",
                call: "backtrack_from_the_end",
                checks: "backtrack_with _search",
                cases: rows(json!([["two-ways", 100], ["easy", 12]])),
            },
        ],
        13 => vec![
            Test {
                name: "the_blank_with_the_fewest_candidates_is_chosen",
                why: "Filled cells do not take part, and ties go to the lowest cell.",
                call: "most_constrained",
                checks: "most_constrained",
                cases: each(["easy", "medium", "hard", "hardest", "seventeen", "easy-solved"]),
            },
            Test {
                name: "a_blank_may_have_no_candidate_or_all_nine",
                why: "No candidate is fewer than one. Even a cell with all nine candidates is \
                      better than no cell.",
                call: "most_constrained",
                checks: "most_constrained",
                cases: each(["dead".into(), with_clues("")]),
            },
            Test {
                name: "the_search_uses_the_new_rule",
                why: "This is the search of lesson 12 with another rule for the next cell. It pays \
                      from the caller's budget.",
                call: "backtrack_fewest",
                checks: "backtrack_fewest",
                cases: rows(json!([
                    ["easy", 1000],
                    ["medium", 1000],
                    ["hardest", 200],
                    ["dead", 10],
                    ["clashing", 10]
                ])),
            },
        ],
        _ => vec![
            Test {
                name: "a_solution_has_no_flaw",
                why: "A blank in the puzzle is not a clue, so any digit may stand there.",
                call: "verify",
                checks: "verify",
                cases: rows(json!([["easy", "easy-solved"], ["easy-solved", "easy-solved"]])),
            },
            Test {
                name: "a_blank_anywhere_is_a_flaw",
                why: "Look at all 81 cells. A blank where a clue stood is a blank, and not a \
                      changed clue.",
                call: "verify",
                checks: "verify",
                cases: rows(json!([
                    ["easy", "easy"],
                    ["easy", changed(EASY_SOLVED, "r9c9=.")],
                    ["easy", changed(EASY_SOLVED, "r1c3=.")]
                ])),
            },
            Test {
                name: "a_solution_keeps_every_clue",
                why: "Look for blanks and for changed clues in the same pass over the cells, and \
                      report the lowest cell.",
                call: "verify",
                checks: "verify",
                cases: rows(json!([
                    ["hardest", "easy-solved"],
                    [with_clues("r9c9=1"), "easy-solved"],
                    ["easy", changed(EASY_SOLVED, "r1c3=9 r5c5=.")]
                ])),
            },
            Test {
                name: "a_solution_obeys_the_rules",
                why: "Validate the solution, and not the puzzle.",
                call: "verify",
                checks: "verify",
                cases: rows(json!([
                    ["easy", changed(EASY_SOLVED, "r9c9=1")],
                    [with_clues(""), latin_square()]
                ])),
            },
        ],
    }
}

pub fn random(lesson: usize, dice: &mut Dice) -> Vec<Test> {
    match lesson {
        10 => vec![Test {
            name: "the_first_blank_of_other_grids_is_found",
            why: "The answer is the lowest blank cell.",
            call: "first_blank",
            checks: "first_blank",
            cases: each((0..30).map(|round| dice.grid(81 - round % 6))),
        }],
        11 => vec![
            Test {
                name: "other_payments_are_accepted_or_refused",
                why: "If a payment is more than the budget has left, nothing is spent.",
                call: "spend",
                checks: "Budget.spend",
                cases: dice
                    .cases(30, |dice| json!([dice.below(60), ([(); 4].map(|()| dice.below(30)))])),
            },
            Test {
                name: "other_digits_are_tried",
                why: "The child is a copy with the digit in the cell. It costs one node, and is \
                      noted as a guess.",
                call: "try_digit",
                checks: "try_digit",
                cases: dice.cases(16, |dice| {
                    let grid = dice.grid(30);
                    json!([
                        grid.to_string(),
                        dice.blank_of(&grid).index(),
                        1 + dice.below(9),
                        dice.below(5)
                    ])
                }),
            },
        ],
        12 => vec![Test {
            name: "other_puzzles_are_searched",
            why: "The puzzle costs one node, and each guess costs one more. Candidates are \
                      tried in ascending order.",
            call: "backtrack",
            checks: "backtrack_with _search",
            cases: dice.cases(24, |dice| {
                let guesses = dice.below(3);
                json!([dice.guessed(38, guesses).to_string(), 30 + dice.below(2000)])
            }),
        }],
        13 => vec![
            Test {
                name: "the_most_constrained_cell_of_other_grids_is_found",
                why: "The blank with the fewest candidates wins, and ties go to the lowest cell.",
                call: "most_constrained",
                checks: "most_constrained",
                cases: each((0..30).map(|round| dice.guessed(20 + round, 3))),
            },
            Test {
                name: "other_puzzles_are_searched_with_the_new_rule",
                why: "The search always fills the most constrained cell.",
                call: "backtrack_fewest",
                checks: "backtrack_fewest",
                cases: dice.cases(12, |dice| {
                    let guesses = dice.below(3);
                    json!([dice.guessed(32, guesses).to_string(), 40 + dice.below(200)])
                }),
            },
        ],
        _ => vec![Test {
            name: "other_answers_are_verified",
            why: "The flaw is the lowest cell that is blank or differs from its clue. If there \
                      is none, it is the first clash.",
            call: "verify",
            checks: "verify",
            cases: dice.cases(40, |dice| {
                let (full, changes, blanks) = (dice.full_grid(), dice.below(3), dice.below(2));
                let (puzzle, answer) = (dice.with_blanks(full, 45), dice.scribbled(full, changes));
                json!([puzzle.to_string(), dice.with_blanks(answer, blanks).to_string()])
            }),
        }],
    }
}

/// A full grid whose rows and columns obey the rules, but whose boxes do not.
fn latin_square() -> String {
    (0..81).map(|cell| ((cell / 9 + cell) % 9 + 1).to_string()).collect()
}
