//! Candidates by number, and sets of them: the form in which chains are searched for.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};


use crate::logic::Candidate;
use crate::logic::board::Board;
use crate::{Cell, Digit};

/// How many candidates there are.
pub const MARKS: usize = 729;

const WORDS: usize = MARKS.div_ceil(64);

/// A candidate's number. They are in order of cell, and then of digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mark(u16);

impl Mark {
    pub fn of(Candidate { cell, digit }: Candidate) -> Mark {
        Mark((9 * cell.index() + digit.index()) as u16)
    }

    pub fn all() -> impl Iterator<Item = Mark> {
        (0..MARKS as u16).map(Mark)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn candidate(self) -> Candidate {
        let (cell, digit) = (Cell::new(self.index() / 9), Digit::new((self.0 % 9) as u8 + 1));
        cell.zip(digit).map(|(cell, digit)| Candidate { cell, digit }).expect("it is below 729")
    }
}

/// A bit for each mark.
#[derive(Clone, Copy, Default)]
#[repr(align(16))] // So that the operators can work on memory, two words at a time.
pub struct Marks([u64; WORDS]);

impl Marks {
    pub const EMPTY: Marks = Marks([0; WORDS]);

    /// The board's marks in these cells.
    pub fn in_cells(board: &Board, cells: impl IntoIterator<Item = Cell>) -> Marks {
        let mut marks = Marks::EMPTY;
        for cell in cells {
            // A cell's nine bits may straddle two words.
            let (word, shift) = (9 * cell.index() / 64, 9 * cell.index() % 64);
            let digits = u64::from(board.marks(cell).bits());
            marks.0[word] |= digits << shift;
            marks.0[(word + 1) % WORDS] |= digits >> 1 >> (63 - shift);
        }
        marks
    }

    pub fn insert(&mut self, mark: Mark) {
        self.0[mark.index() / 64] |= 1 << (mark.index() % 64);
    }

    pub fn contains(&self, mark: Mark) -> bool {
        self.0[mark.index() / 64] >> (mark.index() % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The marks, ascending.
    pub fn iter(&self) -> MarkIter<'_> {
        let used = (0..WORDS).fold(0, |used, word| used | u32::from(self.0[word] != 0) << word);
        MarkIter { words: &self.0, used, first: 0, rest: 0 }
    }

    fn combine(self, other: Marks, words: impl Fn(u64, u64) -> u64) -> Marks {
        Marks(std::array::from_fn(|word| words(self.0[word], other.0[word])))
    }
}

pub struct MarkIter<'a> {
    words: &'a [u64; WORDS],
    /// The later words that are not empty, a bit for each. That spares a branch for each word.
    used: u32,
    /// The first mark of the current word, and what is left of that word.
    first: u32,
    rest: u64,
}

impl Iterator for MarkIter<'_> {
    type Item = Mark;

    fn next(&mut self) -> Option<Mark> {
        if self.rest == 0 {
            let word = self.used.trailing_zeros();
            (self.first, self.rest) = (64 * word, *self.words.get(word as usize)?);
            self.used &= self.used - 1;
        }
        let mark = Mark((self.first + self.rest.trailing_zeros()) as u16);
        self.rest &= self.rest - 1;
        Some(mark)
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Marks {
        let mut set = Marks::EMPTY;
        marks.into_iter().for_each(|mark| set.insert(mark));
        set
    }
}

impl BitAnd for Marks {
    type Output = Marks;

    fn bitand(self, other: Marks) -> Marks {
        self.combine(other, |own, other| own & other)
    }
}

impl BitOr for Marks {
    type Output = Marks;

    fn bitor(self, other: Marks) -> Marks {
        self.combine(other, |own, other| own | other)
    }
}

impl BitOrAssign for Marks {
    fn bitor_assign(&mut self, other: Marks) {
        *self = *self | other;
    }
}

impl Sub for Marks {
    type Output = Marks;

    fn sub(self, other: Marks) -> Marks {
        self.combine(other, |own, other| own & !other)
    }
}
