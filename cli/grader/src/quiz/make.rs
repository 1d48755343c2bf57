//! The command `quiz make`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tutor_core::assignment::Assignment;
use tutor_core::course::Course;
use tutor_core::files::{self, Files};
use tutor_core::language::Language;
use tutor_core::protocol::reference::ReferenceBuilder;
use tutor_core::terminal::{TUTOR, one_line, say};
use tutor_core::{layout, mistakes};

use super::answer::Form;
use super::bugs::{self, Bug, SUBJECTS};
use super::dice::Dice;
use super::key::{self, Key, Paper, Topic};
use super::lessons::Lessons;
use super::positions::Sampler;
use super::questions::{KINDS, Kind, Question};
use super::roster::{self, Person};
use super::{MakeOptions, answer_sheet, page};
use crate::seeded;

/// A paper's code has no vowels or digits, so that it is never a word, a number or a date.
const CODE_LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";

pub fn make(root: &Path, options: &MakeOptions) -> Result<()> {
    let course = Course::load(root)?.in_language(Language::Rust)?;
    course.require_full_course()?;
    ensure!(
        root.join(mistakes::FOLDER).is_dir(),
        "a quiz needs the list of beginners' mistakes, which a workspace does not have; run this \
         command in a clone of the course"
    );
    let assignment =
        Assignment { from: options.from, through: options.through, tracks: Vec::new() };
    let asked = assignment.lessons(&course)?;
    let is_asked = |number| asked.iter().any(|lesson| lesson.order == number);
    let folder = layout::new_project_folder(&options.folder, "../quiz-1")?;
    let class = roster::read(&options.roster)?;
    let kinds: Vec<&Kind> = KINDS.iter().filter(|kind| is_asked(kind.lesson)).collect();
    if kinds.is_empty() && !SUBJECTS.iter().any(|subject| is_asked(subject.lesson)) {
        return Err(no_questions());
    }

    let seed = options.seed.unwrap_or_else(seeded::new_seed);
    let builder = ReferenceBuilder::open(root, &course)?;
    eprintln!("Building the lessons.");
    let lessons = Lessons::start(&builder, &Files::new())?;
    let bugs = bugs::choose(root, &builder, &course, is_asked, seed)?;
    let mut setter = Setter { seed, kinds, bugs, lessons };
    let (title, questions) = (one_line(&options.title), setter.topics());
    if questions.is_empty() {
        return Err(no_questions());
    }
    let mut key = Key { title, seed, questions, papers: Vec::new() };
    let (mut output, mut to_print, mut seen) = (Files::new(), Vec::new(), BTreeMap::new());
    for student in class {
        let questions = setter.questions(&student)?;
        let sections = page::sections(&key.questions, &questions);
        let code = code(seed, &student, &sections);
        if let Some(other) = seen.insert(sections.concat(), student.label()) {
            bail!(
                "{other} and {} would get the same paper; ask about more lessons, or use another seed",
                student.label()
            );
        }
        let answers = questions.into_iter().map(|question| question.answer).collect();
        let paper = Paper { code, student, answers };
        output.insert(file_name(&paper), page::for_browser(&key.title, &paper, &sections).into());
        to_print.push(page::sheets(&key.title, &paper, &sections));
        key.papers.push(paper);
    }
    output.insert("print.html".into(), page::for_printer(&key.title, &to_print).into());
    output.insert("key.html".into(), page::key(&key).into());
    output.insert(key::FILE.into(), serde_json::to_vec_pretty(&key)?);
    output.insert(answer_sheet::FILE.into(), answer_sheet::empty(&key)?.into());
    files::write_all(&folder, &output)?;

    let (place, students) = (layout::shell_quoted(&options.folder), key.papers.len());
    say!(
        "The quiz is in {place}. Students: {students}. Questions: {}. Seed: {seed}.\n",
        key.questions.len()
    );
    say!("    print.html   all the papers, to print from a browser");
    say!("    papers/      each student's paper, to answer in a browser");
    say!("    key.html     the right answers, for you only");
    say!("    key.json     the same answers, for marking");
    say!("    answers.csv  a row for each student, for you to fill in\n");
    say!("When you have the answers, run `{TUTOR} quiz mark {place}`.");
    Ok(())
}

fn no_questions() -> anyhow::Error {
    let lessons: Vec<String> = KINDS.iter().map(|kind| kind.lesson.to_string()).collect();
    anyhow::anyhow!(
        "the quiz has no questions about these lessons; choose --from and --through to include \
         one of the lessons {}",
        lessons.join(", ")
    )
}

/// Everything that sets the questions of one quiz.
struct Setter {
    seed: u64,
    kinds: Vec<&'static Kind>,
    bugs: Vec<Bug>,
    lessons: Lessons,
}

impl Setter {
    fn topics(&self) -> Vec<Topic> {
        let topic = |lesson, title: &str, form| Topic { lesson, title: title.into(), form };
        let kinds = self.kinds.iter().map(|kind| topic(kind.lesson, kind.title, kind.form));
        let bugs =
            self.bugs.iter().map(|bug| topic(bug.subject.lesson, "Exposing a bug", Form::Letter));
        kinds.chain(bugs).collect()
    }

    /// One question for each of the topics.
    fn questions(&mut self, student: &Person) -> Result<Vec<Question>> {
        let dice = |name: &str| Dice::new(self.seed, &[&student.identity(), name]);
        let mut questions = Vec::new();
        for Kind { lesson, title, attempt, .. } in &self.kinds {
            let question = Sampler::new(dice(title), &mut self.lessons).find(attempt);
            questions.push(
                question
                    .with_context(|| format!("cannot make the question about lesson {lesson}"))?,
            );
        }
        for bug in &mut self.bugs {
            let name = format!("the bug in lesson {}", bug.subject.lesson);
            let question = bug.question(&mut Sampler::new(dice(&name), &mut self.lessons));
            questions
                .push(question.with_context(|| format!("cannot make the question about {name}"))?);
        }
        Ok(questions)
    }
}

/// A code such as `BKTX-MRDW`. It depends on the questions, and tells nothing about their answers.
fn code(seed: u64, student: &Person, sections: &[String]) -> String {
    let mut dice = Dice::new(seed, &[&student.identity(), &sections.concat()]);
    let mut half = || (0..4).filter_map(|_| dice.pick(CODE_LETTERS.chars())).collect::<String>();
    format!("{}-{}", half(), half())
}

fn file_name(Paper { code, student, .. }: &Paper) -> String {
    let label = student.label().to_lowercase();
    let words =
        label.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.flat_map(|word| word.chars().chain(['-'])).take(50).collect();
    format!("papers/{name}{code}.html")
}
