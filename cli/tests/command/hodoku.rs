//! A test on HoDoKu's regression library. The library is not included in this project, so the test
//! runs only with `just corpus FOLDER`.

use std::collections::BTreeSet;

use fixtures::corpus;
use serde_json::Value as Json;

use crate::sudoku;

/// HoDoKu's codes for techniques, with our names for them. For these techniques, a single step must
/// make all the changes that a case lists.
const IN_ONE_STEP: &[(&str, &str)] = &[
    ("0000", "last-cell"),
    ("0002", "hidden-single last-cell"),
    ("0003", "naked-single"),
    ("0100", "pointing"),
    ("0101", "claiming"),
    ("0200", "naked-pair"),
    ("0201", "naked-triple"),
    ("0202", "naked-quad"),
    ("0210", "hidden-pair"),
    ("0211", "hidden-triple"),
    ("0212", "hidden-quad"),
    ("0300", "x-wing"),
    ("0301", "swordfish"),
    ("0302", "jellyfish"),
    ("0310 0320", "finned-x-wing"),
    ("0311 0321", "finned-swordfish"),
    ("0312 0322", "finned-jellyfish"),
    ("0400", "skyscraper"),
    ("0401", "two-string-kite"),
    ("0402", "empty-rectangle"),
    ("0403", "skyscraper two-string-kite turbot-fish"),
    ("0500 0501", "simple-colouring"),
    ("0502 0503", "multi-colouring"),
    ("0600 0601 0602 0603 0604 0605", "unique-rectangle"),
    ("0606", "hidden-rectangle"),
    ("0607 0608", "avoidable-rectangle"),
    ("0610", "bug"),
    ("0800", "xy-wing"),
    ("0801", "xyz-wing"),
    ("0803", "w-wing"),
    ("1101", "sue-de-coq"),
];

/// More codes and names. For these techniques, several steps together may make the changes.
const IN_SEVERAL: &[(&str, &str)] = &[
    ("0110", "naked-pair"),
    ("0111", "naked-triple"),
    ("0404", "two-string-kite"),
    ("0405", "empty-rectangle"),
    ("0701", "x-chain skyscraper two-string-kite turbot-fish"),
    ("0702", "xy-chain"),
    ("0703", "remote-pair"),
    ("0706 0707 0708 0709 0710 0711", "aic"),
    ("0901", "als-xz"),
    ("0902", "als-xy-wing"),
    ("0903", "als-chain"),
    ("0904", "death-blossom"),
];

/// The changes that a step makes. An elimination is written as HoDoKu writes it, with the digit,
/// the row and the column, such as `612`. A placement has `=` in front.
type Changes = BTreeSet<String>;

fn steps(technique: &str, case: &str) -> Vec<Changes> {
    let changes = |row: &str| {
        let step = serde_json::from_str::<Json>(row).unwrap()["step"].take();
        let list = |key: &str, sign: &str| {
            let marks = step[key].as_array().into_iter().flatten();
            let cell = |mark: &Json| mark["cell"].as_str().unwrap().replace(['r', 'c'], "");
            marks.map(|mark| format!("{sign}{}{}", mark["digit"], cell(mark))).collect::<Vec<_>>()
        };
        let changes: Changes =
            list("eliminations", "").into_iter().chain(list("placements", "=")).collect();
        Some(changes).filter(|changes| !changes.is_empty())
    };
    let run = sudoku(&format!("hint --all --technique {technique} --format json"), &[case]);
    run.out.lines().filter_map(changes).collect()
}

/// Whether the command finds the changes that a case lists. If the case's code ends in `-x`, the
/// command must find nothing instead. Returns `None` for a technique that this project does not
/// have.
fn is_met(case: &str) -> Option<bool> {
    let fields: Vec<_> = case.split(':').collect();
    let code = fields[1].split('-').next();
    let names_in = |table: &[(&str, &'static str)]| {
        let has_code = |codes: &str| codes.split(' ').any(|listed| Some(listed) == code);
        table.iter().find(|(codes, _)| has_code(codes)).map(|&(_, names)| names)
    };
    let names = names_in(IN_ONE_STEP).or(names_in(IN_SEVERAL))?;
    let found: Vec<_> = names.split(' ').flat_map(|name| steps(name, case)).collect();
    if fields[1].ends_with("-x") {
        return Some(found.is_empty());
    }
    let placed = fields[6].split_whitespace().map(|mark| format!("={mark}"));
    let wanted: Changes = fields[5].split_whitespace().map(String::from).chain(placed).collect();
    Some(match names_in(IN_SEVERAL) {
        Some(_) => wanted.is_subset(&found.into_iter().flatten().collect()),
        None => found.iter().any(|step| wanted.is_subset(step)),
    })
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_nearly_every_pattern_in_hodokus_library_is_found() {
    let cases = corpus("techniques/cases.txt");
    let tried: Vec<_> = cases.lines().filter_map(|case| Some((case, is_met(case)?))).collect();
    let missed: Vec<_> =
        tried.iter().filter(|(_, is_met)| !is_met).map(|&(case, _)| case).collect();
    let report = format!("{} of {} missed:\n{}", missed.len(), tried.len(), missed.join("\n"));
    println!("{report}");
    assert!(tried.len() > 400 && missed.len() * 100 <= tried.len() * 3, "{report}");
}
