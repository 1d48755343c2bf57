//! Reading the gradebook that Canvas exports.
//!
//! ```text
//! Student,ID,SIS Login ID,Section,Week 1 (501),Current Score
//! ,,,,Manual Posting,
//!     Points Possible,,,,14.00,(read only)
//! "Byron, Ada",12,ada,A,,
//! ```

use anyhow::{Context, Result, bail, ensure};

use super::{Export, Member, points};
use crate::file_names::{Site, Student, is_number};
use crate::sheet::{self, Row, Sheet};

pub fn is_header(row: &[String]) -> bool {
    let is_at = |heading, position| sheet::column(row, heading) == Some(position);
    is_at("Student", 0) && is_at("ID", 1) || is_at("LastName", 0) && is_at("ID", 2)
}

pub fn read(sheet: Sheet, wanted: Option<&str>) -> Result<Export> {
    let points_row =
        sheet.rows.iter().find(is_points_row).context("it has no row \"Points Possible\"")?;
    let column = choose_assignment(&sheet.header, &points_row.cells, wanted)?;
    let (heading, worth) = (&sheet.header[column], &points_row.cells[column]);
    let points = points(worth).with_context(|| {
        format!("{heading} is worth {worth:?} points, but it needs a number such as 14.00")
    })?;

    let member = |(row, student): (usize, Student)| Member {
        student,
        row,
        group: None,
        days_late: None,
        has_submitted: false,
        has_extension: false,
        locked: match sheet.rows[row].cells[column].trim().to_uppercase().as_str() {
            "EX" => Some("the student is excused"),
            "N/A" => Some("Canvas shows N/A for this student"),
            _ => None,
        },
    };
    let members = students(&sheet)?.into_iter().map(member).collect();
    Ok(Export { site: Site::Canvas, sheet, column, points, members })
}

/// Each student, with the position of their row.
pub fn students(sheet: &Sheet) -> Result<Vec<(usize, Student)>> {
    let id_column = sheet.column("ID").context("it has no column ID")?;
    let mut students = Vec::new();
    for (index, row @ Row { line, cells }) in sheet.rows.iter().enumerate() {
        // The row that says "Manual Posting" has no name and no id.
        if is_points_row(&row) || cells[..=id_column].iter().all(|cell| cell.trim().is_empty()) {
            continue;
        }
        let name: Vec<&str> = cells[..id_column].iter().map(|cell| cell.trim()).collect();
        let (name, id) = (name.join(", "), cells[id_column].trim());
        ensure!(is_number(id), "line {line}: the ID of {name} is {id:?}, which is not a number");
        students.push((index, Student::new(Site::Canvas, &name, id)));
    }
    Ok(students)
}

pub fn is_points_row(row: &&Row) -> bool {
    row.cells[0].trim() == "Points Possible"
}

/// An assignment's heading is its title and its id, as in `Week 1 (501)`. The instructor may give
/// the title, the id, or the whole heading.
fn choose_assignment(header: &[String], worth: &[String], wanted: Option<&str>) -> Result<usize> {
    let names = |column: usize| {
        let heading = header[column].trim();
        let (title, id) = heading.strip_suffix(')')?.rsplit_once(" (")?;
        // A column of totals says "(read only)" in place of its points.
        (is_number(id) && !worth[column].contains('(')).then_some([heading, title, id])
    };
    let all: Vec<usize> = (0..header.len()).filter(|&column| names(column).is_some()).collect();
    let is_wanted =
        |name: &str| wanted.is_none_or(|text| text.to_lowercase() == name.to_lowercase());
    let mut chosen = all.clone();
    chosen.retain(|&column| names(column).into_iter().flatten().any(is_wanted));
    let list = |columns: &[usize]| -> String {
        columns.iter().map(|&column| format!("\n    {}", header[column])).collect()
    };
    match chosen[..] {
        [column] => Ok(column),
        [] if all.is_empty() => {
            bail!("it has no assignments; publish the assignment, and export the gradebook again")
        }
        [] => bail!("--column must name one of these assignments:{}", list(&all)),
        _ => bail!("use --column to choose one of these assignments:{}", list(&chosen)),
    }
}
