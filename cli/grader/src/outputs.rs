//! The files that `grade` writes: the feedback, and the gradebook to import into Canvas or Moodle.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tutor_core::{archive, files};

use crate::feedback_file;
use crate::gradebook::Grade;
use crate::options::GradeOptions;
use crate::sites::{Export, feedback_zip, fill};

/// The kind of zip file that holds the feedback.
const FEEDBACK_ZIP: &str = "zip file of feedback";

/// Grading a class takes minutes, so we look for a wrong path before we start.
pub fn prepare(options: &GradeOptions) -> Result<()> {
    if let Some(folder) = &options.feedback {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let site = &options.site;
    let inputs = [&site.gradebook, &options.late.late_list, &options.rules.weights];
    let inputs = inputs.into_iter().flatten().chain(&options.submissions);
    let inputs: Vec<_> = inputs.filter_map(|path| path.canonicalize().ok()).collect();
    for output in [&site.filled_gradebook, &site.feedback_zip].into_iter().flatten() {
        let name = output.display();
        ensure!(!output.is_dir(), "{name} is a folder; give the name of a file");
        ensure!(
            !output.canonicalize().is_ok_and(|output| inputs.contains(&output)),
            "{name} is one of the files to read, so it cannot be written; choose another name"
        );
    }
    ensure!(
        site.feedback_zip.is_none() || site.feedback_zip != site.filled_gradebook,
        "--filled-gradebook and --feedback-zip need different names"
    );
    site.filled_gradebook.as_deref().map_or(Ok(()), require_new)?;
    site.feedback_zip.iter().try_for_each(|path| archive::check_path(path, FEEDBACK_ZIP))
}

/// The instructor may have corrected an earlier gradebook by hand, so we never replace one.
pub fn require_new(path: &Path) -> Result<()> {
    ensure!(!path.exists(), "{} already exists; delete it, or choose another name", path.display());
    Ok(())
}

/// Writes every file that the options ask for. Adds to `report` what the instructor must know.
pub fn write(
    options: &GradeOptions,
    export: Option<&Export>,
    grades: &[Grade],
    report: &mut String,
) -> Result<()> {
    if let Some((export, path)) = export.zip(options.site.filled_gradebook.as_ref()) {
        *report += &write_gradebook(path, export, &fill::fill(export, grades)?)?;
    }
    if let Some(folder) = &options.feedback {
        feedback_file::write(folder, grades, export)?;
    }
    if let Some((export, path)) = export.zip(options.site.feedback_zip.as_ref()) {
        let (files, left_out) = feedback_zip::files(export, grades)?;
        archive::write(path, FEEDBACK_ZIP, &files)?;
        *report +=
            &format!("\n{} has the feedback. Upload it to {:?}.\n", path.display(), export.site);
        *report += &list("The site has no upload to attach the feedback to for:", &left_out);
    }
    Ok(())
}

/// Writes the filled gradebook, and returns what the instructor must know about it.
pub fn write_gradebook(path: &Path, export: &Export, filled: &fill::Filled) -> Result<String> {
    let name = path.to_str().context("the gradebook's path is not valid Unicode")?;
    files::write(Path::new(""), name, filled.csv.as_bytes())?;
    let (count, all, site) = (filled.count, export.members.len(), export.site);
    let left_out = list("No grade was written for:", &filled.left_out);
    Ok(format!(
        "\n{name} has grades for {count} of {all} students. Import it into {site:?}.\n{left_out}"
    ))
}

pub fn list(heading: &str, lines: &[String]) -> String {
    let lines: String = lines.iter().map(|line| format!("    {line}\n")).collect();
    if lines.is_empty() { lines } else { format!("{heading}\n{lines}") }
}
