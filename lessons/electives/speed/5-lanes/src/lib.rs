//! A sweep asks no questions, so one sweep can serve eight puzzles side by side.

mod wide;

pub use elective_speed_4::*;
pub use wide::{LANES, Wide, WideBands};

/// Writes `boards`, cut into bands, to one lane. The other lanes stay as they are.
pub fn put_lane(wide: &mut WideBands, lane: usize, boards: &Bitboards) {
    let bands = split_bands(boards);
    for (word, &places) in wide.as_flattened_mut().iter_mut().zip(bands.as_flattened()) {
        word.0[lane] = places;
    }
}

/// The position in one lane.
pub fn take_lane(wide: &WideBands, lane: usize) -> Bitboards {
    join_bands(&wide.each_ref().map(|band| band.each_ref().map(|word| word.0[lane])))
}

/// The search of one puzzle, kept as data so that it can wait between sweeps.
#[derive(Clone, Debug, Default)]
pub struct Job {
    /// Which puzzle of the batch this is.
    pub index: usize,
    /// The positions that are still to be tried. The next one is last.
    pub stack: Vec<Bitboards>,
}

impl Job {
    /// The search of `puzzle`, before its first node.
    pub fn new(index: usize, puzzle: &Grid) -> Job {
        Job { index, stack: vec![to_bitboards(puzzle)] }
    }

    /// Goes on from a settled position. If it is solved, this empties the stack and returns the
    /// solution. If not, it stacks the [`guesses`] at the [`busiest_pair`], so that the lowest
    /// digit comes off first.
    pub fn visit(&mut self, settled: Bitboards) -> Option<Grid> {
        let Some(cell) = busiest_pair(&settled) else {
            self.stack.clear();
            return Some(from_bitboards(&settled));
        };
        self.stack.extend(guesses(settled, cell).rev());
        None
    }
}

/// Solves `batch` with a puzzle in each lane, calling `sweep_all` to sweep the lanes once.
///
/// A lane whose position is dead or settled takes its next one before the next sweep: from its own
/// job, or else from the next puzzle. Each position that is put in a lane costs one node.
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

/// The answers of [`solve_sweeps`] to each puzzle, in the same number of nodes, but sooner.
///
/// # Errors
///
/// [`GaveUp`] if the budget, which the puzzles share, runs out.
pub fn solve_many(batch: &[Grid], budget: &mut Budget) -> Answers {
    solve_in_lanes(batch, budget, &mut sweep)
}
