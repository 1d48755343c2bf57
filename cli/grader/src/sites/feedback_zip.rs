//! Packing the feedback for a site's bulk upload. The site reads each file's name to find out which
//! student gets the file.

use std::io::{Cursor, Write};

use anyhow::Result;
use tutor_core::files::Files;
use tutor_core::terminal::one_line;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Export;
use crate::feedback_file;
use crate::file_names::{MOODLE, Site, Student};
use crate::gradebook::Grade;

/// The files to put into the zip file, and the labels of the uploads whose feedback the site
/// cannot accept.
pub fn files(export: &Export, grades: &[Grade]) -> Result<(Files, Vec<String>)> {
    let (mut files, mut left_out) = (Files::new(), Vec::new());
    for grade in grades.iter().filter(|grade| grade.author.has_handed_in) {
        let text = feedback_file::contents(grade, Some(export));
        match (export.site, &grade.author.canvas_file, &grade.author.members[..]) {
            (Site::Moodle, _, members @ [_, ..]) => {
                for student in members.iter().map(|member| &member.student) {
                    let name =
                        format!("{}_{}{MOODLE}file_feedback.txt", letters(student), student.id);
                    files.insert(name, text.clone().into());
                }
            }
            (Site::Canvas, Some(file), [member]) => {
                let start =
                    format!("{}_{}_{}", letters(&member.student), member.student.id, file.id);
                // Canvas gives the feedback the name of the student's own file. If that name ends
                // in `.zip`, the student can open the feedback only if it is a zip file too.
                match file.name.to_lowercase().ends_with(".zip") {
                    true => files.insert(format!("{start}_feedback.zip"), zipped(&text)?),
                    false => files.insert(format!("{start}_feedback.txt"), text.into()),
                };
            }
            _ => left_out.push(one_line(&grade.author.label)),
        }
    }
    Ok((files, left_out))
}

/// The letters of a student's name. A site would mistake a number in the name for an id, and an
/// underscore for the end of the name.
fn letters(student: &Student) -> String {
    let letters = student.name.chars().filter(|symbol| symbol.is_alphabetic());
    let name: String = letters.flat_map(char::to_lowercase).take(40).collect();
    if name.is_empty() || name == "anon" { "student".into() } else { name }
}

fn zipped(feedback: &str) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("feedback.txt", SimpleFileOptions::default())?;
    zip.write_all(feedback.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}
