use super::*;

// Checks: parallel_map

/// The results are in the order of the items, however many jobs there are.
#[test]
fn any_items_are_mapped() {
    let mut dice = Dice::new();
    for jobs in 0..7 {
        let items: Vec<_> = (0..dice.below(30)).map(|_| dice.below(100)).collect();
        ask!(parallel_map(&items, jobs, |item| item * item); items, jobs);
    }
}

// Checks: solve_in_parallel

/// Each puzzle is answered as `Solver::solve` answers it.
#[test]
fn new_puzzles_are_solved() {
    let puzzles = samples::<Grid>("proper several impossible clashing");
    for puzzles in puzzles.chunks(7) {
        let entries: Vec<Entry> = puzzles.iter().map(|&puzzle| Entry { line: 1, puzzle }).collect();
        ask!(solve_in_parallel(&entries, 100_000, 3); puzzles);
    }
}

// Checks: command_with_jobs

/// `--jobs` is a `u8` that is at least 1.
#[test]
fn any_number_of_jobs_is_accepted_or_refused() {
    let mut dice = Dice::new();
    for _ in 0..20 {
        let jobs = dice.below(400).to_string();
        let matches = command_with_jobs().try_get_matches_from(["solve", "a.txt", "--jobs", &jobs]);
        ask!(matches.ok().and_then(|matches| matches.get_one::<u8>("jobs").copied()); jobs);
    }
}
