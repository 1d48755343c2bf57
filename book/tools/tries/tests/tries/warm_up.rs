//! The answers to lesson 12's warm-up, tested with the same checks that the learner runs.

use lesson_27::{Budget, GaveUp};

#[expect(dead_code, reason = "the learner's two functions, and the `main` that calls them")]
#[path = "../../../../../lessons/12-backtracking/examples/stamps.rs"]
mod stamps;

use stamps::{STAMPS, check_part_1, check_part_2};

fn pay(owed: u32, stuck: &[u32]) -> Option<Vec<u32>> {
    if owed == 0 {
        return Some(stuck.to_vec());
    }
    for stamp in STAMPS {
        if stamp <= owed {
            let mut child = stuck.to_vec();
            child.push(stamp);
            if let Some(paid) = pay(owed - stamp, &child) {
                return Some(paid);
            }
        }
    }
    None
}

fn pay_within(owed: u32, stuck: &[u32], budget: &mut Budget) -> Result<Option<Vec<u32>>, GaveUp> {
    if owed == 0 {
        return Ok(Some(stuck.to_vec()));
    }
    for stamp in STAMPS {
        if stamp <= owed {
            budget.spend(1)?;
            let mut child = stuck.to_vec();
            child.push(stamp);
            if let Some(paid) = pay_within(owed - stamp, &child, budget)? {
                return Ok(Some(paid));
            }
        }
    }
    Ok(None)
}

#[test]
fn the_answers_pass_the_checks() {
    check_part_1(pay);
    check_part_2(pay_within);
}

#[test]
#[should_panic(expected = "go on to 3")]
fn never_trying_a_second_stamp_fails_the_checks() {
    fn greedy(owed: u32, stuck: &[u32]) -> Option<Vec<u32>> {
        if owed == 0 {
            return Some(stuck.to_vec());
        }
        let stamp = STAMPS.into_iter().find(|&stamp| stamp <= owed)?;
        greedy(owed - stamp, &[stuck, &[stamp]].concat())
    }
    check_part_1(greedy);
}

#[test]
#[should_panic(expected = "pass `GaveUp` up")]
fn swallowing_gave_up_fails_the_checks() {
    fn careless(owed: u32, stuck: &[u32], budget: &mut Budget) -> Result<Option<Vec<u32>>, GaveUp> {
        if owed == 0 {
            return Ok(Some(stuck.to_vec()));
        }
        for stamp in STAMPS.into_iter().filter(|&stamp| stamp <= owed) {
            budget.spend(1)?;
            if let Ok(Some(paid)) = careless(owed - stamp, &[stuck, &[stamp]].concat(), budget) {
                return Ok(Some(paid));
            }
        }
        Ok(None)
    }
    assert_eq!(careless(9, &[], &mut Budget::new(5)), Ok(None));
    check_part_2(careless);
}
