//! Reading answers, and scoring them.

use fixtures::{EASY, EASY_SOLVED, HARD, TWO_WAYS, lines, parse};
use pretty_assertions::assert_eq;
use solver_core::engine::{Engine, Lessons};
use solver_core::format::{
    Answer, AnswerReader, Attempt, ReadError, ReadOptions, Reader, to_sukaku,
};
use solver_core::{Boxed, Budget, CandidateGrid, Cell, Flaw, Grid, Sudoku};

use crate::layouts::{block, laid_out};
use crate::writing::generated;

/// `S` for a solution, `-` for a missing answer, `?` for any other, and `!` for an unreadable puzzle.
fn mark(attempt: Result<Attempt, ReadError>) -> String {
    match attempt {
        Ok(Attempt { answer, .. }) if answer.is_missing() => "-".into(),
        Ok(Attempt { record, answer, .. }) => {
            let is_right =
                answer.values().is_ok_and(|values| record.sudoku().verify(values).is_ok());
            if is_right { "S" } else { "?" }.into()
        }
        Err(ReadError::Broken { .. }) => "!".into(),
        Err(error) => error.to_string(),
    }
}

/// In a file, `$` stands for the solution of `@`, and `&` for another puzzle.
fn filled_in(text: &str) -> String {
    text.replace('$', EASY_SOLVED).replace('@', EASY).replace('&', HARD)
}

fn options(column: Option<&str>) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.answer_field = column.map(String::from);
    options
}

/// A mark for each puzzle of one file with its answer from another, and then any error.
fn matched(puzzles: &str, answers: &str, column: Option<&str>) -> String {
    let (puzzles, answers) = (filled_in(puzzles), filled_in(answers));
    let mut puzzles = Reader::new(puzzles.as_bytes());
    let mut answers = AnswerReader::new(answers.as_bytes(), &options(column));
    let marks: String = std::iter::from_fn(|| answers.next_for(&mut puzzles)).map(mark).collect();
    marks + &answers.finish().err().map_or(String::new(), |error| error.to_string())
}

/// The same for answers to `count` copies of one puzzle.
fn answers(count: usize, text: &str, column: Option<&str>) -> String {
    matched(&"@\n".repeat(count), text, column)
}

/// The same for records with their own answers.
fn pairs(text: &str, column: Option<&str>) -> String {
    let text = filled_in(text);
    let mut reader = AnswerReader::new(text.as_bytes(), &options(column));
    let marks: String = std::iter::from_fn(|| reader.next_with_puzzle()).map(mark).collect();
    marks + &reader.finish().err().map_or(String::new(), |error| error.to_string())
}

/// The grid in an answer, or the reason why there is none.
fn parsed(text: &str, puzzle: &Sudoku) -> String {
    Answer::parse(text, puzzle).values().map_or_else(ToString::to_string, ToString::to_string)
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
        assert_eq!(answers(3, file, None), "?-S", "{file}");
    }
}

#[test]
fn an_answer_may_be_spelled_as_any_grid_is() {
    let solution: Grid = parse(EASY_SOLVED);
    let numbers: Vec<_> = EASY_SOLVED.bytes().map(|byte| byte - b'0').collect();
    let matrix = format!("{:?}", numbers.chunks(9).collect::<Vec<_>>());
    for text in [block(EASY_SOLVED), Boxed(&solution).to_string(), matrix, format!("{numbers:?}")] {
        assert_eq!(
            parsed(&format!("Given {EASY}, it is:\n\n{text}\n\nDone."), &parse(EASY)),
            EASY_SOLVED,
            "{text}"
        );
        assert_eq!(answers(2, &format!("{text}\n{text}\n"), None), "SS", "{text}");
    }
    assert_eq!(answers(1, "@,$\n", None), "S");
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
    assert_eq!([pairs(table, None), answers(1, table, None)], [refusal; 2]);
    assert_eq!([pairs(table, Some("Prediction")), pairs(table, Some("solution"))], ["?", "S"]);
    assert!(pairs("puzzle,solution,gpt\n@,$,$\n@,,$", None).starts_with("2:1: the answer may be"));
    assert!(
        answers(1, "{\"answer\": 1}", Some("answr")).starts_with("-1:1: no field is named answr")
    );
    assert!(pairs(table, Some("guess")).contains("there are only puzzle, solution, prediction"));
}

