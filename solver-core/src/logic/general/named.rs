//! The patterns that players of classic Sudoku know by name, beyond singles and sets.
//!
//! Fish need only rows and columns, and wings need only cells that see each other, so they are found
//! on every board. A 9 × 9 board with the usual boxes has every unit of classic Sudoku, so the
//! classic engine finds the other patterns there. Its uniqueness techniques are never used, because
//! another rule may tell apart the two ways to fill a rectangle.
//!
//! These patterns take the place of a trial. They never change the level of a puzzle.

use std::rc::Rc;

use super::argument::{Argument, Masks, in_each};
use super::board::Board;
use super::sets::any_set;
use crate::bits::bits;
use crate::boards::{Model, bit, values_in};
use crate::logic::Technique::{self, *};
use crate::logic::{Effect, Group, Level, Step, classic};
use crate::{Alphabet, Area, Budget, GaveUp, puzzle};

/// If the blank cells have more candidates than this on average, the teacher skips the techniques
/// that use almost locked sets. There they take long to search for, and nobody would spot them.
const MOST_FOR_SETS: usize = 4;

/// A step, and the candidates that must be absent for it to hold.
pub struct Pattern {
    pub step: Step,
    pub absent: Masks,
}

impl Pattern {
    fn new(board: &Board, step: Step, premises: Masks) -> Pattern {
        let absent = |(cell, values): (usize, u32)| (cell, values & !board.open_marks(cell));
        Pattern { step, absent: premises.into_iter().map(absent).collect() }
    }

    pub fn effect(&self, board: &Board) -> Option<Effect> {
        let holds = self.absent.iter().all(|&(cell, values)| board.open_marks(cell) & values == 0);
        match self.step.effect {
            _ if !holds => None,
            Effect::Place(mark) => {
                (board.open_marks(board.cell(mark)) != 0).then_some(Effect::Place(mark))
            }
            Effect::Remove(ref marks) => {
                board.removal(marks.iter().map(|&mark| (board.cell(mark), bit(mark.digit))))
            }
        }
    }
}

/// The techniques that the teacher tries before a trial, in order.
pub fn techniques() -> impl Iterator<Item = Technique> {
    Technique::taught()
        .filter(|technique| !technique.needs_uniqueness() && technique.level() == Level::Expert)
}

/// The smallest pattern of the first technique that has any.
pub fn simplest<'a>(
    model: &Model,
    board: &Board,
    budget: &mut Budget,
) -> Result<Option<Argument<'a>>, GaveUp> {
    let blanks = board.open(&(0..board.marks.len()).collect::<Vec<_>>());
    let is_open = board.count(&blanks) as usize > MOST_FOR_SETS * blanks.len();
    let uses_sets = |technique| {
        matches!(technique, SueDeCoq | Aic | AlsXz | AlsXyWing | AlsChain | DeathBlossom)
    };
    for technique in techniques().filter(|&technique| !(is_open && uses_sets(technique))) {
        let patterns = find(technique, model, board, budget)?.into_iter().flatten();
        if let Some(pattern) = patterns.min_by_key(|pattern| pattern.step.size()) {
            return Ok(Some(Argument::Pattern(Rc::new(pattern))));
        }
    }
    Ok(None)
}

/// The patterns of one technique, or `None` if the technique is not used on this board.
pub fn find(
    technique: Technique,
    model: &Model,
    board: &Board,
    budget: &mut Budget,
) -> Result<Option<Vec<Pattern>>, GaveUp> {
    Ok(match technique {
        XWing => Some(fish(technique, model, board, 2)),
        Swordfish => Some(fish(technique, model, board, 3)),
        Jellyfish => Some(fish(technique, model, board, 4)),
        XyWing => Some(wings(technique, model, board, 2)),
        XyzWing => Some(wings(technique, model, board, 3)),
        _ if technique.needs_uniqueness() => None,
        _ => match as_classic(model, board) {
            None => None,
            Some(state) => {
                let pattern = |step: Step| {
                    let premises = classic::premises(&step);
                    Pattern::new(board, Step { rating: None, ..step }, premises)
                };
                Some(state.steps_of(technique, budget)?.into_iter().map(pattern).collect())
            }
        },
    })
}

/// The board without its extra rules, if that is classic Sudoku.
fn as_classic(model: &Model, board: &Board) -> Option<classic::State> {
    let is_usual_box = |house: &&puzzle::Group| {
        let number = |cell: usize| (cell / 27 * 3 + cell % 9 / 3) as u8;
        house.cells.iter().all(|&cell| house.area == Area::Box(number(cell)))
    };
    let has_units = model.houses().filter(is_usual_box).count() == 9;
    let grid = board.values.as_grid().filter(|_| board.values.alphabet() == Alphabet::Standard)?;
    has_units.then(|| classic::State::new(grid, board.to_marks().to_grid().as_ref()).into_draft())
}

fn fish(technique: Technique, model: &Model, board: &Board, size: usize) -> Vec<Pattern> {
    let (rows, columns) = model.groups[..2 * model.side].split_at(model.side);
    let mut found = Vec::new();
    for value in (1..=model.side as u8).map(bit) {
        for (bases, covers) in [(rows, columns), (columns, rows)] {
            let places: Vec<_> =
                bases.iter().map(|base| board.positions(&base.cells, value)).collect();
            any_set(&places, size, 0, 0, &mut |chosen, crossed| {
                let cells = |lines: &[puzzle::Group], set: u32| -> Vec<usize> {
                    bits(set).flat_map(|at| lines[at].cells.clone()).collect()
                };
                let units = |lines: &[puzzle::Group], set: u32| {
                    Group::of_units(bits(set).map(|at| lines[at].area))
                };
                let base = cells(bases, chosen);
                let others = cells(covers, crossed).into_iter().filter(|cell| !base.contains(cell));
                if let Some(effect) = board.removal(others.map(|cell| (cell, value))) {
                    let places: Vec<usize> = board.places(&base, value).collect();
                    let marks = board.group(&places, value, None).marks;
                    let step =
                        board.step(technique, Group { marks, ..units(bases, chosen) }, effect);
                    let step = step.supported_by(units(covers, crossed));
                    found.push(Pattern::new(board, step, in_each(&base, value)));
                }
                false
            });
        }
    }
    found
}

/// Wings whose pivot has `size` candidates.
fn wings(technique: Technique, model: &Model, board: &Board, size: u32) -> Vec<Pattern> {
    let (marks, mut found) = (|cell| board.open_marks(cell), Vec::new());
    for pivot in (0..board.marks.len()).filter(|&cell| marks(cell).count_ones() == size) {
        let pairs: Vec<usize> =
            model.peers[pivot].iter().filter(|&cell| marks(cell).count_ones() == 2).collect();
        for (at, &one) in pairs.iter().enumerate() {
            for &other in &pairs[at + 1..] {
                let (shared, all) = (marks(one) & marks(other), marks(one) | marks(other));
                let is_wing = values_in(shared).count() == 1
                    && marks(pivot) == if size == 2 { all & !shared } else { all };
                if !is_wing {
                    continue;
                }
                let cells = [pivot, one, other];
                let holders = board.places(&cells, shared).map(|cell| model.peers[cell]);
                let watchers = holders.reduce(|a, b| a & b).unwrap_or_default();
                if let Some(effect) = board.removal(watchers.iter().map(|cell| (cell, shared))) {
                    let step = board.step(technique, board.group(&[pivot], all, None), effect);
                    let step = step.supported_by(board.group(&[one, other], all, None));
                    found.push(Pattern::new(board, step, in_each(&cells, u32::MAX)));
                }
            }
        }
    }
    found
}
