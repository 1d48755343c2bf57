//! Reading answers, and scoring them.

use fixtures::{EASY, EASY_SOLVED, TWO_WAYS, parse};
use pretty_assertions::assert_eq;
use solver_core::boards::Kind;
use solver_core::engine::{Engine, Lessons};
use solver_core::format::{Answer, AnswerReader, to_block, to_sukaku};
use solver_core::{Boxed, Budget, CandidateGrid, Cell, Grid, Sudoku, Wrong};

fn mark(answer: &Answer) -> char {
    match answer.grid() {
        Ok(grid) if grid == parse(EASY_SOLVED) => 'S',
        _ if answer.is_missing() => '-',
        _ => '?',
    }
}

/// `S` for the solution, `-` for a missing answer and `?` for any other, and then any error. In
/// `text`, `$` stands for the solution and `@` for the puzzle.
fn answers(text: &str, column: Option<&str>) -> String {
    let text = text.replace('$', EASY_SOLVED).replace('@', EASY);
    let reader = AnswerReader::new(text.as_bytes(), &Kind::default(), column);
    reader.map(|it| it.map_or_else(|it| it.to_string(), |it| mark(&it).into())).collect()
}

/// The same for records with their own answers, with `!` for an unreadable puzzle.
fn pairs(text: &str, column: Option<&str>) -> String {
    let text = text.replace('$', EASY_SOLVED).replace('@', EASY);
    let mut reader = AnswerReader::new(text.as_bytes(), &Kind::default(), column);
    let shown = std::iter::from_fn(|| reader.next_with_puzzle()).map(|pair| match pair {
        (Ok(record), Some(answer)) if *record.givens() == parse(EASY) => mark(&answer).to_string(),
        (Err(error), None) => error.to_string(),
        _ => "!".to_string(),
    });
    shown.collect()
}

#[test]
fn a_missing_or_senseless_answer_keeps_its_place_in_every_layout() {
    let files = [
        "no solution\n\n$\n",
        "# answers\r\nSorry, I cannot.\r\n\r\nThe answer is **$**.\r\n",
        "#### 7 $1\n\n#### $\n",
        "{\"answer\": \"\\ud83d\"}\n{\"answer\": null}\n{\"answer\": \"$\"}",
        "solution\n12\n\n$",
        "Results\nid;Model answer\n1;\"Hmm.\nNo idea\"\n\n2;\n3;$\n",
        "{\"answer\": 7}\n{\"id\": 2}\n{\"answer\": $}\n",
        "{\"answer\": \"12\n{\"answer\": null}\n{\"puzzle\": \"@\", \"answer\": \"$\"}",
        "```json\n{\"answer\": 7}\n\n{\"answer\": NaN}\n{\"answer\": $.0, \"p\": -Infinity}\n```",
        "[\"no\", null, \"$\"]",
        "[\n  {\"prediction\": [1, 2]},\n  {\"prediction\": \"\"},\n  {\"prediction\": \"$\"}\n]\n",
    ];
    for file in files {
        assert_eq!(answers(file, None), "?-S", "{file}");
    }
}

#[test]
fn an_answer_may_be_spelled_as_any_grid_is() {
    let solution: Grid = parse(EASY_SOLVED);
    let numbers = Vec::from_iter(EASY_SOLVED.bytes().map(|it| it - b'0'));
    let matrix = format!("{:?}", Vec::from_iter(numbers.chunks(9)));
    for text in [to_block(&solution), Boxed(&solution).to_string(), matrix, format!("{numbers:?}")]
    {
        assert_eq!(
            mark(&Answer::from(&*format!("Given {EASY}, it is:\n\n{text}\n\nDone."))),
            'S',
            "{text}"
        );
        assert_eq!(answers(&format!("{text}\n{text}\n"), None), "SS", "{text}");
    }
    assert_eq!(answers("@,$\n", None), "S");
}

