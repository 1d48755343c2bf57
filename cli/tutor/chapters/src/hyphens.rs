//! Keeps a name such as `--no-solutions` on one line. A browser may break a line after any hyphen,
//! and CSS cannot forbid that while still allowing a break at a space.

/// A longer word, such as a path, must be allowed to break, or it would not fit on a phone.
const LONGEST_WHOLE_WORD: usize = 26;

/// The HTML, with each hyphenated word of its inline code in a `<span class="whole">`.
pub fn keep_whole(html: &str) -> String {
    let mut parts = html.split("<code>");
    let mut kept = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let is_listing = kept.ends_with("<pre>");
        let (code, rest) = part.split_at(if is_listing { 0 } else { part.find('<').unwrap_or(0) });
        let words: Vec<String> = code.split(' ').map(marked).collect();
        kept.extend(["<code>", &words.join(" "), rest]);
    }
    kept
}

fn marked(word: &str) -> String {
    if word.contains('-') && (2..=LONGEST_WHOLE_WORD).contains(&word.len()) {
        format!("<span class=\"whole\">{word}</span>")
    } else {
        word.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_may_break_only_between_its_words() {
        assert_eq!(
            keep_whole("<code>book --no-open</code> well-known"),
            "<code>book <span class=\"whole\">--no-open</span></code> well-known"
        );
    }

    #[test]
    fn listings_and_long_paths_are_left_alone() {
        let html = "<pre><code>--no-open</code></pre><code>lessons/09-candidate-grid/src</code>";
        assert_eq!(keep_whole(html), html);
    }
}
