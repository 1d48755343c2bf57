//! Imports run one way: no file needs another that needs it back, however many lie between.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;

use crate::chain::{manifest, root};
use crate::import_graph::{Graph, graph};

/// The circles that are there because the algorithm is recursive.
const ALLOWED: [&[&str]; 1] = [
    // A forcing chain is proved from what follows from an assumption. In a nested chain, some of
    // that follows by a forcing chain.
    &[
        "solver-core/src/logic/chains/follower.rs",
        "solver-core/src/logic/chains/forcing.rs",
        "solver-core/src/logic/chains/nested.rs",
    ],
];

/// The graph of the workspace's crate that starts at `file`.
fn graph_of(file: &Path) -> Graph {
    graph(file, &|file| fs::read_to_string(root().join(file)).ok())
}

/// The first file of each library, program, example and test in the workspace.
fn crate_roots() -> Vec<PathBuf> {
    let inside = |folder: &Path| {
        let entries = fs::read_dir(root().join(folder)).into_iter().flatten();
        Vec::from_iter(entries.map(|entry| folder.join(entry.unwrap().file_name())))
    };
    let workspace = manifest(root());
    let members = workspace["workspace"]["members"].as_array().unwrap().iter();
    let packages = members.map(|it| it.as_str().unwrap()).flat_map(|member| {
        member.strip_suffix("/*").map_or(vec![member.into()], |all| inside(all.as_ref()))
    });
    let files = packages.flat_map(|package| {
        let folders = ["src/bin", "examples", "tests"].map(|folder| inside(&package.join(folder)));
        let programs = folders.into_iter().flatten().flat_map(|it| [it.join("main.rs"), it]);
        programs.chain(["src/lib.rs", "src/main.rs"].map(|file| package.join(file)))
    });
    let is_rust = |file: &PathBuf| file.extension().is_some_and(|it| it == "rs");
    files.filter(|file| is_rust(file) && root().join(file).is_file()).collect()
}

/// Each group of files in which every one leads to every other.
fn circles(graph: &Graph) -> BTreeSet<Vec<&Path>> {
    let reach = |start: &Path| {
        let (mut reached, mut queue) = (BTreeSet::new(), Vec::from_iter(graph[start].keys()));
        while let Some(file) = queue.pop() {
            if reached.insert(file.as_path()) {
                queue.extend(graph[file].keys());
            }
        }
        reached
    };
    let circle = |file: &PathBuf| {
        Vec::from_iter(reach(file).into_iter().filter(|other| reach(other).contains(&**file)))
    };
    graph.keys().map(circle).filter(|circle| !circle.is_empty()).collect()
}

/// A line for each import within a circle.
fn describe(graph: &Graph, circle: &[&Path]) -> String {
    let lines = circle.iter().flat_map(|&file| {
        let needs = graph[file].iter().filter(|(other, _)| circle.contains(&other.as_path()));
        needs.map(|(other, item)| {
            format!("{} needs {item} of {}\n", file.display(), other.display())
        })
    });
    lines.collect()
}

#[test]
fn no_file_imports_one_that_imports_it_back() {
    let (mut allowed, mut others) = (0, Vec::new());
    for graph in crate_roots().iter().map(|file| graph_of(file)) {
        for circle in circles(&graph) {
            if ALLOWED.iter().any(|files| files.iter().map(Path::new).eq(circle.iter().copied())) {
                allowed += 1;
            } else {
                others.push(describe(&graph, &circle));
            }
        }
    }
    assert!(others.is_empty(), "these imports run in circles:\n\n{}", others.join("\n"));
    assert_eq!(allowed, ALLOWED.len(), "an allowed circle is no longer there");
}

#[test]
fn logic_imports_nothing_of_format() {
    let source = Path::new("solver-core/src");
    let mut graph = graph_of(&source.join("lib.rs"));
    graph.retain(|file, _| file.starts_with(source.join("logic")));
    assert!(!graph.is_empty());
    for (file, mut needs) in graph {
        needs.retain(|other, _| other.starts_with(source.join("format")));
        assert!(needs.is_empty(), "{file:?} needs {needs:?}");
    }
}

#[test]
fn a_circle_is_found_through_re_exports_globs_and_macros() {
    let circles_if_lib_has = |line: &str| {
        let modules = r#"mod a; mod b; #[path = "other.rs"] mod c;"#;
        let lib = format!("{modules} pub use a::A; pub use b::*; struct Root; {line}");
        let files = [
            ("lib.rs", lib.as_str()),
            ("a.rs", "use crate::B as Renamed; pub struct A(Renamed);"),
            ("b/mod.rs", "mod inner; pub use self::inner::B;"),
            ("b/inner.rs", "pub struct B; fn show() { dbg!(super::super::c::make()); }"),
            ("other.rs", "use super::*; pub fn make() -> Root { Root }"),
        ];
        let read = |file: &Path| Some(files.iter().find(|it| file == Path::new(it.0))?.1.into());
        let graph = graph(Path::new("lib.rs"), &read);
        Vec::from_iter(circles(&graph).iter().map(|circle| describe(&graph, circle)))
    };
    assert_eq!(circles_if_lib_has(""), [""; 0]);
    let circle = "a.rs needs B of b/inner.rs\nb/inner.rs needs make of other.rs\n\
                  lib.rs needs A of a.rs\nother.rs needs Root of lib.rs\n";
    assert_eq!(circles_if_lib_has("fn take(_: A) {}").concat().replace('\\', "/"), circle);
}
