//! How many points each lesson is worth. The option `--weights` names a file that sets this.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use toml_edit::Item;
use tutor_core::course::{Course, Lesson};
use tutor_core::{files, manifest};

pub struct Weights {
    /// The points of a lesson that is not listed.
    default: f64,
    /// The fraction of a lesson's points that is given for the tests that the student has not seen.
    pub unseen: f64,
    /// The points of each lesson that the file lists. The key is the lesson's `order`.
    listed: BTreeMap<usize, f64>,
}

impl Weights {
    pub fn read(course: &Course, path: Option<&Path>) -> Result<Weights> {
        let mut weights = Weights { default: 1.0, unseen: 0.5, listed: BTreeMap::new() };
        if let Some(path) = path {
            weights.read_file(course, path).with_context(|| format!("in {}", path.display()))?;
        }
        Ok(weights)
    }

    fn read_file(&mut self, course: &Course, path: &Path) -> Result<()> {
        let file = manifest::parse(&files::read_file(path)?.context("there is no such file")?)?;
        ensure!(!file.is_empty(), "the file has no weights");
        for (key, item) in file.iter() {
            match key.to_lowercase().as_str() {
                "default" => self.default = number(key, item, 1e6)?,
                "unseen" => self.unseen = number(key, item, 1.0)?,
                _ if item.is_table_like() => {
                    bail!("[{key}] is a table, but this file may have only lines such as `12 = 5`")
                }
                name => {
                    let lesson = course.find(name)?;
                    let earlier = self.listed.insert(lesson.order, number(key, item, 1e6)?);
                    ensure!(earlier.is_none(), "lesson {} is listed twice", lesson.name);
                }
            }
        }
        Ok(())
    }

    pub fn points(&self, lesson: &Lesson) -> f64 {
        *self.listed.get(&lesson.order).unwrap_or(&self.default)
    }
}

fn number(key: &str, item: &Item, max: f64) -> Result<f64> {
    let number = item.as_float().or(item.as_integer().map(|number| number as f64));
    let number = number.filter(|number| (0.0..=max).contains(number));
    number.with_context(|| format!("`{key}` must be a number from 0 to {max}"))
}
