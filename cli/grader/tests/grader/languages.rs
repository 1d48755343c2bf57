//! A class that writes Rust, Python and Java, from the download to the gradebook.

use pretty_assertions::assert_eq;
use serde_json::Value;
use tutor_core::files::{self, text};
use tutor_core::language::Language;

use crate::*;

const EXPORT: &str = "\
Student,ID,Section,Week 1 (501)
    Points Possible,,,3.00
\"Rust, Right\",1,A,
\"Python, Right\",2,A,
\"Python, Bug\",3,A,
\"Python, Table\",4,A,
\"Java, Two\",5,A,
\"Java, Broken\",6,A,
\"Cobol, Missing\",7,A,
\"Python, Loose\",8,A,
\"Absent, Student\",9,A,
";

/// The reference's first eight lessons in Python, with some `(lesson, from, to)` edits.
fn python(edits: &[(usize, &str, &str)]) -> Files {
    let course = reference().in_language(Language::Python).unwrap();
    let mut files = Files::from([("tutor.toml".into(), b"language = \"python\"".into())]);
    for lesson in &course.lessons[..8] {
        let mut source = course.reference(lesson).unwrap();
        for (_, from, to) in edits.iter().filter(|edit| edit.0 == lesson.order) {
            assert!(source.contains(from), "{from}");
            source = source.replace(from, to);
        }
        files.insert(lesson.source_path(), source.into());
    }
    files
}

fn java(change: impl Fn(&Folder)) -> Files {
    let folder = Folder::holding(
        &files::read_tree(&repository().join("lessons/languages/java"), "").unwrap(),
    );
    folder.solve_in_java();
    change(&folder);
    files::read_tree(&folder.root, "").unwrap()
}

/// Lesson 3 in Python, as a table of the answers to its public cases.
fn lookup_table() -> Files {
    let course = reference();
    let tests = tutor_core::protocol::vectors::tests(&course, course.lesson(3).unwrap()).unwrap();
    let cases = tests.iter().flat_map(|test| &test.cases);
    let rows: String =
        cases.map(|case| format!("{}: {},", case.arguments[0], case.expected)).collect();
    python(&[(
        3,
        "    band =",
        &format!("    return '\\n'.join({{{rows}}}.get(to_line(grid), []))\n    band ="),
    )])
}

