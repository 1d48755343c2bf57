//! Cage sums, and innies and outies.

use super::position::Position;
use super::step::{Effect, Step, Technique};
use crate::bits::bits;
use crate::boards::group::Name;
use crate::boards::innies::Sum;
use crate::boards::model::Cage;
use crate::boards::values::{bit, values_in};
use crate::logic::{Level, or};

/// A reason lists no more combinations than this.
const MOST_LISTED: usize = 6;

/// Whether a sum is that of a cage on the board, and not of innies or outies.
pub fn is_drawn(name: Name) -> bool {
    matches!(name, Name::At("cage", _))
}

/// How a person would find a sum that has so many blank cells.
pub fn how(name: Name, blanks: usize) -> (Technique, Level) {
    match blanks {
        _ if is_drawn(name) => (Technique::CageSum, Level::Easy),
        ..=3 => (Technique::InniesAndOuties, Level::Medium),
        _ => (Technique::InniesAndOuties, Level::Hard),
    }
}

/// The values that are in every combination that is still possible.
pub fn needed(cage: &Cage, position: &Position) -> u32 {
    possible(cage, position).fold(u32::MAX, |all, (combination, _)| all & combination)
}

pub fn of_cage(cage: &Cage, position: &Position) -> Option<Step> {
    let (mut kept, mut ways) = (vec![0; cage.cells.len()], Vec::new());
    for (combination, used) in possible(cage, position) {
        kept.iter_mut().zip(used).for_each(|(kept, used)| *kept |= used);
        ways.push(combination);
    }
    let blanks = position.open(&cage.cells);
    let (how, fact) =
        (how(cage.name, blanks.len()), fact(position, cage.name, &cage.cells, &[], cage.total));
    if let ([cell], [way]) = (&blanks[..], &ways[..]) {
        let (square, value) =
            (position.square(*cell), values_in(way & position.marks[*cell]).next()?);
        let reason = format!("{fact} So {square} is {value}.");
        return Some(position.step(
            how,
            cage.name,
            &cage.cells,
            reason,
            Effect::Place(square, value),
        ));
    }
    ways.sort_by_key(|way| !way.reverse_bits());
    let effect =
        position.removal(cage.cells.iter().zip(kept).map(|(&cell, kept)| (cell, !kept)))?;
    let spelled = |&way: &u32| Vec::from_iter(values_in(way).map(|it| it.to_string())).join("+");
    let ways = match ways.len() {
        1..=MOST_LISTED => format!(" Only {} can make that.", or(ways.iter().map(spelled))),
        _ => " Not every candidate is part of a way to make that.".to_string(),
    };
    Some(position.step(how, cage.name, &cage.cells, fact + &ways, effect))
}

/// Each combination that the cells can hold, with the values that each can take in it.
fn possible(cage: &Cage, position: &Position) -> impl Iterator<Item = (u32, Vec<u32>)> {
    let marks = Vec::from_iter(cage.cells.iter().map(|&cell| position.marks[cell]));
    cage.combinations.iter().filter_map(move |&combination| {
        marks.iter().all(|marks| marks & combination != 0).then_some(())?;
        let values = Vec::from_iter(values_in(combination));
        // A subset of the values, as bits by their places in that list, can fill the first cells.
        // `choices` are the ways to give the next cell another.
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
        // Going back, keep only the starts that can be finished.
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
pub fn of_bounds(sum: &Sum, position: &Position) -> Option<Step> {
    let added = sum.added.iter().map(|&cell| (cell, 1));
    let terms = Vec::from_iter(added.chain(sum.taken.iter().map(|&cell| (cell, -1))));
    let range = |&(cell, sign): &(usize, i32)| {
        let parts = values_in(position.marks[cell]).map(|value| sign * i32::from(value));
        (parts.clone().min().unwrap_or(0), parts.max().unwrap_or(0))
    };
    let (least, most) = terms.iter().map(range).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    let effect = position.removal(terms.iter().map(|term @ &(cell, sign)| {
        let others = least - range(term).0..=most - range(term).1;
        let misses = |&value: &u8| !others.contains(&(sum.total - sign * i32::from(value)));
        (cell, values_in(position.marks[cell]).filter(misses).fold(0, |all, it| all | bit(it)))
    }))?;
    let cells = [&sum.added[..], &sum.taken].concat();
    let reason = fact(position, sum.name, &sum.added, &sum.taken, sum.total)
        + " Some candidates are too small or too large for that.";
    Some(position.step(
        how(sum.name, position.open(&cells).len()),
        sum.name,
        &cells,
        reason,
        effect,
    ))
}

fn fact(position: &Position, name: Name, added: &[usize], taken: &[usize], total: i32) -> String {
    if is_drawn(name) {
        return format!("The sum of {name} is {total}.");
    }
    let spelled = |cells: &[usize], sign| {
        Vec::from_iter(cells.iter().map(|&cell| format!("{sign}{}", position.square(cell))))
            .concat()
    };
    let terms = spelled(added, " + ") + &spelled(taken, " - ");
    format!("The sum of {name}, less the cages there, shows that {} = {total}.", &terms[3..])
}
