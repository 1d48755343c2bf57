//! Several records in one input: none is lost, moved, or mixed up with the next.

use fixtures::{EASY, EASY_SOLVED, HARD, MEDIUM, lines, parse};
use pretty_assertions::assert_eq;
use solver_core::format::{Reader, Remark};
use solver_core::{Boxed, CandidateGrid};

use crate::layouts::*;
use crate::reading::read;
use crate::strategies::puzzle;

const BROKEN: &str = "broken";
const EMPTY_ROW: &str = ",,,,,,,,";

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    let found = Reader::new(text.as_bytes())
        .map(|item| item.map_or(BROKEN.to_string(), |item| item.sudoku().givens().to_string()));
    assert_eq!(found.collect::<Vec<_>>(), expected, "{text}");
}

fn remarks(text: &str) -> Vec<Remark> {
    let mut reader = Reader::new(text.as_bytes());
    assert!(reader.by_ref().all(|item| item.is_ok()), "{text}");
    reader.notes().iter().map(|note| note.remark).collect()
}

fn sheet(puzzle: &str, rows: usize) -> String {
    lines(&laid_out(puzzle, "", "@,@,@,@,@,@,@,@,@")[..rows])
}

#[test]
fn stacked_sheets_are_cut_by_their_spacing() {
    let [top, middle, bottom] = [0, 4, 8].map(|row| without_rows(&[row]));
    let kinds = [EASY, HARD, &top, &middle, MEDIUM, &bottom];
    for gap in 0..4 {
        for count in [2, 3, 9, 10, 12, 100] {
            let puzzles: Vec<_> = kinds.into_iter().cycle().take(count).collect();
            let between = format!("\n{}", format!("{EMPTY_ROW}\n").repeat(gap));
            let text =
                puzzles.iter().map(|puzzle| sheet(puzzle, 9)).collect::<Vec<_>>().join(&between);
            assert_reads(&text, &puzzles);
        }
    }
}

#[test]
fn stacked_sheets_may_be_spaced_unevenly() {
    let uneven = lines([&sheet(HARD, 9), &sheet(HARD, 9), EMPTY_ROW, &sheet(HARD, 9), EMPTY_ROW]);
    for count in [1, 9, 20] {
        let text = format!("{uneven}\n").repeat(count) + &format!("{EMPTY_ROW}\n").repeat(12);
        assert_reads(&text, &vec![HARD; 3 * count]);
    }
}

#[test]
fn stacked_sheets_may_each_have_a_heading_or_a_number() {
    for caption in ["1,2,3,4,5,6,7,8,9", "7,,,,,,,,"] {
        let text = format!("{caption}\n{}\n", sheet(HARD, 9)).repeat(50);
        assert_reads(&format!("{EMPTY_ROW}\n{text}"), &[HARD; 50]);
    }
    assert_eq!(remarks(&format!("7,,,,,,,,\n{}", sheet(HARD, 9))), [Remark::Skipped]);
}

#[test]
fn a_short_sheet_is_not_padded_and_does_not_borrow() {
    for between in ["", EMPTY_ROW] {
        for rows in 1..9 {
            let text =
                lines([&sheet(EASY, rows), between, &sheet(HARD, 9), between, &sheet(MEDIUM, 9)]);
            assert_reads(&text, &[BROKEN, HARD, MEDIUM]);
        }
    }
    assert_reads(&lines([sheet(EASY, 9), sheet(HARD, 9)]).replace('\n', "\n\n"), &[EASY, HARD]);
}

#[test]
fn grids_that_touch_may_have_empty_rows_at_their_edges() {
    let [top, bottom] = [0, 8].map(|row| without_rows(&[row]));
    let puzzles = [&top, HARD, &bottom, &top];
    for (blank, row) in [("-", "@@@@@@@@@"), ("*", "@ @ @ @ @ @ @ @ @"), ("", "@,@,@,@,@,@,@,@,@")]
    {
        assert_reads(
            &lines(puzzles.iter().flat_map(|puzzle| laid_out(puzzle, blank, row))),
            &puzzles,
        );
    }
}

#[test]
fn the_rows_between_two_empty_ones_are_no_grid_if_the_grids_may_touch() {
    // These are three 4 × 4 grids that touch, or two with empty rows around them.
    let text = "----\n----\n--14\n-13-\n-3-2\n--31\n----\n----\n--1-\n-3--\n--4-\n-1--\n";
    assert_reads(text, &[BROKEN, BROKEN, "..1..3....4..1.."]);
}

