//! Reading and editing `Cargo.toml` files.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use crate::files::{self, Files};
use crate::language::CASES;

/// The root manifest in `files`, without the members, dependencies and profile settings that the
/// packages in `files` do not use.
pub fn trimmed(files: &Files) -> Result<String> {
    let root = files.get("Cargo.toml").context("Cargo.toml is missing")?;
    let mut root = parse(root).context("in Cargo.toml")?;
    let mut used = BTreeSet::new();
    for (path, content) in files.iter().filter(|(path, _)| path.ends_with("/Cargo.toml")) {
        used.extend(packages_named(&parse(content).with_context(|| format!("in {path}"))?));
    }

    let workspace = table(&mut root, &["workspace"]).context("Cargo.toml has no [workspace]")?;
    // Cargo refuses a pattern that matches nothing.
    let has_electives = files.keys().any(|path| path.starts_with("lessons/electives/"));
    let electives = has_electives.then_some("lessons/electives/*/*");
    let optional = [CASES, "lessons/rust-primer"].into_iter();
    let optional = optional.filter(|folder| files.contains_key(&format!("{folder}/Cargo.toml")));
    let members = ["lessons/[0-9]*"].into_iter().chain(electives).chain(optional);
    let members = members.chain(["cli/grader", "cli/tutor", "fixtures"]);
    workspace.insert("members", toml_edit::value(members.collect::<Array>()));
    retain(table(&mut root, &["workspace", "dependencies"]), |name| used.contains(name));
    // A learner's own helpers need no documentation, and a learner could mistake the warning for a
    // clue about a failing test.
    retain(table(&mut root, &["workspace", "lints", "rust"]), |lint| {
        lint.replace('-', "_") != "missing_docs"
    });
    for (_, profile) in table(&mut root, &["profile"]).into_iter().flat_map(|all| all.iter_mut()) {
        let overrides = profile.as_table_like_mut().and_then(|profile| profile.get_mut("package"));
        // Cargo warns about an override that matches no package. The package may be written as
        // `name@version`.
        retain(overrides.and_then(Item::as_table_like_mut), |spec| {
            spec == "*" || spec.split(['@', ':']).next().is_some_and(|name| used.contains(name))
        });
    }
    Ok(root.to_string())
}

/// How a handout differs from the whole course. These settings are stored in its root manifest.
#[derive(Clone, Copy, PartialEq)]
pub struct HandoutSettings {
    /// The number of the first lesson to write. The lessons before it come solved.
    pub from: usize,
    /// Whether the handout has the reference solutions of the lessons to write.
    pub has_solutions: bool,
    /// Whether the handout has the last numbered lesson of the course.
    pub has_last_lesson: bool,
    /// Whether a student must do one of the handout's tracks.
    pub requires_track: bool,
}

/// The keys of the table that holds those settings.
const HANDOUT: [&str; 3] = ["workspace", "metadata", "handout"];

/// Reads the settings from a root manifest. The default of each is its value in the whole course.
pub fn handout_settings(root: &[u8]) -> Result<HandoutSettings> {
    let mut root = parse(root)?;
    let stated = table(&mut root, &HANDOUT);
    let get = |key| stated.as_ref()?.get(key);
    Ok(HandoutSettings {
        from: get("from").and_then(Item::as_integer).map_or(1, |from| from as usize),
        has_solutions: get("solutions").and_then(Item::as_bool) != Some(false),
        has_last_lesson: get("whole").and_then(Item::as_bool) != Some(false),
        requires_track: get("track").and_then(Item::as_bool) == Some(true),
    })
}

/// The workspace's version, from a root manifest.
pub fn version(root: &[u8]) -> Option<String> {
    let root = parse(root).ok()?;
    Some(root.get("workspace")?.get("package")?.get("version")?.as_str()?.to_string())
}

/// Parses a manifest, or any other TOML file.
pub fn parse(content: &[u8]) -> Result<DocumentMut> {
    Ok(files::text(content).parse()?)
}

