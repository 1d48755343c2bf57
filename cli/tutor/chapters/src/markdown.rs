//! Converts Markdown to HTML. Headings get the same anchors as they do in mdBook.

use std::collections::BTreeSet;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, html};

use crate::{highlight, hyphens, links};

const ELSEWHERE: &str =
    " <small>(in the whole book: run <code>cargo tutor book</code> in the clone)</small>";

/// Converts a page to HTML. `relink` returns the new target of each link within the book. If it
/// returns `None`, the link is replaced by text that says where to find the page.
pub fn to_html(text: &str, relink: impl Fn(&str) -> Option<String>) -> String {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_SMART_PUNCTUATION;
    let mut events: Vec<Event> = Parser::new_ext(text, options).collect();
    name_headings(&mut events);
    colour_listings(&mut events);

    let mut is_elsewhere = false;
    let events = events.into_iter().filter_map(|mut event| {
        match &mut event {
            Event::Start(Tag::Link { dest_url, .. }) if !links::is_external(dest_url) => {
                let target = relink(dest_url);
                is_elsewhere = target.is_none();
                *dest_url = target?.into();
            }
            Event::End(TagEnd::Link) if is_elsewhere => {
                is_elsewhere = false;
                event = Event::InlineHtml(ELSEWHERE.into());
            }
            _ => {}
        }
        Some(event)
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    hyphens::keep_whole(&page)
}

/// Text as it must be written inside HTML.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    html::push_html(&mut escaped, [Event::Text(text.into())].into_iter());
    escaped
}

fn colour_listings(events: &mut [Event]) {
    let mut is_rust = false;
    for event in events {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                is_rust = language.starts_with("rust");
            }
            Event::End(TagEnd::CodeBlock) => is_rust = false,
            Event::Text(code) if is_rust => *event = Event::Html(highlight::rust(code).into()),
            _ => {}
        }
    }
}

/// Gives each heading an id. For example, "Your task" gets `your-task`, and a second heading with
/// the same text gets `your-task-1`.
fn name_headings(events: &mut [Event]) {
    let mut taken = BTreeSet::new();
    for index in 0..events.len() {
        let [Event::Start(Tag::Heading { id: id @ None, .. }), rest @ ..] = &mut events[index..]
        else {
            continue;
        };
        let inside =
            rest.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
        let mut name = String::new();
        for event in inside {
            if let Event::Text(text) | Event::Code(text) = event {
                name += &text.to_lowercase().replace(' ', "-");
            }
        }
        name.retain(|symbol| symbol.is_alphanumeric() || "-_".contains(symbol));
        let numbered = (1..).map(|number| format!("{name}-{number}"));
        let mut choices = [name.clone()].into_iter().chain(numbered);
        *id = choices.find(|choice| taken.insert(choice.clone())).map(Into::into);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_to_a_page_that_is_left_out_says_where_it_is() {
        let relink = |link: &str| (link == "here.md").then(|| "here.html".to_string());
        assert_eq!(
            to_html("[a](gone.md) [b](here.md) [c](https://example.org)", relink),
            format!(
                "<p>a{ELSEWHERE} <a href=\"here.html\">b</a> \
                 <a href=\"https://example.org\">c</a></p>\n"
            )
        );
    }

    #[test]
    fn only_rust_listings_are_coloured() {
        let page = to_html("```rust,ignore\nlet\n```\n\nlet\n\n```text\nlet\n```", |_| None);
        assert_eq!(page.matches("<span class=\"keyword\">let</span>").count(), 1, "{page}");
    }

    #[test]
    fn headings_get_their_anchors() {
        let page = to_html("# 7. A `u16`, twice\n## Try\n## Try\n## Own {#mine}", |_| None);
        for id in ["7-a-u16-twice", "try", "try-1", "mine"] {
            assert!(page.contains(&format!(" id=\"{id}\"")), "no {id} in {page}");
        }
    }
}
