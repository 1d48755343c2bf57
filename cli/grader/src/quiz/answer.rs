//! Reading an answer as a person typed it.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::bugs::LETTERS;

/// The form of a question's answer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// A set of digits.
    Digits,
    /// Digits whose order matters.
    Order,
    Number,
    /// Several numbers, whose order matters.
    Numbers,
    /// A set of cells.
    Cells,
    /// Cells with their digits, whose order matters.
    Placements,
    Letter,
}

/// These separate the items of an answer. `-` and `/` are not among them, because `4-7` may be a
/// range, and `4/5/7` may be a date that a spreadsheet has made.
const SEPARATORS: &str = ",;:=>→{}[]()&'\"`‘’“”、";

/// An item of an answer.
enum Token {
    Cell(String),
    Number(String),
}

impl Form {
    /// How to write such an answer. It is the same on every paper.
    pub fn hint(self) -> &'static str {
        match self {
            Form::Digits => "digits, as in 1 2",
            Form::Order => "digits in order, as in 3 1 2",
            Form::Number => "one whole number",
            Form::Numbers => "numbers in order, as in 30 20 10",
            Form::Cells => "each cell as in r5c6",
            Form::Placements => "each placement as in r5c6=7",
            Form::Letter => "one letter from A to D",
        }
    }

    /// The answer in the spelling that the key uses, or `None` if it does not have this form.
    pub fn read(self, typed: &str) -> Option<String> {
        let text: String = typed.nfkc().flat_map(char::to_lowercase).collect();
        let text = text.replace("->", " ").replace(|symbol| SEPARATORS.contains(symbol), " ");
        let text = match text.trim().split_once('.') {
            // A spreadsheet may save 12 as 12.0, and a person may end with a full stop.
            Some((start, end)) if end.bytes().all(|byte| byte == b'0') => start,
            _ => text.trim(),
        };
        let mut items: Vec<String> = match self {
            Form::Letter => {
                let letter = text.trim_start_matches("grid").trim().to_uppercase();
                vec![letter.parse().ok().filter(|letter| LETTERS.contains(letter))?.into()]
            }
            Form::Digits | Form::Order => {
                let digits = numbers(text)?.concat();
                (!digits.contains('0')).then(|| digits.chars().map(String::from).collect())?
            }
            Form::Number | Form::Numbers => {
                let text = text.trim_end_matches("nodes").trim_end_matches("solutions");
                let value = |number: &String| Some(number.parse::<u64>().ok()?.to_string());
                let values: Vec<String> =
                    numbers(text)?.iter().map(value).collect::<Option<_>>()?;
                // We cannot tell whether `1081` is one number, or three that have lost their spaces.
                ((values.len() == 1) == matches!(self, Form::Number)).then_some(values)?
            }
            Form::Cells => {
                let cell = |token| if let Token::Cell(cell) = token { Some(cell) } else { None };
                tokens(text)?.into_iter().map(cell).collect::<Option<_>>()?
            }
            Form::Placements => tokens(text)?.chunks(2).map(placement).collect::<Option<_>>()?,
        };
        if matches!(self, Form::Digits | Form::Cells) {
            items.sort();
            items.dedup();
        }
        (!items.is_empty()).then(|| items.join(" "))
    }
}

fn placement(pair: &[Token]) -> Option<String> {
    let ([Token::Cell(cell), Token::Number(digit)] | [Token::Number(digit), Token::Cell(cell)]) =
        pair
    else {
        return None;
    };
    (digit.len() == 1 && digit != "0").then(|| format!("{cell}={digit}"))
}

fn numbers(text: &str) -> Option<Vec<String>> {
    let number = |token| if let Token::Number(number) = token { Some(number) } else { None };
    tokens(text)?.into_iter().map(number).collect()
}

/// Splits text in lower case into cells and numbers. Returns `None` if it contains anything else.
fn tokens(text: &str) -> Option<Vec<Token>> {
    let symbols: Vec<char> = text.chars().collect();
    let runs = symbols.chunk_by(|left, right| {
        left.is_ascii_digit() && right.is_ascii_digit()
            || left.is_alphabetic() && right.is_alphabetic()
    });
    let words: Vec<String> = runs.map(|run| run.iter().collect()).collect();
    let is_filler = |word: &str| ["", "and", "then", "in", "at", "is"].contains(&word.trim());
    let words: Vec<&str> =
        words.iter().map(String::as_str).filter(|word| !is_filler(word)).collect();
    let is_position = |word: &str| matches!(word.as_bytes(), [b'1'..=b'9']);
    let (mut rest, mut tokens) = (&words[..], Vec::new());
    loop {
        let (token, length) = match rest {
            [] => return Some(tokens),
            ["r" | "row", row, "c" | "col" | "column", column, ..]
                if is_position(row) && is_position(column) =>
            {
                (Token::Cell(format!("r{row}c{column}")), 4)
            }
            [number, ..] if crate::file_names::is_number(number) => {
                (Token::Number(number.to_string()), 1)
            }
            _ => return None,
        };
        tokens.push(token);
        rest = &rest[length..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_may_be_typed_in_many_ways() {
        let spellings: [(Form, &str, &[&str]); 7] = [
            (
                Form::Digits,
                "4 5 7",
                &["457", "{4,5,7}", "7; 5 and 4.", "'457", "４５７", "4\u{a0}57"],
            ),
            (Form::Order, "3 1 2", &["312", "[3, 1, 2]"]),
            (Form::Number, "12", &[" 12 ", "012", "12.", "12.0", "12 nodes"]),
            (Form::Numbers, "10 8 1", &["10,8,1", "(10; 8; 1)"]),
            (Form::Cells, "r1c2 r5c6", &["R5C6,R1C2", "r1c2r5c6", "row 1, column 2 and r5 c6"]),
            (Form::Placements, "r5c6=7 r1c2=3", &["R5C6:7, r1c2 -> 3", "7 in r5c6 then 3 in r1c2"]),
            (Form::Letter, "B", &["b", "(b)", "B.", "Grid B"]),
        ];
        for (form, answer, others) in spellings {
            for typed in others.iter().chain([&answer]) {
                assert_eq!(form.read(typed).as_deref(), Some(answer), "{typed}");
            }
        }
    }

    #[test]
    fn an_unclear_answer_is_not_guessed_at() {
        let unclear: [(Form, &[&str]); 6] = [
            (Form::Digits, &["4-7", "4/5/2007", "4.5", "450", "four", "{}", "r1c2"]),
            (Form::Number, &["12 or 13", "12 13", "1,2", "-3", "99999999999999999999999"]),
            (Form::Numbers, &["1081"]),
            (Form::Cells, &["56", "5,6", "r0c1", "r5c61", "c6r5", "r5"]),
            (Form::Placements, &["r5c6", "r5c6 r1c2", "r5c67", "r5c6=0", "r5c6=12"]),
            (Form::Letter, &["E", "AB", "A or B", "1"]),
        ];
        for (form, texts) in unclear {
            texts.iter().for_each(|typed| assert_eq!(form.read(typed), None, "{typed}"));
        }
    }
}
