//! The calls of the 28 lessons. The book's table of calls is generated from this list.

pub struct Call {
    pub lesson: usize,
    pub name: &'static str,
    /// The names of its arguments, separated by commas.
    pub arguments: &'static str,
    /// The name of its answer, or the names of the answer's parts. [`super::show`] uses a name such
    /// as `cell` to decide how to show a value.
    pub parts: &'static str,
    /// What the answer must be, in Markdown.
    pub answer: &'static str,
    /// Whether it looks at how a result was reached, or at a helper function. The other calls ask
    /// only for a lesson's main results.
    pub is_detail: bool,
}

impl Call {
    pub fn named(name: &str) -> Option<&'static Call> {
        ALL.iter().find(|call| call.name == name)
    }
}

type Text = &'static str;

const fn main(lesson: usize, name: Text, arguments: Text, parts: Text, answer: Text) -> Call {
    Call { lesson, name, arguments, parts, answer, is_detail: false }
}

const fn detail(lesson: usize, name: Text, arguments: Text, parts: Text, answer: Text) -> Call {
    Call { is_detail: true, ..main(lesson, name, arguments, parts, answer) }
}

const REPORT: Text = "result, nodes, notes";

#[rustfmt::skip]
pub const ALL: &[Call] = &[
    detail(1, "new_cell", "index", "cell",
        "The cell, or `null` if there is no such cell"),
    main(1, "cell_at", "row, column", "cell",
        "The cell, or `null`"),
    main(1, "row_and_column", "cell", "row, column",
        "`[row, column]`"),
    main(2, "parse", "text", "grid, clues",
        "`[grid, clues]`, `[\"length\", found]` or `[\"stray\", cell]`"),
    main(3, "boxed", "grid", "lines",
        "The 13 lines of the picture, as a list. The picture must not end in a newline."),
    main(4, "units", "cell", "units",
        "Its three units"),
    main(4, "unit_cells", "unit", "cells",
        "Its nine cells"),
    main(5, "peers", "cell", "cells",
        "Its 20 peers"),
    main(6, "validate", "grid", "digit, unit, first cell, second cell",
        "`null`, or the clash as `[digit, unit, first cell, second cell]`"),
    detail(7, "set_and_digit", "bits, digit", "only, contains, with, without",
        "`[only, contains, with, without]`. `contains` is `true` or `false`, and the other \
         three are the bits of a set. `only` is the set of just this digit."),
    main(7, "digit_set", "list of digits", "bits, size, first, sole",
        "`[bits, size, first, sole]`. The digit d is bit d − 1. `first` is the lowest digit, and \
         `sole` is the digit of a set that has exactly one. These two may be `null`."),
    main(8, "candidates", "grid, cell", "set",
        "A set"),
    main(9, "candidate_grid", "grid", "marks",
        "Marks"),
    detail(9, "to_grid", "marks", "grid",
        "A grid"),
    main(10, "first_blank", "grid", "cell",
        "The cell, or `null`"),
    detail(11, "spend", "budget, list of payments", "payments",
        "For each payment in turn, `[null, spent]` or `[\"gave-up\", spent]`, where `spent` is \
         the total so far. A payment that does not fit spends nothing."),
    main(11, "children", "grid, cell, budget", "grids",
        "A grid or `\"gave-up\"` for each candidate of the cell. All the children share the one \
         budget."),
    detail(11, "try_digit", "grid, cell, digit, budget", REPORT,
        "A report, whose result is the child"),
    detail(11, "parent_after", "grid, cell, digit", "grid",
        "The grid that you gave to `try_digit`, as it is after the child has been made"),
    main(12, "backtrack", "grid, budget", "result, nodes",
        "A lap"),
    detail(12, "backtrack_from_the_end", "grid, budget", REPORT,
        "A report of `backtrack_with`, with the rule that chooses the highest blank cell"),
    main(13, "most_constrained", "grid", "cell",
        "The cell, or `null`"),
    main(13, "backtrack_fewest", "grid, budget", "result, nodes",
        "A lap"),
    main(14, "verify", "puzzle, solution", "flaw",
        "`null`, `[\"blank\", cell]`, `[\"clue-changed\", cell]` or `[\"clash\", cell]`, with \
         the second cell of the clash"),
    detail(15, "eliminate", "grid, cell, digit", "was there, set",
        "`[was there, set]`, with the candidates that the cell has left, or a contradiction"),
    main(15, "assign", "grid, cell, digit", "cells",
        "The peers that lost the digit, or a contradiction"),
    detail(15, "after_assign", "grid, cell, digit", "marks",
        "The marks after `assign`, even if it met a contradiction"),
    detail(16, "naked_singles", "grid", "placements",
        "A list of placements"),
    main(16, "cascade", "grid, cell, digit", "placements, end",
        "`[placed, end]`. The queue starts with only this placement. `placed` lists each \
         `[cell, digit]` as it leaves the queue, and `end` is `null` or a contradiction."),
    detail(16, "cascade_report", "grid, budget", REPORT,
        "A report of the cascade from all the naked singles. Its result is `null` or a \
         contradiction."),
    main(16, "after_naked_singles", "grid", "marks",
        "The marks after the cascade from all the naked singles"),
    detail(17, "digits_with_one_place", "grid, unit", "set",
        "A set"),
    main(17, "hidden_single", "grid", "cell, digit",
        "`[cell, digit]` or `null`. First cascade from all the naked singles. Then take the \
         lowest unit, and its lowest digit whose one place is an open cell."),
    main(18, "contradiction", "grid", "contradiction",
        "`null` or a contradiction. Check the cells, and then the units. Report the lowest \
         cell, or else the lowest unit and its lowest digit."),
    detail(19, "propagate", "marks, list of guesses", REPORT,
        "A report, on a budget of 0 nodes. Each guess is `[cell, digit]`. The result is `null` \
         or a contradiction."),
    main(19, "deduce", "grid", "marks",
        "Marks, or `null` if there is a contradiction"),
    detail(19, "deduce_notes", "grid", "notes",
        "The placements that `deduce` notes"),
    detail(20, "fewest_candidates", "grid", "cell",
        "The cell, or `null`"),
    main(20, "solve", "grid, budget", "result, nodes",
        "A lap"),
    detail(20, "solve_report", "grid, budget", REPORT,
        "A report"),
    main(21, "count", "grid, limit", "count",
        "The count"),
    detail(21, "each_solution", "grid, limit, budget", "count, grids, nodes, guesses noted",
        "`[count, solutions, nodes, guesses]`. The count may be `\"gave-up\"`. `guesses` is \
         how many of the notes are guesses."),
    main(21, "verdict", "grid", "verdict",
        "`\"invalid\"`, `\"unsolvable\"`, `\"unique\"` or `\"multiple\"`"),
    detail(21, "verdicts_within", "grid, list of budgets", "verdicts",
        "Ask for the verdict once with each budget. List each different verdict once, and leave \
         out the times that it gave up."),
    main(22, "words", "seed, index, how many", "words",
        "The words"),
    main(22, "below", "seed, index, n, how many", "numbers",
        "The numbers that were drawn. `n` may be as large as 2³² − 1."),
    main(23, "shuffle", "seed, index, n", "numbers",
        "The numbers 1 to n, shuffled"),
    detail(23, "word_after_shuffle", "seed, index, n", "word",
        "The next word, after shuffling n items"),
    main(24, "random_grid", "seed, index", "grid",
        "A grid"),
    detail(24, "random_grid_report", "seed, index, budget", REPORT,
        "A report"),
    detail(25, "dig", "solution, seed, index, puzzle, factor", "grid",
        "Dig `solution` with a new generator, and answer a grid or `\"gave-up\"`. \
         To get the budget, count the nodes that your `verdict` spends \
         on `puzzle`, take at least 1, and multiply by `factor`."),
    main(25, "generate", "seed, index", "grid",
        "A grid"),
    detail(25, "generate_report", "seed, index, budget", REPORT,
        "A report"),
    main(26, "rate", "grid", "rating",
        "`\"easy\"`, `\"hard\"`, or `null` if the puzzle is not proper"),
    detail(26, "rate_all", "list of grids, budget", "ratings",
        "For each grid, its rating, or its verdict if it is not proper, or `\"gave-up\"`. All \
         the grids share the one budget."),
    detail(26, "rate_cost", "grid", "pays for the proof, notes more",
        "Compare `rate` with counting up to 2 solutions. Answer `[a, b]`, where `a` says \
         whether `rate` spends at least as many nodes, and `b` says whether it makes more \
         notes."),
    detail(27, "judge", "puzzle, claim, nodes, budget", "result, nodes",
        "The lap of a runner that spends `nodes` in one payment, and then answers `claim`, \
         which is a grid or `null`. The result is `\"wrong\"` if the claim has a flaw."),
    main(27, "race", "grid, budget", "laps",
        "The laps of `backtrack`, `backtrack_fewest` and `solve`"),
    detail(28, "solver_verdict", "grid, budget", "verdict",
        "The verdict, or `\"gave-up\"`"),
    detail(28, "solver_solve", "grid, budget", "grid",
        "The solution, or the verdict if it is not `\"unique\"`, or `\"gave-up\"`"),
    detail(28, "solver_count", "grid, limit, budget", "counts",
        "Ask the same solver twice, and list both answers. Each is a count or `\"gave-up\"`."),
    detail(28, "solver_rate", "grid, budget", "rating",
        "The rating, or the verdict if the puzzle is not proper, or `\"gave-up\"`"),
    detail(28, "solver_generate", "seed, index, budget", "grid",
        "A grid or `\"gave-up\"`"),
    main(28, "seed_to_solution", "seed, index", "puzzle, rating, solution",
        "`[puzzle, rating, solution]`"),
];
