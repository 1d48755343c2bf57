//! Making puzzles on any board.
//!
//! An attempt fills the board at random, and then takes away what it can: clues, or in a killer the
//! walls between cages. Attempts are repeated until one meets the request.

mod jigsaw;
mod killer;

use super::board::Board;
use super::engine;
use super::kind::{Kind, Variant};
use super::logic::Solver;
use super::model::Model;
use super::values::{Square, Values};
use crate::compose::Symmetry;
use crate::logic::Level;
use crate::{Budget, GaveUp, Rng, shuffle};

/// What an attempt costs, besides its searches and its steps.
const NODES_AN_ATTEMPT: u64 = 1000;

/// A clue stays if showing that it could go would take more nodes than this, for each cell of a
/// 9 × 9. On a large board, the last clues would take hours.
const NODES_A_PROOF: usize = 81 * 1000;

/// Conditions on a puzzle, all of which must hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Request {
    /// Its size and variants.
    pub kind: Kind,
    /// Its level.
    pub level: Option<Level>,
    /// The pattern of its clues.
    pub symmetry: Symmetry,
    /// Exactly this many clues. Otherwise digging goes on for as long as it can.
    pub clues: Option<usize>,
}

impl Request {
    /// A request for any puzzle of this kind.
    pub fn new(kind: Kind) -> Request {
        Request { kind, ..Request::default() }
    }

    fn has(&self, variant: Variant) -> bool {
        self.kind.variants().contains(&variant)
    }
}

/// Why no puzzle can meet a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The rules contradict each other at this size.
    #[error("no full grid of this size, with the usual boxes, obeys all these rules")]
    NoGrid,
    /// There are too few clues or too many, for the board or for the symmetry.
    #[error("a puzzle of this size and symmetry cannot have {0} clues")]
    Clues(usize),
    /// A killer has no clues to count or to arrange.
    #[error("a killer has no clues, so it takes no symmetry and no number of them")]
    KillerClues,
    /// A killer needs cage sums, which are beyond a beginner.
    #[error("a killer needs cage sums, so its level is at least easy")]
    KillerLevel,
}

/// Makes the puzzles of one request and one seed.
#[derive(Clone, Debug)]
pub struct Generator {
    request: Request,
    seed: u64,
    orbits: Vec<Vec<usize>>,
}

impl Generator {
    /// A generator, if the request is not plainly impossible.
    ///
    /// # Errors
    ///
    /// Why no puzzle could meet it.
    pub fn new(request: Request, seed: u64) -> Result<Generator, Impossible> {
        let Request { ref kind, level, symmetry, clues } = request;
        let side = kind.size().side();
        if request.has(Variant::Killer) && (clues.is_some() || symmetry != Symmetry::None) {
            return Err(Impossible::KillerClues);
        } else if request.has(Variant::Killer) && level == Some(Level::Beginner) {
            return Err(Impossible::KillerLevel);
        }
        let orbits = orbits(symmetry, side);
        // With two values missing, swapping them would make a second solution.
        if let Some(clues) = clues.filter(|&it| it + 1 < side || !can_arrange(&orbits, it)) {
            return Err(Impossible::Clues(clues));
        }
        // Only on a small board do the rules leave no room, and there that is soon seen.
        let trial = || fill(&kind.empty_board(), &mut Rng::new(0, 0), &mut Budget::new(100_000));
        if side <= 9 && trial() == Ok(None) {
            return Err(Impossible::NoGrid);
        }
        Ok(Generator { request, seed, orbits })
    }

    /// Puzzle number `index`, from 0. It has one solution.
    ///
    /// # Errors
    ///
    /// [`GaveUp`] if the budget runs out.
    pub fn puzzle(&self, index: u64, budget: &mut Budget) -> Result<Board, GaveUp> {
        let rng = &mut Rng::new(self.seed, index);
        loop {
            budget.spend(NODES_AN_ATTEMPT)?;
            if let Some(board) = self.attempt(rng, budget)? {
                return Ok(board);
            }
        }
    }

