//! Lesson speed-1: measuring honestly. The clocks here are fake, so nothing is really timed.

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

/// Shuffle the digits first, then the rows, then the columns. The new cell (r, c) is a copy of the
/// old cell (rows[r], columns[c]), and an old digit d becomes digits[d.index()].
#[test]
fn a_seed_gives_this_disguise() {
    let disguised = disguise(&parse(HARD), &mut Rng::new(42, 0));
    assert_snapshot!("hard_in_disguise", Boxed(&disguised).to_string());
}

// Checks: median

/// Sort the times first, and take the middle one. If two times are in the middle, take the longer
/// one. If there are no times, the median is zero.
#[test]
fn the_median_is_the_middle_time() {
    for (times, middle) in [(&[5, 4, 90, 6, 3][..], 5), (&[8, 2, 1, 4], 4), (&[7], 7), (&[], 0)] {
        assert_eq!(median(&seconds(times)).as_secs(), middle, "the median of {times:?} seconds");
    }
}

// Checks: time_batch

/// The clock does not start at zero. The time is the reading after the solving, minus the reading
/// before it. Here the clock shows 100 seconds before and 107 seconds after.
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

/// Call the entrant once, with the whole batch and a new `Budget::default()`. A solver that works
/// on several puzzles at once cannot do so if it gets them one at a time.
#[test]
fn the_entrant_gets_the_whole_batch_and_a_default_budget() {
    let calls = RefCell::new(Vec::new());
    let solve = &|batch: &[Grid], budget: &mut Budget| {
        calls.borrow_mut().push(format!("{} puzzles and {} nodes", batch.len(), budget.left()));
        honest(batch, budget)
    };
    let batch = [parse(EASY), parse(MEDIUM)];
    let _ = time_batch(&Entrant { name: "honest", solve }, &batch, &mut || Duration::ZERO);
    let expected = format!("2 puzzles and {} nodes", Budget::DEFAULT_NODES);
    assert_eq!(calls.take(), [expected], "what the entrant received in each call");
}

/// Checking the answers is not part of the entrant's time. Read the clock as soon as the entrant
/// returns, and check the answers after that. So the clock is read even if an answer is wrong.
#[test]
fn the_clock_is_read_before_the_answers_are_checked() {
    let last_event = RefCell::new("nothing happened");
    let solve = &|_: &[Grid], _: &mut Budget| {
        last_event.replace("the entrant returned");
        Ok(vec![Some(parse(EASY_SOLVED))])
    };
    let clock = &mut || {
        last_event.replace("the clock was read");
        Duration::ZERO
    };
    let _ = time_batch(&Entrant { name: "cheat", solve }, &[parse(MEDIUM)], clock);
    assert_eq!(last_event.take(), "the clock was read", "the last event, with a wrong answer");
}

/// Every puzzle needs an answer that passes `verify`. A list that is too short is wrong too, and
/// `zip` would not notice that. The foul names the first puzzle that has no right answer.
#[test]
fn a_wrong_or_missing_answer_is_a_foul() {
    let (batch, right) = ([parse(EASY), parse(MEDIUM), parse(HARD)], Some(parse(EASY_SOLVED)));
    for (case, answers) in [
        ("the second and third answers are wrong", vec![right; 3]),
        ("the second and third answers are None", vec![right, None, None]),
        ("there is only one answer for three puzzles", vec![right]),
    ] {
        let cheat = Entrant { name: "cheat", solve: &|_, _| Ok(answers.clone()) };
        let time = time_batch(&cheat, &batch, &mut || Duration::ZERO);
        let expected = format!("cheat is wrong about {MEDIUM}");
        assert_eq!(time.map_err(|foul| foul.to_string()), Err(expected), "{case}");
    }
}

/// If the entrant returns `Err(GaveUp)`, the result is `Foul::GaveUp` with the entrant's name.
#[test]
fn giving_up_is_a_foul() {
    let quitter = Entrant { name: "quitter", solve: &|_, _| Err(GaveUp) };
    let time = time_batch(&quitter, &[parse(EASY)], &mut || Duration::ZERO);
    assert_eq!(time.map_err(|foul| foul.to_string()), Err("quitter gave up".to_string()));
}

// Checks: measure

/// The entrants take turns within each round, on the same batch. Round n disguises the original
/// puzzles again, with one `Rng::new(0, n)`. Each entrant's result is the median of its own times.
#[test]
fn entrants_take_turns_on_new_disguises() {
    let (now, log) = (RefCell::new(0), RefCell::new(Vec::new()));
    let run = |name: &str, batch: &[Grid], budget: &mut Budget| {
        let time = [90, 2, 8, 3, 9, 1][log.borrow().len() % 6];
        let top_rows = batch.iter().map(|puzzle| puzzle.to_string()[..9].to_string());
        let top_rows = top_rows.collect::<Vec<_>>().join(" and ");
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

/// An entrant that always returns the solution of EASY is wrong about a disguise of EASY. `measure`
/// returns that foul, which holds the disguised puzzle of round 0.
#[test]
fn a_remembered_answer_is_caught() {
    let parrot = Entrant { name: "parrot", solve: &|_, _| Ok(vec![Some(parse(EASY_SOLVED))]) };
    let disguised = disguise(&parse(EASY), &mut Rng::new(0, 0));
    let result = measure(&[parrot], &[parse(EASY)], 3, &mut || Duration::ZERO);
    assert_eq!(result, Err(Foul::Wrong("parrot", disguised)));
}
