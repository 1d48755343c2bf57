//! The output of `sudoku census --steps`, which shows how the number of grids is calculated.

use solver_core::DigitSet;
use solver_core::census::{self, BigUint, Estimate, Shape};

/// How many random probes the estimate takes.
const PROBES: u32 = 20_000;

pub fn lines(shape: Shape, seed: u64) -> Vec<String> {
    let estimate = census::estimate(shape, seed, PROBES);
    [
        one_row(shape),
        all_fillings(shape),
        small_boards(),
        estimated(&estimate, seed),
        top_bands(shape),
        all_grids(shape, &estimate),
        different(),
    ]
    .concat()
}

pub fn with_commas(number: impl ToString) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}

/// Writes a long number like `6.67e21`. The digits are cut off, not rounded.
fn scientific(number: &BigUint) -> String {
    match number.to_string() {
        digits if digits.len() > 9 => {
            format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
        }
        digits => with_commas(digits),
    }
}

/// How long it would take to count up to `number`.
fn time_to_count(number: &BigUint) -> String {
    let seconds = number / 1_000_000_000_u32;
    let units = [(31_557_600_u32, "years"), (86_400, "days"), (1, "seconds")];
    let unit = units.into_iter().find(|&(length, _)| seconds >= (2 * length).into());
    let time = unit.map_or("a second or less".to_string(), |(length, name)| {
        format!("{} {name}", scientific(&(&seconds / length)))
    });
    format!("   At a billion a second: {time}.")
}

fn agreement(agree: bool) -> &'static str {
    if agree { "agrees" } else { "DISAGREES" }
}

fn one_row(shape: Shape) -> Vec<String> {
    let head = [
        "1. One row: n cells and n digits".to_string(),
        format!("   n {:>12} {:>10}   enumeration", "fillings", "no repeat"),
    ];
    let line = |n: u8| {
        let counts = (census::rows(n), census::rows_without_a_repeat(n));
        let check = census::rows_by_enumeration(n)
            .map_or("", |(all, valid)| agreement(counts == (all.into(), valid.into())));
        let line =
            format!("   {n} {:>12} {:>10}   {check}", with_commas(counts.0), with_commas(counts.1));
        line.trim_end().to_string()
    };
    head.into_iter().chain((1..=shape.side() as u8).map(line)).collect()
}

fn all_fillings(shape: Shape) -> Vec<String> {
    let mut lines = vec!["\n2. The whole board, with rules left out".to_string()];
    for (name, count) in [
        ("Any digits", census::fillings(shape)),
        ("Valid rows", census::fillings_with_valid_rows(shape)),
    ] {
        lines.extend([
            format!("   {name}: a number of {} digits", count.to_string().len()),
            format!("   {count}"),
            time_to_count(&count),
        ]);
    }
    lines
}

fn small_boards() -> Vec<String> {
    let line = |shape: Shape| {
        let (by_search, by_bands) = (census::grids_by_search(shape)?, census::grids(shape));
        let (side, check) = (shape.side(), agreement(by_search == by_bands));
        Some(format!(
            "   {side} by {side}: {} grids by search, and {} by bands, which {check}",
            with_commas(by_search),
            with_commas(by_bands)
        ))
    };
    for_small_boards("3. Small boards", line)
}

fn estimated(estimate: &Estimate, seed: u64) -> Vec<String> {
    let (mean, margin) = (scientific(&estimate.mean), scientific(&estimate.margin));
    vec![
        format!("\n4. An estimate from {} random probes, with seed {seed}", with_commas(PROBES)),
        format!("   {mean}, give or take {margin} (95% confidence)"),
    ]
}

fn top_bands(shape: Shape) -> Vec<String> {
    let classes = census::band_classes(shape);
    let bands = with_commas(classes.iter().map(|class| &class.bands).sum::<BigUint>());
    let width = shape.side() * (shape.box_rows() + 1) + 2 * (shape.box_rows() - 1) - 1;
    let mut lines = vec![
        format!("\n5. The top bands: {bands} of them, in {} classes", classes.len()),
        format!("   class  {:width$} {:>15} {:>14}", "columns", "bands", "completions"),
    ];
    for (number, class) in (1..).zip(&classes) {
        let digits =
            |set: &DigitSet| set.into_iter().map(|digit| digit.to_string()).collect::<String>();
        let in_box =
            |columns: &[DigitSet]| columns.iter().map(digits).collect::<Vec<_>>().join(" ");
        let columns: Vec<_> = class.columns.chunks(shape.box_columns()).map(in_box).collect();
        let (bands, completions) = (with_commas(&class.bands), with_commas(class.completions));
        lines
            .push(format!("   {number:>5}  {} {bands:>15} {completions:>14}", columns.join(" | ")));
    }
    lines
}

fn all_grids(shape: Shape, estimate: &Estimate) -> Vec<String> {
    let total = census::grids(shape);
    let side = if estimate.covers(&total) { "within" } else { "outside" };
    vec![
        "\n6. All grids: bands times completions, over those classes".to_string(),
        format!("   {}", with_commas(&total)),
        format!("   That is {side} the estimate's margin."),
        time_to_count(&total),
    ]
}

fn different() -> Vec<String> {
    let line = |shape: Shape| {
        let (sums, side) = (census::different_grids(shape)?, shape.side());
        Some(format!(
            "   {side} by {side}: {} symmetries fix {} grids in all, so {} are different",
            with_commas(sums.symmetries),
            with_commas(sums.fixed),
            sums.grids
        ))
    };
    for_small_boards("Essentially different grids, by Burnside's lemma", line)
}

fn for_small_boards(heading: &str, line: impl Fn(Shape) -> Option<String>) -> Vec<String> {
    let lines = [Shape::Four, Shape::Six].into_iter().filter_map(line);
    [format!("\n{heading}")].into_iter().chain(lines).collect()
}
