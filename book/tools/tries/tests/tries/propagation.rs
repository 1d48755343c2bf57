//! Lessons 15 to 21: propagation, and the searches that use it.

use fixtures::{EASY, EASY_SOLVED, HARD, MEDIUM, NO_PLACE, SEVENTEEN, THE_FIVE, parse};
use lesson_27::*;

fn marks_of(puzzle: &str) -> CandidateGrid {
    CandidateGrid::new(&parse(puzzle))
}

#[test]
fn lesson_15_assigning_again_changes_nothing() {
    let mut marks = marks_of(EASY);
    assert_eq!(assign(&mut marks, parse("r5c6"), parse("4")).unwrap().len(), 9);
    let before = marks;
    assert_eq!(assign(&mut marks, parse("r5c6"), parse("4")), Ok(vec![]));
    assert_eq!(marks, before);
}

/// Like lesson 16's `cascade`, but it makes the newest placement first.
fn cascade_by_stack(
    marks: &mut CandidateGrid,
    mut stack: Vec<Placement>,
    budget: &mut Budget,
) -> Result<(), Contradiction> {
    while let Some(placement) = stack.pop() {
        budget.note(placement);
        let changed = assign(marks, placement.cell, placement.digit)?;
        stack.extend(naked_singles(marks).into_iter().filter(|new| changed.contains(&new.cell)));
    }
    Ok(())
}

/// The outcome and the steps of a cascade, first with a queue and then with a stack.
fn both_ways(
    puzzle: &str,
    start: &[Placement],
) -> [(Result<CandidateGrid, Contradiction>, Vec<Placement>); 2] {
    [cascade, cascade_by_stack].map(|cascade| {
        let (mut marks, mut budget) = (marks_of(puzzle), Budget::with_notes(0));
        let outcome = cascade(&mut marks, start.to_vec(), &mut budget);
        (outcome.map(|()| marks), budget.notes().to_vec())
    })
}

#[test]
fn lesson_16_a_stack_takes_other_steps_to_the_same_marks() {
    for puzzle in [EASY, MEDIUM] {
        let [queue, stack] = both_ways(puzzle, &naked_singles(&marks_of(puzzle)));
        assert_eq!(queue.0.unwrap(), stack.0.unwrap());
        assert_ne!(queue.1, stack.1);
        assert_eq!(stack.0 == Ok(marks_of(EASY_SOLVED)), puzzle == EASY);
    }
    let guess = Placement { cell: parse("r1c1"), digit: parse("5"), reason: Reason::Guess };
    let [queue, stack] = both_ways(EASY, &[guess]);
    assert_eq!(queue.0, Err(Contradiction::NoDigit(parse("r9c4"))));
    assert_eq!(stack.0, queue.0);
    assert_eq!((queue.1.len(), stack.1.len()), (11, 5));
}

#[test]
fn lesson_17_the_second_digit_loses_its_place_and_no_cell_shows_it() {
    let (corner, one, two) = (parse("r1c1"), parse("1"), parse("2"));
    let [row, ..] = units(corner);
    let mut marks = CandidateGrid::ALL;
    for cell in row.cells().skip(1) {
        marks[cell] = marks[cell].without(one).without(two);
    }
    assign(&mut marks, corner, one).unwrap();
    assert!(row.cells().all(|cell| !marks[cell].contains(two)));
    assert!(row.cells().skip(1).all(|cell| marks[cell].len() == 7));
    assert_eq!(check_cells(&marks), Ok(()));
}

#[test]
fn lesson_18_search_tries_every_way_to_fill_the_row() {
    let (puzzle, mut budget) = (parse(NO_PLACE), Budget::with_notes(1000));
    assert_eq!(backtrack_fewest(&puzzle, &mut budget), Ok(None));
    assert_eq!(budget.spent(), 326);
    let guesses_in = |column| {
        budget.notes().iter().filter(|guess| Some(guess.cell) == Cell::at(0, column)).count()
    };
    assert_eq!([3, 4, 5, 6, 7, 8].map(guesses_in), [5, 20, 60, 120, 120, 0]);
}

#[test]
fn lesson_19_the_naked_triple_thins_its_row_and_its_box() {
    let mut marks = deduce(&parse(HARD), &mut Budget::new(0)).unwrap();
    let triple: [Cell; 3] = ["r7c1", "r7c2", "r7c3"].map(parse);
    let digits = marks[triple[0]] | marks[triple[1]] | marks[triple[2]];
    assert_eq!(digits.to_string(), "{2,8,9}");
    let [row, _, its_box] = units(triple[0]);
    let mut changes = Vec::new();
    for cell in row.cells().chain(its_box.cells()) {
        if !triple.contains(&cell) && !(marks[cell] & digits).is_empty() {
            marks[cell] = marks[cell] - digits;
            changes.push(format!("{cell} {}", marks[cell]));
        }
    }
    assert_eq!(changes, ["r7c5 {4,5}", "r7c7 {1,5}", "r7c9 {1,4}", "r8c2 {6,7}", "r9c2 {6,7}"]);
    assert_eq!(hidden_single(&marks), None);
    assert_eq!(marks.open_cells().count(), 61);
}

/// Lesson 20's `search`, as it runs when `hidden_single` finds nothing.
fn search_without_hidden_singles(
    mut marks: CandidateGrid,
    start: Vec<Placement>,
    budget: &mut Budget,
) -> Option<Grid> {
    budget.spend(1).unwrap();
    cascade(&mut marks, start, budget).and(check_cells(&marks)).and(check_units(&marks)).ok()?;
    let Some(cell) = fewest_candidates(&marks) else { return Some(marks.to_grid()) };
    marks[cell].into_iter().find_map(|digit| {
        let guess = Placement { cell, digit, reason: Reason::Guess };
        search_without_hidden_singles(marks, vec![guess], budget)
    })
}

#[test]
fn lesson_20_without_hidden_singles_the_same_solutions_take_more_nodes() {
    let nodes = THE_FIVE.map(|(_, puzzle)| {
        let (marks, mut budget) = (marks_of(puzzle), Budget::default());
        let found = search_without_hidden_singles(marks, naked_singles(&marks), &mut budget);
        let with = run(solve, &parse(puzzle), 1000);
        assert_eq!(with.finish, Finish::Solved(found.unwrap()));
        (with.nodes, budget.spent())
    });
    assert_eq!(nodes, [(1, 1), (1, 14), (26, 43), (173, 1595), (1, 915)]);
}

/// For each clue, how many solutions the puzzle has without it.
fn counts_without_a_clue(puzzle: &Grid, limit: u64) -> Vec<u64> {
    let mut counts = Vec::new();
    for cell in Cell::all().filter(|&cell| puzzle[cell].is_some()) {
        let mut fewer = *puzzle;
        fewer[cell] = None;
        counts.push(count_solutions(&fewer, limit, &mut Budget::default()).unwrap());
    }
    counts
}

#[test]
fn lesson_21_seventeen_less_any_clue_reaches_the_limit() {
    assert_eq!(counts_without_a_clue(&parse(SEVENTEEN), 100), [100; 17]);
    assert_eq!(counts_without_a_clue(&parse(SEVENTEEN), 330).iter().min(), Some(&329));
}
