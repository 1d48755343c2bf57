//! The lessons' tests give true verdicts: they fail the mistakes that people make, saying what is
//! wrong, and they pass right answers that are not the reference's.
//!
//! The answers are data, in `wrong/` and `right/`; `data.rs` describes their form. The tests that
//! put them before the real tutor are `#[ignore]`d, and `just answers` runs them. To try one lesson's
//! mistakes: `LESSON=12 cargo test -p tutor --test answers mistake -- --ignored`.

mod data;
mod learner;

use std::env;

use serde_json::Value;
use tutor_core::course::{Course, Lesson};

use crate::data::RightCourse;
use crate::learner::{Learner, repository};

fn reference() -> Course {
    Course::load(repository()).unwrap()
}

/// The lesson or the track that `LESSON` names, or else every lesson.
fn chosen_lessons(course: &Course) -> Vec<&Lesson> {
    let Ok(name) = env::var("LESSON") else { return course.all().collect() };
    course.track(&name).map_or_else(|_| vec![course.find(&name).unwrap()], Vec::from_iter)
}

#[test]
fn every_lesson_has_mistakes_that_fit_its_source_and_its_tests() {
    let course = reference();
    for lesson in course.all() {
        // Reading a mistake makes its edit, which fails if the lesson's source has moved on.
        let mistakes = data::mistakes(&course, lesson).unwrap();
        assert!(mistakes.len() >= 3, "lesson {} has too few mistakes", lesson.name);

        let tests = course.text(&lesson.path("tests/lesson.rs")).unwrap().replace("\n/// ", " ");
        for data::Mistake { what, says, .. } in mistakes {
            assert!(tests.contains(&says), "lesson {}, {what}: no test says {says:?}", lesson.name);
        }
    }
}

#[test]
fn every_function_to_write_has_a_second_right_answer() {
    let course = reference();
    let answers = data::right_courses(&course).unwrap();
    for lesson in course.all() {
        let reference = course.text(&lesson.source_path()).unwrap();
        for name in &lesson.to_write {
            let body = |source: &str| source[data::body_of(source, name).unwrap()].to_string();
            let sources = answers.iter().map(|answer| &answer.sources[&lesson.name]);
            let mut sources = sources.filter(|source| **source != reference);
            assert!(sources.any(|source| body(source) != body(&reference)), "`{name}` has none");
        }
    }
}

#[test]
fn every_test_of_a_learners_code_says_why() {
    let course = reference();
    for lesson in course.all() {
        for test in course.tests(lesson).unwrap().iter().filter(|test| !test.checks.is_empty()) {
            assert!(!test.why.is_empty(), "lesson {}: {} has no `///`", lesson.name, test.name);
        }
    }
}

#[test]
#[ignore = "builds a workspace"]
fn each_mistake_fails_its_own_lesson_and_is_told_why() {
    let course = reference();
    let learner = Learner::with_the_reference(&course);
    let mut false_verdicts = Vec::new();
    for lesson in chosen_lessons(&course) {
        let heading = course.position(lesson);
        for data::Mistake { what, says, source } in data::mistakes(&course, lesson).unwrap() {
            learner.write(lesson, &source);
            let (passed, message) = learner.check(lesson);
            let case = format!("lesson {}, {what}", lesson.name);
            println!("=== {case}\n{message}");
            // Only a lesson that compiled has a score.
            let ran = message.contains(&heading) && message.contains(" tests pass)");
            if passed {
                false_verdicts.push(format!("{case}: it passes"));
            } else if !ran {
                false_verdicts.push(format!("{case}: the lesson's tests did not run"));
            } else if !message.contains(&says) {
                false_verdicts.push(format!("{case}: the tutor does not say {says:?}"));
            }
        }
        learner.write(lesson, &course.text(&lesson.source_path()).unwrap());
    }
    assert!(false_verdicts.is_empty(), "\n{}", false_verdicts.join("\n"));
}

#[test]
#[ignore = "builds a workspace"]
fn right_answers_pass_every_test_of_their_own_lesson_and_of_all_later_ones() {
    let (course, class) = (reference(), tempfile::tempdir().unwrap());
    let is_changed = |lesson: &Lesson, answer: &RightCourse| {
        answer.sources[&lesson.name] != course.text(&lesson.source_path()).unwrap()
    };
    let (mut learners, for_tracks): (Vec<_>, Vec<_>) =
        (data::right_courses(&course).unwrap().into_iter())
            .partition(|answer| course.lessons.iter().any(|lesson| is_changed(lesson, answer)));
    // To save builds, each answer to a track joins a learner who has no other answer to it.
    for answer in for_tracks {
        let own = Vec::from_iter(course.all().filter(|lesson| is_changed(lesson, &answer)));
        let is_free = |it: &&mut RightCourse| own.iter().all(|lesson| !is_changed(lesson, it));
        let learner = learners.iter_mut().find(is_free).unwrap();
        learner
            .sources
            .extend(own.iter().map(|it| (it.name.clone(), answer.sources[&it.name].clone())));
    }
    let mut arguments = Vec::from(["grade", "--format=json", "--seed=1", "--time-limit=3000"]);
    arguments.extend(course.tracks().flat_map(|it| ["--track", it[0].track().unwrap()]));
    let folders = Vec::from_iter(learners.iter().map(|it| class.path().join(&it.path)));
    for (learner, folder) in learners.iter().zip(&folders) {
        for lesson in course.all() {
            let source = learner.sources[&lesson.name].as_bytes();
            tutor_core::files::write(folder, &lesson.source_path(), source).unwrap();
        }
        arguments.push(folder.to_str().unwrap());
    }
    let (_, printed) = learner::tutor(repository(), &arguments);
    let grades = serde_json::Deserializer::from_str(&printed).into_iter::<Value>().next();
    let grades = grades.unwrap().expect(&printed);
    let mut false_verdicts = Vec::new();
    for (index, learner) in learners.iter().enumerate() {
        let marks = grades[index]["lessons"].as_array().unwrap().iter();
        let failed = marks.filter(|it| it["state"] != "passed" || it["unseen"] == 0);
        false_verdicts.extend(failed.map(|mark| format!("{}: {mark}", learner.path)));
    }
    assert!(false_verdicts.is_empty(), "\n{}", false_verdicts.join("\n"));
}
