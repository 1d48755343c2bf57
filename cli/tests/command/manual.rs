//! Checks the examples and the options in the README, the help and the reference pages. The other
//! examples are run when the book is generated.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use pretty_assertions::assert_eq;

use crate::{shell, sudoku};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn page(path: &str) -> String {
    fs::read_to_string(Path::new(PROJECT).join(path)).unwrap()
}

/// The text of the first fenced block of a language.
fn fenced<'a>(page: &'a str, language: &str) -> &'a str {
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

/// The commands that `sudoku --help` lists.
fn commands() -> Vec<String> {
    let help = sudoku("--help", &[]).out;
    let listed =
        help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<_> =
        names.filter(|name| !["", "help"].contains(name)).map(String::from).collect();
    assert_eq!(names.len(), sudoku_cli::command_line().get_subcommands().count());
    names
}

#[test]
fn the_help_of_every_command_has_an_example_that_works() {
    for name in commands() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("puzzles.txt"), fixtures::MEDIUM).unwrap();
        fs::write(
            folder.path().join("game.sdk"),
            sudoku("convert --to sdk", &[fixtures::EASY]).out,
        )
        .unwrap();
        let help = sudoku(&format!("{name} --help"), &[]).out;
        let example = help.split_once("Example:").unwrap().1.trim();
        let run = shell(example, folder.path());
        assert!(
            example.contains(&format!("sudoku {name}")) && run.status == 0,
            "{example}: {run:?}"
        );
    }
}

#[test]
fn the_readmes_commands_print_what_it_shows() {
    let readme = page("README.md");
    let examples: Vec<_> = fenced(&readme, "console").split("$ ").skip(1).collect();
    assert!(!examples.is_empty());
    for (script, output) in examples.into_iter().map(|example| example.split_once('\n').unwrap()) {
        let run = shell(script, Path::new(PROJECT));
        assert_eq!((&*run.out, run.status), (output, 0));
    }
}

#[test]
fn the_example_of_printing_makes_its_file() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        shell(fenced(&page("book/src/reference/printing.md"), "sh"), folder.path()).status,
        0
    );
    assert!(fs::read(folder.path().join("week.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn the_reference_and_the_help_name_the_same_options() {
    let options = |text: &str| {
        let words = text.split(|symbol: char| !symbol.is_ascii_alphabetic() && symbol != '-');
        let is_option = |word: &&str| {
            word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
        };
        words.filter(is_option).map(String::from).collect::<BTreeSet<_>>()
    };
    let help = |name: &String| sudoku(&format!("{name} --help"), &[]).out;
    let help: String = commands().iter().map(help).collect();
    let pages = ["command-line", "formats", "rating", "setting", "data-sets", "boards", "printing"]
        .map(|name| page(&format!("book/src/reference/{name}.md")));
    // Ignore generated output, such as the help itself. An option that appears only there has not
    // been explained.
    let written = |part: &str| {
        let (own, block) = part.split_once("<!-- generated: ").unwrap_or((part, ""));
        format!("{own}{}\n", block.lines().next().unwrap_or_default())
    };
    let about_sudoku = pages
        .concat()
        .split("<!-- end -->")
        .map(written)
        .collect::<String>()
        .lines()
        .filter(|line| !line.contains("cargo ") && !line.contains("tar "))
        .collect::<Vec<_>>()
        .join("\n");
    assert_eq!(options(&about_sudoku), options(&help));
}
