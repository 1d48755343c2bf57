//! The language of a workspace, and the file in which a workspace names its program.

use std::fmt::{self, Display};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::{files, manifest};

/// The file at the top of every workspace that is not in Rust.
pub const SETTINGS: &str = "tutor.toml";

/// If [`SETTINGS`] is lost, this empty file still shows that the workspace is not in Rust.
pub const NOT_RUST: &str = ".course/not-rust";

/// The course's files for languages other than Rust.
pub const LANGUAGES: &str = "lessons/languages/";

/// The package that makes the test cases for other languages.
pub const CASES: &str = "lessons/languages/cases";

/// The files in this folder of the course are at the top of a Python workspace.
pub const PYTHON: &str = "lessons/languages/python/";

/// The files of a Python workspace that connect the lessons to the tutor.
pub const PYTHON_ADAPTER: [&str; 3] = ["adapter.py", "calls.py", "sudoku/__init__.py"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Language {
    #[default]
    Rust,
    /// Like Rust, it has one file for each lesson, with a starter and a reference solution.
    Python,
    /// The learner designs the whole program, so the course has no starters and no reference.
    Other,
}

impl Language {
    pub fn named(name: &str) -> Language {
        match name.to_lowercase().as_str() {
            "rust" => Language::Rust,
            "python" => Language::Python,
            _ => Language::Other,
        }
    }

    /// The language of the workspace at `root`.
    pub fn of_workspace(root: &Path) -> Result<Language> {
        if let Some(settings) = Settings::read(root)? {
            return Ok(settings.language);
        }
        ensure!(
            !root.join(NOT_RUST).exists(),
            "{} is missing. For the course in Python, make it again with the line language = \
             \"python\". Otherwise, give it a line like command = \"node solver.js\"",
            root.join(SETTINGS).display()
        );
        Ok(Language::Rust)
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Language::Rust => "Rust",
            Language::Python => "Python",
            Language::Other => "a language of the learner's choice",
        })
    }
}

/// The content of [`SETTINGS`].
#[derive(Clone)]
pub struct Settings {
    pub language: Language,
    /// The shell command that starts the learner's program.
    pub command: String,
    /// The shell command that must run first, to compile that program.
    pub build: Option<String>,
}

impl Settings {
    /// The settings of a Python workspace that names no command.
    pub fn for_python() -> Settings {
        let python = if cfg!(windows) { "py" } else { "python3" };
        Settings {
            language: Language::Python,
            command: format!("{python} adapter.py"),
            build: None,
        }
    }

    /// Returns `None` if the workspace at `root` has no such file.
    pub fn read(root: &Path) -> Result<Option<Settings>> {
        let parse = |content: Vec<u8>| {
            Settings::parse(&content)
                .with_context(|| format!("in {}", root.join(SETTINGS).display()))
        };
        files::read(root, SETTINGS)?.map(parse).transpose()
    }

    pub fn require(root: &Path) -> Result<Settings> {
        Settings::read(root)?
            .with_context(|| format!("{} is missing", root.join(SETTINGS).display()))
    }

    pub fn parse(content: &[u8]) -> Result<Settings> {
        let (mut language, mut command, mut build) = (None, None, None);
        for (key, item) in manifest::parse(content)?.iter() {
            let setting = match key.to_lowercase().as_str() {
                "language" => &mut language,
                "command" => &mut command,
                "build" => &mut build,
                _ => {
                    bail!("{key:?} is not a setting; the settings are language, command and build")
                }
            };
            let text = item.as_str().with_context(|| format!("`{key}` must be text in quotes"))?;
            ensure!(setting.is_none(), "`{key}` is set twice");
            *setting = Some(text.trim().to_string()).filter(|text| !text.is_empty());
        }
        let language = language.map_or(Language::Other, |name| Language::named(&name));
        ensure!(language != Language::Rust, "a workspace in Rust must not have this file");
        let default = (language == Language::Python).then(|| Settings::for_python().command);
        let command = command.or(default).context(
            "it must name the command that starts your program, as in command = \"node solver.js\"",
        )?;
        Ok(Settings { language, command, build })
    }
}
