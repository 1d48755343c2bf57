//! Estimating the number of grids.

use solver_core::census::{self, Shape};

use super::census_track::{NINE, roughly};
use crate::draw::{Figure, Svg};

pub const FIGURES: &[Figure] = &[("estimates", estimates)];

fn estimates() -> Svg {
    let mut svg = Svg::new(436.0, 200.0);
    let x = |count: f32| 110.0 + 29.0 * count / 1e21;
    let exact = x(roughly(&NINE.iter().map(|class| &class.bands * class.completions).sum()));
    svg.lines([((exact, 22.0), (exact, 164.0))], "thick ink-red");
    svg.text((exact, 10.0), 15.0, "ink-red", "the exact count");
    for (row, probes) in [100, 400, 1600, 6400].into_iter().enumerate() {
        let (estimate, y) = (census::estimate(Shape::Nine, 0, probes), 42.0 + 34.0 * row as f32);
        let [mean, margin] = [&estimate.mean, &estimate.margin].map(roughly);
        svg.text((100.0, y), 15.0, "end", format!("{probes} probes"));
        svg.rect(
            (x(mean - margin), y - 9.0),
            (x(mean + margin) - x(mean - margin), 18.0),
            "blue edge",
        );
        svg.lines([((x(mean), y - 9.0), (x(mean), y + 9.0))], "thick");
    }
    svg.lines([((x(0.0), 164.0), (x(1e22), 164.0))], "");
    for tick in (0..=10).step_by(5) {
        svg.text(
            (x(tick as f32 * 1e21), 180.0),
            15.0,
            "",
            if tick == 0 { "0".to_string() } else { format!("{tick}×10²¹") },
        );
    }
    svg
}
