//! Describing a cage sum, and innies and outies.

use super::lists::or;
use crate::logic::{Effect, Step, Sum};
use crate::{Area, Square, ValueSet};

/// An explanation lists the combinations only if there are no more than this many.
const MOST_LISTED: usize = 6;

pub fn describe(step: &Step, sum: &Sum) -> String {
    let spelled = |&way: &ValueSet| {
        step.symbols(way).map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
    };
    let argument = match (&step.effect, &sum.combinations) {
        (Effect::Place(_), _) => String::new(),
        (_, Some(ways)) if (1..=MOST_LISTED).contains(&ways.len()) => {
            format!(" Only {} can make that.", or(ways.iter().map(spelled)))
        }
        (_, Some(_)) => " Not every candidate is part of a way to make that.".to_string(),
        (_, None) => " Some candidates are too small or too large for that.".to_string(),
    };
    format!("{}{argument} So {}.", fact(sum), step.conclusion())
}

fn fact(Sum { area, added, taken, total, .. }: &Sum) -> String {
    if let Area::Cage(_) = area {
        return format!("The sum of {area} is {total}.");
    }
    let added: Vec<String> = added.iter().map(Square::to_string).collect();
    let taken: String = taken.iter().map(|cell| format!(" - {cell}")).collect();
    let terms = added.join(" + ") + &taken;
    format!("The sum of {area}, minus the cages there, shows that {terms} = {total}.")
}
