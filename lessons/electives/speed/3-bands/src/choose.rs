//! A better place to guess, which bitboards make cheap to find.

use elective_speed_2::{Bitboards, Cell, PEER_SETS, cell_to_guess, cells_in, tally};

/// Of the cells with two candidates, the one with the most open peers, where a guess has the most
/// to act on. Ties go to the highest. If no cell has two, this is [`cell_to_guess`].
pub fn busiest_pair(boards: &Bitboards) -> Option<Cell> {
    let [_, open, three] = tally(boards);
    let open_peers = |cell: &Cell| (PEER_SETS[cell.index()] & open).count_ones();
    cells_in(open & !three).max_by_key(open_peers).or_else(|| cell_to_guess(boards))
}