#[test]
fn a_record_may_carry_its_own_answer() {
    let files = [
        "My set\n@ $\n@\n@:@1\n",
        "quizzes,solutions,solution_count\n@,$,1\n,,\n@,,1\n@,nothing,1\n",
        "{\"question\":\"@\",\"answer\":\"$\"}\n{\"puzzle\":\"@\"}\n{\"puzzle\":\"@\",\"answer\":[1]}",
    ];
    for file in files {
        assert_eq!(pairs(file, None), "S-?", "{file}");
    }
    assert_eq!(pairs("puzzle,answer\n12,$\n@,$", None), "!S");
    assert!(pairs("Nothing", None).starts_with("no puzzle found"));
}

#[test]
fn the_true_solutions_are_never_scored_in_place_of_a_models() {
    let table = "puzzle,solution,prediction\n@,$,oops\n";
    let refusal = "2:1: the answer may be in any of solution, prediction; name one with --column";
    assert_eq!([pairs(table, None), answers(table, None)], [refusal; 2]);
    assert_eq!([pairs(table, Some("Prediction")), pairs(table, Some("solution"))], ["?", "S"]);
    assert!(pairs("puzzle,solution,gpt\n@,$,$\n@,,$", None).starts_with("S3:1: the answer may be"));
    assert!(answers("{\"answer\": 1}", Some("answr")).starts_with("-1:1: no object has a key"));
    assert!(pairs(table, Some("guess")).contains("there are only puzzle, solution, prediction"));
}

#[test]
fn reading_stops_where_the_places_would_be_in_doubt() {
    assert_eq!(
        answers("id,answer\n1,$\n2,\"$\n3,$\n", None),
        "S3:1: a quote in this row is never closed"
    );
    assert!(answers("[\"$\", oops, \"$\"]", None).starts_with("S1:87: this JSON is broken"));
}

#[test]
fn any_solution_is_correct_unless_the_pencil_marks_leave_it_out() {
    let (puzzle, mut both) = (parse::<Grid>(TWO_WAYS), Vec::new());
    let mut marks = CandidateGrid::new(&puzzle);
    Lessons.each_solution(&marks, 3, &mut Budget::default(), &mut |it| both.push(it)).unwrap();
    assert_eq!(Vec::from_iter(both.iter().map(|it| Sudoku::from(puzzle).verify(it))), [Ok(()); 2]);

    let cell = Cell::all().find(|&cell| both[0][cell] != both[1][cell]).unwrap();
    marks[cell] = marks[cell].without(both[1][cell].unwrap());
    let narrowed: Sudoku = parse(&to_sukaku(&marks));
    assert_eq!(narrowed.verify(&both[0]), Ok(()));
    assert_eq!(narrowed.verify(&both[1]), Err(Wrong::NotAllowed(cell)));
}

#[test]
fn a_grid_is_found_in_a_models_prose_but_never_made_up() {
    let rows = |label: &dyn Fn(usize) -> String, between: &str, end: &str| {
        let cells = Vec::from_iter(EASY_SOLVED.chars().map(String::from));
        let row = |(at, row): (usize, &[String])| label(at + 1) + &row.join(between);
        Vec::from_iter(cells.chunks(9).enumerate().map(row)).join(end)
    };
    let spaced = rows(&|_| String::new(), " ", "\n");
    let answers = [
        format!("<answer>{spaced}</answer>"),
        format!("After 3 tries, the solution: {spaced}."),
        format!("{{\"answer\": [[{}]]}}<|im_end|>", rows(&|_| String::new(), ",", "],[")),
        rows(&|number| format!("{number}. "), "", "\n"),
        rows(&|number| format!("Row {number}: "), " ", "\n"),
        format!(
            "\\begin{{array}}{{ccc}} {} \\end{{array}}",
            rows(&|_| String::new(), " & ", " \\\\ \\hline\n")
        ),
    ];
    for text in answers {
        assert_eq!(mark(&Answer::from(&*text)), 'S', "{text}");
    }
    for text in
        [format!("-{spaced}"), spaced.replacen(' ', "", 1) + " 5", format!("{EASY_SOLVED}1")]
    {
        assert_eq!(mark(&Answer::from(&*text)), '?', "{text}");
    }
    let small = Answer::from("So \\boxed{1234341243212143}").values(4).unwrap();
    assert_eq!(small.to_string(), "1234341243212143");
}
