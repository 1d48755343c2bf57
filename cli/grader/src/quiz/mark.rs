//! The command `quiz mark`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tutor_core::terminal::{printable, say};
use walkdir::WalkDir;

use super::MarkOptions;
use super::answer_sheet::{self, Answers, FIRST_HEADINGS};
use super::key::{Key, Paper};
use super::roster::Person;
use crate::gradebook::for_spreadsheet;
use crate::outputs;
use crate::score::rounded;
use crate::sites::Export;
use crate::sites::fill::{self, Filled};

struct Marked<'a> {
    paper: &'a Paper,
    /// This is `None` if the student has handed in no answers.
    answers: Option<Answers>,
}

impl Marked<'_> {
    fn is_right(&self, question: usize) -> Option<bool> {
        Some(self.answers.as_ref()?[question].as_ref() == Some(&self.paper.answers[question]))
    }

    fn score(&self) -> Option<usize> {
        (0..self.paper.answers.len()).map(|question| self.is_right(question).map(usize::from)).sum()
    }

    /// What the student got wrong, for the instructor to check or to hand back.
    fn notes(&self) -> String {
        let Some(answers) = &self.answers else { return "no answers".into() };
        let wrong = (1..).zip(answers.iter().zip(&self.paper.answers));
        let note = |(number, (given, right)): (usize, (&Option<String>, &String))| match given {
            Some(given) if given == right => None,
            Some(given) => Some(format!("q{number} is {right}, not {given}")),
            None => Some(format!("q{number} has no answer")),
        };
        wrong.filter_map(note).collect::<Vec<_>>().join(". ")
    }
}

pub fn mark(options: &MarkOptions) -> Result<()> {
    let key = Key::read(&options.folder)?;
    options.filled_gradebook.as_deref().map_or(Ok(()), outputs::require_new)?;
    let read_export = |path| Export::read(path, options.column.as_deref());
    let export = options.gradebook.as_deref().map(read_export).transpose()?;
    let (paths, ignored) = answer_files(options)?;
    eprint!(
        "{}",
        printable(&outputs::list("These are not CSV files, and were not read:", &ignored))
    );
    let answers = answer_sheet::read(&key, &paths)?;
    ensure!(
        answers.iter().any(Option::is_some),
        "there are no answers to mark; fill in {}, or name the files that students saved",
        options.folder.join(answer_sheet::FILE).display()
    );
    let marked = key.papers.iter().zip(answers).map(|(paper, answers)| Marked { paper, answers });
    let marked: Vec<Marked> = marked.collect();

    let mut report = summary(&key, &marked);
    // Write the file before printing, because printing to a closed pipe ends the program.
    if let Some((export, path)) = export.as_ref().zip(options.filled_gradebook.as_ref()) {
        report += &outputs::write_gradebook(path, export, &fill_gradebook(export, &marked)?)?;
    }
    say!("{}", csv(&key, &marked)?.trim_end());
    eprint!("{}", printable(&report));
    Ok(())
}

/// The files to read, and the names of the other files that were in the folders.
fn answer_files(options: &MarkOptions) -> Result<(Vec<PathBuf>, Vec<String>)> {
    let (mut paths, mut ignored) = (Vec::new(), Vec::new());
    if options.answers.is_empty() {
        paths.push(options.folder.join(answer_sheet::FILE));
    }
    for given in &options.answers {
        let walk = WalkDir::new(given).follow_links(true).sort_by_file_name().into_iter();
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        ensure!(given.exists(), "there is no file or folder {}", given.display());
        for entry in walk.filter_entry(is_visible) {
            let entry = entry.with_context(|| format!("cannot read {}", given.display()))?;
            let is_csv =
                entry.path().extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
            match (entry.file_type().is_dir(), is_csv || entry.depth() == 0) {
                (true, _) => {}
                (false, true) => paths.push(entry.into_path()),
                (false, false) => ignored.push(entry.path().display().to_string()),
            }
        }
    }
    Ok((paths, ignored))
}

