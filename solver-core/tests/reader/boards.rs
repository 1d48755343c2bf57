//! Boards of other sizes, and the JSON of f-puzzles.

use fixtures::{EASY, corpus, lines, parse};
use pretty_assertions::assert_eq;
use solver_core::format::{LONGEST_LINK, OutputFormat, ReadOptions};
use solver_core::{Alphabet, BoxSize, Rng, Rule, Sudoku, Variant, Words};

use crate::law::grid;
use crate::layouts::{block, laid_out};
use crate::reading::{told, told_with};
use crate::writing::generated;

const SMALL: &str = "1..4.2....3.4..1";

/// Each board's line, or else its error, read with the option `--box`.
fn read(text: &str, size: &str) -> Vec<String> {
    let mut options = ReadOptions::default();
    options.size = Some(parse(size));
    told_with(text, &options)
}

fn sample(size: &str) -> String {
    grid(&mut Rng::new(2, 0), parse(size)).to_string()
}

/// The JSON of an empty 4 × 4, with more fields.
fn four_by_four(fields: &str) -> String {
    format!(r#"{{"size":4,{fields}"grid":[[{{}},{{}},{{}},{{}}]{}]}}"#, ",[{},{},{},{}]".repeat(3))
}

#[test]
fn a_small_board_is_read_as_people_write_it() {
    let spellings = [
        "1..4.2....3.4..1",
        "7: 1004020000304001 easy",
        "Puzzle 1\r\n\r\n1..4\r\n.2..\r\n\r\n..3.\r\n4..1\r\n",
        "2\n1\n1\t-1\t-1\t4\t\n-1\t2\t-1\t-1\t\n-1\t-1\t3\t-1\t\n4\t-1\t-1\t1\t\n",
        "Puzzle 1;;;\n1;;;4\n;2;;\n;;3;\n4;;;1",
        "| 1 |   |   | 4 |\n|---|---|---|---|\n|   | 2 |   |   |\n|   |   | 3 |   |\n| 4 |   |   | 1 |",
        "1\t\t\t4\n\t2\t\t\n\t\t3\t\n4\t\t\t1",
        "1 . | . 4\n. 2 | . .\n----+----\n. . | 3 .\n4 . | . 1",
        "[[1, 0, 0, 4],\n [0, 2, 0, 0],\n [0, 0, 3, 0],\n [4, 0, 0, 1]]",
        "[[1 0 0 4]\n [0 2 0 0]\n [0 0 3 0]\n [4 0 0 1]]",
        "[1,null,null,4,0,2,0,0,0,0,3,0,4,0,0,1.0]",
        "[\n  {\"id\": 1, \"puzzle\": \"1..4.2....3.4..1\"}\n]",
        "My puzzles\nID;Quizzes;Solutions\n;;\n1;1004020000304001;1324423121434321\n",
    ];
    for text in spellings {
        assert_eq!([read(text, "2x2"), told(text)], [[SMALL]; 2], "{text}");
    }
}

#[test]
fn a_broken_board_names_its_place_and_its_cause() {
    let cases = [
        ("1..4.2....3.4..", "1:16: expected 16 cells, found 15"),
        (
            "1..4.2....5.4..1",
            "1:11: unexpected '5' at r3c3; a cell is 1 to 4, or . or 0 for a blank",
        ),
        ("1..4\n.2.\n..3.\n4..1", "2:4: expected 4 cells in row 2, found 3"),
        ("1..4\n.2..\n..3.", "1:1: the grid that starts here ends after 3 of 4 rows, on line 3"),
    ];
    for (text, error) in cases {
        assert_eq!(read(text, "2x2"), [error]);
    }
    assert!(
        matches!(&read(&"1..4\n".repeat(7), "2x2")[..], [error] if error.contains("not clear which"))
    );
}

#[test]
fn the_size_comes_from_the_shape() {
    for size in ["2x2", "2x3", "2x4", "3x3", "2x5", "3x4", "3x5", "4x4", "4x5", "5x5"] {
        let (line, side) = (sample(size), parse::<BoxSize>(size).side());
        let numbers: Vec<u8> = parse::<Sudoku>(&line).givens().iter().collect();
        let rows: Vec<&[u8]> = numbers.chunks(side).collect();
        let fields = vec!["@"; side].join(",");
        let heading: Vec<String> = (0..side).map(|column| column.to_string()).collect();
        let texts = [
            block(&line),
            block(&line).replace('\n', " "),
            format!("{numbers:?}"),
            format!("{rows:?}"),
            format!("{rows:#?}"),
            format!("{:?}", block(&line).lines().collect::<Vec<_>>()),
            format!("id,puzzle\n1,\"{}\"", block(&line)),
            format!("{{\"prompt\": {:?}}}", format!("Use 1-{side}.\n{}\nGo!", block(&line))),
            lines(rows.iter().map(|row| format!("{row:?}"))),
            lines(laid_out(&line, "", &fields)),
            lines(laid_out(&line, "", &format!("N,{fields}"))),
            format!("{}\n{}", heading.join(","), lines(laid_out(&line, "0", &fields))),
            lines(laid_out(&line, " ", &format!("| {} |", fields.replace(',', " | ")))),
            lines(laid_out(&line, "_", &format!("Row N: {}", fields.replace(',', " ")))),
        ];
        for text in texts {
            assert_eq!(told(&text), [&*line], "{text}");
        }
    }
}

#[test]
fn sizes_may_be_mixed_if_more_than_a_count_shows_them() {
    let all = ["3x3", "2x2", "4x4", "2x3"].map(sample);
    assert_eq!(told(&all.each_ref().map(|line| block(line)).join("\n\n")), all);
    assert_eq!(told(&lines([EASY, &format!("{SMALL} box=2x2")])), [EASY, SMALL]);
    assert_eq!(told(&lines([EASY, &format!("{SMALL},1324423121434321")])), [EASY, SMALL]);
    assert!(
        told(&lines([EASY, SMALL]))[1].contains("found 16; if this puzzle is 4x4, write box=2x2")
    );
    assert_eq!(read(EASY, "2x2"), ["1:1: expected 16 cells, found 81"]);
    let sparse = "1......2.3....4.";
    assert_eq!(told(&lines([sparse; 16])), [sparse; 16]);
}

#[test]
fn a_large_board_keeps_its_alphabet() {
    let standard = sample("4x4");
    let letters: String = parse::<Sudoku>(&standard)
        .givens()
        .iter()
        .map(|value| Alphabet::Letters.character(value))
        .collect();
    for line in [standard.replace('G', "0"), letters] {
        for text in [line.clone(), block(&line).replace('.', "-"), block(&line).to_lowercase()] {
            assert_eq!(told(&text), [&*line]);
            assert_eq!(parse::<Sudoku>(&text), parse(&standard));
        }
    }
    assert_eq!(told(&standard.replace('.', "0")), [standard]);
    assert!(told(&EASY.replace('9', "0"))[0].contains("seem to start from 0"));
}

#[test]
fn a_row_of_hexadecimal_digits_is_no_number() {
    let cell = |row: u32, column: u32| match (7 * row + column) % 9 {
        0 => '.',
        _ => char::from_digit((4 * row + row / 4 + column) % 16, 16).unwrap().to_ascii_uppercase(),
    };
    let line: String = (0..256).map(|index| cell(index / 16, index % 16)).collect();
    assert_eq!(told(&block(&line).replace('.', "-")), [line]);
}

#[test]
fn tall_boxes_are_read_from_their_bars_or_else_suggested() {
    let tall = generated("3x2", &[]);
    let (line, drawn) = (tall.givens().to_string(), format!("{tall:#}"));
    assert_eq!(parse::<Sudoku>(drawn.strip_prefix("box=3x2\n").unwrap()), tall);
    assert_eq!(read(&line, "3x2"), [format!("{line} box=3x2")]);
    let (fits_tall, fits_wide) =
        (format!("{:.<36}", "1.......1"), format!("{:.<36}", "1............1"));
    assert!(told(&fits_tall)[1].ends_with("(try --box 3x2)"));
    assert!(read(&fits_wide, "3x2")[1].ends_with("(try --box 2x3)"));
}

#[test]
fn the_metadata_of_sudokupad_is_words_and_a_drawing_may_be_a_rule() {
    let fields = r#""metadata":{"title":"T","author":"A","rules":"Grey is odd.","source":"x"},"#;
    let sudoku: Sudoku = parse(&four_by_four(fields));
    let Words { title, author, ruleset, has_drawings, .. } = sudoku.words();
    assert_eq!((&**title, &**author, &**ruleset, *has_drawings), ("T", "A", "Grey is odd.", false));
    assert!(parse::<Sudoku>(&four_by_four(r#""circle":[{"cells":[]}],"#)).words().has_drawings);
    let words = parse::<Sudoku>(&format!("#AMe\n#DMine\n{}", block(EASY))).words().clone();
    assert_eq!([words.author, words.title], ["Me", "Mine"]);
}

#[test]
fn a_rule_that_we_lack_is_named_and_an_empty_one_is_no_rule() {
    let lacking = four_by_four(r#""arrow":[],"lockout":[{"lines":[]}],"fog":true,"#);
    assert_eq!(
        read(&lacking, "3x3"),
        ["1:1: this puzzle has rules that are not supported: lockout, fog"]
    );
    let plain = four_by_four(
        r#""arrow":[],"antiking":false,"text":[{}],"killercage":[{"cells":["r1c2"],"value":""}],"#,
    );
    assert_eq!(parse::<Sudoku>(&plain).rules(), [Rule::Cage(vec![parse("r1c2")], None)]);
}

#[test]
fn bad_fields_are_refused_by_name() {
    let cases = [
        (r#""killercage":[{"cells":["R1C5"]}],"#, "r1c5 is not on the board"),
        (r#""killercage":[{"cells":["A1"]}],"#, "'A1' is not a cell such as R1C1"),
        (
            r#""killercage":[{"cells":["R1C1"],"value":"<3"}],"#,
            "a cage's sum is '<3', and must be a small whole number",
        ),
        (r#""killercage":{"cells":[]},"#, "the field killercage must be a list"),
        (r#""killercage":[],"killercage":[],"#, "the field killercage stands twice"),
    ];
    for (fields, cause) in cases {
        assert_eq!(read(&four_by_four(fields), "3x3"), [format!("1:1: {cause}")]);
    }
    let too_large = four_by_four("").replace(":4", ":4000000");
    assert_eq!(read(&too_large, "3x3"), ["1:1: the size is 4000000, and must be from 3 to 25"]);
}

#[test]
fn a_link_may_be_escaped_or_in_a_sentence_and_has_limits() {
    let mut board = generated("2x3", &[Variant::Killer]);
    let link = OutputFormat::FPuzzlesLink.write(&board).unwrap().trim().to_string();
    let data = link.split_once("load=").unwrap().1;
    let escaped = data.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for text in [
        format!("Try <https://sudokupad.app/fpuz{escaped}?setting-x=1>."),
        link.trim_end_matches('=').into(),
    ] {
        assert_eq!(parse::<Sudoku>(&text), board);
    }
    let error = |text: &str| text.parse::<Sudoku>().unwrap_err().to_string();
    assert!(error(&link[..200]).ends_with("damaged, or cut short"));
    assert!(error("https://sudokupad.app/a1b2c3").contains("nothing is fetched"));
    assert!(
        error(&format!("fpuzN4{}", "A".repeat(LONGEST_LINK))).contains("over 16384 characters")
    );
    let mut words = Words::default();
    words.title = "a".repeat(1 << 20);
    board.set_words(words);
    assert!(error(&OutputFormat::FPuzzlesLink.write(&board).unwrap()).contains("expands to over"));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_each_real_link_is_solved() {
    let table = corpus("boards/links.tsv");
    for (link, expected) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        assert_eq!(link.parse::<Sudoku>().unwrap().solve().unwrap().to_string(), expected);
    }
    assert_eq!(table.lines().count(), 39);
}

#[test]
fn a_column_of_variants_has_one_for_each_puzzle() {
    let columns = r#"{"puzzle": {"0": "@", "1": "@"}, "variant": {"0": "diagonal", "1": null}}"#;
    assert_eq!(told(&columns.replace('@', EASY)), [&*format!("{EASY} variant=diagonal"), EASY]);
}
