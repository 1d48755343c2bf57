//! Handouts: a part of the course, perhaps without its solutions.

use std::collections::HashSet;

use pretty_assertions::assert_eq;
use tutor_core::files;
use tutor_core::source;

use crate::*;

const LIST: &str = "cli/tutor/course-files.txt";

/// We search for code by its runs of this many words, and ignore everything between the words.
const RUN: usize = 6;

fn runs(text: &str) -> HashSet<String> {
    // A chapter's listings are coloured, and the markup must not hide their words.
    let text: String = text
        .split("<span class=")
        .enumerate()
        .map(|(index, part)| part.split_once('>').filter(|_| index > 0).map_or(part, |tag| tag.1))
        .collect();
    let text = ["&amp;", "&lt;", "&gt;", "&quot;", "</span>"]
        .iter()
        .fold(text.to_string(), |text, entity| text.replace(entity, " "));
    let is_separator = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    words.windows(RUN).map(|run| run.join(" ")).collect()
}

/// Names each function to write that has leaked, and the file that it is in. A function has leaked
/// if some file contains more than half of its runs of words.
fn leaks(folder: &Folder) -> Vec<String> {
    let course = reference();
    let is_picture =
        |line: &&str| ["<text", "<rect", "<path"].iter().any(|tag| line.starts_with(tag));
    let prose = |file: &[u8]| -> String {
        files::text(file).split_inclusive('\n').filter(|line| !is_picture(line)).collect()
    };
    let all: Vec<_> =
        everything_in(folder).into_iter().map(|(path, file)| (path, runs(&prose(&file)))).collect();
    let mut leaks = Vec::new();
    // The primer is never graded, so a handout keeps its solutions.
    for lesson in course.all().filter(|lesson| !lesson.is_primer()) {
        let text = course.text(&lesson.source_path()).unwrap();
        for name in &lesson.to_write {
            let body = runs(&text[source::find(&text, name).unwrap().body.unwrap()]);
            let holders =
                all.iter().filter(|(_, file)| 2 * body.intersection(file).count() > body.len());
            leaks.extend(holders.map(|(path, _)| format!("{name} of {}: {path}", lesson.name)));
        }
    }
    leaks
}

#[test]
#[ignore = "looks for every function in every file"]
fn a_handout_without_solutions_has_no_reference_code() {
    assert_eq!(leaks(&Folder::start("--no-solutions --no-verify")), [""; 0]);
    let with_solutions = leaks(&Folder::start("--through 1")).join("\n");
    assert_says(
        &with_solutions,
        &["Cell::at of 1: .course/lessons/01-cells/src/lib.rs", "chapter.html"],
    );
}

#[test]
fn what_needs_the_solutions_says_why_it_cannot_help() {
    let mine = Folder::start("--through 14 --no-solutions --no-verify");
    mine.write(CELLS, "my try");
    for command in ["solution 1", "skip 1", "blame 2"] {
        assert_says(&mine.tutor(command).expect(2), &["made this handout without it"]);
    }
    assert_eq!(mine.read(CELLS), "my try");
    assert!(!mine.tutor("hint 8 2").expect(0).contains("solution"));
    assert_says(&mine.tutor("hint 8 3").expect(2), &["has hints 1 to 2"]);
    mine.tutor("reset 1").expect(0);
    assert_eq!(mine.read(CELLS), Folder::workspace().read(CELLS));
}

#[test]
fn a_handout_ends_at_its_last_lesson() {
    let mine = Folder::start("--through 14");
    for (path, content) in everything_in(&mine) {
        let is_page = path.ends_with(".html");
        assert!(!path.contains("15-assign"), "{path}");
        assert!(!is_page || !files::text(&content).contains("15-assign/"), "{path}");
    }
    assert_says(
        &mine.read("lessons/index.html"),
        &["you write lessons 1 to 14.", "14-verify/chapter.html"],
    );
    mine.cargo("metadata --offline --no-deps --format-version 1").expect(0);
    for (options, cause) in [
        ("--through 99", "no lesson 99"),
        ("--from 15 --through 14", "--from must be from 1 to 14"),
        ("--from 0", "--from must be"),
        ("--through 14 --track cover", "builds on lesson 28"),
    ] {
        assert_says(&Folder::course().tutor(&format!("start mine {options}")).expect(2), &[cause]);
    }
}

