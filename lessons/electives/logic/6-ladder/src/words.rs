//! Putting a step into words. The words come only from the step's data, so they cannot disagree
//! with what the step does.

use std::fmt::Display;

use crate::{Effect, Step, Technique};

/// Why a step is true and what follows from it, as a sentence or two.
pub fn in_words(step: &Step) -> String {
    let (digits, cells, units) = (list(step.digits), list(&step.cells), list(&step.units));
    // For locked candidates and fish, the first half of the units is the home or the base.
    let (from, to) = step.units.split_at(step.units.len() / 2);
    let reason = match step.technique {
        Technique::NakedSingle => format!("{cells} can take only {digits}"),
        Technique::HiddenSingle => format!("In {units}, the {digits} can go only in {cells}"),
        Technique::Pointing | Technique::Claiming | Technique::Fish(_) => {
            format!("In {}, the {digits} can go only in {}", list(from), list(to))
        }
        Technique::NakedSet(_) => format!("In {units}, {cells} use up {digits}"),
        Technique::HiddenSet(_) => format!("In {units}, the digits {digits} use up {cells}"),
        Technique::XyWing => {
            let (pivot, wings) = (list(step.cells.first()), list(step.cells.iter().skip(1)));
            format!("Whichever digit {pivot} takes, one of {wings} is {digits}")
        }
    };
    match &step.effect {
        Effect::Place(_) => format!("{reason}."),
        Effect::Remove(marks) => format!("{reason}. So remove {}.", list(marks)),
    }
}

/// `a`, or `a and b`, or `a, b and c`.
fn list(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
