//! The values of the elective "Exact cover".

use elective_cover_6::*;
use fixtures::{DEAD, EASY, HARD, HARDEST, TWO_WAYS, parse};
use serde_json::{Value, json};

const TABLES: [(usize, &str); 4] =
    [(7, "CEF ADG BCF AD BG DEG"), (3, "A B C AB BC"), (3, "AB BC"), (2, "A A B B")];
const PUZZLES: [(&str, &str); 5] =
    [("easy", EASY), ("hard", HARD), ("hardest", HARDEST), ("two-ways", TWO_WAYS), ("dead", DEAD)];

pub fn files() -> Vec<(String, Vec<Value>)> {
    let cases = [tables(), sets(), rings(), dances(), queens(), boards()];
    (1..).zip(cases).map(|(number, cases)| (format!("cover-{number}"), cases)).collect()
}

fn tables() -> Vec<Value> {
    let items = [(0, 1), (22, 7), (80, 9)].map(|(cell, digit)| {
        let items =
            Cell::new(cell).zip(Digit::new(digit)).map(|(cell, digit)| items_of(cell, digit));
        json!(["items_of", [cell, digit], items])
    });
    let options = PUZZLES.map(|(name, text)| {
        json!(["count_options", [name], options_of(&CandidateGrid::new(&parse(text))).len()])
    });
    items.into_iter().chain(options).collect()
}

fn sets() -> Vec<Value> {
    let case = |(items, words)| {
        let mut budget = Budget::default();
        let covers = all_covers(&Table::from_words(items, words), &mut budget);
        json!(["all_covers", [items, words], [covers.expect("it is enough"), budget.spent()]])
    };
    TABLES.map(case).into()
}

fn rings() -> Vec<Value> {
    let (items, words) = TABLES[0];
    let case = |covered: &[usize]| {
        let mut links = Links::new(&Table::from_words(items, words));
        covered.iter().for_each(|&item| links.cover(item));
        json!(["sizes_after_covering", [items, words, covered], links.sizes])
    };
    [&[][..], &[0], &[0, 3], &[0, 3, 6]].map(case).into()
}

fn dances() -> Vec<Value> {
    let case = |(name, text)| {
        let (marks, mut budget) = (CandidateGrid::new(&parse(text)), Budget::default());
        let mut grids = Vec::new();
        let mut keep = |grid: Grid| grids.push(grid.to_string());
        each_grid(&mut Links::default(), &marks, 2, &mut budget, &mut keep).expect("it is enough");
        json!(["each_grid", [name, 2], [grids, budget.spent()]])
    };
    PUZZLES.map(case).into()
}

fn queens() -> Vec<Value> {
    let case = |n| {
        let (mut links, mut budget) = (Links::new(&queens_table(n)), Budget::default());
        let count = each_cover(&mut links, u64::MAX, &mut budget, &mut |_| {});
        json!(["count_queens", [n], [count.expect("it is enough"), budget.spent()]])
    };
    (1..=8).map(case).collect()
}

fn boards() -> Vec<Value> {
    let case = |(board, pictures): (&str, &[&str])| {
        let pieces: Vec<Shape> = pictures.iter().map(|picture| shape(picture)).collect();
        let found = tilings(&shape(board), &pieces, u64::MAX, &mut Budget::default());
        json!(["count_tilings", [board, pictures], found.expect("it is enough").len()])
    };
    let cases: [(&str, &[&str]); 7] = [
        ("###/..#", &["###/#.."]),
        ("##/##", &["##"]),
        ("##/##", &["##", "##"]),
        ("###/###", &["##/#.", "##", "#"]),
        ("###/#.#/###", &["##/#.", "###", "##"]),
        ("#####/#####/#####", &[".##/##./.#.", "###/##.", "#.#/###"]),
        ("####/####/####/####", &["###/#..", "##/##", "##/#.", "###", "##"]),
    ];
    cases.map(case).into()
}
