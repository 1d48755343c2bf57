//! Kinds of file that public projects have: each is read rightly, or reported with its cause.

use std::io::Read;

use fixtures::{EASY, EASY_SOLVED, HARD, lines, parse};
use pretty_assertions::assert_eq;
use solver_core::format::{InputFormat, Reader};
use solver_core::{Boxed, CandidateGrid, Cell, DigitSet};

use crate::layouts::*;
use crate::reading::{items, reader_of, told};

fn sheet(puzzle: &str, blank: &str) -> Vec<String> {
    laid_out(puzzle, blank, "@,@,@,@,@,@,@,@,@")
}

/// A game of OpenSudoku's, with `middle` between each cell's value and whether it is editable.
fn saved(version: u8, middle: &str) -> String {
    let cell = |symbol: char| {
        if symbol == '.' { format!("0|{middle}|1|") } else { format!("{symbol}|{middle}|0|") }
    };
    format!("version: {version}&#10;{}", EASY.chars().map(cell).collect::<String>())
}

#[test]
fn ordinary_files_give_their_puzzle_and_nothing_else() {
    let marks = CandidateGrid::new(&parse(EASY));
    let cell =
        |cell: Cell| marks[cell].into_iter().map(|digit| digit.to_string()).collect::<String>();
    let cells: Vec<_> = Cell::all().map(cell).collect();
    let pencilled = lines(cells.chunks(9).map(|row| row.join(" ")));
    let texts = [
        block(EASY).replace('.', "–"),
        lines(laid_out(EASY, ".", "@@@@@@@@@<br>")),
        lines(laid_out(EASY, ".", "r[N] := @@@@@@@@@;")),
        format!("solve --grid \"{}\"", block(EASY)),
        format!("01.03.31\n{}", block(EASY)),
        format!("20310302\n{}", block(EASY)),
        format!("SE 9.0/1.2/1.2\n{}", block(EASY)),
        format!("3\n7\n{}", lines(sheet(EASY, "-1")).replace(',', "\t")),
        format!("id,puzzle_to_be_solved,result\n1,{EASY},{EASY_SOLVED}"),
        format!("id|quizzes\n1|{EASY}"),
        format!("id,board,masked\n1,{EASY_SOLVED},{EASY}"),
        format!("{{\"{EASY}\": \"{EASY_SOLVED}\"}}"),
        format!("<game state='1' data='{}'/>", saved(2, "0")),
        format!("<opensudoku><game data='{}'/></opensudoku>", saved(4, "0|0")),
        format!("<opensudoku><game cells_data='{}'/></opensudoku>", saved(5, "0|0|7")),
        pencilled.replace(" 34569 ", " *-3-4-5-69 "),
        pencilled.replacen("45 ", "u4 ", 1),
    ];
    for text in texts {
        assert_eq!(told(&text), [EASY], "{text}");
    }
    assert_eq!(told(&format!("Solution,\n{EASY_SOLVED},")), [EASY_SOLVED]);
    let (bottom, mut rows) = (without_rows(&[8]), sheet(&without_rows(&[8]), ""));
    rows.insert(1, String::new());
    assert_eq!(told(&lines(rows)), [bottom]);
    assert_eq!(told(&lines(["1", EASY, "2", HARD])), [EASY, HARD]);
    assert_eq!(told(&format!("id,puzzle\n1,{EASY}\n{HARD},{EASY_SOLVED}")), [EASY, HARD]);
}

#[test]
fn candidates_after_a_colon_are_removed_but_a_count_is_not() {
    let marks = |suffix: &str| {
        let text = format!("{EASY}:{suffix}");
        Reader::new(text.as_bytes()).next().unwrap().unwrap().sudoku().candidates()
            [parse::<Cell>("r1c2")]
        .to_digits()
    };
    let removed: DigitSet = ["4", "5"].into_iter().map(parse).collect();
    assert_eq!(marks("412 512"), marks("412") - removed);
    assert_eq!(marks("412").len(), 4);
}

#[test]
fn what_is_left_out_is_told_with_its_place_and_cause() {
    let (zeros, rows) = (sheet(EASY, "0"), |row: &str| lines(laid_out(EASY, ".", row)));
    let amid_words = "this looks like a row of a grid, but there is other text on its line";
    let regions = format!("[{}]", ["[1,1,1,2,2,2,3,3,3]"; 9].join(","));
    let cases = [
        (rows("@ @ @ @ @ @ @ @ @  is row N"), format!("1:1: {amid_words}")),
        (zeros.join("."), "1:147: expected 81 cells, found 89".into()),
        (
            format!("Easy,,,,,,,,\n{}\n,,,,,,,,", lines(&zeros[..8])),
            "2:1: the grid that starts here ends after 8 of 9 rows".into(),
        ),
        ("1 3 5\n1 4 9\n".repeat(12), "1:6: expected 9 cells in row 1, found 3".into()),
        ("[\n {\n  \"a\": oops\n }\n]".into(), "3:8: this JSON is broken".into()),
        (format!("#1 {HARD}"), "1:4: note: skipped a puzzle in a comment".into()),
        (format!("puzzle1,puzzle2\n{EASY},{HARD}"), "2:83: note: left out a second".into()),
        (
            format!("puzzle,solution\n{EASY},{EASY_SOLVED}{HARD}"),
            "2:164: note: left out a second".into(),
        ),
        (format!("{EASY} {HARD}").replace('.', "-"), "1:83: note: read only the first".into()),
        (format!("{{\"regions\": {regions}}}"), "1:1: there is no puzzle".into()),
        (
            format!("<?xml version='1.0'?><a>\n{}</a>", rows("<b>@@@@@@@@@</b>")),
            "1:22: this XML is not".into(),
        ),
    ];
    for (text, message) in cases {
        let told = told(&text);
        assert!(told.iter().any(|item| item.starts_with(&message)), "{text}\n{told:?}");
        assert!(told.iter().all(|item| item.contains(' ') || item == EASY), "{text}\n{told:?}");
    }
}

