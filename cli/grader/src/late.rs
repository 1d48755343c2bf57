//! Late penalties and extensions.
//!
//! How late a submission is comes from the instructor's list if it says so, and otherwise from the
//! site. Moodle's worksheet gives the number of days. Canvas says only that an upload is late.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::file_names::Site;
use crate::options::LateOptions;
use crate::score::rounded;
use crate::sheet::{self, Row, Sheet};
use crate::uploads::{Author, Upload};

#[derive(Clone, Copy)]
pub struct Lateness {
    pub days: u32,
    /// The number of late days that cost nothing.
    pub extension: u32,
    percent_per_day: f64,
    /// Whether Canvas marked the upload as late, and nobody has said how late it is.
    pub is_assumed: bool,
}

impl Lateness {
    pub fn days_that_cost(self) -> u32 {
        self.days.saturating_sub(self.extension)
    }

    fn percent(self) -> f64 {
        f64::from(self.days_that_cost()) * self.percent_per_day
    }

    /// What remains of the points that the lessons earned.
    pub fn apply(self, earned: f64) -> f64 {
        rounded(earned * (100.0 - self.percent()).max(0.0) / 100.0)
    }

    /// A note for the instructor. There is none if the work was on time.
    pub fn note(self, earned: f64) -> Option<String> {
        let late = match self.is_assumed {
            true => "late, counted as 1 day because Canvas does not say how late".into(),
            false => format!("late by {}", days(self.days)),
        };
        let cost = rounded(earned - self.apply(earned));
        (self.days > 0).then(|| format!("{late}{}: the penalty is {cost}", self.extension_clause()))
    }

    /// The calculation, for the student. There is none if the work was on time.
    pub fn explain(self, earned: f64) -> Option<String> {
        let (count, rate, score) =
            (self.days_that_cost(), self.percent_per_day, self.apply(earned));
        let cost = if count == 0 {
            "There is no penalty.".into()
        } else if self.percent() >= 100.0 {
            format!(
                "Each day costs {rate}%, and {count} × {rate}% leaves nothing, so your score is 0."
            )
        } else {
            format!(
                "Your lessons earn {earned}, and each day costs {rate}% of that.\n\
                 Your score is {earned} × (100% - {count} × {rate}%) = {score}."
            )
        };
        let late =
            format!("Your work counts as {} late{}.", days(self.days), self.extension_clause());
        (self.days > 0).then(|| format!("{late}\n{cost}\n"))
    }

    fn extension_clause(self) -> String {
        match self.extension {
            0 => String::new(),
            count => format!(", with an extension of {}", days(count)),
        }
    }
}

fn days(count: u32) -> String {
    format!("{count} {}", if count == 1 { "day" } else { "days" })
}

/// One row of the instructor's list.
#[derive(Clone, Copy)]
struct Listed {
    line: usize,
    days_late: Option<u32>,
    extension: Option<u32>,
}

/// The lateness of each upload. Without `--late-penalty`, each one is `None`.
pub fn of_uploads(options: &LateOptions, uploads: &[Upload]) -> Result<Vec<Option<Lateness>>> {
    let Some(percent_per_day) = options.late_penalty else { return Ok(vec![None; uploads.len()]) };
    let listed = match &options.late_list {
        Some(path) => read_list(path, uploads).with_context(|| format!("in {}", path.display()))?,
        None => vec![None; uploads.len()],
    };
    let has_export = uploads.iter().any(|upload| !upload.author.members.is_empty());
    let lateness = |(Upload { author, .. }, listed): (&Upload, Option<Listed>)| {
        let from_site = author.members.iter().filter_map(|member| member.days_late).min();
        let known = listed.and_then(|listed| listed.days_late).or(from_site);
        let student = author.student.as_ref();
        let is_from_moodle = student.is_some_and(|student| student.site == Site::Moodle);
        let belongs_to_nobody = has_export && author.members.is_empty();
        ensure!(
            known.is_some() || !is_from_moodle || belongs_to_nobody,
            "Moodle's download does not say whether {} is late; add the grading worksheet, with \
             its column Status, by using --gradebook",
            author.label
        );
        let is_assumed = known.is_none() && student.is_some_and(|student| student.is_late);
        let days = if author.has_handed_in { known.unwrap_or(is_assumed.into()) } else { 0 };
        let extension = listed.and_then(|listed| listed.extension).unwrap_or(0);
        Ok(Some(Lateness { days, extension, percent_per_day, is_assumed }))
    };
    uploads.iter().zip(listed).map(lateness).collect()
}

