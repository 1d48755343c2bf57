//! The killers of JSudoku: `3x3::k:`, and then a number for each cell, which is its cage's sum times
//! 256 plus the cage's id. `3x3:d:k:` adds the diagonals.

use super::{add_cages, place_in, stated, words};
use crate::format::read::{Fault, Findings, Item, Place, broken};
use crate::{BoxSize, Sudoku, Variant};

pub fn read(line: &str, start: Place, _: &mut Findings) -> Option<Item> {
    words(line).find_map(|word| {
        let (size, rest) = word.split_once(':')?;
        let (rules, cells) = rest.split_once(":k:")?;
        Some(stated(killer(size.parse().ok()?, rules, cells), place_in(line, start, word)))
    })
}

fn killer(size: BoxSize, rules: &str, cells: &str) -> Result<Sudoku, Fault> {
    let mut sudoku = Sudoku::new(size);
    match rules {
        // The format does not say whether the rows or the columns of a box come first.
        _ if size != size.transposed() => return Err(Fault::other_rule("oblong boxes in JSudoku")),
        "" => {}
        "d" => sudoku.add_variant(Variant::Diagonal)?,
        _ => return Err(Fault::other_rule(&format!("the {rules} of JSudoku"))),
    }
    let numbers: Vec<u32> = cells.split(':').map_while(|cell| cell.parse().ok()).collect();
    if numbers.len() != size.side().pow(2) {
        return Err(Fault::length(size.side(), numbers.len()));
    }
    let (cages, sums): (Vec<_>, Vec<_>) =
        numbers.iter().map(|&cell| (cell as usize, cell / 256)).unzip();
    add_cages(&mut sudoku, &cages, &sums).map(|()| sudoku)
}

/// Reports an error for SumoCue's own format, so that such a line is not skipped as ordinary text.
pub fn sumocue(line: &str, start: Place, _: &mut Findings) -> Option<Item> {
    let why = "SumoCue's own format is not read; use JSudoku's 3x3::k: or the JSON of f-puzzles";
    line.contains("SumoCueV1=").then(|| Err(broken(start, why)))
}
