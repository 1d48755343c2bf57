//! Lessons 27 and 28.

use fixtures::{LESSON_NODES, THE_FIVE, parse};
use lesson_27::{Finish, RUNNERS, race};
use solver_core::{Difficulty, Solver};

use crate::draw::{Figure, Highlights, Svg};

pub const FIGURES: &[Figure] = &[("race", nodes), ("engine", engine)];

fn nodes() -> Svg {
    let mut svg = Svg::new(436.0, 446.0);
    let tints = ["amber", "blue", "green"];
    for (row, (name, puzzle)) in THE_FIVE.into_iter().enumerate() {
        let top = 8.0 + 72.0 * row as f32;
        svg.text((96.0, top + 29.0), 15.0, "end", name);
        for (lane, lap) in race(&parse(puzzle), LESSON_NODES).into_iter().enumerate() {
            let (y, length) =
                (top + 20.0 * lane as f32, (4.0 + 48.0 * (lap.nodes as f32).log10()).round());
            svg.rect((104.0, y), (length, 17.0), &format!("{} edge", tints[lane]));
            let label = if lap.finish == Finish::GaveUp {
                "gave up".to_string()
            } else {
                lap.nodes.to_string()
            };
            svg.text((110.0 + length, y + 9.0), 15.0, "start", label);
        }
    }
    for (lane, (name, _)) in RUNNERS.into_iter().enumerate() {
        svg.legend((104.0, 380.0 + 26.0 * lane as f32), &[(tints[lane], name)]);
    }
    svg
}

fn engine() -> Svg {
    let mut svg = Svg::new(436.0, 340.0);
    let solver = Solver::default();
    let puzzle = solver.generate(42, 0).expect("the default budget is enough");
    let (rating, solution) =
        solver.rate(&puzzle).ok().zip(solver.solve(&puzzle).ok()).expect("it is unique");
    svg.tile((104.0, 14.0), (90.0, 24.0), "amber edge", "seed 42");
    svg.board((14.0, 88.0), 20.0).draw(puzzle, Highlights::default());
    svg.board((254.0, 88.0), 20.0).draw(puzzle, Highlights::filled(solution));
    for (top, name) in [(26.0, "generate"), (269.0, "rate")] {
        svg.arrow((104.0, top), (104.0, top + 44.0), 5.0, "thick");
        svg.text((116.0, top + 20.0), 15.0, "start", name);
    }
    svg.arrow((194.0, 178.0), (242.0, 178.0), 6.0, "thick");
    svg.text((218.0, 158.0), 15.0, "", "solve");
    let singles =
        if rating == Difficulty::Easy { "singles suffice" } else { "needs more than singles" };
    svg.tile((104.0, 325.0), (204.0, 24.0), "amber edge", singles);
    svg
}
