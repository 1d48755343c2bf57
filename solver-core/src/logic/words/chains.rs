//! Describing a chain in words.
//!
//! Each digit that the chain places gets a line. The candidates that a placement removes are easy
//! to see, so they are mentioned only when they are the reason for a later line.

use super::lists::{and, list_units, or};
use crate::logic::Technique::{MixedCycle, XCycle, YCycle};
use crate::logic::{Candidate, Inference, Link, Step, Variant};

pub fn describe(step: &Step) -> String {
    let (pattern, effect) = (&step.pattern, &step.effect);
    let opening = match step.variant {
        Some(Variant::Cell) => {
            Some(format!("{} is {}.", and(pattern.cells()), or(pattern.digits())))
        }
        Some(Variant::Unit) => {
            let (unit, digit) = (list_units(&pattern.units), and(pattern.digits()));
            Some(format!("In {unit}, {digit} must be in {}.", or(pattern.cells())))
        }
        _ => None,
    };
    let mut lines: Vec<String> = opening.into_iter().collect();
    for chain in &step.chains {
        follow(chain, &mut lines);
    }
    lines.push(match (step.technique, step.chains.len()) {
        (XCycle | YCycle | MixedCycle, _) => {
            let [these, those] = [true, false].map(|is_true| {
                let inferences = step.chains.iter().flatten().skip(1);
                let matching = inferences.filter(|inference| inference.is_true == is_true);
                and(matching.map(|inference| inference.candidate))
            });
            format!(
                "That closes a loop. So {these} all hold, or else {those} do. Either way, {effect}."
            )
        }
        (_, 1) => format!("That is a contradiction, so {effect}."),
        (_, 2) => format!("Either way, {effect}."),
        _ => format!("In every case, {effect}."),
    });
    lines.join("\n")
}

fn follow(chain: &[Inference], lines: &mut Vec<String>) {
    let is_premise = |index| chain.iter().any(|later| later.premises.contains(&index));
    let contradicted = chain.last().map(|last| last.candidate);
    let mut described = None;
    for (index, inference) in chain.iter().enumerate() {
        let premises = || inference.premises.iter().filter_map(|&premise| chain.get(premise));
        let claim = claim(inference);
        let line = match &inference.link {
            Link::Assumed => {
                lines.push(format!("Suppose {claim}."));
                continue;
            }
            Link::Step(step) if described.replace(step) == Some(step) => continue,
            Link::Step(step) => format!("{}: {step}", step.title()).replace('\n', "\n    "),
            Link::Cell if inference.is_true => {
                let gone = premises().map(|premise| struck_from_cell(premise, chain));
                format!("{claim}: its last candidate, as {}.", and(gone))
            }
            Link::Unit(unit) if inference.is_true => {
                let gone = premises().map(|premise| struck_from_unit(premise, chain));
                format!("{claim}: the last place for it in {unit}, as {}.", and(gone))
            }
            _ if is_premise(index) && contradicted != Some(inference.candidate) => continue,
            _ => format!("{claim}, as {}.", struck_from_unit(inference, chain)),
        };
        lines.push(format!("  {line}"));
    }
}

fn claim(Inference { candidate: Candidate { cell, digit }, is_true, .. }: &Inference) -> String {
    format!("{cell} is {}{digit}", if *is_true { "" } else { "not " })
}

/// The true candidate that made `struck` false, if `struck` follows from a link and not from an
/// inner step.
fn struck_by<'a>(struck: &Inference, chain: &'a [Inference]) -> Option<&'a Inference> {
    let is_link = matches!(struck.link, Link::Cell | Link::Unit(_));
    chain.get(*struck.premises.first().filter(|_| is_link)?)
}

/// Why a cell has lost a digit: "r3c1 is 4".
fn struck_from_cell(struck: &Inference, chain: &[Inference]) -> String {
    claim(struck_by(struck, chain).unwrap_or(struck))
}

/// Why a digit has lost a place: "r1c5 sees r1c1", or "r1c5 is 4".
fn struck_from_unit(struck: &Inference, chain: &[Inference]) -> String {
    match struck_by(struck, chain) {
        Some(on) if struck.link != Link::Cell => {
            format!("{} sees {}", struck.candidate.cell, on.candidate.cell)
        }
        on => claim(on.unwrap_or(struck)),
    }
}
