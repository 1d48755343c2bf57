//! The chapters' steppers. Each stepper shows what one lesson's own function returned or wrote in
//! its notes. Step N is the Nth placement, as in the chapter's figure.

use lesson_27::*;
use serde::Deserialize;
use solver_core::format::{Highlights, Ink};
use solver_core::{Marks, Sudoku};

use crate::frame::{Frame, Outcome};
use crate::replay::{Sight, cells_of, dead_end, replay};

/// A stepper stops after this many notes. Each frame holds a whole picture, and a reader is
/// unlikely to step further.
const MOST_NOTES: usize = 1000;

const CUT_SHORT: &str = "The stepper stops here, though the search would go on.";

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Peers,
    Candidates,
    Backtracking,
    MostConstrained,
    /// The cascade from the first single that is not a clue.
    NakedSingles,
    /// The cascade from every single.
    AllSingles,
    /// The cascade from the last candidate of the first blank.
    WrongGuess,
    HiddenSingles,
    Fixpoint,
    Solve,
}

impl Lesson {
    pub fn frames(self, puzzle: &Grid) -> Outcome<Vec<Frame>> {
        validate(puzzle)?;
        let mut budget = Budget::with_notes(MOST_NOTES as u64);
        let marks = CandidateGrid::new(puzzle);
        let searched = |outcome: Result<Option<Grid>, GaveUp>| match outcome {
            Ok(Some(_)) => "Solved.",
            Ok(None) => "There is no solution.",
            Err(GaveUp) => CUT_SHORT,
        };
        let mut cascaded = |start| match cascade(&mut marks.clone(), start, &mut budget) {
            Ok(()) => (Sight::Assigning, "The queue is empty."),
            Err(_) => (Sight::Assigning, "The cascade stops."),
        };
        let (sight, ending) = match self {
            Lesson::Peers => return Ok(Cell::all().map(peers_of).collect()),
            Lesson::Candidates => {
                let blanks = Cell::all().filter(|&cell| puzzle[cell].is_none());
                return Ok(blanks.map(|cell| candidates_of(puzzle, cell)).collect());
            }
            Lesson::HiddenSingles => return Ok(hidden_singles(puzzle)),
            Lesson::Backtracking => {
                (Sight::Choosing(first_blank), searched(backtrack(puzzle, &mut budget)))
            }
            Lesson::MostConstrained => {
                (Sight::Choosing(most_constrained), searched(backtrack_fewest(puzzle, &mut budget)))
            }
            Lesson::NakedSingles => {
                let singles = naked_singles(&marks).into_iter();
                cascaded(singles.filter(|single| puzzle[single.cell].is_none()).take(1).collect())
            }
            Lesson::AllSingles => cascaded(naked_singles(&marks)),
            Lesson::WrongGuess => {
                let cell = first_blank(puzzle).ok_or("there is no blank")?;
                let digit = marks[cell].into_iter().last().ok_or(Contradiction::NoDigit(cell))?;
                cascaded(vec![Placement { cell, digit, reason: Reason::Guess }])
            }
            Lesson::Fixpoint => match deduce(puzzle, &mut budget) {
                Ok(_) => (Sight::Checking, "Nothing changes any more."),
                Err(_) => (Sight::Checking, "There is no solution."),
            },
            Lesson::Solve => (Sight::Checking, searched(solve(puzzle, &mut budget))),
        };
        let notes = &budget.notes()[..budget.notes().len().min(MOST_NOTES)];
        let is_whole = notes.len() == budget.notes().len();
        // Lesson 12 has no pencil marks.
        let shows_marks = !matches!(self, Lesson::Backtracking);
        let steps = replay(puzzle, notes, sight, is_whole);
        let mut frames: Vec<Frame> =
            steps.iter().map(|step| step.frame(puzzle, shows_marks)).collect();
        if let Some(last) = frames.last_mut() {
            last.words += &format!("\n{}", if is_whole { ending } else { CUT_SHORT });
        }
        Ok(frames)
    }
}

fn peers_of(cell: Cell) -> Frame {
    let highlights =
        Highlights::default().with_shade(peers(cell), Ink::Blue).with_shade([cell], Ink::Amber);
    let [row, column, square] = units(cell);
    let count = peers(cell).count();
    let words = format!("{cell} has {count} peers, in {row}, {column} and {square}.");
    Frame::new(&Sudoku::from(Grid::EMPTY), highlights, words)
}

fn candidates_of(puzzle: &Grid, cell: Cell) -> Frame {
    let mut marks = CandidateGrid::ALL;
    Cell::all().for_each(|other| {
        marks[other] = if other <= cell { candidates(puzzle, other) } else { DigitSet::EMPTY }
    });
    let (left, taken) = (marks[cell], DigitSet::ALL - marks[cell]);
    let highlights = Highlights::default()
        .with_marks(Marks::from(&marks))
        .with_shade(peers(cell), Ink::Blue)
        .with_shade([cell], if left.is_empty() { Ink::Red } else { Ink::Amber });
    let mut words = format!("The peers of {cell} have taken {taken}, which leaves {left}.");
    if left.is_empty() {
        words += &format!("\n{}", dead_end(Contradiction::NoDigit(cell)));
    }
    Frame::new(&Sudoku::from(*puzzle), highlights, words)
}

/// A frame for each unit. As in the chapter, all the naked singles are placed first.
fn hidden_singles(puzzle: &Grid) -> Vec<Frame> {
    let mut marks = CandidateGrid::new(puzzle);
    let singles = naked_singles(&marks);
    let outcome = cascade(&mut marks, singles, &mut Budget::new(0));
    let puzzle = Sudoku::from(*puzzle);
    let board = Highlights::filled(marks.to_grid()).with_marks(Marks::from(&marks));
    if let Err(contradiction) = outcome {
        let board = board.with_shade(cells_of(contradiction), Ink::Red);
        return vec![Frame::new(&puzzle, board, dead_end(contradiction))];
    }
    let start =
        Frame::new(&puzzle, board.clone(), "The puzzle, once the naked singles have run dry.");
    let units = Unit::all().map(|unit| places_in(&puzzle, board.clone(), &marks, unit));
    [start].into_iter().chain(units).collect()
}

fn places_in(puzzle: &Sudoku, board: Highlights, marks: &CandidateGrid, unit: Unit) -> Frame {
    let lonely = digits_with_one_place(marks, unit);
    let (hiding, others): (Vec<_>, Vec<_>) =
        unit.cells().partition(|&cell| marks[cell].len() > 1 && !(marks[cell] & lonely).is_empty());
    let tell = |&cell: &Cell| format!("{} in {cell}, among {}", marks[cell] & lonely, marks[cell]);
    let found = if hiding.is_empty() {
        "None of them is hidden.".to_string()
    } else {
        let descriptions: Vec<String> = hiding.iter().map(tell).collect();
        format!("Hidden: {}.", descriptions.join("; "))
    };
    let board = board.with_shade(hiding, Ink::Amber).with_shade(others, Ink::Blue);
    Frame::new(puzzle, board, format!("In {unit}, the digits with one place are {lonely}. {found}"))
}
