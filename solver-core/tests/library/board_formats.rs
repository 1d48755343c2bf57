//! Reading and writing other boards.

use fixtures::{EASY, corpus, parse};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use solver_core::boards::Variant::*;
use solver_core::boards::{Board, Kind, Rule, Square};
use solver_core::format::{LONGEST_LINK, OutputFormat, Reader};
use solver_core::{Budget, Sudoku};

use crate::boards::{generated, kind, random_board};
use crate::strategies::seeded;

/// Each board's line, or else its error.
fn read(text: &str, size: &str) -> Vec<String> {
    let boards = Board::read(text.as_bytes(), &kind(size, &[]));
    boards.map(|it| it.map_or_else(|it| it.to_string(), |it| it.givens().to_string())).collect()
}

/// The JSON of an empty 4 × 4, with more fields.
fn four_by_four(fields: &str) -> String {
    format!(r#"{{"size":4,{fields}"grid":[[{{}},{{}},{{}},{{}}]{}]}}"#, ",[{},{},{},{}]".repeat(3))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_board_reads_back_from_json_and_from_both_links(seed: u64, title: String) {
        let mut board = random_board(seed);
        board.words.title = title;
        for text in [board.to_fpuzzles(), board.to_fpuzzles_link(), board.to_sudokupad_link()] {
            prop_assert!(!text.contains(char::is_control));
            prop_assert_eq!(&parse::<Board>(&text), &board);
        }
    }

    #[test]
    fn a_damaged_board_is_read_or_reported(seed: u64, at: usize, cut in 0..9_usize, patch in "[-0-9\\[\\]{}\",:RC\n]{0,3}") {
        let board = random_board(seed);
        let kind = Kind::new(board.box_size().unwrap_or(parse("2x3")), []).unwrap();
        for mut text in [board.to_fpuzzles(), board.to_sudokupad_link(), board.to_string()] {
            let at = at % (text.len() - 9);
            text.replace_range(at..at + cut, &patch);
            let boards = Vec::from_iter(Board::read(text.as_bytes(), &kind));
            prop_assert!(!boards.is_empty());
            boards.iter().flatten().for_each(|board| _ = board.explain(&mut Budget::new(1000)));
        }
    }
}

#[test]
fn what_is_written_for_a_kind_reads_back_with_that_kind() {
    for (size, variants) in
        [("2x2", &[][..]), ("3x2", &[Diagonal]), ("3x3", &[Windoku]), ("3x4", &[])]
    {
        let board = generated(size, variants, Some(parse("beginner")));
        let formats = OutputFormat::all().filter_map(|it| Some((it, it.write_board(&board)?)));
        let read_back = formats.map(|(format, text)| {
            let file = [format.header(), &text, &text].concat();
            let boards = Board::read(file.as_bytes(), &kind(size, variants));
            assert_eq!(
                Vec::from_iter(boards.map(Result::unwrap)),
                [board.clone(), board.clone()],
                "{file}"
            );
        });
        assert_eq!(read_back.count(), 8);
    }
    let killer = generated("2x2", &[Killer], None);
    assert_eq!(OutputFormat::Line.write_board(&killer), None);
    let table = format!("id,puzzle\n1,{}\n", killer.to_field());
    assert_eq!(parse::<Board>(&table), killer);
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
        assert_eq!(read(text, "2x2"), ["1..4.2....3.4..1"], "{text}");
    }
}

#[test]
fn a_broken_board_names_its_place_and_its_cause() {
    let cases = [
        ("1..4.2....3.4..", "1:1: expected 16 cells, found 15"),
        (
            "1..4.2....5.4..1",
            "1:11: unexpected '5' at r3c3; a cell is 1 to 4, or . or 0 for a blank",
        ),
        ("1..4\n.2.\n..3.\n4..1", "2:1: expected 4 cells in row 2, found 3"),
        ("1..4\n.2..\n..3.", "1:1: the grid that starts here ends after 3 of 4 rows"),
    ];
    for (text, error) in cases {
        assert_eq!(read(text, "2x2"), [error]);
    }
    for unclear in ["1;;;4\n;2;;\n;;3;\n4;;;1\n;;;\n".repeat(4), "1..4\n".repeat(7)] {
        assert!(matches!(&read(&unclear, "2x2")[..], [error] if error.contains("not clear which")));
    }
    assert!(read(&format!("{:.<256}", "0F"), "4x4")[0].contains("values start from 1"));
}

