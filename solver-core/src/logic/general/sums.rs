//! Cage sums, and innies and outies.

use super::board::Board;
use crate::bits::bits;
use crate::boards::{Cage, Equation, bit, values_in};
use crate::logic::{Effect, Step, Sum, Technique};
use crate::{Area, ValueSet};

/// The values that are in every combination that is still possible.
pub fn needed(cage: &Cage, board: &Board) -> u32 {
    possible(cage, board).fold(u32::MAX, |all, (combination, _)| all & combination)
}

pub fn of_cage(cage: &Cage, board: &Board) -> Option<Step> {
    let (mut kept, mut ways) = (vec![0; cage.cells.len()], Vec::new());
    for (combination, used) in possible(cage, board) {
        kept.iter_mut().zip(used).for_each(|(kept, used)| *kept |= used);
        ways.push(combination);
    }
    let effect = match (&board.open(&cage.cells)[..], &ways[..]) {
        (&[cell], [way]) => {
            Effect::Place(board.candidate(cell, values_in(way & board.marks[cell]).next()?))
        }
        _ => board.removal(cage.cells.iter().zip(kept).map(|(&cell, kept)| (cell, !kept)))?,
    };
    ways.sort_by_key(|way| !way.reverse_bits());
    let combinations = Some(ways.into_iter().map(ValueSet::from_bits).collect());
    Some(step(
        board,
        Sum { combinations, ..sum(board, cage.area, &cage.cells, &[], cage.total) },
        effect,
    ))
}

/// Each combination that the cage's cells can hold. It comes with the values that each cell can
/// take in that combination.
fn possible(cage: &Cage, board: &Board) -> impl Iterator<Item = (u32, Vec<u32>)> {
    let marks: Vec<_> = cage.cells.iter().map(|&cell| board.marks[cell]).collect();
    cage.combinations.iter().filter_map(move |&combination| {
        marks.iter().all(|marks| marks & combination != 0).then_some(())?;
        let values: Vec<_> = values_in(combination).collect();
        // This is dynamic programming over the subsets of `values`, with one bit for each index
        // into that list. `can_start[subset]` says whether a subset of n values can fill the first
        // n cells. `choices` lists the unused values that the next cell can take.
        let all = (1_usize << values.len()) - 1;
        let choices = |subset: usize| {
            let marks = marks.get(subset.count_ones() as usize).copied().unwrap_or(0);
            let values = &values;
            bits((all ^ subset) as u64).filter(move |&at| marks & bit(values[at]) != 0)
        };
        let mut can_start = vec![false; all + 1];
        can_start[0] = true;
        for subset in 0..all {
            if can_start[subset] {
                choices(subset).for_each(|at| can_start[subset | 1 << at] = true);
            }
        }
        // Now go backwards, and keep only the subsets that can be extended to fill every cell.
        let mut used = vec![0; values.len()];
        for subset in (0..all).rev() {
            if can_start[subset] {
                let finished = choices(subset).filter(|at| can_start[subset | 1 << at]);
                let next = finished.fold(0, |next, at| next | bit(values[at]));
                used[subset.count_ones() as usize] |= next;
                can_start[subset] = next != 0;
            }
        }
        can_start[0].then_some((combination, used))
    })
}

/// Removes the candidates that are too small or too large for a sum.
pub fn of_bounds(equation: &Equation, board: &Board) -> Option<Step> {
    let added = equation.added.iter().map(|&cell| (cell, 1));
    let terms: Vec<_> = added.chain(equation.taken.iter().map(|&cell| (cell, -1))).collect();
    let range = |&(cell, sign): &(usize, i32)| {
        let parts = values_in(board.marks[cell]).map(|value| sign * i32::from(value));
        (parts.clone().min().unwrap_or(0), parts.max().unwrap_or(0))
    };
    let (least, most) = terms.iter().map(range).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    let effect = board.removal(terms.iter().map(|term @ &(cell, sign)| {
        let others = least - range(term).0..=most - range(term).1;
        let misses = |&value: &u8| !others.contains(&(equation.total - sign * i32::from(value)));
        (cell, values_in(board.marks[cell]).filter(misses).fold(0, |all, value| all | bit(value)))
    }))?;
    Some(step(
        board,
        sum(board, equation.area, &equation.added, &equation.taken, equation.total),
        effect,
    ))
}

fn sum(board: &Board, area: Area, added: &[usize], taken: &[usize], total: i32) -> Sum {
    let blanks = board.open(added).len() + board.open(taken).len();
    let (added, taken) = (board.squares(added), board.squares(taken));
    Sum { area, added, taken, total, blanks, combinations: None }
}

fn step(board: &Board, sum: Sum, effect: Effect) -> Step {
    let technique = match sum.area {
        Area::Cage(_) => Technique::CageSum,
        _ => Technique::InniesAndOuties,
    };
    let squares = sum.added.iter().chain(&sum.taken);
    let cells: Vec<usize> = squares.map(|square| square.index(board.values.side())).collect();
    let step = board.step(technique, board.group(&cells, u32::MAX, Some(sum.area)), effect);
    Step { sum: Some(Box::new(sum)), ..step }
}
