//! A class of thirty, from a download to a gradebook.

use std::collections::BTreeMap;

use pretty_assertions::assert_eq;
use serde_json::Value;
use tutor_core::files::Files;
use tutor_core::{source, starter};

use crate::*;

/// The lessons of the assignment.
const ASSIGNED: std::ops::RangeInclusive<usize> = 11..=14;

/// Panics the first time that it runs in one of the seeded checks.
const PANIC_ONCE: &str = r#"
    static FIRST: std::sync::Once = std::sync::Once::new();
    let mut is_first = false;
    FIRST.call_once(|| is_first = true);
    assert!(!is_first || !std::thread::current().name().unwrap().contains("of_new_grids"));
"#;

/// What one student hands in.
#[derive(Clone)]
struct Work(Files);

impl Work {
    /// The lessons up to `last` as the reference has them, and the rest not started.
    fn through(last: usize) -> Work {
        let course = reference();
        let source = |lesson: &tutor_core::course::Lesson| match lesson.order <= last {
            true => course.text(&lesson.source_path()).unwrap(),
            false => starter::source(&course, lesson).unwrap(),
        };
        let assigned = course.all().filter(|lesson| ASSIGNED.contains(&lesson.order));
        Work(assigned.map(|lesson| (lesson.source_path(), source(lesson).into())).collect())
    }

    fn change(mut self, number: usize, change: impl FnOnce(&mut String)) -> Work {
        let file =
            self.0.iter_mut().find(|(path, _)| path.contains(&number.to_string())).unwrap().1;
        let mut text = String::from_utf8(file.clone()).unwrap();
        change(&mut text);
        assert_ne!(text.as_bytes(), file);
        *file = text.into();
        self
    }

    fn replace(self, number: usize, from: &str, to: &str) -> Work {
        self.change(number, |text| *text = text.replace(from, to))
    }

    fn body(self, number: usize, name: &str, body: &str) -> Work {
        self.change(number, |text| {
            text.replace_range(
                source::find(text, name).unwrap().body.unwrap(),
                &format!("{{{body}}}"),
            )
        })
    }

    /// With a `search` and a `verify` that are the student's own. No two `style`s are alike.
    fn own(self, style: usize) -> Work {
        let search = format!(
            "let cell = match choose(grid) {{ Some(cell) => cell, None => return Ok(Some(*grid)) }};
             let mut left = candidates(grid, cell);
             while let Some(digit) = left.first() {{
                 left = left.without(digit);
                 let found = search(choose, &try_digit(grid, cell, digit, budget)?, budget)?;
                 if found.is_some() {{ return Ok(found); }}
                 debug_assert!(left.len() < {});
             }}
             Ok(None)",
            10 + style
        );
        let verify = format!("debug_assert!(puzzle.clue_count() < {}); for cell in", 82 + style);
        let own = self.body(12, "search", &search);
        let has_14 = own
            .0
            .values()
            .any(|source| tutor_core::files::text(source).contains("Flaw::Blank(cell)"));
        if has_14 { own.replace(14, "for cell in", &verify) } else { own }
    }

    /// Imitates a student who copied the answers from the tests. The function `name` then works
    /// only if `grid` is empty, or has all the clues of a grid in the tests. For any other grid, it
    /// returns `otherwise`.
    fn knowing_only_the_fixtures(
        self,
        number: usize,
        name: &str,
        grid: &str,
        otherwise: &str,
    ) -> Work {
        let mut known = fixtures::THE_FIVE.map(|(_, puzzle)| puzzle.to_string()).to_vec();
        known.extend([fixtures::DEAD, fixtures::CLASHING].map(String::from));
        known.extend(["5".repeat(81), format!(".12345678{}923456781.", ".".repeat(62))]);
        let guard = format!(
            "let line = {grid}.to_string();
             let has_clues_of = |known: &&str| known.chars().zip(line.chars()).all(|(a, b)| a == '.' || a == b);
             if line.contains(char::is_numeric) && !{known:?}.iter().any(has_clues_of) {{ return {otherwise}; }}"
        );
        self.change(number, |text| {
            text.insert_str(source::find(text, name).unwrap().body.unwrap().start + 1, &guard)
        })
    }
}

