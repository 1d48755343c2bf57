//! Workspaces in Python, in Java, and in a language of the learner's choice.
#![cfg(unix)]

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;
use tutor_core::files::{self, text};
use tutor_core::language::Language;
use tutor_core::protocol::{calls, vectors};
use tutor_core::{own_program, python, source, starter};

use crate::*;

const FIRST: &str = "sudoku/lesson_01.py";

impl Folder {
    /// Runs the tutor as a learner who has no cargo does.
    fn released_tutor(&self, arguments: &str) -> Run {
        finish(command(TUTOR, &self.root).env_remove("CARGO").args(arguments.split(' ')))
    }
}

fn in_python() -> Course {
    reference().in_language(Language::Python).unwrap()
}

#[test]
fn every_call_has_cases_and_every_python_function_that_a_test_names_exists() {
    let course = in_python();
    for lesson in course.all() {
        let tests = vectors::tests(&course, lesson).unwrap();
        let asked: BTreeSet<&str> = tests.iter().map(|test| &*test.cases[0].call).collect();
        let listed = calls::ALL.iter().filter(|call| call.lesson == lesson.order);
        assert_eq!(asked, listed.clone().map(|call| call.name).collect());
        // `check --command` takes `null` to mean that a program does not know a detail call.
        for call in listed.filter(|call| call.is_detail) {
            let first = tests.iter().find(|test| test.cases[0].call == call.name).unwrap();
            assert!(!first.cases[0].expected.is_null(), "{}", call.name);
        }
        let checked: BTreeSet<&String> = tests.iter().flat_map(|test| &test.test.checks).collect();
        assert_eq!(checked, lesson.to_write.iter().collect(), "lesson {}", lesson.name);
        assert_eq!(course.hints(lesson).unwrap().len(), 3, "lesson {}", lesson.name);
    }
}

#[test]
fn a_python_function_is_found_however_it_is_laid_out() {
    let text = "class A:\n    def b(\n    self\n):\n        \"\"\"def c():\n\"\"\"\n# (\n        \
                def d(): pass\n        return '\\')'\n\ndef e(): pass";
    let found = python::definitions(text);
    let bodies = found.iter().map(|found| (&*found.name, &text[found.body.clone().unwrap()]));
    assert_eq!(
        bodies.collect::<Vec<_>>(),
        [("A.b", "\n# (\n        def d(): pass\n        return '\\')'"), ("e", "")]
    );
}

#[test]
fn a_learner_takes_python_lessons_without_cargo() {
    let mine = Folder::start("--language Python");
    let first_task = mine.released_tutor("check").expect(1);
    assert_says(&first_task, &["Write `new_cell`", "sudoku/lesson_01.py:", "hint: tutor hint 1"]);
    assert_says(&mine.released_tutor("hint").expect(0), &["A row has nine cells"]);
    assert_says(&mine.released_tutor("solution 1").expect(0), &["+    return cell // 9"]);
    let chapter = mine.read("lessons/12-backtracking/chapter.html");
    assert_says(&chapter, &["def backtrack_with(", "Never catch", "../calls.html"]);
    assert!(!chapter.contains("todo</span>!") && !chapter.contains("New Rust"));

    mine.released_tutor("skip 1").expect(0);
    assert_says(&mine.released_tutor("check 1").expect(0), &["Lesson 1 passes"]);
    mine.edit(FIRST, "return cell % 9", "print('cell', cell)\n    return cell % 8");
    let wrong = mine.released_tutor("check").expect(1);
    assert_says(&wrong, &["cell: 41 (r5c6)", "column: 5    column: 1", "fails:\n\n    cell 41"]);
    mine.edit(FIRST, "% 8", "%% 9");
    assert_says(&mine.released_tutor("check").expect(1), &["Make lesson 1 load", "SyntaxError"]);

    mine.released_tutor("reset 1").expect(0);
    assert_says(&mine.read(&format!("backups/001-reset-01/{FIRST}")), &["%% 9"]);
    mine.write("calls.py", "");
    assert_says(&mine.released_tutor("check").expect(1), &["Restore calls.py"]);
    mine.released_tutor("update .").expect(0);
    assert_eq!(mine.released_tutor("check").expect(1), first_task);
    assert_says(&mine.released_tutor("export ../out").expect(2), &["only in a workspace in Rust"]);
}

