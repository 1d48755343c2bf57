//! A *dive* is a short depth-first search in which each puzzle uses only one lane.
//!
//! The main search gives a lane to both halves of every branch. That wastes nothing on a puzzle
//! with one solution, because its whole tree must be searched anyway. But if a puzzle has many
//! solutions, the first path down the tree usually ends the search. The work on the other paths,
//! which is about half of the total, is then wasted.
//!
//! In a dive, each round saves a copy of all the lanes, called a *frame*. A lane that reaches a
//! dead end or a solution goes back to the frame of its last branch, and takes the other half of
//! that branch. The number of frames is limited, so a puzzle that takes too long is left to the
//! main search.

use fearless_simd::prelude::*;

use super::choose::choose;
use super::fresh::Fresh;
use super::job::{Job, Tally};
use super::moves::{LaneState, Plan, Transfer, move_positions};
use super::stack::{ROWS, Window};
use super::sweep::propagate_singles;
use super::vector::*;
use crate::bits::bits;

/// How many frames there are, and so how many rounds a puzzle may take.
const FRAMES: usize = 32;

/// How many different frames the lanes can go back to in one round. A lane that needs a further
/// frame waits for the next round.
const SOURCES: usize = 3;

/// A dive branches sooner than the main search, since most of its guesses lead to a solution.
const STALL_THRESHOLD: u16 = 16;

/// Used in place of a frame's number when the lane has no branch left to try.
const NO_FRAME: u16 = u16::MAX;

/// Whether a dive can be used for this job. The job must be a batch, and must ask only whether each
/// puzzle has a solution, or whether it has a second one.
pub fn is_suitable(job: &Job) -> bool {
    let is_batch = job.inputs.len() >= 2 * MOST_LANES;
    is_batch && job.limit <= 2 && job.to_report < job.limit && job.nodes > FRAMES as u64
}

#[derive(Clone, Copy)]
struct Frame<S: Simd> {
    rows: [Vector<S>; ROWS],
    /// For each lane that branched in this frame, the frame of its previous branch.
    earlier: Vector<S>,
}

pub struct Dive<S: Simd> {
    /// A ring buffer. It is allocated only at the first dive, because most programs never dive.
    frames: Vec<Frame<S>>,
}

/// Where each lane is in its search.
struct Paths<S: Simd> {
    /// For each lane, the frame of its latest branch that still has an untried half.
    latest: Vector<S>,
    /// How many rounds each lane has spent on its current puzzle.
    ages: Vector<S>,
    /// The lanes that are about to branch. `returning` holds the lanes that must backtrack.
    stalled: u64,
    returning: u64,
}

impl<S: Simd> Dive<S> {
    pub fn new() -> Self {
        Dive { frames: Vec::new() }
    }

