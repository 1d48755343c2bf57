//! Rows in which a cell is not simply one symbol or one word: sheets, frames and long spellings.

use super::row::{Row, Style};
use super::split::{fields, is_bar, pieces, sheet_fields, symbols, trimmed, words};
use super::token::{Content, Token, fits, is_space};
use crate::format::Place;

/// A row of fields, in which an empty one is a blank.
pub fn sheet(text: &str, start: Place) -> Option<Row> {
    let fields = sheet_fields(text, start).filter(|it| it.len() <= 60)?;

    let is_label = |it: &Token| {
        let name = it.text.trim_end_matches(char::is_numeric).trim().to_lowercase();
        ["r", "row"].contains(&name.as_str()) && fields.len() > 9
    };
    let used = Vec::from_iter(fields.iter().filter(|it| !it.text.is_empty()));
    let is_title = matches!(used[..], [it] if it.text.len() > 1 && it.content() != Content::Blank && !is_label(it));
    let cells = &fields[usize::from(is_label(&fields[0]))..];
    let unknown = Vec::from_iter(cells.iter().filter(|token| !token.is_known()));
    let are_slips = unknown.iter().all(|it| it.text.len() <= 2 || it.text.parse::<f64>().is_ok());
    let has_digits = fields.len() >= 9 && cells.iter().filter_map(Token::digit).count() >= 2;
    let is_row = (are_slips || has_digits)
        && unknown.len() <= 2.max(fields.len() / 3)
        && (fields.len() >= 9 || !used.is_empty())
        && !is_title;
    is_row.then(|| Row::new(fields, Style::Sheet))
}

/// Nine words that each spell one cell at length, all in the same way.
pub fn long_cells(text: &str, start: Place) -> Option<Row> {
    let is_gap = |it: char| is_space(it) || is_bar(it) || "[]".contains(it);
    let words = Some(Vec::from_iter(fields(text, start, is_gap))).filter(|it| it.len() == 9)?;
    let all = |spelling: fn(&str) -> Option<String>| -> Option<Vec<Token>> {
        words.iter().map(|&(place, word)| Some(Token::new(place, spelling(word)?))).collect()
    };
    let has_bars = text.contains(is_bar);
    let listed = || all(listed).filter(|_| has_bars && text.contains(','));
    let cells = all(decimal).or_else(|| all(positional)).or_else(listed)?;
    Some(Row::new(cells, if has_bars { Style::Barred } else { Style::Spaced }))
}

/// A digit as NumPy writes it: `3.` or `3.000e+00`.
fn decimal(word: &str) -> Option<String> {
    let (digit, zeros) = word.trim_end_matches(',').trim_end_matches("e+00").split_once('.')?;
    let is_digit = digit.len() == 1 && digit.parse::<u8>().is_ok();
    (is_digit && zeros.bytes().all(|it| it == b'0')).then(|| digit.to_string())
}

/// Candidates as a Sukaku has them: `1.3.....9`.
fn positional(word: &str) -> Option<String> {
    let is_placed = word.len() == 9
        && word.chars().zip('1'..).all(|(it, digit)| it == digit || ".0".contains(it));
    is_placed.then(|| word.replace(['.', '0'], "")).filter(|digits| !digits.is_empty())
}

/// Candidates with commas: `1,3,9`.
fn listed(word: &str) -> Option<String> {
    word.split(',').all(|it| it.len() == 1).then(|| word.replace(',', ""))
}

/// A row whose bars fix the columns, so that a space can be a blank.
pub fn framed(text: &str, start: Place) -> Option<Row> {
    let mut parts = Vec::from_iter(pieces(text, start, is_bar));
    // Where cells are padded, two bars with nothing between are one thick bar.
    let is_padded = |(_, part): &(Place, &str)| part.len() >= 3;
    if parts.iter().filter(|it| is_padded(it)).count() == 9
        && parts.iter().all(|it| is_padded(it) || it.1.is_empty())
    {
        parts.retain(is_padded);
    }
    let cells: Vec<Token> = match parts[..] {
        // What is outside a whole frame is a label or a remark.
        [_, left, middle, right, _]
            if !middle.1.is_empty() && [left, right].iter().all(|it| !it.1.is_empty()) =>
        {
            // A row that lacks a cell must not make up for it with its label.
            let ragged = || [left, middle, right].iter().flat_map(|it| words(it.1, it.0)).collect();
            // Spaces can be told for blanks only if the three boxes are as wide as each other.
            let width = |(_, part): (Place, &str)| part.chars().count();
            let is_even = width(left) == width(middle) && width(middle) == width(right);
            triads([left, middle, right])
                .filter(|cells| is_even || cells.iter().all(|it| !it.text.is_empty()))
                .or_else(|| (!parts[0].1.trim().is_empty()).then(ragged))?
        }
        [left, middle, right] => triads([left, middle, right])?,
        _ if (9..=13).contains(&parts.len()) => {
            let inner = if parts.len() == 9 { &parts[..] } else { &parts[1..parts.len() - 1] };
            let texts = inner.iter().map(|&part| trimmed(part, is_space));
            texts.map(|(place, text)| Token::new(place, text)).collect()
        }
        _ => return None,
    };
    (fits(&cells, 2) && cells.iter().all(Token::is_short)).then(|| Row::new(cells, Style::Barred))
}

/// Nine cells from three boxes' worth of text, if each has three, or nothing but digits and spaces.
fn triads(parts: [(Place, &str); 3]) -> Option<Vec<Token>> {
    let all = parts.map(|(place, part)| [words(part, place), symbols(part, place, is_space)]);
    if let Some(way) = (0..2).find(|&way| all.iter().all(|ways| ways[way].len() == 3)) {
        return Some(all.into_iter().flat_map(|ways| ways[way].clone()).collect());
    }
    // Without a frame, the outer two may have lost their padding. They are as wide as the middle.
    let width = parts[1].1.chars().count();
    let origin =
        |index: usize| (parts[1].0.column + index * (width + 1)) as isize - width as isize - 1;
    let mut cells = Vec::new();
    for (index, [_, symbols]) in all.into_iter().enumerate() {
        let mut triad =
            [0, 1, 2].map(|third| Token::new(parts[index].0.right(third * width / 3), ""));
        for symbol in symbols {
            let offset = usize::try_from(symbol.place.column as isize - origin(index)).ok()?;
            let slot = triad.get_mut((3 * offset).checked_div(width)?)?;
            if !slot.text.is_empty() || symbol.digit().is_none() {
                return None;
            }
            *slot = symbol;
        }
        cells.extend(triad);
    }
    (width >= 3).then_some(cells)
}
