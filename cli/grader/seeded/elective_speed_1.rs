use super::*;

// Checks: disguise

/// The digits are shuffled first, then the rows, and then the columns.
#[test]
fn new_puzzles_are_disguised() {
    let mut dice = Dice::new();
    for puzzle in samples::<Grid>("proper") {
        let seed = dice.word();
        ask!(disguise(&puzzle, &mut Rng::new(seed, 0)); puzzle, seed);
    }
}

// Checks: median

/// If two times are in the middle, the median is the longer one. With no times, it is zero.
#[test]
fn any_times_have_their_median() {
    let mut dice = Dice::new();
    for count in 0..12 {
        let time = |_| std::time::Duration::from_millis(dice.word() % 1000);
        let times: Vec<_> = (0..count).map(time).collect();
        ask!(median(&times); times);
    }
}

// Checks: time_batch, measure

/// Each round disguises the puzzles again, and the result is the median. This clock counts nodes.
#[test]
fn new_batches_are_measured() {
    let nodes = std::cell::Cell::new(0);
    let counted = |batch: &[Grid], budget: &mut Budget| {
        let answers = one_by_one(solve, batch, budget);
        nodes.set(nodes.get() + budget.spent());
        answers
    };
    let (entrants, clock) = ([Entrant { name: "counted", solve: &counted }], &mut || {
        std::time::Duration::from_secs(nodes.get())
    });
    for (rounds, puzzles) in (1..5).zip(samples::<Grid>("stalled").chunks(3)) {
        ask!(measure(&entrants, puzzles, rounds, clock); puzzles, rounds);
    }
}