    /// Runs the dive. The tally of each puzzle that the dive settles is marked as finished. The
    /// other tallies are left as they were.
    #[inline(never)]
    pub fn run(
        &mut self,
        simd: S,
        job: &Job,
        lanes: &mut LaneState<S>,
        fresh: &mut Fresh,
        tallies: &mut [Tally],
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                let none = splat(simd, 0);
                self.frames.resize(FRAMES, Frame { rows: [none; ROWS], earlier: none });
                let mut paths = Paths { latest: none, ages: none, stalled: 0, returning: 0 };
                lanes.busy = 0;
                for frame in (0..FRAMES).cycle() {
                    fresh.load(simd, job.inputs);
                    // With most lanes idle, the main search is quicker, even from the start.
                    let in_use = (lanes.busy | paths.returning).count_ones() as usize;
                    if fresh.stack.len == 0 && in_use <= width::<S>() / 4 {
                        break;
                    }
                    self.move_lanes(simd, frame, &mut paths, lanes, fresh);
                    round(simd, job, &mut paths, lanes, tallies);
                }
            },
        );
        for tally in tallies.iter_mut().filter(|tally| !tally.is_finished) {
            tally.solutions = 0;
        }
    }

    /// Saves the lanes in `frame`. Then each lane that needs to do so branches, backtracks or takes
    /// a new puzzle.
    #[inline(always)]
    fn move_lanes(
        &mut self,
        simd: S,
        frame: usize,
        paths: &mut Paths<S>,
        lanes: &mut LaneState<S>,
        fresh: &mut Fresh,
    ) {
        let mask = |lanes| Mask::<S>::from_bitmask(simd, lanes);
        let in_use = lanes.busy | paths.returning;
        self.frames[frame].earlier = paths.latest;
        let mut sources = [(frame, mask(0)); SOURCES];
        for source in &mut sources {
            // If no lane is returning, this picks an arbitrary frame, but no lane loads from it.
            let lane = paths.returning.trailing_zeros() as usize % width::<S>();
            let wanted = paths.latest[lane];
            let served = paths.returning & paths.latest.simd_eq(wanted).to_bitmask();
            *source = (usize::from(wanted) % FRAMES, mask(served));
            paths.latest = source.1.select(self.frames[source.0].earlier, paths.latest);
            paths.returning &= !served;
        }
        paths.latest = mask(paths.stalled).select(splat(simd, frame as u16), paths.latest);
        paths.latest = mask(in_use).select(paths.latest, splat(simd, NO_FRAME));
        paths.ages = mask(in_use).select(paths.ages + 1, splat(simd, 1));

        let popped = fresh.pop(width::<S>() - in_use.count_ones() as usize);
        let branches = choose(simd, &lanes.board, paths.stalled);
        let plan = Plan::new(simd, in_use, paths.stalled, branches, 0, popped);
        let frames = self.frames.first_chunk_mut().expect("they are allocated");
        let transfer = Frames { frames, frame, sources, fresh: fresh.stack.window(popped.first) };
        move_positions(simd, &plan, lanes, transfer);
        lanes.busy &= !paths.returning;
    }
}

/// Propagates, and then decides what each lane does next.
#[inline(always)]
fn round<S: Simd>(
    simd: S,
    job: &Job,
    paths: &mut Paths<S>,
    lanes: &mut LaneState<S>,
    tallies: &mut [Tally],
) {
    let status = propagate_singles(simd, &mut lanes.board);
    let dead = lanes.busy & status.dead.to_bitmask();
    let solved = lanes.busy & !dead & status.complete.to_bitmask();
    let mut ended = (dead | solved) & paths.latest.simd_eq(NO_FRAME).to_bitmask();
    for lane in bits(solved) {
        let tally = &mut tallies[usize::from(lanes.puzzles[lane])];
        tally.solutions += 1;
        ended |= u64::from(tally.solutions == job.limit) << lane;
    }
    for lane in bits(ended) {
        let tally = &mut tallies[usize::from(lanes.puzzles[lane])];
        // A puzzle whose solution is wanted is left to the main search.
        tally.is_finished = job.to_report == 0 || tally.solutions != 1;
        tally.nodes = if tally.is_finished { paths.ages[lane].into() } else { 1 };
    }
    let goes_on = !ended & paths.ages.simd_lt(FRAMES as u16).to_bitmask();
    paths.returning = (paths.returning | dead | solved) & goes_on;
    lanes.busy &= !(dead | solved) & goes_on;
    paths.stalled = lanes.busy & status.stalled(STALL_THRESHOLD);
}

/// Saves the lanes' positions in a frame, and loads the lanes from earlier frames and from new
/// puzzles.
struct Frames<'a, S: Simd> {
    frames: &'a mut [Frame<S>; FRAMES],
    frame: usize,
    sources: [(usize, Mask<S>); SOURCES],
    fresh: Window<'a>,
}

impl<S: Simd> Transfer<S> for Frames<'_, S> {
    #[inline(always)]
    fn move_field(&mut self, plan: &Plan<S>, row: usize, mut field: Vector<S>) -> Vector<S> {
        self.frames[self.frame % FRAMES].rows[row] = field;
        for (source, lanes) in self.sources {
            field = lanes.select(self.frames[source % FRAMES].rows[row], field);
        }
        self.fresh.move_field(plan, row, field)
    }
}
