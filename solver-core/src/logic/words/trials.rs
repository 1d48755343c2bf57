//! Describing a trial, with one line for each step of its chain.

use crate::logic::{Candidate, DeadEnd, Step, Trial};

pub fn describe(step: &Step, Trial { steps, dead_end, .. }: &Trial) -> String {
    let symbol = |digit| step.alphabet.symbol(digit);
    let dead_end = match *dead_end {
        DeadEnd::NoCandidate(cell) => format!("{cell} has no candidate"),
        DeadEnd::NoPlace(house, digit) => format!("{house} has no place for {}", symbol(digit)),
        DeadEnd::WrongSum(cage) => format!("{cage} has the wrong sum"),
        DeadEnd::BrokenRule(clue) => format!("the digits do not fit {clue}"),
    };
    let supposed = |Candidate { cell, digit }| format!("Suppose {cell} is {}.", symbol(digit));
    let supposed: String = step.pattern.candidates().map(supposed).collect();
    let chain: String = steps.iter().map(|step| format!("\n  {step}")).collect();
    let gap = if steps.is_empty() { ' ' } else { '\n' };
    format!("{supposed}{chain}{gap}Then {dead_end}. So {}.", step.conclusion())
}
