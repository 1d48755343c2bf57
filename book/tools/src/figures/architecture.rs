//! The map of the project.

use crate::draw::{Figure, Svg};

pub const FIGURES: &[Figure] = &[("architecture", architecture)];

fn architecture() -> Svg {
    let mut svg = Svg::new(436.0, 374.0);
    for (name, x, width) in
        [("cli", 52.0, 100.0), ("book/playground", 208.0, 160.0), ("book/tools", 374.0, 120.0)]
    {
        svg.tile((x, 20.0), (width, 28.0), "green edge", name);
        svg.arrow((x, 34.0), (x, 70.0), 3.0, "");
    }
    svg.rect((2.0, 70.0), (432.0, 112.0), "plain edge");
    svg.text((218.0, 88.0), 16.0, "bold", "solver-core");
    for (index, name) in
        ["lanes", "dlx", "logic", "compose", "format", "census", "symmetry", "boards"]
            .into_iter()
            .enumerate()
    {
        let centre = (62.0 + 104.0 * (index % 4) as f32, 122.0 + 36.0 * (index / 4) as f32);
        svg.tile(centre, (96.0, 28.0), "blue edge", name);
    }
    svg.arrow((218.0, 182.0), (218.0, 218.0), 3.0, "");
    svg.tile((218.0, 232.0), (432.0, 28.0), "amber edge", "five elective tracks");
    svg.arrow((389.0, 246.0), (389.0, 282.0), 3.0, "");
    for (index, name) in ["lesson-01", "lesson-02", "…", "lesson-28"].into_iter().enumerate() {
        let x = 47.0 + 114.0 * index as f32;
        svg.tile((x, 296.0), (90.0, 28.0), "amber edge", name);
        if index > 0 {
            svg.arrow((x - 45.0, 296.0), (x - 69.0, 296.0), 3.0, "");
        }
    }
    for (x, name) in [(47.0, "tutor"), (161.0, "fixtures")] {
        svg.tile((x, 356.0), (90.0, 28.0), "grey edge", name);
    }
    svg.text((222.0, 356.0), 15.0, "start", "depend on no lesson");
    svg
}
