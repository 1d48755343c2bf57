//! Finding the neighbours of a puzzle, which differ from it by only a few clues.

use super::checker::Checker;
use super::pattern::Pattern;
use crate::{Cell, GaveUp, Grid, candidates};

/// Returns the puzzles with one solution that you get by removing one orbit of clues and adding
/// another. Puzzle makers write this operation as {-1+1}.
pub(super) fn by_moving(
    puzzle: &Grid,
    orbits: &[Vec<Cell>],
    checker: &mut Checker,
) -> Result<Vec<Grid>, GaveUp> {
    let mut loosened = Vec::new();
    for dropped in orbits.iter().filter(|orbit| puzzle[orbit[0]].is_some()) {
        let loose = without(puzzle, dropped);
        let blank = orbits.iter().filter(|orbit| loose[orbit[0]].is_none());
        loosened.extend(blank.map(|orbit| (loose, &orbit[..])));
    }
    unique_fillings(loosened, checker)
}

/// Returns the puzzles with one solution that you get by changing the digits in up to two of the
/// pattern's cells.
pub(super) fn by_changing(
    puzzle: &Grid,
    pattern: &Pattern,
    checker: &mut Checker,
) -> Result<Vec<Grid>, GaveUp> {
    let with_earlier = |b: Cell| pattern.cells().take_while(move |&a| a != b).map(move |a| [a, b]);
    let pairs: Vec<_> = pattern.cells().flat_map(with_earlier).collect();
    unique_fillings(pairs.iter().map(|pair| (without(puzzle, pair), &pair[..])).collect(), checker)
}

/// Removes redundant orbits from each puzzle, in order, as long as at least `fewest` clues remain.
pub(super) fn minimise(
    puzzles: &mut [Grid],
    orbits: &[Vec<Cell>],
    fewest: usize,
    checker: &mut Checker,
) -> Result<(), GaveUp> {
    let all = (0..puzzles.len()).flat_map(|index| orbits.iter().map(move |orbit| (index, orbit)));
    let mut spare: Vec<_> = all.collect();
    while !spare.is_empty() {
        let clues: Vec<_> = puzzles.iter().map(Grid::clue_count).collect();
        spare.retain(|&(index, orbit)| {
            puzzles[index][orbit[0]].is_some() && clues[index] >= fewest + orbit.len()
        });
        let trials: Vec<_> =
            spare.iter().map(|&(index, orbit)| without(&puzzles[index], orbit)).collect();
        let mut counts = checker.counts(&trials, 2)?.into_iter();
        spare.retain(|_| counts.next() == Some(1));
        for (index, orbit) in spare.chunk_by(|a, b| a.0 == b.0).map(|of_one| of_one[0]) {
            puzzles[index] = without(&puzzles[index], orbit);
        }
    }
    Ok(())
}

/// Returns every way to fill the listed cells of each grid that leaves exactly one solution.
///
/// Each pass fills one cell in every grid. That way the engine receives batches, and a grid with no
/// solution is dropped early.
fn unique_fillings(
    mut open: Vec<(Grid, &[Cell])>,
    checker: &mut Checker,
) -> Result<Vec<Grid>, GaveUp> {
    let mut found = Vec::new();
    while !open.is_empty() {
        let (mut trials, mut rests) = (Vec::new(), Vec::new());
        for (mut grid, cells) in open.drain(..) {
            for digit in candidates(&grid, cells[0]) {
                grid[cells[0]] = Some(digit);
                trials.push(grid);
                rests.push(&cells[1..]);
            }
        }
        for ((count, grid), rest) in checker.counts(&trials, 2)?.into_iter().zip(trials).zip(rests)
        {
            match (count, rest) {
                (1, []) => found.push(grid),
                (1.., [_, ..]) => open.push((grid, rest)),
                _ => {}
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    Ok(found)
}

fn without(puzzle: &Grid, cells: &[Cell]) -> Grid {
    let mut loose = *puzzle;
    cells.iter().for_each(|&cell| loose[cell] = None);
    loose
}
