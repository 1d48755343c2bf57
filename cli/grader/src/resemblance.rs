//! Noticing lessons that are the same code, apart from names and layout.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use tutor_core::course::{Course, Lesson};
use tutor_core::{files, lesson, source};

use crate::intake::HandIn;
use crate::submission::Work;

/// In a lesson with no function of this many tokens, honest answers coincide.
const SHORTEST: usize = 70;

const MOST_NAMED: usize = 5;

/// For each hand-in, a note for the reference and for each group that it shares lessons with.
pub fn notes(course: &Course, lessons: &[&Lesson], class: &[HandIn]) -> Result<Vec<Vec<String>>> {
    let mut shared = vec![BTreeMap::<String, Vec<&Lesson>>::new(); class.len()];
    for &lesson in lessons {
        let reference = course.text(&lesson.source_path())?;
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        for (index, hand_in) in class.iter().enumerate() {
            if let Ok(submission) = &hand_in.submission
                && submission.work(course, lesson)? == Work::Own
                && let source = files::text(&submission.files[&lesson.source_path()])
                && let Some(shape) = shape(lesson, &reference, &source)
            {
                groups.entry(shape).or_default().push(index);
            }
        }
        let ours = shape(lesson, &reference, &reference);
        for (shape, group) in groups {
            for &index in &group {
                let others = group.iter().filter(|&&other| other != index);
                let mut names = Vec::from_iter(others.map(|&other| class[other].label.clone()));
                if Some(&shape) == ours.as_ref() {
                    names = vec!["the reference".into()];
                } else if names.len() > MOST_NAMED {
                    let more = names.drain(MOST_NAMED..).count();
                    names.push(format!("{more} more"));
                }
                if !names.is_empty() {
                    shared[index].entry(names.join(" and ")).or_default().push(lesson);
                }
            }
        }
    }
    let note = |(whom, lessons): (String, Vec<&Lesson>)| {
        let lessons = lesson::list(&lessons).unwrap_or_default();
        format!("{lessons}: the same as {whom}, apart from names and layout")
    };
    Ok(shared.into_iter().map(|shared| shared.into_iter().map(note).collect()).collect())
}

/// The bodies that the student wrote, in a form that renaming and reformatting do not change.
/// It is `None` if they are too short to mean anything, or are not Rust.
fn shape(lesson: &Lesson, reference: &str, text: &str) -> Option<Vec<Vec<String>>> {
    let known = Vec::from_iter(source::definitions(reference).ok()?.into_iter().map(|it| it.name));
    let mut written = source::definitions(text).ok()?;
    written.retain(|it| lesson.to_write.contains(&it.name) || !known.contains(&it.name));
    let helpers = written.iter().filter(|it| !known.contains(&it.name));
    let helpers = Vec::from_iter(helpers.filter_map(|it| it.name.rsplit("::").next()));
    let mut bodies = Vec::new();
    for body in written.iter().filter_map(|it| it.body.clone()) {
        bodies.push(without_names(&tokens(text[body].parse().ok()?), &helpers));
    }
    bodies.sort();
    bodies.iter().any(|body| body.len() >= SHORTEST).then_some(bodies)
}

/// Braces, commas and semicolons are left out, since formatting adds and removes them.
fn tokens(stream: TokenStream) -> Vec<String> {
    let flatten = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => tokens(group.stream()),
        TokenTree::Group(group) => {
            [vec!["(".into()], tokens(group.stream()), vec![")".into()]].concat()
        }
        TokenTree::Punct(mark) if ",;".contains(mark.as_char()) => Vec::new(),
        other => vec![other.to_string()],
    };
    stream.into_iter().flat_map(flatten).collect()
}

/// Each variable and helper becomes its number, by first appearance. A variable is a lower-case
/// name that is no keyword, field or method, and that is somewhere used without being called.
fn without_names(tokens: &[String], helpers: &[&str]) -> Vec<String> {
    let at = |index: usize| tokens.get(index).map_or("", String::as_str);
    let follows = |index: usize, back: usize| at(index.wrapping_sub(back));
    let is_member = |index| follows(index, 1) == "." && follows(index, 2) != ".";
    let is_variable = |&index: &usize| {
        at(index).starts_with(|first: char| first.is_lowercase() || first == '_')
            && syn::parse_str::<syn::Ident>(at(index)).is_ok()
            && !is_member(index)
            && !matches!((at(index + 1), at(index + 2)), ("(", _) | ("!", "(") | (":", ":"))
    };
    let variables = BTreeSet::from_iter((0..tokens.len()).filter(is_variable).map(at));
    let mut numbers = BTreeMap::new();
    let rename = |index| match at(index) {
        name if helpers.contains(&name) || (variables.contains(&name) && !is_member(index)) => {
            let next = numbers.len();
            format!("${}", numbers.entry(name).or_insert(next))
        }
        other => other.to_string(),
    };
    (0..tokens.len()).map(rename).collect()
}