#[test]
fn reading_stops_where_the_places_would_be_in_doubt() {
    assert_eq!(
        answers(3, "id,answer\n1,$\n2,\"$\n3,$\n", None),
        "S3:1: a quote in this row is never closed, so the rest of the file was not read"
    );
    assert!(answers(3, "[\"$\",\noops, \"$\"]", None).starts_with("S2:1: this JSON is broken"));
}

#[test]
fn any_solution_is_correct_unless_the_pencil_marks_leave_it_out() {
    let (puzzle, mut both) = (parse::<Grid>(TWO_WAYS), Vec::new());
    let mut marks = CandidateGrid::new(&puzzle);
    Lessons.each_solution(&marks, 3, &mut Budget::default(), &mut |grid| both.push(grid)).unwrap();
    assert_eq!(
        both.iter().map(|grid| Sudoku::from(puzzle).verify(grid)).collect::<Vec<_>>(),
        [Ok(()); 2]
    );

    let cell = Cell::all().find(|&cell| both[0][cell] != both[1][cell]).unwrap();
    marks[cell] = marks[cell].without(both[1][cell].unwrap());
    let narrowed: Sudoku = parse(&to_sukaku(&marks));
    assert_eq!(narrowed.verify(both[0]), Ok(()));
    assert_eq!(narrowed.verify(both[1]), Err(Flaw::NotAllowed(cell.into())));
}

#[test]
fn a_grid_is_found_in_a_models_prose_but_never_made_up() {
    let rows = |label: &dyn Fn(usize) -> String, between: &str, end: &str| {
        let cells: Vec<_> = EASY_SOLVED.chars().map(String::from).collect();
        let row = |(at, row): (usize, &[String])| label(at + 1) + &row.join(between);
        cells.chunks(9).enumerate().map(row).collect::<Vec<_>>().join(end)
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
        assert_eq!(parsed(&text, &parse(EASY)), EASY_SOLVED, "{text}");
    }
    for text in
        [format!("-{spaced}"), spaced.replacen(' ', "", 1) + " 5", format!("{EASY_SOLVED}1")]
    {
        assert_ne!(parsed(&text, &parse(EASY)), EASY_SOLVED, "{text}");
    }
    let small = parsed("So \\boxed{1234341243212143}", &parse("1......2.3....4."));
    assert_eq!(small, "1234341243212143");
}

#[test]
fn the_answer_key_is_not_scored_when_a_model_gave_up_on_every_row() {
    let refusal = "the answer may be in any of solution, model; name one with --column";
    for text in [
        "puzzle,solution,model\n@,$,I give up\n@,$,I give up",
        "puzzle,solution,model\n@,$,\n@,$,",
        r#"{"puzzle": "@", "solution": "$", "model": null}"#,
    ] {
        assert!(pairs(text, None).ends_with(refusal), "{text}");
        assert!(!pairs(text, Some("model")).contains('S'));
    }
    assert_eq!(pairs("id,puzzle,solution,clues,difficulty\n1,@,$,32,easy", None), "S");
    assert_eq!(pairs("model,puzzle,response\ngpt,@,$", None), "S");
    assert!(pairs("@,$,I give up", None).contains("any of several fields"));
    assert!(pairs("@ $ $", None).contains("any of several fields"));
}

#[test]
fn the_answer_may_stand_beside_a_chat() {
    let record = r#"{"input": [{"role": "user", "content": "Solve @"}], "ideal": "$"}"#;
    assert_eq!(pairs(record, None), "S");
}

