//! The worked example of each technique. The library draws each example and explains it.

use anyhow::{Context, Result};
use chapters::{blocks, escape};
use fixtures::Example;
use solver_core::format::{Drawing, Highlights};
use solver_core::logic::{Order, Position, Step, Technique};
use solver_core::{Budget, Grid, Sudoku};

/// The position in which an example's technique applies, and the step that the technique finds.
fn staged(example: &Example) -> Result<(Position, Step)> {
    let Example { technique, variant, .. } = *example;
    let (puzzle, budget): (Grid, _) = (example.puzzle.parse()?, &mut Budget::default());
    let mut position = Sudoku::from(puzzle).position()?;
    for _ in 0..example.steps {
        let step = position.next_step(Order::Rating, budget)?;
        position.apply(&step.context("the puzzle is solved too soon")?)?;
    }
    let is_meant = |step: &Step| {
        step.variant.map(|variant| variant.to_string()).unwrap_or_default() == variant
    };
    let step = position.steps_of(technique.parse()?, budget)?.into_iter().find(is_meant);
    Ok((position, step.context("the technique does not apply there")?))
}

/// The name of an example's figure.
fn figure_name(Example { technique, variant, .. }: &Example) -> String {
    format!("examples/{}", format!("{technique} {variant}").trim_end().replace(' ', "-"))
}

/// The name and the SVG of a figure for each example that the text of `book` asks for.
pub fn figures(book: &str) -> Result<Vec<(String, String)>> {
    let draw = |example: &Example| {
        let (position, step) = staged(example)?;
        let highlights = Highlights::step(&position, &step).with_coordinates();
        Ok((figure_name(example), Drawing::of(position.puzzle(), &highlights).to_svg()))
    };
    let is_shown = |example: &&Example| {
        blocks::has(book, format!("example {} {}", example.technique, example.variant).trim_end())
    };
    fixtures::examples().iter().filter(is_shown).map(draw).collect()
}

/// The Markdown for one example on a page in `beyond/gallery/`: the picture, the step in words, and
/// the puzzle that the step comes from.
pub fn example(technique: &str, variant: &str) -> Result<String> {
    let example = fixtures::examples()
        .into_iter()
        .find(|example| (example.technique, example.variant) == (technique, variant));
    let example = example.context("fixtures/techniques.txt has no such line")?;
    let (puzzle, (_, step)): (Grid, _) = (example.puzzle.parse()?, staged(&example)?);
    let rating = step.rating.context("the step has no rating")?;
    let alt =
        format!("Pencil marks, with an example of {} picked out: {}.", step.title(), step.effect);
    let line = |line: &str| {
        let indent = line.len() - line.trim_start().len();
        format!("<p style=\"margin-left:{}em\">{}</p>\n", indent / 2, escape(line.trim_start()))
    };
    Ok(format!(
        "![{alt}](../../figures/{}.svg)\n\n<blockquote class=\"step\">\n{}<p class=\"source\"><code>{technique}</code>, rated \
         {rating}. After {} steps, in the rating's order, of <code>{puzzle}</code></p>\n</blockquote>",
        figure_name(&example),
        step.to_string().lines().map(line).collect::<String>(),
        example.steps,
    ))
}

/// The techniques of classic Sudoku. Techniques for other boards have no rating and no example.
fn classic_techniques() -> impl Iterator<Item = Technique> {
    Technique::all().filter(|technique| technique.is_classic())
}

/// Each classic technique's name, its lowest rating, and its place in the teacher's order.
pub fn table() -> String {
    let row = |technique: Technique| {
        let place = Technique::taught().position(|taught| taught == technique);
        let place = place.map(|index| (index + 1).to_string()).unwrap_or_default();
        let (title, rating) = (technique.title(), technique.lowest_rating());
        format!("| `{technique}` | {title} | {rating} | {place} |\n")
    };
    let rows: String = classic_techniques().map(row).collect();
    format!("| Name | Technique | From | Teacher |\n|---|---|--:|--:|\n{rows}")
}

#[cfg(test)]
mod tests {
    use solver_core::format::Ink;
    use tutor_core::files;

    #[test]
    fn each_example_is_reached_by_its_steps_in_the_rating_s_order() {
        for example in fixtures::examples() {
            let html = super::example(example.technique, example.variant).unwrap();
            assert!(html.contains(&format!("<code>{}</code>, rated", example.technique)));
        }
    }

    #[test]
    fn a_multi_colouring_has_four_colours_and_a_letter_for_each_of_its_cells() {
        let figures = super::figures("<!-- generated: example multi-colouring trap -->").unwrap();
        let svg = &figures[0].1;
        // A is r4c8 and B is r4c3. C is r1c6 and r3c3, and D is r3c5 and r6c6.
        for (letter, ink, cells) in
            [('A', Ink::Blue, 1), ('B', Ink::Amber, 1), ('C', Ink::Green, 2), ('D', Ink::Purple, 2)]
        {
            let [red, green, blue] = ink.rgb();
            let fill = format!("fill=\"#{red:02x}{green:02x}{blue:02x}\"");
            assert_eq!(svg.matches(&format!(">{letter}<")).count(), cells);
            assert_eq!(svg.matches(&fill).count(), 2 * cells, "each mark and letter is tinted");
        }
    }

    #[test]
    fn the_gallery_shows_every_classic_technique() {
        let pages = files::read_tree(crate::repository::root(), "book/src/beyond/gallery").unwrap();
        let text: String = pages.values().map(|page| files::text(page)).collect();
        for technique in super::classic_techniques() {
            assert!(text.contains(&format!(": example {technique} ")), "{technique}");
        }
    }
}
