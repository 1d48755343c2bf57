//! Leaving the solutions out of a chapter.

use anyhow::Result;
use tutor_core::course::{Course, Lesson};
use tutor_core::source;

/// Code in a hint counts as a quote from the solution only if it has at least this many bytes.
/// Shorter code, such as `self.index()`, only names something.
const SHORTEST_QUOTE: usize = 24;

/// The hints of a lesson that give no solution away. The last hint is dropped, and a hint that
/// quotes the reference solution becomes `None`. If the course does not have the lesson's solution,
/// every hint is kept.
pub fn hints(course: &Course, lesson: &Lesson) -> Result<Vec<Option<String>>> {
    let mut hints = course.hints(lesson)?;
    if !course.has_solution(lesson) {
        return Ok(hints.into_iter().map(Some).collect());
    }
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    let (reference, mut bodies) = (course.reference(lesson)?, String::new());
    for definition in source::find_to_write(lesson, &reference)? {
        bodies += &squeeze(&reference[definition.body.unwrap_or_default()]);
    }
    let quotes = |hint: &String| {
        let mut code = hint.split('`').skip(1).step_by(2).map(squeeze);
        code.any(|code| code.len() >= SHORTEST_QUOTE && bodies.contains(&code))
    };
    hints.pop();
    Ok(hints.into_iter().map(|hint| (!quotes(&hint)).then_some(hint)).collect())
}

/// Removes the solution from a chapter in HTML or Markdown, along with any answer that holds Rust
/// code. A hint is kept only if its entry in `hints`, which comes from [`hints`], is `Some`.
pub fn withhold(page: &str, hints: &[Option<String>]) -> String {
    let mut each = hints.iter();
    let mut page = without_folds(page, |fold| match fold.starts_with(" class=\"hint\"") {
        true => each.next().is_none_or(Option::is_none),
        false => fold.starts_with(" class=\"solution\"") || gives_code(fold),
    });
    // Renumber the remaining hints, so that their numbers match the tutor's.
    for (new, (old, _)) in (1..).zip((1..).zip(hints).filter(|(_, hint)| hint.is_some())) {
        page = page.replace(&format!("<summary>Hint {old}<"), &format!("<summary>Hint {new}<"));
    }
    page
}

/// Removes the answers that hold Rust code. This is for a lesson that a handout gives already
/// solved, because its answers may still reveal the solution of a later lesson.
pub fn without_answers_in_code(page: &str) -> String {
    without_folds(page, gives_code)
}

/// Whether a fold is an answer that holds Rust code. Such code is often a lesson's solution with
/// one change.
fn gives_code(fold: &str) -> bool {
    fold.split_once("<summary>").is_some_and(|(_, summary)| summary.starts_with("Answer<"))
        && ["language-rust", "```rust"].iter().any(|mark| fold.contains(mark))
}

/// Removes each fold for which `is_unwanted` returns true. `is_unwanted` is given the text between
/// `<details` and `</details>`.
pub(crate) fn without_folds(page: &str, mut is_unwanted: impl FnMut(&str) -> bool) -> String {
    let mut parts = page.split("<details");
    let mut kept = parts.next().unwrap_or_default().to_string();
    for part in parts {
        match part.split_once("</details>") {
            Some((fold, after)) if is_unwanted(fold) => kept += after,
            _ => kept.extend(["<details", part]),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_left_out_only_if_it_holds_rust() {
        for tag in ["<details>", "<details class=\"predict\" data-choices=\"a > b|No\">"] {
            let page = |answer| format!("{tag}\n<summary>Answer</summary>\n{answer}</details>");
            for code in ["```rust\nsecret\n```", "<code class=\"language-rust\">secret</code>"] {
                assert_eq!(withhold(&page(code), &[]), "");
                assert_eq!(without_answers_in_code(&page(code)), "");
            }
            assert_eq!(withhold(&page("35"), &[]), page("35"));
        }
    }
}
