//! `export`: a learner's lessons as one ordinary crate, with a module and a test program for each.

mod manifest;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tutor_core::course::{DRIVER, Lesson};
use tutor_core::files::{self, Files};
use tutor_core::terminal::say;
use tutor_core::{layout, lesson, source, test_file};

use crate::lesson_check::first_unfinished;
use crate::progress::borrowed_note;
use crate::workspace::Workspace;

const LIB: &str = r#"//! A Sudoku engine, written one idea at a time.

#![allow(clippy::module_inception, reason = "a lesson and a file in it may share a name")]
"#;

const README: &str = "\
# My Sudoku solver

`cargo run -- puzzle.txt` solves and rates the puzzles in a file. You can also give it the 81 cells
themselves. With no argument, it asks for the nine rows.

| Where | What |
|---|---|
| `src/lib.rs` | The library, with a module for each lesson. `cargo doc --open` shows what it offers. |
| `src/main.rs`, `src/input.rs` | The program, and the code that reads its puzzles |
| `tests/` | Each lesson's tests. `cargo test` runs them all, and `cargo test --test peers` runs one lesson's. |
| `examples/` | The lessons' other programs. `cargo run --example mini -- generate 42` runs one. |
| `fixtures/` | The puzzles and the helpers that the tests use |

If you change some output on purpose, run the tests once with the environment variable
`INSTA_UPDATE` set to `always`. That rewrites the snapshots.
";

/// The name of the exported library, as its program and its tests write it.
const LIBRARY: &str = "my_solver";

pub fn export(workspace: &Workspace, folder: &Path) -> Result<()> {
    let course = &workspace.course;
    ensure!(
        course.handout.has_last_lesson,
        "`export` needs every lesson of the course, and this handout has only some of them"
    );
    let place = layout::new_project_folder(folder, "../my-solver")?;
    if let Some((lesson, _)) = first_unfinished(workspace, Some(course.last()), |_, _| {})? {
        let number = &lesson.name;
        bail!("lesson {number} does not pass yet; finish it, or run `cargo tutor skip {number}`");
    }

    let mut kept: Vec<&Lesson> = course.lessons.iter().collect();
    for goal in workspace.tracks_begun()? {
        let unfinished = first_unfinished(workspace, Some(goal), |_, _| {})?;
        let end = unfinished.map_or(usize::MAX, |(lesson, _)| lesson.order);
        let track = course.electives.iter().filter(|lesson| lesson.track() == goal.track());
        kept.extend(track.filter(|lesson| lesson.order < end));
    }
    files::write_all(&place, &as_one_crate(workspace, &kept)?)?;

    report(workspace, &kept)?;
    say!("\n    cd {}\n    cargo run\n    cargo test", layout::shell_quoted(folder));
    Ok(())
}

/// Tells the learner what the crate contains, and which of their work was left out.
fn report(workspace: &Workspace, kept: &[&Lesson]) -> Result<()> {
    let lessons = lesson::list(kept).unwrap_or_default();
    say!("Your solver is now a crate of its own. It has {lessons}, with their tests.");
    let (mut skipped, mut unfinished) = (Vec::new(), Vec::new());
    for lesson in workspace.course.all() {
        if kept.contains(&lesson) {
            skipped.extend(workspace.has_skipped(lesson)?.then_some(lesson));
            for part in parts_left_behind(workspace, lesson)? {
                say!("It leaves out {part}. If your code needs that, add it yourself.");
            }
        } else if lesson.is_primer() && workspace.has_begun(lesson)? {
            say!("The primer on Rust is not a part of the solver, so it is left out.");
        } else if workspace.has_begun(lesson)? {
            unfinished.push(lesson);
        }
    }
    if let Some(note) = borrowed_note(&skipped) {
        say!("In that crate, {note}.");
    }
    if let Some(lessons) = lesson::list(&unfinished) {
        say!(
            "It leaves out {lessons}, because a track is exported only up to its first unfinished \
             lesson."
        );
    }
    Ok(())
}

/// What the learner has added to a lesson, and what has no place in one crate.
fn parts_left_behind(workspace: &Workspace, lesson: &Lesson) -> Result<Vec<String>> {
    let mut parts = Vec::new();
    for entry in fs::read_dir(workspace.root.join(&lesson.folder))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let known = ["Cargo.toml", "chapter.html", "examples", "src", "target", "tests"];
        if !known.contains(&name.as_str()) && !name.starts_with('.') {
            parts.push(format!("{:?}", lesson.path(&name)));
        }
    }
    parts.sort();
    let path = lesson.path("Cargo.toml");
    let member =
        tutor_core::manifest::parse(&files::read(&workspace.root, &path)?.unwrap_or_default())?;
    let tables = ["build-dependencies", "features", "target"].into_iter();
    parts.extend(
        tables
            .filter(|table| member.contains_key(table))
            .map(|table| format!("[{table}] of {path}")),
    );
    Ok(parts)
}

/// The name of a lesson's module. For example, `lessons/07-digit-sets` becomes `digit_sets`, and
/// `lessons/electives/cover/3-links` becomes `cover_links`.
fn module(lesson: &Lesson) -> String {
    let name = lesson.folder_name().split_once('-').map_or("", |(_, name)| name).replace('-', "_");
    lesson.track().map_or(name.clone(), |track| format!("{track}_{name}"))
}

/// Maps the name of each lesson's crate to the path of its module in `library`.
fn new_paths(lessons: &[&Lesson], library: &str) -> BTreeMap<String, String> {
    let rename = |lesson: &&Lesson| {
        (lesson.package().replace('-', "_"), format!("{library}::{}", module(lesson)))
    };
    lessons.iter().map(rename).collect()
}

