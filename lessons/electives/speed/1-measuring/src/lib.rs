//! Before you make anything faster, build a stopwatch that is hard to fool.

mod entrant;
mod lines;

use std::time::Duration;

pub use entrant::{Answers, Entrant, Foul, one_by_one};
pub use lesson_28::*;
pub use lines::line_order;

/// The same puzzle in other clothes: its digits renamed, and its rows and columns reordered.
///
/// It draws from `rng` three times: a [`shuffle`] of the digits 1 to 9, a [`line_order`] for the
/// rows, and one for the columns. The new cell at `(r, c)` shows the old one at
/// `(rows[r], columns[c])`, with each digit `d` renamed to `digits[d.index()]`.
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

/// The middle one of `times` by length. Of two in the middle it is the longer, and of none, zero.
pub fn median(times: &[Duration]) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted.get(sorted.len() / 2).copied().unwrap_or(Duration::ZERO)
}

/// How long `entrant` takes over `batch`, with a default budget. Every puzzle has a solution.
///
/// `clock` tells the time since some fixed moment. Read it just before and just after the solving.
///
/// # Errors
///
/// [`Foul::GaveUp`] if the budget runs out, or else [`Foul::Wrong`] with the first puzzle whose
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

/// Each entrant's median time over `rounds` rounds.
///
/// Round `n`, from 0, disguises the puzzles in order with one `Rng::new(0, n)`, and times each
/// entrant in turn on that batch.
///
/// # Errors
///
/// The first foul.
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
