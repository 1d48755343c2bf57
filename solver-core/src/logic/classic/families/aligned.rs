//! Aligned exclusion, which tries every way to fill two or three cells.
//!
//! A way fails if it repeats a digit in a unit, or if it uses up all the marks of an *excluder*. An
//! excluder is a *small* cell, which means one with two or three marks, that sees all the cells
//! being filled. A mark that appears only in ways that fail can be removed.

use super::sets::digits;
use crate::bits::bits;
use crate::logic::classic::CellDigit;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::Cells;
use crate::logic::classic::collector::{Collector, Flow};
use crate::logic::{Effect, Step, Technique};
use crate::{Cell, DigitSet};

/// Two cells have at most 13 peers in common. This is rounded up, to fill two vectors.
const MOST_EXCLUDERS: usize = 16;

pub fn pairs(board: &Board, collector: &mut Collector) -> Flow {
    let changed = collector.changes.cells;
    each_pair(board, board.bivalue(), |pair, excluders| {
        if ((pair.into_iter().collect::<Cells>() | excluders) & changed).is_empty() {
            return Ok(());
        }
        exclusion(board, pair, excluders).map_or(Ok(()), |step| collector.push(step))
    })
}

/// Finds aligned triples. The third cell is a small cell that sees the first or the second.
pub fn triples(board: &Board, collector: &mut Collector) -> Flow {
    let [_, two, _, four] = board.by_mark_count();
    let (small, changed) = (two - four, collector.changes.cells);
    each_pair(board, small, |[first, second], common| {
        let pair = Cells::only(first) | Cells::only(second);
        let mut thirds =
            (small & common.seeing_several() & (Cells::seeing(first) | Cells::seeing(second)))
                - pair;
        if ((pair | common) & changed).is_empty() {
            thirds = thirds & changed;
        }
        let step = |third| exclusion(board, [first, second, third], common & Cells::seeing(third));
        // Sorting cells into Sudoku Explainer's order is slow, so sort only the cells that give a
        // step.
        let fruitful: Cells = thirds.into_iter().filter(|&third| step(third).is_some()).collect();
        if fruitful.is_empty() {
            return Ok(());
        }
        let near_second = (fruitful - Cells::seeing(first)).in_peer_order(second);
        let in_order = fruitful.in_peer_order(first).chain(near_second);
        in_order.filter_map(step).try_for_each(|step| collector.push(step))
    })
}

/// Calls `visit` with each pair of cells that have at least two `small` peers in common, and with
/// those peers.
fn each_pair(board: &Board, small: Cells, mut visit: impl FnMut([Cell; 2], Cells) -> Flow) -> Flow {
    let [_, undecided, ..] = board.by_mark_count();
    for second in undecided & small.seeing_several() {
        let seen = small & Cells::seeing(second);
        for first in undecided & Cells::before(second) & seen.seeing_several() {
            visit([first, second], seen & Cells::seeing(first))?;
        }
    }
    Ok(())
}

#[inline]
fn exclusion<const N: usize>(board: &Board, cells: [Cell; N], small: Cells) -> Option<Step> {
    let marks = cells.map(|cell| board.marks(cell));
    let all = marks.iter().fold(DigitSet::EMPTY, |all, &marks| all | marks);
    let excluders = small - board.cells_with_any(DigitSet::ALL - all);
    // With two cells and one excluder, all that could be found is a naked pair.
    if excluders.is_empty() || N == 2 && !excluders.has_several() {
        return None;
    }
    let possible = possible(board, cells, excluders);
    let lost = |index: usize| {
        board.candidates(Cells::only(cells[index]), marks[index] - digits(possible[index]))
    };
    (0..N).any(|index| possible[index] != marks[index].bits()).then(|| {
        let mut lost: Vec<CellDigit> = (0..N).flat_map(lost).collect();
        lost.sort();
        let technique = [Technique::AlignedPair, Technique::AlignedTriple][N - 2];
        let [pattern, support] = [cells.into_iter().collect(), excluders]
            .map(|cells| board.group(cells, DigitSet::ALL, &[]));
        Step::new(technique, pattern, Effect::remove(lost)).supported_by(support)
    })
}

/// For each cell, a bit mask of the marks that appear in at least one valid way to fill the cells.
fn possible<const N: usize>(board: &Board, cells: [Cell; N], excluders: Cells) -> [u16; 3] {
    let mut lists = [0; MOST_EXCLUDERS];
    lists.iter_mut().zip(excluders).for_each(|(list, cell)| *list = board.marks(cell).bits());
    // Given the digits that are already `used`, this returns the digits that would leave an
    // excluder with no marks.
    let fatal = |used: u16| {
        let left = lists.map(|marks| marks & !used);
        left.iter()
            .fold(0, |all, &left| all | if left & left.wrapping_sub(1) == 0 { left } else { 0 })
    };
    let marks = cells.map(|cell| board.marks(cell).bits());
    // This mask has all bits set if the two cells see each other, and so cannot take the same
    // digit.
    let sees = |one: usize, other: usize| {
        if Cells::seeing(cells[one]).contains(cells[other]) { u16::MAX } else { 0 }
    };
    let (last, mut possible) = (N - 1, [0; 3]);
    let (first_second, first_last, second_last) = (sees(0, 1), sees(0, last), sees(1, last));
    for first in bits(marks[0]).map(|digit| 1 << digit) {
        let mut seconds = marks[1] & !fatal(first) & !(first & first_second);
        if N == 3 {
            for second in bits(seconds).map(|digit| 1 << digit) {
                let taken = first & first_last | second & second_last;
                let thirds = marks[last] & !fatal(first | second) & !taken;
                possible[last] |= thirds;
                seconds &= if thirds == 0 { !second } else { u16::MAX };
            }
        }
        possible[1] |= seconds;
        possible[0] |= if seconds == 0 { 0 } else { first };
    }
    possible
}
