//! Generating puzzles on boards other than classic Sudoku.
//!
//! An attempt fills the board at random, and then removes as many clues as it can. For a killer, it
//! merges cages instead. Lines, dots and outside clues have their own steps, in `drawn`. Attempts
//! are repeated until one meets the request.

mod drawn;
mod jigsaw;
mod killer;

use super::request::{Impossible, Request};
use super::symmetry::Symmetry;
use crate::boards::{self, Model};
use crate::logic::Level;
use crate::logic::general::Solver;
use crate::{Budget, GaveUp, Rng, Square, Sudoku, Values, Variant, shuffle};

/// The fixed cost of an attempt in nodes. Its searches and its solving steps cost more.
const NODES_AN_ATTEMPT: u64 = 1000;

/// Limits the search that proves that a clue can be removed. Dividing this by the number of cells
/// gives the limit in nodes, which is 1,000 on a 9 × 9 board. If the search needs more, the clue
/// stays. Without a limit, removing the last clues from a large board would take hours.
const NODES_A_PROOF: usize = 81 * 1000;

/// A puzzle with lines, dots or outside clues is the one with the fewest givens among this many
/// attempts. Above 9 × 9, attempts are too slow to compare.
const ATTEMPTS_COMPARED: usize = 6;

/// A board up to 6 × 6 is refused if this many sketches all fail to place some variant.
const SKETCHES_TRIED: usize = 300;

/// Makes the puzzles of one request and one seed.
#[derive(Clone, Debug)]
pub struct Generator {
    request: Request,
    seed: u64,
    orbits: Vec<Vec<Square>>,
}

impl Request {
    fn has(&self, variant: Variant) -> bool {
        self.kind.variants().contains(&variant)
    }

    /// The requested variants that have lines, dots or outside clues.
    fn drawn(&self) -> impl Iterator<Item = Variant> {
        self.kind.variants().iter().copied().filter(|variant| variant.is_drawn())
    }
}

impl Generator {
    /// Creates a generator, unless the request is clearly impossible.
    pub fn new(request: Request, seed: u64) -> Result<Generator, Impossible> {
        let Request {
            ref kind,
            level,
            symmetry,
            clues,
            ref rating,
            needs,
            pattern,
            climb,
            uniform,
        } = request;
        let only_classic = [
            (rating.is_some(), "a rating"),
            (needs.is_some(), "a needed technique"),
            (pattern.is_some(), "a pattern"),
            (climb, "a climb"),
            (uniform, "uniform grids"),
        ];
        if let Some((_, what)) = only_classic.into_iter().find(|&(is_asked, _)| is_asked) {
            return Err(Impossible::OnlyClassic(what));
        }
        let side = kind.size().side();
        if request.has(Variant::Killer) && (clues.is_some() || symmetry != Symmetry::None) {
            return Err(Impossible::KillerClues);
        } else if request.has(Variant::Killer) && level == Some(Level::Beginner) {
            return Err(Impossible::KillerLevel);
        }
        let (orbits, is_drawn) = (symmetry.orbits(side), request.drawn().next().is_some());
        if is_drawn {
            drawn::check(&request)?;
        }
        // If two values appear in no clue, swapping them in the solution gives a second solution.
        let fewest = if is_drawn { 0 } else { side - 1 };
        if let Some(clues) =
            clues.filter(|&count| count < fewest || !symmetry.can_arrange(count, side))
        {
            return Err(Impossible::CluesOnBoard(clues));
        }
        // Only on a small board can the rules leave no full grid, and there a short search shows
        // it.
        let trial = || fill(&kind.empty_board(), &mut Rng::new(0, 0), &mut Budget::new(100_000));
        if side <= 9 && trial() == Ok(None) {
            return Err(Impossible::NoGrid);
        }
        let generator = Generator { request, seed, orbits };
        if is_drawn && side <= 6 && generator.has_room() == Ok(false) {
            return Err(Impossible::NoRoom(side, symmetry));
        }
        Ok(generator)
    }

