//! Many spellings of each kind of format.

use fixtures::{EASY_SOLVED, HARD, MEDIUM, lines, parse};
use solver_core::Boxed;

use crate::layouts::*;
use crate::reading::read;

/// One puzzle, in every way that is tested.
pub fn spellings(puzzle: &str) -> Vec<String> {
    let (zeros, rows) =
        (puzzle.replace('.', "0"), |blank: &str, row: &str| laid_out(puzzle, blank, row));
    let (spaced, plus) = ("| @ @ @ | @ @ @ | @ @ @ |", "+-------+-------+-------+");
    let quoted = |quote: &str| {
        format!(
            "[{}]",
            rows(".", &format!("[{}]", [0; 9].map(|_| format!("{quote}@{quote}")).join(",")))
                .join(",\n ")
        )
    };
    let mut all = vec![
        format!("17 {puzzle} 7.2/1.2/1.2"),
        format!("0123456789abcdef0123456789abcdef\t{zeros}\thard"),
        format!("Try this: `{puzzle}`, said 9 of 10"),
        format!("{puzzle}:1:{EASY_SOLVED}:"),
        format!("=\"{zeros}\""),
        format!("https://example.org/play?level=2&grid={puzzle}#top"),
        format!("[url]https://www.sudokuwiki.org/sudoku.htm?x=1&bd={zeros}[/url]"),
        format!("https://sudokuexchange.com/play/?d=1&s={zeros}"),
        format!("https://sudokuexchange.com/play/?s={}", shortened(puzzle)),
        format!(":0000:x:{puzzle}:::"),
        rows("0", "@@@@@@@@@").join(" "),
        rows(".", "@@@@@@@@@").join("/"),
        rows("", "@,@,@,@,@,@,@,@,@").join(","),
        format!("board = {}", matrix(puzzle, "None")),
        format!("Input: board =\n{}", quoted("\"")),
        quoted("'"),
        format!("[{}]", rows("0", "[@ @ @ @ @ @ @ @ @]").join("\n ")),
        format!("int grid[9][9] = {{\n{}\n}};", lines(rows("0", "  {@, @, @, @, @, @, @, @, @},"))),
        lines(rows("0", "[@,@,@,@,@,@,@,@,@]")),
        lines(rows("_", "@@@ @@@ @@@")),
        lines(rows(".", "Row N: @@@@@@@@@")),
        format!("1 2 3 4 5 6 7 8 9\n{}", lines(rows(".", "@ @ @ @ @ @ @ @ @"))),
        format!("  1 2 3 4 5 6 7 8 9\n{}", lines(rows(".", "N @ @ @ @ @ @ @ @ @"))),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}\n    1 2 3   4 5 6   7 8 9",
            framed(rows(".", "N | @ @ @ | @ @ @ | @ @ @ | N"), plus)
        ),
        format!(
            "   A B C  D E F  G H I\n{}",
            banded(rows(".", "rN @ @ @ |@ @ @ |@ @ @"), "   ------+------+-----")
        ),
        lines(framed(rows(".", spaced), plus).lines().map(|line| format!("> {line}"))),
        framed(rows(".", "| @ @ @ | @ @ @ | @ @ @ |  <- see row N"), plus),
        framed(rows("-", spaced), plus),
        framed(rows("*", "|@@@|@@@|@@@|"), "*-----------*"),
        banded(rows(".", "@@@@@@@@@"), "---------"),
        banded(rows("-", "@@@@@@@@@"), "---------"),
        banded(rows(".", "@@@|@@@|@@@"), "---|---|---"),
        banded(rows(".", spaced), "|       |       |       |"),
        framed(rows(" ", spaced), plus),
        framed(rows(" ", "|@ @ @|@ @ @|@ @ @|"), "+-----+-----+-----+"),
        lines(
            banded(rows(" ", " @ @ @ | @ @ @ | @ @ @"), "-------+-------+------")
                .lines()
                .map(str::trim_end),
        ),
        framed(rows("·", "║ @ @ @ │ @ @ @ │ @ @ @ ║"), "╟───────┼───────┼───────╢"),
        rows(" ", "┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃")
            .join("\n┠───┼───┼───╂───┼───┼───╂───┼───┼───┨\n"),
        format!(
            "| |A|B|C|D|E|F|G|H|I|\n|--|--|--|--|--|--|--|--|--|--|\n{}",
            lines(rows(" ", "|N|@|@|@|@|@|@|@|@|@|"))
        ),
        format!("#AMe\n[puzzle]\n{}\n[Colours]\n{}\n[Puzzle]", block(puzzle), block(EASY_SOLVED)),
        format!("ID,Solution,PUZZLE\n1,{EASY_SOLVED},{puzzle}"),
        format!(
            "Week 1\n;;\nnote;answer;\"quiz\"\n;;\n\"a; \"\"b\"\"\nc\";{EASY_SOLVED};\"{zeros}\""
        ),
        format!("puzzle\tgivens\tgrid\n7\t25\t{puzzle}"),
        format!("name,board\nx,\"{}\"", matrix(puzzle, "0")),
        format!(
            "{{\"solution\": {}, \"clues\": 25, \"grid\": {}}}",
            matrix(EASY_SOLVED, ""),
            matrix(puzzle, "null")
        ),
        format!(
            "{{\"a\": {{\"list\": [{{\"done\": \"{EASY_SOLVED}\", \"value\": {}}}]}}}}",
            matrix(puzzle, "-1")
        ),
        format!(
            "{{\"puzzle\": 7, \"cells\": [{}], \"ids\": [1,2,3]}}",
            rows("0", "@,@,@,@,@,@,@,@,@").join(",")
        ),
        format!("{{\"solutions\": [\"{EASY_SOLVED}\"], \"puzzles\": [\"{puzzle}\",]}}"),
        format!("[{}]", rows(".", "\"@@@@@@@@@\"").join(", ")),
        format!("{{\"text\": {:?}}}", Boxed(&parse(puzzle)).to_string()),
        format!(
            "<?xml version='1.0'?>\n<opensudoku><!-- <game data='1'/> --><name>a &amp; b</name>\n<game note='>'\n data='{zeros}'/></opensudoku>"
        ),
        format!(
            "<opensudoku><game data=\"version: 2&#10;{}\"/></opensudoku>",
            saved_cells(puzzle).replace("|0|1|", "|0||1|")
        ),
    ];
    all.extend(amid_other_things(puzzle));
    all.extend("0_*-xX?".chars().map(|blank| puzzle.replace('.', &blank.to_string())));
    all.extend("0_*-xX".chars().map(|blank| block(puzzle).replace('.', &blank.to_string())));
    for separator in [",", ";", "\t"] {
        let sheet = lines(rows("", "@,@,@,@,@,@,@,@,@"));
        let sheets = [
            format!("My puzzle,,,,,,,,\n{sheet}\n,,,,,,,,\n,,,,,,,,"),
            lines(rows("", "\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",")),
            format!(",1,2,3,4,5,6,7,8,9\n{}", lines(rows("", "N,@,@,@,@,@,@,@,@,@"))),
            lines(rows("0", "@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0")),
            format!(",c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", lines(rows("", "rN,@,@,@,@,@,@,@,@,@"))),
            lines(rows("", "Row N,@,@,@,@,@,@,@,@,@")),
            format!("2031,,,,,,,,\n{sheet}"),
            sheet,
        ];
        all.extend(sheets.map(|sheet| sheet.replace(',', separator)));
    }
    all
}

/// One puzzle, with titles, punctuation, code or its solution around it.
fn amid_other_things(puzzle: &str) -> Vec<String> {
    let (zeros, rows) =
        (puzzle.replace('.', "0"), |blank: &str, row: &str| laid_out(puzzle, blank, row));
    let forum = banded(rows(".", "@ @ @ | @ @ @ | @ @ @"), "------+-------+------");
    let mut all = vec![
        format!("Try {zeros}."),
        format!("Try {puzzle}!"),
        format!("**{puzzle}**"),
        format!("No. 4: {} easy", rows(".", "@@@@@@@@@").join(" ")),
        format!("See https://www.sudokuwiki.org/sudoku.htm?bd={zeros}, and weep"),
        format!("https://example.org/solve?{zeros}"),
        format!("https://example.org/{puzzle}.html"),
        format!("https://example.org/?to=https%3A%2F%2Fexample.com%3Fp%3D{zeros}&a=1"),
        block(puzzle).replace("...", "…"),
        format!("[code]{forum}[/code]"),
        lines(rows(".", "@ @ @ | @ @ @ | @ @ @  <-- look")),
        lines(rows(".", "N. @ @ @ @ @ @ @ @ @")),
        lines(rows(" ", "|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||")),
        banded(rows(".", "@@@!@@@!@@@"), "---!---!---"),
        format!("int g[9][9] = {{{}}};", lines(rows("0", "{@, @, @, @, @, @, @, @, @}, // row"))),
        format!("array([{}], dtype=int8)", rows("0", "[@, @, @, @, @, @, @, @, @]").join(",\n")),
        format!("[{}]", rows("0", "[@. @. @. @. @. @. @. @. @.]").join("\n ")),
        lines(rows("0", &["@.000e+00"; 9].join(" "))),
        format!("[\n[\n{}\n]\n]", lines(rows("None", "  [@, @, @, @, @, @, @, @, @],"))),
        format!("[\n{}\n]", lines(rows(".", "[\n'@','@','@','@','@','@','@','@','@'\n],"))),
        matrix(puzzle, "''").replace("],", "],\n"),
        format!("{{'level': 'easy', 'puzzle': {}}}", matrix(puzzle, "None")),
        format!("Got {{'solution': '{EASY_SOLVED}', 'puzzle': '{puzzle}'}}"),
        format!("solution={EASY_SOLVED} puzzle={puzzle}"),
        format!("[\"{puzzle}\\n\"]"),
        format!("{{\"puzzle\": {:?}}}", rows(".", "@ @ @ @ @ @ @ @ @")),
        format!("{{\"with_solutions\": [{{\"puzzle\": \"{puzzle}\"}}]}}"),
        format!("#,solution,puzzle\n#1,{EASY_SOLVED},{puzzle}"),
        format!("| # | Solution | Puzzle |\n|---|---|---|\n| 1 | `{EASY_SOLVED}` | `{puzzle}` |"),
    ];
    for title in ["2031-04-05", "5.11.2031", "4/5/2031", "--- 7 ---", "*** 12 ***", "100234"] {
        all.extend([
            format!("{title}\n{}", block(puzzle)),
            format!("{title}\n{}", Boxed(&parse(puzzle))),
        ]);
    }
    all
}

#[test]
fn every_spelling_gives_the_puzzle_alone_or_among_others() {
    let mut wrong = Vec::new();
    for puzzle in [HARD.to_string(), without_rows(&[0]), without_rows(&[4, 8]), without_rows(&[3])]
    {
        for text in spellings(&puzzle) {
            // An empty row at both ends of a sheet cannot be placed:
            // `faults.rs` tests its message.
            let is_ambiguous = puzzle.starts_with(&".".repeat(9)) && text.starts_with("My");
            // A file has one container, so only lines can be mixed with lines.
            let is_document = text.starts_with("#,")
                || text.starts_with("<?")
                || text.starts_with("<open")
                || text.starts_with('[') && text.contains('\n');
            let other = if is_document { "" } else { MEDIUM };
            let twice = format!("{other}\n{text}\n\n{text}\n{other}\n").replace('\n', "\r\n");
            let mut expected = vec![other, &puzzle, &puzzle, other];
            expected.retain(|puzzle| !puzzle.is_empty());
            if !is_ambiguous && (read(&text) != [&*puzzle] || read(&twice) != expected) {
                wrong.push(format!("{text}\n{:?}\n{:?}\n", read(&text), read(&twice)));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", lines(wrong));
}
