//! The sheet of students' answers. The instructor fills in one with a row for each student, and a
//! paper in a browser saves one with a single row.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tutor_core::terminal::one_line;

use super::key::{Key, Paper};
use super::roster::{NameColumns, Person};
use crate::file_names::{same_name, simplify};
use crate::gradebook::{as_id, as_text, for_spreadsheet};
use crate::sheet::{self, Row, Sheet};

pub const FILE: &str = "answers.csv";

/// Each of these says that the student gave no answer that could earn a point.
const NO_ANSWER: [&str; 6] = ["", "-", "–", "—", "?", "x"];

/// One student's answers, in the key's spelling. A question with no answer has `None`.
pub type Answers = Vec<Option<String>>;

/// The first columns of the answer sheet and of the marks.
pub const FIRST_HEADINGS: [&str; 3] = ["name", "id", "paper"];

pub fn first_cells(Paper { code, student, .. }: &Paper) -> Vec<String> {
    vec![as_text(&student.name), as_id(&student.id), code.clone()]
}

pub fn empty(key: &Key) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(FIRST_HEADINGS.map(String::from).into_iter().chain(key.headings()))?;
    for paper in &key.papers {
        writer.write_record(
            [first_cells(paper), vec![String::new(); key.questions.len()]].concat(),
        )?;
    }
    for_spreadsheet(writer)
}

/// The answers to each paper of the key, or `None` for a student who has none. If anything is
/// unclear, the error lists every such place, so that the instructor can fix them all at once.
pub fn read(key: &Key, paths: &[PathBuf]) -> Result<Vec<Option<Answers>>> {
    let mut reader = Reader { key, found: BTreeMap::new(), problems: Vec::new() };
    for path in paths {
        if let Err(error) = reader.read_file(path) {
            reader.problems.push(format!("{}: {error:#}", path.display()));
        }
    }
    let problems: String =
        reader.problems.iter().map(|text| format!("\n    {}", one_line(text))).collect();
    ensure!(
        problems.is_empty(),
        "nothing was marked, because some answers cannot be read:{problems}\nCorrect them, and mark \
         again. To give no point for an answer, replace it by x."
    );
    Ok((0..key.papers.len())
        .map(|paper| reader.found.remove(&paper).map(|(_, answers)| answers))
        .collect())
}

struct Reader<'a> {
    key: &'a Key,
    /// For the position of each paper, where its answers were found, and the answers.
    found: BTreeMap<usize, (String, Answers)>,
    problems: Vec<String>,
}

impl Reader<'_> {
    fn read_file(&mut self, path: &Path) -> Result<()> {
        let is_header = |row: &[String]| {
            row.iter().any(|heading| question_number(heading).is_some())
                && (NameColumns::exist(row) || sheet::column(row, "paper").is_some())
        };
        let sheet = Sheet::read(path, is_header)?.context(
            "it needs a row of headings, with `paper`, `id` or `name`, and with `q1`, `q2` and so on",
        )?;
        let columns = question_columns(&sheet.header, self.key.questions.len())?;
        let (names, code_column) = (NameColumns::find(&sheet.header), sheet.column("paper"));
        for row @ Row { line, cells } in &sheet.rows {
            let typed: Vec<&str> = columns.iter().map(|&column| cells[column].trim()).collect();
            if typed.iter().all(|text| text.is_empty()) {
                continue;
            }
            let place = format!("{}, line {line}", path.display());
            let code = code_column.map_or("", |column| cells[column].trim());
            match find_paper(self.key, code, &names.person(row)) {
                Ok(paper) => self.read_row(paper, place, &typed),
                Err(error) => self.problems.push(format!("{place}: {error}")),
            }
        }
        Ok(())
    }

    fn read_row(&mut self, paper: usize, place: String, typed: &[&str]) {
        let (student, mut answers) = (self.key.papers[paper].student.label(), Answers::new());
        for (number, (topic, text)) in (1..).zip(self.key.questions.iter().zip(typed)) {
            let answer = topic.form.read(text);
            if answer.is_none()
                && !NO_ANSWER.contains(&text.trim_start_matches('\'').to_lowercase().as_str())
            {
                let (text, hint): (String, _) =
                    (text.chars().take(60).collect(), topic.form.hint());
                self.problems.push(format!(
                    "{place}, q{number} of {student}: found \"{text}\", but expected {hint}"
                ));
            }
            answers.push(answer);
        }
        match self.found.get(&paper) {
            Some((other, earlier)) if *earlier != answers => self.problems.push(format!(
                "{place}: {student} has different answers in {other}; remove one of the two"
            )),
            _ => _ = self.found.insert(paper, (place, answers)),
        }
    }
}

