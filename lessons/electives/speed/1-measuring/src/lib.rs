//! Before you make anything faster, build a way to measure speed that you can trust.

mod entrant;
mod lines;

use std::time::Duration;

pub use entrant::{Answers, Entrant, Foul, one_by_one};
pub use lesson_28::*;
pub use lines::line_order;

/// A copy of `puzzle` with its digits renamed, and its rows and columns reordered.
///
/// It uses `rng` for three things, in this order: a [`shuffle`] of the digits 1 to 9 (`digits`), a
/// [`line_order`] for the `rows`, and a [`line_order`] for the `columns`. The new cell at `(r, c)`
/// is a copy of the old cell at `(rows[r], columns[c])`. An old digit `d` becomes
/// `digits[d.index()]`.
pub fn disguise(puzzle: &Grid, rng: &mut Rng) -> Grid {
    let mut digits: Vec<Digit> = Digit::all().collect();
    shuffle(&mut digits, rng);
    let (rows, columns) = (line_order(rng), line_order(rng));
    let mut disguised = Grid::EMPTY;
    for cell in Cell::all() {
        let old = Cell::at(rows[cell.row()], columns[cell.column()]).expect("both are below 9");
        disguised[cell] = puzzle[old].map(|digit| digits[digit.index()]);
    }
    disguised
}

/// The time that is in the middle when `times` are sorted. If two times are in the middle, this is
/// the longer one. If there are no times, it is zero.
pub fn median(times: &[Duration]) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted.get(sorted.len() / 2).copied().unwrap_or(Duration::ZERO)
}

/// How long `entrant` takes to solve the whole of `batch` in one call, with a default budget. You
/// may assume that every puzzle has a solution.
///
/// `clock` returns the time since some fixed moment. Read it just before and just after the
/// solving, so that the time does not include checking the answers.
///
/// # Errors
///
/// [`Foul::GaveUp`] if the budget runs out. Otherwise [`Foul::Wrong`], with the first puzzle whose
/// answer is missing or does not pass [`verify`].
pub fn time_batch(
    entrant: &Entrant,
    batch: &[Grid],
    clock: &mut dyn FnMut() -> Duration,
) -> Result<Duration, Foul> {
    let start = clock();
    let answers = (entrant.solve)(batch, &mut Budget::default());
    let time = clock() - start;

    let answers = answers.map_err(|GaveUp| Foul::GaveUp(entrant.name))?;
    for (index, puzzle) in batch.iter().enumerate() {
        match answers.get(index) {
            Some(Some(answer)) if verify(puzzle, answer).is_ok() => {}
            _ => return Err(Foul::Wrong(entrant.name, *puzzle)),
        }
    }
    Ok(time)
}

/// The median time of each entrant over `rounds` rounds, in the order of `entrants`.
///
/// Rounds are numbered from 0. Round `n` makes one `Rng::new(0, n)`, and uses it to disguise each
/// of the original `puzzles`, in order. Then every entrant in turn is timed on that same batch.
///
/// # Errors
///
/// The first [`Foul`] that [`time_batch`] returns.
pub fn measure(
    entrants: &[Entrant],
    puzzles: &[Grid],
    rounds: u64,
    clock: &mut dyn FnMut() -> Duration,
) -> Result<Vec<Duration>, Foul> {
    let mut times = vec![Vec::new(); entrants.len()];
    for round in 0..rounds {
        let mut rng = Rng::new(0, round);
        let batch: Vec<Grid> = puzzles.iter().map(|puzzle| disguise(puzzle, &mut rng)).collect();
        for (entrant, times) in entrants.iter().zip(&mut times) {
            times.push(time_batch(entrant, &batch, clock)?);
        }
    }
    Ok(times.iter().map(|times| median(times)).collect())
}
