//! Checks that the command never damages its input files, and never sends control characters to the
//! terminal.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use fixtures::*;
use pretty_assertions::assert_eq;
use tempfile::TempDir;

use crate::{command, finish, shell};

const READING_COMMANDS: [&str; 9] = [
    "solve",
    "check",
    "count",
    "candidates",
    "convert",
    "rate",
    "explain",
    "hint",
    "print -o a.pdf",
];

/// A folder with one puzzle in the file `name`, and the links `soft.svg` and `hard.svg` to that.
fn folder_with(name: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, format!("{EASY}\n")).unwrap();
    symlink(&file, folder.path().join("soft.svg")).unwrap();
    fs::hard_link(&file, folder.path().join("hard.svg")).unwrap();
    folder
}

fn read(folder: impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

/// Runs a script that must be refused, with the file `name` untouched.
fn assert_refused(script: &str, name: &str) {
    let folder = folder_with(name);
    // The limit keeps a command that does read its own output from filling the disk.
    let run = shell(&format!("ulimit -f 100; {script}"), folder.path());
    assert!(run.status == 2 && run.err.contains("this input is also"), "{script}: {run:?}");
    assert_eq!(read(&folder, name), format!("{EASY}\n"), "{script}");
}

#[test]
fn no_command_appends_to_its_input() {
    for name in READING_COMMANDS {
        assert_refused(&format!("sudoku {name} x.txt >> x.txt"), "x.txt");
    }
}

#[test]
fn a_link_or_a_redirection_does_not_hide_the_input() {
    let later = format!("--format csv {HARD} x.txt");
    for input in ["soft.svg", "hard.svg", "< x.txt", "- < hard.svg", "/dev/stdin < x.txt", &later] {
        assert_refused(&format!("sudoku solve {input} >> x.txt"), "x.txt");
    }
}

#[test]
fn diagnostics_are_not_read_back_as_input() {
    let folder = folder_with("x.txt");
    assert_eq!(shell("sudoku solve x.txt 2>> x.txt", folder.path()).answers(), (vec![], 2));
    assert!(read(&folder, "x.txt").contains("this input is also standard error"));
}

#[test]
fn print_does_not_replace_its_input() {
    assert_refused("sudoku print -o x.txt x.txt", "x.txt");
    for arguments in ["x.svg x.svg", "soft.svg x.svg", "x.svg hard.svg", "x.svg < x.svg"] {
        assert_refused(&format!("sudoku print -o {arguments}"), "x.svg");
    }
}

#[test]
fn a_device_or_a_named_pipe_is_not_taken_for_a_shared_file() {
    let folder = folder_with("x.txt");
    let null = shell("sudoku solve < /dev/null > /dev/null", folder.path());
    assert!(null.err.starts_with("<stdin>: no puzzle found"), "{null:?}");
    let script = "mkfifo pipe; cat x.txt > pipe & sudoku solve pipe > out.txt";
    assert_eq!(shell(script, folder.path()).status, 0);
    assert_eq!(read(&folder, "out.txt").trim(), EASY_SOLVED);
}

#[test]
fn print_keeps_the_old_file_if_any_input_cannot_be_read() {
    let folder = folder_with("x.txt");
    fs::write(folder.path().join("old.pdf"), "good").unwrap();
    for inputs in ["absent.txt", "x.txt absent.txt", "absent.txt x.txt", "x.txt /"] {
        let run = shell(&format!("sudoku print -o old.pdf {inputs}"), folder.path());
        assert!(run.status == 2 && run.err.contains("old.pdf: not "), "{inputs}: {run:?}");
        assert_eq!(read(&folder, "old.pdf"), "good");
    }
    assert_eq!(
        shell("sudoku print --partial -o new.svg x.txt absent.txt", folder.path()).status,
        2
    );
    assert!(read(&folder, "new.svg").contains("No. 1"));
}

#[test]
fn a_signal_that_ends_print_leaves_no_temporary_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.pdf"), "good").unwrap();
    // The system sends SIGXFSZ in the middle of the write.
    let script = format!("ulimit -c 0; ulimit -f 1; sudoku print -o old.pdf {EASY}; exit $?");
    let run = shell(&script, folder.path());
    assert!(run.status == 2 && run.err.starts_with("old.pdf: "), "{run:?}");
    assert_eq!(read(&folder, "old.pdf"), "good");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// Control characters that would clear the screen in two ways, ring the bell, and return to the
/// start of the line.
const CONTROLS: &str = "\u{1b}[2J\u{9b}2J\u{7}\u{7f}\r";

fn assert_printable(text: &str) {
    assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
}

#[test]
fn control_characters_in_a_files_name_or_content_are_escaped() {
    let folder = tempfile::tempdir().unwrap();
    let name = format!("a{CONTROLS}\n.txt");
    let stray = format!("{}\u{1b}{}", &EASY[..40], &EASY[41..]);
    let text = [&format!("Title {CONTROLS}"), EASY, CLASHING, &stray, "12"].join("\n");
    fs::write(folder.path().join(&name), text).unwrap();
    fs::write(folder.path().join("b.json"), format!("{{\"puzzle\": {CONTROLS}}}")).unwrap();
    fs::write(folder.path().join("c.xml"), format!("<opensudoku><a></{CONTROLS}>")).unwrap();
    for format in ["line", "grid", "json", "csv", "svg"] {
        let mut solve = command(&format!("solve --format {format} b.json c.xml"));
        solve.args([&name, &format!("absent{CONTROLS}")]).current_dir(&folder);
        let run = finish(solve, "");
        assert_printable(&run.out);
        assert_printable(&run.err);
        assert!(run.err.contains(r"a\u{1b}[2J\u{9b}2J\u{7}\u{7f}\r\n.txt:"), "{}", run.err);
    }
}

#[test]
fn json_keeps_the_true_name_of_a_file() {
    let name = format!("a{CONTROLS}");
    let folder = folder_with(&name);
    let mut check = command("check --format json");
    check.arg(&name).current_dir(&folder);
    let row: serde_json::Value = serde_json::from_str(&finish(check, "").out).unwrap();
    assert_eq!(row["source"], *name);
}

#[test]
fn control_characters_in_a_bad_argument_are_escaped() {
    for (arguments, start) in [("solve", "--"), ("", ""), ("solve --from", ""), ("print -o", "")] {
        let mut sudoku = command(arguments);
        // Turn on colour, because without it the escape codes would be stripped from the output
        // anyway.
        sudoku.arg(format!("{start}x{CONTROLS}")).env("CLICOLOR_FORCE", "1");
        let run = finish(sudoku, "");
        assert!(run.status == 2 && run.err.contains(r"x\u{1b}[2J\u{9b}"), "{run:?}");
        assert!(!run.err.contains("\u{1b}[2J") && !run.err.contains(['\u{9b}', '\u{7}', '\r']));
    }
}
