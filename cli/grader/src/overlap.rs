//! Measuring how much of one whole submission is also in another.
//!
//! We cut each function into overlapping runs of a few tokens, and count the runs that two
//! submissions share. A small edit changes only the runs around it, so it does not hide a copy.
//! This works on tokens, and so does not depend on the programming language.

use std::collections::{BTreeSet, HashMap};

const TOKENS_IN_A_RUN: usize = 6;

/// A submission with fewer different runs than this is too short to compare.
const MIN_RUNS: usize = 200;

/// The different runs of tokens in one submission.
#[derive(Default)]
pub struct Runs(BTreeSet<(Option<usize>, String)>);

impl Runs {
    /// Adds a function or a file. Its runs will match only runs that have the same `lesson`.
    pub fn add(&mut self, lesson: Option<usize>, tokens: &[String]) {
        // One added variable would change the numbers of all later names, so drop the numbers.
        let tokens: Vec<&str> =
            tokens.iter().map(|token| if token.starts_with('$') { "$" } else { token }).collect();
        self.0.extend(tokens.windows(TOKENS_IN_A_RUN).map(|run| (lesson, run.join(" "))));
    }

    pub fn remove(&mut self, other: &Runs) {
        self.0.retain(|run| !other.0.contains(run));
    }
}

/// `percentages(all)[a][b]` is the percentage of the runs of `all[a]` that `all[b]` has too. It is 0
/// if `all[a]` is too short to compare.
pub fn percentages(all: &[&Runs]) -> Vec<Vec<usize>> {
    let mut owners = HashMap::<_, Vec<usize>>::new();
    for (index, runs) in all.iter().enumerate() {
        runs.0.iter().for_each(|run| owners.entry(run).or_default().push(index));
    }
    let compare = |Runs(runs): &&Runs| {
        let mut shared = vec![0; all.len()];
        if runs.len() >= MIN_RUNS {
            runs.iter().flat_map(|run| &owners[run]).for_each(|&owner| shared[owner] += 1);
        }
        shared.into_iter().map(|count| 100 * count / runs.len().max(1)).collect()
    };
    all.iter().map(compare).collect()
}
