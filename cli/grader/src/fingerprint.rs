//! Reducing a lesson's code to its tokens, so that a copy with other names and layout looks the same.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use tutor_core::course::Lesson;
use tutor_core::language::Language;
use tutor_core::source;

use crate::tokens;

/// The tokens of each function. A name that the student chose is `$` and a number.
pub type Fingerprint = Vec<Vec<String>>;

/// The bodies of the functions that the student wrote, in a form that renaming and reformatting do
/// not change. It is `None` if `text` does not parse.
pub fn of_lesson(lesson: &Lesson, reference: &str, text: &str) -> Option<Fingerprint> {
    let definitions = |text| source::definitions_in(lesson.language, text).ok();
    let known: Vec<String> = definitions(reference)?.into_iter().map(|item| item.name).collect();
    let mut written = definitions(text)?;
    written.retain(|item| lesson.to_write.contains(&item.name) || !known.contains(&item.name));
    let helpers = written.iter().filter(|item| !known.contains(&item.name));
    let helpers: Vec<&str> =
        helpers.filter_map(|item| item.name.rsplit([':', '.']).next()).collect();
    let mut bodies = Vec::new();
    for body in written.iter().filter_map(|item| item.body.clone()) {
        bodies.push(match lesson.language {
            Language::Rust => {
                without_names(&tokens(text[body].parse().ok()?), &helpers, is_rust_name)
            }
            _ => without_names(&tokens::of_text(".py", &text[body]), &helpers, is_other_name),
        });
    }
    bodies.sort();
    Some(bodies)
}

/// The tokens of a whole file, in a language that we cannot parse.
pub fn of_file(path: &str, text: &str) -> Vec<String> {
    without_names(&tokens::of_text(path, text), &[], is_other_name)
}

fn is_rust_name(word: &str) -> bool {
    syn::parse_str::<syn::Ident>(word).is_ok()
}

fn is_other_name(word: &str) -> bool {
    tokens::KEYWORDS.split(' ').all(|keyword| keyword != word)
}

/// The tokens of some Rust code, as a flat list. Braces, commas and semicolons are left out, because a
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
fn without_names(tokens: &[String], helpers: &[&str], is_name: fn(&str) -> bool) -> Vec<String> {
    let at = |index: usize| tokens.get(index).map_or("", String::as_str);
    let before = |index: usize, back: usize| at(index.wrapping_sub(back));
    let is_member = |index| before(index, 1) == "." && before(index, 2) != ".";
    let is_variable = |&index: &usize| {
        at(index).starts_with(|first: char| first.is_lowercase() || first == '_')
            && is_name(at(index))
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