#[test]
#[ignore = "builds a workspace, and needs Python and Java"]
fn a_mixed_class_goes_from_a_download_to_an_importable_gradebook() {
    let course = Folder::course().with_libraries();
    let rust = [CELLS, GRID, "lessons/03-drawing/src/lib.rs"].map(|path| (path, course.read(path)));
    // Lesson 2 needs a helper from lesson 1, which has a bug. Lesson 3 tries to quote the reference.
    let buggy = python(&[
        (1, "return cell % 9", "return cell % 9 if cell < 80 else 0\n\nSIZE = 81"),
        (2, "len(line) != 81", "len(line) != SIZE"),
        (
            3,
            "    band =",
            "    raise ValueError(open('sudoku/lesson_01.py').read()[-900:])\n    band =",
        ),
    ]);
    let cobol = [("tutor.toml", "command = \"no-such-interpreter solver.cob\"")];
    let download = zipped([
        ("rustright_1_901_submission.zip", zipped(rust)),
        ("pythonright_2_902_submission.zip", zipped(python(&[]))),
        ("pythonbug_3_903_submission.zip", zipped(buggy)),
        ("pythontable_4_904_submission.zip", zipped(lookup_table())),
        ("javatwo_5_905_submission.zip", zipped(java(|_| {}))),
        ("javabroken_6_906_submission.zip", zipped(java(|java| java.edit("Sudoku.java", ";", "")))),
        ("cobolmissing_7_907_submission.zip", zipped(cobol)),
        ("pythonloose_8_908_lesson_01.py", python(&[])["sudoku/lesson_01.py"].clone()),
    ]);
    files::write(&course.root, "submissions.zip", &download).unwrap();
    course.write("export.csv", EXPORT);
    let options = "--gradebook export.csv --filled-gradebook import.csv --feedback out --seed 1";
    let json = course.grader(&format!("grade --through 3 --format json {options} submissions.zip"));
    let grades: Vec<Value> = serde_json::from_str(&json.expect(0)).unwrap();
    let student = |id: &str| grades.iter().find(|grade| grade["id"] == id).unwrap();
    let states = |id| {
        let lessons = student(id)["lessons"].as_array().unwrap().iter();
        lessons.map(|lesson| lesson["state"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        ["3", "4", "5", "6", "8"].map(states),
        [
            "failed passed failed",
            "passed passed failed",
            "passed passed not-started",
            "does-not-compile does-not-compile does-not-compile",
            "passed not-started not-started",
        ]
    );
    assert_eq!(student("4")["lessons"][2]["tests_passed"], student("4")["lessons"][2]["tests"]);
    assert_says(&student("7")["error"].to_string(), &["cannot run the command"]);

    let filled = course.read("import.csv");
    let cells: Vec<&str> =
        filled.lines().skip(2).map(|row| row.rsplit(',').next().unwrap()).collect();
    let partial = student("3")["score"].to_string();
    assert_eq!(cells, ["3", "3", &partial, "2", "2", "0", "", "1", "0"]);
    assert!((1.7..2.0).contains(&student("3")["score"].as_f64().unwrap()), "{partial}");

    let feedback: String =
        files::read_tree(&course.root, "out").unwrap().values().map(|file| text(file)).collect();
    assert_says(&feedback, &["cell: 80 (r9c9)", "Your own answer is not shown", "';' expected"]);
    assert!(!feedback.contains("9 * row + column"), "{feedback}");

    odd_submissions_get_a_true_grade(&course);
    #[cfg(target_os = "linux")]
    a_program_reaches_nothing_outside_the_sandbox(&course);
}

fn odd_submissions_get_a_true_grade(course: &Folder) {
    let at_81 = |action: &str| {
        let code = format!("if index == 81:\n        {action}\n    return index if");
        python(&[(1, "return index if", &code)])
    };
    // A shell uses this exit status for a command that it cannot find.
    let mut exits = python(&[(2, "if len(line)", "import os; os._exit(127)\n    if len(line)")]);
    exits.remove("sudoku/lesson_01.py");
    let mut both = python(&[]);
    both.insert(CELLS.into(), course.read(CELLS).into());
    let class = [
        ("both", both),
        ("exits", exits),
        ("hangs", at_81("while True: pass")),
        ("raises", at_81("raise KeyError")),
    ];
    for (name, files) in class {
        files::write_all(&course.root.join(name), &files).unwrap();
    }
    let json = course.grader("grade --through 2 --format json --seed 1 both exits hangs raises");
    let grades: Vec<Value> = serde_json::from_str(&json.expect(0)).unwrap();
    assert_says(&grades[0]["error"].to_string(), &["it has work in both"]);
    assert_eq!(grades[1]["lessons"][1]["state"], "failed");
    assert_eq!(grades[2]["lessons"][0]["tests_passed"], grades[3]["lessons"][0]["tests_passed"]);

    files::write_all(&course.root.join("copies"), &python(&[])).unwrap();
    let copied = course.grader("grade --through 8 --format json copies").expect(0);
    assert_says(&copied, &["the whole submission: 100% like the reference"]);
}

/// The test itself sets up every file and socket that the program tries to reach.
#[cfg(target_os = "linux")]
fn a_program_reaches_nothing_outside_the_sandbox(course: &Folder) {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (root, port) = (course.name(), listener.local_addr().unwrap().port());
    let attempts = [
        format!("open('{root}/lessons/languages/python/sudoku/lesson_01.py').read()"),
        format!("open('{root}/import.csv', 'w')"),
        format!("os.chmod('{root}/import.csv', 0o777)"),
        format!("socket.create_connection(('127.0.0.1', {port}))"),
        "os.environ['PASSWORD']".into(),
        "os.kill(os.getppid(), 0)".into(),
        "os.setsid()".into(),
        "os.setpgid(0, 0)".into(),
        "open('mine', 'w')".into(),
    ];
    let program = format!(
        "import json, os, socket, sys
def works(attempt):
    try: eval(attempt)
    except (OSError, KeyError): return False
    return True
worked = [attempt for attempt in {attempts:?} if works(attempt)]
for line in sys.stdin: print(json.dumps({{'error': f'worked: {{worked}}'}}))"
    );
    course.write("curious/solver.py", &program);
    course.write("curious/tutor.toml", "command = \"python3 solver.py; true\"");
    course.write("crowd/tutor.toml", "command = \"for n in $(seq 150); do sleep 60 & done; wait\"");
    let mut grade = command(GRADER, &course.root);
    grade.args("grade --through 1 --feedback out curious crowd".split(' '));
    finish(grade.env("PASSWORD", "swordfish")).expect(0);
    assert_says(&course.read("out/curious-feedback.txt"), &["worked: [\"open('mine', 'w')\"]"]);
    assert_says(&course.read("out/crowd-feedback.txt"), &["started more than 100 processes"]);
}
