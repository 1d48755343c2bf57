//! Reading the grading worksheet that Moodle exports for one assignment.
//!
//! ```text
//! Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
//! Participant 12,Ada Byron,Submitted for grading - 2 days 3 hours late,,14.00,Yes,-
//! ```

use anyhow::{Context, Result, ensure};

use super::{Export, Member, points};
use crate::file_names::{Site, Student, is_number};
use crate::sheet::{self, Row, Sheet};

/// With anonymous submissions, the worksheet has no names, and the download calls everyone this.
pub const ANONYMOUS: &str = "Participant";

pub fn is_header(row: &[String]) -> bool {
    ["Identifier", "Grade"].iter().all(|heading| sheet::column(row, heading).is_some())
}

pub fn read(sheet: Sheet, wanted: Option<&str>) -> Result<Export> {
    ensure!(wanted.is_none(), "a worksheet from Moodle has one assignment, so leave out --column");
    let column = sheet.column("Grade").context("it has no column Grade")?;
    let maximum = sheet.column("Maximum Grade").context(
        "it has no column Maximum Grade; set the assignment's type of grade to Point, and \
         download the worksheet again",
    )?;
    let worth = &sheet.rows.first().context("it lists no students")?.cells[maximum];
    let points = points(worth).with_context(|| {
        format!("the maximum grade is {worth:?}, but it must be a number such as 14.00")
    })?;

    let mut members = Vec::new();
    for (index, Row { line, cells }) in sheet.rows.iter().enumerate() {
        let cell = |heading| sheet.column(heading).map(|column| cells[column].trim());
        let identifier = cell("Identifier").unwrap_or_default();
        let id = identifier.strip_prefix("Participant").map(str::trim).filter(|id| is_number(id));
        let id = id.with_context(|| {
            format!("line {line}: {identifier:?} is not an identifier such as \"Participant 12\"")
        })?;
        let days_late = cell("Status").map(|status| {
            days_late(status)
                .with_context(|| format!("line {line}: cannot tell how late {status:?} is"))
        });
        members.push(Member {
            student: Student::new(Site::Moodle, cell("Full name").unwrap_or(ANONYMOUS), id),
            row: index,
            group: cell("Group").map(String::from),
            days_late: days_late.transpose()?,
            has_submitted: cell("Status").is_some_and(|status| status.starts_with("Submitted")),
            has_extension: cell("Status")
                .is_some_and(|status| status.contains("Extension granted")),
            locked: (cell("Grade can be changed") == Some("No"))
                .then_some("Moodle says that the grade cannot be changed"),
        });
    }
    Ok(Export { site: Site::Moodle, sheet, column, points, members })
}

/// For example, `Submitted for grading - 2 days 3 hours late - Graded` gives 3, because the third
/// day has begun. Moodle has already allowed for any extension that was granted there.
fn days_late(status: &str) -> Option<u32> {
    let delay = status
        .split(" - ")
        .find_map(|part| part.trim_end_matches([' ', '-']).strip_suffix(" late"));
    let words: Vec<&str> = delay.unwrap_or_default().split_whitespace().collect();
    let (mut days, mut has_part_of_a_day) = (0, false);
    for amount in words.chunks(2) {
        let count = u32::from(amount[0].parse::<u16>().ok()?);
        match amount.get(1)?.trim_end_matches('s') {
            "year" => days = count.saturating_mul(365).saturating_add(days),
            "day" => days = count.saturating_add(days),
            "hour" | "min" | "sec" => has_part_of_a_day = true,
            _ => return None,
        }
    }
    Some(days.saturating_add(has_part_of_a_day.into()))
}
