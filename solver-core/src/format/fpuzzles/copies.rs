//! Drawings of the rules that only an extension of f-puzzles knows.
//!
//! f-puzzles and SudokuPad ignore the keys of those rules, so each rule is also written as plain
//! lines, circles, cages or text. The field `fromConstraint` tells a reader that such a drawing is a
//! copy, and adds no rule.

use std::fmt::Display;

use super::{names, string};
use crate::format::drawing::{Ink, cell_labels, line_tags};
use crate::puzzle::Tags;
use crate::{CellMark, Line, Outside, Rule, Square, Sudoku};

const BLACK: &str = "#000000";
const CLEAR: &str = "#FFFFFF00";

/// The key of a list of drawings, and one entry in that list.
type Entry = (&'static str, String);

/// Returns the drawings, with those of one key together.
pub fn copies(sudoku: &Sudoku) -> Vec<Entry> {
    let (side, tags) = (sudoku.side(), Tags::of(sudoku));
    let mut copies = Vec::new();
    for rule in sudoku.rules() {
        match rule {
            Rule::Line(line, squares) => copies.extend(line_copies(*line, squares, side)),
            Rule::Cell(mark, square) => copies.extend(indexer_copy(*mark, *square)),
            Rule::Outside(outside, margin, value) => {
                if let Some((source, frame)) = outside_look(*outside) {
                    copies.push(text(source, [margin], frame, 1.2));
                    copies.push(text(source, [margin], &value.to_string(), 0.7));
                }
                // Text for two cells stands between them, so the tag is on the frame.
                if let Some((tag, first)) = tags.get(rule).zip(rule.squares(side).first()) {
                    copies.push(text("Tag", [margin.to_string(), first.to_string()], tag, 0.25));
                }
            }
            // The programs draw these themselves, or the ruleset states them.
            Rule::RisingDiagonal
            | Rule::FallingDiagonal
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::ExtraRegion(_)
            | Rule::Cage(..)
            | Rule::DisjointGroups
            | Rule::Arrow { .. }
            | Rule::Dot(..)
            | Rule::Negative(_)
            | Rule::Quadruple(..)
            | Rule::Clone(_) => {}
        }
    }
    // The sentences in the ruleset mention the tags and the labels of our own drawings.
    copies.extend(line_tags(sudoku).iter().map(|(pair, tag)| text("Tag", pair, tag, 0.25)));
    for (square, label) in cell_labels(sudoku) {
        let fields = format!("{},\"value\":{}", cage(square, CLEAR), string(&label));
        copies.push(entry("cage", "Tag", fields));
    }
    copies.sort_by_key(|&(key, _)| key);
    copies
}

fn line_copies(line: Line, squares: &[Square], side: usize) -> Vec<Entry> {
    let (source, width) = match line {
        Line::Thermometer | Line::Between | Line::Palindrome => return Vec::new(),
        Line::SlowThermometer => ("Slow Thermometer", 0.3),
        Line::DoubleArrow => ("Double Arrow", 0.1),
        Line::Renban => ("Renban", 0.4),
        Line::Nabner => ("Nabner", 0.25),
        Line::Whispers(_) => ("Whispers", 0.3),
        Line::RegionSum => ("Region Sum Line", 0.25),
        Line::Entropic => ("Entropic Line", 0.25),
        Line::Modular => ("Modular Line", 0.25),
        Line::Zipper => ("Zipper Line", 0.25),
    };
    let colour = pale(line.ink(side));
    let outline = format!("\"outlineC\":\"{colour}\"");
    let fields = format!("\"lines\":[{}],{outline},\"width\":{width}", names(squares));
    let circle = |square: Option<&Square>, fill: &str| {
        let look = format!("\"baseC\":\"{fill}\",{outline},\"width\":0.8,\"height\":0.8");
        entry("circle", source, format!("\"cells\":{},{look}", names(square)))
    };
    let mut copies = vec![entry("line", source, fields)];
    if line == Line::SlowThermometer {
        copies.push(circle(squares.first(), &colour));
    } else if line == Line::DoubleArrow {
        copies.extend([squares.first(), squares.last()].map(|end| circle(end, "#FFFFFF")));
    }
    copies
}

fn indexer_copy(mark: CellMark, square: Square) -> Option<Entry> {
    let source = match mark {
        CellMark::Odd | CellMark::Even | CellMark::Minimum | CellMark::Maximum => return None,
        CellMark::RowIndexer => "Row Indexer",
        CellMark::ColumnIndexer => "Column Indexer",
        CellMark::BoxIndexer => "Box Indexer",
    };
    Some(entry("cage", source, cage(square, &pale(mark.shade()?))))
}

/// Returns the extension's name for an outside clue, and the character that frames its number.
fn outside_look(outside: Outside) -> Option<(&'static str, &'static str)> {
    match outside {
        Outside::LittleKiller(_) | Outside::Sandwich => None,
        Outside::XSum => Some(("X Sum", "\u{25ef}")),
        Outside::Skyscraper => Some(("Skyscraper", "\u{25af}")),
    }
}

fn cage(square: Square, outline: &str) -> String {
    let cells = names([square]);
    format!("\"cells\":{cells},\"outlineC\":\"{outline}\",\"fontC\":\"{BLACK}\"")
}

fn text(
    source: &str,
    places: impl IntoIterator<Item = impl Display>,
    value: &str,
    size: f32,
) -> Entry {
    let (cells, value) = (names(places), string(value));
    let fields =
        format!("\"cells\":{cells},\"value\":{value},\"fontC\":\"{BLACK}\",\"size\":{size}");
    entry("text", source, fields)
}

fn entry(key: &'static str, source: &str, fields: String) -> Entry {
    (key, format!("{{{fields},\"fromConstraint\":\"{source}\"}}"))
}

/// Returns the colour mixed with as much white, so that digits can be read on it.
fn pale(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb().map(|part| part.midpoint(255));
    format!("#{red:02X}{green:02X}{blue:02X}")
}