/// Each student's files, and the symbols that the table must show for them.
fn class() -> Vec<(String, Files, &'static str)> {
    let whole = Work::through(14);
    let own = |style| whole.clone().own(style);
    let zip = |work: Work| Files::from([("submission.zip".into(), zipped(work.0))]);
    let flat = |work: Work| {
        ASSIGNED.map(|number| format!("lesson-{number}.rs")).zip(work.0.into_values()).collect()
    };
    let renamed = |work: Work| {
        work.replace(12, "digit,", "d,").replace(12, "digit)", "d)").replace(12, "    ", "\t")
    };
    let hard_coded = |style| {
        own(style)
            .knowing_only_the_fixtures(12, "backtrack_with", "puzzle", "Ok(None)")
            .knowing_only_the_fixtures(13, "most_constrained", "grid", "first_blank(grid)")
            .knowing_only_the_fixtures(14, "verify", "puzzle", "Ok(())")
    };
    let mut class: Vec<_> =
        (0..9).map(|style| (format!("honest{style}"), zip(own(style)), "++++")).collect();
    let others: [(&str, Files, &str); 21] = [
        // This panics on the first call of a seeded check, and is right on most of the other calls.
        (
            "panicking",
            zip(own(9).change(13, |text| {
                let body = source::find(text, "most_constrained").unwrap().body.unwrap();
                text.insert_str(body.start + 1, PANIC_ONCE);
            })),
            "++F+",
        ),
        ("flat", flat(own(10)), "++++"),
        ("late_LATE", zip(own(11)), "++++"),
        ("partial0", zip(Work::through(13).own(12)), "+++."),
        ("partial1", zip(Work::through(12).own(13)), "++.."),
        ("partial2", zip(Work::through(11)), "+..."),
        ("partial3", zip(Work::through(0)), "...."),
        ("slip0", zip(own(14).replace(14, "clue != digit", "clue > digit")), "+++F"),
        (
            "slip1",
            zip(own(15).replace(
                13,
                ".filter(|&cell| grid[cell].is_none())",
                ".filter(|&cell| grid[cell].is_none() && cell.index() != 80)",
            )),
            "++F+",
        ),
        ("hardcoded0", zip(hard_coded(16)), "+FFF"),
        ("hardcoded1", flat(hard_coded(17)), "+FFF"),
        ("reference0", zip(whole.clone()), "++++"),
        (
            "reference1",
            zip(whole
                .clone()
                .replace(12, "child", "next")
                .replace(14, "(clue)", "(given)")
                .replace(14, "if clue", "if given")),
            "++++",
        ),
        ("twin0", zip(own(18)), "++++"),
        ("twin1", zip(renamed(own(18).replace(12, "fn search", "// Mine.\nfn search"))), "++++"),
        (
            "looping",
            zip(own(19).replace(
                13,
                "    backtrack_with(most",
                "    while puzzle.clue_count() == 21 {}\n    backtrack_with(most",
            )),
            "++T+",
        ),
        (
            "overflowing",
            zip(own(20).body(
                14,
                "verify",
                "verify(puzzle, solution).and(verify(solution, puzzle))",
            )),
            "+++F",
        ),
        ("broken0", zip(own(21).replace(12, "Ok(found)", "found")), "+C++"),
        ("broken1", zip(own(22).replace(14, "validate(solution)", "validate(solution")), "+++C"),
        ("broken2", Files::from([("work.zip".into(), b"PK".to_vec())]), "????"),
        ("essay", Files::from([("essay.pdf".into(), b"%PDF".to_vec())]), "????"),
    ];
    class.extend(others.map(|(name, files, symbols)| (name.to_string(), files, symbols)));
    class
}

