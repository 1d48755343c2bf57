//! Keep a set of cells for each digit, and one operation works on the whole board.

mod cells;
mod search;

pub use cells::{ALL_CELLS, Bitboards, CellSet, PEER_SETS, UNIT_SETS};
pub use cells::{cell_bit, cells_in, from_bitboards, to_bitboards};
pub use elective_speed_1::*;
pub use search::{cell_to_guess, guesses, solve_bitboards, solve_with};

/// Three sets: the cells that have at least one candidate, the cells that have at least two, and
/// the cells that have at least three.
pub fn tally(boards: &Bitboards) -> [CellSet; 3] {
    let (mut one, mut two, mut three) = (0, 0, 0);
    for &places in boards {
        three |= two & places;
        two |= one & places;
        one |= places;
    }
    [one, two, three]
}

/// The lone places among one digit's `places`. A place is lone if it is the digit's only place in
/// its row, in its column or in its box.
///
/// It returns `None` if there is a unit in which the digit has no place.
pub fn lone_places(places: CellSet) -> Option<CellSet> {
    let mut lone = 0;
    for &unit in UNIT_SETS.iter() {
        let here = places & unit;
        // The subtraction fails, and `?` returns `None`, if the unit has no place.
        let without_lowest = here & here.checked_sub(1)?;
        lone |= if without_lowest == 0 { here } else { 0 };
    }
    Some(lone)
}

/// Applies naked and hidden singles until nothing changes. It returns `None` if a cell is left with
/// no candidate, or if a digit is left with no place in some unit.
///
/// The given [`solve_bitboards`] calls this function, so do not call `solve_bitboards` from here.
pub fn settle_bitboards(boards: Bitboards) -> Option<Bitboards> {
    // `handled` holds the naked singles whose digit has already been removed from their peers.
    let (mut boards, mut handled) = (boards, 0);
    loop {
        let [one, two, _] = tally(&boards);
        if one != ALL_CELLS {
            return None;
        }
        let singles = one & !two;
        if singles != handled {
            for places in &mut boards {
                for single in cells_in(*places & singles & !handled) {
                    *places &= !PEER_SETS[single.index()];
                }
            }
            handled = singles;
            continue;
        }
        // Hidden singles cost more to find, so look for them only when there is no new naked one.
        let before = boards;
        for digit in 0..9 {
            let places = boards[digit];
            let lone = lone_places(places)?;
            boards = boards.map(|other| other & !lone);
            boards[digit] = places;
        }
        if boards == before {
            return Some(boards);
        }
    }
}
