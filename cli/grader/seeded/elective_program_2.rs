use super::*;

// Checks: command, run, exit_status

/// `out` gets a line for each puzzle, and `err` gets the reasons. The status is 0 only if every
/// puzzle was solved.
#[test]
fn new_files_are_solved() {
    for puzzles in samples::<String>("proper full several impossible clashing").chunks(2) {
        std::fs::write(path("puzzles.txt"), puzzles.join("\n")).unwrap();
        let matches = command().get_matches_from(["solve".into(), path("puzzles.txt")]);
        let (mut out, mut err) = (Vec::new(), Vec::new());
        ask!((exit_status(run(&matches, &solve_each, &mut out, &mut err), &mut err), [out, err].map(String::from_utf8)); puzzles);
    }
}
