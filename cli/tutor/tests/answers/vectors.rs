//! The test vectors must judge a program in another language as the Rust tests judge Rust. To test
//! that, we put each answer into the Rust lessons, and test the result from the outside.

use tutor_core::files::Files;
use tutor_core::protocol::reference::{ReferenceBuilder, seeded_tests};
use tutor_core::protocol::{suite, vectors};

use super::*;

#[test]
#[ignore = "builds the lessons once for each mistake"]
fn the_vectors_catch_each_mistake_that_does_not_depend_on_rust() {
    let course = reference();
    let builder = ReferenceBuilder::open(repository(), &course).unwrap();
    let mut false_verdicts = Vec::new();
    for lesson in
        chosen_lessons(&course).into_iter().filter(|lesson| course.lessons.contains(lesson))
    {
        let tests = vectors::tests(&course, lesson).unwrap();
        for mistake in mistakes::read(repository(), &course, lesson).unwrap() {
            let changes = Files::from([(lesson.source_path(), mistake.source.into())]);
            let (outcome, _) = suite::test(&builder.build(&changes).unwrap(), &tests).unwrap();
            let (case, first) =
                (format!("lesson {}, {}", lesson.name, mistake.what), outcome.failures().next());
            println!("{case}: {}", first.map_or("passes", |(test, _)| &test.name));
            if outcome.passed() != mistake.is_only_in_rust {
                false_verdicts.push(case);
            }
        }
    }
    assert!(false_verdicts.is_empty(), "\n{}", false_verdicts.join("\n"));
}

#[test]
#[ignore = "builds the lessons once for each right course"]
fn right_answers_pass_the_vectors_and_the_seeded_cases() {
    let course = reference();
    let builder = ReferenceBuilder::open(repository(), &course).unwrap();
    let reference = builder.build(&Files::new()).unwrap();
    let tests_of = |lesson| {
        let seeded = (1..=5).flat_map(|seed| seeded_tests(&reference, lesson, seed).unwrap());
        vectors::tests(&course, lesson).unwrap().into_iter().chain(seeded).collect()
    };
    let all_tests: Vec<Vec<_>> = course.lessons.iter().map(tests_of).collect();
    for RightCourse { path, sources } in right::right_courses(&course).unwrap() {
        let source = |lesson: &Lesson| (lesson.source_path(), sources[&lesson.name].clone().into());
        let program = builder.build(&course.lessons.iter().map(source).collect()).unwrap();
        for (lesson, tests) in course.lessons.iter().zip(&all_tests) {
            let (outcome, _) = suite::test(&program, tests).unwrap();
            let failure = outcome.failures().next().map(|(test, _)| &test.case);
            assert_eq!(failure, None, "{path}, lesson {}", lesson.name);
        }
    }
}
