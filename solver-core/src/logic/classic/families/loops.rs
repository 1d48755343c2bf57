//! Unique rectangles and loops.
//!
//! A *loop* is a ring of an even number of cells that all share two marks, with exactly two cells
//! in each unit that the ring touches. If the loop held only those two digits, they could be
//! swapped, which would give a second solution. So one of the other marks in its cells, called
//! *extras*, must be true. The cells that have extras are the loop's *roof*.

use super::loop_search;
use super::pigeonhole::each_locked_set;
use super::sets::{digits, marks_in};
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, cells_at, count, members};
use crate::logic::classic::collector::{Collector, Flow};
use crate::logic::{Effect, Group, Rating, Step, Technique, Variant};
use crate::{DigitSet, Unit};

pub fn search(board: &Board, collector: &mut Collector) -> Flow {
    let mut ranked = Vec::new();
    for start in board.bivalue() {
        let pair = board.marks(start);
        for cells in loop_search::through(board, start) {
            Loop { board, pair, cells, ranked: &mut ranked }.use_extras()?;
        }
    }
    ranked.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    ranked.into_iter().try_for_each(|(_, step)| collector.push(step))
}

/// The order of preference among steps, in which the lowest is best. Steps are compared by rating,
/// and then by type. The rating is summed in floating point, as in Sudoku Explainer, so that
/// rounding errors break ties in the same way.
type Rank = (f64, u8);

struct Loop<'a> {
    board: &'a Board,
    pair: DigitSet,
    cells: Cells,
    ranked: &'a mut Vec<(Rank, Step)>,
}

impl Loop<'_> {
    fn use_extras(&mut self) -> Flow {
        let (board, pair) = (self.board, self.pair);
        let roof: Cells =
            self.cells.into_iter().filter(|&cell| board.marks(cell) != pair).collect();
        let support = board.group(roof, DigitSet::ALL - pair, &[]);
        let extras = support.digits().to_digits();
        if roof.len() == 1 {
            self.add(Variant::Type(1), 0, support, board.removal(roof, pair));
            return Ok(());
        }
        if extras.len() == 1 {
            self.add(Variant::Type(2), 0, support, board.removal(roof.seeing_all(), extras));
        } else if roof.len() == 2 {
            for size in extras.len()..=4 {
                for unit in roof.shared_units() {
                    self.naked_set(roof, extras, unit, size)?;
                    self.hidden_set(roof, extras, unit, size)?;
                }
            }
        }
        if roof.len() == 2 {
            self.confined_digit(roof);
        }
        Ok(())
    }

    /// Type 3: the two roof cells act as one cell that has just their extras, which can be part of
    /// a naked set.
    fn naked_set(&mut self, roof: Cells, extras: DigitSet, unit: Unit, size: usize) -> Flow {
        let (board, (kept, merged)) = (self.board, roof_spots(roof, unit));
        if count(board.open_spots(unit)) < 2 * size {
            return Ok(());
        }
        let mut marks = marks_in(board, unit);
        let in_both = digits(marks[kept] & marks[merged]) & extras;
        (marks[kept], marks[merged]) = (extras.bits(), 0);
        each_locked_set(&marks, size, |spots, set| {
            let (others, set) = (cells_at(unit, spots) - roof, digits(set));
            let theirs = board.group(others, set, &[]).digits().to_digits();
            if spots >> kept & 1 == 1 && theirs | in_both == set {
                let support = board.group(roof | others, set, &[unit]);
                let effect = board.removal(Cells::of(unit) - roof - others, set);
                self.add(Variant::Type(3), size - 1, support, effect);
            }
            Ok(())
        })
    }

    /// Type 3 with a hidden set. At most one roof cell can take a digit that is not an extra. So
    /// for those digits, the two roof cells count as one place.
    fn hidden_set(&mut self, roof: Cells, extras: DigitSet, unit: Unit, size: usize) -> Flow {
        let (board, (_, merged)) = (self.board, roof_spots(roof, unit));
        if count(board.open_spots(unit)) <= 2 * size {
            return Ok(());
        }
        let mut spots = board.spots(unit).map(|spots| spots & !(1 << merged));
        extras.into_iter().for_each(|digit| spots[digit.index()] = 0);
        each_locked_set(&spots, size, |set, spots| {
            let (others, set) = (cells_at(unit, spots) - roof, digits(set));
            if set & self.pair == self.pair {
                let support = board.group(roof | others, set, &[unit]);
                let effect = board.removal(others, DigitSet::ALL - set);
                self.add(Variant::HiddenType3, size - 2, support, effect);
            }
            Ok(())
        })
    }

    /// Type 4: one roof cell must take one digit of the pair, so neither takes the other digit.
    fn confined_digit(&mut self, roof: Cells) {
        let (board, pair) = (self.board, self.pair);
        let mut cases =
            pair.into_iter().flat_map(|digit| roof.shared_units().map(move |unit| (digit, unit)));
        if let Some((digit, unit)) =
            cases.find(|&(digit, unit)| board.places_in(unit, digit) == roof)
        {
            let support = board.group(roof, DigitSet::only(digit), &[unit]);
            self.add(Variant::Type(4), 0, support, board.removal(roof, pair.without(digit)));
        }
    }

    fn add(&mut self, variant: Variant, tenths: usize, support: Group, effect: Option<Effect>) {
        let Some(effect) = effect else { return };
        let (technique, base) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 4.5),
            6 => (Technique::UniqueLoop, 4.5 + 0.1),
            8 => (Technique::UniqueLoop, 4.5 + 0.2),
            _ => (Technique::UniqueLoop, 5.0),
        };
        let exact: f64 = base + tenths as f64 * 0.1;
        let pattern = self.board.group(self.cells, self.pair, &[]);
        let step =
            Step::new(technique, pattern, effect).supported_by(support).with_variant(variant, 0);
        let step = Step { rating: Some(Rating::from_tenths((exact * 10.0).round() as u8)), ..step };
        let number = if let Variant::Type(number) = variant { number } else { 3 };
        self.ranked.push(((exact, number), step));
    }
}

/// The spots in `unit` of the two cells of `roof`.
fn roof_spots(roof: Cells, unit: Unit) -> (usize, usize) {
    let spots = || members(unit).iter().map(|&cell| roof.contains(cell));
    (spots().position(|is| is).unwrap_or(0), spots().rposition(|is| is).unwrap_or(0))
}
