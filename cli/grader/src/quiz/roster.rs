//! Reading the list of the class.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tutor_core::terminal::one_line;

use crate::file_names::{is_form_of_name, is_number, simplify};
use crate::sheet::{self, Row, Sheet};
use crate::sites;

const NAME: &[&str] = &["name", "full name", "student name", "student"];
const GIVEN_NAME: &[&str] = &["first name", "firstname", "given name", "forename"];
const FAMILY_NAME: &[&str] = &["last name", "lastname", "family name", "surname"];
const ID: &[&str] = &[
    "id",
    "student id",
    "id number",
    "student number",
    "sid",
    "username",
    "email",
    "email address",
];

/// A student as a list names them. Either the name or the id may be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    pub id: String,
}

impl Person {
    pub fn new(name: &str, id: &str) -> Person {
        // A spreadsheet may keep the apostrophe with which we mark a field as text.
        let clean = |text: &str| {
            let words: Vec<&str> =
                text.trim().trim_start_matches('\'').split_whitespace().collect();
            one_line(&words.join(" "))
        };
        // A spreadsheet may also save the id 12 as 12.0.
        let whole = id.trim().strip_suffix(".0").filter(|whole| is_number(whole));
        Person { name: clean(name), id: clean(whole.unwrap_or(id)) }
    }

    /// The text that, with the seed, decides which paper this student gets.
    pub fn identity(&self) -> String {
        match self.id.as_str() {
            "" => simplify(&self.name.rsplit(',').collect::<String>()),
            // A spreadsheet removes the zeros from the start of a number.
            id => format!("id {}", id.trim_start_matches('0').to_lowercase()),
        }
    }

    pub fn has_name_of(&self, other: &Person) -> bool {
        is_form_of_name(&self.name, &other.name) || is_form_of_name(&other.name, &self.name)
    }

    pub fn has_id_of(&self, other: &Person) -> bool {
        !self.id.is_empty() && self.identity() == other.identity()
    }

    pub fn label(&self) -> String {
        match (self.name.as_str(), self.id.as_str()) {
            (only, "") | ("", only) => only.into(),
            (name, id) => format!("{name} ({id})"),
        }
    }
}

/// The columns of a sheet that say whom a row is about.
pub struct NameColumns {
    names: Vec<usize>,
    id: Option<usize>,
}

impl NameColumns {
    pub fn find(header: &[String]) -> NameColumns {
        let find = |headings: &[&str]| headings.iter().find_map(|name| sheet::column(header, name));
        let names = match [find(GIVEN_NAME), find(FAMILY_NAME), find(NAME)] {
            [Some(given), Some(family), _]
            | [Some(given), None, Some(family)]
            | [None, Some(family), Some(given)] => vec![given, family],
            columns => columns.into_iter().flatten().collect(),
        };
        NameColumns { names, id: find(ID) }
    }

    pub fn exist(header: &[String]) -> bool {
        let NameColumns { names, id } = NameColumns::find(header);
        !names.is_empty() || id.is_some()
    }

    pub fn person(&self, Row { cells, .. }: &Row) -> Person {
        let names: Vec<&str> = self.names.iter().map(|&column| cells[column].as_str()).collect();
        Person::new(&names.join(" "), self.id.map_or("", |column| &cells[column]))
    }
}

pub fn read(path: &Path) -> Result<Vec<Person>> {
    let read = || {
        let is_header = |row: &[String]| sites::is_header(row) || NameColumns::exist(row);
        let listed = match Sheet::read(path, is_header)? {
            Some(sheet) => from_sheet(&sheet)?,
            None => from_lines(&sheet::read_text(path)?)?,
        };
        check(&listed)?;
        anyhow::Ok(listed.into_iter().map(|(_, person)| person).collect())
    };
    read().with_context(|| format!("in {}", path.display()))
}

/// Each person, with their line.
fn from_sheet(sheet: &Sheet) -> Result<Vec<(usize, Person)>> {
    if let Some(students) = sites::students(sheet)? {
        let people =
            students.iter().map(|(line, student)| (*line, Person::new(&student.name, &student.id)));
        return Ok(people.collect());
    }
    let columns = NameColumns::find(&sheet.header);
    Ok(sheet.rows.iter().map(|row| (row.line, columns.person(row))).collect())
}

fn from_lines(text: &str) -> Result<Vec<(usize, Person)>> {
    let mut people = Vec::new();
    for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\r', '\n'])) {
        let name =
            text.trim_matches(|symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol));
        // "Byron, Ada" is a name, but "Ada Byron,12" is a row of a table.
        let is_data = |symbol: char| symbol.is_numeric() || symbol == '@';
        ensure!(
            !(name.contains([';', '\t']) || name.contains(',') && name.contains(is_data)),
            "line {line} has several columns, but no row has the heading `name` or `id`; add a \
             first row with the headings"
        );
        if !name.is_empty() {
            people.push((line, Person::new(name, "")));
        }
    }
    Ok(people)
}

fn check(listed: &[(usize, Person)]) -> Result<()> {
    ensure!(!listed.is_empty(), "it lists no students");
    let mut seen = BTreeMap::new();
    for (line, person) in listed {
        ensure!(!person.identity().is_empty(), "line {line} has neither a name nor an id");
        if let Some(earlier) = seen.insert(person.identity(), line) {
            let (what, fix) = match person.id.as_str() {
                "" => (format!("name {}", person.name), "add a column `id` to tell them apart"),
                id => (format!("id {id}"), "correct one of the ids"),
            };
            bail!("lines {earlier} and {line} both have the {what}; remove one line, or {fix}");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(text: &str) -> Result<Vec<String>> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, text)?;
        Ok(read(file.path())?.iter().map(Person::label).collect())
    }

    #[test]
    fn every_kind_of_roster_is_read() {
        let canvas = "Student,ID,A (1),B (2)\n,,Manual Posting,\n  Points Possible,,5,5\n\"Byron, Ada\",12,,\n";
        let moodle = "Identifier,Full name,Grade,Maximum Grade\nParticipant 12,Ada Byron,,10.00\n";
        for (text, label) in [
            (canvas, "Byron, Ada (12)"),
            (moodle, "Ada Byron (12)"),
            ("Student,ID\nAda Byron,s12\n", "Ada Byron (s12)"),
            (
                "Our class\n\nSurname;First name;Student_ID\r\nByron;Ada;12\r\n;;\r\n",
                "Ada Byron (12)",
            ),
            ("\u{feff}\n Byron,  Ada \n\n", "Byron, Ada"),
            ("id\n12.0\n", "12"),
        ] {
            assert_eq!(labels(text).unwrap(), [label]);
        }
    }

    #[test]
    fn an_unclear_roster_is_refused_by_line() {
        for (text, message) in [
            ("Ada Byron\nAlan Turing\nBYRON, Ada\n", "lines 1 and 3 both have the name"),
            ("name,id\nAda,7\nAlan,007\n", "lines 2 and 3 both have the id 007"),
            ("name,id,group\nAda,7,A\n,,B\n", "line 3 has neither a name nor an id"),
            ("Ada Byron,12\n", "line 1 has several columns"),
            ("name\n", "it lists no students"),
        ] {
            let error = format!("{:#}", labels(text).unwrap_err());
            assert!(error.contains(message), "{error}");
        }
    }
}
