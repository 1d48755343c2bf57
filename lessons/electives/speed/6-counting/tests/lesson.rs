//! Lesson speed-6: counting fast. No test measures time, or expects an exact number of nodes.

use elective_speed_6::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The count of `puzzle`, with a budget so large that any design can finish.
fn count(puzzle: &Grid) -> Result<u128, GaveUp> {
    count_all(puzzle, &mut Budget::new(1_000_000_000))
}

/// The solution of EASY, with a blank in each of the cells that are named.
fn solution_without(cells: &str) -> Grid {
    let mut grid: Grid = parse(EASY_SOLVED);
    for name in cells.split(' ') {
        grid[parse::<Cell>(name)] = None;
    }
    grid
}

/// The solution of EASY, with the digits of two cells swapped.
fn solution_with_swap(first: &str, second: &str) -> Grid {
    let (first, second): (Cell, Cell) = (parse(first), parse(second));
    let mut grid: Grid = parse(EASY_SOLVED);
    (grid[first], grid[second]) = (grid[second], grid[first]);
    grid
}

// Checks: count_all

/// A proper puzzle has exactly one solution. A grid that is already solved is its own solution.
/// A guess that leads to a contradiction adds nothing to the count. If you remember counts, two
/// positions may share one only if they have the same open cells and the same candidates in those
/// cells.
#[test]
fn a_proper_puzzle_has_a_count_of_one() {
    for (name, puzzle) in [("a solved grid", EASY_SOLVED), ("EASY", EASY), ("HARDEST", HARDEST)] {
        assert_eq!(count(&parse(puzzle)), Ok(1), "{name}");
    }
}

/// A position with a contradiction adds nothing to the count. A count of 0 is not an error.
#[test]
fn a_puzzle_with_no_solution_has_a_count_of_zero() {
    let wrong_clue = HARDEST.replacen('.', "2", 1);
    for (name, puzzle) in
        [("DEAD", DEAD), ("NO_PLACE", NO_PLACE), ("HARDEST with a 2 in r1c2", &wrong_clue)]
    {
        assert_eq!(count(&parse(puzzle)), Ok(0), "{name}");
    }
}

/// A search that looks only at the blanks does not notice that two clues clash. Check the clues
/// too, even if the grid is full.
#[test]
fn clues_that_clash_give_a_count_of_zero() {
    let rows_3_and_4_swapped = [0..18, 27..36, 18..27, 36..81].map(|cells| &EASY_SOLVED[cells]);
    for (case, puzzle) in [
        ("CLASHING, in which every blank can be filled", parse(CLASHING)),
        ("a full grid with clashes only in rows", solution_with_swap("r1c1", "r2c1")),
        ("a full grid with clashes only in columns", solution_with_swap("r1c1", "r1c2")),
        ("a full grid with clashes only in boxes", parse(&rows_3_and_4_swapped.concat())),
    ] {
        assert_eq!(count(&puzzle), Ok(0), "{case}: {puzzle}");
    }
}

/// This is the chapter's example. Each of the three rectangles can be filled in two ways, whatever
/// the other two hold. So the count is 2 × 2 × 2, and not 2 + 2 + 2.
#[test]
fn three_independent_rectangles_have_eight_solutions() {
    let puzzle = solution_without("r1c2 r1c7 r2c2 r2c7 r4c2 r4c6 r5c2 r5c6 r8c6 r8c7 r9c6 r9c7");
    assert_eq!(count(&puzzle), Ok(8));
}

/// Whatever shortcuts you use, the count must be exact. These puzzles are solved grids with 40 to
/// 56 random cells erased.
#[test]
fn random_puzzles_have_the_same_count_as_in_lesson_21() {
    let mut rng = Rng::new(7, 0);
    for blanks in 40..=56 {
        let mut puzzle = random_grid(&mut rng, &mut Budget::default()).expect("lesson 24 passes");
        let mut cells: Vec<Cell> = Cell::all().collect();
        shuffle(&mut cells, &mut rng);
        for &cell in &cells[..blanks] {
            puzzle[cell] = None;
        }
        let expected = count_solutions(&puzzle, u64::MAX, &mut Budget::default());
        assert_eq!(count(&puzzle), expected.map(u128::from), "on {puzzle}");
    }
}

/// There is no limit on the count, so do not stop early. These are the puzzles of the race.
#[test]
fn thousands_of_solutions_are_counted_exactly() {
    let row = |(name, puzzle): (&str, &str)| match count(&parse(puzzle)) {
        Ok(count) => format!("{name:30} {count:6} solutions"),
        Err(GaveUp) => format!("{name:30} gave up"),
    };
    assert_snapshot!("counts", lines(COUNTING_PUZZLES.map(row)));
}

/// The puzzle itself costs one node, even if it needs no guess. Spend the nodes from the budget
/// that you are given, and not from a copy of it.
#[test]
fn every_puzzle_costs_at_least_one_node() {
    for (name, puzzle) in [("a solved grid", EASY_SOLVED), ("TWO_WAYS", TWO_WAYS)] {
        let mut budget = Budget::default();
        let _ = count_all(&parse(puzzle), &mut budget);
        assert!(budget.spent() > 0, "no node was spent on {name}");
    }
}

/// If the budget runs out, return `Err(GaveUp)`, and never the count so far. The caller could not
/// tell a partial count from a complete one. This puzzle has 1,872 solutions.
#[test]
fn a_small_budget_gives_the_exact_count_or_gives_up() {
    let puzzle = parse(COUNTING_PUZZLES[1].1);
    for nodes in [0, 1, 2, 3, 10, 30, 100, 300, 1_000, 3_000] {
        if let Ok(count) = count_all(&puzzle, &mut Budget::new(nodes)) {
            assert_eq!(count, 1_872, "with a budget of {nodes} nodes");
        }
    }
}

/// The empty grid has far too many solutions to count. Spend a node for each guess, while you
/// search and not afterwards, so that the budget stops the search.
#[test]
fn the_budget_stops_the_count_of_the_empty_grid() {
    assert_eq!(count_all(&Grid::EMPTY, &mut Budget::new(10_000)), Err(GaveUp));
}
