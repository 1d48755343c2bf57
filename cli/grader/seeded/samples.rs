//! The sample grids that the checks use as inputs. They are made from the seed, with the reference's
//! last lesson.
//!
//! | Kind | The grid |
//! |---|---|
//! | `full` | Is a solved grid |
//! | `proper` | Has exactly one solution, and no clue that could be removed |
//! | `gentle` | Is a proper puzzle with extra clues, so that plain backtracking solves it quickly |
//! | `stalled` | Is a proper puzzle after all singles are placed, and is not yet solved |
//! | `several` | Has more than one solution |
//! | `impossible` | Has no clash, but has no solution either |
//! | `clashing` | Has the same digit twice in a unit |
//! | `diagonal` | Has at least one solution as a diagonal Sudoku |

use super::*;

#[test]
fn make() {
    let (mut rng, budget) = (Rng::new(seed(), 0), &mut Budget::new(u64::MAX));
    let mut dice = Dice::new();
    let keep = |kind: &str, grid: Grid| record(kind, || grid);
    for round in 0..64 {
        let full = random_grid(&mut rng, budget).unwrap();
        let proper = dig(&full, &mut rng, budget).unwrap();
        // Harder techniques are easiest to test on a grid that has no singles left.
        let stalled = deduce(&proper, budget).unwrap().to_grid();
        if stalled != full {
            keep("stalled", stalled);
        }
        if round >= 8 {
            continue;
        }
        let mut gentle = proper;
        for cell in Cell::all().filter(|_| dice.below(4) == 0) {
            gentle[cell] = full[cell];
        }
        let with = |mut grid: Grid, cell: Cell, digit: Option<Digit>| {
            grid[cell] = digit;
            grid
        };
        let clue = dice.pick(Cell::all().filter(|&cell| proper[cell].is_some()));
        let marks = |grid: Grid| {
            let blanks = Cell::all().filter(move |&cell| grid[cell].is_none());
            blanks.flat_map(|cell| Digit::all().map(move |digit| (cell, digit)))
        };
        let wrong = marks(gentle).filter(|&(cell, digit)| full[cell] != Some(digit));
        let wrong = wrong.map(|(cell, digit)| with(gentle, cell, Some(digit)));
        let (impossible, clashing): (Vec<_>, Vec<_>) =
            wrong.partition(|grid| validate(grid).is_ok());

        keep("full", full);
        keep("proper", proper);
        keep("gentle", gentle);
        keep("several", with(proper, clue, None));
        keep("impossible", dice.pick(impossible));
        keep("clashing", dice.pick(clashing));
        keep("diagonal", diagonal(&mut rng, &mut dice));
    }
}

/// A diagonal Sudoku with about half of its cells blank. It has a solution, and may have several.
fn diagonal(rng: &mut Rng, dice: &mut Dice) -> Grid {
    loop {
        let mut grid = Grid::EMPTY;
        let [mut falling, mut rising] = [(); 2].map(|()| Digit::all().collect::<Vec<_>>());
        shuffle(&mut falling, rng);
        shuffle(&mut rising, rng);
        for row in 0..9 {
            grid[Cell::at(row, row).unwrap()] = Some(falling[row]);
            grid[Cell::at(row, 8 - row).unwrap()] = Some(rising[row]);
        }
        if falling[4] == rising[4]
            && validate(&grid).is_ok()
            && let Ok(Some(mut puzzle)) = solve(&grid, &mut Budget::new(1000))
        {
            Cell::all().filter(|_| dice.below(2) == 0).for_each(|cell| puzzle[cell] = None);
            return puzzle;
        }
    }
}
