//! Lessons 1 to 9: the board and its candidates.

use std::collections::HashSet;
use std::fmt;

use fixtures::{EASY, EASY_SOLVED, MEDIUM, parse};
use lesson_27::*;

pub fn opposite(cell: Cell) -> Cell {
    Cell::new(80 - cell.index()).unwrap()
}

#[test]
fn lesson_01_opposite_indexes_add_up_to_80() {
    let turned = opposite(Cell::new(41).unwrap());
    assert_eq!((turned.index(), turned), (39, parse("r5c4")));
    for cell in Cell::all() {
        assert_eq!(Some(opposite(cell)), Cell::at(8 - cell.row(), 8 - cell.column()));
        assert_eq!(opposite(cell) == cell, cell.index() == 40);
    }
}

#[test]
fn lesson_02_a_cell_of_the_grid_takes_one_byte() {
    assert_eq!(
        [size_of::<Grid>(), size_of::<Option<Digit>>(), size_of::<Option<u8>>()],
        [81, 1, 2]
    );
}

const TOP: &str = "┌───────┬───────┬───────┐";
const MID: &str = "├───────┼───────┼───────┤";
const END: &str = "└───────┴───────┴───────┘";

struct Framed<'a>(&'a Grid);

impl fmt::Display for Framed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (number, line) in Boxed(self.0).to_string().lines().enumerate() {
            match number {
                0 => writeln!(f, "{TOP}")?,
                4 | 8 => writeln!(f, "{MID}")?,
                12 => write!(f, "{END}")?,
                _ => writeln!(f, "{}", line.replace('|', "│"))?,
            }
        }
        Ok(())
    }
}

#[test]
fn lesson_03_the_frame_has_three_kinds_of_rule() {
    let picture = Framed(&parse(EASY)).to_string();
    let lines: Vec<&str> = picture.split('\n').collect();
    assert_eq!(lines.len(), 13);
    assert_eq!([lines[0], lines[4], lines[8], lines[12]], [TOP, MID, MID, END]);
    assert_eq!(lines[1], "│ . . 3 │ . 2 . │ 6 . . │");
}

#[test]
fn lesson_04_with_diagonals_a_cell_lies_in_three_four_or_five_units() {
    let mut all: Vec<Vec<Cell>> = Unit::all().map(|unit| unit.cells().collect()).collect();
    all.push(Cell::all().filter(|cell| cell.row() == cell.column()).collect());
    all.push(Cell::all().filter(|cell| cell.row() + cell.column() == 8).collect());
    assert_eq!(all.len(), 29);
    let units_of = |cell| all.iter().filter(|unit| unit.contains(&cell)).count();
    let cells_in = |units| Cell::all().filter(|&cell| units_of(cell) == units).count();
    assert_eq!([3, 4, 5].map(cells_in), [64, 16, 1]);
    assert_eq!(units_of(parse("r5c5")), 5);
}

#[test]
fn lesson_05_there_are_810_pairs_of_peers() {
    let pairs = Cell::all().flat_map(|cell| peers(cell).filter(move |&peer| cell < peer));
    assert_eq!(pairs.count(), 810);
}

#[test]
fn lesson_06_the_set_ends_with_96_entries() {
    let easy: Grid = parse(EASY);
    let clues = Cell::all().filter(|&cell| easy[cell].is_some());
    let seen: HashSet<_> =
        clues.flat_map(|cell| units(cell).map(|unit| (unit, easy[cell]))).collect();
    assert_eq!((easy.clue_count(), seen.len()), (32, 96));
}

fn has_at_most_one(set: DigitSet) -> bool {
    let x = set.bits();
    x & x.wrapping_sub(1) == 0
}

#[test]
fn lesson_07_the_trick_clears_the_lowest_bit() {
    assert_eq!((0b101100 - 1, 0b101100 & 0b101011), (0b101011, 0b101000));
    for x in 0..512 {
        let set = DigitSet::from_bits(x).unwrap();
        assert_eq!(has_at_most_one(set), set.len() <= 1, "{set}");
        if let Some(lowest) = set.first() {
            assert_eq!(x & (x - 1), set.without(lowest).bits(), "{set}");
        }
    }
}

#[test]
fn lesson_08_a_5_in_the_corner_leaves_r9c4_no_candidate() {
    let mut grid: Grid = parse(EASY);
    grid[parse("r1c1")] = Some(parse("5"));
    for step in ["r3c1=2", "r3c2=7", "r3c5=9", "r1c4=4"] {
        let (cell, digit) = step.split_once('=').unwrap();
        assert_eq!(candidates(&grid, parse(cell)).sole(), Some(parse(digit)), "{cell}");
        grid[parse(cell)] = Some(parse(digit));
    }
    assert_eq!(candidates(&parse(EASY), parse("r9c4")).sole(), Some(parse("4")));
    assert_eq!(candidates(&grid, parse("r9c4")), DigitSet::EMPTY);
    assert_eq!(parse::<Grid>(EASY_SOLVED)[parse("r1c1")], Some(parse("4")));
}

/// How many digits the grid has at first, and after each round trip that adds at least one digit.
pub fn round_trips(mut grid: Grid) -> Vec<usize> {
    let mut counts = Vec::new();
    while counts.last() != Some(&grid.clue_count()) {
        counts.push(grid.clue_count());
        grid = CandidateGrid::new(&grid).to_grid();
    }
    counts
}

#[test]
fn lesson_09_round_trips_solve_easy_and_stall_on_medium() {
    assert_eq!(round_trips(parse(EASY)), [32, 35, 40, 50, 55, 58, 61, 64, 69, 79, 81]);
    assert_eq!(round_trips(parse(MEDIUM)), [28, 29, 30, 31]);
}
