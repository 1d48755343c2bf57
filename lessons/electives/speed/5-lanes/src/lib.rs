//! A sweep has no branches, so one sweep can work on eight puzzles at the same time.

mod wide;

pub use elective_speed_4::*;
pub use wide::{LANES, Wide, WideBands};

/// Replaces the position in one lane of `wide` with `boards`. The other lanes do not change.
pub fn put_lane(wide: &mut WideBands, lane: usize, boards: &Bitboards) {
    let bands = split_bands(boards);
    for band in 0..3 {
        for digit in 0..9 {
            wide[band][digit].0[lane] = bands[band][digit];
        }
    }
}

/// A copy of the position in one lane of `wide`.
pub fn take_lane(wide: &WideBands, lane: usize) -> Bitboards {
    let mut bands = [[0; 9]; 3];
    for band in 0..3 {
        for digit in 0..9 {
            bands[band][digit] = wide[band][digit].0[lane];
        }
    }
    join_bands(&bands)
}

/// The search of one puzzle, stored as data so that it can be paused between sweeps.
#[derive(Clone, Debug, Default)]
pub struct Job {
    /// The index of the puzzle in its batch.
    pub index: usize,
    /// The positions that are still to be tried. The next one to try is the last.
    pub stack: Vec<Bitboards>,
}

impl Job {
    /// The search of `puzzle`, before its first node.
    pub fn new(index: usize, puzzle: &Grid) -> Job {
        Job { index, stack: vec![to_bitboards(puzzle)] }
    }

    /// Continues the search from a settled position.
    ///
    /// If the position is solved, this empties the stack and returns the solution. Otherwise it
    /// adds the [`guesses`] for the [`busiest_pair`] to the stack and returns `None`. The guess
    /// with the lowest digit must be the next to be popped.
    pub fn visit(&mut self, settled: Bitboards) -> Option<Grid> {
        let Some(cell) = busiest_pair(&settled) else {
            self.stack.clear();
            return Some(from_bitboards(&settled));
        };
        self.stack.extend(guesses(settled, cell).rev());
        None
    }
}

/// Solves `batch` with one puzzle in each lane. A call of `sweep_all` sweeps all the lanes once.
///
/// When a lane's position is dead or settled, the lane gets a new position before the next sweep.
/// That position comes from the lane's own job, or from the next puzzle if the job is finished.
/// Each position that is put in a lane costs one node. There is no sweep when every lane is idle.
///
/// The given [`solve_many`] calls this function, so do not call `solve_many` from here.
///
/// # Errors
///
/// [`GaveUp`] if the budget, which the puzzles share, runs out.
pub fn solve_in_lanes(
    batch: &[Grid],
    budget: &mut Budget,
    sweep_all: &mut dyn FnMut(&mut WideBands) -> Report<Wide>,
) -> Answers {
    let mut answers = vec![None; batch.len()];
    let mut waiting = batch.iter().enumerate().map(|(index, puzzle)| Job::new(index, puzzle));
    let mut jobs: [Job; LANES] = Default::default();
    let mut is_busy = [false; LANES];
    let mut wide = WideBands::default();
    loop {
        for (lane, job) in jobs.iter_mut().enumerate() {
            if is_busy[lane] {
                continue;
            }
            if job.stack.is_empty() {
                *job = waiting.next().unwrap_or_default();
            }
            if let Some(boards) = job.stack.pop() {
                budget.spend(1)?;
                put_lane(&mut wide, lane, &boards);
                is_busy[lane] = true;
            }
        }
        if !is_busy.contains(&true) {
            return Ok(answers);
        }
        let report = sweep_all(&mut wide);
        for (lane, job) in jobs.iter_mut().enumerate() {
            if report.dead.0[lane] != 0 {
                is_busy[lane] = false;
            } else if is_busy[lane] && report.changed.0[lane] == 0 {
                answers[job.index] = job.visit(take_lane(&wide, lane));
                is_busy[lane] = false;
            }
        }
    }
}

/// Gives the same answers as [`solve_sweeps`], in the same number of nodes, for a whole batch.
///
/// # Errors
///
/// [`GaveUp`] if the budget, which the puzzles share, runs out.
pub fn solve_many(batch: &[Grid], budget: &mut Budget) -> Answers {
    solve_in_lanes(batch, budget, &mut sweep)
}
