//! Adapting a chapter for a learner who does not write Rust.

use anyhow::Result;
use tutor_core::course::{Course, Lesson};
use tutor_core::language::Language;
use tutor_core::protocol::{calls, vectors};

use crate::directives::{folded, help, python_task, stubs, table_of_calls};
use crate::solutions::without_folds;
use crate::{blocks, passages};

const NOTE: &str = "*This chapter's task and hints are for your language, but some examples are in \
                    Rust. See [how to read the chapters](../other-languages.md#reading-the-chapters).*";

/// The chapter with its task and its help in the lesson's language, and without the passages and
/// the folds that are only about Rust.
pub fn chapter(course: &Course, lesson: &Lesson, page: &str) -> Result<String> {
    let page = passages::select(page, false)?.replace("cargo tutor", "tutor");
    let page = blocks::replace(&page, |directive, content| {
        let content = match directive.split(' ').next() {
            Some("task") => task(course, lesson)?,
            Some("help") => help(course, lesson)?,
            _ => content.to_string(),
        };
        Ok(blocks::marked(directive, &content))
    })?;
    let page = without_folds(&page, |fold| fold.starts_with(" class=\"primer\""));
    Ok(page.replacen("\n\n", &format!("\n\n{NOTE}\n\n"), 1))
}

fn task(course: &Course, lesson: &Lesson) -> Result<String> {
    let task = match lesson.language {
        Language::Python => python_task(course, lesson)?,
        _ => format!(
            "Make your program answer these [calls](../calls.md).\n\n{}\n\
             You design the code behind them. This outline in Python has the names that the \
             chapter uses, and its comments give the exact rules.\n\n{}\n\n\
             Save, and `tutor watch` checks your program.",
            table_of_calls(calls::ALL.iter().filter(|call| call.lesson == lesson.order)),
            stubs(course, lesson)?
        ),
    };
    let tests = vectors::tests(course, lesson)?.into_iter();
    let facts: String = tests.map(|of| format!("- {}\n", of.test.name.replace('_', " "))).collect();
    Ok(format!("{task}\n\n{}", folded("checks", "What the tests check", &facts)))
}
