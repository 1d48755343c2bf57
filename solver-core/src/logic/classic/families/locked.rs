//! Locked candidates. If all the places of a digit in one unit also lie in a second unit, the digit
//! can be removed from the rest of the second unit.
//!
//! This is called *pointing* if the first unit is a box, and *claiming* if the first unit is a
//! line.

use crate::bits::bits;
use crate::logic::classic::CellDigit;
use crate::logic::classic::board::Board;
use crate::logic::classic::cells::{Cells, Spots, members, units_of_kind};
use crate::logic::classic::collector::{Collector, Flow};
use crate::logic::{Effect, Group, Step, Technique};
use crate::{Digit, DigitSet, Unit, UnitKind, units};

const ACROSS: [Spots; 3] = [0b000_000_111, 0b000_111_000, 0b111_000_000];
const DOWN: [Spots; 3] = [0b001_001_001, 0b010_010_010, 0b100_100_100];

/// The ways in which two units can cross. Each entry has the kind of the first unit, the kind of
/// the second unit, and the spots of the first unit that each of the three crossing units covers.
const CROSSINGS: [(UnitKind, UnitKind, [Spots; 3]); 4] = [
    (UnitKind::Box, UnitKind::Column, DOWN),
    (UnitKind::Box, UnitKind::Row, ACROSS),
    (UnitKind::Column, UnitKind::Box, ACROSS),
    (UnitKind::Row, UnitKind::Box, ACROSS),
];

/// The digits that locked candidates may remove, found for all nine digits at once. A *triad* is
/// the three cells that a box shares with a line. If a digit is in only one triad of a box, and in
/// several triads of that triad's line, it is removed from the line's other triads. The same holds
/// with the box and the line swapped.
fn removable_digits(board: &Board) -> DigitSet {
    let (marks, mut struck) = (board.all_marks(), DigitSet::EMPTY);
    // `along` is the distance from a cell to the next cell in its line, and `across` is the
    // distance to the next line. The first pair is for rows, and the second is for columns.
    for (along, across) in [(1, 9), (9, 1)] {
        for band in 0..3 {
            let triad = |line: usize, square: usize| {
                let first = (3 * band + line) * across + 3 * square * along;
                marks[first] | marks[first + along] | marks[first + 2 * along]
            };
            let triads = [0, 1, 2].map(|line| [0, 1, 2].map(|square| triad(line, square)));
            let several = |[a, b, c]: [DigitSet; 3]| a & b | (a | b) & c;
            let in_box = [0, 1, 2].map(|square| several(triads.map(|line| line[square])));
            for line in triads {
                for (triad, in_box) in line.into_iter().zip(in_box) {
                    struck = struck | triad & ((in_box | several(line)) - (in_box & several(line)));
                }
            }
        }
    }
    struck
}

/// Calls `visit` with a unit, a crossing unit and one of `digits`, wherever the digit has two or
/// more places in the unit and all of them lie in the crossing unit.
fn each_lock(
    board: &Board,
    digits: DigitSet,
    mut visit: impl FnMut(Unit, Unit, Digit) -> Flow,
) -> Flow {
    let digits = digits & removable_digits(board);
    if digits.is_empty() {
        return Ok(());
    }
    let wanted: [Spots; 9] = std::array::from_fn(|digit| (digits.bits() >> digit & 1) * 0x1ff);
    for (kind, crossing_kind, triads) in CROSSINGS {
        for &unit in units_of_kind(kind) {
            let spots = board.spots(unit);
            for triad in triads {
                let is_locked =
                    |spots: Spots| (spots & !triad == 0) & (spots & spots.wrapping_sub(1) != 0);
                if !spots
                    .iter()
                    .zip(wanted)
                    .fold(false, |any, (&spots, wanted)| any | is_locked(spots & wanted))
                {
                    continue;
                }
                for digit in digits.into_iter().filter(|digit| is_locked(spots[digit.index()])) {
                    let corner = members(unit)[triad.trailing_zeros() as usize];
                    visit(unit, units(corner)[crossing_kind as usize], digit)?;
                }
            }
        }
    }
    Ok(())
}

fn step(board: &Board, names: [Technique; 2], lock: (Unit, Unit, Digit), effect: Effect) -> Step {
    let (unit, crossing, digit) = lock;
    let technique = names[usize::from(unit.kind() != UnitKind::Box)];
    let pattern = board.group(board.places_in(unit, digit), DigitSet::only(digit), &[unit]);
    Step::new(technique, pattern, effect).supported_by(Group::of_units([crossing]))
}

pub fn indirect(board: &Board, collector: &mut Collector) -> Flow {
    each_lock(board, collector.changes.digits, |unit, crossing, digit| {
        let rest = Cells::of(crossing) - Cells::of(unit);
        let Some(effect) = board.removal(rest, DigitSet::only(digit)) else { return Ok(()) };
        let names = [Technique::Pointing, Technique::Claiming];
        collector.push(step(board, names, (unit, crossing, digit), effect))
    })
}

/// Finds locked candidates that leave the digit with only one place in another unit of the same
/// kind. The step places the digit there, and does not remove any marks.
pub fn direct(board: &Board, collector: &mut Collector) -> Flow {
    each_lock(board, collector.changes.digits, |unit, crossing, digit| {
        let struck = board.places_in(crossing, digit) - Cells::of(unit);
        let affected =
            struck.into_iter().map(|cell| 1 << units(cell)[unit.kind() as usize].position());
        for position in bits(affected.fold(0_u16, |all, one| all | one)) {
            let parallel = units_of_kind(unit.kind())[position];
            if let Some(cell) = (board.places_in(parallel, digit) - struck).sole() {
                let names = [Technique::DirectPointing, Technique::DirectClaiming];
                let effect = Effect::place(CellDigit { cell, digit });
                collector.push(step(board, names, (unit, crossing, digit), effect))?;
            }
        }
        Ok(())
    })
}
