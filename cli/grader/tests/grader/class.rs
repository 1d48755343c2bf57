//! A class of thirty, from a download to a gradebook.

use std::collections::BTreeMap;

use pretty_assertions::assert_eq;
use serde_json::Value;
use tutor_core::files::Files;
use tutor_core::{source, starter};

use crate::*;

/// The lessons of the assignment.
const ASSIGNED: std::ops::RangeInclusive<usize> = 11..=14;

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
    /// only if `grid` is full or is close to a fixture. For any other grid, it returns `otherwise`.
    fn knowing_only_the_fixtures(
        self,
        number: usize,
        name: &str,
        grid: &str,
        otherwise: &str,
    ) -> Work {
        let known = [
            fixtures::THE_FIVE.map(|(_, puzzle)| puzzle).to_vec(),
            vec![fixtures::DEAD, fixtures::CLASHING, fixtures::TWO_WAYS, fixtures::NO_PLACE],
        ]
        .concat();
        let guard = format!(
            "let line = {grid}.to_string();
             let misses = |known: &str| known.chars().zip(line.chars()).filter(|(a, b)| *a != '.' && *b != '.' && a != b).count();
             if line.contains('.') && {known:?}.iter().all(|known| misses(known) > 1) {{ return {otherwise}; }}"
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
        (0..10).map(|style| (format!("honest{style}"), zip(own(style)), "++++")).collect();
    let others: [(&str, Files, &str); 20] = [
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
    let private = "#[test]\nfn a_secret_holds() {\n    let xyzzy = \"0\".repeat(80) + \"5\";\n    \
                   let [puzzle, solution] = [&xyzzy[..], fixtures::EASY_SOLVED].map(fixtures::parse);\n    \
                   assert!(lesson_14::verify(&puzzle, &solution).is_err());\n}";
    course.write("lessons/14-verify/tests/hidden.rs", private);
    course.write("weights.toml", "default = 2\n12 = 4\n");
    let entries = (100..).zip(&class).flat_map(|(id, (name, files, _))| {
        files.iter().map(move |(file, content)| (format!("{name}_{id}_9{id}_{file}"), content))
    });
    fs::write(course.root.join("submissions.zip"), zipped(entries)).unwrap();
    let options = "--from 11 --through 14 --seed 1 --weights weights.toml --feedback out";
    let grades = course.grader(&format!("grade {options} --format json submissions.zip")).expect(0);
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
            .collect()
    );
    assert_eq!(
        (grades.len(), &grades["late"]["late"], &grades["late"]["id"]),
        (30, &true.into(), &"111".into())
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
    assert!(score("hardcoded0") < 7.0 && score("looping") > 9.0, "{grades:?}");

    let resembling = grades.iter().filter(|(_, grade)| grade["resembles"][0].is_string());
    let resembling: Vec<String> =
        resembling.map(|(name, grade)| format!("{name} {}", grade["resembles"])).collect();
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
        format!("{name} [\"{lessons}: the same as {whom}, apart from names and layout\"]")
    };
    assert_eq!(resembling, notes.map(note));

    assert_eq!(fs::read_dir(course.root.join("out")).unwrap().count(), 30);
    let feedback = course.read("out/hardcoded0-118-feedback.txt");
    insta::assert_snapshot!("feedback", feedback);
    assert_says(
        &course.read("out/overflowing-125-feedback.txt"),
        &["stack overflowed", "a secret holds"],
    );
    assert!(
        !course.read("out/twin0-122-feedback.txt").contains("twin1") && !feedback.contains("xyzzy")
    );
}
