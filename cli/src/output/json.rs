//! The JSON format: one object on each line.

use solver_core::format::to_line;

use super::answer::Answer;
use super::row::{Field, Row, is_plain};
use crate::escape::escape_controls_in_json;

/// Writes every column as a key, in order, with `null` where the row has no value.
pub fn write(text: &mut Vec<u8>, columns: &[&str], row: &Row, answer: &dyn Answer) {
    let (solution, mut fields) = (answer.solution(), answer.json_fields());
    for (index, column) in columns.iter().enumerate() {
        text.push(if index == 0 { b'{' } else { b',' });
        write_quoted(text, column.as_bytes());
        text.push(b':');
        match row.field(column, solution, &mut fields) {
            Field::Null => text.extend_from_slice(b"null"),
            Field::Number(number) => {
                text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes())
            }
            Field::Grid(grid) => write_quoted(text, &to_line(grid)),
            Field::Text(plain) if is_plain(plain) => write_quoted(text, plain.as_bytes()),
            Field::Text(other) => write_any(text, &other.into()),
            Field::Other(value) => write_any(text, &value),
        }
    }
    text.extend_from_slice(b"}\n");
}

#[inline(always)]
fn write_quoted(text: &mut Vec<u8>, plain: &[u8]) {
    text.push(b'"');
    text.extend_from_slice(plain);
    text.push(b'"');
}

fn write_any(text: &mut Vec<u8>, value: &serde_json::Value) {
    text.extend_from_slice(escape_controls_in_json(&value.to_string()).as_bytes());
}
