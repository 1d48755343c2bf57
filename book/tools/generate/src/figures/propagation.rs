//! Lessons 15 to 20.

use fixtures::*;
use lesson_27::*;

use crate::draw::{Figure, Highlights, Ink, Svg, Tree, mark, shaded};

pub const FIGURES: &[Figure] = &[
    ("assign", one_assignment),
    ("cascade", one_cascade),
    ("hidden-single", hidden),
    ("contradictions", contradictions),
    ("fixpoint", fixpoint),
    ("search", search),
];

fn one_assignment() -> Svg {
    let mut svg = Svg::new(436.0, 436.0);
    let (puzzle, cell, digit) = (parse(EASY), parse("r5c6"), parse("4"));
    let before = CandidateGrid::new(&puzzle);
    let losers = assign(&mut before.clone(), cell, digit).expect("4 is a candidate");
    let highlights = shaded(peers(cell), Ink::Grey)
        .with_shade([cell], Ink::Green)
        .with_marks((&before).into())
        .with_mark_shade(losers.into_iter().map(|peer| mark(peer, digit)), Ink::Red);
    svg.board((2.0, 2.0), 48.0).draw(puzzle, highlights);
    svg
}

fn one_cascade() -> Svg {
    let mut svg = Svg::for_captioned_board(48.0, 9);
    let puzzle: Grid = parse(EASY);
    let mut marks = CandidateGrid::new(&puzzle);
    let start = Placement { cell: parse("r5c6"), digit: parse("4"), reason: Reason::NakedSingle };
    let mut budget = Budget::with_notes(0);
    cascade(&mut marks.clone(), vec![start], &mut budget).expect("the placement is right");

    let mut board = svg.board((2.0, 2.0), 48.0);
    let mut filled = puzzle;
    budget.notes().iter().for_each(|note| filled[note.cell] = Some(note.digit));
    let placed = budget.notes().iter().map(|note| note.cell);
    board
        .draw(puzzle, Highlights::filled(filled).with_shade(placed, Ink::Green))
        .caption("the small numbers give the order of the placements");
    for (turn, &Placement { cell, digit, .. }) in (1..).zip(budget.notes()) {
        board.badge(cell, turn);
        // Replaying the notes shows which placement forced which.
        for peer in assign(&mut marks, cell, digit).expect("it went well the first time") {
            if marks[peer].len() == 1 {
                // Shift the arrows of each direction by a different amount, so that they miss the
                // digits and the badges. The only arrow that points right joins two neighbouring
                // cells, so it needs no shift.
                let (from, to) = (board.centre(cell), board.centre(peer));
                let (dx, dy, gap) = match (peer.row() == cell.row(), peer > cell) {
                    (true, true) => (0.0, 0.0, 12.0),
                    (true, false) => (0.0, 17.0, 10.0),
                    (false, true) => (-15.0, 0.0, 27.0),
                    (false, false) => (15.0, 0.0, 10.0),
                };
                board.svg.arrow(
                    (from.0 + dx, from.1 + dy),
                    (to.0 + dx, to.1 + dy),
                    gap,
                    "thick ink-red",
                );
            }
        }
    }
    svg
}

fn hidden() -> Svg {
    let mut svg = Svg::new(436.0, 436.0);
    let mut marks = CandidateGrid::new(&parse(MEDIUM));
    let singles = naked_singles(&marks);
    cascade(&mut marks, singles, &mut Budget::new(0)).expect("MEDIUM is solvable");
    let Some(Placement { cell, digit, reason: Reason::HiddenSingle(unit) }) = hidden_single(&marks)
    else {
        panic!("MEDIUM has a hidden single");
    };
    let decided = marks.to_grid();
    let highlights = shaded(unit.cells(), Ink::Blue)
        .with_shade(Cell::all().filter(|&other| decided[other] == Some(digit)), Ink::Amber)
        .with_marks((&marks).into())
        .with_mark_shade([mark(cell, digit)], Ink::Amber);
    svg.board((2.0, 2.0), 48.0).draw(decided, highlights);
    svg
}

fn contradictions() -> Svg {
    let mut svg = Svg::new(436.0, 388.0);
    for (name, puzzle, y) in [("DEAD", DEAD, 4.0), ("NO_PLACE", NO_PLACE, 210.0)] {
        let puzzle = parse(puzzle);
        let marks = CandidateGrid::new(&puzzle);
        let contradiction =
            check_cells(&marks).and(check_units(&marks)).expect_err("it is unsolvable");
        let cells = match contradiction {
            Contradiction::NoPlace(unit, _) => unit.cells().collect(),
            Contradiction::NoDigit(cell) | Contradiction::NotACandidate(cell, _) => vec![cell],
        };
        let mut board = svg.top_rows((2.0, y), 48.0, 3);
        board.draw(puzzle, shaded(cells, Ink::Red).with_marks((&marks).into()));
        board.caption(format!("{name}: {contradiction}"));
    }
    svg
}

fn fixpoint() -> Svg {
    let mut svg = Svg::new(436.0, 520.0);
    let (puzzle, mut budget) = (parse(SEVENTEEN), Budget::with_notes(0));
    let marks = deduce(&puzzle, &mut budget).expect("SEVENTEEN is solvable");
    let steps = budget.notes().iter().filter(|note| puzzle[note.cell].is_none());
    let ink =
        |step: &Placement| if step.reason == Reason::NakedSingle { Ink::Green } else { Ink::Amber };
    let mut highlights = Highlights::filled(marks.to_grid());
    highlights.shaded.extend(steps.clone().map(|step| (step.cell.into(), ink(step))));
    let mut board = svg.board((2.0, 2.0), 48.0);
    board.draw(puzzle, highlights);
    for (turn, step) in (1..).zip(steps) {
        let tint = format!("{} edge", ink(step));
        board.badge(step.cell, turn);
        board.svg.rect((6.75 * turn as f32 - 4.25, 452.0), (5.75, 22.0), &tint);
    }
    svg.legend((60.0, 500.0), &[("amber", "hidden single")]);
    svg.legend((250.0, 500.0), &[("green", "naked single")]);
    svg
}

fn search() -> Svg {
    let mut svg = Svg::new(774.0, 320.0);
    let mut budget = Budget::with_notes(LESSON_NODES);
    solve(&parse(HARD), &mut budget).expect("the budget is enough");
    Tree::from_notes(budget.notes()).draw_labelled(&mut svg, (36.0, 14.0), (70.0, 36.0), "green");
    svg.legend((560.0, 20.0), &[("red", "a contradiction"), ("green", "the solution")]);
    svg
}
