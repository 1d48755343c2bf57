//! Code listings, which are found in a source file by the names of their items.

use anyhow::Result;
use tutor_core::source;

pub fn fenced(language: &str, text: &str) -> String {
    let language = if language == "rs" { "rust" } else { language };
    let fence = if text.contains("```") { "````" } else { "```" };
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

/// A listing of the named items of `source`. A method is shown inside its `impl` block.
pub fn rust_items(source: &str, names: &[impl AsRef<str>]) -> Result<String> {
    let definitions = names.iter().map(|name| source::find(source, name.as_ref()));
    let definitions = definitions.collect::<Result<Vec<_>>>()?;
    let blocks = definitions.chunk_by(|a, b| a.impl_head == b.impl_head).map(|block| {
        let items =
            block.iter().map(|item| &source[item.whole.clone()]).collect::<Vec<_>>().join("\n\n");
        match block[0].impl_head.clone() {
            Some(head) => format!("{}\n{items}\n}}", &source[head]),
            None => items,
        }
    });
    Ok(fenced("rust", &blocks.collect::<Vec<_>>().join("\n\n")))
}
