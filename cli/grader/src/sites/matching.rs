//! Deciding which of the export's students each upload belongs to. If that is not clear, we stop
//! before grading anything, so that nobody gets another student's grade.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::moodle::ANONYMOUS;
use super::{Export, Member};
use crate::file_names::{Site, same_name};
use crate::submission::Submission;
use crate::uploads::{Author, Upload};

/// Records the students of each upload, and adds an empty upload for each student who has none.
pub fn match_uploads(export: &Export, uploads: &mut Vec<Upload>) -> Result<()> {
    let mut labels = BTreeMap::new();
    for Upload { author, .. } in uploads.iter_mut() {
        author.members = members_of(export, author)?;
        for Member { student, .. } in &author.members {
            if let Some(other) = labels.insert(student.id.clone(), author.label.clone()) {
                let (label, student) = (&author.label, student.label());
                bail!("both {other} and {label} belong to {student}; remove one of them");
            }
        }
        if author.members.is_empty() {
            author.notes.push("it belongs to nobody in the exported gradebook".into());
        }
    }
    ensure!(
        !labels.is_empty(),
        "no submission belongs to a student in the exported gradebook; check that the download \
         and the gradebook are for the same assignment, and that Canvas does not hide the names"
    );

    let is_certain = is_everyone_matched(uploads.iter().map(|upload| &upload.author));
    for member in export.members.iter().filter(|member| !labels.contains_key(&member.student.id)) {
        let note = match is_certain && !member.has_submitted {
            true => "nothing was handed in",
            false => "no submission has this student's id",
        };
        let author = Author {
            members: vec![member.clone()],
            notes: vec![note.into()],
            has_handed_in: false,
            ..Author::of(member.student.clone())
        };
        uploads.push(Upload { author, submission: Ok(Submission::default()) });
    }
    Ok(())
}

/// Whether we can be sure that the students without an upload have handed in nothing.
///
/// We cannot be sure if an upload belongs to nobody. Nor can we if an upload from Canvas does not
/// have its student's name. Such an upload is a group's, and Canvas gives only one member's id.
pub fn is_everyone_matched<'a>(mut authors: impl Iterator<Item = &'a Author>) -> bool {
    authors.all(|author| match (&author.student, author.members.first()) {
        (_, None) => false,
        (Some(student), Some(member)) if student.site == Site::Canvas => {
            same_name(&student.name, &member.student.name)
        }
        _ => true,
    })
}

fn members_of(export: &Export, author: &Author) -> Result<Vec<Member>> {
    let label = &author.label;
    let find = |is_wanted: &dyn Fn(&Member) -> bool| -> Vec<Member> {
        export.members.iter().filter(|member| is_wanted(member)).cloned().collect()
    };
    let Some(student) = &author.student else {
        // A folder or a zip file of its own may be named after the student, or after their id.
        let name = Path::new(label).file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(".zip");
        let found = find(&|member| member.student.is_called(name));
        ensure!(found.len() <= 1, "{label} could belong to {}; name it after the id", list(&found));
        return Ok(found);
    };
    ensure!(
        student.site == export.site,
        "{label} is from {:?}, but the exported gradebook is from {:?}",
        student.site,
        export.site
    );
    if export.members[0].group.is_none() {
        let found = find(&|member| member.student.id == student.id);
        // Canvas uses another name for a group's upload. In Moodle, another name means trouble.
        if let (Site::Moodle, [Member { student: listed, .. }]) = (export.site, &found[..]) {
            ensure!(
                same_name(&student.name, &listed.name)
                    || [&student.name, &listed.name].iter().any(|name| *name == ANONYMOUS),
                "{label} has the id of {}; if they are the same person, change the name in the \
                 worksheet",
                listed.label()
            );
        }
        return Ok(found);
    }

    // In Moodle's download of a group assignment, the number is the group's and not a student's.
    let found =
        find(&|member| member.group.as_ref().is_some_and(|group| same_name(group, &student.name)));
    ensure!(
        found.iter().all(|member| member.group == found[0].group),
        "{label} could belong to {}, whose groups have almost the same name; rename a group",
        list(&found)
    );
    Ok(found)
}

fn list(members: &[Member]) -> String {
    let labels: Vec<String> = members.iter().map(|member| member.student.label()).collect();
    labels.join(" or ")
}
