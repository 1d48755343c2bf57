//! Finding lessons whose code is the same as the reference's or as another student's, apart from
//! names and layout.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use tutor_core::course::{Course, Lesson};
use tutor_core::{files, lesson, source};

use crate::submission::Work;
use crate::uploads::Upload;

/// A lesson is compared only if one of its functions has at least this many tokens. Shorter answers
/// are often the same although nobody copied.
const MIN_TOKENS: usize = 70;

/// A note names at most this many other students.
const MAX_NAMES: usize = 5;

/// The notes for each upload. An upload gets one note for the lessons that match the reference, and
/// one note for each group of students whose lessons it matches.
pub fn notes(course: &Course, lessons: &[&Lesson], uploads: &[Upload]) -> Result<Vec<Vec<String>>> {
    let mut shared = vec![BTreeMap::<String, Vec<&Lesson>>::new(); uploads.len()];
    for &lesson in lessons {
        let reference = course.text(&lesson.source_path())?;
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        for (index, upload) in uploads.iter().enumerate() {
            if let Ok(submission) = &upload.submission
                && submission.work(course, lesson)? == Work::Own
                && let source = files::text(&submission.files[&lesson.source_path()])
                && let Some(fingerprint) = fingerprint(lesson, &reference, &source)
            {
                groups.entry(fingerprint).or_default().push(index);
            }
        }
        let reference_fingerprint = fingerprint(lesson, &reference, &reference);
        for (fingerprint, group) in groups {
            for &index in &group {
                let others = group.iter().filter(|&&other| other != index);
                let mut names: Vec<String> =
                    others.map(|&other| uploads[other].label.clone()).collect();
                if Some(&fingerprint) == reference_fingerprint.as_ref() {
                    names = vec!["the reference".into()];
                } else if names.len() > MAX_NAMES {
                    let more = names.drain(MAX_NAMES..).count();
                    names.push(format!("{more} more"));
                }
                if !names.is_empty() {
                    shared[index].entry(names.join(" and ")).or_default().push(lesson);
                }
            }
        }
    }
    let note = |(names, lessons): (String, Vec<&Lesson>)| {
        let lessons = lesson::list(&lessons).unwrap_or_default();
        format!("{lessons}: the same as {names}, apart from names and layout")
    };
    Ok(shared.into_iter().map(|shared| shared.into_iter().map(note).collect()).collect())
}

/// The bodies of the functions that the student wrote, in a form that renaming and reformatting do
/// not change. It is `None` if all the bodies are too short to compare, or if `text` does not parse.
fn fingerprint(lesson: &Lesson, reference: &str, text: &str) -> Option<Vec<Vec<String>>> {
    let known: Vec<String> =
        source::definitions(reference).ok()?.into_iter().map(|item| item.name).collect();
    let mut written = source::definitions(text).ok()?;
    written.retain(|item| lesson.to_write.contains(&item.name) || !known.contains(&item.name));
    let helpers = written.iter().filter(|item| !known.contains(&item.name));
    let helpers: Vec<&str> = helpers.filter_map(|item| item.name.rsplit("::").next()).collect();
    let mut bodies = Vec::new();
    for body in written.iter().filter_map(|item| item.body.clone()) {
        bodies.push(without_names(&tokens(text[body].parse().ok()?), &helpers));
    }
    bodies.sort();
    bodies.iter().any(|body| body.len() >= MIN_TOKENS).then_some(bodies)
}

/// The tokens of some code, as a flat list. Braces, commas and semicolons are left out, because a
/// formatter may add or remove them.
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

/// Replaces the names of variables and helpers by numbers, in the order in which they first appear.
/// For example, `a + b * a` and `x + y * x` both become `$0 + $1 * $0`.
///
/// A name counts as a variable if it starts with a lower-case letter or `_`, is not a keyword, a
/// field or a method, and is used at least once without being called.
fn without_names(tokens: &[String], helpers: &[&str]) -> Vec<String> {
    let at = |index: usize| tokens.get(index).map_or("", String::as_str);
    let before = |index: usize, back: usize| at(index.wrapping_sub(back));
    let is_member = |index| before(index, 1) == "." && before(index, 2) != ".";
    let is_variable = |&index: &usize| {
        at(index).starts_with(|first: char| first.is_lowercase() || first == '_')
            && syn::parse_str::<syn::Ident>(at(index)).is_ok()
            && !is_member(index)
            && !matches!((at(index + 1), at(index + 2)), ("(", _) | ("!", "(") | (":", ":"))
    };
    let variables: BTreeSet<&str> = (0..tokens.len()).filter(is_variable).map(at).collect();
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