    /// Returns whether a clue of each drawn variant finds a place. The seed plays no part.
    fn has_room(&self) -> Result<bool, GaveUp> {
        let (rng, budget) = (&mut Rng::new(0, 0), &mut Budget::default());
        for _ in 0..SKETCHES_TRIED {
            if let Some(start) = self.start(rng, budget)?
                && drawn::sketch(&self.request, start, rng, budget)?.is_some()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Generates puzzle number `index`, counting from 0. The puzzle has one solution.
    pub fn puzzle(&self, index: u64, budget: &mut Budget) -> Result<Sudoku, GaveUp> {
        let rng = &mut Rng::new(self.seed, index);
        let Request { ref kind, clues, .. } = self.request;
        let compares = self.request.drawn().next().is_some() && kind.size().side() <= 9;
        let enough = clues.unwrap_or(drawn::fewest_givens(&self.request));
        let givens = |puzzle: &Sudoku| puzzle.givens().clue_count();
        let (mut best, mut attempts) = (None, 0);
        loop {
            budget.spend(NODES_AN_ATTEMPT)?;
            best = best.into_iter().chain(self.attempt(rng, budget)?).min_by_key(givens);
            attempts += 1;
            let is_last = !compares || attempts >= ATTEMPTS_COMPARED;
            if let Some(puzzle) = best.take_if(|puzzle| is_last || givens(puzzle) <= enough) {
                return Ok(puzzle);
            }
        }
    }

    /// Returns an empty board, with its regions if it is a jigsaw, and one of its solutions.
    fn start(
        &self,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<(Sudoku, Values)>, GaveUp> {
        let mut board = self.request.kind.empty_board();
        let Some(mut solution) = fill(&board, rng, budget)? else { return Ok(None) };
        if self.request.has(Variant::Jigsaw) {
            let mut regions = board.regions().into_owned();
            for _ in 0..jigsaw::ROUNDS {
                jigsaw::trade_cells(&mut regions, &solution, rng);
                board.set_regions(regions.clone()).expect("trading keeps the size of each region");
                // Switch to another solution, which has other pairs of cells with equal values to
                // trade.
                let other =
                    with_node_limit(quota(&board), budget, |budget| fill(&board, rng, budget))?;
                solution = other.flatten().unwrap_or(solution);
            }
            if board.box_size().is_some() {
                return Ok(None);
            }
        }
        Ok(Some((board, solution)))
    }

    fn attempt(&self, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Sudoku>, GaveUp> {
        let Some((mut board, solution)) = self.start(rng, budget)? else { return Ok(None) };
        if self.request.drawn().next().is_some() {
            let sketch = drawn::sketch(&self.request, (board, solution), rng, budget)?;
            let Some(sketch) = sketch else { return Ok(None) };
            board = drawn::thin(sketch, rng, budget)?;
        } else if self.request.has(Variant::Killer) {
            let mut is_acceptable =
                |board: &Sudoku| self.is_acceptable(board, &Model::of(board), budget);
            board = killer::cage(&board, &solution, self.request.level, rng, &mut is_acceptable)?;
        } else {
            *board.givens_mut() = solution;
            self.dig(&mut board, rng, budget)?;
        }
        let Request { clues, level, .. } = self.request;
        let is_met = clues.is_none_or(|clues| clues == board.givens().clue_count())
            && match level {
                None => true,
                Some(level) => {
                    Solver::new(&Model::of(&board), &board)
                        .level_up_to(level, budget)?
                        .unwrap_or(Level::Extreme)
                        == level
                }
            };
        Ok(is_met.then_some(board))
    }

    fn dig(&self, board: &mut Sudoku, rng: &mut Rng, budget: &mut Budget) -> Result<(), GaveUp> {
        let (model, mut orbits) = (Model::of(board), self.orbits.iter().collect::<Vec<_>>());
        let mut spare = board.side().pow(2) - self.request.clues.unwrap_or(0);
        shuffle(&mut orbits, rng);
        for orbit in orbits {
            if orbit.len() <= spare {
                let before = board.givens().clone();
                orbit.iter().for_each(|&square| board.givens_mut().set(square, 0));
                match self.is_acceptable(board, &model, budget)? {
                    true => spare -= orbit.len(),
                    false => *board.givens_mut() = before,
                }
            }
        }
        Ok(())
    }

    /// Returns whether a board is known to have one solution, and is no harder than was requested.
    fn is_acceptable(
        &self,
        board: &Sudoku,
        model: &Model,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        // Unless the request names a level, a large board must be solvable without trial and error.
        let usual = (board.side() > 9).then_some(Level::Hard);
        if let Some(level) = self.request.level.or(usual).filter(|&level| level < Level::Expert) {
            return Ok(Solver::new(model, board).level_up_to(level, budget)?.is_some());
        }
        let count = with_node_limit(quota(board), budget, |budget| {
            boards::search(model, board, None, 2, budget, &mut drop)
        })?;
        Ok(count == Some(1))
    }
}

/// Finds a random solution of a board that has no clues or sums, if there is one.
fn fill(board: &Sudoku, rng: &mut Rng, budget: &mut Budget) -> Result<Option<Values>, GaveUp> {
    // Without clues or sums, the rules treat all values alike, so the first row can be in any
    // order.
    let (side, mut start, mut solution) = (board.side(), board.clone(), None);
    let mut first_row: Vec<u8> = (1..=side as u8).collect();
    shuffle(&mut first_row, rng);
    Square::all(side)
        .zip(first_row)
        .for_each(|(square, value)| start.givens_mut().set(square, value));
    let keep = &mut |found| solution = Some(found);
    boards::search(&Model::of(board), &start, Some(rng), 1, budget, keep)?;
    Ok(solution)
}

/// Returns the node limit for one search of an attempt. A larger board gets fewer nodes, because
/// each of them takes longer.
fn quota(board: &Sudoku) -> u64 {
    (NODES_A_PROOF / board.side().pow(2)) as u64
}

/// Runs `search` with a limit of `nodes`, and charges its work to `budget`. Returns `Ok(None)` if
/// the search reaches the limit, and an error if `budget` itself runs out.
fn with_node_limit<T>(
    nodes: u64,
    budget: &mut Budget,
    search: impl FnOnce(&mut Budget) -> Result<T, GaveUp>,
) -> Result<Option<T>, GaveUp> {
    let mut part = Budget::new(nodes);
    let result = search(&mut part).ok();
    // The extra 32 nodes pay for the time that it takes to set up a search.
    budget.spend(part.spent() + 32).map(|()| result)
}