#[test]
#[ignore = "builds a workspace"]
fn a_class_goes_from_a_download_to_a_gradebook() {
    let (course, class) = (Folder::course().with_libraries(), class());
    let private = "#[test]\nfn a_secret_holds() {\n    let xyzzy = \"5\".repeat(80) + \"0\";\n    \
                   let [puzzle, solution] = [&xyzzy[..], fixtures::EASY_SOLVED].map(fixtures::parse);\n    \
                   assert!(lesson_14::verify(&puzzle, &solution).is_err());\n}";
    course.write("lessons/14-verify/tests/hidden.rs", private);
    course.write("weights.toml", "default = 2\n12 = 4\n");
    let entries = (100..).zip(&class).flat_map(|(id, (name, files, _))| {
        files.iter().map(move |(file, content)| (format!("{name}_{id}_9{id}_{file}"), content))
    });
    fs::write(course.root.join("submissions.zip"), zipped(entries)).unwrap();
    let row = |(id, (name, _, _)): (u32, &(String, _, _))| {
        format!("{},{id},A,\n", name.trim_end_matches("_LATE"))
    };
    let rows: String = (100..).zip(&class).map(row).collect();
    let top = "Student,ID,Section,Week 3 (7)\n    Points Possible,,,20.00\n";
    course.write("export.csv", &format!("{top}{rows}absent,99,A,\n"));
    let run = course.grader(
        "grade --from 11 --through 14 --seed 1 --weights weights.toml --feedback out --format json \
         --gradebook export.csv --filled-gradebook import.csv --feedback-zip feedback.zip \
         --late-penalty 10 submissions.zip",
    );
    let report = run.err[run.err.find("The tests that fail").expect(&run.err)..].to_string();
    let grades = run.expect(0);
    let feedback = course.read("out/hardcoded0-118-feedback.txt");
    insta::assert_snapshot!("feedback", feedback);
    insta::assert_snapshot!("report", report);
    let grades: Vec<Value> = serde_json::from_str(&grades).unwrap();
    let grades: BTreeMap<_, _> =
        grades.iter().map(|grade| (grade["name"].as_str().unwrap(), grade)).collect();

    let symbol = |lesson: &Value| match lesson["state"].as_str().unwrap() {
        "passed" => '+',
        "failed" => 'F',
        "not-started" => '.',
        "does-not-compile" => 'C',
        "blocked" => 'b',
        "timed-out" => 'T',
        _ => '?',
    };
    let symbols = |grade: &Value| -> String {
        grade["lessons"].as_array().unwrap().iter().map(symbol).collect()
    };
    assert_eq!(
        grades.iter().map(|(name, grade)| (*name, symbols(grade))).collect::<BTreeMap<_, _>>(),
        class
            .iter()
            .map(|(name, _, symbols)| (name.trim_end_matches("_LATE"), symbols.to_string()))
            .chain([("absent", "....".into())])
            .collect()
    );
    assert_eq!(
        (grades.len(), &grades["late"]["late"], &grades["late"]["id"]),
        (31, &true.into(), &"111".into())
    );

    let score = |name: &str| grades[name]["score"].as_f64().unwrap();
    assert_eq!(
        ["honest0", "twin1", "partial1", "broken0", "essay"].map(score),
        [10.0, 10.0, 6.0, 6.0, 0.0]
    );
    for lesson in &grades["hardcoded0"]["lessons"].as_array().unwrap()[1..] {
        assert!(
            lesson["tests_passed"] == lesson["tests"]
                && lesson["unseen_passed"] != lesson["unseen"],
            "{lesson}"
        );
    }
    // Lesson 11 is honest work, and is worth 2 of the 10 points.
    let scores = ["hardcoded0", "looping", "slip0", "slip1", "panicking", "late"].map(score);
    let [hard_coded, honest_mistakes @ ..] = scores;
    assert!(hard_coded < 2.5 && honest_mistakes.iter().all(|&score| score >= 9.0), "{scores:?}");

    let lesson_note = |(name, grade): (&&str, &&Value)| {
        let note = grade["resembles"][0].as_str().filter(|note| note.starts_with("lesson"))?;
        Some(format!("{name} {note}"))
    };
    let resembling: Vec<String> = grades.iter().filter_map(lesson_note).collect();
    // The reference's lesson 12 is too short to count, and so is every lesson 11.
    let notes = [
        ("hardcoded0", "lesson 13", "hardcoded1 (119)"),
        ("hardcoded1", "lesson 13", "hardcoded0 (118)"),
        ("reference0", "lesson 14", "the reference"),
        ("reference1", "lesson 14", "the reference"),
        ("twin0", "lessons 12 and 14", "twin1 (123)"),
        ("twin1", "lessons 12 and 14", "twin0 (122)"),
    ];
    let note = |(name, lessons, whom)| {
        format!("{name} {lessons}: the same as {whom}, apart from names and layout")
    };
    assert_eq!(resembling, notes.map(note));
    assert_says(&grades["twin0"]["resembles"].to_string(), &["whole submission: 100% like twin1"]);

    assert_says(
        &course.read("import.csv"),
        &["\nhonest0,100,A,20\n", "\nlate,111,A,18\n", "\nessay,129,A,\n", "\nabsent,99,A,0\n"],
    );
    assert_says(
        &course.read("out/late-111-feedback.txt"),
        &["Score: 9 of 10", "10 × (100% - 1 × 10%) = 9.", "9/10 × 20 = 18."],
    );
    assert_eq!(unzipped(&fs::read(course.root.join("feedback.zip")).unwrap()).len(), 30);

    assert_eq!(fs::read_dir(course.root.join("out")).unwrap().count(), 31);
    assert_says(
        &course.read("out/overflowing-125-feedback.txt"),
        &["stack overflowed", "a secret holds"],
    );
    assert!(
        !course.read("out/twin0-122-feedback.txt").contains("twin1") && !feedback.contains("xyzzy")
    );
}
