//! Lesson 21: counting solutions, and the four verdicts.

use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use lesson_21::*;
use pretty_assertions::assert_eq;

fn count(puzzle: &Grid, limit: u64) -> Result<u64, GaveUp> {
    count_solutions(puzzle, limit, &mut Budget::new(1_000))
}

fn judge(puzzle: &Grid) -> Result<Verdict, GaveUp> {
    verdict(puzzle, &mut Budget::new(1_000))
}

// Checks: explore

/// A contradiction counts 0, a solved grid counts 1, and any other node counts the sum over all its
/// children.
#[test]
fn puzzles_have_0_1_or_2_solutions() {
    assert_eq!(count(&parse(DEAD), 10), Ok(0), "the solutions of DEAD");
    assert_eq!(count(&parse(CLASHING), 10), Ok(0), "the solutions of CLASHING");
    assert_eq!(count(&parse(HARD), 10), Ok(1), "the solutions of HARD");
    assert_eq!(count(&parse(TWO_WAYS), 10), Ok(2), "the solutions of TWO_WAYS");
}

/// `found` is called once with each solution, and candidates are tried in ascending order.
#[test]
fn each_solution_is_handed_over() {
    let mut pictures = Vec::new();
    let marks = CandidateGrid::new(&parse(TWO_WAYS));
    let mut keep = |solution| pictures.push(Boxed(&solution).to_string());
    assert_eq!(each_solution(&marks, 10, &mut Budget::new(1_000), &mut keep), Ok(2), "solutions");
    assert_snapshot!("two_ways", lines(pictures));
}

/// A node that is asked for no solution returns before it pays, so even an empty budget will do.
#[test]
fn a_limit_of_0_finds_nothing_and_costs_nothing() {
    assert_eq!(count_solutions(&parse(EASY), 0, &mut Budget::new(0)), Ok(0));
}

/// Each child is asked only for as many solutions as are still wanted, so none beyond the limit is
/// counted or handed over.
#[test]
fn counting_stops_exactly_at_the_limit() {
    for limit in [1, 2, 7, 100] {
        let (mut budget, mut handed_over) = (Budget::new(1_000), 0);
        let count =
            each_solution(&CandidateGrid::ALL, limit, &mut budget, &mut |_| handed_over += 1);
        assert_eq!(count, Ok(limit), "the count for the empty grid, with a limit of {limit}");
        assert_eq!(handed_over, limit, "the calls of `found`, with a limit of {limit}");
    }
}

/// As in lesson 20, each node pays one from the caller's budget before it propagates. Once the
/// limit is reached, no more are paid for.
#[test]
fn finding_a_solution_and_proving_it_unique_cost_these_nodes() {
    let nodes = |limit| {
        let mut budget = Budget::new(LESSON_NODES);
        assert_eq!(count_solutions(&parse(HARDEST), limit, &mut budget), Ok(1), "solutions");
        format!("HARDEST, limit {limit}: {:4} nodes", budget.spent())
    };
    assert_snapshot!("nodes", lines([1, 2].map(nodes)));
}

/// Up to its first solution, counting takes the same path as `solve`, and notes it in the caller's
/// budget.
#[test]
fn guesses_are_noted_as_in_lesson_20() {
    let guesses =
        |budget: &Budget| lines(budget.notes().iter().filter(|note| note.reason == Reason::Guess));
    let (mut counting, mut solving) = (Budget::with_notes(1_000), Budget::with_notes(1_000));
    assert_eq!(count_solutions(&parse(HARD), 1, &mut counting), Ok(1), "HARD, with a limit of 1");
    solve(&parse(HARD), &mut solving).expect("HARD needs only 26 nodes");
    assert_eq!(guesses(&counting), guesses(&solving), "the guesses on HARD");
}

/// The empty grid has too many solutions for 1,000 nodes. A child that gave up does not count as 0:
/// its `Err(GaveUp)` must reach the caller.
#[test]
fn a_count_that_was_cut_short_is_no_count() {
    assert_eq!(count(&Grid::EMPTY, u64::MAX), Err(GaveUp));
}

// Checks: verdict

/// Clashing clues are `Invalid`. Otherwise it takes a search for two solutions to tell none, one
/// and several apart.
#[test]
fn there_are_four_verdicts() {
    let describe = |(name, puzzle)| {
        let verdict = judge(&parse(puzzle)).expect("these puzzles need only a few nodes");
        let detail = verdict.solution().map_or_else(|why| why.to_string(), |grid| grid.to_string());
        format!("{name:9}{verdict:11}{detail}")
    };
    let puzzles = [("CLASHING", CLASHING), ("DEAD", DEAD), ("EASY", EASY), ("TWO_WAYS", TWO_WAYS)];
    assert_snapshot!("verdicts", lines(puzzles.map(describe)));
}

/// The grid is validated before any search, so even an empty budget will do.
#[test]
fn an_invalid_grid_costs_no_node() {
    let clash = validate(&parse(CLASHING)).expect_err("row 1 has two 8s");
    assert_eq!(verdict(&parse(CLASHING), &mut Budget::new(0)), Ok(Verdict::Invalid(clash)));
}

/// Two solutions settle the verdict, so it seeks no third. TWO_SOON shows its second after 8 nodes,
/// and its third only after 60.
#[test]
fn the_second_solution_ends_the_search() {
    let judged = verdict(&parse(TWO_SOON), &mut Budget::new(40));
    assert_eq!(judged, Ok(Verdict::Multiple), "TWO_SOON, with 40 nodes");
    assert_eq!(judge(&Grid::EMPTY), Ok(Verdict::Multiple), "the empty grid, with 1,000 nodes");
}

/// The solution of HARDEST turns up at node 173, but a second could lie further on. When the
/// caller's budget runs out there, the only true answer is `Err(GaveUp)`.
#[test]
fn one_solution_found_before_giving_up_is_not_unique() {
    assert_eq!(verdict(&parse(HARDEST), &mut Budget::new(173)), Err(GaveUp));
}

/// HARD has one solution. Every search that `verdict` makes can run out of nodes, and each must
/// pass its `Err(GaveUp)` on.
#[test]
fn whatever_the_budget_a_verdict_is_true_or_gives_up() {
    for limit in (0..=150).step_by(5) {
        let judged = verdict(&parse(HARD), &mut Budget::new(limit));
        let is_true = matches!(judged, Ok(Verdict::Unique(_)) | Err(GaveUp));
        assert!(is_true, "with {limit} nodes, expected Unique or GaveUp, but got {judged:?}");
    }
}

/// `Unique` carries the solution. Later lessons judge these puzzles within 200,000 nodes, which is
/// too few for lesson 12's `backtrack`.
#[test]
fn the_five_puzzles_are_unique() {
    for (name, puzzle) in THE_FIVE {
        let judged = verdict(&parse(puzzle), &mut Budget::new(LESSON_NODES));
        let Ok(Verdict::Unique(solution)) = judged else {
            panic!("{name} should be Unique, but got {judged:?}")
        };
        assert_eq!(verify(&parse(puzzle), &solution), Ok(()), "the solution of {name}");
    }
}
