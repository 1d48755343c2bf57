//! Taking away the givens and the clues that a player does not need. The givens go first, so that
//! the drawn clues do as much of the work as they can.

use super::super::killer;
use super::lines;
use super::sketch::Sketch;
use crate::boards::{self, Model};
use crate::logic::Level;
use crate::logic::general::Solver;
use crate::{Budget, GaveUp, Rng, Square, Sudoku, Variant, shuffle};

/// Returns a puzzle with one solution that is no harder than the request allows. It may be
/// easier than was requested, or have more givens.
pub fn thin(mut sketch: Sketch, rng: &mut Rng, budget: &mut Budget) -> Result<Sudoku, GaveUp> {
    let (request, solution) = (sketch.request, sketch.solution.clone());
    let level = request.level.unwrap_or(Level::Hard);
    let mut places = request.symmetry.orbits(sketch.side());
    shuffle(&mut places, rng);
    // A given would hide the head of an arrow, so those on arrows are the first to go.
    let on_arrows: Vec<_> = sketch.rules_of(Variant::Arrow).flat_map(lines::path).collect();
    places.sort_by_key(|orbit| !on_arrows.contains(&&orbit[0]));
    shuffle(&mut sketch.orbits, rng);
    if request.has(Variant::Killer) {
        // The cages are merged on the board that has all the clues.
        let ceiling = if level > Level::Hard { Level::Extreme } else { level };
        let accepts = &mut |board: &Sudoku| is_within(ceiling, board, &Model::of(board), budget);
        return killer::cage(&sketch.board(), &solution, request.level, rng, accepts);
    }
    *sketch.base.givens_mut() = solution;
    let mut thinner = Thinner { sketch, places, budget };
    thinner.remove(level.min(Level::Hard))?;
    if level > Level::Hard {
        thinner.remove(level)?;
    }
    Ok(thinner.sketch.board())
}

struct Thinner<'a> {
    sketch: Sketch<'a>,
    /// The orbits of the cells, in the order in which their givens are removed.
    places: Vec<Vec<Square>>,
    budget: &'a mut Budget,
}

impl Thinner<'_> {
    /// Removes what it can, while the puzzle is no harder than `ceiling`.
    fn remove(&mut self, ceiling: Level) -> Result<(), GaveUp> {
        let (wanted, before) = (self.sketch.request.clues, self.size());
        // An expert puzzle starts as one in which the hard steps need everything, so one removal is
        // enough. More would only add trials, which are slow to find and dull to play.
        let is_done = |thinner: &Thinner| {
            let has_givens = wanted.is_none_or(|wanted| wanted == thinner.size().0);
            ceiling == Level::Expert && has_givens && thinner.size() != before
        };
        let mut board = self.sketch.board();
        let (model, places) = (Model::of(&board), self.places.clone());
        // Nearly all the givens will go. So try many at once, and split the batch if that fails.
        let mut batches: Vec<&[Vec<Square>]> = match ceiling {
            Level::Expert | Level::Extreme => places.chunks(1).rev().collect(),
            _ => vec![&places],
        };
        while let Some(batch) = batches.pop().filter(|_| !is_done(self)) {
            let (kept, givens) = (self.sketch.base.givens_mut(), board.givens_mut());
            givens.clone_from(kept);
            batch.iter().flatten().for_each(|&square| givens.set(square, 0));
            let is_allowed = givens != kept && givens.clue_count() >= wanted.unwrap_or(0);
            if is_allowed && is_within(ceiling, &board, &model, self.budget)? {
                kept.clone_from(board.givens());
            } else if batch.len() > 1 {
                let (first, second) = batch.split_at(batch.len() / 2);
                batches.extend([second, first]);
            }
        }
        for index in (0..self.sketch.orbits.len()).rev() {
            if !is_done(self) {
                self.remove_orbit(index, ceiling)?;
            }
        }
        Ok(())
    }

    fn remove_orbit(&mut self, index: usize, ceiling: Level) -> Result<(), GaveUp> {
        let orbit = self.sketch.orbits.remove(index);
        // Each variant keeps a few clues, even if the puzzle could do without them.
        let fewest = self.sketch.share(self.sketch.side() / 2);
        let (left, board) = (self.sketch.rules_of(orbit.variant).count(), self.sketch.board());
        if left < fewest || !is_within(ceiling, &board, &Model::of(&board), self.budget)? {
            self.sketch.orbits.insert(index, orbit);
        }
        Ok(())
    }

    /// The number of givens, and the number of orbits of clues.
    fn size(&self) -> (usize, usize) {
        (self.sketch.base.givens().clue_count(), self.sketch.orbits.len())
    }
}

/// Returns whether a board has one solution, and is no harder than `ceiling`. The count has no limit
/// of its own, so the answer does not depend on how fast the engine is.
fn is_within(
    ceiling: Level,
    board: &Sudoku,
    model: &Model,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    // Finding a second solution is much quicker than finding that no trial helps.
    if ceiling >= Level::Expert && boards::search(model, board, None, 2, budget, &mut drop)? != 1 {
        return Ok(false);
    }
    Ok(ceiling == Level::Extreme
        || Solver::new(model, board).level_up_to(ceiling, budget)?.is_some())
}
