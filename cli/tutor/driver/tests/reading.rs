//! However a puzzle was typed or saved, it is read as the same puzzle, or an error names the cause.

use driver::{Found, find_puzzles, puzzles_from};
use fixtures::{EASY, HARD, lines};

/// The nine rows of `puzzle`, with `blank` for a blank and `between` between the cells.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> =
        puzzle.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

/// A puzzle whose first and last rows are empty, and which has empty cells at both ends of a row.
fn sparse() -> String {
    format!("{0}{1}{0}", ".".repeat(9), &EASY[9..72])
}

#[test]
fn every_blank_separator_and_line_end_gives_the_same_puzzle() {
    let puzzle = sparse();
    let typed = [".", "0", "_", "-", "*", "?", "x", "X"].into_iter();
    let typed = typed.flat_map(|blank| ["", " ", ",", ", ", "|"].map(|between| (blank, between)));
    for (blank, between) in typed.chain([("", ","), ("", ";"), ("", "\t"), ("\"\"", ",")]) {
        for end in ["\n", "\r\n", "\r", "\n\n"] {
            let text = format!("\u{feff}{}{end}", rows(&puzzle, blank, between).join(end));
            assert_eq!(
                find_puzzles(&text).map(|found| found.puzzles),
                Ok(vec![puzzle.clone()]),
                "{text}"
            );
        }
    }
}

#[test]
fn ruled_lines_are_not_rows() {
    for rule in ["+-------+-------+-------+", "---+---+---", "---------", "=====", "├───┼───┤"]
    {
        let bands: Vec<String> = rows(EASY, ".", " ").chunks(3).map(lines).collect();
        let text = format!("{rule}\n{}\n{rule}", bands.join(&format!("\n{rule}\n")));
        assert_eq!(find_puzzles(&text).unwrap().puzzles, [EASY], "{text}");
    }
}

#[test]
fn a_delimiter_may_end_every_row_but_not_just_one() {
    let sheet = lines(rows(EASY, "", ","));
    assert_eq!(find_puzzles(&(sheet.replace('\n', ",\n") + ",")).unwrap().puzzles, [EASY]);
    assert!(find_puzzles(&format!(",{sheet}")).unwrap_err().starts_with("line 1 has"));
}

#[test]
fn titles_are_reported_and_comments_are_not() {
    let text =
        format!("# mine\nMonday, 2026-01-05\n{}\nHard\n{HARD} # slow", lines(rows(EASY, "0", "")));
    let found = Found { puzzles: vec![EASY.into(), HARD.into()], titles: vec![2, 12] };
    assert_eq!(find_puzzles(&text), Ok(found));
}

#[test]
fn a_line_that_cannot_be_part_of_a_puzzle_is_reported_with_its_number() {
    let easy = rows(EASY, ".", "");
    let with_row_3 = |row: &str| lines(&easy).replace(&easy[2], row);
    let cases = [
        (with_row_3("..18.64."), "line 3 has 8 cells"),
        (with_row_3("..18.64.o"), "line 3 has 'o', which is neither"),
        (with_row_3("Tuesday"), "line 3 has 'T'"),
        (with_row_3("..18.64.\u{1b}"), "line 3 has '\\u{1b}'"),
        (with_row_3(""), "starts on line 1 ends after row 8 of 9"),
        (with_row_3(HARD), "starts on line 1 ends after row 2 of 9"),
        (format!("1.12.2026\n{}", lines(&easy)), "starts on line 10 ends after row 1 of 9"),
        (format!("{EASY}\n{HARD} hard"), "line 2 has 'h'"),
        (format!("{EASY},{HARD}"), "line 1 has 162 cells"),
        (format!("NaN{}", lines(&easy)), "line 1 has a word, so it is skipped as a title"),
        (format!("{}\n,,,,,,,,", lines(&easy)), "an empty row of a spreadsheet counts as nine"),
        (EASY[1..].to_string(), "line 1 has 80 cells"),
        ("Nothing here\n".to_string(), "there is no puzzle"),
    ];
    for (text, cause) in cases {
        let error = find_puzzles(&text).unwrap_err();
        assert!(error.contains(cause), "{error}\n{text}");
    }
}

#[test]
fn arguments_are_cells_or_the_name_of_a_file() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../fixtures/puzzles/easy.txt");
    let easy = rows(EASY, ".", "");
    for arguments in [vec![EASY.into()], vec![lines(&easy)], easy, vec![file.into()]] {
        assert_eq!(puzzles_from(&arguments).unwrap().puzzles, [EASY], "{arguments:?}");
    }
    let short = rows(&EASY[1..], ".", "");
    assert!(puzzles_from(&short).unwrap_err().starts_with("line 9 has 8 cells"));
    assert!(puzzles_from(&["absent.txt".into()]).unwrap_err().starts_with("\"absent.txt\": "));
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused() {
    assert!(puzzles_from(&["/dev/zero".into()]).unwrap_err().contains("larger than 1 MB"));
}