#[test]
fn an_answer_key_under_an_unknown_name_is_not_scored_beside_words() {
    assert!(pairs("puzzle,gt,gpt4\n@,$,I give up", None).contains("--column"));
}

#[test]
fn answers_are_matched_by_their_puzzle_or_their_id_before_their_order() {
    let puzzles = "id,puzzle\n1,@\n2,&";
    for file in [
        "id,prediction\n2,no\n1,$",
        "puzzle,prediction\n&,no\n@,$",
        "& $\n@ $",
        r#"{"samples": [{"id": 2, "response": "no"}, {"id": 1, "response": "$"}]}"#,
    ] {
        assert_eq!(matched(puzzles, file, None), "S?", "{file}");
    }
    assert_eq!(matched(puzzles, "id,prediction\n2,no", None), "-?");
    assert!(
        matched(puzzles, "id,prediction\n0,$\n1,no", None).contains("2:1: this answer is for none")
    );
    assert_eq!(matched(puzzles, "$", None), "Sthe number of answers is 1, and that of puzzles 2");
}

#[test]
fn rows_with_labels_and_lists_in_markdown_are_answers_at_every_size() {
    for size in ["2x2", "2x3", "3x3", "3x4", "4x4"] {
        let puzzle = generated(size, &[]);
        let solution = puzzle.solve().unwrap().to_string();
        for cells in ["", " ", ", ", " | "].map(|between| vec!["@"; puzzle.side()].join(between)) {
            for form in
                ["Row N: ~", "- ~", "* ~", "N. ~", "- **Row N:** ~", "Row N: [~]", "`~`", "**~**"]
            {
                let rows = lines(laid_out(&solution, ".", &form.replace('~', &cells)));
                let text = format!("Here it is:\n\n{rows}\n\nI hope that helps.");
                if !(form == "**~**" && cells.len() < 9) {
                    assert_eq!(parsed(&text, &puzzle), solution, "{text}");
                    assert_eq!(matched(&puzzle.to_string(), &text, None), "S", "{text}");
                }
            }
        }
    }
}

#[test]
fn the_reason_why_an_answer_is_no_grid_is_the_true_one() {
    let puzzle: Sudoku = parse("1......2.3....4.");
    let cases = [
        ("I give up after 3 tries.", "there is no grid in the answer"),
        ("Some words first.\n<answer>\n1034341243212143\n</answer>", "1.34341243212143"),
        ("So: 123434124321214", "expected 16 cells, found 15"),
        (
            "Row 1: 1 2 3 4\nRow 2: 3 4 1\nRow 3: 4 3 2 1\nRow 4: 2 1 4 3",
            "expected 4 cells in row 2, found 3",
        ),
        ("1 2 3 4\n3 4 1 2\n4 3 2 1", "the grid that starts here ends after 3 of 4 rows"),
        ("1 2 3 4\n3 4 1 2\n4 3 2 1\n2 1 4 5", "unexpected '5' at r4c4"),
        (EASY_SOLVED, "expected 16 cells, found 81"),
    ];
    for (text, reason) in cases {
        assert!(parsed(text, &puzzle).starts_with(reason), "{text}: {}", parsed(text, &puzzle));
    }
}

#[test]
fn an_answer_is_read_in_the_alphabet_of_its_puzzle() {
    let standard = generated("4x4", &[]);
    let [puzzle, answer] = [standard.to_string(), standard.solve().unwrap().to_string()]
        .map(|line| line.replace('G', "0"));
    assert_eq!(pairs(&format!("puzzle,answer\n{puzzle},{answer}"), None), "S");
    assert_eq!(pairs(&format!("puzzle,answer\n{standard},{answer}"), None), "?");
}

#[test]
fn an_answer_key_inside_the_answer_is_not_scored() {
    let record = r#"{"puzzle": "@", "output": {"text": "no idea", "gold": "$"}}"#;
    assert!(pairs(record, None).contains("gold"), "{}", pairs(record, None));
    assert_eq!(pairs(record, Some("output.text")), "?");
}
