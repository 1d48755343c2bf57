//! The primer on Rust.

use crate::draw::{Figure, SMALL, Svg};

pub const FIGURES: &[Figure] = &[("ownership", ownership)];

/// What `guesses` and `other` stand for after a move, after a clone, and after a borrow.
fn ownership() -> Svg {
    let list = format!("{:?}", vec![4, 8]);
    let panel = |statement: &str, first: &str, second: &str| {
        let mut svg = Svg::new(250.0, 130.0);
        svg.text((2.0, 12.0), SMALL, "start mono bold", statement);
        svg.tile((46.0, 52.0), (84.0, 30.0), first, "guesses");
        svg.tile((46.0, 108.0), (84.0, 30.0), second, "other");
        svg
    };
    let owns = |svg: &mut Svg, y: f32| {
        svg.tile((190.0, y), (70.0, 30.0), "amber edge", &list);
        svg.arrow((88.0, y), (155.0, y), 4.0, "thick");
    };

    let mut moved = panel("other = guesses", "grey", "blue edge");
    moved.text((98.0, 52.0), SMALL, "start", "cannot be used");
    owns(&mut moved, 108.0);

    let mut cloned = panel("other = guesses.clone()", "blue edge", "blue edge");
    owns(&mut cloned, 52.0);
    owns(&mut cloned, 108.0);

    let mut borrowed = panel("other = &guesses", "blue edge", "green edge");
    owns(&mut borrowed, 52.0);
    borrowed.arrow((46.0, 93.0), (46.0, 67.0), 2.0, "thick");
    borrowed.text((98.0, 108.0), SMALL, "start", "borrows it");

    Svg::panels([moved, cloned, borrowed])
}
