//! The values of the elective "Making it fast".

use std::time::Duration;

use elective_speed_6::*;
use fixtures::{CLASHING, DEAD, EASY, HARD, HARDEST, MEDIUM, TWO_WAYS, parse};
use serde_json::{Value, json};

const PUZZLES: [(&str, &str); 6] = [
    ("easy", EASY),
    ("medium", MEDIUM),
    ("hard", HARD),
    ("hardest", HARDEST),
    ("dead", DEAD),
    ("clashing", CLASHING),
];
const BANDS: [u32; 5] = [0, 0o214_000_020, 0o750_370_673, 0o757_376_003, 0o700_300_653];

pub fn files() -> Vec<(String, Vec<Value>)> {
    let cases = [
        measuring(),
        searches("solve_bitboards", solve_bitboards),
        bands(),
        sweeps(),
        lanes(),
        counts(),
    ];
    (1..).zip(cases).map(|(number, cases)| (format!("speed-{number}"), cases)).collect()
}

fn measuring() -> Vec<Value> {
    let disguises = [(42, 0), (42, 1), (7, 0)].map(|(seed, index)| {
        let disguised = disguise(&parse(HARD), &mut Rng::new(seed, index));
        json!(["disguise", ["hard", seed, index], disguised.to_string()])
    });
    let medians = [&[5, 4, 90, 6, 3][..], &[8, 2, 1, 4], &[]].map(|seconds| {
        let times: Vec<Duration> = seconds.iter().copied().map(Duration::from_secs).collect();
        json!(["median", [seconds], median(&times).as_secs()])
    });
    [disguises, medians].concat()
}

fn searches(call: &str, solver: lesson_27::Runner) -> Vec<Value> {
    let case = |(name, text)| {
        let mut budget = Budget::default();
        let found = solver(&parse(text), &mut budget).expect("the default budget is enough");
        json!([call, [name], [found.map(|grid| grid.to_string()), budget.spent()]])
    };
    PUZZLES.map(case).into()
}

fn on_bands(call: &str, function: fn(u32) -> u32) -> Vec<Value> {
    BANDS.map(|band| json!([call, [band], function(band)])).into()
}

fn bands() -> Vec<Value> {
    [on_bands("narrow_band", narrow_band), searches("solve_bands", solve_bands)].concat()
}

fn sweeps() -> Vec<Value> {
    [
        on_bands("fill_rows", fill_rows),
        on_bands("alone_in_row", alone_in_row),
        on_bands("keep_usable", keep_usable),
        searches("solve_sweeps", solve_sweeps),
    ]
    .concat()
}

fn lanes() -> Vec<Value> {
    let case = |size: usize| {
        let (names, batch): (Vec<&str>, Vec<Grid>) = PUZZLES
            .into_iter()
            .cycle()
            .take(size)
            .map(|(name, text)| (name, parse::<Grid>(text)))
            .unzip();
        let (mut budget, mut sweeps) = (Budget::default(), 0);
        let mut count_and_sweep = |wide: &mut WideBands| {
            sweeps += 1;
            sweep(wide)
        };
        let found =
            solve_in_lanes(&batch, &mut budget, &mut count_and_sweep).expect("it is enough");
        let found: Vec<_> = found.iter().map(|found| found.map(|grid| grid.to_string())).collect();
        json!(["solve_in_lanes", [names], [found, budget.spent(), sweeps]])
    };
    [0, 1, 6, 12].map(case).into()
}

/// The design of the counter is free, so these cases have no nodes.
fn counts() -> Vec<Value> {
    let named = PUZZLES.into_iter().chain([("two-ways", TWO_WAYS)]);
    let written_out = COUNTING_PUZZLES.map(|(_, text)| (text, text));
    let case = |(argument, text)| {
        let count = count_all(&parse(text), &mut Budget::default()).expect("it is enough");
        json!(["count_all", [argument], count])
    };
    named.chain(written_out).map(case).collect()
}
