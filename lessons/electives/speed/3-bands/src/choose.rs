//! A better place to guess, which bitboards make cheap to find.

use elective_speed_2::{Bitboards, Cell, PEER_SETS, cell_to_guess, cells_in, tally};

/// Among the cells with two candidates, the one with the most open peers, because a guess there
/// affects the most cells. Of several such cells, it picks the one with the highest index. If no
/// cell has exactly two candidates, it picks the same cell as [`cell_to_guess`].
pub fn busiest_pair(boards: &Bitboards) -> Option<Cell> {
    let [_, open, three] = tally(boards);
    let open_peers = |cell: &Cell| (PEER_SETS[cell.index()] & open).count_ones();
    cells_in(open & !three).max_by_key(open_peers).or_else(|| cell_to_guess(boards))
}
