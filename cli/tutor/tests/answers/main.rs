//! Tests of the lessons' tests. Those must fail on the mistakes that people make, and say what is
//! wrong. They must also pass on right answers that differ from the reference.
//!
//! The answers are data files in `wrong/` and `right/`, and `tutor_core::mistakes` and `right.rs`
//! describe their form. The
//! tests that give them to the real tutor have `#[ignore]`, and `just answers` runs those tests. To
//! try the mistakes of one lesson, run
//! `LESSON=12 cargo test -p tutor --test answers mistake -- --ignored`.

mod learner;
mod right;
mod vectors;

use std::env;

use serde_json::Value;
use tutor_core::course::{Course, Lesson};
use tutor_core::mistakes::{self, Mistake};

use crate::learner::{Learner, repository};
use crate::right::RightCourse;

fn reference() -> Course {
    Course::load(repository()).unwrap()
}

/// The lesson or the track that `LESSON` names, or else every lesson.
fn chosen_lessons(course: &Course) -> Vec<&Lesson> {
    let Ok(name) = env::var("LESSON") else { return course.all().collect() };
    course
        .track(&name)
        .map_or_else(|_| vec![course.find(&name).unwrap()], |track| track.iter().collect())
}

#[test]
fn every_lesson_has_mistakes_that_fit_its_source_and_its_tests() {
    let course = reference();
    for lesson in course.all() {
        // Reading a mistake applies its edit, which fails if the edit does not fit the lesson's
        // source.
        let mistakes = mistakes::read(repository(), &course, lesson).unwrap();
        assert!(mistakes.len() >= 3, "lesson {} has too few mistakes", lesson.name);

        let tests = course.text(&lesson.path("tests/lesson.rs")).unwrap().replace("\n/// ", " ");
        for Mistake { what, says, .. } in mistakes {
            assert!(tests.contains(&says), "lesson {}, {what}: no test says {says:?}", lesson.name);
        }
    }
}

#[test]
fn every_function_to_write_has_a_second_right_answer() {
    let course = reference();
    let answers = right::right_courses(&course).unwrap();
    for lesson in course.all() {
        let reference = course.text(&lesson.source_path()).unwrap();
        for name in &lesson.to_write {
            let body = |source: &str| source[mistakes::body_of(source, name).unwrap()].to_string();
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
        for Mistake { what, says, source, .. } in
            mistakes::read(repository(), &course, lesson).unwrap()
        {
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
        (right::right_courses(&course).unwrap().into_iter())
            .partition(|answer| course.lessons.iter().any(|lesson| is_changed(lesson, answer)));
    // To save builds, we add each answer to a track to a learner who has no other answer to that
    // track.
    for answer in for_tracks {
        let changed: Vec<&Lesson> =
            course.all().filter(|lesson| is_changed(lesson, &answer)).collect();
        let is_free =
            |learner: &&mut RightCourse| changed.iter().all(|lesson| !is_changed(lesson, learner));
        let learner = learners.iter_mut().find(is_free).unwrap();
        for lesson in changed {
            learner.sources.insert(lesson.name.clone(), answer.sources[&lesson.name].clone());
        }
    }
    let mut arguments = Vec::from(["grade", "--format=json", "--seed=1", "--time-limit=3000"]);
    arguments.extend(course.tracks().flat_map(|track| ["--track", track[0].track().unwrap()]));
    let folders: Vec<_> = learners.iter().map(|learner| class.path().join(&learner.path)).collect();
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
        let failed = marks.filter(|mark| mark["state"] != "passed" || mark["unseen"] == 0);
        false_verdicts.extend(failed.map(|mark| format!("{}: {mark}", learner.path)));
    }
    assert!(false_verdicts.is_empty(), "\n{}", false_verdicts.join("\n"));
}
