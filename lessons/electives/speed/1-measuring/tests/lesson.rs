//! Lesson speed-1: measuring honestly. The clocks here are made up, so nothing is really timed.

use std::cell::RefCell;
use std::time::Duration;

use elective_speed_1::*;
use fixtures::{EASY, EASY_SOLVED, HARD, MEDIUM, lines, parse};
use harness::test;
use insta::assert_snapshot;
use pretty_assertions::assert_eq;

fn seconds(times: &[u64]) -> Vec<Duration> {
    times.iter().map(|&time| Duration::from_secs(time)).collect()
}

fn honest(batch: &[Grid], budget: &mut Budget) -> Answers {
    one_by_one(solve, batch, budget)
}

// Checks: disguise

/// Draw the digits, then the rows, then the columns. The new (r, c) shows the old
/// (rows[r], columns[c]), and an old digit d becomes digits[d.index()].
#[test]
fn a_seed_gives_this_disguise() {
    let disguised = disguise(&parse(HARD), &mut Rng::new(42, 0));
    assert_snapshot!("hard_in_disguise", Boxed(&disguised).to_string());
}

// Checks: median

/// Sort the times first, and take the middle one. One wild time must not move it, as it would a
/// mean. Of two in the middle take the longer, and of no times, zero.
#[test]
fn the_median_is_the_middle_time() {
    for (times, middle) in [(&[5, 4, 90, 6, 3][..], 5), (&[8, 2, 1, 4], 4), (&[7], 7), (&[], 0)] {
        assert_eq!(median(&seconds(times)).as_secs(), middle, "of {times:?}");
    }
}

// Checks: time_batch

/// The clock does not start at zero: the time is the reading after, less the reading before.
#[test]
fn the_time_is_what_passes_while_the_entrant_solves() {
    let now = RefCell::new(100);
    let solve = &|batch: &[Grid], budget: &mut Budget| {
        *now.borrow_mut() += 7;
        honest(batch, budget)
    };
    let clock = &mut || Duration::from_secs(*now.borrow());
    let time = time_batch(&Entrant { name: "slow", solve }, &[parse(EASY)], clock);
    assert_eq!(time, Ok(Duration::from_secs(7)));
}

/// Every puzzle needs an answer that passes `verify`. A list that is too short is wrong too, and
/// `zip` would not notice. The foul names the first puzzle that lacks a right answer.
#[test]
fn a_wrong_or_missing_answer_is_a_foul() {
    let (batch, right) = ([parse(EASY), parse(MEDIUM), parse(HARD)], Some(parse(EASY_SOLVED)));
    let judge = |answers: Answers| {
        let cheat = Entrant { name: "cheat", solve: &|_, _| answers.clone() };
        time_batch(&cheat, &batch, &mut || Duration::ZERO).map_err(|foul| foul.to_string())
    };
    for answers in [vec![right; 3], vec![right, None, None], vec![right]] {
        assert_eq!(judge(Ok(answers)), Err(format!("cheat is wrong about {MEDIUM}")));
    }
    assert_eq!(judge(Err(GaveUp)), Err("cheat gave up".to_string()));
}

// Checks: measure

/// The entrants take turns within each round, on the same batch. Round n disguises the original
/// puzzles afresh, with one `Rng::new(0, n)`. Each entrant's result is the median of its own times.
#[test]
fn entrants_take_turns_on_fresh_disguises() {
    let (now, log) = (RefCell::new(0), RefCell::new(Vec::new()));
    let run = |name: &str, batch: &[Grid], budget: &mut Budget| {
        let time = [90, 2, 8, 3, 9, 1][log.borrow().len() % 6];
        let top_rows = batch.iter().map(|puzzle| puzzle.to_string()[..9].to_string());
        let top_rows = Vec::from_iter(top_rows).join(" and ");
        log.borrow_mut().push(format!("{name:8} takes {time:2} s over {top_rows}"));
        *now.borrow_mut() += time;
        honest(batch, budget)
    };
    let entrants = [
        Entrant { name: "tortoise", solve: &|batch, budget| run("tortoise", batch, budget) },
        Entrant { name: "hare", solve: &|batch, budget| run("hare", batch, budget) },
    ];
    let clock = &mut || Duration::from_secs(*now.borrow());
    let medians = measure(&entrants, &[parse(EASY), parse(MEDIUM)], 3, clock);
    assert_snapshot!("three_rounds", format!("{}\nmedians: {medians:?}", lines(log.take())));
}

/// An entrant that has learnt the answer by heart fails on the disguise, and its foul is passed on.
#[test]
fn a_remembered_answer_is_caught() {
    let parrot = Entrant { name: "parrot", solve: &|_, _| Ok(vec![Some(parse(EASY_SOLVED))]) };
    let disguised = disguise(&parse(EASY), &mut Rng::new(0, 0));
    let result = measure(&[parrot], &[parse(EASY)], 3, &mut || Duration::ZERO);
    assert_eq!(result, Err(Foul::Wrong("parrot", disguised)));
}