#[test]
fn the_next_handout_comes_in_and_the_students_work_is_kept() {
    let (mine, course) = (Folder::start("--through 14 --no-solutions --no-verify"), reference());
    mine.edit(CELLS, "todo!(\"Cell::row\")", "self.index() / 9");
    let begun = mine.read(CELLS);
    let next = Folder::start("--from 15 --through 20 --no-solutions --no-verify");
    let said = run(TUTOR, &mine.root, &["update", next.name()]).expect(0);
    assert_says(&said, &["Your own code is kept in lesson 1.", "The course is updated"]);
    assert!(!said.contains("Warning"), "{said}");
    assert_eq!(mine.read(CELLS), begun);
    assert!(mine.read(GRID).ends_with(&course.text(GRID).unwrap()));
    assert_says(&mine.read("lessons/20-solve/src/lib.rs"), &["todo!(\"search\")"]);
    let leaks = leaks(&mine);
    let names_a_given_lesson = |leak: &String| {
        leak.split([' ', ':']).any(|word| word.parse().is_ok_and(|number: u8| number < 15))
    };
    assert!(leaks.iter().all(names_a_given_lesson), "{leaks:?}");
    mine.tutor("skip 1").expect(0);
    mine.tutor("skip 15").expect(2);
}

#[test]
fn a_handout_for_another_track_does_not_replace_the_first() {
    let [mine, other] =
        ["cover", "logic"].map(|track| Folder::start(&format!("--from 29 --track {track}")));
    assert_says(
        &run(TUTOR, &mine.root, &["update", other.name()]).expect(2),
        &["no lesson cover-1"],
    );
    assert_says(&mine.tutor("status").expect(0), &["given", "Next: lessons/electives/cover/1"]);
}

#[test]
fn a_private_test_reaches_no_workspace() {
    let (course, earlier) = (Folder::course(), Folder::workspace());
    for file in [
        "hidden.rs",
        "more/main.rs",
        "common/mod.rs",
        "answers.txt",
        "snapshots/hidden__secret.snap",
    ] {
        course.write(&format!("lessons/01-cells/tests/{file}"), "// Xyzzy");
    }
    course.edit(
        "lessons/01-cells/tests/lesson.rs",
        "use fixtures",
        "// There is no mod hidden; here.\nmod shared;\nuse fixtures",
    );
    course.write("lessons/01-cells/tests/shared/mod.rs", "// For lesson.rs");
    course.write(LIST, &(course.read(LIST) + "lessons/01-cells/tests/shared/mod.rs\n"));
    let new = Folder::empty();
    run(TUTOR, &course.root, &["start", new.name()]).expect(0);
    updating::update(&earlier, &course);
    for mine in [new, earlier] {
        assert!(everything_in(&mine).values().all(|file| !files::text(file).contains("Xyzzy")));
        assert_eq!(mine.read("lessons/01-cells/tests/shared/mod.rs"), "// For lesson.rs");
    }
}

#[test]
fn a_handout_has_only_the_files_that_the_course_lists() {
    let course = Folder::course();
    let litter = ["src/lib.rs.bak", "src/lib.rs~", "src/old.rs", "notes.md", "examples/try.rs"];
    let litter = litter.map(|file| format!("lessons/01-cells/{file}"));
    for path in litter.iter().map(String::as_str).chain(["fixtures/exam.txt", "lessons/plan.md"]) {
        course.write(path, "// Xyzzy");
    }
    let mine = Folder::empty();
    let start =
        || run(TUTOR, &course.root, &["start", mine.name(), "--no-solutions", "--no-verify"]);
    course.edit(CELLS, "mod name;", "mod name;\nmod extra;");
    course.write("lessons/01-cells/src/extra.rs", "");
    assert_says(&start().expect(2), &["needs lessons/01-cells/src/extra.rs", LIST]);

    course.write(LIST, &(course.read(LIST) + "lessons/01-cells/src/extra.rs\n"));
    assert_says(&start().err, &["Left out", "lessons/01-cells/src/lib.rs.bak"]);
    assert_eq!(mine.read("lessons/01-cells/src/extra.rs"), "");
    let whole = Folder::empty();
    run(TUTOR, &course.root, &["start", whole.name()]).expect(0);
    for folder in [mine, whole] {
        assert!(everything_in(&folder).values().all(|file| !files::text(file).contains("Xyzzy")));
    }
}

