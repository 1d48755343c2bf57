//! The main loop of the search. One iteration of the loop is called a *round*.
//!
//! ```text
//! while any position is left:
//!     branch the stalled lanes, and fill the free ones
//!     propagate, in three sweeps over the boxes
//!     count the solved lanes, free those and the dead ends, and see which have stalled
//! ```

use fearless_simd::prelude::*;

use super::board;
use super::choose::choose;
use super::dive::{self, Dive};
use super::fresh::Fresh;
use super::job::{Job, Run, Tally};
use super::moves::{LaneState, Plan, Popped, copy_out, move_positions};
use super::stack::{PUZZLE, Stack};
use super::sweep::{Status, propagate};
use super::transpose::{Grids, pop_solutions};
use super::vector::*;
use crate::bits::bits;

const STALL_THRESHOLD: u16 = 6;

/// How many puzzles at the end of a batch are examined to decide whether the next batch starts with
/// a dive.
const SAMPLE: usize = 128;

pub struct Search<S: Simd> {
    simd: S,
    lanes: LaneState<S>,
    /// The untried halves of branches, which wait for a lane.
    pending: Stack,
    fresh: Fresh,
    /// Solutions that wait to be read out.
    solved: Stack,
    grids: Box<Grids>,
    tallies: Vec<Tally>,
    dive: Dive<S>,
    /// Whether many puzzles of the previous batch reached their limit of solutions. If so, the
    /// puzzles of this batch probably will too.
    is_diving: bool,
}

impl<S: Simd> Run for Search<S> {
    fn run(&mut self, mut job: Job) -> &[Tally] {
        let (gave_up, is_finished) =
            (job.limit > 0 && job.nodes == 0, job.limit == 0 || job.nodes == 0);
        let tally = Tally { solutions: 0, nodes: u64::from(!is_finished), gave_up, is_finished };
        self.tallies.clear();
        self.tallies.resize(job.inputs.len(), tally);
        // A callback that panicked may have left an earlier job unfinished.
        [&mut self.pending, &mut self.solved].into_iter().for_each(Stack::clear);
        if is_finished {
            return &self.tallies;
        }
        let (simd, count, may_dive) = (self.simd, self.tallies.len(), dive::is_suitable(&job));
        self.fresh.start(0..count);
        if may_dive && self.is_diving {
            self.dive.run(simd, &job, &mut self.lanes, &mut self.fresh, &mut self.tallies);
            self.fresh.start((0..count).filter(|&puzzle| !self.tallies[puzzle].is_finished));
        }
        self.lanes.busy = 0;
        simd.vectorize(
            #[inline(always)]
            || self.rounds(&mut job),
        );
        if may_dive {
            let sample = &self.tallies[count.saturating_sub(SAMPLE)..];
            let at_limit = sample.iter().filter(|tally| tally.solutions == job.limit);
            // A dive cannot report a solution. So if solutions are wanted, a dive helps only the
            // puzzles that reach the limit, and more of them are needed to make it pay.
            self.is_diving =
                at_limit.count() > sample.len() / if job.to_report == 0 { 8 } else { 2 };
        }
        &self.tallies
    }
}

impl<S: Simd> Search<S> {
    pub fn new(simd: S) -> Self {
        let lanes = LaneState { board: board::empty(simd), puzzles: splat(simd, 0), busy: 0 };
        let (pending, fresh, solved, tallies) = Default::default();
        let (grids, dive) = (Box::new([[None; 81]; MOST_LANES]), Dive::new());
        Search { simd, lanes, pending, fresh, solved, grids, tallies, dive, is_diving: false }
    }

    #[inline(always)]
    fn rounds(&mut self, job: &mut Job) {
        // Charging every branch to its puzzle would slow each round. So in a batch with large
        // budgets, only one round in `period` is charged, at `period` nodes for each branch.
        let period = if self.tallies.len() == 1 { 1 } else { (job.nodes / 4096).clamp(1, 61) };
        let (mut stalled, mut until_charge) = (0, period);
        loop {
            self.fresh.load(self.simd, job.inputs);
            self.branch_and_refill(stalled);
            if self.lanes.busy == 0 {
                if self.pending.is_empty() {
                    break;
                }
                stalled = 0;
                continue;
            }
            let status = propagate(self.simd, &mut self.lanes.board);
            stalled = self.collect_results(&status, job);

            until_charge -= 1;
            if until_charge == 0 {
                until_charge = period;
                self.charge(stalled, period, job.nodes);
                stalled &= self.lanes.busy;
            }
        }
        if self.solved.len > 0 {
            pop_solutions(self.simd, &mut self.solved, &mut self.grids, job.found);
        }
    }

