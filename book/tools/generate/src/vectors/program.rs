//! The values of the track "A program of your own".

use std::io;

use elective_program_4::*;
use fixtures::{CLASHING, DEAD, DIAGONAL, EASY, EASY_SOLVED, HARDEST, TWO_WAYS, parse};
use serde_json::{Value, json};

pub fn files() -> Vec<(String, Vec<Value>)> {
    let texts = [
        format!("# Monday\n{EASY}\n\n{HARDEST}\n"),
        format!("\u{feff}{EASY} \r\n\r\n  {HARDEST}"),
        format!("{EASY}\n\n{}\n", &EASY[1..]),
        EASY.replacen('9', "x", 1),
        "# Monday\n\n".to_string(),
    ];
    let reading = texts.map(|text| json!(["read_puzzles", [text], entries(&text)]));

    let mixed = [EASY, TWO_WAYS, CLASHING, DEAD, HARDEST];
    let commands = [(&mixed[..1], 1000), (&mixed[..], 1000), (&mixed[..], 1), (&[], 1000)]
        .map(|(puzzles, nodes)| json!(["command", [puzzles, nodes], outcome(puzzles, nodes)]));

    let threads = [(1000, 1), (1000, 3), (1, 2), (1000, 8)].map(|(nodes, jobs)| {
        let entries = mixed.map(|puzzle| Entry { line: 1, puzzle: parse(puzzle) });
        let line = |answer: Answer| match answer {
            Ok(solution) => solution.to_string(),
            Err(error) => word_for(error).to_string(),
        };
        let lines: Vec<String> =
            solve_in_parallel(&entries, nodes, jobs).into_iter().map(line).collect();
        json!(["solve_in_parallel", [mixed, nodes, jobs], lines])
    });

    let solved = sorted_solutions(DIAGONAL).concat();
    let open = [&['1', '2'][..], &['1', '2', '3']].map(|digits| solved.replace(digits, "."));
    let diagonal = [DIAGONAL, &solved, &open[0], &open[1], EASY, EASY_SOLVED, CLASHING]
        .map(|puzzle| json!(["diagonal_solutions", [puzzle], sorted_solutions(puzzle)]));

    let lessons = [reading.to_vec(), commands.to_vec(), threads.to_vec(), diagonal.to_vec()];
    (1..).zip(lessons).map(|(step, cases)| (format!("program-{step}"), cases)).collect()
}

fn entries(text: &str) -> Value {
    match read_puzzles(&mut text.as_bytes()) {
        Ok(entries) => {
            entries.iter().map(|entry| json!([entry.line, entry.puzzle.to_string()])).collect()
        }
        Err(ReadError::NotAPuzzle { line, .. }) => json!(["not-a-puzzle", line]),
        Err(ReadError::NoPuzzles) => json!(["no-puzzles"]),
        Err(error) => unreachable!("a string can always be read: {error}"),
    }
}

/// The status and the lines of output, for a file that holds `puzzles`.
fn outcome(puzzles: &[&str], nodes: u64) -> Value {
    let file = tempfile::NamedTempFile::new().expect("a temporary file can be made");
    std::fs::write(&file, puzzles.join("\n")).expect("it can be written");
    let (path, nodes) = (file.path().display().to_string(), nodes.to_string());
    let matches = command().get_matches_from(["solve", &path, "--budget", &nodes]);
    let mut out = Vec::new();
    let outcome = run(&matches, &solve_each, &mut out, &mut io::sink());
    let status = exit_status(outcome, &mut io::sink());
    json!([status, String::from_utf8_lossy(&out).lines().collect::<Vec<_>>()])
}

fn sorted_solutions(puzzle: &str) -> Vec<String> {
    let found = diagonal_solutions(&parse(puzzle), usize::MAX, &mut Budget::default());
    let mut found = found.expect("the default budget is enough");
    found.sort();
    found.iter().map(Grid::to_string).collect()
}
