//! What a file's name says: whose it is, in a bulk download, or which lesson it holds.

use tutor_core::course::{Course, Lesson};

/// What every name in a download from Moodle has.
pub const MOODLE: &str = "_assignsubmission_";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub is_late: bool,
}

/// The student that an entry of a bulk download belongs to, and the name that they gave it.
pub fn student(entry: &str) -> Option<(Student, &str)> {
    moodle(entry).or_else(|| canvas(entry))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Ada Byron_12_assignsubmission_file` is a folder. With no folders, `_NAME` follows.
fn moodle(entry: &str) -> Option<(Student, &str)> {
    let (who, rest) = entry.split_once(MOODLE)?;
    // Moodle's default group has no number.
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let own = rest.split_once('_').map_or("", |(_plugin, own)| own);
    Some((Student { name: name.into(), id: id.into(), is_late: false }, own))
}

/// `byronada_LATE_12_3456_NAME`, where 12 is the student and 3456 the file. `LATE_` is optional,
/// typed text has `text.html` in place of the last two, and `anon_Ab3Cd` stands for a hidden student.
fn canvas(entry: &str) -> Option<(Student, &str)> {
    let parts = Vec::from_iter(entry.split('_'));
    let is_id = |at: usize| is_number(parts[at]) || parts[at - 1] == "anon";
    let is_file = |at: usize| is_number(parts[at]) && at + 1 < parts.len();
    let is_typed = |at: usize| matches!(parts[at..], ["text.html" | "link.html"]);
    let at = (1..parts.len() - 1).find(|&at| is_id(at) && (is_file(at + 1) || is_typed(at + 1)))?;
    let (late, name): (Vec<&str>, Vec<_>) = parts[..at].iter().partition(|&&part| part == "LATE");
    let own = entry.splitn(at + 3, '_').last()?;
    Some((Student { name: name.join("_"), id: parts[at].into(), is_late: !late.is_empty() }, own))
}

/// The lesson in a file such as `8.rs`, `Lesson 08 (2).rs`, `08-candidates.rs` or `cover-2.rs`.
pub fn lesson<'a>(course: &'a Course, file: &str) -> Option<&'a Lesson> {
    let file = file.to_lowercase();
    let stem = file.strip_suffix(".rs")?;
    // A file may be named after an elective's folder, and `2-algorithm-x (1)` is not lesson 2.
    let is_named = |lesson: &&Lesson| words(stem).starts_with(&words(lesson.folder_name()));
    if let Some(elective) = course.electives.iter().find(is_named) {
        return Some(elective);
    }
    let stem = stem.trim_start_matches("lesson").trim_start_matches("elective");
    match words(stem)[..] {
        // A file may be named after an elective's folder in format 1, such as `30-cover-2-algorithm-x`.
        [number, track, step, ..] if is_number(number) && course.track(track).is_ok() => {
            course.find(&format!("{track}-{step}")).ok()
        }
        [number, ..] if is_number(number) => course.find(number).ok(),
        [track, step, ..] => course.find(&format!("{track}-{step}")).ok(),
        _ => None,
    }
}

fn words(name: &str) -> Vec<&str> {
    name.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}
