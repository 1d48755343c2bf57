//! Prepares a page for rendering. The stored page is plain Markdown that any viewer can show.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{blocks, passages};

/// Removes the comments around the page's blocks, and inserts its figures from the `book` folder. A
/// stepper needs the engine, so the steppers and other live blocks are kept only if `is_live`.
/// The passages that are not for Rust are left out, unless a translation has already chosen them.
pub fn to_render(book: &Path, page: &str, is_live: bool) -> Result<String> {
    let page = blocks::replace(&passages::select(page, true)?, |directive, content| {
        Ok(if is_live || !directive.starts_with("live ") { content } else { "" }.to_string())
    })?;
    let inline = |line: &str| match image(line) {
        Some((alt, path)) => inline_figure(book, alt, path).with_context(|| line.to_string()),
        None => Ok(line.to_string()),
    };
    Ok(page.lines().map(inline).collect::<Result<Vec<_>>>()?.join("\n"))
}

/// If `line` shows one of the book's figures, returns the alt text and the path from `book/src`.
fn image(line: &str) -> Option<(&str, &str)> {
    let (alt, path) = line.strip_prefix("![")?.strip_suffix(')')?.rsplit_once("](")?;
    let path = path.trim_start_matches("../");
    (path.starts_with("figures/") && path.ends_with(".svg")).then_some((alt, path))
}

/// Returns the figure as inline SVG, because an `<img>` cannot use the colours of the page's theme.
fn inline_figure(book: &Path, alt: &str, path: &str) -> Result<String> {
    ensure!(!alt.trim().is_empty(), "a figure needs alt text");
    let svg = fs::read_to_string(book.join("src").join(path)).context("there is no such figure")?;
    Ok(figure(alt, &svg))
}

/// Wraps an SVG in a `<figure>`. If the picture is made of panels, each panel becomes a separate
/// SVG, so that the panels can wrap onto several lines.
fn figure(alt: &str, svg: &str) -> String {
    let alt = alt.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    let label = format!("<svg role=\"img\" aria-label=\"{alt}\" ");
    let (mut svg, mut attributes) = (svg.trim_end().to_string(), String::new());
    if let Some(first_panel) = svg.find("\n<svg ") {
        let style = svg.lines().find(|line| line.starts_with("<style>")).unwrap_or_default();
        let panels = svg[first_panel + 1..].trim_end_matches("\n</svg>");
        // The first panel gets the style sheet, and the label that describes the whole figure.
        let panels = panels.replace("\n<svg ", "\n<svg aria-hidden=\"true\" ");
        svg = panels.replacen('\n', &format!("\n{style}\n"), 1) + "\n</svg>";
    } else if let Some(least) = least_width(&svg).filter(|&least| least > PHONE_WIDTH) {
        attributes = format!(" class=\"wide\" tabindex=\"0\" style=\"--least-width:{least}px\"");
    }
    format!("<figure{attributes}>\n{}\n</figure>", svg.replacen("<svg ", &label, 1))
}

/// The room for a figure on a phone, in pixels.
const PHONE_WIDTH: u32 = 334;

/// The width at which the smallest text in one of the book's own drawings is 11 px. Returns `None`
/// for a board that the library drew, because the style sheet enlarges its small text on a phone.
fn least_width(svg: &str) -> Option<u32> {
    let width: u32 = svg.split_once("class=\"fig\" width=\"")?.1.split_once('"')?.0.parse().ok()?;
    Some((width * 11).div_ceil(15))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_must_exist_and_have_alt_text() {
        let render = |line| to_render(&crate::tests::repository().join("book"), line, true);
        assert!(render("![Peers](../figures/peers.svg)").unwrap().contains("<svg role="));
        for line in ["![A picture](../figures/nothing.svg)", "![](../figures/peers.svg)"] {
            assert!(render(line).is_err(), "{line}");
        }
    }
}
