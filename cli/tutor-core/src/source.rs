//! Finding things in a lesson's source by name, so that the lessons need no markers.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, anyhow, bail};
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{ImplItem, Item, Type};

use crate::language::Language;
use crate::lesson::Lesson;
use crate::python;

/// Where a function, method, type or constant is in its file. The ranges count bytes.
pub struct Definition {
    /// Such as `candidates`, `Cell::at` or `Clash`.
    pub name: String,
    /// The whole definition with its doc comment, from the start of its first line.
    pub whole: Range<usize>,
    /// A function's body. In Rust, it includes the braces.
    pub body: Option<Range<usize>>,
    /// For a method, the head of its `impl` block up to the opening brace, or the head of its class.
    pub impl_head: Option<Range<usize>>,
}

/// The definition of `name` in `source`.
pub fn find(source: &str, name: &str) -> Result<Definition> {
    take(&mut definitions(source)?, name)
}

/// The definition of each function that a learner writes, in some version of a lesson's source.
pub fn find_to_write(lesson: &Lesson, source: &str) -> Result<Vec<Definition>> {
    find_all(lesson.language, source, &lesson.to_write)
}

/// The definition of each of `names`. This parses `source` only once.
pub fn find_all(
    language: Language,
    source: &str,
    names: &[impl AsRef<str>],
) -> Result<Vec<Definition>> {
    let mut all = definitions_in(language, source)?;
    names.iter().map(|name| take(&mut all, name.as_ref())).collect()
}

pub fn definitions_in(language: Language, source: &str) -> Result<Vec<Definition>> {
    if language == Language::Rust { definitions(source) } else { Ok(python::definitions(source)) }
}

fn take(all: &mut Vec<Definition>, name: &str) -> Result<Definition> {
    let mut found = all.extract_if(.., |definition| definition.name == name);
    match (found.next(), found.next()) {
        (Some(definition), None) => Ok(definition),
        (None, _) => bail!("`{name}` is not defined in that file"),
        _ => bail!("`{name}` is defined twice in that file"),
    }
}

/// Every function, method, type and constant in some Rust source.
pub fn definitions(source: &str) -> Result<Vec<Definition>> {
    let lines_of =
        |range: Range<usize>| source[..range.start].rfind('\n').map_or(0, |end| end + 1)..range.end;
    let mut definitions = Vec::new();
    for item in syn::parse_file(source).context("it is not valid Rust")?.items {
        let whole = lines_of(item.span().byte_range());
        let (name, body) = match item {
            Item::Fn(function) => (function.sig.ident, Some(function.block.span().byte_range())),
            Item::Const(item) => (item.ident, None),
            Item::Enum(item) => (item.ident, None),
            Item::Struct(item) => (item.ident, None),
            Item::Type(item) => (item.ident, None),
            Item::Impl(block) => {
                let Type::Path(owner) = &*block.self_ty else { continue };
                let Some(owner) = owner.path.segments.last() else { continue };
                for member in &block.items {
                    let ImplItem::Fn(method) = member else { continue };
                    definitions.push(Definition {
                        name: format!("{}::{}", owner.ident, method.sig.ident),
                        whole: lines_of(method.span().byte_range()),
                        body: Some(method.block.span().byte_range()),
                        impl_head: Some(
                            whole.start..block.brace_token.span.open().byte_range().end,
                        ),
                    });
                }
                continue;
            }
            _ => continue,
        };
        definitions.push(Definition { name: name.to_string(), whole, body, impl_head: None });
    }
    Ok(definitions)
}

/// Replaces the names of crates in `source`. For example, if `paths` maps `lesson_07` to
/// `crate::digit_sets`, then `use lesson_07::*` becomes `use crate::digit_sets::*`.
///
/// `crate` itself may be a key of `paths`. Comments, strings and `pub(crate)` are not changed.
pub fn rename_crates(source: &str, paths: &BTreeMap<String, String>) -> Result<String> {
    let mut streams: Vec<TokenStream> =
        vec![source.parse().map_err(|_| anyhow!("it is not valid Rust"))?];
    let mut edits = Vec::new();
    while let Some(stream) = streams.pop() {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for token in &tokens {
            match token {
                TokenTree::Group(group) => streams.push(group.stream()),
                TokenTree::Ident(name) if !(name == "crate" && tokens.len() == 1) => {
                    let path = paths.get(&name.to_string());
                    edits.extend(path.map(|path| (name.span().byte_range(), path)));
                }
                _ => {}
            }
        }
    }
    edits.sort_by_key(|(range, _)| range.start);
    let mut renamed = source.to_string();
    edits.into_iter().rev().for_each(|(range, path)| renamed.replace_range(range, path));
    Ok(renamed)
}
