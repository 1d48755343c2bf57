//! Generating the cages of a killer.
//!
//! Each cell starts as its own cage, which reveals the whole solution. Then neighbouring cages are
//! merged, as long as the puzzle keeps one solution and does not become too hard.

use super::jigsaw::neighbours;
use crate::logic::Level;
use crate::{GaveUp, Rng, Rule, Square, Sudoku, Values, shuffle};

/// Returns a copy of `board` with no clues, and with cages whose sums come from `solution`.
pub fn cage(
    board: &Sudoku,
    solution: &Values,
    level: Option<Level>,
    rng: &mut Rng,
    is_acceptable: &mut dyn FnMut(&Sudoku) -> Result<bool, GaveUp>,
) -> Result<Sudoku, GaveUp> {
    let (side, values) = (solution.side(), solution.iter().collect::<Vec<u8>>());
    let largest = match level {
        // On a large board, a cage of more than three cells has too many combinations for a person.
        _ if side > 12 => 3,
        Some(Level::Easy) => 3,
        Some(Level::Medium) => 4,
        _ => 5.min(side - 1),
    };
    let walls_of = |cell| {
        neighbours(cell, side)
            .filter(move |&neighbour| neighbour > cell)
            .map(move |neighbour| [cell, neighbour])
    };
    let mut walls: Vec<_> = (0..values.len()).flat_map(walls_of).collect();
    shuffle(&mut walls, rng);

    // A cage is identified by the index of its first cell. Cages of one cell are merged first, so
    // that few of them remain.
    let mut cage_of: Vec<_> = (0..values.len()).collect();
    for lone_cells in [2, 1, 0] {
        for wall in &walls {
            let [first, second] = wall.map(|cell| cage_of[cell]);
            let cells: Vec<_> = (0..values.len())
                .filter(|&cell| [first, second].contains(&cage_of[cell]))
                .collect();
            let is_lone = |cage| cells.iter().filter(|&&cell| cage_of[cell] == cage).count() == 1;
            let repeats = |&a: &usize| cells.iter().any(|&b| a != b && values[a] == values[b]);
            let is_due = usize::from(is_lone(first)) + usize::from(is_lone(second)) == lone_cells;
            if first != second && is_due && cells.len() <= largest && !cells.iter().any(repeats) {
                let mut merged = cage_of.clone();
                cells.iter().for_each(|&cell| merged[cell] = cells[0]);
                if is_acceptable(&with_cages(board, &merged, solution))? {
                    cage_of = merged;
                }
            }
        }
    }
    Ok(with_cages(board, &cage_of, solution))
}

fn with_cages(board: &Sudoku, cage_of: &[usize], solution: &Values) -> Sudoku {
    let (mut board, mut cages) = (board.clone(), vec![Vec::new(); cage_of.len()]);
    for (cell, &cage) in cage_of.iter().enumerate() {
        cages[cage].push(Square::at(cell, solution.side()));
    }
    for cells in cages {
        let sum = cells.iter().filter_map(|&square| solution.get(square)).map(u32::from).sum();
        board.add_rule(Rule::Cage(cells, Some(sum))).expect("a few cells of the board");
    }
    board
}
