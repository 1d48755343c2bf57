//! Code listings, which are found in a source file by the names of their items.

use anyhow::Result;
use tutor_core::language::Language;
use tutor_core::source;

/// Some text as a block of code in Markdown.
pub fn fenced(language: &str, text: &str) -> String {
    let language = if language == "rs" { "rust" } else { language };
    let fence = if text.contains("```") { "````" } else { "```" };
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

/// A listing of the named items of `source`. A method is shown inside its `impl` block or its
/// class.
pub fn items(language: Language, source: &str, names: &[impl AsRef<str>]) -> Result<String> {
    let definitions = source::find_all(language, source, names)?;
    let (fence, end) = if language == Language::Rust { ("rust", "\n}") } else { ("python", "") };
    let blocks = definitions.chunk_by(|a, b| a.impl_head == b.impl_head).map(|block| {
        let items =
            block.iter().map(|item| &source[item.whole.clone()]).collect::<Vec<_>>().join("\n\n");
        match block[0].impl_head.clone() {
            Some(head) => format!("{}\n{items}{end}", &source[head]),
            None => items,
        }
    });
    Ok(fenced(fence, &blocks.collect::<Vec<_>>().join("\n\n")))
}