#[test]
fn a_size_is_never_guessed() {
    let rows = format!("{}\r\n", "-1\t22\t3\t-1\t9\t".repeat(5)).repeat(25);
    let cases = [(".".repeat(35) + "1", "2x3"), (".1".repeat(32), "2x4"), (rows, "5x5")];
    for (text, size) in cases {
        assert!(
            read(&text, "3x3")[0].ends_with(&format!("add --box {size}")),
            "{:?}",
            read(&text, "3x3")
        );
    }
}

#[test]
fn a_program_for_classic_puzzles_never_gets_one_without_its_rules() {
    let board = Board::parse(EASY, &kind("3x3", &[AntiKing])).unwrap();
    let classic = parse::<Board>(EASY);
    let file = format!(
        "{EASY}\n{}\n{}\n[{},{}]",
        board.to_fpuzzles(),
        board.to_fpuzzles_link(),
        classic.to_fpuzzles(),
        board.to_fpuzzles()
    );
    let items = Vec::from_iter(Reader::new(file.as_bytes()));
    assert_eq!(Vec::from_iter(items.iter().map(Result::is_ok)), [true, false, false, true, false]);
    assert!(items.iter().filter_map(|it| it.as_ref().err()).all(|it| it.board() == Some(&board)));
    assert_eq!(parse::<Sudoku>(&classic.to_sudokupad_link()), parse(EASY));
}

#[test]
fn a_rule_that_we_lack_is_named_and_an_empty_one_is_no_rule() {
    let lacking = four_by_four(r#""arrow":[],"thermometer":[{"lines":[]}],"nonconsecutive":true,"#);
    assert_eq!(
        read(&lacking, "3x3"),
        ["1:1: this puzzle has rules that are not supported: thermometer, nonconsecutive"]
    );
    let plain = four_by_four(
        r#""arrow":[],"antiking":false,"text":[{}],"killercage":[{"cells":["r1c2"],"value":""}],"#,
    );
    assert_eq!(
        parse::<Board>(&plain).rules(),
        [Rule::Cage(vec![Square { row: 0, column: 1 }], None)]
    );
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
    let mut board = generated("2x3", &[Killer], None);
    let link = board.to_fpuzzles_link();
    let data = link.split_once("load=").unwrap().1;
    let escaped = data.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for text in [
        format!("Try <https://sudokupad.app/fpuz{escaped}?setting-x=1>."),
        link.trim_end_matches('=').into(),
    ] {
        assert_eq!(parse::<Board>(&text), board);
    }
    let error = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert!(error(&link[..200]).ends_with("damaged, or cut short"));
    assert!(error("https://sudokupad.app/a1b2c3").contains("nothing is fetched"));
    assert!(
        error(&format!("fpuzN4{}", "A".repeat(LONGEST_LINK))).contains("over 16384 characters")
    );
    board.words.title = "a".repeat(1 << 20);
    assert!(error(&board.to_fpuzzles_link()).contains("expands to over"));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn each_real_link_is_solved_or_refused_for_its_rules() {
    let table = corpus("boards/links.tsv");
    for (link, expected) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        let found = match link.parse::<Board>() {
            Ok(board) => board.solve(&mut Budget::default()).unwrap().to_string(),
            Err(error) => error.to_string().split_once("supported: ").unwrap().1.replace(' ', ""),
        };
        assert_eq!(found, expected);
    }
    assert_eq!(table.lines().count(), 39);
}
