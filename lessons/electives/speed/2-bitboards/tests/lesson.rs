//! Lesson speed-2: bitboards.

use elective_speed_2::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The named puzzles, the empty grid, and some disguises.
fn puzzles() -> Vec<Grid> {
    let named = [EASY, MEDIUM, HARD, HARDEST, SEVENTEEN, DEAD, NO_PLACE, CLASHING, TWO_WAYS];
    let mut rng = Rng::new(7, 0);
    let disguised = named.map(|text| disguise(&parse(text), &mut rng));
    [&named.map(parse)[..], &disguised, &[Grid::EMPTY]].concat()
}

/// What a solver answers, and the nodes that it spends.
fn outcome(
    solver: fn(&Grid, &mut Budget) -> Result<Option<Grid>, GaveUp>,
    puzzle: &Grid,
) -> (Result<Option<String>, GaveUp>, u64) {
    let mut budget = Budget::new(5_000);
    (solver(puzzle, &mut budget).map(|found| found.map(|grid| grid.to_string())), budget.spent())
}

fn names(set: CellSet) -> String {
    cells_in(set).map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

fn boards_of(marks: &CandidateGrid) -> Bitboards {
    let mut boards = [0; 9];
    for cell in Cell::all() {
        marks[cell].into_iter().for_each(|digit| boards[digit.index()] |= cell_bit(cell));
    }
    boards
}

/// This tests only given code. A clue has one candidate and a blank has nine, so converting a
/// puzzle to bitboards and back gives the same puzzle.
#[test]
fn a_cell_with_several_candidates_is_blank_in_the_grid() {
    assert_eq!(from_bitboards(&to_bitboards(&parse(HARD))), parse(HARD));
}

// Checks: tally

/// The sets mean "at least", not "exactly". Update the highest count first, or one digit is counted
/// three times. Here r1c1 has no candidate, r1c2 has one, and so on up to four in r1c5.
#[test]
fn cells_are_tallied_up_to_three() {
    let boards = [0b10000, 0, 0b11000, 0, 0b11100, 0, 0, 0, 0b11110];
    assert_eq!(tally(&boards).map(names), ["r1c2 r1c3 r1c4 r1c5", "r1c3 r1c4 r1c5", "r1c4 r1c5"]);
}

// Checks: lone_places

/// A place is lone if it is the only one in any of its three units: row, column or box.
#[test]
fn a_place_can_be_lone_in_a_row_a_column_or_a_box() {
    let cell = parse("r8c6");
    for unit in units(cell) {
        let places = (ALL_CELLS & !UNIT_SETS[unit.index()]) | cell_bit(cell);
        let lone = lone_places(places).map(names);
        assert_eq!(lone.as_deref(), Some("r8c6"), "r8c6 is the only place in {unit}");
    }
}

/// If the digit can go in every cell, no place is lone. That is not a contradiction, so the answer
/// is the empty set, `Some(0)`, and not `None`.
#[test]
fn a_digit_that_can_go_anywhere_has_no_lone_place() {
    assert_eq!(lone_places(ALL_CELLS), Some(0));
}

/// A unit with no place for the digit is a contradiction, so the answer is `None`.
#[test]
fn a_unit_with_no_place_gives_none() {
    for unit in Unit::all() {
        let places = ALL_CELLS & !UNIT_SETS[unit.index()];
        assert_eq!(lone_places(places), None, "the digit has no place in {unit}");
    }
}

// Checks: settle_bitboards

/// A cell with no candidate is a contradiction, even if every digit has places in every unit.
#[test]
fn a_cell_with_no_candidate_gives_none() {
    assert_eq!(settle_bitboards([ALL_CELLS & !cell_bit(parse("r5c5")); 9]), None);
}

/// Remove a naked single's digit from its peers, and remove the other digits from a lone place. Go
/// on until neither rule changes anything. The candidates are then those of lesson 19's `deduce`.
#[test]
fn settling_reaches_the_fixpoint_of_lesson_19() {
    for puzzle in puzzles() {
        let expected = deduce(&puzzle, &mut Budget::default()).ok();
        assert_eq!(
            settle_bitboards(to_bitboards(&puzzle)).map(|boards| boards.map(names)),
            expected.map(|marks| boards_of(&marks).map(names)),
            "the places of each digit in {puzzle}"
        );
    }
}

/// With the same candidates at every node, the search makes the same guesses as lesson 20, so its
/// answer and its number of nodes are the same. The given `solve_bitboards` calls your
/// `settle_bitboards`, so do not call it from there.
#[test]
fn the_search_visits_the_same_nodes_as_lesson_20() {
    for puzzle in puzzles() {
        assert_eq!(outcome(solve_bitboards, &puzzle), outcome(solve, &puzzle), "on {puzzle}");
    }
}

/// When no more singles can be found in HARD, the digit 7 has these places left.
#[test]
fn the_sevens_of_hard_settle_here() {
    let sevens = settle_bitboards(to_bitboards(&parse(HARD))).expect("HARD has a solution")[6];
    let mark = |cell: u32| if (sevens >> cell) & 1 == 1 { "7" } else { "." };
    let grid: Grid = parse(&(0..81).map(mark).collect::<String>());
    assert_snapshot!("sevens_of_hard", Boxed(&grid).to_string());
}
