//! Formats that hold more than the givens.

use fixtures::{EASY, HARD, lines, parse};
use pretty_assertions::assert_eq;
use solver_core::format::*;
use solver_core::{CandidateGrid, Cell, DigitSet, Grid, Sudoku};

use crate::layouts::*;
use crate::reading::{read, reader_of};

fn only_puzzle(text: &str) -> Sudoku {
    let [record] = <[_; 1]>::try_from(Reader::new(text.as_bytes()).collect::<Vec<_>>()).unwrap();
    record.unwrap().into_sudoku()
}

#[test]
fn a_game_keeps_its_givens_entries_and_candidates_apart() {
    // EASY, with 4 entered in r1c1, and 5 struck from r1c2.
    let (givens, entry, thinned): (Grid, Cell, Cell) = (parse(EASY), parse("r1c1"), parse("r1c2"));
    let (played, four) = (format!("4{}", &EASY[1..]), Some(4));
    let mut marks = CandidateGrid::new(&parse(&played));
    marks[thinned] = marks[thinned].without(parse("5"));
    let token =
        |cell: Cell| marks[cell].into_iter().map(|digit| digit.to_string()).collect::<String>();
    let base_36 =
        |number: u32| [number / 36, number % 36].map(|digit| char::from_digit(digit, 36).unwrap());
    let number = |cell: Cell| match givens[cell] {
        Some(given) => given.get().into(),
        None if cell == entry => 13,
        None => 18 + u32::from(marks[cell].bits()),
    };
    let packed = Cell::all().map(number).flat_map(base_36);
    let starred = |grid: &str| framed(laid_out(grid, ".", "|@@@|@@@|@@@|"), "*-----------*");
    let with_marks = [
        format!(":0000:x:+{played}:512::"),
        format!("Stuck here: :0000:x:+{played}:512::"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", packed.collect::<String>()),
        format!(
            "{}\n\n{}\n\n{}",
            starred(EASY),
            starred(&played),
            marks.to_string().replace('+', "*")
        ),
    ];
    let mut expected = CandidateGrid::new(&givens);
    expected[thinned] = expected[thinned].without(parse("5"));
    for text in with_marks {
        let record = only_puzzle(&text);
        assert_eq!(
            (record.as_classic(), record.filled().to_string(), record.candidates().to_grid()),
            (Some(&givens), played.clone(), Some(expected)),
            "{text}"
        );
    }
    for text in [
        format!("[Puzzle]\n{}\n[State]\n{}", block(EASY), block(&played)),
        format!("{{\"board\": \"{played}\", \"original\": \"{EASY}\"}}"),
        format!(
            "<opensudoku><game data='version: 3\n4|0|1|{}'/></opensudoku>",
            saved_cells(&EASY[1..])
        ),
    ] {
        let record = only_puzzle(&text);
        assert_eq!(
            (record.as_classic(), record.entries().unwrap().get(entry), record.notes()),
            (Some(&givens), four, None),
            "{text}"
        );
    }
    let tokens: Vec<_> = Cell::all()
        .map(|cell| if cell == entry { "u4".to_string() } else { token(cell) })
        .collect();
    let sdx = only_puzzle(&lines(tokens.chunks(9).map(|row| row.join(" "))));
    let left = sdx.notes().unwrap()[thinned];
    assert_eq!(sdx.entries().unwrap().get(entry), four);
    assert!(left.contains(8) && !left.contains(5));
}

#[test]
fn pencil_marks_may_be_decorated_and_a_sukaku_folded() {
    let mut marks = CandidateGrid::new(&parse(HARD));
    marks[parse::<Cell>("r1c2")] = DigitSet::only(parse("1"));
    let decorated = marks
        .to_string()
        .replace("12679 ", "*12679")
        .replace("139 ", "#139")
        .replace("2369 ", "23-69")
        .replace("1269 ", "1269b");
    let sukaku = to_sukaku(&marks);
    let folded = lines((0..9).map(|row| &sukaku[81 * row..][..81]));
    let forced =
        reader_of(folded.as_bytes(), InputFormat::Sukaku).next().unwrap().unwrap().into_sudoku();
    for record in [only_puzzle(&decorated), only_puzzle(&sukaku.replace('.', "0")), forced] {
        // The lone 1 is a last candidate, since its peers still list it.
        assert_eq!(
            (record.as_classic(), record.candidates().to_grid(), record.entries()),
            (Some(&parse(HARD)), Some(marks), None)
        );
    }
    assert_eq!(read(folded).len(), 9);

    let listed = |cell: Cell| {
        marks[cell].into_iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(",")
    };
    let placed = |cell: Cell| sukaku[9 * cell.index()..][..9].to_string();
    for cells in [Cell::all().map(listed).collect::<Vec<_>>(), Cell::all().map(placed).collect()] {
        let text = lines(cells.chunks(9).map(|row| format!("| {} |", row.join(" "))));
        assert_eq!(only_puzzle(&text).candidates().to_grid(), Some(marks), "{text}");
    }
}
