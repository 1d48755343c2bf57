//! What the class as a whole found hard: the tests that most students fail, and the mistakes that
//! several students share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use failures::Failure;
use tutor_core::terminal::one_line;

use crate::gradebook::Grade;

const LONGEST_LIST: usize = 5;

/// We name this many of the students who made a mistake, so that the instructor can read their code.
const EXAMPLES: usize = 3;

/// A longer answer or message is cut to this many characters.
const LONGEST_QUOTE: usize = 100;

/// The first thing that went wrong in a lesson. If two students get the same wrong answer, panic or
/// compile error, they have probably made the same mistake.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    description: String,
    /// The whole wrong answer. The description may show only a part of it.
    answer: String,
}

impl Mistake {
    /// `summary` is the file, the line and the message. The line differs from student to student,
    /// so we keep only the message.
    pub fn of_compile_error(summary: &str) -> Mistake {
        let message = summary.split_once(": ").map_or(summary, |(_place, message)| message);
        Mistake {
            description: format!("does not compile: {}", quote(message)),
            answer: String::new(),
        }
    }

    pub fn of_failure(test: &str, failure: &Failure) -> Mistake {
        let mut answer = String::new();
        let description = match failure {
            Failure::NotWritten { function, .. } => format!("`{}` is not written", quote(function)),
            Failure::Differs { expected, actual, .. } => {
                answer.clone_from(actual);
                let (expected, actual) = first_difference(expected, actual);
                format!("{test}\nexpected  {}\nactual    {}", quote(expected), quote(actual))
            }
            Failure::Panicked { message, .. } => format!("{test} panics: {}", quote(message)),
            Failure::Crashed { last_words } => format!("{test} crashes: {}", quote(last_words)),
            Failure::BadOutput { .. } => format!("{test} prints something that is not an answer"),
            Failure::Endless { .. } => format!("{test} never ends"),
            Failure::NotRun => format!("{test} could not run"),
        };
        Mistake { description, answer }
    }
}

/// The first line that differs, from each of the two texts.
fn first_difference<'a>(expected: &'a str, actual: &'a str) -> (&'a str, &'a str) {
    let same = expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count();
    let line = |text: &'a str| text.lines().nth(same).unwrap_or_default();
    (line(expected), line(actual))
}

fn quote(text: &str) -> String {
    let text = one_line(text);
    let start: String = text.trim().chars().take(LONGEST_QUOTE).collect();
    if start.len() < text.trim().len() { start + "…" } else { start }
}

/// The summary lists only what at least two submissions have in common, so it may be empty.
pub fn summary(grades: &[Grade]) -> String {
    let (mut tests, mut mistakes) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for grade in grades {
        let label = one_line(&grade.author.label);
        for (position, graded) in grade.lessons.iter().enumerate() {
            for test in &graded.failed_tests {
                tests.entry((position, test)).or_default().push(label.clone());
            }
            if let Some(mistake) = &graded.mistake {
                mistakes.entry((position, mistake)).or_default().push(label.clone());
            }
        }
    }
    let lesson = |position: usize| &grades[0].lessons[position].lesson.name;
    let test_line = |((position, test), labels): ((usize, _), Vec<_>)| {
        let tested = grades.iter().filter(|grade| grade.lessons[position].public.total > 0).count();
        format!("{:>5} of {tested}  lesson {}: {test}\n", labels.len(), lesson(position))
    };
    let mistake_line = |((position, mistake), labels): ((usize, &Mistake), Vec<String>)| {
        let (count, examples) = (labels.len(), labels[..labels.len().min(EXAMPLES)].join(", "));
        let (lesson, description) =
            (lesson(position), mistake.description.replace('\n', "\n       "));
        format!("{count:>5}  lesson {lesson}: {description}\n       for example: {examples}\n")
    };
    section("The tests that fail most often:", most_common(tests).map(test_line).collect())
        + &section("The most common mistakes:", most_common(mistakes).map(mistake_line).collect())
}

fn most_common<K>(groups: BTreeMap<K, Vec<String>>) -> impl Iterator<Item = (K, Vec<String>)> {
    let mut groups: Vec<_> = groups.into_iter().filter(|(_, labels)| labels.len() > 1).collect();
    groups.sort_by_key(|(_, labels)| Reverse(labels.len()));
    groups.into_iter().take(LONGEST_LIST)
}

fn section(heading: &str, lines: String) -> String {
    if lines.is_empty() { lines } else { format!("\n{heading}\n{lines}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn differs(actual: &str) -> Mistake {
        let (expected, actual) = ("top\nmiddle\nend".into(), actual.into());
        let failure = Failure::Differs { snapshot: None, note: String::new(), expected, actual };
        Mistake::of_failure("drawing", &failure)
    }

    #[test]
    fn only_the_same_wrong_answer_is_the_same_mistake() {
        assert_eq!(differs("top\nx\nend").description, "drawing\nexpected  middle\nactual    x");
        assert!(differs("top\nx\nend") == differs("top\nx\nend"));
        assert!(differs("top\nx\nend") != differs("top\nx\ny"));
    }

    #[test]
    fn a_compile_error_is_the_same_mistake_on_any_line() {
        let [first, second] = ["a.rs:3: mismatched types", "a.rs:9: mismatched types"];
        assert!(Mistake::of_compile_error(first) == Mistake::of_compile_error(second));
    }

    #[test]
    fn a_students_answer_is_shortened_and_cannot_control_the_terminal() {
        let description = differs(&format!("\u{1b}[2J{}", "é".repeat(500))).description;
        assert!(description.ends_with(&format!("actual    {}…", "é".repeat(LONGEST_QUOTE))));
    }
}