#[test]
fn titles_that_bring_the_rows_to_a_whole_number_of_grids_make_up_none() {
    let titled = |number, puzzle, rows| format!("{number},,,,,,,,\n{}", sheet(puzzle, rows));
    let text = lines((1..=9).map(|number| titled(number, EASY, 9)).chain([titled(1, MEDIUM, 8)]));
    let (read, refused): (Vec<_>, Vec<_>) = Reader::new(text.as_bytes()).partition(Result::is_ok);
    assert!(
        read.iter().flatten().all(|record| record.sudoku().givens().to_string() == EASY),
        "{text}"
    );
    assert!(!refused.is_empty());
}

#[test]
fn a_number_that_touches_the_grid_above_it_is_the_title_of_the_next() {
    for title in ["2", "20310402"] {
        assert_reads(&lines([title, "", &block(EASY), title, "", &block(HARD)]), &[EASY, HARD]);
    }
}

#[test]
fn a_broken_grid_whose_blanks_are_spaces_is_not_taken_for_titles() {
    let framed = |top| {
        let rule = "+-----+-----+";
        lines([rule, top, "|   4 |     |", rule, "|     |   4 |", "|   1 |     |", rule])
    };
    // One row has a cell too many, or has an empty row above it.
    for damaged in ["|     | 2   |   |", "|     |     |\n|     | 2   |"] {
        let text = lines(["|     | 2   |", damaged, "| 2   |     |"].map(framed));
        assert_reads(&text, &["..2..4.....4.1..", BROKEN, "2....4.....4.1.."]);
    }
}

#[test]
fn digits_that_count_up_are_a_short_puzzle_if_they_head_no_grid() {
    assert_eq!(read("1234\n"), ["1:5: expected 81 cells, found 4"]);
}

#[test]
fn a_broken_element_of_json_keeps_its_place() {
    let (cut, good) = (format!("\"{}\"", &EASY[..40]), format!("\"{HARD}\""));
    let in_object = format!("{{\"data\": {cut}}}");
    for broken in [&cut, &in_object, "null", "\"\"", "[]", "[0, 0, 3]", "{\"board\": null}"] {
        let text = format!("{{\"all\": [{broken}, {good}, {broken}, {}]}}", matrix(EASY, "0"));
        assert_reads(&text, &[BROKEN, HARD, BROKEN, EASY]);
    }
    assert_reads(&format!("{{\"a\": {good}, \"b\": {cut}, \"c\": {good}}}"), &[HARD, BROKEN, HARD]);
    assert_reads(&format!("[7, {good}, null]"), &[HARD]);
}

#[test]
fn a_json_line_that_is_cut_short_keeps_its_place() {
    let good = format!("{{\"puzzle\": \"{HARD}\"}}");
    for cut in ["{\"id\": 2, \"puzzle\":", "{\"puzzle\": \"..3", "{\"puzzle\": [[1, 2],"] {
        assert_reads(&lines([cut, &good]), &[BROKEN, HARD]);
        assert!(!read(lines([cut, &good]))[0].contains('\n'));
    }
    assert_reads(&lines(["{\"a\":", &good, &good]), &[BROKEN, HARD, HARD]);
}

#[test]
fn a_second_puzzle_is_read_or_noted() {
    assert_reads(&format!("['{EASY}', '{HARD}']"), &[EASY, HARD]);
    assert_reads(&format!("[{}, {}]", matrix(EASY, "None"), matrix(HARD, "None")), &[EASY, HARD]);
    assert_reads(&format!("{{\"text\": {:?}}}", lines([block(EASY), block(HARD)])), &[EASY, HARD]);
    for key in ["bonus", "unique_solution"] {
        let text = format!("{{\"puzzle\": \"{EASY}\", \"{key}\": \"{HARD}\"}}");
        assert_eq!(remarks(&text), [Remark::OtherGrid]);
    }
    assert_eq!(remarks(&format!("{{\"puzzle\": \"{EASY}\", \"done\": \"{EASY_SOLVED}\"}}")), []);
    let link = |puzzle| format!("https://www.sudokuwiki.org/sudoku.htm?bd={puzzle}");
    assert_eq!(remarks(&format!("{} or {}", link(EASY), link(HARD))), [Remark::SecondPuzzle]);
}

#[test]
fn a_table_may_start_with_a_broken_row_or_be_joined_to_another() {
    for broken in ["", &EASY[..30]] {
        assert_reads(&format!("id,puzzle,level\n1,{broken},easy\n2,{HARD},hard"), &[BROKEN, HARD]);
    }
    let (first, second) =
        (format!("id,puzzle,solution\n1,{HARD},"), format!("{EASY},{EASY_SOLVED}"));
    assert_reads(&lines([&first, "quiz,answer", &second, &first]), &[HARD, EASY, HARD]);
    assert_reads(&lines(["Puzzles and solutions,,", &first]), &[HARD]);
    assert_reads(&lines([&first, &second]), &[HARD, EASY]);
}