fn as_one_crate(workspace: &Workspace, lessons: &[&Lesson]) -> Result<Files> {
    let course = &workspace.course;
    let (mut out, mut lib, mut own_tests) = (Files::new(), LIB.to_string(), Vec::new());
    for lesson in lessons {
        out.append(&mut source_files(workspace, lesson, lessons)?);
        out.append(&mut tests_and_examples(workspace, lesson, lessons, &mut own_tests)?);
        lib += &format!(
            "\n// Lesson {}: {}.\npub mod {};\n",
            lesson.name,
            lesson.title,
            module(lesson)
        );
    }
    lib += &format!("\npub use {}::*;\n", module(course.last()));

    let paths = [("driver", "input"), ("lesson_28", LIBRARY)];
    let paths = BTreeMap::from(paths.map(|(from, to)| (from.to_string(), to.to_string())));
    let main = course.text(&format!("{DRIVER}/src/bin/exported.rs"))?;
    let main = source::rename_crates(&main, &paths)?.replacen("\n\n", "\n\nmod input;\n\n", 1);
    let made = [
        ("Cargo.toml", manifest::write(workspace, lessons, &own_tests)?),
        ("README.md", README.to_string()),
        (".gitignore", "target/\n".to_string()),
        ("src/lib.rs", lib),
        ("src/main.rs", main),
        ("src/input.rs", course.text(&format!("{DRIVER}/src/lib.rs"))?),
    ];
    out.extend(made.map(|(path, text)| (path.to_string(), text.into_bytes())));

    let mut fixtures = files::read_tree(&workspace.root, "fixtures")?;
    fixtures.retain(|path, _| !path.starts_with("fixtures/vectors/"));
    out.append(&mut fixtures);
    // The lock file keeps the versions that passed the tests. Cargo drops what is not used.
    for path in ["Cargo.lock", ".rustfmt.toml", "LICENSE-APACHE", "LICENSE-MIT"] {
        out.extend(files::read(&workspace.root, path)?.map(|file| (path.to_string(), file)));
    }
    Ok(out)
}

/// The files of a lesson's `src/`, moved into the folder of the lesson's module.
fn source_files(workspace: &Workspace, lesson: &Lesson, all: &[&Lesson]) -> Result<Files> {
    let (name, mut paths) = (module(lesson), new_paths(all, "crate"));
    paths.insert("crate".into(), format!("crate::{name}"));
    let mut out = Files::new();
    for (path, mut content) in files::read_tree(&workspace.root.join(lesson.path("src")), "")? {
        if path.ends_with(".rs") {
            let renamed = source::rename_crates(&files::text(&content), &paths);
            content = renamed.with_context(|| lesson.path(&format!("src/{path}")))?.into();
        }
        let path = if path == "lib.rs" { "mod.rs" } else { &path };
        out.insert(format!("src/{name}/{path}"), content);
    }
    Ok(out)
}

/// A lesson's examples, and the files of its `tests/`, which move to `tests/MODULE/`.
///
/// Cargo will not find a test program that the learner has added there. So the name and the path of
/// each such program are added to `own_tests`.
fn tests_and_examples(
    workspace: &Workspace,
    lesson: &Lesson,
    all: &[&Lesson],
    own_tests: &mut Vec<(String, String)>,
) -> Result<Files> {
    let (name, mut out) = (module(lesson), Files::new());
    let mut found = files::read_tree(&workspace.root, &lesson.path("tests"))?;
    let not_used_by_the_lesson = test_file::take_private(&mut found.clone());
    found.append(&mut files::read_tree(&workspace.root, &lesson.path("examples"))?);
    for (path, mut content) in found {
        let inside = path.trim_start_matches(&lesson.path(""));
        let new_path = match inside.split_once('/').unwrap_or_default() {
            ("tests", "lesson.rs") => format!("tests/{name}/main.rs"),
            // A snapshot's name starts with the name of its test program.
            ("tests", file) if file.starts_with("snapshots/") => {
                let file =
                    file.replacen("/lesson__", "/_", 1).replacen('/', &format!("/{name}_"), 1);
                format!("tests/{name}/{file}")
            }
            ("tests", file) => format!("tests/{name}/{file}"),
            _ if workspace.course.files.contains_key(&path) => inside.to_string(),
            // The learner may have an `examples/mine.rs` in several lessons.
            (_, file) => format!("examples/{name}_{file}"),
        };
        if let Some((_, program)) = test_file::private_test(&path)
            && not_used_by_the_lesson.contains_key(&path)
        {
            own_tests.push((format!("{name}_{program}"), new_path.clone()));
        }
        if path.ends_with(".rs") {
            content = with_new_paths(&files::text(&content), lesson, all).context(path)?.into();
        }
        out.insert(new_path, content);
    }
    Ok(out)
}

/// The source of a test or an example, changed so that it finds the lessons and the files that it
/// uses in their new places.
fn with_new_paths(text: &str, lesson: &Lesson, all: &[&Lesson]) -> Result<String> {
    let to_the_top = "../".repeat(lesson.folder.split('/').count());
    let mut text = text
        .replace(&format!("\"{to_the_top}fixtures/"), "\"fixtures/")
        .replace("\"../examples/", "\"../../examples/")
        .replace("\"../src/lib.rs\"", &format!("\"../../src/{}/mod.rs\"", module(lesson)));
    // The test of lesson 24 compiles that lesson's source again, and uses `extern crate self` to
    // replace lesson 23. Those aliases must now have the names of the modules.
    for earlier in all {
        let alias = |name: &str| format!("extern crate self as {name};");
        let aliases = format!("{}\n{}", alias(&module(earlier)), alias(&module(lesson)));
        text = text.replace(&alias(&earlier.package().replace('-', "_")), &aliases);
    }
    source::rename_crates(&text, &new_paths(all, LIBRARY))
}
