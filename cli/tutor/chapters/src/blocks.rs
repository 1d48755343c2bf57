//! The generated blocks of a page. Each block is between two comments. The first comment holds the
//! directive, which says what to generate.
//!
//! ```text
//! <!-- generated: snapshot 8 row_5_of_easy -->
//! …
//! <!-- end -->
//! ```

use anyhow::{Context, Result, ensure};

const START: &str = "<!-- generated: ";
const END: &str = "<!-- end -->";

/// Replaces each block of the page, including its two comments, with `change(directive, content)`.
pub fn replace(page: &str, mut change: impl FnMut(&str, &str) -> Result<String>) -> Result<String> {
    let (mut lines, mut changed) = (page.lines().zip(1..), String::new());
    while let Some((line, number)) = lines.next() {
        let Some(rest) = line.strip_prefix(START) else {
            ensure!(line != END, "line {number} ends a block that has no start");
            ensure!(!line.starts_with("{{#"), "line {number} would be empty outside mdBook");
            changed.extend([line, "\n"]);
            continue;
        };
        let mut block = || {
            let directive = rest.strip_suffix(" -->").context("it does not end in -->")?;
            let mut content = String::new();
            // Stop at the start of another block. Otherwise a block with no end comment would
            // swallow the author's text up to the end of the next block.
            loop {
                let line =
                    lines.next().map(|(line, _)| line).filter(|line| !line.starts_with(START));
                match line.with_context(|| format!("it has no {END} beneath it"))? {
                    END => return change(directive, content.trim_matches('\n')),
                    line => content.extend([line, "\n"]),
                }
            }
        };
        changed += &block().with_context(|| format!("line {number}: {line}"))?;
        changed.push('\n');
    }
    Ok(changed)
}

/// A block with its two comments.
pub fn marked(directive: &str, content: &str) -> String {
    format!("{START}{directive} -->\n\n{}\n\n{END}", content.trim_end())
}

/// Whether a page has a block with this directive.
pub fn has(page: &str, directive: &str) -> bool {
    page.contains(&format!("{START}{directive} -->"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shouted(page: &str) -> Result<String> {
        replace(page, |directive, _| Ok(marked(directive, &directive.to_uppercase())))
    }

    #[test]
    fn a_block_is_filled_and_the_text_around_it_is_kept() {
        let page = shouted("Above.\n<!-- generated: a --any -->\n<!-- end -->\nBelow.\n").unwrap();
        assert_eq!(
            page,
            "Above.\n<!-- generated: a --any -->\n\nA --ANY\n\n<!-- end -->\nBelow.\n"
        );
        assert_eq!(shouted(&page).unwrap(), page);
    }

    #[test]
    fn a_comment_without_its_partner_is_refused_so_that_no_text_is_lost() {
        for page in [
            "<!-- generated: a -->\nMy text.\n<!-- generated: b -->\n<!-- end -->\n",
            "<!-- generated: a -->\nMy text.\n",
            "<!-- end -->\n",
            "<!-- generated: a\n<!-- end -->\n",
            "{{#include ../README.md}}\n",
        ] {
            assert!(format!("{:#}", shouted(page).unwrap_err()).contains("line 1"), "{page}");
        }
    }
}