fn csv(key: &Key, marked: &[Marked]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let first = FIRST_HEADINGS.into_iter().chain(["score", "out-of"]).map(String::from);
    let points = key.headings().map(|heading| format!("{heading}-score"));
    writer.write_record(first.chain(points).chain(["notes".into()]))?;
    for student in marked {
        let count = key.questions.len();
        let points = (0..count).map(|question| student.is_right(question).map(usize::from));
        let numbers = [student.score(), Some(count)].into_iter().chain(points);
        let mut row = answer_sheet::first_cells(student.paper);
        row.extend(
            numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default()),
        );
        row.push(student.notes());
        writer.write_record(row)?;
    }
    for_spreadsheet(writer)
}

fn summary(key: &Key, marked: &[Marked]) -> String {
    let absent = marked.iter().filter(|student| student.answers.is_none());
    let absent: Vec<String> = absent.map(|student| student.paper.student.label()).collect();
    let count = marked.len() - absent.len();
    let mut text =
        format!("\nMarked {count} of {} papers. The number of right answers:\n", marked.len());
    for (question, (topic, heading)) in key.questions.iter().zip(key.headings()).enumerate() {
        let right =
            marked.iter().filter(|student| student.is_right(question) == Some(true)).count();
        text += &format!("    {heading:3} {right:4}  {} (lesson {})\n", topic.title, topic.lesson);
    }
    text + &outputs::list("There are no answers, and so no mark, for:", &absent)
}

fn fill_gradebook(export: &Export, marked: &[Marked]) -> Result<Filled> {
    let listed =
        export.members.iter().map(|member| Person::new(&member.student.name, &member.student.id));
    let listed: Vec<Person> = listed.collect();
    let class: Vec<&Person> = marked.iter().map(|student| &student.paper.student).collect();
    let (mut entries, mut left_out) = (Vec::new(), Vec::new());
    for student in marked {
        let Some(score) = student.score() else { continue };
        let points = rounded(score as f64 / student.paper.answers.len() as f64 * export.points);
        match find_row(&student.paper.student, &class, &listed) {
            Ok(row) => entries.push((&export.members[row], Ok(points))),
            Err(reason) => left_out.push(format!("{}: {reason}", student.paper.student.label())),
        }
    }
    ensure!(
        !entries.is_empty(),
        "no student with answers was found in the exported gradebook; check that it is for this class"
    );
    fill::fill_entries(export, &entries, left_out)
}

/// The position of a student in the gradebook. An id alone is not enough, because the roster may
/// have another kind of id, and Moodle gives a student a different one in each assignment.
fn find_row(student: &Person, class: &[&Person], listed: &[Person]) -> Result<usize, &'static str> {
    let rows: Vec<usize> =
        (0..listed.len()).filter(|&row| listed[row].has_name_of(student)).collect();
    let with_id = rows.iter().find(|&&row| listed[row].has_id_of(student));
    let is_shared =
        |row: usize| class.iter().filter(|other| other.has_name_of(&listed[row])).count() > 1;
    match (with_id, &rows[..]) {
        (Some(&row), _) => Ok(row),
        (None, &[row]) if !is_shared(row) => Ok(row),
        (None, []) => Err("nobody in the exported gradebook has this name"),
        _ => Err("several students have this name, and the id does not tell them apart"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_goes_only_to_a_row_that_is_surely_the_students() {
        let listed = [("Byron, Ada", "1"), ("Kim, Min", "2"), ("Kim, Min", "3")];
        let listed = listed.map(|(name, id)| Person::new(name, id));
        let row = |name, id| {
            let student = Person::new(name, id);
            find_row(&student, &[&student], &listed).ok()
        };
        assert_eq!(row("Ada Byron", "3"), Some(0));
        assert_eq!(row("Min Kim", "3"), Some(2));
        assert_eq!(row("Min Kim", ""), None);
        assert_eq!(row("Alan Turing", "1"), None);
    }
}