/// The row of the list for each upload.
fn read_list(path: &Path, uploads: &[Upload]) -> Result<Vec<Option<Listed>>> {
    const HEADINGS: [&str; 3] = ["student", "days late", "extension"];
    let is_header = |row: &[String]| {
        let [student, days_late, extension] = HEADINGS.map(|heading| sheet::column(row, heading));
        student.and(days_late.or(extension)).is_some()
    };
    let sheet = Sheet::read(path, is_header)?.context(
        "it needs a header with the column `student`, and the column `days late` or `extension`",
    )?;
    // A misspelt heading must not cost a student their extension without a word.
    let known = HEADINGS.map(|heading| sheet.column(heading));
    for column in (0..sheet.header.len()).filter(|&column| !known.contains(&Some(column))) {
        eprintln!(
            "warning: the column {:?} of {} is ignored",
            sheet.header[column],
            path.display()
        );
    }
    let mut listed: Vec<Option<Listed>> = vec![None; uploads.len()];
    for &Row { line, ref cells } in &sheet.rows {
        let [student, days_late, extension] =
            HEADINGS.map(|heading| sheet.column(heading).map_or("", |column| cells[column].trim()));
        let mut read = || {
            let index = find(student, uploads)?;
            let (days_late, extension) = (whole_days(days_late)?, whole_days(extension)?);
            if let Some(earlier) = listed[index].replace(Listed { line, days_late, extension }) {
                bail!("{} is also on line {}", uploads[index].author.label, earlier.line);
            }
            Ok(())
        };
        read().with_context(|| format!("line {line}"))?;
    }
    Ok(listed)
}

fn whole_days(cell: &str) -> Result<Option<u32>> {
    let days = (!cell.is_empty()).then(|| cell.parse()).transpose();
    days.ok().with_context(|| format!("{cell:?} is not a whole number of days, such as 2"))
}

/// The position of the one upload that `name` refers to.
fn find(name: &str, uploads: &[Upload]) -> Result<usize> {
    let is_called = |author: &Author| {
        let members = author.members.iter().map(|member| &member.student);
        author.label == name
            || members.chain(&author.student).any(|student| student.is_called(name))
    };
    let found: Vec<usize> =
        (0..uploads.len()).filter(|&index| is_called(&uploads[index].author)).collect();
    let labels: Vec<&str> = found.iter().map(|&index| &uploads[index].author.label[..]).collect();
    match found[..] {
        [index] => Ok(index),
        [] => bail!("no student or submission has the name or the id {name:?}"),
        _ => bail!("{name:?} could be {}; give the student's id", labels.join(" or ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn late(days: u32, extension: u32) -> Lateness {
        Lateness { days, extension, percent_per_day: 10.0, is_assumed: false }
    }

    #[test]
    fn each_day_after_the_extension_costs_a_share_of_the_score() {
        let cases = [late(0, 0), late(1, 0), late(3, 1), late(2, 5), late(11, 0)];
        assert_eq!(cases.map(|lateness| lateness.apply(6.5)), [6.5, 5.85, 5.2, 6.5, 0.0]);
    }

    #[test]
    fn the_student_sees_the_calculation() {
        assert_eq!(
            late(3, 1).explain(6.5).unwrap(),
            "Your work counts as 3 days late, with an extension of 1 day.\n\
             Your lessons earn 6.5, and each day costs 10% of that.\n\
             Your score is 6.5 × (100% - 2 × 10%) = 5.2.\n"
        );
        assert!(late(11, 0).explain(6.5).unwrap().contains("11 × 10% leaves nothing"));
        assert_eq!(late(0, 2).explain(6.5), None);
    }
}