#[test]
fn the_list_names_each_file_of_the_course_that_git_has() {
    let (course, tracked) = (reference(), run("git", repository(), &["ls-files"]));
    let list = course.text(LIST).unwrap();
    let gone: Vec<&str> = list.lines().filter(|path| !course.files.contains_key(*path)).collect();
    assert_eq!(gone, [""; 0], "these are in {LIST}, and are not files of the course");
    let is_missing =
        |path: &&str| course.files.contains_key(*path) && !list.lines().any(|line| line == *path);
    let missing: Vec<&str> = tracked.out.lines().filter(is_missing).collect();
    assert_eq!(missing, [""; 0], "add these to {LIST}");
}

#[test]
fn raising_the_version_is_one_edit() {
    let course = Folder::course();
    let version = tutor_core::manifest::version(course.read("Cargo.toml").as_bytes()).unwrap();
    course.edit("Cargo.toml", &format!("\nversion = \"{version}\""), "\nversion = \"7.2.0\"");
    assert_says(
        &course.cargo("tree --offline -p lesson-03 -e normal").expect(0),
        &["lesson-01 v7.2.0"],
    );
}

#[test]
#[ignore = "builds a workspace"]
fn a_student_goes_from_a_handout_to_a_grade_with_cargo_alone() {
    let mine = Folder::start("--from 6 --through 7 --no-solutions --no-verify")
        .with_libraries()
        .with_tool_libraries();
    let task = mine.cargo("tutor check").expect(1);
    assert_says(&task, &["Lesson 6 of 7", "Write `validate`"]);

    mine.solve(6..=6);
    assert_says(
        &mine.cargo(&format!("tutor run {}", fixtures::CLASHING)).out,
        &["8 appears twice"],
    );
    let submit = mine.cargo("tutor submit");
    assert!(
        !submit.err.contains("Compiling") && !submit.err.contains("Building"),
        "{}",
        submit.err
    );
    let said = submit.expect(0);
    assert_says(
        &said,
        &["given", "done", "not started", "Hand in submission.zip", "Lesson 7 is not done"],
    );
    assert!(fs::metadata(mine.root.join("submission.zip")).unwrap().len() < 30_000);
    assert_says(&mine.cargo("tutor submit README.md").expect(2), &["not an earlier submission"]);

    // A lesson also passes if the student has added tests, although the handout has no reference
    // solution to run.
    mine.solve(7..=7);
    // The student adds a helper to a lesson that came solved. Grading must use that helper, and
    // must not confuse it with the seeded checks' own function of the same name.
    let digit_sets = "lessons/07-digit-sets/src/lib.rs";
    mine.write(PEERS, &(mine.read(PEERS) + "pub fn samples() -> u16 {\n    1\n}\n"));
    mine.edit(digit_sets, "DigitSet(1 << digit", "DigitSet(samples() << digit");
    let tests = "lessons/07-digit-sets/tests/lesson.rs";
    mine.write(tests, &(mine.read(tests) + "// Mine.\n"));
    assert_says(
        &mine.cargo("tutor check").expect(0),
        &["this handout pass.", "cargo tutor submit"],
    );
    mine.cargo("tutor submit").expect(0);
    let archive = mine.root.join("submission.zip");
    let arguments = ["grade", "--from=6", "--through=7", archive.to_str().unwrap()];
    assert_says(&run(TUTOR, repository(), &arguments).expect(0), &["2/2  ++       2/2"]);
}
