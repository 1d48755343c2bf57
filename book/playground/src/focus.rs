//! Marks the part of the board that a hint says to look at, without giving the step away.

use solver_core::format::{Highlights, Ink};
use solver_core::logic::{Candidate, Position, Step, Technique};
use solver_core::{Area, Rule, Square, Sudoku};

/// Shades the cells that [`Step::where_to_look`] names.
pub fn shaded(highlights: Highlights, position: &Position, step: &Step) -> Highlights {
    highlights.with_shade(cells(position, step), Ink::Amber)
}

fn cells(position: &Position, step: &Step) -> Vec<Square> {
    use Technique::*;
    let (puzzle, pattern) = (position.puzzle(), &step.pattern);
    let (marks, filled) = (position.marks(), position.filled());
    let all = Square::all(puzzle.side());
    let blanks = all.clone().filter(|&cell| filled.get(cell).is_none());
    let shared = |cell: Square| (marks[cell] & pattern.digits()).len();
    let first_link = step.links.first().and_then(|link| link.from.candidates().next());
    let start = first_link.or(step.chains.iter().flatten().next().map(|first| first.candidate));
    let mut cells: Vec<Square> = match (step.technique, start) {
        (NakedSingle, _) => {
            let unit = |cell: Square| match step.rating {
                Some(_) => Area::Box((cell.row() / 3 * 3 + cell.column() / 3) as u8),
                None => Area::Row(cell.row() as u8),
            };
            puzzle.squares_of(&pattern.cells().map(unit).collect::<Vec<_>>())
        }
        (XWing | Swordfish | Jellyfish | SimpleColouring | MultiColouring, _)
        | (FinnedXWing | FinnedSwordfish | FinnedJellyfish, _) => {
            blanks.filter(|&cell| shared(cell) > 0).collect()
        }
        (AvoidableRectangle, _) => {
            all.filter(|&cell| puzzle.givens().get(cell).is_none() && shared(cell) > 0).collect()
        }
        (UniqueRectangle | UniqueLoop | HiddenRectangle, _) => {
            blanks.filter(|&cell| shared(cell) == pattern.digits().len()).collect()
        }
        (Bug, _) => blanks.filter(|&cell| marks[cell].len() > 2).collect(),
        (Trial | DeathBlossom, _) => Vec::new(),
        (XCycle | Skyscraper | TwoStringKite | TurbotFish | XChain, Some(start))
        | (Nishio | EmptyRectangle, Some(start)) => {
            blanks.filter(|&cell| marks[cell].contains(start.digit)).collect()
        }
        _ if !pattern.units.is_empty() => {
            pattern.units.iter().flat_map(|&area| cells_of(puzzle, area)).collect()
        }
        (_, Some(Candidate { cell, .. })) => vec![cell],
        (_, None) => Vec::new(),
    };
    if cells.is_empty() {
        cells.extend(pattern.cells());
    }
    // A cell that was shaded twice would be darker, and would give the answer away.
    cells.sort();
    cells.dedup();
    cells
}

fn cells_of(puzzle: &Sudoku, area: Area) -> Vec<Square> {
    let lines = |first: u8, last: u8, line: fn(u8) -> Area| {
        puzzle.squares_of(&(first..=last).map(line).collect::<Vec<_>>())
    };
    match area {
        Area::Rows(first, last) => lines(first, last, Area::Row),
        Area::Columns(first, last) => lines(first, last, Area::Column),
        Area::Cage(first) => {
            let cages = puzzle.rules().iter().flat_map(|rule| match rule {
                Rule::Cage(cells, _) if cells[0] == first => &cells[..],
                _ => &[],
            });
            cages.copied().collect()
        }
        Area::Clue(kind, first, last) => {
            let rules = puzzle.rules().iter().filter(|rule| rule.clue_kind() == Some(kind));
            let mut clues = rules.map(|rule| rule.squares(puzzle.side()));
            let ends =
                |cells: &Vec<Square>| cells.starts_with(&[first]) && cells.ends_with(&[last]);
            clues.find(ends).unwrap_or_else(|| vec![first, last])
        }
        _ => puzzle.squares_of(&[area]),
    }
}
