//! The passages of a chapter that are only for some of its readers. The markers are comments, so
//! the book shows the chapter for Rust.
//!
//! ```text
//! Copy the grid<!-- rust --> with `*grid`<!-- /rust --><!-- not rust:  yourself -->.
//! ```
//!
//! A passage may be a few words, or whole paragraphs. For whole paragraphs, give each marker a
//! paragraph of its own.

use anyhow::{Context, Result, bail, ensure};

const RUST: &str = "<!-- rust -->";
const RUST_END: &str = "<!-- /rust -->";
const OTHER: &str = "<!-- not rust: ";
const OTHER_END: &str = " -->";

/// The page without its markers, and with only the passages for Rust, or only those for the other
/// languages.
pub fn select(page: &str, is_rust: bool) -> Result<String> {
    let (mut kept, mut done) = (String::new(), 0);
    while let Some((start, marker)) = next_marker(page, done) {
        let line = page[..start].matches('\n').count() + 1;
        let (is_for_rust, closer) = match marker {
            RUST => (true, RUST_END),
            OTHER => (false, OTHER_END),
            _ => bail!("line {line} has a {RUST_END} with no {RUST} before it"),
        };
        let inside = start + marker.len();
        let end = page[inside..].find(closer).map(|length| inside + length);
        // Without this, a passage with no end would swallow the text up to the next comment's end.
        let end = end.filter(|&end| match is_for_rust {
            true => next_marker(page, inside) == Some((end, RUST_END)),
            false => !page[inside..end].contains("<!--"),
        });
        let end =
            end.with_context(|| format!("the passage on line {line} has no {}", closer.trim()))?;
        let after = end + closer.len();
        let breaks = match is_for_rust {
            true => breaks_a_paragraph(page, start, inside) || breaks_a_paragraph(page, end, after),
            false => breaks_a_paragraph(page, start, after),
        };
        ensure!(!breaks, "the passage on line {line} has a marker that breaks a paragraph");
        kept += &page[done..start];
        if is_for_rust == is_rust {
            kept += &page[inside..end];
        }
        done = after;
    }
    Ok(kept + &page[done..])
}

fn next_marker(page: &str, from: usize) -> Option<(usize, &'static str)> {
    let find = |marker| Some((from + page[from..].find(marker)?, marker));
    [RUST, RUST_END, OTHER].into_iter().filter_map(find).min()
}

/// Markdown takes a line that starts with a comment for HTML, which would end the paragraph in the
/// book. A comment within a line must not hold an empty line, or the book would show it as text.
fn breaks_a_paragraph(page: &str, start: usize, end: usize) -> bool {
    let (before, after) = (&page[..start], &page[end..]);
    match before.ends_with('\n') {
        true => {
            !(before.ends_with("\n\n") && (after.starts_with("\n\n") || after.trim().is_empty()))
        }
        false => page[start..end].contains("\n\n"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_reader_gets_only_their_own_passages() {
        let page = "A<!-- rust --> b<!-- /rust --><!-- not rust:  c -->.\n\n\
                    <!-- rust -->\n\nD<!-- end -->\n\n<!-- /rust -->\n";
        assert_eq!(select(page, true).unwrap(), "A b.\n\n\n\nD<!-- end -->\n\n\n");
        assert_eq!(select(page, false).unwrap(), "A c.\n\n\n");
    }

    #[test]
    fn a_marker_that_is_unbalanced_or_would_show_in_the_book_is_refused() {
        for line in [
            "A<!-- rust --> b",
            "A<!-- /rust -->",
            "A<!-- rust --> b<!-- rust --> c<!-- /rust -->",
            "A<!-- not rust: b\n<!-- end -->",
            "A<!-- not rust: b\n\nc -->",
            "<!-- rust -->A<!-- /rust -->",
        ] {
            for is_rust in [true, false] {
                let error = select(&format!("Title\n\n{line}"), is_rust).unwrap_err();
                assert!(error.to_string().contains("line 3"), "{line}");
            }
        }
    }
}
