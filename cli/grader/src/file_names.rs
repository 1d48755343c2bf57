//! Reading file names. A name in a bulk download tells us which student the file belongs to, and a
//! name such as `8.rs` tells us which lesson the file contains.

use anyhow::{Result, bail};
use tutor_core::course::{Course, Lesson};
use tutor_core::language::Language;
use tutor_core::terminal::one_line;
use unicode_normalization::UnicodeNormalization;

/// Every name in a bulk download from Moodle contains this text.
pub const MOODLE: &str = "_assignsubmission_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Canvas,
    Moodle,
}

/// A student, or a group of students who hand in their work together.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub is_late: bool,
    pub site: Site,
}

impl Student {
    pub fn new(site: Site, name: &str, id: &str) -> Student {
        Student { name: one_line(name), id: id.into(), is_late: false, site }
    }

    pub fn label(&self) -> String {
        match self.id.as_str() {
            "" => self.name.clone(),
            id => format!("{} ({id})", self.name),
        }
    }

    /// Whether `text` is the student's id or name.
    pub fn is_called(&self, text: &str) -> bool {
        !text.is_empty() && text == self.id || is_form_of_name(text, &self.name)
    }
}

/// Whether `text` is a way to write `name`. "Byron, Ada" is also written "Ada Byron".
pub fn is_form_of_name(text: &str, name: &str) -> bool {
    let given_name_first: String = name.rsplit(',').collect();
    same_name(text, name) || same_name(text, &given_name_first)
}

/// Compares only the letters and the digits, and ignores their case. The sites remove other
/// characters from the names of files, so that "Byron, Ada" becomes `byronada`.
pub fn same_name(left: &str, right: &str) -> bool {
    !simplify(left).is_empty() && simplify(left) == simplify(right)
}

/// The letters and the digits of a name, in lower case.
pub fn simplify(name: &str) -> String {
    name.to_lowercase().nfc().filter(|symbol| symbol.is_alphanumeric()).collect()
}

/// What the name of an entry in a bulk download tells us.
pub struct Reading<'a> {
    pub student: Student,
    /// The name that the student gave to the file.
    pub original: &'a str,
    /// Canvas's id for the file. Text that a student typed in has none.
    pub file_id: Option<&'a str>,
}

/// The ways to read an entry's name, with the most likely first. There are at most two.
pub fn readings(entry: &str) -> Vec<Reading<'_>> {
    moodle(entry).map_or_else(|| canvas(entry), |reading| vec![reading])
}

/// Uses the list of the class to remove a wrong reading. If both readings fit, that is an error.
pub fn narrow_down(entry: &str, readings: &mut Vec<Reading>, class: &[Student]) -> Result<()> {
    let listed = |reading: &Reading| class.iter().find(|other| other.id == reading.student.id);
    let has_its_name = |reading: &Reading| {
        listed(reading).is_some_and(|other| same_name(&other.name, &reading.student.name))
    };
    if readings.iter().any(has_its_name) {
        readings.retain(has_its_name);
    } else if readings.iter().any(|reading| listed(reading).is_some()) {
        readings.retain(|reading| listed(reading).is_some());
    }
    if let [first, second] = &readings[..]
        && let (Some(first), Some(second)) = (listed(first), listed(second))
    {
        bail!(
            "{entry} could belong to {} or {}; if it is a group's file, unpack the download, and \
             remove the underscore from the group's name",
            first.label(),
            second.label()
        );
    }
    Ok(())
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Moodle makes a folder such as `Ada Byron_12_assignsubmission_file` for each student. In a
/// download without folders, a file has a name such as `Ada Byron_12_assignsubmission_file_work.zip`.
fn moodle(entry: &str) -> Option<Reading<'_>> {
    let (who, rest) = entry.split_once(MOODLE)?;
    // Moodle's default group has no number.
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let original = rest.split_once('_').map_or("", |(_plugin, original)| original);
    Some(Reading { student: Student::new(Site::Moodle, name, id), original, file_id: None })
}

/// Canvas uses names such as `byronada_12_3456_work.zip`. Here 12 is the student's id, 3456 is the
/// file's id, and `work.zip` is the original name. There are four variations:
///
/// - A late upload is `byronada_LATE_12_3456_work.zip`.
/// - Text or a link that the student typed in is `byronada_12_text.html` or `byronada_12_link.html`.
/// - With anonymous grading, the name is `anon_Ab3Cd_3456_work.zip`.
/// - A group's upload has the group's name and one member's id, as in `team_2_12_3456_work.zip`.
///   That name has two readings, because it could also be student 2's file `3456_work.zip`.
fn canvas(entry: &str) -> Vec<Reading<'_>> {
    let parts: Vec<&str> = entry.split('_').collect();
    let is_id = |part: &str| is_number(part) && !part.starts_with('0');
    let with_id_at = |at: usize| {
        let file_id = match parts.get(at + 1..)? {
            ["text.html" | "link.html"] => None,
            [file_id, _, ..] if is_id(file_id) => Some(*file_id),
            _ => return None,
        };
        let (late, name): (Vec<&str>, Vec<_>) =
            parts[..at].iter().partition(|&&part| part == "LATE");
        let student = Student::new(Site::Canvas, &name.join("_"), parts[at]);
        let student = Student { is_late: !late.is_empty(), ..student };
        let original = entry.splitn(at + 3, '_').last()?;
        (is_id(parts[at]) || parts[at - 1] == "anon").then_some(Reading {
            student,
            original,
            file_id,
        })
    };
    let Some(at) = (1..parts.len()).find(|&at| with_id_at(at).is_some()) else { return Vec::new() };
    let as_group = with_id_at(at + 1).filter(|_| !["LATE", "anon"].contains(&parts[at - 1]));
    // A group's number is usually small, and a site has more files than it has students.
    let is_group_likely = as_group.as_ref().is_some_and(|group| {
        parts[at].len() <= 3 && group.file_id.is_none_or(|id| id.len() >= group.student.id.len())
    });
    let mut readings: Vec<Reading> = with_id_at(at).into_iter().chain(as_group).collect();
    if is_group_likely {
        readings.reverse();
    }
    readings
}

/// The lesson that a file is named after, as in `8.rs`, `Lesson 08 (2).rs`, `08-candidates.rs`,
/// `cover-2.rs` or `lesson_08.py`. The file's ending must fit the language of `course`.
pub fn lesson<'a>(course: &'a Course, file: &str) -> Option<&'a Lesson> {
    let file = file.to_lowercase();
    let stem = file.strip_suffix(if course.language == Language::Rust { ".rs" } else { ".py" })?;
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
