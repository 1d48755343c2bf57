//! Replays the notes that a lesson wrote in its budget, as one step for each placement.
//!
//! The notes say what was placed, but not what went wrong. So this module repeats each placement
//! with the lessons' own functions, whose results give the cause of each dead end.

use lesson_27::*;
use solver_core::Marks;
use solver_core::format::{Highlights, Ink};

use crate::frame::Frame;

/// How the lesson that wrote the notes detects a dead end.
#[derive(Clone, Copy)]
pub enum Sight {
    /// The blank that it chooses next has no candidate (lessons 12 and 13).
    Choosing(Choose),
    /// `assign` fails (lesson 16).
    Assigning,
    /// `assign` fails, or a check fails when no singles are left (lessons 19 and 20).
    Checking,
}

/// The position after one placement, or at the start.
#[derive(Clone)]
pub struct Step {
    placement: Option<Placement>,
    grid: Grid,
    marks: CandidateGrid,
    /// The cells whose guesses have not been taken back, the oldest first.
    guessed: Vec<Cell>,
    /// How many guesses were taken back just before this placement.
    taken_back: usize,
    dead_end: Option<Contradiction>,
}

/// Returns a step for the puzzle, and then a step for each note. Notes about clues get no step,
/// because they change nothing in the picture. `is_whole` is true if the notes were not cut short.
pub fn replay(puzzle: &Grid, notes: &[Placement], sight: Sight, is_whole: bool) -> Vec<Step> {
    let mut now = Step {
        placement: None,
        grid: *puzzle,
        marks: CandidateGrid::new(puzzle),
        guessed: Vec::new(),
        taken_back: 0,
        dead_end: None,
    };
    let (mut steps, mut before_guesses) = (Vec::new(), Vec::<Step>::new());
    for &note in notes {
        if note.reason == Reason::Guess {
            now.check(sight);
        }
        if puzzle[note.cell].is_none() {
            steps.push(now.clone());
            now.taken_back = 0;
            now.placement = Some(note);
        }
        if note.reason == Reason::Guess {
            // A second guess in a cell takes back the first guess there, and every later guess.
            if let Some(depth) = now.guessed.iter().position(|&cell| cell == note.cell) {
                let taken_back = now.guessed.len() - depth;
                now = Step { placement: Some(note), taken_back, ..before_guesses[depth].clone() };
                before_guesses.truncate(depth);
            }
            before_guesses.push(now.clone());
            now.guessed.push(note.cell);
        }
        now.place(note, sight);
    }
    if is_whole {
        now.check(sight);
    }
    steps.push(now);
    steps
}

impl Step {
    fn place(&mut self, Placement { cell, digit, .. }: Placement, sight: Sight) {
        self.grid[cell] = Some(digit);
        match sight {
            Sight::Choosing(_) => self.marks = CandidateGrid::new(&self.grid),
            _ => self.dead_end = assign(&mut self.marks, cell, digit).err(),
        }
    }

    /// Looks for a dead end as the lesson does when it has nothing left to do but guess.
    fn check(&mut self, sight: Sight) {
        self.dead_end = self.dead_end.or(match sight {
            Sight::Choosing(choose) => choose(&self.grid)
                .filter(|&cell| self.marks[cell].is_empty())
                .map(Contradiction::NoDigit),
            Sight::Assigning => None,
            Sight::Checking => check_cells(&self.marks).and(check_units(&self.marks)).err(),
        });
    }

    pub fn frame(&self, puzzle: &Grid, shows_marks: bool) -> Frame {
        let mut highlights = Highlights::filled(self.grid);
        highlights.marks = shows_marks.then(|| Marks::from(&self.marks));
        // Each cell has one colour, so a later colour replaces an earlier one. Singles have the
        // same colours as in lesson 19's figure.
        let mut inks = [None; 81];
        self.guessed.iter().for_each(|cell| inks[cell.index()] = Some(Ink::Grey));
        let mut words = "The puzzle.".to_string();
        if let Some(placement @ Placement { cell, reason, .. }) = self.placement {
            inks[cell.index()] = Some(match reason {
                Reason::Guess => Ink::Blue,
                Reason::NakedSingle => Ink::Green,
                Reason::HiddenSingle(_) => Ink::Amber,
            });
            words = match self.taken_back {
                0 => format!("{placement}."),
                1 => format!("Take back the guess in {cell}. {placement}."),
                many => format!("Take back {many} guesses, up to {cell}. {placement}."),
            };
        }
        if let Some(contradiction) = self.dead_end {
            cells_of(contradiction).iter().for_each(|cell| inks[cell.index()] = Some(Ink::Red));
            words += &format!("\n{}", dead_end(contradiction));
        }
        let inked = Cell::all().filter_map(|cell| Some((cell.into(), inks[cell.index()]?)));
        highlights.shaded.extend(inked);
        Frame::new(&(*puzzle).into(), highlights, words)
    }
}

pub fn dead_end(contradiction: Contradiction) -> String {
    format!("A dead end, in red: {contradiction}.")
}

/// The cells that a contradiction is about.
pub fn cells_of(contradiction: Contradiction) -> Vec<Cell> {
    match contradiction {
        Contradiction::NoPlace(unit, _) => unit.cells().collect(),
        Contradiction::NoDigit(cell) | Contradiction::NotACandidate(cell, _) => vec![cell],
    }
}