#[test]
fn a_pass_in_python_depends_on_each_module_and_not_on_a_virtual_environment() {
    let mine = Folder::start("--language python --through 1");
    mine.tutor("skip 1").expect(0);
    mine.edit(FIRST, "Cell = int", "import helpers\nCell = int");
    mine.write("helpers.py", "");
    mine.write("venv/pyvenv.cfg", "");
    std::os::unix::fs::symlink("helpers.py", mine.root.join("venv/link.py")).unwrap();
    std::os::unix::fs::symlink("helpers.py", mine.root.join("link.py")).unwrap();
    let code = own_program::read(&mine.root, Language::Python).unwrap();
    assert_eq!(code.left_out, ["link.py"]);
    mine.tutor("check 1").expect(0);
    mine.write("helpers.py", "(");
    assert_says(&mine.tutor("check 1").expect(1), &["SyntaxError"]);

    std::fs::remove_file(mine.root.join("tutor.toml")).unwrap();
    for command in ["status", "update ."] {
        assert_says(&mine.tutor(command).expect(2), &["tutor.toml is missing"]);
    }
}

#[test]
fn a_folder_named_build_is_source_only_inside_src() {
    let mine = Folder::empty();
    ["src/build/A.java", "app/build/B.java"].iter().for_each(|path| mine.write(path, ""));
    let code = own_program::read(&mine.root, Language::Other).unwrap();
    assert_eq!(code.source.keys().collect::<Vec<_>>(), ["src/build/A.java"]);
}

#[test]
fn a_handout_in_any_language_has_no_solution_in_any_language() {
    let course = in_python();
    let mut bodies = Vec::new();
    for lesson in course.all() {
        let reference = course.reference(lesson).unwrap();
        let functions = source::find_to_write(lesson, &reference).unwrap().into_iter();
        bodies.extend(functions.map(|function| reference[function.body.unwrap()].to_string()));
    }
    let lines =
        bodies.iter().filter_map(|body| body.lines().map(str::trim).max_by_key(|line| line.len()));
    let lines: Vec<&str> = lines.filter(|line| line.len() > 45).collect();
    assert!(lines.len() > 20);
    for language in ["rust", "python", "java"] {
        let handout = Folder::start(&format!("--language {language} --no-solutions --no-verify"));
        assert!(handout.root.join(".devcontainer/devcontainer.json").exists());
        for (path, content) in everything_in(&handout) {
            let content = text(&content);
            let quotes = |line: &&&str| {
                content.contains(**line) || content.contains(&chapters::escape(line))
            };
            assert_eq!(lines.iter().find(quotes), None, "{language}: {path}");
            assert!(!content.contains("self.index() / 9"), "{language}: {path}");
        }
    }
}

#[test]
fn a_python_workspace_keeps_its_code_when_it_gets_the_next_handout() {
    let options = "--language python --no-solutions --no-verify";
    let mine = Folder::start(&format!("{options} --through 2"));
    mine.edit(FIRST, "raise NotImplementedError(\"row_of\")", "return cell // 9");
    let written = mine.read(FIRST);
    let update = |from: &Folder| run(TUTOR, &mine.root, &["update", from.name()]);
    assert_says(&update(&Folder::workspace()).expect(2), &["in Rust, and not in Python"]);
    update(&Folder::start(&format!("{options} --from 3 --through 4"))).expect(0);
    assert_eq!(mine.read(FIRST), written);
    assert_says(&mine.read("sudoku/lesson_02.py"), &["came solved", "raise Stray("]);
    assert_says(&mine.read("sudoku/lesson_04.py"), &["NotImplementedError(\"units\")"]);
}

#[test]
fn a_language_or_a_setting_that_we_cannot_use_is_refused() {
    for (options, cause) in [
        ("--language=pyhton", "not for \"pyhton\""),
        ("--language=rust --command=x", "needs no --command"),
        ("--language=python --track=cover", "only in Rust"),
    ] {
        let folder = Folder::empty();
        let arguments: Vec<&str> =
            ["start", folder.name()].into_iter().chain(options.split(' ')).collect();
        assert_says(&run(TUTOR, repository(), &arguments).expect(2), &[cause]);
        assert!(!folder.root.exists());
    }
    let mine = Folder::start("--command=./solver");
    assert_says(&mine.tutor("skip 1").expect(2), &["only in Rust and in Python"]);
    for (settings, cause) in
        [("comand = \"x\"", "\"comand\" is not a setting"), ("", "must name the command")]
    {
        mine.write("tutor.toml", settings);
        assert_says(&mine.tutor("status").expect(2), &["tutor.toml", cause]);
    }
}