    fn attempt(&self, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Board>, GaveUp> {
        let mut board = self.request.kind.empty_board();
        let Some(mut solution) = fill(&board, rng, budget)? else { return Ok(None) };
        if self.request.has(Variant::Jigsaw) {
            for _ in 0..jigsaw::ROUNDS {
                jigsaw::trade_cells(&mut board.regions, &solution, rng);
                // Another solution has other cells to trade.
                let other = within(quota(&board), budget, |budget| fill(&board, rng, budget))?;
                solution = other.flatten().unwrap_or(solution);
            }
            if board.box_size().is_some() {
                return Ok(None);
            }
        }
        if self.request.has(Variant::Killer) {
            let mut is_fair = |board: &Board| self.is_fair(board, &Model::of(board), budget);
            board = killer::cage(&board, &solution, self.request.level, rng, &mut is_fair)?;
        } else {
            board.givens = solution;
            self.dig(&mut board, rng, budget)?;
        }
        let Request { clues, level, .. } = self.request;
        let is_met = clues.is_none_or(|clues| clues == board.givens.filled().count())
            && match level {
                None => true,
                Some(level) => {
                    level_up_to(level, &board, &Model::of(&board), budget)?
                        .unwrap_or(Level::Extreme)
                        == level
                }
            };
        Ok(is_met.then_some(board))
    }

    fn dig(&self, board: &mut Board, rng: &mut Rng, budget: &mut Budget) -> Result<(), GaveUp> {
        let (model, mut orbits) = (Model::of(board), Vec::from_iter(&self.orbits));
        let mut spare = board.regions.len() - self.request.clues.unwrap_or(0);
        shuffle(&mut orbits, rng);
        for orbit in orbits {
            if orbit.len() <= spare {
                let before = board.givens.clone();
                orbit.iter().for_each(|&cell| board.givens.cells[cell] = 0);
                match self.is_fair(board, &model, budget)? {
                    true => spare -= orbit.len(),
                    false => board.givens = before,
                }
            }
        }
        Ok(())
    }

    /// Whether a board is known to have one solution, and is no harder than was asked for.
    fn is_fair(&self, board: &Board, model: &Model, budget: &mut Budget) -> Result<bool, GaveUp> {
        // Nobody wants to solve a large board by trial, unless they say so.
        let usual = (board.side() > 9).then_some(Level::Hard);
        if let Some(level) = self.request.level.or(usual).filter(|&level| level < Level::Expert) {
            return Ok(level_up_to(level, board, model, budget)?.is_some());
        }
        let count = within(quota(board), budget, |budget| {
            engine::search(model, &board.givens, board.allowed_masks(), None, 2, budget, &mut drop)
        })?;
        Ok(count == Some(1))
    }
}

/// A random solution of a board that has no clues or sums, if there is one.
fn fill(board: &Board, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Values>, GaveUp> {
    // Such rules treat all values alike, so any first row does as well as another.
    let (side, mut start, mut solution) = (board.side(), Values::blank(board.side()), None);
    (1..).zip(&mut start.cells[..side]).for_each(|(value, cell)| *cell = value);
    shuffle(&mut start.cells[..side], rng);
    let keep = &mut |found| solution = Some(found);
    engine::search(&Model::of(board), &start, board.allowed_masks(), Some(rng), 1, budget, keep)?;
    Ok(solution)
}

fn level_up_to(
    ceiling: Level,
    board: &Board,
    model: &Model,
    budget: &mut Budget,
) -> Result<Option<Level>, GaveUp> {
    Solver::new(model, board.givens.clone(), board.allowed_masks()).run(
        ceiling,
        budget,
        &mut |_| true,
    )
}

/// The nodes for one search of an attempt. A node takes longer on a larger board.
fn quota(board: &Board) -> u64 {
    (NODES_A_PROOF / board.regions.len()) as u64
}

/// The result of a search, or `None` if it takes more than `nodes`. The error is for the whole budget.
fn within<T>(
    nodes: u64,
    budget: &mut Budget,
    search: impl FnOnce(&mut Budget) -> Result<T, GaveUp>,
) -> Result<Option<T>, GaveUp> {
    let mut part = Budget::new(nodes);
    let result = search(&mut part).ok();
    // Setting a search up takes as long as some nodes do.
    budget.spend(part.spent() + 32).map(|()| result)
}

/// The sets of cells that are all clues or all blank together.
fn orbits(symmetry: Symmetry, side: usize) -> Vec<Vec<usize>> {
    let led_by = |cell: usize| {
        let Square { row, column } = Square::at(cell, side);
        let images = symmetry.images(row, column, side);
        let orbit = Vec::from_iter(images.into_iter().map(|(row, column)| row * side + column));
        (orbit[0] == cell).then_some(orbit)
    };
    (0..side * side).filter_map(led_by).collect()
}

/// Whether some of the orbits have `clues` cells in all.
fn can_arrange(orbits: &[Vec<usize>], clues: usize) -> bool {
    // Their sizes are 1, 2 and 4, so taking the largest that fit finds a way if there is one.
    let mut sizes = Vec::from_iter(orbits.iter().map(Vec::len));
    sizes.sort();
    sizes.into_iter().rfold(clues, |left, size| left.checked_sub(size).unwrap_or(left)) == 0
}
