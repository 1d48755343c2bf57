//! Reading zip files and bulk downloads. The one lesson in each is skipped, so nothing is built.

use std::sync::LazyLock;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::*;

pub fn skipped() -> Vec<u8> {
    static SOURCE: LazyLock<String> = LazyLock::new(|| {
        let theirs = Folder::workspace();
        theirs.skip("1");
        theirs.read(CELLS)
    });
    SOURCE.clone().into_bytes()
}

/// For each submission in `archive`: its name, its id, and its error or the state of lesson 1.
fn grade(archive: &[u8]) -> Vec<Value> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, archive).unwrap();
    let arguments = ["grade", "--through=1", "--format=json", file.path().to_str().unwrap()];
    let grades = run(GRADER, repository(), &arguments).expect(0);
    let brief = |row: &Value| {
        let state =
            if row["error"].is_null() { &row["lessons"][0]["state"] } else { &row["error"] };
        json!([row["name"], row["id"], state])
    };
    serde_json::from_str::<Vec<Value>>(&grades).unwrap().iter().map(brief).collect()
}

#[test]
fn a_workspace_is_found_however_it_was_zipped() {
    let source = skipped();
    for name in [
        CELLS,
        "ada/my sudoku/lessons/01-cells/src/lib.rs",
        "ada_2026_09_work/lessons/01-cells/src/lib.rs",
        r"work\lessons\01-cells\src\lib.rs",
        "01-cells/src/lib.rs",
        "1.rs",
        "week 1/Lesson 01 (2).RS",
        "lesson_1.rs",
        "01-cells.rs",
    ] {
        let other_files = [
            "__MACOSX/x/._lib.rs",
            ".DS_Store",
            "target/debug/tutor",
            "report_2026_10_14.pdf",
            "pictures/1.png",
        ];
        let archive = zipped(other_files.into_iter().chain([name]).map(|name| (name, &source)));
        assert_eq!(grade(&archive), [json!([null, null, "skipped"])], "{name}");
    }
}

#[test]
fn a_dated_zip_is_not_a_download() {
    let archive =
        zipped([("sudoku_2026_10_14.zip", zipped([(CELLS, skipped())])), ("/", Vec::new())]);
    assert_eq!(grade(&archive), [json!([null, null, "skipped"])]);
}

#[test]
fn a_download_from_canvas_has_a_row_for_each_student() {
    let source = skipped();
    let work = zipped([(CELLS, &source)]);
    let download = zipped([
        ("alpha_101_9001_submission.zip", &work),
        ("bravo_two_LATE_102_9002_my_1_2_work-1.zip", &work),
        ("charlie_103_9003_lesson-01-1.rs", &source),
        ("charlie_103_9004_essay.pdf", &source),
        ("delta_104_text.html", &source),
        ("echo_105_9005_work.zip", &source),
        ("LATE_anon_aB3xZ_9006_work.zip", &work),
        ("index.html", &source),
    ]);
    let rows = grade(&download);
    let expected = [["alpha", "101"], ["anon", "aB3xZ"], ["bravo_two", "102"], ["charlie", "103"]];
    assert_eq!(rows[..4], expected.map(|[name, id]| json!([name, id, "skipped"])));
    assert_says(&rows[4].to_string(), &["delta", "104", "text.html"]);
    assert_says(&rows[5].to_string(), &["echo", "work.zip: it is not a valid zip file"]);
    assert_eq!(
        rows[6..],
        [json!([null, null, "its name does not say which student it belongs to"])]
    );
}

#[test]
fn a_number_in_a_groups_name_or_a_files_name_is_not_a_students_id() {
    let source = skipped();
    let download = zipped([
        ("team_2_101_9001_1.rs", &source),
        ("team_3_LATE_102_9002_1.rs", &source),
        ("ada_103_9003_01_cells.rs", &source),
        ("bob_104_9004_1_cells.rs", &source),
    ]);
    let expected = [["ada", "103"], ["bob", "104"], ["team_2", "101"], ["team_3", "102"]];
    assert_eq!(grade(&download), expected.map(|[name, id]| json!([name, id, "skipped"])));
}

#[test]
fn a_download_from_moodle_has_a_row_for_each_student() {
    let source = skipped();
    let work = zipped([(CELLS, &source)]);
    let download = zipped([
        ("Älpha One_11_assignsubmission_file/submission.zip", &work),
        ("Älpha One_11_assignsubmission_onlinetext/onlinetext.html", &source),
        ("Bravo Two_12_assignsubmission_file_/lessons/01-cells/src/lib.rs", &source),
        ("Bravo Two_13_assignsubmission_file_work.zip", &work),
        ("Group 4_14_assignsubmission_file_01.rs", &source),
    ]);
    let expected =
        [["Bravo Two", "12"], ["Bravo Two", "13"], ["Group 4", "14"], ["Älpha One", "11"]];
    assert_eq!(grade(&download), expected.map(|[name, id]| json!([name, id, "skipped"])));
}

#[test]
fn a_students_name_stays_text() {
    let (course, source) = (Folder::course(), skipped());
    let names = ["=cmd()\u{1b}[2J_1", "Same_2", "same_2"];
    let download =
        zipped(names.map(|name| (format!("{name}_assignsubmission_file/1.rs"), &source)));
    fs::write(course.root.join("in.zip"), download).unwrap();
    let run = course.grader("grade --through 1 --format csv --feedback out in.zip");
    assert!(!run.err.contains('\u{1b}'));
    assert_says(&run.expect(0), &["\n'=cmd() (1),0,,skipped,'=cmd(),1,0,1,0\n"]);
    for file in ["cmd-1", "Same-2", "same-2-2"] {
        assert_says(
            &course.read(&format!("out/{file}-feedback.txt")),
            &["Score: 0 of 1", "borrowed"],
        );
    }
}

#[test]
fn an_archive_that_is_unsafe_unclear_or_past_a_limit_is_refused() {
    let source = skipped();
    let with = |name: &str| zipped([(CELLS, &source), (name, &source)]);
    let nest = |inner: Vec<u8>, _| zipped([("inner.zip", inner)]);
    // Makes an archive whose directory states a false size for the first entry.
    let claiming = |size: u32| {
        let mut archive = zipped([(CELLS, &source)]);
        let header = archive.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        archive[header + 24..][..4].copy_from_slice(&size.to_le_bytes());
        archive
    };
    let mut many = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for number in 0..=100_000 {
        many.add_directory(number.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
    }
    for (archive, cause) in [
        (with("../outside.rs"), "leads out of the zip file"),
        (with(r"a\..\..\outside.rs"), "leads out of the zip file"),
        (with("/outside.rs"), "leads out of the zip file"),
        (nest(claiming(2 << 30), 0), "more than 1 GB"),
        (claiming(10), "cannot unpack"),
        ((0..4).fold(with("x"), nest), "more than 3 deep"),
        (many.finish().unwrap().into_inner(), "more than 100000 entries"),
        (with("x")[..200].to_vec(), "not a valid zip file"),
        (zipped([("1.rs", &source), ("01.rs", &source)]), "both 01.rs and 1.rs"),
        (zipped([("1.rs", &source), ("new.zip", &with("x"))]), "both 1.rs and new.zip/lessons"),
    ] {
        assert_says(&grade(&archive)[0].to_string(), &[cause]);
    }
}