/// The number in a heading such as `q3`, `Question 3` or `Answer 3`.
fn question_number(heading: &str) -> Option<usize> {
    let heading = simplify(heading);
    ["question", "answer", "q"].iter().find_map(|word| heading.strip_prefix(word))?.parse().ok()
}

fn question_columns(header: &[String], count: usize) -> Result<Vec<usize>> {
    let mut columns = BTreeMap::new();
    for (column, heading) in header.iter().enumerate() {
        let Some(number) = question_number(heading) else { continue };
        ensure!(
            (1..=count).contains(&number),
            "it has a column {heading}, but this quiz ends at q{count}"
        );
        ensure!(columns.insert(number, column).is_none(), "it has two columns for q{number}");
    }
    let column = |number| {
        columns.get(&number).copied().with_context(|| format!("it has no column q{number}"))
    };
    (1..=count).map(column).collect()
}

/// The position of the paper that a row belongs to. The code decides, or else the id, or else the name.
fn find_paper(key: &Key, code: &str, person: &Person) -> Result<usize> {
    let is_wanted = |paper: &Paper| match (code, person.id.as_str()) {
        ("", "") => paper.student.has_name_of(person),
        ("", _) if paper.student.id.is_empty() => paper.student.has_name_of(person),
        ("", _) => paper.student.has_id_of(person),
        _ => same_name(code, &paper.code),
    };
    let found: Vec<usize> =
        (0..key.papers.len()).filter(|&at| is_wanted(&key.papers[at])).collect();
    let label = person.label();
    let position = match found[..] {
        [position] => position,
        [] if !code.is_empty() => {
            bail!("this quiz has no paper {code}; the answers may be for another quiz")
        }
        [] if label.is_empty() => bail!("the row does not say whose answers these are"),
        [] => bail!("{label} is not on the roster of this quiz"),
        _ => bail!("several students are called {label}; add the id, or the paper's code"),
    };
    // This happens if somebody sorts only some of the sheet's columns.
    let owner = &key.papers[position].student;
    let is_other = |paper: &Paper| paper.student.has_name_of(person) && !owner.has_name_of(person);
    ensure!(
        !key.papers.iter().any(is_other),
        "the row has the name {}, but the paper or the id of {}",
        person.name,
        owner.label()
    );
    Ok(position)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::quiz::answer::Form;
    use crate::quiz::key::Topic;

    fn answers(text: &str) -> Result<Vec<Option<Answers>>> {
        let topic = |form| Topic { lesson: 8, title: String::new(), form };
        let paper = |code: &str, name, id| Paper {
            code: code.into(),
            student: Person::new(name, id),
            answers: Vec::new(),
        };
        let key = Key {
            title: String::new(),
            seed: 1,
            questions: vec![topic(Form::Digits), topic(Form::Cells)],
            papers: vec![paper("BB-BB", "Byron, Ada", "007"), paper("CC-CC", "Alan Turing", "8")],
        };
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, text)?;
        read(&key, &[file.path().into()])
    }

    #[test]
    fn a_row_is_found_by_its_code_or_id_or_name() {
        for text in [
            "name,id,paper,q1,q2\n,,bbbb,54,x\nAlan Turing,8,CC-CC,,\n",
            "Quiz 1\nID;Question 2;Question 1\n7;;4,5\n",
            "Student,Q1,Q2\nada byron,4 5,-\nAda Byron,45,\n",
        ] {
            assert_eq!(answers(text).unwrap(), [Some(vec![Some("4 5".into()), None]), None]);
        }
    }

    #[test]
    fn whatever_is_unclear_is_reported_with_its_place() {
        for (text, message) in [
            ("id,q1,q2\n7,04-May,r1c1\n8,4,56\n", "line 3, q2 of Alan Turing (8): found \"56\""),
            ("id,q1,q2\n7,4,\n7,5,\n", "line 3: Byron, Ada (007) has different answers"),
            ("id,q1,q2\n9,4,\n", "line 2: 9 is not on the roster"),
            ("paper,id,q1,q2\nDD-DD,7,4,\n", "this quiz has no paper DD-DD"),
            ("paper,name,q1,q2\nBB-BB,Alan Turing,4,\n", "but the paper or the id of Byron"),
            ("id,q1\n7,4\n", "it has no column q2"),
            ("id,q1,q2,q3\n7,4,,\n", "this quiz ends at q2"),
        ] {
            let error = answers(text).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}
