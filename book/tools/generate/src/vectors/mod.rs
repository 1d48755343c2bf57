//! The test vectors, which are the lessons' inputs and answers as JSON. They are for people who
//! take the course in another programming language. The book's appendix on other languages says
//! what each call means.

mod answers;
mod census;
mod cover;
mod logic;
mod program;
mod speed;

use fixtures::{EASY, LESSON_NODES};
use serde_json::{Value, json};

use self::answers::answer;

const FIVE: [&str; 5] = ["easy", "medium", "hard", "hardest", "seventeen"];
const SPECIAL_CASES: [&str; 5] = ["easy-solved", "two-ways", "dead", "no-place", "clashing"];
const SEEDS: [(u64, u64); 3] = [(42, 0), (42, 1), (7, 0)];

/// A function that returns the name and the cases of each lesson in an elective track.
type Track = fn() -> Vec<(String, Vec<Value>)>;

const ELECTIVES: &[Track] =
    &[cover::files, logic::files, census::files, speed::files, program::files];

/// The name of each lesson, and the text of its file. The file is a JSON list, with one `[call,
/// [arguments], answer]` on each line.
pub fn all() -> impl Iterator<Item = (String, String)> {
    let course = (1..=28).map(|number| {
        let case =
            |(call, arguments): (&str, Value)| json!([call, arguments, answer(call, &arguments)]);
        (format!("{number:02}"), questions(number).into_iter().map(case).collect())
    });
    course.chain(ELECTIVES.iter().flat_map(|track| track())).map(|(name, cases)| {
        let lines: Vec<String> = cases.iter().map(Value::to_string).collect();
        (name, format!("[\n{}\n]\n", lines.join(",\n")))
    })
}

/// The name and the arguments of each call in a numbered lesson's file.
fn questions(lesson: usize) -> Vec<(&'static str, Value)> {
    let ask = |call, cases: Value| {
        let cases = cases.as_array().into_iter().flatten();
        cases.map(|arguments| (call, arguments.clone())).collect::<Vec<_>>()
    };
    let on_puzzles = |call, names: &[&str], rest: &[u64]| {
        let arguments = |name: &&str| {
            [json!(name)].into_iter().chain(rest.iter().map(|&value| json!(value))).collect()
        };
        names.iter().map(|name| (call, arguments(name))).collect::<Vec<(&str, Value)>>()
    };
    let every = [FIVE, SPECIAL_CASES].concat();
    let searched = [&FIVE[..], &["easy-solved", "dead", "clashing"]].concat();
    let pair = |first: usize, second: usize| -> String {
        (0..81).map(|cell| if cell == first || cell == second { '5' } else { '.' }).collect()
    };
    let latin_square: String =
        (0..81).map(|cell| ((cell / 9 + cell) % 9 + 1).to_string()).collect();
    match lesson {
        1 => [
            ask("cell_at", json!([[4, 5], [0, 0], [8, 8], [0, 9], [9, 0]])),
            ask("row_and_column", json!([[0], [41], [80]])),
        ]
        .concat(),
        2 => on_puzzles(
            "parse",
            &[
                &EASY.replace('.', "0"),
                &".".repeat(80),
                &".".repeat(82),
                &format!("{:.<81}", "12x"),
            ],
            &[],
        ),
        3 => on_puzzles("boxed", &["easy"], &[]),
        4 => [
            ask("units", json!([[8], [41], [72]])),
            ask("unit_cells", (0..27).map(|unit| json!([unit])).collect()),
        ]
        .concat(),
        5 => ask("peers", json!([[0], [40]])),
        6 => on_puzzles(
            "validate",
            &["easy", "dead", "clashing", &pair(0, 8), &pair(0, 72), &pair(0, 10)],
            &[],
        ),
        7 => ask("digit_set", json!([[[]], [[4]], [[8, 4, 5, 7]], [[1, 9]]])),
        8 => ask(
            "candidates",
            json!([["easy", 0], ["easy", 1], ["easy", 41], ["easy", 2], ["dead", 0]]),
        ),
        9 => on_puzzles("candidate_grid", &["easy", "dead"], &[]),
        10 => on_puzzles("first_blank", &["easy", "hard", "easy-solved"], &[]),
        11 => ask("children", json!([["easy", 0, 2], ["easy", 0, 1]])),
        12 => on_puzzles("backtrack", &searched, &[LESSON_NODES]),
        13 => [
            on_puzzles("most_constrained", &every, &[]),
            on_puzzles("backtrack_fewest", &searched, &[LESSON_NODES]),
        ]
        .concat(),
        14 => ask(
            "verify",
            json!([
                ["easy", "easy-solved"],
                ["easy", "easy"],
                ["hardest", "easy-solved"],
                [".".repeat(81), latin_square]
            ]),
        ),
        15 => ask("assign", json!([["easy", 41, 4], ["easy", 0, 7], ["easy", 40, 4]])),
        16 => [
            ask("cascade", json!([["easy", 41, 4], ["easy", 0, 5]])),
            on_puzzles("after_naked_singles", &FIVE[..2], &[]),
        ]
        .concat(),
        17 => on_puzzles("hidden_single", &FIVE, &[]),
        18 => on_puzzles("contradiction", &["hard", "dead", "no-place"], &[]),
        19 => on_puzzles("deduce", &every, &[]),
        20 => [
            on_puzzles("solve", &every, &[LESSON_NODES]),
            on_puzzles("solve", &["hardest"], &[172]),
        ]
        .concat(),
        21 => [
            on_puzzles("count", &SPECIAL_CASES, &[10]),
            ask("count", json!([[".".repeat(81), 7], ["easy", 0]])),
            on_puzzles("verdict", &every, &[]),
        ]
        .concat(),
        22 => [
            ask("words", json!(SEEDS.map(|(seed, index)| [seed, index, 6]))),
            ask("below", json!([[42, 0, 9, 8], [42, 0, 3_u64 << 30, 16]])),
        ]
        .concat(),
        23 => ask("shuffle", json!([[42, 0, 9], [7, 0, 81]])),
        24 => ask("random_grid", json!(SEEDS)),
        25 => ask("generate", json!(SEEDS)),
        26 => on_puzzles("rate", &every, &[]),
        27 => on_puzzles("race", &FIVE, &[20_000]),
        _ => ask("seed_to_solution", json!([[42, 0]])),
    }
}
