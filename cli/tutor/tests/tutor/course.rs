//! What every lesson must provide. These tests also check that each starter fails.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;
use tutor_core::starter;

use crate::*;

#[test]
fn every_function_to_write_is_checked_by_a_test_and_no_other_is_named() {
    let course = reference();
    for lesson in course.all() {
        let tests = course.tests(lesson).unwrap();
        let checked: BTreeSet<&String> = tests.iter().flat_map(|test| &test.checks).collect();
        assert_eq!(checked, lesson.to_write.iter().collect(), "lesson {}", lesson.name);

        let source = course.text(&lesson.path("tests/lesson.rs")).unwrap();
        assert_eq!(
            tests.len(),
            source.matches("#[test]").count() - source.matches("#[ignore").count()
        );
    }
}

#[test]
fn a_test_is_found_however_it_is_laid_out() {
    let source = r##"
        // Checks: first,second
        /// One line,
        /// and another.
        #[should_panic] #[test] fn odd() -> Result<(), ()> { Ok(()) }
        #[ignore]
        #[test]
        fn slow() {}
        const EXAMPLE: &str = "
// Checks: third
#[test]
fn quoted() {
        ";
        #[test]
        #[allow(unused)]
        fn plain() {} // Checks that it passes.
    "##;
    let tests = tutor_core::course::Test::all_in(source).unwrap();
    let found = tests.iter().map(|test| format!("{} {:?} {}", test.name, test.checks, test.why));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [r#"odd ["first", "second"] One line, and another."#, r#"plain ["first", "second"] "#]
    );
}

#[test]
fn every_lesson_has_three_hints_and_a_snapshot() {
    let course = reference();
    for lesson in course.all() {
        assert_eq!(course.hints(lesson).unwrap().len(), 3, "lesson {}", lesson.name);
        assert!(course.files.keys().any(|path| path.starts_with(&lesson.path("tests/snapshots/"))));
    }
}

#[test]
fn a_starter_is_the_lesson_without_its_bodies() {
    let course = reference();
    insta::assert_snapshot!(
        "starter",
        starter::source(&course, course.lesson(1).unwrap()).unwrap()
    );
}

#[test]
#[ignore = "builds a workspace"]
fn each_starter_fails_on_the_earlier_solutions_and_passes_with_its_own() {
    let mine = Folder::start("").with_libraries();
    // Each lesson's tests are built twice. Build them incrementally, as a learner does, even in CI.
    let cargo = |arguments: &str| {
        let mut cargo = command(env!("CARGO"), &mine.root);
        cargo.env_remove("CARGO_INCREMENTAL").env("CARGO_PROFILE_DEV_DEBUG", "false");
        finish(cargo.args(arguments.split(' ')))
    };
    cargo("fmt --all --check").expect(0);
    let build = cargo(
        "check --workspace --all-targets --exclude tutor* --exclude grader --exclude chapters",
    );
    assert!(build.status == 0 && !build.err.contains("warning"), "{}", build.err);

    let course = reference();
    for lesson in course.all() {
        let (name, test) = (&lesson.name, format!("test -p {}", lesson.package()));
        let before = cargo(&test);
        assert!(!before.err.contains("warning"), "lesson {name}: {}", before.err);
        assert!(before.expect(101).contains("replace the todo!()"), "lesson {name}");
        mine.write(&lesson.source_path(), &course.text(&lesson.source_path()).unwrap());
        assert!(cargo(&test).expect(0).contains("test result: ok."), "lesson {name}");
    }
    // This runs the workspace's own copy of the tutor, which must work even if no lesson compiles.
    assert!(cargo("tutor check 1").expect(0).contains("Lesson 1 passes"));
    mine.write(CELLS, "fn oops(");
    assert!(cargo("tutor check").expect(1).contains("Make lesson 1 compile"));
}
