//! A quick substitute for a rating, used to tell which of two very hard puzzles is harder.
//!
//! Each round first takes all the easy steps. Then it assumes each candidate in turn, follows the
//! assumption with singles, locked candidates and pairs, and removes every candidate that leads to
//! a contradiction. That is roughly what chains can do without nesting. The more candidates survive
//! round after round, the longer the chains that a rating will need.

use super::board::Board;
use super::cells::Cells;
use super::ladder::{Climber, LADDER};
use crate::logic::Technique;
use crate::logic::classic::CellDigit;
use crate::{Budget, Cell, Digit, Grid, Unit};

const ROUNDS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hardness {
    /// The number of candidates that survive each round, summed over all the rounds. It is 0 if
    /// easy steps solve the puzzle.
    pub score: usize,
    /// Whether a round removed nothing, so that the puzzle may need nested chains.
    pub is_stuck: bool,
}

/// Estimates how hard `puzzle` is. The remaining rounds are skipped as soon as the score is certain
/// to stay below `floor`.
pub fn hardness(puzzle: &Grid, floor: usize) -> Hardness {
    let units: Vec<_> = Unit::all().map(Cells::of).collect();
    let easy = &LADDER[..LADDER.partition_point(|rung| rung.techniques[0] <= Technique::XyzWing)];
    let (mut board, mut total, no_chains) = (Board::new(puzzle), 0, &mut Budget::new(0));
    let mut climber = Climber::new(easy, no_chains);
    for rounds_left in (0..ROUNDS).rev() {
        while let Ok(Some(step)) = climber.next_step(&board) {
            board.apply(&step.effect);
            climber.recycle(step);
        }
        let (before, after) = (*board.all_places(), Places::of(&board).survivors(&units));
        let count: usize = after.iter().map(|&cells| (cells & board.open()).len()).sum();
        total += count;
        if count == 0 || total + count * rounds_left < floor {
            break;
        } else if before == after.map(|cells| cells & board.open()) {
            return Hardness { score: total + count * rounds_left, is_stuck: true };
        }
        for digit in Digit::all() {
            let refuted = before[digit.index()] - after[digit.index()];
            refuted.into_iter().for_each(|cell| board.remove(CellDigit { cell, digit }));
        }
    }
    Hardness { score: total, is_stuck: false }
}

#[derive(Clone, Copy)]
struct Places {
    /// Where each digit is, or can be.
    of_digit: [Cells; 9],
    open: Cells,
}

impl Places {
    fn of(board: &Board) -> Places {
        let mut of_digit = *board.all_places();
        for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, board.grid()[cell]?))) {
            of_digit[digit.index()] = of_digit[digit.index()] | Cells::only(cell);
        }
        Places { of_digit, open: board.open() }
    }

    fn place(&mut self, cell: Cell, digit: usize) {
        let own = self.of_digit[digit] - Cells::seeing(cell);
        self.of_digit = self.of_digit.map(|places| places - Cells::only(cell));
        self.of_digit[digit] = own;
        self.open = self.open - Cells::only(cell);
    }

    /// Places singles until there are no more, and returns `false` if that leads to a
    /// contradiction. If a digit's places still equal its entry in `checked`, the digit is known to
    /// have no hidden single.
    fn place_singles(&mut self, mut checked: [Cells; 9], units: &[Cells]) -> bool {
        loop {
            let add = |(one, two), &places: &Cells| (one | places, two | one & places);
            let (one, two) = self.of_digit.iter().fold((Cells::EMPTY, Cells::EMPTY), add);
            if one != Cells::ALL {
                return false;
            }
            let (before, naked) = (self.open, self.open - two);
            for (digit, checked) in checked.iter_mut().enumerate() {
                let (places, mut singles) = (self.of_digit[digit], naked);
                if naked.is_empty() && places != *checked {
                    *checked = places;
                    for &unit in units {
                        if (places & unit).is_empty() {
                            return false;
                        } else if !(places & unit).has_several() {
                            singles = singles | places & unit;
                        }
                    }
                }
                while let Some(cell) = (singles & self.open & self.of_digit[digit]).first() {
                    self.place(cell, digit);
                }
            }
            if self.open == before {
                return true;
            }
        }
    }

    /// Applies locked candidates and pairs once, and returns whether that removed anything.
    fn narrow(&mut self, units: &[Cells]) -> bool {
        let before = self.of_digit;
        let add = |[one, two, three]: [Cells; 3], &places: &Cells| {
            [one | places, two | one & places, three | two & places]
        };
        let [_, two, three] = before.iter().fold([Cells::EMPTY; 3], add);
        for &unit in units {
            let places = before.map(|places| places & unit);
            for (digit, &here) in places.iter().enumerate().filter(|(_, cells)| cells.has_several())
            {
                self.of_digit[digit] = self.of_digit[digit] - here.seeing_all();
                for (other, &there) in places[..digit].iter().enumerate() {
                    let (both, naked) = (here | there, here & there & (two - three));
                    if naked.has_several() {
                        for paired in [digit, other] {
                            self.of_digit[paired] = self.of_digit[paired] - (unit - naked);
                        }
                    } else if here == there && both.len() == 2 {
                        for third in (0..9).filter(|third| ![digit, other].contains(third)) {
                            self.of_digit[third] = self.of_digit[third] - both;
                        }
                    }
                }
            }
        }
        self.of_digit != before
    }

    /// Places `digit` in `cell` and follows it with singles, locked candidates and pairs. Returns
    /// `false` if that leads to a contradiction.
    fn allows(&mut self, cell: Cell, digit: usize, units: &[Cells]) -> bool {
        let mut checked = self.of_digit;
        self.place(cell, digit);
        while self.place_singles(checked, units) {
            checked = self.of_digit;
            if !self.narrow(units) {
                return true;
            }
        }
        false
    }

    fn survivors(&self, units: &[Cells]) -> [Cells; 9] {
        let mut survivors = self.of_digit.map(|places| places - self.open);
        for digit in 0..9 {
            for cell in self.of_digit[digit] - survivors[digit] {
                let mut trial = *self;
                if !survivors[digit].contains(cell) && trial.allows(cell, digit, units) {
                    // Every digit that follows from a surviving candidate survives too, so it needs
                    // no trial of its own.
                    for (survivors, places) in survivors.iter_mut().zip(trial.of_digit) {
                        *survivors = *survivors | (places - trial.open);
                    }
                }
            }
        }
        survivors
    }
}
