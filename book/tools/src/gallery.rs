//! The worked example of each technique, drawn and told by the library.

use anyhow::{Context, Result};
use solver_core::format::Drawing;
use solver_core::lanes::Lanes;
use solver_core::logic::{Position, Step, Technique};
use solver_core::{Budget, Grid};

use crate::listing::{escape, figure};

/// The picture, the step in words, and where it comes from.
pub fn example(technique: &str, variant: &str) -> Result<String> {
    let example = fixtures::examples()
        .into_iter()
        .find(|it| (it.technique, it.variant) == (technique, variant));
    let example = example.context("fixtures/techniques.txt has no such line")?;
    let (puzzle, budget): (Grid, _) = (example.puzzle.parse()?, &mut Budget::default());
    let mut position = Position::new(&puzzle, &mut Lanes::new(), budget)?;
    for _ in 0..example.steps {
        position.apply(&position.next_step(budget)?.context("the puzzle is solved too soon")?)?;
    }
    let is_meant =
        |step: &Step| step.variant.map(|it| it.to_string()).unwrap_or_default() == variant;
    let step = position.steps_of(technique.parse()?, budget)?.into_iter().find(is_meant);
    let step = step.context("the technique does not apply there")?;

    let alt =
        format!("Pencil marks, with an example of {} picked out: {}.", step.title(), step.effect);
    let line = |line: &str| {
        let indent = line.len() - line.trim_start().len();
        format!("<p style=\"margin-left:{}em\">{}</p>\n", indent / 2, escape(line.trim_start()))
    };
    Ok(format!(
        "{}\n<blockquote class=\"step\">\n{}<p class=\"source\"><code>{technique}</code>, rated \
         {}. After {} steps of <code>{puzzle}</code></p>\n</blockquote>",
        figure(&alt, &Drawing::of_step(&puzzle, &position, &step).with_coordinates().to_svg()),
        String::from_iter(step.to_string().lines().map(line)),
        step.rating,
        example.steps,
    ))
}

/// Every technique's name, its lowest rating, and its place in the teacher's order.
pub fn table() -> String {
    let row = |it: Technique| {
        let place = Technique::taught().position(|taught| taught == it);
        let place = place.map(|index| (index + 1).to_string()).unwrap_or_default();
        format!("| `{it}` | {} | {} | {place} |\n", it.title(), it.lowest_rating())
    };
    format!(
        "| Name | Technique | From | Teacher |\n|---|---|--:|--:|\n{}",
        String::from_iter(Technique::all().map(row))
    )
}

#[cfg(test)]
mod tests {
    use solver_core::logic::Technique;
    use tutor::files;

    #[test]
    fn the_gallery_shows_every_technique() {
        let pages = files::read_tree(crate::repository::root(), "book/src/beyond/gallery").unwrap();
        let text: String = pages.values().map(|page| files::text(page)).collect();
        for technique in Technique::all() {
            let is_shown =
                ["}", " "].iter().any(|end| text.contains(&format!("#example {technique}{end}")));
            assert!(is_shown, "{technique}");
        }
    }
}
