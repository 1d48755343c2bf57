//! Reading a lesson's tests from their source, and separating them from an instructor's private
//! tests.

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{Attribute, Expr, ExprLit, Item, Lit, LitStr};

use crate::files::{self, Files};
use crate::lesson::name_of;

/// One of a lesson's tests.
#[derive(Clone, Default)]
pub struct Test {
    /// The test function's name.
    pub name: String,
    /// The functions named by the `// Checks:` comment above it.
    pub checks: Vec<String>,
    /// Its doc comment on one line, which says what is expected and why. It may be empty.
    pub why: String,
    /// A description of the call that failed, if this is a failed test of a program in another
    /// language.
    pub case: String,
}

impl Test {
    /// The tests at the top level of a file, except those that have `#[ignore]`.
    pub fn all_in(source: &str) -> Result<Vec<Test>> {
        let (mut tests, mut checks, mut end) = (Vec::new(), Vec::new(), 0);
        for item in syn::parse_file(source).context("it is not valid Rust")?.items {
            // The parser drops plain comments, so they are read from between the items.
            let place = item.span().byte_range();
            let above = &source[std::mem::replace(&mut end, place.end)..place.start];
            if let Some(names) = above.lines().filter_map(failures::functions_named).next_back() {
                checks = names;
            }
            let Item::Fn(function) = item else { continue };
            let has = |name| function.attrs.iter().any(|attribute| attribute.path().is_ident(name));
            if has("test") && !has("ignore") {
                let why = function.attrs.iter().filter_map(doc_line).collect::<Vec<_>>().join(" ");
                tests.push(Test {
                    name: function.sig.ident.to_string(),
                    checks: checks.clone(),
                    why,
                    case: String::new(),
                });
            }
        }
        Ok(tests)
    }
}

fn doc_line(attribute: &Attribute) -> Option<String> {
    let doc = attribute.meta.require_name_value().ok().filter(|pair| pair.path.is_ident("doc"))?;
    let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = &doc.value else { return None };
    Some(text.value().trim().to_string())
}

/// If `path` is the main file of a private test program, returns the lesson's folder and the
/// program's name.
///
/// Cargo makes a test program from each `tests/NAME.rs` and `tests/NAME/main.rs`. All of these are
/// private, except the one named `lesson`.
pub fn private_test(path: &str) -> Option<(&str, &str)> {
    let (folder, rest) = path.split_once("/tests/").filter(|_| name_of(path).is_some())?;
    let name = rest.strip_suffix("/main.rs").or(rest.strip_suffix(".rs"))?;
    (name != "lesson" && !name.contains('/')).then_some((folder, name))
}

/// Removes the private tests from `files`, and returns them. Everything in a lesson's `tests/` is
/// private, except `lesson.rs`, its snapshots, and the files that `lesson.rs` refers to.
pub fn take_private(files: &mut Files) -> Files {
    let is_private = |path: &String| {
        let (folder, rest) = path.split_once("/tests/").filter(|_| name_of(path).is_some())?;
        if let Some(snapshot) = rest.strip_prefix("snapshots/") {
            return Some(!snapshot.starts_with("lesson__"));
        }
        let name = rest.split('/').next().filter(|name| *name != "lesson.rs")?;
        let public = files::text(files.get(&format!("{folder}/tests/lesson.rs"))?);
        Some(!public.parse().is_ok_and(|tokens| names_file(tokens, name)))
    };
    let private: Vec<String> =
        files.keys().filter(|path| is_private(path) == Some(true)).cloned().collect();
    private.iter().filter_map(|path| files.remove_entry(path)).collect()
}

/// Whether `code` refers to the file or folder `name`, either with `mod` or with a path in a
/// string.
fn names_file(code: TokenStream, name: &str) -> bool {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let is_module = |pair: &[TokenTree]| {
        matches!(pair, [TokenTree::Ident(keyword), TokenTree::Ident(module)]
            if keyword == "mod" && module == name.trim_end_matches(".rs"))
    };
    tokens.windows(2).any(is_module)
        || tokens.into_iter().any(|token| match token {
            TokenTree::Group(group) => names_file(group.stream(), name),
            token => syn::parse2::<LitStr>(token.into())
                .is_ok_and(|path| path.value().split('/').any(|part| part == name)),
        })
}
