//! `start`: making a learner's workspace, or a handout.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use toml_edit::Value;
use tutor_core::course::{CONTENTS, Course};
use tutor_core::files::Files;
use tutor_core::language::{Language, SETTINGS};
use tutor_core::terminal::{TUTOR, say};
use tutor_core::{files, layout, starter};

use crate::{file_list, handout, other_tools, soundness};

pub struct Options {
    pub handout: handout::Options,
    pub no_verify: bool,
    pub language: Option<String>,
    pub command: Option<String>,
}

/// The course at `root` in this language, with its chapters as HTML. A clone has the chapters only
/// as Markdown, so this converts them. A workspace has them only for its own language.
pub fn load_with_chapters(root: &Path, language: Language) -> Result<Course> {
    let course = Course::load(root)?;
    ensure!(
        !layout::has_copy(root) || course.language == language,
        "{} has the course in {}, and not in {language}; use a clone of the course, or a handout \
         for the right language",
        root.display(),
        course.language
    );
    let mut course =
        if course.language == language { course } else { course.in_language(language)? };
    if !layout::has_copy(root) && root.join("book/src").is_dir() {
        course.files.extend(chapters::pages(&root.join("book"), &course)?);
    }
    Ok(course)
}

pub fn start(root: &Path, options: &Options, folder: &Path) -> Result<()> {
    let name = options.language.as_deref().map(str::to_lowercase);
    let language = match (&name, &options.command) {
        (Some(name), _) => Language::named(name),
        (None, Some(_)) => Language::Other,
        (None, None) => Language::of_workspace(root)?,
    };
    let whole = load_with_chapters(root, language)?;
    let own_files = learners_first_files(&whole, name.as_deref(), options.command.as_deref())?;
    let is_handout = options.handout != handout::Options::default();
    let cut = is_handout.then(|| handout::make(&whole, &options.handout)).transpose()?;
    let place = layout::new_project_folder(folder, "../my-sudoku")?;
    if let Some(cut) = cut.as_ref().filter(|_| options.handout.no_solutions && !options.no_verify) {
        soundness::check(root, &whole, &cut.all().collect::<Vec<_>>())?;
    }
    let mut course = cut.unwrap_or(whole);
    for path in file_list::unlisted(&course)? {
        eprintln!("Left out {path:?}, which is not in {}.", file_list::LIST);
        course.files.remove(&path);
    }
    files::write_all(&place, &starter::workspace(&course)?)?;
    files::write_all(&place, &own_files)?;
    starter::write_copy(&course, &place)?;
    // A handout is used on other machines, so it does not get this machine's build of the tutor.
    if !is_handout {
        other_tools::copy_this_tutor_into(&place);
    }
    say!("Your workspace is ready. Its tests fail, and your job is to make them pass.\n");
    say!("    cd {}\n    {TUTOR} watch\n", layout::shell_quoted(folder));
    if language == Language::Rust {
        say!("If Rust is new to you, run `{TUTOR} watch rust` first.");
    }
    say!("To read the chapters, open {} in a browser.", folder.join(CONTENTS).display());
    Ok(())
}

/// The settings, and the first files of a program in Java. These files belong to the learner from
/// the start, so an update never changes them.
fn learners_first_files(
    course: &Course,
    name: Option<&str>,
    command: Option<&str>,
) -> Result<Files> {
    ensure!(command.is_none_or(|line| !line.trim().is_empty()), "--command must not be empty");
    let mut files = Files::new();
    let mut settings = match (course.language, name, command) {
        (Language::Rust, _, None) => return Ok(files),
        (Language::Rust, _, Some(_)) => {
            bail!(
                "a workspace in Rust needs no --command; to design your own program, leave out --language"
            )
        }
        (Language::Python, ..) => course.text("cli/tutor/templates/settings-python.toml")?,
        (Language::Other, Some("java"), None) => return Ok(starter::java(course)),
        (Language::Other, _, Some(_)) => course.text("cli/tutor/templates/settings-other.toml")?,
        (Language::Other, name, None) => bail!(
            "{}. For any other language, add the command that will start your program, as in \
             --command \"node solver.js\"",
            name.map_or("for Java, add --language java".into(), |name| format!(
                "the course has starting files only for rust, python and java, and not for {name:?}"
            ))
        ),
    };
    settings.extend(command.map(|command| format!("command = {}\n", Value::from(command))));
    files.insert(SETTINGS.into(), settings.into());
    Ok(files)
}
