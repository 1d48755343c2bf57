//! Drawing thermometers, arrows and the other lines.

use std::f32::consts::{FRAC_PI_2, PI};

use super::canvas::Drawing;
use super::layout::{SIDE, centre};
use super::shape::{Ink, Paint, Point, Tone};
use crate::{Line, Square};

/// The radius of an arrow's circle. Most of the pencil marks fit inside it.
const RING: f32 = 0.43 * SIDE;

/// The stroke of an arrow and of a circle.
const THIN: Paint = Paint::Stroke(1.6);

impl Line {
    /// Returns the colour that setters most often give this line, on a board with `side` rows.
    pub(crate) fn ink(self, side: usize) -> Ink {
        match self {
            Line::Thermometer | Line::Between | Line::Palindrome => Ink::Grey,
            Line::Whispers(_) if self == Line::usual_whispers(side) => Ink::Green,
            Line::Whispers(_) | Line::Nabner => Ink::Amber,
            Line::Renban | Line::DoubleArrow => Ink::Purple,
            Line::RegionSum | Line::Zipper | Line::SlowThermometer => Ink::Blue,
            Line::Entropic | Line::Modular => Ink::Red,
        }
    }
}

impl Drawing {
    pub(super) fn clue_line(&mut self, line: Line, squares: &[Square], side: usize) {
        let (mut points, ink) = (centres(squares), line.ink(side));
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
        match line {
            Line::Thermometer | Line::SlowThermometer => {
                self.circle(first, 0.39 * SIDE, Paint::Fill, ink, Tone::Pale);
                self.path(points, Paint::Stroke(0.3 * SIDE), ink, Tone::Pale);
            }
            Line::Between | Line::DoubleArrow => {
                for _ in [first, last] {
                    shorten(&mut points, RING + 2.5);
                    points.reverse();
                }
                self.path(points, Paint::Stroke(5.0), ink, Tone::Pale);
                self.circle(first, RING, THIN, ink, Tone::Solid);
                self.circle(last, RING, THIN, ink, Tone::Solid);
            }
            Line::Palindrome
            | Line::Renban
            | Line::Nabner
            | Line::Whispers(_)
            | Line::RegionSum
            | Line::Entropic
            | Line::Modular
            | Line::Zipper => self.path(points, Paint::Stroke(0.22 * SIDE), ink, Tone::Pale),
        }
    }

    pub(super) fn arrow(&mut self, bulb: &[Square], line: &[Square]) {
        self.bulb(bulb);
        let mut points = centres(line);
        let [first, second, ..] = points[..] else { return };
        // A diagonal that leaves from the straight part of a pill has further to go.
        let is_inside = |point: Point| {
            let pill = if is_pill(bulb) { centres(bulb) } else { vec![first] };
            let (start, end) = (pill[0], pill[pill.len() - 1]);
            let nearest = (point.0.clamp(start.0, end.0), point.1.clamp(start.1, end.1));
            distance(point, nearest) < RING
        };
        let mut way = (0..SIDE as u8).map(|length| towards(first, second, length.into()));
        points[0] = way.find(|&point| !is_inside(point)).unwrap_or(first);
        if let [.., before, tip] = points[..] {
            self.path(points, THIN, Ink::Grey, Tone::Solid);
            self.arrowhead(before, tip, 11.0, Ink::Grey);
        }
    }

    fn bulb(&mut self, bulb: &[Square]) {
        let points = centres(bulb);
        match points[..] {
            [first, .., last] if is_pill(bulb) => {
                let heading = (last.1 - first.1).atan2(last.0 - first.0);
                let half_circle = |middle: Point, start: f32| {
                    (0..=16).map(move |step| around(middle, start + PI * step as f32 / 16.0, RING))
                };
                let outline = half_circle(last, heading - FRAC_PI_2)
                    .chain(half_circle(first, heading + FRAC_PI_2))
                    .chain([around(last, heading - FRAC_PI_2, RING)]);
                self.path(outline.collect(), THIN, Ink::Grey, Tone::Solid);
            }
            // Any other bulb is a chain of circles, whose labels give the order of its digits.
            _ => {
                for &point in &points {
                    self.circle(point, RING, THIN, Ink::Grey, Tone::Solid);
                }
                for &[from, to] in points.array_windows() {
                    let ends = vec![towards(from, to, RING), towards(to, from, RING)];
                    self.path(ends, Paint::Stroke(5.0), Ink::Grey, Tone::Pale);
                }
            }
        }
    }

    /// Draws two barbs of this length at `tip`, for an arrow that comes from `from`.
    pub(super) fn arrowhead(&mut self, from: Point, tip: Point, length: f32, ink: Ink) {
        let back = (from.1 - tip.1).atan2(from.0 - tip.0);
        let [left, right] = [-0.65, 0.65].map(|turn| around(tip, back + turn, length));
        self.path(vec![left, tip, right], THIN, ink, Tone::Solid);
    }
}

/// Returns whether the cells of a bulb run from left to right or from the top down, with no gap.
pub fn is_pill(bulb: &[Square]) -> bool {
    [(0, 1), (1, 0)].into_iter().any(|(down, right)| {
        let follows =
            |[a, b]: &[Square; 2]| (a.row() + down, a.column() + right) == (b.row(), b.column());
        bulb.array_windows().all(follows)
    })
}

fn centres(squares: &[Square]) -> Vec<Point> {
    let mut points: Vec<_> = squares.iter().copied().map(centre).collect();
    points.dedup();
    points
}

/// Moves the start of a line towards its second point.
fn shorten(points: &mut [Point], length: f32) {
    if let [first, second, ..] = points {
        *first = towards(*first, *second, length);
    }
}

fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// Returns the point that is `length` away from `from`, on the way to `to`.
pub fn towards(from: Point, to: Point, length: f32) -> Point {
    let share = length / distance(from, to).max(f32::EPSILON);
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

fn around((x, y): Point, angle: f32, radius: f32) -> Point {
    (x + radius * angle.cos(), y + radius * angle.sin())
}
