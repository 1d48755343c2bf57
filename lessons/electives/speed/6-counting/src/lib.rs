//! Count every solution of a puzzle as fast as you can, by a design of your own.

mod puzzles;

pub use elective_speed_5::*;
pub use puzzles::COUNTING_PUZZLES;

/// The exact number of solutions of `puzzle`. It is 0 if two clues clash.
///
/// It spends one node for the puzzle, and at least one more for each guess that it makes.
///
/// # Errors
///
/// [`GaveUp`] if the budget runs out before the count is complete.
pub fn count_all(puzzle: &Grid, budget: &mut Budget) -> Result<u128, GaveUp> {
    use std::collections::HashMap;

    /// This limits the memory of the cache to a few tens of megabytes.
    const CACHE_LIMIT: usize = 100_000;

    /// The solutions that `boards` allow. `cache` holds the counts of earlier positions.
    fn count(
        boards: Bitboards,
        cache: &mut HashMap<Bitboards, u128>,
        budget: &mut Budget,
    ) -> Result<u128, GaveUp> {
        budget.spend(1)?;
        let Some(boards) = settle_bands(boards) else {
            return Ok(0);
        };
        let Some(cell) = cell_to_guess(&boards) else {
            return Ok(1);
        };

        // The decided digits have been removed from their peers, so they have no further effect.
        // Two positions with the same candidates in the same open cells have the same count.
        let [_, open, _] = tally(&boards);
        let key = boards.map(|places| places & open);
        if let Some(&total) = cache.get(&key) {
            return Ok(total);
        }

        let mut total = 0;
        for guess in guesses(boards, cell) {
            total += count(guess, cache, budget)?;
        }
        if cache.len() == CACHE_LIMIT {
            cache.clear();
        }
        cache.insert(key, total);
        Ok(total)
    }

    count(to_bitboards(puzzle), &mut HashMap::new(), budget)
}
