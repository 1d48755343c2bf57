//! Gives an engine a whole batch at once, which is where the lane engine gets its speed.

use solver_core::engine::Engine;
use solver_core::format::Record;
use solver_core::report::Finding;
use solver_core::{Budget, GaveUp, Grid, Verdict};

use super::input::Batch;
use super::reply::Reply;
use crate::output::Solution;

/// The verdict of each record, each within `nodes`.
pub fn verdicts(
    batch: &Batch,
    engine: &mut dyn Engine,
    nodes: u64,
) -> Vec<Result<Verdict, GaveUp>> {
    let many = |engine: &mut dyn Engine, puzzles: &[&Grid]| engine.verdicts_of(puzzles, nodes);
    results(batch, engine, many, |engine, record| {
        engine.verdict_with_marks(record.givens(), &record.candidates(), &mut Budget::new(nodes))
    })
}

/// The number of solutions of each record, up to `limit`.
pub fn counts(
    batch: &Batch,
    engine: &mut dyn Engine,
    limit: u64,
    nodes: u64,
) -> Vec<Result<u64, GaveUp>> {
    let many = |engine: &mut dyn Engine, puzzles: &[&Grid]| {
        engine.counts(&Vec::from_iter(puzzles.iter().copied().copied()), limit, nodes)
    };
    results(batch, engine, many, |engine, record| {
        engine.each_solution(&record.candidates(), limit, &mut Budget::new(nodes), &mut |_| {})
    })
}

/// Answers with the first `limit` solutions in lexicographic order, and returns how many there
/// were. If the budget runs out, it adds a row that says so.
pub fn list_solutions(
    reply: &mut Reply,
    record: &Record,
    finding: Finding,
    engine: &mut dyn Engine,
    limit: u64,
) -> Option<u64> {
    let budget = &mut reply.budget();
    let listed = engine.solutions_in_order(&record.candidates(), limit, budget, &mut |solution| {
        reply.answer(record, finding, &Solution(&solution));
        reply.flush_if_large();
    });
    listed.inspect_err(|GaveUp| reply.verdict(record, Finding::GaveUp)).ok()
}

/// A result for each record, in order. Those that are only givens go to `many` together. An engine
/// takes pencil marks only one puzzle at a time, so a record that has them goes to `one`.
fn results<T>(
    batch: &Batch,
    engine: &mut dyn Engine,
    many: impl FnOnce(&mut dyn Engine, &[&Grid]) -> Vec<T>,
    mut one: impl FnMut(&mut dyn Engine, &Record) -> T,
) -> Vec<T> {
    let is_plain = |record: &&Record| record.marks().is_none();
    let mut plain = Vec::with_capacity(batch.items.len());
    plain.extend(batch.records().filter(is_plain).map(Record::givens));
    let results = many(engine, &plain);
    if results.len() == batch.items.len() {
        return results;
    }
    let mut results = results.into_iter();
    let result = |record: &Record| {
        if record.marks().is_some() { Some(one(engine, record)) } else { results.next() }
    };
    batch.records().filter_map(result).collect()
}
