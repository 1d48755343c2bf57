//! The formats that can be recognised by a distinctive marker, such as a link or a game ID.

pub mod fpuzzles;
mod hodoku;
mod jsudoku;
mod opensudoku;
mod solo;
mod sudoku_exchange;
mod sudokuwiki;
pub mod sukaku;

use std::collections::BTreeMap;

use super::{Draft, Fault, Findings, Item, Place, Remark};
use crate::{Rule, Square, Sudoku};

/// A function that reads the puzzle in a line, given the place where the line starts. It returns
/// `None` unless the line is clearly in its format.
type Format = fn(&str, Place, &mut Findings) -> Option<Item>;

/// The formats are tried in this order, and the first that recognises a line reads it.
const FORMATS: &[Format] = &[
    fpuzzles::link,
    hodoku::library,
    hodoku::suffixed,
    jsudoku::read,
    opensudoku::read,
    solo::read,
    sudoku_exchange::read,
    sudokuwiki::read,
    jsudoku::sumocue,
    fpuzzles::other_link,
];

pub fn read(line: &str, start: Place, found: &mut Findings) -> Option<Item> {
    FORMATS.iter().find_map(|format| format(line, start, found))
}

/// The place of `part`, which is a slice of a line that starts at `start`.
fn place_in(line: &str, start: Place, part: &str) -> Place {
    start.after(&line.as_bytes()[..part.as_ptr().addr() - line.as_ptr().addr()])
}

/// The words of a line, without the punctuation and the tags that may be around a link.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|symbol: char| symbol.is_whitespace() || "\"'`<>()[]|".contains(symbol));
    words.map(|word| word.trim_end_matches([',', ';', '!']))
}

/// The value of a parameter of a link.
fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let pairs = link.split(['?', '&', ';', '#']).filter_map(|pair| pair.split_once('='));
    pairs.into_iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// Returns the first link that `is_wanted` accepts. If the line has a second one, this adds a note.
fn first_link<'a>(
    line: &'a str,
    start: Place,
    found: &mut Findings,
    is_wanted: fn(&str) -> bool,
) -> Option<&'a str> {
    let mut links = words(line).filter(|word| is_wanted(word));
    let first = links.next()?;
    if links.any(|link| link != first) {
        found.note(start, Remark::SecondPuzzle);
    }
    Some(first)
}

/// Adds a cage for each group of cells. `groups` has the group of each cell, and `sums` has a sum
/// or 0 for each cell. A cell that is alone and has no sum is not put in a cage.
fn add_cages(sudoku: &mut Sudoku, groups: &[usize], sums: &[u32]) -> Result<(), Fault> {
    let mut cages = BTreeMap::<usize, (Vec<Square>, Option<u32>)>::new();
    for ((square, &group), &sum) in Square::all(sudoku.side()).zip(groups).zip(sums) {
        let (cells, total) = cages.entry(group).or_default();
        cells.push(square);
        if sum != 0 && total.replace(sum).is_some_and(|other| other != sum) {
            return Err(Fault::Syntax(format!("the cage at {} has several sums", cells[0])));
        }
    }
    let mut cages = cages.into_values().filter(|(cells, sum)| cells.len() > 1 || sum.is_some());
    Ok(cages.try_for_each(|(cells, sum)| sudoku.add_rule(Rule::Cage(cells, sum)))?)
}

/// For each cell, the first cell that it is connected to. `are_joined` tells whether two
/// neighbours, given by their indexes in reading order, have no wall between them.
fn connected(side: usize, are_joined: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut groups: Vec<usize> = (0..side * side).collect();
    for cell in 0..side * side {
        let earlier = Square::at(cell, side).neighbours(side).map(|other| other.index(side));
        for other in earlier.filter(|&other| other < cell && are_joined(other, cell)) {
            let (low, high) = (groups[cell].min(groups[other]), groups[cell].max(groups[other]));
            groups.iter_mut().filter(|group| **group == high).for_each(|group| *group = low);
        }
    }
    groups
}

/// Makes an item from a puzzle whose format states its size and its rules, or from its fault.
fn stated(sudoku: Result<Sudoku, Fault>, place: Place) -> Item {
    Ok(Draft::stated(sudoku.map_err(|fault| fault.at(place))?, place))
}
