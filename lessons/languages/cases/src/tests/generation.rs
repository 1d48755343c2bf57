//! The tests of lessons 21 to 28, which count solutions, make puzzles and rate them.

use fixtures::EASY_SOLVED;
use lesson_27::Rng;

use super::*;

pub fn chosen(lesson: usize) -> Vec<Test> {
    match lesson {
        21 => vec![
            Test {
                name: "a_puzzle_has_no_solution_or_one_or_several",
                why: "A contradiction counts 0, a solved grid counts 1, and any other node counts \
                      the sum over its children.",
                call: "count",
                checks: "_explore",
                cases: rows(json!([
                    ["two-ways", 10],
                    ["easy-solved", 10],
                    ["hard", 10],
                    ["dead", 10],
                    ["no-place", 10],
                    ["clashing", 10]
                ])),
            },
            Test {
                name: "counting_stops_exactly_at_the_limit",
                why: "Ask each child only for as many solutions as are still wanted.",
                call: "count",
                checks: "_explore",
                cases: rows(json!([[with_clues(""), 7], ["two-ways", 1], ["easy", 0]])),
            },
            Test {
                name: "each_solution_is_handed_over_and_each_node_is_paid_for",
                why: "Hand over each solution once, and none beyond the limit. Each node pays and \
                      takes notes in the caller's budget. With a limit of 0, a node returns before \
                      it pays.",
                call: "each_solution",
                checks: "_explore",
                cases: rows(json!([
                    ["two-ways", 10, 100],
                    ["two-soon", 3, 100],
                    [with_clues(""), 7, 100],
                    ["easy", 0, 0]
                ])),
            },
            Test {
                name: "a_count_that_was_cut_short_is_no_count",
                why: "A child that gave up does not count as 0. The whole count gives up.",
                call: "each_solution",
                checks: "_explore",
                cases: rows(json!([["two-ways", 10, 2], ["hard", 2, 30]])),
            },
            Test {
                name: "there_are_four_verdicts",
                why: "Clashing clues are invalid. Otherwise it takes a search for two solutions to \
                      tell none, one and several apart.",
                call: "verdict",
                checks: "verdict",
                cases: each([
                    "easy",
                    "two-ways",
                    "dead",
                    "no-place",
                    "clashing",
                    "medium",
                    "easy-solved",
                ]),
            },
            Test {
                name: "a_verdict_is_true_or_it_gives_up",
                why: "Every search pays from the caller's budget, and must pass on that it gave \
                      up. One solution does not prove that there is no second.",
                call: "verdicts_within",
                checks: "verdict",
                cases: rows(json!([["easy", [0, 1, 2, 3, 1000]], ["hard", [26]]])),
            },
            Test {
                name: "a_verdict_spends_no_node_that_it_does_not_need",
                why: "Validate the grid before any search. A second solution settles the verdict, \
                      so do not look for a third.",
                call: "verdicts_within",
                checks: "verdict",
                cases: rows(json!([["clashing", [0]], ["two-soon", [40]]])),
            },
        ],
        22 => vec![
            Test {
                name: "a_seed_and_an_index_give_these_words",
                why: "The stream is 54 more than the index. A word has 32 bits, and is never \
                      negative.",
                call: "words",
                checks: "Rng.__init__",
                cases: rows(json!([[42, 0, 6], [42, 1, 6], [7, 0, 6]])),
            },
            Test {
                name: "a_draw_is_the_remainder_of_a_word",
                why: "There is no special case, so even a draw below 1 uses a word.",
                call: "below",
                checks: "Rng.below",
                cases: rows(json!([[42, 0, 9, 8], [7, 0, 81, 8], [42, 0, 1, 3]])),
            },
            Test {
                name: "words_are_drawn_until_one_is_kept",
                why: "Throw away each word below the surplus, which is 2³² mod n. A word that \
                      replaces such a word may be too low as well. There is no surplus if n \
                      divides 2³².",
                call: "below",
                checks: "Rng.below",
                cases: rows(json!([[42, 0, 3_u64 << 30, 40], [42, 0, 1_u64 << 31, 8]])),
            },
            Test {
                name: "a_word_that_equals_the_surplus_is_kept",
                why: "In the first case, the surplus is exactly the second word. In the other \
                      case, it is one more.",
                call: "below",
                checks: "Rng.below",
                cases: [0, 1]
                    .map(|less| json!([42, 0, second_word().wrapping_neg() - less, 2]))
                    .into(),
            },
        ],
        23 => vec![
            Test {
                name: "a_seed_gives_this_order",
                why: "Go from the last index down. Swap each item with one at or before its own \
                      place, so that it may stay where it is.",
                call: "shuffle",
                checks: "shuffle",
                cases: rows(json!([[42, 0, 9], [7, 0, 81], [42, 0, 2]])),
            },
            Test {
                name: "a_list_may_have_one_item_or_none",
                why: "There is nothing to swap, and an empty list has no last index.",
                call: "shuffle",
                checks: "shuffle",
                cases: rows(json!([[42, 0, 1], [42, 0, 0]])),
            },
            Test {
                name: "index_0_has_no_turn",
                why: "A list of n items takes n - 1 draws. One more would change every later \
                      random number.",
                call: "word_after_shuffle",
                checks: "shuffle",
                cases: rows(json!([[42, 0, 9], [42, 0, 1]])),
            },
        ],
        24 => vec![
            Test {
                name: "a_seed_gives_this_grid",
                why: "At the first blank, shuffle just its candidates, starting from ascending \
                      order. The generator is never rewound.",
                call: "random_grid",
                checks: "_fill",
                cases: rows(json!([[42, 0], [42, 1], [7, 0]])),
            },
            Test {
                name: "each_guess_costs_one_node_and_is_noted",
                why: "Make each child as in lesson 11. If the budget runs out, the whole search \
                      gives up.",
                call: "random_grid_report",
                checks: "_fill",
                cases: rows(json!([[42, 0, 5], [42, 0, 107], [42, 0, 106]])),
            },
        ],
        25 => vec![
            Test {
                name: "every_clue_that_can_be_spared_is_removed",
                why: "Visit all 81 cells in a shuffled order, even after a digit had to be put \
                      back. Count up to 2 solutions: a count up to 1 never shows a second, and a \
                      higher count wastes nodes.",
                call: "dig",
                checks: "dig",
                cases: rows(json!([["easy-solved", 1, 0, "easy", 360]])),
            },
            Test {
                name: "digging_gives_up_when_the_budget_runs_out",
                why: "Every count is paid for from the caller's budget. A count that gave up \
                      proves nothing.",
                call: "dig",
                checks: "dig",
                cases: rows(json!([["easy-solved", 1, 0, "easy", 0]])),
            },
            Test {
                name: "a_seed_gives_this_puzzle",
                why: "One generator fills the grid, and then carries on to shuffle the 81 cells.",
                call: "generate",
                checks: "dig generate",
                cases: rows(json!([[42, 0], [42, 1]])),
            },
            Test {
                name: "filling_pays_from_the_same_budget",
                why: "Filling the grid takes 107 nodes for this seed, so it gives up here.",
                call: "generate_report",
                checks: "generate",
                cases: rows(json!([[42, 0, 5]])),
            },
        ],
        26 => vec![
            Test {
                name: "a_puzzle_is_easy_if_singles_solve_it",
                why: "A puzzle is hard if naked and hidden singles stall. The number of clues says \
                      nothing.",
                call: "rate",
                checks: "rate",
                cases: each(["easy", "medium", "hard", "seventeen", "easy-solved"]),
            },
            Test {
                name: "only_a_proper_puzzle_has_a_rating",
                why: "A rating means something only if the puzzle has exactly one solution.",
                call: "rate",
                checks: "rate",
                cases: each(["two-ways", "dead", "no-place", "clashing"]),
            },
            Test {
                name: "a_rating_does_not_depend_on_what_the_budget_spent_before",
                why: "The budget may have been used before. When it runs out, there is no rating.",
                call: "rate_all",
                checks: "rate",
                cases: rows(json!([
                    [["hard", "easy", "two-ways", "clashing"], 200_000],
                    [["hardest"], 10]
                ])),
            },
            Test {
                name: "all_the_work_is_paid_for_and_noted",
                why: "Make no budget of your own. The search is paid for from the caller's budget, \
                      and the singles are noted in it too.",
                call: "rate_cost",
                checks: "rate",
                cases: each(["hard"]),
            },
        ],
        27 => vec![
            Test {
                name: "the_judge_checks_the_answer_of_a_runner",
                why: "Verify the answer against the puzzle, and report the nodes that the runner \
                      spent.",
                call: "judge",
                checks: "run",
                cases: rows(json!([
                    ["easy", "easy-solved", 3, 10],
                    ["easy", changed(EASY_SOLVED, "r1c1=."), 3, 10],
                    ["hard", "easy-solved", 3, 10]
                ])),
            },
            Test {
                name: "no_solution_and_giving_up_are_different",
                why: "\"No solution\" is a proof, and \"gave up\" is the lack of one. The runner \
                      gets exactly the given number of nodes.",
                call: "judge",
                checks: "run",
                cases: rows(json!([["dead", null, 10, 10], ["easy", "easy-solved", 11, 10]])),
            },
            Test {
                name: "three_runners_race_on_equal_budgets",
                why: "Each runner starts with the whole budget.",
                call: "race",
                checks: "race",
                cases: rows(json!([["easy", 201], ["medium", 500], ["dead", 10]])),
            },
        ],
        _ => vec![
            Test {
                name: "a_verdict_gets_a_budget_of_the_solvers_size",
                why: "The solver gives up when that budget runs out.",
                call: "solver_verdict",
                checks: "Solver.verdict",
                cases: rows(json!([["easy", 1000], ["two-ways", 1000], ["hard", 1]])),
            },
            Test {
                name: "solving_gives_the_only_solution_or_the_reason_why_not",
                why: "Make sure that there is no second solution. Each other verdict is reported \
                      as itself.",
                call: "solver_solve",
                checks: "Solver.solve",
                cases: rows(json!([
                    ["easy", 1000],
                    ["two-ways", 1000],
                    ["dead", 1000],
                    ["clashing", 1000],
                    ["hard", 1]
                ])),
            },
            Test {
                name: "each_count_gets_a_new_budget",
                why: "The limit counts solutions, and the budget counts nodes. A question does not \
                      use up the budget of the next one.",
                call: "solver_count",
                checks: "Solver.count",
                cases: rows(json!([["two-ways", 2, 3], ["two-ways", 10, 1]])),
            },
            Test {
                name: "a_rating_keeps_to_the_budget",
                why: "This is the rating of lesson 26, on a budget of the solver's size.",
                call: "solver_rate",
                checks: "Solver.rate",
                cases: rows(json!([["easy", 1000], ["hard", 1]])),
            },
            Test {
                name: "a_puzzle_comes_from_its_seed_and_its_index",
                why: "This is the puzzle of lesson 25, on a budget of the solver's size.",
                call: "solver_generate",
                checks: "Solver.generate",
                cases: rows(json!([[42, 1, 200_000], [42, 1, 1]])),
            },
            Test {
                name: "one_solver_goes_from_a_seed_to_a_solution",
                why: "The same solver makes the puzzle, rates it and solves it.",
                call: "seed_to_solution",
                checks: "Solver.generate Solver.rate Solver.solve",
                cases: rows(json!([[42, 0]])),
            },
        ],
    }
}

