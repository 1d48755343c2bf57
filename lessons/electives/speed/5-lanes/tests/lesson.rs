//! Lesson speed-5: many puzzles at once.

use elective_speed_5::*;
use fixtures::*;
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

/// The answers, the nodes and the sweeps for a batch.
fn run(batch: &[Grid], nodes: u64) -> (Answers, u64, u64) {
    let (mut budget, mut sweeps) = (Budget::new(nodes), 0);
    let answers = solve_in_lanes(batch, &mut budget, &mut |wide| {
        sweeps += 1;
        assert!(sweeps < 20_000, "a batch of {} is not finished after 20,000 sweeps", batch.len());
        sweep(wide)
    });
    (answers, budget.spent(), sweeps)
}

// Checks: put_lane

/// The lane's old position is replaced, not added to, and the other lanes stay as they were.
#[test]
fn a_position_goes_into_one_lane() {
    let (boards, mut wide) = (to_bitboards(&parse(HARD)), [[Wide::from(FULL_BAND); 9]; 3]);
    put_lane(&mut wide, 5, &boards);
    for lane in 0..LANES {
        let expected = if lane == 5 { split_bands(&boards) } else { [[FULL_BAND; 9]; 3] };
        assert_eq!(wide.map(|band| band.map(|word| word.0[lane])), expected, "lane {lane}");
    }
}

// Checks: take_lane

/// Read that lane of all 27 words, and join the bands. Here only lane 2 holds a position.
#[test]
fn a_position_comes_out_of_one_lane() {
    let boards = to_bitboards(&parse(HARD));
    let in_lane_2 = |places| Wide([0, 0, places, 0, 0, 0, 0, 0]);
    let wide = split_bands(&boards).map(|band| band.map(in_lane_2));
    assert_eq!(take_lane(&wide, 2), boards, "lane 2, which holds HARD");
    assert_eq!(take_lane(&wide, 3), [0; 9], "lane 3, which holds only zeros");
}

// Checks: Job::visit

/// Keep the positions that are already on the stack. Push the guesses on top of them in reverse
/// order, so that the lowest digit is popped first. There is no solution yet, so return `None`.
#[test]
fn an_open_position_stacks_its_guesses() {
    let settled = settle_sweeps(to_bitboards(&parse(HARDEST))).expect("it has a solution");
    let cell = busiest_pair(&settled).expect("HARDEST needs a guess");
    let both: Vec<Bitboards> = guesses(settled, cell).collect();
    let mut job = Job { index: 0, stack: vec![[0; 9]] };
    assert_eq!(job.visit(settled), None, "what `visit` returns");
    assert_eq!(job.stack, [[0; 9], both[1], both[0]], "the stack after `visit`");
}

/// One solution is enough, so for a solved position `visit` empties the stack and returns the grid.
#[test]
fn a_solved_position_ends_the_job() {
    let mut job = Job::new(0, &parse(EASY));
    let solved = parse(EASY_SOLVED);
    assert_eq!(job.visit(to_bitboards(&solved)), Some(solved), "what `visit` returns");
    assert_eq!(job.stack.len(), 0, "positions left on the stack");
}

// Checks: solve_in_lanes

/// Each answer goes to its own puzzle's index, and each position put in a lane costs one node. Ask
/// whether a lane is dead before you ask whether it changed, and ignore lanes that are idle.
#[test]
fn answers_and_nodes_are_those_of_one_puzzle_at_a_time() {
    let named = [EASY, HARDEST, DEAD, MEDIUM, CLASHING, HARD, TWO_WAYS, NO_PLACE, SEVENTEEN];
    let mut rng = Rng::new(7, 0);
    let all: Vec<Grid> = (0..30).map(|n| disguise(&parse(named[n % 9]), &mut rng)).collect();
    for size in [0, 1, 2, 7, 8, 9, 30] {
        let (batch, mut budget) = (&all[..size], Budget::default());
        let expected = one_by_one(solve_sweeps, batch, &mut budget);
        let (answers, nodes, _) = run(batch, LESSON_NODES);
        assert_eq!((answers, nodes), (expected, budget.spent()), "a batch of {size}");
    }
}

/// Three easy puzzles cost three nodes in all. With a budget of two, return `Err(GaveUp)`. The
/// given `solve_many` calls your `solve_in_lanes`, so do not call it from there.
#[test]
fn the_puzzles_share_the_budget() {
    let (batch, solved) = ([parse(EASY); 3], vec![Some(parse(EASY_SOLVED)); 3]);
    assert_eq!(solve_many(&batch, &mut Budget::new(3)), Ok(solved), "a budget of three nodes");
    assert_eq!(run(&batch, 2).0, Err(GaveUp), "a budget of two nodes");
}

/// Eight puzzles share their sweeps, and a free lane takes the next puzzle before the next sweep.
/// Sweep only while some lane is busy.
#[test]
fn eight_puzzles_take_the_sweeps_of_one() {
    let row = |(hardest, easy): (usize, usize)| {
        let batch = [vec![parse(HARDEST); hardest], vec![parse(EASY); easy]].concat();
        let (_, nodes, sweeps) = run(&batch, LESSON_NODES);
        format!("{hardest} HARDEST and {easy:2} EASY: {nodes:4} nodes, {sweeps:4} sweeps")
    };
    assert_snapshot!("sweeps", lines([(0, 1), (1, 0), (8, 0), (9, 0), (1, 50)].map(row)));
}
