//! Returning grades to Canvas and Moodle.
//!
//! The instructor exports a file from the site: Canvas's gradebook, or Moodle's grading worksheet.
//! That file lists the class. We match each upload to its students, fill in one column of a copy of
//! the file, and pack the feedback in the way that the site's bulk upload expects.

mod canvas;
pub mod feedback_zip;
pub mod fill;
pub mod matching;
mod moodle;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::file_names::{Site, Student};
use crate::sheet::Sheet;

/// The file that the instructor exported.
pub struct Export {
    pub site: Site,
    sheet: Sheet,
    /// The position of the column that gets the grades.
    column: usize,
    /// How many points the assignment is worth on the site.
    pub points: f64,
    pub members: Vec<Member>,
}

/// A student whom the export lists.
#[derive(Clone)]
pub struct Member {
    pub student: Student,
    /// The position of the student's row in the sheet.
    row: usize,
    /// The student's group, if Moodle's assignment is for groups.
    group: Option<String>,
    /// How late the site says that the work is. A day that has begun counts as a whole day.
    pub days_late: Option<u32>,
    /// Whether the site says that the student has handed in some work.
    has_submitted: bool,
    /// Whether the site says that the student has an extension.
    has_extension: bool,
    /// If the site does not accept a grade for this student, this is the reason.
    locked: Option<&'static str>,
}

impl Export {
    /// `column` is the assignment's name, which is needed if Canvas's gradebook has several.
    pub fn read(path: &Path, column: Option<&str>) -> Result<Export> {
        let read = || {
            let sheet = Sheet::read(path, is_header)?.context(
                "it is neither a gradebook from Canvas, whose first columns are Student and ID, \
                 nor a grading worksheet from Moodle, which has the columns Identifier and Grade. \
                 If your Moodle is not in English, switch it to English, and download the \
                 worksheet again",
            )?;
            let export = match canvas::is_header(&sheet.header) {
                true => canvas::read(sheet, column)?,
                false => moodle::read(sheet, column)?,
            };
            export.check_members()?;
            anyhow::Ok(export)
        };
        read().with_context(|| format!("in {}", path.display()))
    }

    fn check_members(&self) -> Result<()> {
        ensure!(!self.members.is_empty(), "it lists no students");
        let mut names = BTreeMap::new();
        for Member { student: Student { name, id, .. }, .. } in &self.members {
            if let Some(other) = names.insert(id, name) {
                bail!("two rows have the id {id}: {other} and {name}");
            }
        }
        Ok(())
    }
}

pub fn is_header(row: &[String]) -> bool {
    canvas::is_header(row) || moodle::is_header(row)
}

/// The students whom an export lists, each with the line of their row. Returns `None` if the sheet
/// is not an export. Unlike [`Export::read`], this does not need one assignment of Canvas's gradebook.
pub fn students(sheet: &Sheet) -> Result<Option<Vec<(usize, Student)>>> {
    let has_points_row = sheet.rows.iter().any(|row| canvas::is_points_row(&row));
    let students = if canvas::is_header(&sheet.header) && has_points_row {
        canvas::students(sheet)?
    } else if moodle::is_header(&sheet.header) {
        let members = moodle::read(sheet.clone(), None)?.members;
        members.into_iter().map(|member| (member.row, member.student)).collect()
    } else {
        return Ok(None);
    };
    Ok(Some(students.into_iter().map(|(row, student)| (sheet.rows[row].line, student)).collect()))
}

/// Reads how many points an assignment is worth. Both sites write two decimal places, with a point
/// or a comma, as in `14.00`, `14,00` or `1,000.00`.
fn points(cell: &str) -> Option<f64> {
    let (whole, decimals) = cell.trim().rsplit_once(['.', ',']).unwrap_or((cell.trim(), "0"));
    // `1,000` could be one or a thousand.
    if decimals.len() == 3 {
        return None;
    }
    let points: f64 = format!("{}.{decimals}", whole.replace(['.', ','], "")).parse().ok()?;
    (points > 0.0).then_some(points)
}