pub fn random(lesson: usize, dice: &mut Dice) -> Vec<Test> {
    match lesson {
        21 => vec![
            Test {
                name: "the_solutions_of_other_puzzles_are_counted",
                why: "Counting stops when it reaches the limit.",
                call: "count",
                checks: "_explore",
                cases: dice
                    .cases(16, |dice| json!([dice.grid(32).to_string(), 1 + dice.below(30)])),
            },
            Test {
                name: "other_puzzles_get_their_verdict",
                why: "A puzzle is invalid, or has no solution, or has exactly one, or has several.",
                call: "verdict",
                checks: "verdict",
                cases: each((0..24).map(|_| dice.any_puzzle())),
            },
        ],
        22 => vec![
            Test {
                name: "other_seeds_give_their_words",
                why: "The stream is 54 more than the index.",
                call: "words",
                checks: "Rng.__init__",
                cases: dice.cases(16, |dice| json!([dice.seed(), dice.below(1000), 3])),
            },
            Test {
                name: "other_seeds_give_their_draws",
                why: "Draw words until one is at least 2³² mod n.",
                call: "below",
                checks: "Rng.below",
                cases: dice.cases(24, |dice| {
                    let most = dice.pick([100, 1 << 31]);
                    json!([dice.seed(), 0, 1 + dice.below(most - 1), 6])
                }),
            },
        ],
        23 => vec![Test {
            name: "other_lists_are_shuffled",
            why: "Go from the last index down to index 1.",
            call: "shuffle",
            checks: "shuffle",
            cases: dice.cases(20, |dice| json!([dice.seed(), dice.below(9), 3 + dice.below(20)])),
        }],
        24 => vec![Test {
            name: "other_seeds_give_their_grid",
            why: "Try the candidates of the first blank in a shuffled order.",
            call: "random_grid",
            checks: "_fill",
            cases: dice.cases(10, |dice| json!([dice.seed(), dice.below(9)])),
        }],
        25 => vec![Test {
            name: "other_seeds_give_their_puzzle",
            why: "The same generator fills the grid, and then digs the holes.",
            call: "generate",
            checks: "dig generate",
            cases: dice.cases(3, |dice| json!([dice.seed(), dice.below(9)])),
        }],
        26 => vec![Test {
            name: "other_puzzles_are_rated",
            why: "A proper puzzle is easy if singles solve it, and hard if they do not.",
            call: "rate",
            checks: "rate",
            cases: each((0..30).map(|_| dice.any_puzzle())),
        }],
        27 => vec![
            Test {
                name: "other_answers_are_judged",
                why: "Report the solution only if it has no flaw.",
                call: "judge",
                checks: "run",
                cases: dice.cases(20, |dice| {
                    let (full, changes) = (dice.full_grid(), dice.below(2));
                    let (puzzle, claim) =
                        (dice.with_blanks(full, 45), dice.scribbled(full, changes));
                    json!([puzzle.to_string(), claim.to_string(), dice.below(30), 24])
                }),
            },
            Test {
                name: "other_puzzles_are_raced",
                why: "Each of the three runners has a budget of its own.",
                call: "race",
                checks: "race",
                cases: dice
                    .cases(8, |dice| json!([dice.grid(36).to_string(), 30 + dice.below(150)])),
            },
        ],
        _ => vec![
            Test {
                name: "other_puzzles_are_solved_or_refused",
                why: "The answer is the only solution, or the reason why there is not exactly one.",
                call: "solver_solve",
                checks: "Solver.verdict Solver.solve",
                cases: dice.cases(12, |dice| json!([dice.any_puzzle().to_string(), 1_000_000])),
            },
            Test {
                name: "other_counts_keep_to_their_limit_and_their_budget",
                why: "Each question gets a new budget of the solver's size.",
                call: "solver_count",
                checks: "Solver.count",
                cases: dice.cases(12, |dice| {
                    json!([dice.grid(32).to_string(), 1 + dice.below(9), 1 + dice.below(30)])
                }),
            },
            Test {
                name: "other_puzzles_are_rated_by_a_solver",
                why: "This is the rating of lesson 26.",
                call: "solver_rate",
                checks: "Solver.rate",
                cases: dice.cases(16, |dice| json!([dice.any_puzzle().to_string(), 1_000_000])),
            },
            Test {
                name: "other_seeds_give_a_solver_their_puzzle",
                why: "This is the puzzle of lesson 25.",
                call: "solver_generate",
                checks: "Solver.generate",
                cases: dice.cases(2, |dice| json!([dice.seed(), dice.below(9), 1_000_000])),
            },
        ],
    }
}

/// For an `n` above 2³¹, the surplus is 2³² − n. So `n` can be chosen to make this word the surplus.
fn second_word() -> u32 {
    let mut rng = Rng::new(42, 0);
    rng.word();
    rng.word()
}
