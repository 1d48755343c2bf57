//! Unique, hidden and avoidable rectangles.
//!
//! Four cells that lie in two rows, two columns and two boxes cannot end up holding only two
//! digits, because swapping those digits would give a second solution. This argument is valid if
//! the original puzzle allows both digits in all four cells, whatever has been removed or entered
//! since. The corners that have no other digit are the *floor*, and the remaining corners are the
//! *roof*.

use std::sync::LazyLock;

use crate::logic::Technique::{self, *};
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, units_around};
use crate::logic::classic::{State, ladder};
use crate::logic::{Effect, Group, Step, Variant};
use crate::{Budget, Cell, Digit, DigitSet, Unit};

/// Every rectangle that lies in two boxes. The corners are listed in order around the rectangle, so
/// the first is opposite the third.
static RECTANGLES: LazyLock<Vec<[Cell; 4]>> = LazyLock::new(|| {
    let rectangle = |first: Cell, third: Cell| {
        let (top, left, bottom, right) = (first.row(), first.column(), third.row(), third.column());
        let is_in_two_boxes = (top / 3 == bottom / 3) != (left / 3 == right / 3);
        let corners = [first, Cell::at(top, right)?, third, Cell::at(bottom, left)?];
        (top < bottom && left < right && is_in_two_boxes).then_some(corners)
    };
    Cell::all()
        .flat_map(|first| Cell::all().filter_map(move |third| rectangle(first, third)))
        .collect()
});

pub fn search(position: &State, technique: Technique) -> Vec<Step> {
    let (board, mut steps) = (&position.board, Vec::new());
    let options = |cell: Cell| board.grid()[cell].map_or(board.marks(cell), DigitSet::only);
    for &corners in RECTANGLES.iter() {
        let cells: Cells = corners.into_iter().collect();
        if (cells - board.open()).is_empty() == (technique == AvoidableRectangle) {
            continue;
        }
        let [one, other] = [0, 1].map(|at| options(corners[at]) & options(corners[at + 2]));
        for a in one.into_iter().filter(|&a| position.was_allowed(cells, a)) {
            for b in other.without(a).into_iter().filter(|&b| position.was_allowed(cells, b)) {
                let pair = DigitSet::only(a).with(b);
                let is_roof = |&cell: &Cell| !(options(cell) - pair).is_empty();
                let roof = cells.into_iter().filter(is_roof).collect();
                let mut rectangle =
                    Rectangle { board, technique, corners, pair, roof, steps: &mut steps };
                match technique {
                    HiddenRectangle => rectangle.hidden(),
                    AvoidableRectangle => rectangle.one_extra(),
                    _ => rectangle.unique(),
                }
            }
        }
    }
    if technique == UniqueRectangle {
        // Only Sudoku Explainer's search finds type 3 with a hidden set. Searching for patterns
        // spends no nodes, so an empty budget is enough.
        let theirs = ladder::steps_of(technique, board, &mut Budget::new(0)).unwrap_or_default();
        steps.extend(theirs.into_iter().filter(|step| step.variant == Some(Variant::HiddenType3)));
    }
    steps.sort_by_key(|step| (step.rating, step.size()));
    steps
}

struct Rectangle<'a> {
    board: &'a Board,
    technique: Technique,
    corners: [Cell; 4],
    pair: DigitSet,
    roof: Cells,
    steps: &'a mut Vec<Step>,
}