#[test]
fn submit_tests_only_the_files_that_it_hands_in() {
    let mine = Folder::start("--command=build/solver --through 1");
    mine.write(
        "build/solver",
        "#!/bin/sh\nwhile read -r call; do echo '{\"todo\": \"it\"}'; done\n",
    );
    files::make_executable(&mine.root.join("build")).unwrap();
    assert_says(&mine.tutor("status").expect(0), &["not started"]);
    assert_says(&mine.tutor("submit").expect(2), &["does not run from its source files alone"]);
    mine.rename("build/solver", "solver");
    mine.write(
        "tutor.toml",
        "build = \"mkdir -p build && cp solver build\"\ncommand = \"build/solver\"",
    );
    assert_says(&mine.tutor("submit").expect(0), &["Hand in submission.zip"]);
}

#[test]
#[ignore = "runs Python for every lesson"]
fn each_python_starter_fails_on_the_earlier_solutions_and_passes_with_its_own() {
    let (mine, course) = (Folder::start("--language python"), in_python());
    for lesson in course.all() {
        let (path, check) = (lesson.source_path(), format!("check {}", lesson.name));
        assert_eq!(mine.read(&path), starter::source(&course, lesson).unwrap());
        assert_says(&mine.tutor(&check).expect(1), &[&format!("NotImplementedError at {path}:")]);
        mine.write(&path, &course.reference(lesson).unwrap());
    }
    assert_says(&mine.tutor("check").expect(0), &["Every lesson passes"]);
    let solved = mine.tutor("run fixtures/puzzles/hard.txt").expect(0);
    assert_says(&solved, &["| 4 1 7 | 3 6 9 | 8 2 5 |", "nodes: 26", "\"hard\""]);

    // This bug is in a case that the tests of lesson 7 do not have.
    mine.edit("sudoku/lesson_07.py", "& ~only(digit)", "& ~only(digit) if digits != 264 else 0");
    assert_says(&mine.tutor("blame 16").expect(0), &["look in sudoku/lesson_07.py"]);
}

#[test]
#[ignore = "needs Java"]
fn the_java_adapter_takes_a_learner_through_two_lessons() {
    let mine = Folder::start("--language java");
    assert_says(&mine.tutor("check").expect(1), &["Answer the call `new_cell`, at Sudoku.java:5"]);
    mine.edit("Sudoku.java", "throw new UnsupportedOperationException();", "return 1 / 0");
    assert_says(&mine.tutor("check").expect(1), &["Make your program compile", "Sudoku.java:5"]);
    mine.edit("Sudoku.java", "1 / 0", "index / (index - index);");
    assert_says(
        &mine.tutor("check").expect(1),
        &["At Sudoku.java:5: java.lang.ArithmeticException"],
    );
    mine.solve_in_java();
    assert_says(&mine.tutor("check").expect(1), &["Lesson 3 of 28", "Answer the call `boxed`"]);
}

#[test]
#[ignore = "builds a workspace"]
fn a_handout_without_solutions_is_refused_if_the_course_is_unsound() {
    let course = Folder::course().with_libraries();
    let start = |language| {
        let handout = Folder::empty();
        let arguments = ["start", handout.name(), "--through=1", "--no-solutions", language];
        let run = run(TUTOR, &course.root, &arguments);
        assert_eq!(handout.root.exists(), run.status == 0);
        run
    };
    start("--language=rust").expect(0);
    course.edit("lessons/languages/python/sudoku/lesson_01.py", "cell % 9", "cell % 8");
    assert_says(&start("--language=python").expect(2), &["lesson_01.py fails its own test"]);
    course.edit("fixtures/vectors/01.json", "41", "77");
    assert_says(&start("--language=java").expect(2), &["vectors of lesson 1 differ"]);
    course.edit(CELLS, "self.index() % 9", "self.index() % 8");
    assert_says(&start("--language=rust").expect(2), &[CELLS, "fails its own test"]);

    for part in ["book/src", "book/theme", "book/tools/tries"] {
        files::write_all(&course.root, &files::read_tree(repository(), part).unwrap()).unwrap();
    }
    assert_says(&start("--language=rust").expect(2), &["01-cells.md is stale", "`help 1`"]);
}
