//! `export`: a learner's lessons as one ordinary crate, with a module for each.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use toml_edit::{DocumentMut, InlineTable, Item};
use tutor_core::course::{DRIVER, Lesson};
use tutor_core::files::{self, Files};
use tutor_core::terminal::say;
use tutor_core::{layout, manifest, source};

use crate::progress::borrowed_note;
use crate::standing::first_unfinished;
use crate::workspace::Workspace;

const MANIFEST: &str = r#"[package]
name = "my-solver"
version = "0.1.0"
edition = "2024"

[dependencies]

# Unoptimised, a search is many times slower.
[profile.dev]
opt-level = 1

# This crate stands alone, even inside another's folder.
[workspace]
"#;

const LIB: &str = r#"//! A Sudoku engine, written one idea at a time.

#![allow(clippy::module_inception, reason = "a lesson and a file in it may share a name")]
"#;

const README: &str = "\
# My Sudoku solver

`cargo run -- puzzle.txt` solves and rates the puzzles in a file. It also takes the 81 cells
themselves, and with no argument it asks for the nine rows.

`src/lib.rs` is the library, with a module for each lesson. `src/main.rs` is the program, and
`src/input.rs` reads its puzzles. `cargo doc --open` shows what there is to build on.
";

pub fn export(workspace: &Workspace, folder: &Path) -> Result<()> {
    ensure!(
        workspace.course.terms.is_whole,
        "`export` needs every lesson, and this handout has not"
    );
    let place = layout::free_place(folder, "../my-solver")?;
    if let Some((lesson, _)) =
        first_unfinished(workspace, Some(workspace.course.last()), |_, _| {})?
    {
        let number = &lesson.name;
        bail!("lesson {number} does not pass yet; finish it, or `cargo tutor skip {number}`");
    }
    files::write_all(&place, &as_one_crate(workspace)?)?;
    let note = borrowed_note(&workspace.skipped(workspace.course.last())?);
    let note = note.map(|note| format!(" In it, {note}.")).unwrap_or_default();
    say!("Your solver is now a crate of its own.{note}\n");
    say!("    cd {}\n    cargo run", layout::as_typed(folder));
    Ok(())
}

/// `digit_sets` for `lessons/07-digit-sets`.
fn module(lesson: &Lesson) -> String {
    lesson.folder.split_once('-').map_or("", |(_, name)| name).replace('-', "_")
}

fn as_one_crate(workspace: &Workspace) -> Result<Files> {
    let course = &workspace.course;
    let mut out = Files::new();
    let mut paths = BTreeMap::from_iter(
        (course.lessons.iter())
            .map(|it| (it.package().replace('-', "_"), format!("crate::{}", module(it)))),
    );
    let mut lib = LIB.to_string();
    for lesson in &course.lessons {
        let name = module(lesson);
        paths.insert("crate".into(), format!("crate::{name}"));
        for (path, mut content) in files::read_tree(&workspace.root.join(lesson.path("src")), "")? {
            if path.ends_with(".rs") {
                let text = files::text(&content);
                if text.contains("fixtures::") {
                    let path = lesson.path(&format!("src/{path}"));
                    say!(
                        "Warning: {path} uses `fixtures`, which stays behind. Copy those puzzles in."
                    );
                }
                let renamed = source::rename_crates(&text, &paths);
                content = renamed.with_context(|| lesson.path(&format!("src/{path}")))?.into();
            }
            let path = if path == "lib.rs" { "mod.rs" } else { &path };
            out.insert(format!("src/{name}/{path}"), content);
        }
        lib += &format!("\n// Lesson {}: {}.\npub mod {name};\n", lesson.name, lesson.title);
    }
    lib += &format!("\npub use {}::*;\n", module(course.last()));

    let paths = [("driver", "input"), ("lesson_28", "my_solver")];
    let paths = BTreeMap::from(paths.map(|(from, to)| (from.to_string(), to.to_string())));
    let main = course.text(&format!("{DRIVER}/src/bin/exported.rs"))?;
    let main = source::rename_crates(&main, &paths)?.replacen("\n\n", "\n\nmod input;\n\n", 1);
    let made = [
        ("Cargo.toml", manifest(workspace)?),
        ("README.md", README.to_string()),
        (".gitignore", "target/\n".to_string()),
        ("src/lib.rs", lib),
        ("src/main.rs", main),
        ("src/input.rs", course.text(&format!("{DRIVER}/src/lib.rs"))?),
    ];
    out.extend(made.map(|(path, text)| (path.to_string(), text.into_bytes())));
    // The lock file keeps the versions that passed the tests. Cargo drops what is not used.
    for path in ["Cargo.lock", ".rustfmt.toml", "LICENSE-APACHE", "LICENSE-MIT"] {
        out.extend(files::read(&workspace.root, path)?.map(|file| (path.to_string(), file)));
    }
    Ok(out)
}

/// The crate's manifest, with what the lessons depend on besides each other.
fn manifest(workspace: &Workspace) -> Result<String> {
    let read = |path: &str| {
        let content = files::read(&workspace.root, path)?.unwrap_or_default();
        manifest::parse(&content).with_context(|| format!("in {path}"))
    };
    let (root, lessons) = (read("Cargo.toml")?, &workspace.course.lessons);
    let mut out: DocumentMut = MANIFEST.parse()?;
    for lesson in lessons {
        let member = read(&lesson.path("Cargo.toml"))?;
        let listed = member.get("dependencies").and_then(Item::as_table_like);
        for (name, own) in listed.into_iter().flat_map(|listed| listed.iter()) {
            if lessons.iter().any(|lesson| lesson.package() == name) {
                continue;
            }
            let shared = root.get("workspace").and_then(|it| it.get("dependencies")?.get(name));
            let shared = shared.filter(|_| own.get("workspace").is_some());
            let entry = merged([out["dependencies"].get(name), shared, Some(own)]);
            if entry.contains_key("path") {
                bail!(
                    "lesson {} depends on the folder of `{name}`, which would be left behind; \
                     move what it needs into its src/",
                    lesson.name
                );
            }
            out["dependencies"][name] = match entry.get("version") {
                Some(version) if entry.len() == 1 => toml_edit::value(version.clone()),
                _ => toml_edit::value(entry),
            };
        }
    }
    Ok(out.to_string())
}

/// Several entries for one dependency as one, with the features of all.
fn merged(entries: [Option<&Item>; 3]) -> InlineTable {
    let mut all = InlineTable::new();
    for entry in entries.into_iter().flatten() {
        if let Some(version) = entry.as_str() {
            all.insert("version", version.into());
        }
        for (key, value) in entry.as_table_like().into_iter().flat_map(|table| table.iter()) {
            match (all.get_mut(key).and_then(|it| it.as_array_mut()), value.as_value()) {
                (Some(features), Some(more)) => {
                    features.extend(more.as_array().into_iter().flatten().cloned())
                }
                (None, Some(value)) if key != "workspace" => drop(all.insert(key, value.clone())),
                _ => {}
            }
        }
    }
    all.fmt();
    all
}
