//! The right answers of a quiz. They are saved, so that marking does not depend on the lessons,
//! which may have changed since the papers were printed.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tutor_core::files;

use super::answer::Form;
use super::roster::Person;

pub const FILE: &str = "key.json";

#[derive(Serialize, Deserialize)]
pub struct Key {
    pub title: String,
    pub seed: u64,
    pub questions: Vec<Topic>,
    pub papers: Vec<Paper>,
}

/// What one question is about. This is the same on every paper.
#[derive(Serialize, Deserialize)]
pub struct Topic {
    pub lesson: usize,
    pub title: String,
    pub form: Form,
}

#[derive(Serialize, Deserialize)]
pub struct Paper {
    /// The code that is printed on the paper. It shows which quiz some answers belong to.
    pub code: String,
    pub student: Person,
    pub answers: Vec<String>,
}

impl Key {
    pub fn read(folder: &Path) -> Result<Key> {
        let content = files::read(folder, FILE)?.with_context(|| {
            format!("{} has no {FILE}; give the folder that `quiz make` wrote", folder.display())
        })?;
        let parse = || {
            let mut key: Key = serde_json::from_str(&files::text(&content))?;
            ensure!(!key.questions.is_empty(), "it has no questions");
            for Paper { code, answers, .. } in &mut key.papers {
                let read = |(topic, answer): (&Topic, &String)| topic.form.read(answer);
                let read: Vec<String> =
                    key.questions.iter().zip(&*answers).filter_map(read).collect();
                ensure!(
                    read.len() == key.questions.len() && read.len() == answers.len(),
                    "the paper {code} does not have one readable answer for each question"
                );
                *answers = read;
            }
            Ok(key)
        };
        parse().with_context(|| format!("in {}", folder.join(FILE).display()))
    }

    /// The headings of the questions' columns, in the answer sheet and in the marks.
    pub fn headings(&self) -> impl Iterator<Item = String> {
        (1..=self.questions.len()).map(|number| format!("q{number}"))
    }
}
