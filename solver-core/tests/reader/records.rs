//! Records of data sets: which field is the puzzle, and what the others say about it.

use fixtures::{EASY, EASY_SOLVED, HARD, lines};
use pretty_assertions::assert_eq;
use solver_core::format::ReadOptions;

use crate::layouts::{block, matrix};
use crate::reading::{told, told_with};

const SMALL: &str = "1......2.3....4.";

#[test]
fn a_record_gives_its_puzzle_once() {
    let prompt = format!("{:?}", format!("Use 1-9.\n{}\nReply with the rows.", block(EASY)));
    let records = [
        format!(r#"{{"question": {prompt}, "metadata": {{"puzzle": {}}}}}"#, matrix(EASY, "0")),
        format!(r#"{{"a": "{EASY}", "b": {prompt}}}"#),
        format!(
            r#"{{"input": [{{"role": "system", "content": "Be brief."}}, {{"role": "user", "content": {prompt}}}]}}"#
        ),
        format!(r#"{{"givens": [[0, 2], [0, 4], [0, 6], [1, 0]], "board": "{EASY}"}}"#),
        format!(
            r#"{{"output": "{EASY_SOLVED}", "input": "{EASY}", "type": "easy", "region": "Europe"}}"#
        ),
        format!(
            r#"{{"puzzle": "{EASY}", "variant": "classic", "box": "3x3", "cages": [], "diagonal": false}}"#
        ),
        format!("{EASY_SOLVED},{EASY}"),
        format!("{EASY_SOLVED} {EASY}"),
    ];
    for record in records {
        assert_eq!(told(&lines([&record, &record])), [EASY; 2], "{record}");
    }
}

#[test]
fn an_option_names_the_field() {
    let mut options = ReadOptions::default();
    options.puzzle_field = Some("Next".into());
    for text in [
        format!("puzzle,next\n{EASY},{HARD}\n{EASY},{HARD}\n"),
        format!("{{\"puzzle\": \"{EASY}\", \"next\": \"{HARD}\"}}\n").repeat(2),
    ] {
        assert_eq!(told_with(&text, &options)[..2], [HARD; 2]);
        assert_eq!(told(&text)[..2], [EASY; 2]);
        assert!(told(&text)[2].contains("--field"));
    }
    let missing = told_with(&format!("id,puzzle\n1,{EASY}"), &options);
    assert_eq!(missing, ["2:1: no field is named Next; there are only id, puzzle"]);
}

#[test]
fn rules_beside_a_grid_are_applied() {
    let with = |fields: &str| told(&format!("{{\"puzzle\": \"{SMALL}\", {fields}}}")).remove(0);
    let stated = |lines: &str| told(&format!("{lines}\n{}", block(SMALL))).remove(0);
    let diagonal = format!("{SMALL} variant=diagonal");
    for fields in [
        r#""variant": "Sudoku X""#,
        r#""diagonal": true"#,
        r#""metadata": {"type": "diagonal"}"#,
        r#""constraints": ["diagonal"]"#,
    ] {
        assert_eq!(with(fields), diagonal, "{fields}");
    }
    assert_eq!(
        told(&format!("variant,puzzle\nnone,{EASY}\nx,{EASY}\n"))[1],
        format!("{EASY} variant=diagonal")
    );
    assert_eq!(
        told(&format!(r#"{{"variant": "x", "all": ["{SMALL}", "{SMALL}"]}}"#)),
        [&*diagonal; 2]
    );
    for cages in [r#"[[3, "r1c1", "r1c2"]]"#, r#"[{"id": 1, "sum": 3, "cells": ["R1C1", "R1C2"]}]"#]
    {
        assert_eq!(with(&format!("\"cages\": {cages}")), stated("cage of 3: r1c1 r1c2"));
    }
    let jigsaw = stated("jigsaw: 1112 1222 3334 3444");
    assert!(jigsaw.contains("region"));
    assert_eq!(with(r#""regions": [[0,0,0,1],[0,1,1,1],[2,2,2,3],[2,3,3,3]]"#), jigsaw);
    assert_eq!(with(r#""regions": "AAABABBBCCCDCDDD""#), jigsaw);
    assert_eq!(told(&format!("{}\n\n1112\n1222\n3334\n3444", block(SMALL))), [jigsaw]);
}

#[test]
fn rules_that_cannot_be_applied_are_refused_by_name() {
    let cases = [
        (r#""thermometers": [["r1c1", "r1c2"]]"#, "in the line 'thermometer: r1c1"),
        (r#""inequalities": [["r1c1", "r1c2"]]"#, "not supported: inequalities"),
        (r#""variant": "samurai""#, "not supported: samurai"),
        (r#""variant": "killer""#, "no list of its cages"),
        (r#""cages": [{"sum": 3, "cells": [[0, 0], [0, 1]]}]"#, "'cages' cannot be read"),
        (
            r#""regions": [[0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15]]"#,
            "must be a map",
        ),
    ];
    for (fields, cause) in cases {
        let told = told(&format!("{{\"puzzle\": \"{SMALL}\", {fields}}}"));
        assert!(matches!(&told[..], [only] if only.contains(cause)), "{fields}: {told:?}");
    }
    let told = told(&format!("{}\n3 = (0,0) + (0,1)\n7 = (1,0) + (1,1)", block(SMALL)));
    assert!(matches!(&told[..], [only] if only.contains("'cage 3' cannot be read")), "{told:?}");
}

#[test]
fn a_rule_that_is_only_named_in_prose_gets_a_note() {
    for text in [
        format!("Diagonal Sudoku, no. 4\n{}", block(EASY)),
        format!("{EASY} (diagonal)"),
        format!(r#"{{"puzzle": "{EASY}", "rules": "Both diagonals count."}}"#),
    ] {
        assert!(
            matches!(&told(&text)[..], [_, note] if note.contains("says 'diagonal'")),
            "{text}"
        );
    }
}

#[test]
fn a_long_list_is_streamed_and_a_broken_document_stops() {
    use std::io::Read;
    let items = format!("{{\"puzzle\": \"{EASY}\"}},\n").repeat(1000);
    let endless = "[\n".as_bytes().chain(items.as_bytes()).chain(std::io::repeat(b' '));
    assert_eq!(solver_core::Sudoku::read(endless).take(1000).flatten().count(), 1000);
    let told = told(&format!("[\n\"{EASY}\",\n oops,\n\"{HARD}\"]"));
    assert!(
        matches!(&told[..], [first, last] if first == EASY && last.starts_with("3:2: this JSON is broken")),
        "{told:?}"
    );
}

#[test]
fn a_verdict_keeps_its_line_at_every_size() {
    let mut options = ReadOptions::default();
    options.size = "2x2".parse().ok();
    for options in [options, ReadOptions::default()] {
        let told = told_with(&lines(["multiple", SMALL, "invalid", SMALL]), &options);
        assert_eq!(told[1..], [SMALL, "3:1: 'invalid' stands in place of a puzzle", SMALL]);
    }
}

#[test]
fn a_row_that_is_saved_as_a_list_gives_its_puzzle_and_not_its_solution() {
    let rows = format!(r#"[["{EASY}", "{EASY_SOLVED}"], ["{EASY_SOLVED}", "{EASY}"]]"#);
    assert_eq!(told(&format!(r#"{{"columns": ["a", "b"], "data": {rows}}}"#)), [EASY; 2]);
    assert_eq!(told(&format!(r#"["{HARD}", "{EASY_SOLVED}"]"#)), [HARD, EASY_SOLVED]);
}

#[test]
fn the_rows_of_a_box_may_be_a_field() {
    let tall = "4..2.....1..3.....24.......3.1..64..";
    let with = |rows| told(&format!(r#"{{"puzzle": "{tall}", "box_rows": {rows}}}"#)).remove(0);
    assert_eq!(with(3), format!("{tall} box=3x2"));
    assert!(with(5).starts_with("1:"), "{}", with(5));
}

#[test]
fn a_rule_in_prose_beneath_a_grid_gets_a_note() {
    let found = told(&format!("{}\n\nBoth diagonals contain 1-9.\n", block(EASY)));
    assert_eq!(found[0], EASY);
    assert!(found[1].contains("diagonal"), "{found:?}");
}

#[test]
fn columns_of_ids_do_not_make_a_larger_board() {
    let rows = |id| [1, 2, 3, 4].map(|row| format!("{id},{row},{},0,0,{row}\n", id % 4)).concat();
    let found = told(&format!("id,row,a,b,c,d\n{}{}{}", rows(1), rows(2), rows(3)));
    assert!(found.iter().all(|item| item.contains(": ")), "{found:?}");
}