/// Whether the learner's manifest, `mine`, is valid TOML and has every setting of `original`. It
/// may have more settings, and its profiles, lints and default members may differ.
pub fn is_intact(mine: &[u8], original: &[u8]) -> bool {
    let (Ok(mine), Ok(mut needed)) = (parse(mine), parse(original)) else { return false };
    needed.remove("profile");
    retain(table(&mut needed, &["workspace"]), |key| key != "default-members");
    // The members inherit this table, so it must exist, but its content does not matter.
    retain(table(&mut needed, &["workspace", "lints"]), |_| false);
    covers(mine.as_item(), needed.as_item())
}

/// Whether `mine` has every key, value and list entry that `needed` has.
fn covers(mine: &Item, needed: &Item) -> bool {
    if let Some(needed) = needed.as_table_like() {
        let has = |(key, needed)| mine.get(key).is_some_and(|mine| covers(mine, needed));
        return mine.is_table_like() && needed.iter().all(has);
    }
    // Spacing, comments and the kind of quote do not count.
    let plain = |value: &Value| {
        value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), String::from)
    };
    match (mine.as_value(), needed.as_value()) {
        (Some(Value::Array(mine)), Some(Value::Array(needed))) => {
            needed.iter().all(|needed| mine.iter().any(|mine| plain(mine) == plain(needed)))
        }
        (mine, needed) => mine.map(plain) == needed.map(plain),
    }
}

/// A three-way merge of manifests. `old` and `new` are two versions from the course, and `mine` is
/// the learner's edit of `old`.
///
/// The result is `new`, with each key and list entry that the learner added, and with each value
/// that only the learner changed.
pub fn merged(old: &[u8], mine: &[u8], new: &[u8]) -> Result<String> {
    let mut merged = parse(new)?;
    merge_into(parse(old)?.as_item(), parse(mine)?.as_item(), merged.as_item_mut());
    Ok(merged.to_string())
}

fn merge_into(old: &Item, mine: &Item, new: &mut Item) {
    if let (Some(old), Some(mine), Some(new)) =
        (old.as_array(), mine.as_array(), new.as_array_mut())
    {
        let lacks =
            |list: &Array, entry: &Value| list.iter().all(|other| other.as_str() != entry.as_str());
        let added: Vec<_> =
            mine.iter().filter(|entry| lacks(old, entry) && lacks(new, entry)).collect();
        new.extend(added.into_iter().cloned());
    }
    if !mine.is_table_like() && !mine.is_array() && covers(old, new) {
        new.clone_from(mine);
    }
    let (Some(mine), Some(new)) = (mine.as_table_like(), new.as_table_like_mut()) else { return };
    for (key, item) in mine.iter() {
        match (old.get(key), new.get_mut(key)) {
            (old, Some(new)) => merge_into(old.unwrap_or(&Item::None), item, new),
            (None, None) => drop(new.insert(key, item.clone())),
            (Some(_), None) => {}
        }
    }
}

/// The name of a member, and the names of its dependencies of every kind and for every platform.
fn packages_named(member: &DocumentMut) -> Vec<String> {
    let platforms = member.get("target").and_then(Item::as_table_like);
    let platforms = platforms.into_iter().flat_map(|all| all.iter()).map(|(_, platform)| platform);
    let lists = platforms.chain([member.as_item()]).flat_map(|section| {
        ["dependencies", "dev-dependencies", "build-dependencies"].map(|kind| section.get(kind))
    });
    let names = lists.flatten().filter_map(Item::as_table_like).flat_map(|list| list.iter());
    let own = member.get("package").and_then(|package| package.get("name")?.as_str());
    names.map(|(name, _)| name).chain(own).map(String::from).collect()
}

fn table<'a>(manifest: &'a mut DocumentMut, keys: &[&str]) -> Option<&'a mut dyn TableLike> {
    let top = manifest.as_item_mut().as_table_like_mut()?;
    keys.iter().try_fold(top, |table, key| table.get_mut(key)?.as_table_like_mut())
}

fn retain(table: Option<&mut dyn TableLike>, is_wanted: impl Fn(&str) -> bool) {
    let Some(table) = table else { return };
    let keys: Vec<String> = table.iter().map(|(key, _)| key.to_string()).collect();
    for key in keys.iter().filter(|key| !is_wanted(key)) {
        table.remove(key);
    }
}
