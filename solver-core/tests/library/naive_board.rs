//! The plain twin of the boards' engine: backtracking, straight from the words of each rule.

use solver_core::{Rule, Square, Sudoku};

/// Every solution, in lexicographic order.
pub fn solutions(board: &Sudoku, limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    extend(board, &mut Vec::new(), limit, &mut found);
    found
}

fn extend(board: &Sudoku, values: &mut Vec<u8>, limit: usize, found: &mut Vec<Vec<u8>>) {
    let side = board.side();
    if values.len() == side * side {
        return found.push(values.clone());
    }
    for value in 1..=side as u8 {
        values.push(value);
        if found.len() < limit && last_fits(board, values) {
            extend(board, values, limit, found);
        }
        values.pop();
    }
}

fn last_fits(board: &Sudoku, values: &[u8]) -> bool {
    let (side, regions, last) = (board.side(), board.regions(), values.len() - 1);
    let square = |at: usize| Square::new(at / side, at % side).unwrap();
    let (own, value) = (square(last), values[last]);
    let known =
        |at: usize| values.get(at).copied().unwrap_or(board.givens().get(square(at)).unwrap_or(0));
    let has_its_sum = |rule: &Rule| match rule {
        Rule::Cage(cells, Some(sum)) if cells.iter().max() == Some(&own) => {
            cells.iter().map(|cell| u32::from(values[cell.index(side)])).sum::<u32>() == *sum
        }
        _ => true,
    };
    let is_allowed = match board.givens().get(own) {
        None => board.marks().is_none_or(|marks| marks[own].contains(value)),
        Some(given) => given == value,
    };
    is_allowed
        && board.rules().iter().all(has_its_sum)
        && !(0..side * side)
            .any(|at| at != last && known(at) == value && see(board, &regions, own, square(at)))
}

fn see(board: &Sudoku, regions: &[Option<u8>], a: Square, b: Square) -> bool {
    let side = board.side();
    let region = |square: Square| regions[square.index(side)];
    let apart = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    let by_rule = |rule: &Rule| match rule {
        Rule::RisingDiagonal => {
            [a, b].iter().all(|square| square.row() + square.column() == side - 1)
        }
        Rule::FallingDiagonal => [a, b].iter().all(|square| square.row() == square.column()),
        Rule::AntiKnight => apart == (1, 2) || apart == (2, 1),
        Rule::AntiKing => apart.0 <= 1 && apart.1 <= 1,
        Rule::ExtraRegion(cells) | Rule::Cage(cells, _) => cells.contains(&a) && cells.contains(&b),
        other => panic!("the twin does not know {other:?}"),
    };
    apart.0 == 0
        || apart.1 == 0
        || region(a).is_some() && region(a) == region(b)
        || board.rules().iter().any(by_rule)
}
