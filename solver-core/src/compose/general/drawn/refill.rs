//! Changing a solution so that it fits a new clue.
//!
//! This is a short search that tries each cell's old value first, and gives up early. It does not
//! use the engine, because the solution that it finds and the moment at which it gives up both
//! decide the puzzle. The puzzle for a seed must stay the same when the engine gets faster.

use std::collections::VecDeque;

use crate::boards::bit;
use crate::puzzle::{Constraint, Group};
use crate::{Budget, GaveUp, Square, Sudoku, ValueSet, Values};

/// Dividing this by the number of cells gives the number of dead ends after which the search gives
/// up. That is 60 on a 9 × 9 board.
const PATIENCE: usize = 81 * 60;

/// Looks for a solution of `board` that is close to `old`. `None` does not prove that there is none.
pub fn refill(board: &Sudoku, old: &Values, budget: &mut Budget) -> Result<Option<Values>, GaveUp> {
    let (side, mut search) = (board.side(), Search::new(board, old));
    let mut unchanged = search.old.clone();
    if search.narrow(&mut unchanged, 0..side * side) {
        return Ok(Some(old.clone()));
    }
    let mut marks = vec![search.all; side * side];
    if !search.narrow(&mut marks, 0..side * side) {
        return Ok(None);
    }
    Ok(search.run(marks, budget)?.map(|marks| {
        let mut solution = old.clone();
        for (square, marks) in Square::all(side).zip(marks) {
            solution.set(square, marks.trailing_zeros() as u8 + 1);
        }
        solution
    }))
}

/// A set of values is a bit mask. The groups and the constraints share one numbering, in which the
/// groups come first.
struct Search {
    all: u32,
    old: Vec<u32>,
    groups: Vec<Group>,
    constraints: Vec<Constraint>,
    /// For each cell, the numbers of its groups and constraints.
    watchers: Vec<Vec<usize>>,
    /// For each cell, how urgent it is. A cell with a clue, or one near a dead end, is filled early.
    weights: Vec<u32>,
}

impl Search {
    fn new(board: &Sudoku, old: &Values) -> Search {
        let (side, groups, constraints) = (board.side(), board.groups(), board.constraints());
        let (mut watchers, mut weights) = (vec![Vec::new(); side * side], vec![1; side * side]);
        let of_clues = constraints.iter().map(|constraint| &constraint.cells);
        let lists = groups.iter().map(|group| &group.cells).chain(of_clues.clone());
        for (number, cells) in lists.enumerate() {
            cells.iter().for_each(|&cell| watchers[cell].push(number));
        }
        of_clues.flatten().for_each(|&cell| weights[cell] += 1);
        let (all, old) = (ValueSet::all(side).bits(), old.iter().map(bit).collect());
        Search { all, old, groups, constraints, watchers, weights }
    }

    fn run(&mut self, start: Vec<u32>, budget: &mut Budget) -> Result<Option<Vec<u32>>, GaveUp> {
        let mut patience = PATIENCE / start.len();
        // Each waiting position has one cell whose change has not been followed up yet.
        let mut waiting = vec![(start, 0)];
        while patience > 0
            && let Some((mut marks, changed)) = waiting.pop()
        {
            budget.spend(1)?;
            if !self.narrow(&mut marks, [changed]) {
                patience -= 1;
                continue;
            }
            let open = (0..marks.len()).filter(|&cell| !marks[cell].is_power_of_two());
            let ease = |&cell: &usize| 1024 * marks[cell].count_ones() / self.weights[cell];
            let Some(cell) = open.min_by_key(ease) else { return Ok(Some(marks)) };
            let distance = |&value: &u8| bit(value).ilog2().abs_diff(self.old[cell].ilog2());
            let nearest = ValueSet::from_bits(marks[cell]).into_iter().min_by_key(distance);
            let (guess, mut others) = (nearest.map_or(0, bit), marks.clone());
            (others[cell], marks[cell]) = (marks[cell] & !guess, guess);
            waiting.extend([(others, cell), (marks, cell)]);
        }
        Ok(None)
    }

    /// Follows up the changes in some cells. Returns whether each cell still has a candidate.
    fn narrow(&mut self, marks: &mut [u32], changed: impl IntoIterator<Item = usize>) -> bool {
        let mut is_queued = vec![false; self.groups.len() + self.constraints.len()];
        let (mut queue, mut changed) = (VecDeque::new(), changed.into_iter().collect::<Vec<_>>());
        loop {
            for &number in changed.drain(..).flat_map(|cell| &self.watchers[cell]) {
                if !std::mem::replace(&mut is_queued[number], true) {
                    queue.push_back(number);
                }
            }
            let Some(number) = queue.pop_front() else { return true };
            is_queued[number] = false;
            let (cells, kept) = match self.groups.get(number) {
                Some(group) => (&group.cells, self.singles(&group.cells, marks)),
                None => {
                    let constraint = &self.constraints[number - self.groups.len()];
                    (&constraint.cells, constraint.supported(marks))
                }
            };
            for (&cell, kept) in cells.iter().zip(kept) {
                if marks[cell] & kept == 0 {
                    cells.iter().for_each(|&cell| self.weights[cell] += 1);
                    return false;
                } else if marks[cell] & !kept != 0 {
                    marks[cell] &= kept;
                    changed.push(cell);
                }
            }
        }
    }

    /// For each cell of a group, the candidates that its naked and hidden singles leave.
    fn singles(&self, cells: &[usize], marks: &[u32]) -> Vec<u32> {
        let (mut once, mut twice, mut placed, mut repeated) = (0, 0, 0, 0);
        for own in cells.iter().map(|&cell| marks[cell]) {
            (once, twice) = (once | own, twice | once & own);
            if own.is_power_of_two() {
                (placed, repeated) = (placed | own, repeated | placed & own);
            }
        }
        let is_house = cells.len() == self.all.count_ones() as usize;
        let hidden = if is_house { once & !twice } else { 0 };
        let kept = |own: u32| match own & hidden {
            _ if repeated != 0 || (once.count_ones() as usize) < cells.len() => 0,
            _ if own.is_power_of_two() => own,
            0 => own & !placed,
            only_here if only_here.is_power_of_two() => only_here,
            _ => 0,
        };
        cells.iter().map(|&cell| kept(marks[cell])).collect()
    }
}