impl Rectangle<'_> {
    fn unique(&mut self) {
        self.one_extra();
        match (self.roof.len(), self.roof.shared_units().next()) {
            (2, Some(_)) => {
                self.naked_set();
                self.confined_to_roof();
            }
            (2, None) => self.x_wing(),
            _ => {}
        }
    }

    fn extras(&self) -> Group {
        self.board.group(self.roof, DigitSet::ALL - self.pair, &[])
    }

    /// Finds types 1, 2 and 5. In type 1, the roof is one cell. In type 2, the roof cells share a
    /// unit and have the same single extra digit. Type 5 is like type 2, but its roof cells do not
    /// all share a unit.
    fn one_extra(&mut self) {
        let (board, roof, extras) = (self.board, self.roof, self.extras());
        if roof.len() == 1 {
            self.add(Some(1), 0, extras, board.removal(roof, self.pair));
        } else if extras.digits().len() == 1 {
            let is_in_line = roof.shared_units().next().is_some();
            let effect = board.removal(roof.seeing_all(), extras.digits().to_digits());
            self.add(Some(if is_in_line { 2 } else { 5 }), 0, extras, effect);
        }
    }

    /// Type 3: the roof acts as one cell that has only the extra digits, and this cell is part of a
    /// naked set.
    fn naked_set(&mut self) {
        let (board, roof, extras) = (self.board, self.roof, self.extras().digits().to_digits());
        for unit in roof.shared_units().filter(|_| extras.len() > 1) {
            for others in ((Cells::of(unit) & board.open()) - roof).subsets() {
                let set = extras | board.digits_in(others);
                if set.len() == others.len() + 1 && set.len() <= 4 && (set & self.pair).is_empty() {
                    let units: Vec<_> = (roof | others).shared_units().collect();
                    let effect = board.removal(Cells::of_all(units.clone()) - roof - others, set);
                    self.add(
                        Some(3),
                        others.len(),
                        board.group(roof | others, set, &units),
                        effect,
                    );
                }
            }
        }
    }

    /// Type 4: one of the roof cells must take one digit of the pair, so neither roof cell can take
    /// the other digit.
    fn confined_to_roof(&mut self) {
        for digit in self.pair {
            if let Some(unit) = self.roof.shared_units().find(|&unit| self.confines(unit, digit)) {
                let effect = self.board.removal(self.roof, self.pair.without(digit));
                self.add(Some(4), 0, self.confined(digit, &[unit]), effect);
            }
        }
    }

    /// Type 6: the roof cells are diagonally opposite, and in two parallel sides a digit has no
    /// place outside the rectangle. If one roof cell took that digit, the other roof cell would
    /// have to take it too.
    fn x_wing(&mut self) {
        let [[_, top, left], [_, bottom, right]] = [0, 2].map(|at| units_around(self.corners[at]));
        for digit in self.pair {
            let confine = |sides: &[Unit; 2]| sides.iter().all(|&side| self.confines(side, digit));
            if let Some(sides) = [[top, bottom], [left, right]].into_iter().find(confine) {
                let effect = self.board.removal(self.roof, DigitSet::only(digit));
                self.add(Some(6), 0, self.confined(digit, &sides), effect);
            }
        }
    }

    /// The hidden rectangle. Take the corner opposite a floor cell. In that corner's row and
    /// column, one digit of the pair has no place outside the rectangle. If the corner took the
    /// other digit, both of its neighbouring corners would have to take the first digit.
    fn hidden(&mut self) {
        for at in 0..4 {
            let (corner, opposite) = (self.corners[at], self.corners[(at + 2) % 4]);
            let [_, sides @ ..] = units_around(corner);
            if self.roof.contains(opposite) || !self.roof.contains(corner) {
                continue;
            }
            for digit in self.pair {
                if self.roof.has_several() && sides.iter().all(|&side| self.confines(side, digit)) {
                    let effect = self.board.removal(Cells::only(corner), self.pair.without(digit));
                    self.add(None, 0, self.confined(digit, &sides), effect);
                }
            }
        }
    }

    /// Whether `unit` needs `digit`, and has no place for it outside the rectangle.
    fn confines(&self, unit: Unit, digit: Digit) -> bool {
        let places = self.board.places_in(unit, digit);
        !places.is_empty() && (places - self.corners.into_iter().collect()).is_empty()
    }

    fn confined(&self, digit: Digit, units: &[Unit]) -> Group {
        let places = self.board.places(digit) & Cells::of_all(units.iter().copied());
        self.board.group(places, DigitSet::only(digit), units)
    }

    fn add(&mut self, number: Option<u8>, tenths: usize, support: Group, effect: Option<Effect>) {
        let Some(effect) = effect else { return };
        let mut pattern = self.board.group(self.corners.into_iter().collect(), self.pair, &[]);
        for (cell, digits) in &mut pattern.marks {
            let digit = cell.to_cell().and_then(|cell| self.board.grid()[cell]);
            *digits = digit.map_or(*digits, |digit| DigitSet::only(digit).into());
        }
        let step = Step::new(self.technique, pattern, effect).supported_by(support);
        self.steps.push(Step { variant: number.map(Variant::Type), ..step.harder_by(tenths) });
    }
}
