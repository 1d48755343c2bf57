//! Reading file names. A name in a bulk download tells us which student the file belongs to, and a
//! name such as `8.rs` tells us which lesson the file contains.

use tutor_core::course::{Course, Lesson};

/// Every name in a bulk download from Moodle contains this text.
pub const MOODLE: &str = "_assignsubmission_";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub is_late: bool,
}

/// The student who uploaded an entry of a bulk download, and the file's original name.
pub fn student(entry: &str) -> Option<(Student, &str)> {
    moodle(entry).or_else(|| canvas(entry))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Moodle makes a folder such as `Ada Byron_12_assignsubmission_file` for each student. In a
/// download without folders, a file has a name such as `Ada Byron_12_assignsubmission_file_work.zip`.
fn moodle(entry: &str) -> Option<(Student, &str)> {
    let (who, rest) = entry.split_once(MOODLE)?;
    // Moodle's default group has no number.
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let original = rest.split_once('_').map_or("", |(_plugin, original)| original);
    Some((Student { name: name.into(), id: id.into(), is_late: false }, original))
}

/// Canvas uses names such as `byronada_12_3456_work.zip`. Here 12 is the student's id, 3456 is the
/// file's id, and `work.zip` is the original name. There are three variations:
///
/// - A late upload is `byronada_LATE_12_3456_work.zip`.
/// - Text or a link that the student typed in is `byronada_12_text.html` or `byronada_12_link.html`.
/// - With anonymous grading, the name is `anon_Ab3Cd_3456_work.zip`.
fn canvas(entry: &str) -> Option<(Student, &str)> {
    let parts: Vec<&str> = entry.split('_').collect();
    let is_id = |at: usize| is_number(parts[at]) || parts[at - 1] == "anon";
    let is_file = |at: usize| is_number(parts[at]) && at + 1 < parts.len();
    let is_typed = |at: usize| matches!(parts[at..], ["text.html" | "link.html"]);
    let at = (1..parts.len() - 1).find(|&at| is_id(at) && (is_file(at + 1) || is_typed(at + 1)))?;
    let (late, name): (Vec<&str>, Vec<_>) = parts[..at].iter().partition(|&&part| part == "LATE");
    let original = entry.splitn(at + 3, '_').last()?;
    Some((
        Student { name: name.join("_"), id: parts[at].into(), is_late: !late.is_empty() },
        original,
    ))
}

/// The lesson that a file is named after, as in `8.rs`, `Lesson 08 (2).rs`, `08-candidates.rs` or `cover-2.rs`.
pub fn lesson<'a>(course: &'a Course, file: &str) -> Option<&'a Lesson> {
    let file = file.to_lowercase();
    let stem = file.strip_suffix(".rs")?;
    // Try the electives' folder names first, because `2-algorithm-x.rs` is cover-2 and not lesson 2.
    let is_named = |lesson: &&Lesson| words(stem).starts_with(&words(lesson.folder_name()));
    if let Some(elective) = course.electives.iter().find(is_named) {
        return Some(elective);
    }
    let stem = stem.trim_start_matches("lesson").trim_start_matches("elective");
    match words(stem)[..] {
        // In a workspace of format 1, an elective's folder is named like `30-cover-2-algorithm-x`.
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
