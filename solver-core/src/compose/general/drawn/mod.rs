//! Generating the variants whose clues are drawn: lines, dots, and numbers outside the board.
//!
//! A random grid has few long lines, and almost no symmetric ones. So this works as a setter does.
//! It draws a clue first, and then changes the solution to fit. When the board is full, it takes
//! away the givens and the clues that a player does not need.
//!
//! Here a *given* is a value in a cell, and a *clue* is a line, a dot or an outside number. The
//! engine is asked only whether a solution is unique, so tuning it does not change any puzzle.
//!
//! | Files | Their job |
//! |---|---|
//! | `sketch` | The clues so far, and a solution that fits them |
//! | `refill` | Changing the solution to fit a new clue |
//! | `lines`, `dots`, `outside` | Choosing the places of one family of clues each |
//! | `thin` | Taking away what is not needed |

mod dots;
mod lines;
mod outside;
mod refill;
mod sketch;
mod thin;

use std::num::NonZeroU32;

use self::sketch::Sketch;
pub use self::thin::thin;
use crate::compose::{Impossible, Request};
use crate::logic::Level;
use crate::{Budget, GaveUp, Rng, Sudoku, Values, Variant};

/// Rejects a request for drawn variants that is clearly impossible.
pub fn check(request: &Request) -> Result<(), Impossible> {
    let fewest = fewest_givens(request);
    if request.level == Some(Level::Beginner) {
        Err(Impossible::DrawnLevel)
    } else if request.clues.is_some_and(|clues| clues < fewest) {
        Err(Impossible::FewClues(fewest))
    } else {
        Ok(())
    }
}

/// Some rules still hold when values trade places. Only a given can tell such values apart.
pub fn fewest_givens(request: &Request) -> usize {
    let drawn: Vec<Variant> = request.drawn().collect();
    match (&drawn[..], request.kind.size().side()) {
        // 2 and 3 can trade places, if 8 and 7 do too. So can 1 and 4, if 9 and 6 do too.
        ([Variant::Xv], 6 | 8) => 1,
        ([Variant::Xv], ..=9) => 2,
        // No mark touches 5 or a value above 9, so all of these except one must be given as well.
        ([Variant::Xv], side) => side - 7,
        // Every value can trade places with its opposite, as 1 with 9 and 2 with 8.
        ([Variant::Whispers | Variant::Renban] | [Variant::Whispers, Variant::Renban], _) => 1,
        _ => 0,
    }
}

/// Draws clues on the empty `board`, starting from one of its solutions. Returns `None` if one of
/// the variants found no place.
pub fn sketch<'a>(
    request: &'a Request,
    (board, solution): (Sudoku, Values),
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Sketch<'a>>, GaveUp> {
    let mut sketch = Sketch::new(request, board, solution);
    lines::draw(&mut sketch, rng, budget)?;
    dots::draw(&mut sketch, rng, budget)?;
    outside::draw(&mut sketch, rng, budget)?;
    let has_all = request.drawn().all(|variant| sketch.rules_of(variant).next().is_some());
    Ok(has_all.then_some(sketch))
}

/// Returns one of `choices` at random, or `None` if there are none.
fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> Option<T> {
    NonZeroU32::new(choices.len() as u32).map(|count| choices[rng.below(count) as usize])
}
