//! The `Cargo.toml` of an exported crate.

use anyhow::{Context, Result, bail};
use toml_edit::{DocumentMut, InlineTable, Item};
use tutor_core::course::Lesson;
use tutor_core::testing::builder::FIXTURES;
use tutor_core::{files, manifest};

use crate::workspace::Workspace;

const START: &str = r#"[package]
name = "my-solver"
version = "0.1.0"
edition = "2024"

[dependencies]

[dev-dependencies]

# Without optimisation, a search is many times slower.
[profile.dev]
opt-level = 1

# The small crates in fixtures/ take these settings from here.
[workspace.package]

[workspace.dependencies]

[workspace.lints]
"#;

/// The text of the manifest for these lessons. `own_tests` has the name and the path of each test
/// program that cargo would not find by itself.
pub fn write(
    workspace: &Workspace,
    lessons: &[&Lesson],
    own_tests: &[(String, String)],
) -> Result<String> {
    let read = |folder: &str| {
        let content = files::read(&workspace.root.join(folder), "Cargo.toml")?.unwrap_or_default();
        manifest::parse(&content).with_context(|| format!("in {folder}/Cargo.toml"))
    };
    let root = read(".")?;
    let shared = |name: &str| root.get("workspace")?.get("dependencies")?.get(name);
    let mut out: DocumentMut = START.parse()?;

    for lesson in lessons {
        let member = read(&lesson.folder)?;
        for kind in ["dependencies", "dev-dependencies"] {
            for (name, own) in entries(member.get(kind)) {
                if lessons.iter().any(|lesson| lesson.package() == name) {
                    continue;
                }
                let shared = shared(name).filter(|_| own.get("workspace").is_some());
                let entry = merged([out[kind].get(name), shared, Some(own)]);
                if entry.contains_key("path")
                    && FIXTURES.iter().all(|(fixture, _)| *fixture != name)
                {
                    bail!(
                        "lesson {} depends on `{name}` by a path, and `export` does not copy that \
                         folder; move the code that you need into the lesson's src/",
                        lesson.name
                    );
                }
                out[kind][name] = match entry.get("version") {
                    Some(version) if entry.len() == 1 => toml_edit::value(version.clone()),
                    _ => toml_edit::value(entry),
                };
            }
        }
    }

    for (key, value) in entries(root.get("workspace").and_then(|table| table.get("package"))) {
        out["workspace"]["package"][key] = value.clone();
    }
    for (_, folder) in FIXTURES {
        for (name, _) in entries(read(folder)?.get("dependencies")) {
            out["workspace"]["dependencies"][name] = shared(name).cloned().unwrap_or_default();
        }
    }
    let test =
        |(name, path): &(String, String)| format!("\n[[test]]\nname = {name:?}\npath = {path:?}\n");
    Ok(out.to_string() + &own_tests.iter().map(test).collect::<String>())
}

/// The keys and the values of a table, which may be missing.
fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    table.and_then(Item::as_table_like).into_iter().flat_map(|table| table.iter())
}

/// Merges several entries for the same dependency into one, which has the features of them all.
fn merged(listed: [Option<&Item>; 3]) -> InlineTable {
    let mut all = InlineTable::new();
    for entry in listed.into_iter().flatten() {
        if let Some(version) = entry.as_str() {
            all.insert("version", version.into());
        }
        for (key, value) in entries(Some(entry)) {
            match (all.get_mut(key).and_then(|value| value.as_array_mut()), value.as_value()) {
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