#[test]
fn a_line_cut_short_is_broken_whatever_stands_around_it() {
    let text = format!("a1b2c3 {} rated hard by all\n{HARD}", &EASY[..45]);
    assert_reads(&text, &[BROKEN, HARD]);
    assert_reads(&format!("Contents {}1234\n{HARD}", ".".repeat(30)), &[HARD]);
    let zeros = EASY.replace('.', "0");
    assert_reads(&lines([format!("{zeros}."), format!("Try {EASY}.")]), &[BROKEN; 2]);
}

#[test]
fn a_broken_block_is_one_error() {
    let boxed = Boxed(&parse(EASY)).to_string();
    for lost in [1, 2, 5, 7, 10] {
        let rest = boxed.lines().enumerate().filter(|&(line, _)| line != lost);
        assert_reads(&lines([&lines(rest.map(|(_, line)| line)), "", &boxed]), &[BROKEN, EASY]);
    }
    let typed = block(EASY).replace('.', "0").replace("900305001", "9OO3O5OO1");
    assert!(matches!(&read(typed)[..], [only] if only.starts_with("2:2: unexpected 'O'")));
}

#[test]
fn a_rule_under_the_first_row_of_a_markdown_table_parts_nothing() {
    let mut rows = laid_out(HARD, " ", "| @ | @ | @ | @ | @ | @ | @ | @ | @ |");
    rows.insert(1, "|---".repeat(9) + "|");
    assert_reads(&lines(rows), &[HARD]);
}

#[test]
fn an_unknown_section_or_an_open_tag_swallows_nothing() {
    for between in ["[Colours]\n1,2\n#AMe", "[Colours]\n1,2\n", "[code]"] {
        assert_reads(&lines(["[Puzzle]", &block(EASY), between, &block(HARD)]), &[EASY, HARD]);
    }
    let text = lines(["[Puzzle]", &block(EASY), "[Bonus]", &block(HARD)]);
    assert_eq!(remarks(&text), [Remark::Skipped]);
    let text = format!("<opensudoku><game data='{EASY}'\n<game data='{HARD}'/></opensudoku>");
    assert_reads(&text, &[BROKEN]);
}

#[test]
fn the_clipboard_of_an_unplayed_puzzle_is_one_record() {
    let grid = framed(laid_out(HARD, ".", "|@@@|@@@|@@@|"), "*-----------*");
    let marks = CandidateGrid::new(&parse(HARD)).to_string().replace('+', "*");
    assert_reads(&[&*grid, &marks].join("\n\n"), &[HARD]);
    assert_reads(&[&*grid, &grid, &marks, &grid, &marks].join("\n\n"), &[HARD; 2]);
    assert_reads(&[&*grid; 3].join("\n\n"), &[HARD; 3]);
}

#[test]
fn a_number_is_not_the_missing_row_of_a_sheet_whose_blanks_are_written() {
    for blank in ["0", "."] {
        let rows = laid_out(HARD, blank, "@,@,@,@,@,@,@,@,@");
        assert_reads(&lines(["1,,,,,,,,", &lines(&rows[1..])]), &[BROKEN]);
    }
}

#[test]
fn a_damaged_grid_does_not_cost_its_neighbour_an_empty_top_row() {
    let top = without_rows(&[0]);
    let dashed = |text: String| text.replace('.', "-");
    let text = lines(["1", &dashed(block(&top)), "", "2", &dashed(rows(HARD, 0..8))]);
    assert_reads(&text, &[&top, BROKEN]);
}

#[test]
fn a_row_lost_in_a_long_run_of_grids_that_touch_makes_up_no_grid() {
    // No seed is a multiple of three, so no puzzle has a clash of its own.
    let puzzles: Vec<_> = (0..400).map(|index| puzzle(3 * index + 1, 17).to_string()).collect();
    for row in ["@@@@@@@@@", "@,@,@,@,@,@,@,@,@"] {
        for lost in [100, 660, 680, 990, 2000, 3500] {
            let mut rows: Vec<_> =
                puzzles.iter().flat_map(|puzzle| laid_out(puzzle, "0", row)).collect();
            rows.remove(lost);
            let (errors, grids): (Vec<_>, Vec<_>) =
                read(lines(rows)).into_iter().partition(|item| item.contains(' '));
            assert!(grids.len() <= lost / 9 && grids == puzzles[..grids.len()], "{lost}");
            assert!(errors[0].contains("it is not clear which 9 are meant"), "{errors:?}");
        }
    }
}
