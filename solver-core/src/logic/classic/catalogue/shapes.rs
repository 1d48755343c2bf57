//! The chains that players recognise by their shape. They are short, so the search tries every
//! possible one.

use std::collections::VecDeque;

use super::links::{self, Link, Node, Scope};
use super::{almost_locked, chain};
use crate::logic::Technique::{self, *};
use crate::logic::classic::State;
use crate::logic::classic::cells::Cells;
use crate::logic::{Group, Step};
use crate::{Cell, Digit, DigitSet, UnitKind};

/// Finds the patterns that have two strong links on one digit: Skyscrapers, Two-String Kites,
/// Turbot Fish and Empty Rectangles.
pub fn two_links(State { board, .. }: &State, technique: Technique) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in Digit::all() {
        let pairs = links::conjugate_pairs(board, digit);
        let mut firsts = pairs.clone();
        if technique == EmptyRectangle {
            firsts.extend(links::grouped(board, digit));
        }
        for first in &firsts {
            for second in pairs.iter().filter(|second| first.to.sees(&second.from)) {
                let cells = |link: &Link| link.from.cells | link.to.cells;
                if (cells(first) & cells(second)).is_empty() && is_shaped(technique, first, second)
                {
                    steps.extend(chain::step(board, technique, &[*first, *second]));
                }
            }
        }
    }
    steps
}

fn is_shaped(technique: Technique, first: &Link, second: &Link) -> bool {
    let (Scope::Unit(one), Scope::Unit(other)) = (first.scope, second.scope) else { return false };
    let joins = || (first.to.cells | second.from.cells).shared_units().map(|unit| unit.kind());
    let is_in_a_box = |cells: Cells| cells.shared_units().any(|unit| unit.kind() == UnitKind::Box);
    let is_in_a_line = |cells: Cells| cells.shared_units().any(|unit| unit.kind() != UnitKind::Box);
    let are_lines = one.kind() != UnitKind::Box && other.kind() != UnitKind::Box;
    let is_skyscraper =
        are_lines && one.kind() == other.kind() && joins().any(|kind| kind != UnitKind::Box);
    let is_kite =
        are_lines && one.kind() != other.kind() && is_in_a_box(first.to.cells | second.from.cells);
    let is_straight_in_box = |link: &Link| {
        let cells = link.from.cells | link.to.cells;
        matches!(link.scope, Scope::Unit(unit) if unit.kind() == UnitKind::Box)
            && is_in_a_line(cells)
    };
    // If a digit's two places in a box are in one line, they are locked candidates, which remove at
    // least as much.
    if is_straight_in_box(first) || is_straight_in_box(second) {
        return technique == TurbotFish;
    }
    match technique {
        // If the two free ends are also in one line, the pattern is an X-Wing.
        Skyscraper => is_skyscraper && !is_in_a_line(first.from.cells | second.to.cells),
        TwoStringKite => is_kite,
        EmptyRectangle => one.kind() == UnitKind::Box && other.kind() != UnitKind::Box,
        _ => !is_skyscraper && !is_kite,
    }
}

/// Finds W-Wings. Two cells have the same two marks, and a strong link on one of those digits
/// removes it from at least one of the two cells.
pub fn w_wings(State { board, .. }: &State, technique: Technique) -> Vec<Step> {
    let (cells, mut steps) = (links::bivalue(board), Vec::new());
    for bridge in Digit::all().flat_map(|digit| links::conjugate_pairs(board, digit)) {
        for first in cells.iter().filter(|link| link.to.sees(&bridge.from)) {
            for last in cells.iter().filter(|link| link.from.sees(&bridge.to)) {
                let used = first.to.cells | bridge.from.cells | bridge.to.cells | last.to.cells;
                if first.from.digit == last.to.digit && used.len() == 4 {
                    steps.extend(chain::step(board, technique, &[*first, bridge, *last]));
                }
            }
        }
    }
    steps
}

/// Finds Remote Pairs. Four or more cells have the same two marks, and each cell sees the next. The
/// two digits alternate along this path. So a cell that sees both an odd-numbered and an
/// even-numbered cell of the path can take neither digit.
pub fn remote_pairs(State { board, .. }: &State, technique: Technique) -> Vec<Step> {
    let mut steps = Vec::new();
    for start in board.bivalue() {
        let pair = board.marks(start);
        let is_alike = |&cell: &Cell| cell != start && board.marks(cell) == pair;
        let mut left: Cells = board.bivalue().into_iter().filter(is_alike).collect();
        let mut paths = VecDeque::from([vec![start]]);
        while let Some(path) = paths.pop_front() {
            let next = left & Cells::seeing(path[path.len() - 1]);
            left = left - next;
            paths.extend(next.into_iter().map(|cell| [&path[..], &[cell]].concat()));
            if path.len() < 4 || path.len() % 2 == 1 {
                continue;
            }
            let [odd, even] = [0, 1].map(|at| path[at..].iter().copied().step_by(2).collect());
            let struck = (Cells::seeing_any(odd) & Cells::seeing_any(even)) - odd - even;
            let Some(effect) = board.removal(struck, pair) else { continue };
            let link = |(at, &cell): (usize, &Cell)| {
                links::within(board, Cells::only(cell))[at % 2].as_strong_link(board)
            };
            let links = path.iter().enumerate().map(link).collect();
            steps.push(Step { links, ..Step::new(technique, Group::default(), effect) });
        }
    }
    chain::simplest(steps)
}

/// Finds ALS-XZ steps. Two almost locked sets share a *restricted common* digit, which is a digit
/// that at most one of the sets can hold. If they share two such digits, they form a loop.
pub fn als_xz(State { board, .. }: &State, technique: Technique) -> Vec<Step> {
    let (sets, mut steps) = (almost_locked::all(board), Vec::new());
    for (at, one) in sets.iter().enumerate() {
        for other in &sets[..at] {
            let both = |digit| Some([*one.node(digit)?, *other.node(digit)?]);
            let common = one.digits & other.digits;
            let is_restricted = |&digit: &Digit| both(digit).is_some_and(|[a, b]| a.sees(&b));
            let restricted: DigitSet = common.into_iter().filter(is_restricted).collect();
            let Some(x) = restricted.first() else { continue };
            let removes =
                |[a, b]: &[Node; 2]| !(a.seen_by & b.seen_by & board.places(a.digit)).is_empty();
            let z = restricted.without(x).first().and_then(both);
            let z = z.or_else(|| common.without(x).into_iter().filter_map(both).find(removes));
            // Two sets that lie in the same unit are just a naked set.
            let is_spread = (one.cells | other.cells).shared_units().next().is_none();
            if let (Some(x), Some(z), true) = (both(x), z, is_spread) {
                let first = Link { from: z[1], to: x[1], scope: Scope::Set(other.cells) };
                let second = Link { from: x[0], to: z[0], scope: Scope::Set(one.cells) };
                steps.extend(chain::step(board, technique, &[first, second]));
            }
        }
    }
    chain::simplest(steps)
}
