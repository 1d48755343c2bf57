//! Lessons 10 to 14, and the race: plain backtracking, and what its nodes cost.

use fixtures::{DEAD, EASY, HARD, HARDEST, SEVENTEEN, parse};
use lesson_27::*;

fn blanks(grid: &Grid) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|&cell| grid[cell].is_none())
}

fn clues_in_top_rows(grid: &Grid) -> usize {
    Cell::all().filter(|&cell| cell.row() < 3 && grid[cell].is_some()).count()
}

#[test]
fn lesson_10_hard_has_its_narrowest_blank_far_down() {
    let hard: Grid = parse(HARD);
    let top_row = blanks(&hard).filter(|cell| cell.row() == 0);
    let counts: Vec<usize> = top_row.map(|cell| candidates(&hard, cell).len()).collect();
    assert_eq!(counts, [4, 5, 3, 4, 4, 4]);
    let narrow = blanks(&hard).filter(|&cell| candidates(&hard, cell).len() <= 2);
    assert_eq!(narrow.collect::<Vec<_>>(), [parse("r7c2")]);
    assert_eq!(candidates(&hard, parse("r7c2")).to_string(), "{8,9}");
    assert_eq!(blanks(&hard).position(|cell| cell == parse("r7c2")), Some(45));
}

fn ways_to_fill(grid: &Grid) -> f64 {
    // A filled cell has one candidate, so it does not change the product.
    Cell::all().map(|cell| candidates(grid, cell).len() as f64).product()
}

#[test]
fn lesson_11_the_search_visits_a_tiny_part_of_the_ways_to_fill_easy() {
    assert_eq!(format!("{:.1e}", ways_to_fill(&parse(EASY))), "1.5e23");
    assert_eq!(run(backtrack, &parse(EASY), 1000).nodes, 201);
}

fn top_rows_to_the_bottom(line: &str) -> Grid {
    format!("{}{}", &line[27..], &line[..27]).parse().unwrap()
}

/// In how many ways the top three rows can be filled with no clash.
fn ways_to_fill_top_rows(grid: &Grid) -> u64 {
    let Some(cell) = first_blank(grid).filter(|cell| cell.row() < 3) else { return 1 };
    let below = |digit| {
        let mut child = *grid;
        child[cell] = Some(digit);
        ways_to_fill_top_rows(&child)
    };
    candidates(grid, cell).into_iter().map(below).sum()
}

#[test]
#[ignore = "slow"]
fn lesson_12_seventeen_is_quick_with_its_top_rows_at_the_bottom() {
    let (puzzle, moved) = (parse(SEVENTEEN), top_rows_to_the_bottom(SEVENTEEN));
    assert_eq!((clues_in_top_rows(&puzzle), ways_to_fill_top_rows(&puzzle)), (3, 2_525_392));
    assert_eq!((clues_in_top_rows(&moved), ways_to_fill_top_rows(&moved)), (7, 48));
    assert_eq!(run(backtrack, &moved, 10_000).nodes, 3741);
}

/// How many nodes a backtracking solver visits, and the total number of blanks in those nodes.
fn nodes_and_blanks(solver: Runner, puzzle: &str) -> (u64, usize) {
    let (puzzle, mut budget) = (parse(puzzle), Budget::with_notes(100_000));
    solver(&puzzle, &mut budget).unwrap();
    let at_first = blanks(&puzzle).count();
    let mut total = at_first;
    // The cells that were guessed to reach the current node. A second guess in one of these cells
    // means that the search has backtracked.
    let mut path = Vec::new();
    for guess in budget.notes() {
        path.truncate(path.iter().position(|&cell| cell == guess.cell).unwrap_or(path.len()));
        path.push(guess.cell);
        total += at_first - path.len();
    }
    (budget.spent(), total)
}

#[test]
fn lesson_13_fewer_nodes_work_out_more_candidates() {
    assert_eq!(nodes_and_blanks(backtrack, HARDEST).0, 49_559);
    assert_eq!(nodes_and_blanks(backtrack_fewest, HARDEST), (10_102, 361_020));
}

#[test]
fn lesson_14_some_dead_ends_show_at_once_and_others_only_in_a_search() {
    assert_eq!(candidates(&parse(DEAD), parse("r1c1")), DigitSet::EMPTY);
    let wrong_corner = parse(&format!("5{}", &EASY[1..]));
    assert_eq!(validate(&wrong_corner), Ok(()));
    assert!(blanks(&wrong_corner).all(|cell| !candidates(&wrong_corner, cell).is_empty()));
    assert_eq!(run(backtrack, &wrong_corner, 1000), Lap { finish: Finish::NoSolution, nodes: 349 });
}

#[test]
fn lesson_27_nodes_differ_in_their_work() {
    assert_eq!(nodes_and_blanks(backtrack, EASY).0, 201);
    assert_eq!(nodes_and_blanks(backtrack_fewest, EASY), (50, 1225));
    let mut budget = Budget::with_notes(1);
    solve(&parse(EASY), &mut budget).unwrap();
    assert_eq!((budget.spent(), budget.notes().len()), (1, 81));
}
