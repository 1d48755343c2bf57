//! The game IDs of Simon Tatham's Solo, such as `3x3:7g5d8a1…`.
//!
//! Before the colon are the rows and columns of a box, or a side and `j` for a jigsaw. Then `x` adds
//! the diagonals, and `k` the cages. After the colon come the clues, a jigsaw's walls, and a killer's
//! walls and sums, with commas between them.

use super::{add_cages, connected, place_in, stated, words};
use crate::format::read::{Fault, Findings, Item, Place};
use crate::{BoxSize, Sudoku, Values, Variant};

pub fn read(line: &str, start: Place, _: &mut Findings) -> Option<Item> {
    // The game's own page has the ID after a `#`.
    words(line).filter_map(|word| word.rsplit('#').next()).find_map(|word| {
        let (kind, parts) = word.split_once(':').or_else(|| word.split_once("%3A"))?;
        let size = kind.get(..3).and_then(|size| size.parse::<BoxSize>().ok());
        let of_jigsaw = || kind.split_once('j')?.0.trim_end_matches('x').parse().ok();
        let side = size.map(BoxSize::side).or_else(of_jigsaw)?;
        let letters = kind[size.map_or(0, |_| 3)..].trim_start_matches(char::is_numeric);
        let is_code =
            parts.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
        let is_id = is_code && parts.contains(char::is_lowercase) && !parts.starts_with(['0', 'x']);
        is_id.then(|| stated(game(side, size, letters, parts), place_in(line, start, word)))
    })
}

fn game(side: usize, size: Option<BoxSize>, letters: &str, parts: &str) -> Result<Sudoku, Fault> {
    // The letters for the symmetry and the level come last, and do not change the rules.
    let rules = letters.split(['d', 'r', 'm', 'a']).next().unwrap_or("");
    if let Some(letter) = rules.chars().find(|&letter| !"jxk".contains(letter)) {
        return Err(Fault::other_rule(&format!("the {letter} of Solo")));
    }
    let damaged = || Fault::Syntax(format!("this Solo game ID does not fit a {side}x{side} board"));
    let mut parts = parts.split(',');
    let mut next = || parts.next().unwrap_or("");
    let clues = numbers(next(), side.min(99)).and_then(|clues| Values::new(&clues));
    let mut sudoku = Sudoku::from(clues.ok_or_else(damaged)?);
    if let Some(size) = size.filter(|_| !rules.contains('j')) {
        sudoku.set_box_size(size)?;
    } else {
        let regions = areas(next(), side).ok_or_else(damaged)?;
        let number = |&region: &usize| (0..region).filter(|&cell| regions[cell] == cell).count();
        sudoku.set_regions(regions.iter().map(|region| Some(number(region) as u8)).collect())?;
    }
    if rules.contains('x') {
        sudoku.add_variant(Variant::Diagonal)?;
    }
    if rules.contains('k') {
        let (cages, sums) = areas(next(), side).zip(numbers(next(), side)).ok_or_else(damaged)?;
        add_cages(&mut sudoku, &cages, &sums.into_iter().map(u32::from).collect::<Vec<_>>())?;
    }
    Ok(sudoku)
}

/// Decodes one number for each cell. A letter stands for a run of zeros: `a` is one zero, `b` is
/// two, and so on. A `_` separates two numbers.
fn numbers(text: &str, side: usize) -> Option<Vec<u8>> {
    let mut numbers = Vec::new();
    for part in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match part[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => numbers.extend((b'a'..=letter).map(|_| 0)),
            _ => numbers.push(str::from_utf8(part).ok()?.parse().ok()?),
        }
    }
    (numbers.len() == side * side).then_some(numbers)
}

/// Decodes walls, and returns the area that each cell is in.
///
/// The edges between cells are listed row by row, and then column by column. Each character stands
/// for a run of open edges followed by a wall, and `_` is a wall with no run before it. One extra
/// wall ends the list.
fn areas(text: &str, side: usize) -> Option<Vec<usize>> {
    let mut is_open = Vec::new();
    for byte in text.bytes() {
        let run = if byte == b'_' { 0 } else { byte.checked_sub(b'a' - 1)? };
        // A `z` is a run of 25 open edges with no wall after it.
        is_open.extend((0..run.min(25)).map(|_| true).chain((byte != b'z').then_some(false)));
    }
    let across = side * (side - 1);
    let edge = |first: usize, second: usize| match (first / side, first % side) {
        (row, column) if second == first + 1 => row * (side - 1) + column,
        (row, column) => across + column * (side - 1) + row,
    };
    (is_open.len() == 2 * across + 1).then(|| connected(side, |a, b| is_open[edge(a, b)]))
}
