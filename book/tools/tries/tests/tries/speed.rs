//! What the answers of the elective "Making it fast" quote, beyond the lessons' own snapshots.

use std::time::Duration;

use elective_speed_5::*;
use fixtures::{EASY, HARD, HARDEST, parse};

fn nodes(
    settle: fn(Bitboards) -> Option<Bitboards>,
    choose: fn(&Bitboards) -> Option<Cell>,
) -> u64 {
    let mut budget = Budget::default();
    solve_with(settle, choose, to_bitboards(&parse(HARDEST)), &mut budget).unwrap();
    budget.spent()
}

fn sweeps(batch: &[Grid]) -> u32 {
    let mut sweeps = 0;
    let mut count_and_sweep = |wide: &mut WideBands| {
        sweeps += 1;
        sweep(wide)
    };
    solve_in_lanes(batch, &mut Budget::default(), &mut count_and_sweep).unwrap();
    sweeps
}

#[test]
fn speed_1_a_remembered_answer_passes_the_check_until_the_puzzle_is_disguised() {
    let hard = [parse(HARD)];
    let remembered = one_by_one(solve, &hard, &mut Budget::default());
    let parrot = Entrant { name: "parrot", solve: &|_, _| remembered.clone() };
    assert!(time_batch(&parrot, &hard, &mut || Duration::ZERO).is_ok());
    assert!(measure(&[parrot], &hard, 1, &mut || Duration::ZERO).is_err());
}

#[test]
fn speed_2_hardest_takes_173_nodes() {
    assert_eq!(nodes(settle_bitboards, cell_to_guess), 173);
}

#[test]
fn speed_3_the_zeros_of_the_table_and_what_saves_the_nodes() {
    assert_eq!(USABLE_CELLS.iter().filter(|&&cells| cells == 0).count(), 265);
    assert_eq!([cell_to_guess, busiest_pair].map(|choose| nodes(settle_bands, choose)), [49, 68]);
}

#[test]
fn speed_3_the_busiest_pair_wins_over_a_hundred_disguises() {
    let [old, new] = [cell_to_guess, busiest_pair].map(|choose| {
        let (mut budget, mut rng) = (Budget::default(), Rng::new(0, 0));
        for _ in 0..100 {
            let boards = to_bitboards(&disguise(&parse(HARDEST), &mut rng));
            solve_with(settle_bands, choose, boards, &mut budget).unwrap();
        }
        budget.spent()
    });
    assert!(4 * new < 3 * old, "{new} nodes against {old}");
}

#[test]
fn speed_5_waiting_for_the_slowest_lane_costs_sweeps() {
    let batch = [vec![parse(HARDEST)], vec![parse(EASY); 50]].concat();
    assert_eq!((batch.chunks(LANES).map(sweeps).sum::<u32>(), sweeps(&batch)), (277, 247));
    assert_eq!([8, 9].map(|copies| sweeps(&vec![parse(HARDEST); copies])), [247, 494]);
}
