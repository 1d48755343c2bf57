//! Describing a colouring. The colours are letters, so that the words need no picture.

use super::lists::and;
use crate::logic::{Step, Variant};

pub fn describe(Step { pattern, parts, variant, effect, .. }: &Step) -> String {
    let digit = and(pattern.digits());
    let mut lines = vec![format!(
        "Wherever a unit has just two places for {digit}, give them opposite colours."
    )];
    for (colours, [one, other]) in parts.chunks_exact(2).zip([['A', 'B'], ['C', 'D']]) {
        let [these, those] = [0, 1].map(|side| and(colours[side].cells()));
        lines.push(format!("  Either {one} is {digit}: {these}. Or else {other} is: {those}."));
    }
    let reason = match (parts.len(), variant) {
        (2, Some(Variant::Wrap)) => "Two cells of B see each other, so B is false",
        (2, _) => "A cell that sees both A and B loses either way",
        (_, Some(Variant::Wrap)) => "B sees both C and D, so B is false",
        _ => "B sees C, so A or D is true, and a cell that sees both of those loses either way",
    };
    lines.push(format!("{reason}. So {effect}."));
    lines.join("\n")
}