#[test]
fn sheets_may_have_both_labels_and_margins() {
    let top = without_rows(&[0]);
    for margin in ["", ",", ",,"] {
        let rows = lines(laid_out(&top, "", &format!("{margin}N,@,@,@,@,@,@,@,@,@")));
        let one = format!("{margin},A,B,C,D,E,F,G,H,I\n{rows}");
        assert_eq!(told(&lines([&one, ",,,,,,,,,", &one])), [&*top; 2], "{one}");
    }
    for title in ["001", "#8", "01/03/2031"] {
        let rows = lines(laid_out(EASY, "0", ",@,@,@,@,@,@,@,@,@"));
        assert_eq!(told(&format!(",{title},,,,,,,,\n{rows}")), [EASY], "{title}");
    }
}

#[test]
fn a_row_that_lacks_a_cell_does_not_take_a_label_or_a_separator_for_it() {
    let boxed = laid_out(EASY, "0", "N | @ @ @ | @ @ @ | @ @ @ |");
    let marks = CandidateGrid::new(&parse(EASY)).to_string();
    let cases = [
        lines(boxed).replacen(" 0", "", 1),
        lines(laid_out(EASY, "0", "@,@,@,@,@,@,@,@,@,")).replacen("0,", "", 1),
        lines(laid_out(EASY, "", "@,@,@,@,@,@,@,@,@,,,")).replacen(",,", ",", 1),
        lines(marks.lines().take(11)) + "\n| 13489 4568",
    ];
    for text in cases {
        assert!(matches!(&told(&text)[..], [item] if item.contains(" in row ")), "{text}");
    }
}

#[test]
fn a_grid_in_bands_does_not_borrow_from_the_next() {
    let spaced = |puzzle| banded(laid_out(puzzle, ".", "@@@@@@@@@"), "");
    let text = [spaced(HARD), spaced(EASY).replace("..18.64..\n", ""), spaced(HARD)].join("\n\n");
    assert!(told(&text).iter().all(|item| item == HARD || item.contains(' ')));
    let titled = format!("20310301-001\n{}", Boxed(&parse(HARD)));
    assert_eq!(told(&titled).last().unwrap(), HARD);
}

#[test]
fn an_empty_row_at_the_edge_of_a_sheet_is_placed_by_the_next_sheet() {
    let (top, empty) = (without_rows(&[0]), ",,,,,,,,");
    let first = lines(["Puzzle 1,,,,,,,,", &lines(sheet(&top, "")), empty]);
    assert!(told(&first)[0].starts_with("2:1: the grid that starts here has 10 rows"));
    assert_eq!(told(&lines([&first, "Puzzle 2,,,,,,,,", &lines(sheet(HARD, ""))])), [&top, HARD]);
}

#[test]
fn a_first_row_that_counts_up_is_no_heading_if_the_rows_come_out_in_nines() {
    let first = format!("{:.<81}", "1234567891");
    assert_eq!(told(&lines([&first, EASY, HARD].map(block))), [&first, EASY, HARD]);
}

#[test]
fn no_game_is_lost_to_what_stands_around_it_in_xml() {
    let read = |before: &[u8], note: &[u8]| {
        let games = format!("' data='{EASY}'/><game data='{HARD}'/></opensudoku>");
        let text = [b"<opensudoku>", before, b"\n<game note='", note, games.as_bytes()].concat();
        items(Reader::new(&text[..]))
    };
    let latin_1 = b"<folder name='\xe9'><!-- \xe9 <game/> -->\xe9";
    for before in [&latin_1[..], b"\xef\xbb\xbf<a/>", b"a & b"] {
        assert_eq!(read(before, b"a<b"), [EASY, HARD]);
    }
    assert_eq!(read(b"", b"\xe9").len(), 1);
    assert!(read(b"", b"\xe9")[0].starts_with("2:1: this XML is broken"));
}

#[test]
fn csv_is_not_a_boxed_grid() {
    let text = banded(laid_out(EASY, ".", "@ @ @ | @ @ @ | @ @ @"), "------+-------+------");
    let read = items(reader_of(text.as_bytes(), InputFormat::Csv));
    assert_eq!(read, ["1:1: this is a grid, but not CSV"]);
}

#[test]
fn a_quote_that_is_never_closed_ends_the_table() {
    let text = format!("puzzle,note\n{EASY},x\n{EASY},\"open\n{HARD},x");
    let error = "3:1: a quote in this row is never closed, so the rest of the file was not read";
    assert_eq!(told(&text), [EASY, error]);
}

#[test]
fn a_typed_block_is_ready_at_its_ninth_row() {
    /// An input that must not be asked for more.
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the reader waited");
        }
    }
    let text = format!("{}\n\n{}\n", block(EASY), block(HARD));
    let first_two = Reader::new(text.as_bytes().chain(Silent)).take(2);
    assert_eq!(
        first_two.map(|item| item.unwrap().sudoku().givens().to_string()).collect::<Vec<_>>(),
        [EASY, HARD]
    );
}
