//! What a line may have besides its cells: tags, the label of a row, and remarks.

use super::words::{Characters, is_bar};

/// Replaces the markup of HTML, forums, Markdown, LaTeX and links with spaces, and replaces unusual
/// bars and blanks with the usual characters. Returns `None` if the line cannot have any of those.
pub fn cleaned(line: &str, seen: Characters) -> Option<String> {
    if !(seen.has("<[{\\*!/\x7f") || seen.has(",") && seen.has("|")) {
        return None;
    }
    // A word processor replaces three dots with a single ellipsis character.
    let (mut text, mut at) = (line.replace('…', "..."), 0);
    while let Some(found) = text[at..].find(['<', '[', '\\']) {
        let (start, length) = (at + found, tag_length(&text[at + found..]).unwrap_or(0));
        text.replace_range(start..start + length, &" ".repeat(length));
        at = start + 1;
    }
    let mut replace = |applies: bool, signs: &str, new: &str| {
        for sign in signs.split(' ').filter(|_| applies) {
            text = text.replace(sign, &format!("{new:0$}", sign.len()));
        }
    };
    let is_barred = line.contains(is_bar);
    replace(line.contains("://"), "? # .htm %3D %3d %3F %3f %2F %2f %26 %23", "");
    replace(seen.has("[{") && seen.has("'\""), "'' \"\"", ".");
    replace(seen.has("*") && is_bold(line), "**", "");
    replace(seen.has("!") && !is_barred, "!", if seen.has_letters() { " " } else { "|" });
    // Pencil marks may have commas inside a cell: `| 1,3,9  4  2,5 |`.
    let parts = line.split_whitespace().filter(|part| !part.starts_with(is_bar));
    if is_barred && seen.has(",") && parts.count() == 9 && !line.contains(", ") {
        text = text.replace(',', "");
    }
    Some(text)
}

/// The length of the `<br>`, `[code]` or `\hline` at the start of `text`.
fn tag_length(text: &str) -> Option<usize> {
    let text = &text[..text.floor_char_boundary(60)];
    let name = text[1..].trim_start_matches(['/', '|']);
    let name = name.split(|symbol: char| !symbol.is_ascii_alphabetic()).next()?;
    let is_of_forum = || ["code", "url", "pre", "quote"].contains(&name.to_lowercase().as_str());
    let length = match text.as_bytes()[0] {
        // The braces of `\begin{array}{ccc}` hold no cells, but those of `\boxed{1234}` do.
        b'\\' if ["begin", "end"].contains(&name) => text.find("} ").or(text.rfind('}'))? + 1,
        b'\\' => 1 + name.len(),
        b'<' if !name.is_empty() => text.find('>')? + 1,
        b'[' if is_of_forum() => text.find(']').filter(|&end| end <= name.len() + 2)? + 1,
        _ => return None,
    };
    text.get(..length)?.is_ascii().then_some(length)
}

/// Whether the stars of a line make text bold, and are not blanks.
fn is_bold(line: &str) -> bool {
    let mut stars = line.trim_start_matches("* ").split(|symbol| symbol != '*');
    let inner = line.trim().strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let is_spaced = line.split_whitespace().count() >= 4;
    let is_long = is_spaced || inner.is_some_and(|inner| inner.len() >= 9);
    stars.all(|run| run.is_empty() || run == "**") && (is_long || line.contains(char::is_lowercase))
}

/// Returns the part of a line before a remark, or before a menu that is beside a framed grid.
pub fn before_remark(line: &str) -> &str {
    // Among pencil marks, `#136` is a cell.
    let marks = [if line.contains(is_bar) { " # " } else { " #" }, "//", "<-", "←", "dtype"];
    let line = &line[..marks.iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len())];
    let is_frame = |symbol: char| matches!(symbol, '|' | '+' | '\u{2500}'..='\u{257f}');
    let framed = line.trim_end_matches(|symbol| !is_frame(symbol));
    let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic) && pair != b"xx";
    let has_menu = line.as_bytes()[framed.len()..].windows(2).any(is_word);
    if has_menu && line.trim_start().starts_with(is_frame) { framed } else { line }
}

/// What follows a label such as `Row 1:`, `r[0] :=`, `board = `, `1.` or a list's bullet.
pub fn after_label(line: &str, is_answer: bool) -> Option<&str> {
    if let Some(at) = line.find("[[").or(line.find("{{")) {
        return line[..at].contains(char::is_alphabetic).then(|| &line[at..]);
    }
    let (label, rest) = line.rsplit_once(':').unwrap_or_default();
    if is_answer && label.contains(char::is_lowercase) && !rest.contains(char::is_lowercase) {
        return Some(rest);
    }
    let text = line.trim_start_matches([' ', '>', '-', '*', '•', '|', '"']);
    let is_name = |name: &&str| text.get(..name.len()).unwrap_or("").eq_ignore_ascii_case(name);
    let name = ["row", "line", "r"].into_iter().find(is_name);
    let number = name.map(|name| text[name.len()..].trim_start_matches([' ', '[']));
    let number = number.unwrap_or(line.trim_start());
    let rest = number.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = number.len() - rest.len();
    if name.is_some() {
        let is_label = (1..=2).contains(&digits) && !rest.starts_with(char::is_alphabetic);
        let rest = rest.trim_start_matches([']', '"', ':', ')']);
        let ends = [". ", " is ", " -> ", ",", ";", "\t", if is_answer { " - " } else { "," }];
        return is_label
            .then(|| ends.iter().find_map(|end| rest.strip_prefix(end)).unwrap_or(rest));
    }
    let (mark, rest) = rest.split_once(' ')?;
    let next = rest.split_whitespace().next()?;
    let is_number = next.parse::<u8>().is_ok() && rest.split_whitespace().count() > 9;
    let is_cell = next.len() == 1 || is_number || next.ends_with(',');
    let is_row = is_cell || next.len() > 3 && !next.starts_with('|');
    let is_label = match (digits, mark) {
        // In `1. 0. 3.` and in `1. .. 3.`, the `1.` is a cell and not a label.
        (1..=2, "." | ")") => is_answer || is_row,
        // A bullet could also be a blank, if the row writes its blanks in no other way.
        (0, "-" | "*" | "•") if !rest.contains(mark) => {
            is_answer || rest.contains(['.', '_', '[', '0'])
        }
        _ => false,
    };
    is_label.then_some(rest)
}
