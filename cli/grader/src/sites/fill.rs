//! Writing the grades into a copy of the exported gradebook. Only the assignment's column changes.

use anyhow::Result;
use tutor_core::terminal::one_line;

use super::{Export, Member, matching};
use crate::gradebook::{BYTE_ORDER_MARK, Grade};

pub struct Filled {
    pub csv: String,
    /// How many students got a grade.
    pub count: usize,
    /// One line for each student or upload whose grade was not written, with the reason.
    pub left_out: Vec<String>,
}

/// What to write for one student: the points, or the reason to leave the cell as it is.
pub type Entry<'a> = (&'a Member, Result<f64, &'static str>);

/// Fills in the grades of submissions.
pub fn fill(export: &Export, grades: &[Grade]) -> Result<Filled> {
    let (mut entries, mut left_out) = (Vec::new(), Vec::new());
    let is_everyone_matched =
        matching::is_everyone_matched(grades.iter().map(|grade| &grade.author));
    for grade in grades {
        if grade.author.members.is_empty() {
            let label = one_line(&grade.author.label);
            left_out.push(format!("{label}: it belongs to nobody in the exported gradebook"));
        }
        for member in &grade.author.members {
            let cell = &export.sheet.rows[member.row].cells[export.column];
            let reason = reason_to_keep(cell, member, grade, is_everyone_matched);
            entries.push((member, reason.map_or(Ok(grade.scaled_to(export.points)), Err)));
        }
    }
    fill_entries(export, &entries, left_out)
}

/// `left_out` has a line for each piece of work that belongs to nobody in the export.
pub fn fill_entries(
    export: &Export,
    entries: &[Entry],
    mut left_out: Vec<String>,
) -> Result<Filled> {
    let (mut rows, mut count) = (export.sheet.rows.clone(), 0);
    for &(member, points) in entries {
        match member.locked.map_or(points, Err) {
            Err(reason) => left_out.push(format!("{}: {reason}", member.student.label())),
            Ok(points) => {
                rows[member.row].cells[export.column] = points.to_string();
                count += 1;
            }
        }
    }

    // Both sites accept commas and UTF-8, whatever a spreadsheet has made of the export.
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(&export.sheet.header)?;
    rows.iter().try_for_each(|row| writer.write_record(&row.cells))?;
    // Canvas does not recognise the heading `LastName` after a byte-order mark.
    let mark = if export.sheet.column("LastName") == Some(0) { "" } else { BYTE_ORDER_MARK };
    let csv = mark.to_string() + &String::from_utf8(writer.into_inner()?)?;
    Ok(Filled { csv, count, left_out })
}

/// The reason, if a student's cell must stay as it is.
fn reason_to_keep(
    cell: &str,
    member: &Member,
    grade: &Grade,
    is_everyone_matched: bool,
) -> Option<&'static str> {
    if grade.error.is_some() {
        Some("the submission could not be graded")
    } else if grade.author.has_handed_in {
        None
    } else if !cell.trim().is_empty() {
        Some("there is no submission, and the student already has a grade")
    } else if member.has_submitted {
        Some("the site has a submission from this student, but the download does not")
    } else if member.has_extension || grade.lateness.is_some_and(|lateness| lateness.extension > 0)
    {
        Some("there is no submission, but the student has an extension")
    } else if !is_everyone_matched {
        Some("no submission has this id, but the work may be under a group's name or another name")
    } else {
        None
    }
}
