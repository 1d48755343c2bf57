//! Keep a set of cells for each digit, and one operation works on the whole board.

mod cells;
mod search;

pub use cells::{ALL_CELLS, Bitboards, CellSet, PEER_SETS, UNIT_SETS};
pub use cells::{cell_bit, cells_in, from_bitboards, to_bitboards};
pub use elective_speed_1::*;
pub use search::{cell_to_guess, guesses, solve_bitboards, solve_with};

/// The cells that have at least one candidate, those with at least two, and those with at least
/// three.
pub fn tally(boards: &Bitboards) -> [CellSet; 3] {
    let (mut one, mut two, mut three) = (0, 0, 0);
    for &places in boards {
        three |= two & places;
        two |= one & places;
        one |= places;
    }
    [one, two, three]
}

/// Those of a digit's `places` that are its only place in some unit, or `None` if there is a unit
/// where it has no place.
pub fn lone_places(places: CellSet) -> Option<CellSet> {
    let mut lone = 0;
    for &unit in UNIT_SETS.iter() {
        let here = places & unit;
        let all_but_lowest = here & here.checked_sub(1)?;
        lone |= if all_but_lowest == 0 { here } else { 0 };
    }
    Some(lone)
}

/// Applies naked and hidden singles until nothing changes. It is `None` if a cell is left with no
/// digit, or a digit with no place in some unit.
pub fn settle_bitboards(boards: Bitboards) -> Option<Bitboards> {
    let (mut boards, mut followed_up) = (boards, 0);
    loop {
        let [one, two, _] = tally(&boards);
        if one != ALL_CELLS {
            return None;
        }
        let singles = one & !two;
        if singles != followed_up {
            for places in &mut boards {
                for single in cells_in(*places & singles & !followed_up) {
                    *places &= !PEER_SETS[single.index()];
                }
            }
            followed_up = singles;
            continue;
        }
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