    /// Branches the stalled lanes, and gives the free ones work.
    #[inline(always)]
    fn branch_and_refill(&mut self, stalled: u64) {
        let (simd, busy) = (self.simd, self.lanes.busy);
        self.pending.unspill();
        let free = width::<S>() - busy.count_ones() as usize;
        let copies = free.min(stalled.count_ones() as usize);
        let wanted = free - copies;
        // A round can pop from only one stack. Finishing the puzzles that are in progress comes
        // before starting new ones, unless that would leave more lanes idle.
        let too_few_pending = self.pending.len < wanted.min(self.fresh.stack.len);
        let mut popped = if too_few_pending { Popped::default() } else { self.pop_pending(wanted) };
        let mut source = &self.pending;
        if popped.which == 0 {
            (popped, source) = (self.fresh.pop(wanted), &self.fresh.stack);
        }
        let branches = match (stalled, popped.which) {
            (0, 0) => return,
            (0, _) => splat(simd, 0),
            _ => choose(simd, &self.lanes.board, stalled),
        };
        let plan = Plan::new(simd, busy, stalled, branches, copies, popped);
        // Copies are pushed only when no lane is free, so a round never both pushes and pops.
        if popped.which == 0 {
            move_positions(simd, &plan, &mut self.lanes, self.pending.push(plan.pushed));
        } else {
            move_positions(simd, &plan, &mut self.lanes, source.window(popped.first));
        }
    }

    /// Pops up to `wanted` pending branches. Branches of finished puzzles are dropped and are not
    /// counted.
    #[inline(always)]
    fn pop_pending(&mut self, wanted: usize) -> Popped {
        let (pending, mut popped, mut count) = (&mut self.pending, Popped::default(), 0);
        while count < wanted && pending.len > 0 && popped.which >> (width::<S>() - 1) == 0 {
            pending.len -= 1;
            let is_live = !self.tallies[usize::from(pending.get(PUZZLE, pending.len))].is_finished;
            popped = Popped { first: pending.len, which: popped.which << 1 | u64::from(is_live) };
            count += usize::from(is_live);
        }
        popped
    }

    /// Frees the lanes that are dead or solved, and returns the lanes that have stalled.
    #[inline(always)]
    fn collect_results(&mut self, status: &Status<S>, job: &mut Job) -> u64 {
        let alive = self.lanes.busy & !status.dead.to_bitmask();
        let solved = alive & status.complete.to_bitmask();
        self.lanes.busy = alive & !solved;

        let mut to_report = 0;
        for lane in bits(solved) {
            let puzzle = self.lanes.puzzles[lane];
            let tally = &mut self.tallies[usize::from(puzzle)];
            if !tally.is_finished {
                to_report |= u64::from(tally.solutions < job.to_report) << lane;
                tally.solutions += 1;
                if tally.solutions == job.limit {
                    self.finish(puzzle);
                }
            }
        }
        if to_report != 0 {
            // Emptying the stack first keeps its vectors aligned in the case where nearly every
            // lane is solved.
            if self.solved.len + to_report.count_ones() as usize > width::<S>() {
                pop_solutions(self.simd, &mut self.solved, &mut self.grids, job.found);
            }
            copy_out(self.simd, &self.lanes, to_report, &mut self.solved);
        }
        self.lanes.busy & status.stalled(STALL_THRESHOLD)
    }

    /// Charges `nodes` for each lane that is about to branch.
    #[inline(always)]
    fn charge(&mut self, branching: u64, nodes: u64, budget: u64) {
        for lane in bits(branching) {
            let puzzle = self.lanes.puzzles[lane];
            let tally = &mut self.tallies[usize::from(puzzle)];
            if nodes <= budget - tally.nodes {
                tally.nodes += nodes;
            } else {
                tally.gave_up = true;
                self.finish(puzzle);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, puzzle: u16) {
        self.tallies[usize::from(puzzle)].is_finished = true;
        self.lanes.busy &= self.lanes.puzzles.simd_ne(puzzle).to_bitmask();
    }
}
