//! Compiling a rule to its groups and its other constraints, with the code in that rule's file.

use super::*;
use crate::puzzle::{Area, Constraint, Constraints, Group, Sudoku};

impl Rule {
    pub(crate) fn groups(&self, board: &Sudoku) -> Vec<Group> {
        let side = board.side();
        match self {
            Rule::RisingDiagonal => vec![diagonal::rising(side)],
            Rule::FallingDiagonal => vec![diagonal::falling(side)],
            Rule::AntiKnight => moves::knight(side),
            Rule::AntiKing => moves::king(side),
            Rule::ExtraRegion(cells) => vec![extra_region::group(cells, side)],
            Rule::Cage(cells, sum) => vec![cage::group(cells, *sum, side)],
            Rule::DisjointGroups => disjoint::groups(&board.regions(), side),
            Rule::Line(Line::Thermometer | Line::Renban | Line::Nabner, line) => {
                // If the line has more cells than there are values, its constraints fail anyway.
                let cells = each_once(line).into_iter().map(|cell| cell.index(side));
                let group = self.area(side).map(|area| Group::new(area, cells));
                group.into_iter().filter(|group| group.cells.len() <= side).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn constraints(&self, board: &Sudoku) -> Vec<Constraint> {
        let (side, Some(kind)) = (board.side(), self.clue_kind()) else { return Vec::new() };
        // A negative rule has no cells of its own, and sets the area for each edge.
        let area = self.area(side).unwrap_or(Area::Row(0));
        let mut out = Constraints { side, area, list: Vec::new() };
        match *self {
            Rule::Line(line, ref cells) => along(line, cells, board, &mut out),
            Rule::Arrow { ref bulb, ref line } => arrow::constrain(bulb, line, &mut out),
            Rule::Dot(Dot::Difference(value), pair) => kropki::white(pair, value, &mut out),
            Rule::Dot(Dot::Ratio(value), pair) => kropki::black(pair, value, &mut out),
            Rule::Dot(Dot::X, pair) => xv::constrain(pair, 10, &mut out),
            Rule::Dot(Dot::V, pair) => xv::constrain(pair, 5, &mut out),
            Rule::Negative(negative) => unmarked_edges(negative, board.rules(), &mut out),
            Rule::Cell(mark, cell) => in_cell(mark, cell, board, &mut out),
            Rule::Quadruple(_, ref values) => {
                quadruple::constrain(&self.squares(side), values, &mut out)
            }
            Rule::Clone(ref pairs) => {
                for &pair in pairs {
                    out.area = Area::Clue(kind, pair[0], pair[1]);
                    clone::constrain(pair, &mut out);
                }
            }
            Rule::Outside(outside, _, value) => {
                let constrain = match outside {
                    Outside::LittleKiller(_) => little_killer::constrain,
                    Outside::Sandwich => sandwich::constrain,
                    Outside::XSum => x_sum::constrain,
                    Outside::Skyscraper => skyscraper::constrain,
                };
                constrain(&self.squares(side), value, &mut out)
            }
            Rule::RisingDiagonal
            | Rule::FallingDiagonal
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::ExtraRegion(_)
            | Rule::Cage(..)
            | Rule::DisjointGroups => {}
        }
        out.list
    }
}

fn along(line: Line, cells: &[Square], board: &Sudoku, out: &mut Constraints) {
    match line {
        Line::Thermometer => thermometer::constrain(cells, 1, out),
        Line::SlowThermometer => thermometer::constrain(cells, 0, out),
        Line::DoubleArrow => double_arrow::constrain(cells, out),
        Line::Between => between::constrain(cells, out),
        Line::Palindrome => palindrome::constrain(cells, out),
        Line::Renban => renban::constrain(&each_once(cells), out),
        Line::Nabner => nabner::constrain(&each_once(cells), out),
        Line::Whispers(least) => whispers::constrain(cells, least, out),
        Line::RegionSum => region_sum::constrain(cells, &board.regions(), out),
        Line::Entropic => bands::entropic(cells, out),
        Line::Modular => bands::modular(cells, out),
        Line::Zipper => zipper::constrain(cells, out),
    }
}

fn in_cell(mark: CellMark, cell: Square, board: &Sudoku, out: &mut Constraints) {
    match mark {
        CellMark::Odd => parity::constrain(cell, 1, out),
        CellMark::Even => parity::constrain(cell, 0, out),
        CellMark::Minimum | CellMark::Maximum => {
            extremes::constrain(cell, mark, board.rules(), out)
        }
        CellMark::RowIndexer => indexer::constrain(cell, Square::column, out),
        CellMark::ColumnIndexer => indexer::constrain(cell, Square::row, out),
        CellMark::BoxIndexer => {
            let regions = board.regions();
            let region = |square: Square| regions[square.index(board.side())];
            if region(cell).is_some() {
                indexer::constrain(cell, region, out);
            }
        }
    }
}

fn unmarked_edges(negative: Negative, rules: &[Rule], out: &mut Constraints) {
    let frees = |dot| kropki::is_dot(dot) == (negative != Negative::Xv);
    let marked = rules.iter().filter_map(|rule| match *rule {
        Rule::Dot(dot, pair) if frees(dot) => Some(pair),
        _ => None,
    });
    let marked: std::collections::BTreeSet<_> = marked.collect();
    let ratios = kropki::ratios(rules);
    for pair in Square::edges(out.side).filter(|pair| !marked.contains(pair)) {
        out.area = Area::Clue(ClueKind::Negative(negative), pair[0], pair[1]);
        match negative {
            Negative::Consecutive => kropki::no_white(pair, out),
            Negative::Ratio => kropki::no_black(pair, &ratios, out),
            Negative::Xv => xv::neither(pair, out),
        }
    }
}

/// The cells of a line in reading order. A loop lists its first cell again at its end.
fn each_once(line: &[Square]) -> Vec<Square> {
    let mut cells = line.to_vec();
    cells.sort();
    cells.dedup();
    cells
}
