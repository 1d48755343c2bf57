//! Returning grades to Canvas and Moodle. Every lesson here is skipped, so nothing is built, and
//! every grade is 0. The test of a whole class checks other grades.

use pretty_assertions::assert_eq;
use tutor_core::files::text;

use crate::archives::skipped;
use crate::*;

pub const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Quiz (500),Week 1 (501),Current Score (2026)
,,,,,Manual Posting,
    Points Possible,,,,5.00,1.00,(read only)
\"Álpha, Zoë\",101,007,A,4.50,0.50,90.00
\"Bravo, Two\",102,b,A,,,
\"Charlie, Three\",2,c,A,EX,,
";

pub const MOODLE: &str = "\
Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 11,Älpha One,Submitted for grading - 2 days 3 hours late,,100.00,Yes,-
Participant 12,Bravo Two,No submission - Assignment is overdue by: 4 days,,100.00,Yes,-
";

pub const ALPHA: &str = "álphazoë_101_9001_1.rs";
pub const ALPHA_ON_MOODLE: &str = "Älpha One_11_assignsubmission_file/1.rs";
const WEEK_1: &str = "--column=501";

/// A folder with an exported gradebook and a bulk download.
pub struct Class(pub Folder);

impl Class {
    pub fn new(export: impl AsRef<[u8]>, uploads: &[&str]) -> Class {
        let content = |name: &str| match name.ends_with(".zip") {
            true => zipped([(CELLS, skipped())]),
            false => skipped(),
        };
        let download = zipped(uploads.iter().map(|name| (name, content(name))));
        let files = [("export.csv", export.as_ref().to_vec()), ("submissions.zip", download)];
        Class(Folder::holding(&files.map(|(name, content)| (name.into(), content)).into()))
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        let start = ["--dir", repository().to_str().unwrap(), "grade", "--through=1"];
        run(GRADER, &self.0.root, &[&start, arguments].concat())
    }

    pub fn grade(&self, options: &[&str]) -> Run {
        let _ = fs::remove_file(self.0.root.join("import.csv"));
        let outputs = ["--filled-gradebook=import.csv", "--feedback-zip=feedback.zip"];
        self.run(&[&["--gradebook=export.csv", "submissions.zip"], &outputs[..], options].concat())
    }

    pub fn filled(&self) -> String {
        self.0.read("import.csv")
    }

    pub fn feedback(&self) -> Files {
        unzipped(&fs::read(self.0.root.join("feedback.zip")).unwrap())
    }
}

fn canvas_with_zeros() -> String {
    let filled = CANVAS.replace("4.50,0.50", "4.50,0").replace("b,A,,", "b,A,,0");
    format!("\u{feff}{}", filled.replace("EX,", "EX,0"))
}

#[test]
fn only_the_assignments_column_of_a_canvas_gradebook_changes() {
    let class = Class::new(CANVAS, &[ALPHA]);
    for column in ["501", "week 1", "Week 1 (501)"] {
        let table = class.grade(&["--column", column]).expect(0);
        assert_says(&table, &["Bravo, Two (102)", "nothing was handed in"]);
        assert_eq!([class.filled(), class.0.read("export.csv")], [&canvas_with_zeros(), CANVAS]);
    }
}

#[test]
fn an_export_gives_the_same_result_however_it_was_saved() {
    let separated = |by| CANVAS.replace(',', by).replace(&format!("{by} "), ", ");
    let utf_16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    for export in [
        format!("\u{feff}{}", CANVAS.replace('\n', "\r\n")).into_bytes(),
        format!("My class\n\n{}", CANVAS.replace('\n', ",,\n,,,\n\n")).into(),
        format!("sep=;\n{}", separated(";")).into(),
        utf_16(&separated("\t")),
    ] {
        let class = Class::new(export, &[ALPHA]);
        class.grade(&[WEEK_1]).expect(0);
        assert_eq!(class.filled(), canvas_with_zeros());
    }
}

#[test]
fn a_gradebook_with_separate_first_and_last_names_gets_no_byte_order_mark() {
    let top = "LastName,FirstName,ID,Section,Week 1 (501)\nPoints Possible,,,,\"1,00\"\n";
    let class = Class::new(format!("{top}Álpha,Zoë,101,A,\n"), &[ALPHA]);
    class.grade(&[]).expect(0);
    assert_eq!(class.filled(), format!("{top}Álpha,Zoë,101,A,0\n"));
}

#[test]
fn a_wrong_export_or_an_unclear_match_is_refused_and_nothing_is_written() {
    let twice = [ALPHA, "other_101_9002_1.rs"];
    let cases: [(Vec<u8>, &[&str], &str); 11] = [
        (b"name,mark\n".into(), &[ALPHA], "neither a gradebook from Canvas"),
        (b"Student,ID\n\xe9,1".into(), &[ALPHA], "CSV UTF-8"),
        (CANVAS.replace(",102,", ",101,").into(), &[ALPHA], "Álpha, Zoë and Bravo, Two"),
        (CANVAS.replace(",102,", ",1E+02,").into(), &[ALPHA], "line 5: the ID of Bravo, Two"),
        (CANVAS.replace("EX,,", "EX").into(), &[ALPHA], "line 6 has 5 cells"),
        (CANVAS.replace("1.00", "0.00").into(), &[ALPHA], "is worth \"0.00\" points"),
        (CANVAS.replace("501", "502").into(), &[ALPHA], "Quiz (500)\n    Week 1 (502)"),
        (CANVAS.into(), &["x_7_9001_1.rs"], "no submission belongs to a student"),
        (CANVAS.into(), &[ALPHA_ON_MOODLE], "is from Moodle, but"),
        (CANVAS.into(), &twice, "both other (101) and álphazoë (101) belong to Álpha, Zoë"),
        (CANVAS.into(), &["team_2_101_9001_1.rs"], "Álpha, Zoë (101) or Charlie, Three (2)"),
    ];
    for (export, uploads, cause) in cases {
        let class = Class::new(export, uploads);
        assert_says(&class.grade(&[WEEK_1]).expect(2), &[cause]);
        assert!(!class.0.root.join("import.csv").exists());
    }
    assert_says(&Class::new(CANVAS, &[ALPHA]).grade(&[]).expect(2), &["use --column"]);
}

#[test]
fn the_export_is_never_overwritten() {
    let class = Class::new(MOODLE, &[ALPHA_ON_MOODLE]);
    for output in ["--filled-gradebook=./export.csv", "--feedback-zip=submissions.zip"] {
        let run = class.run(&["--gradebook=export.csv", output, "submissions.zip"]);
        assert_says(&run.expect(2), &["is one of the files to read"]);
    }
}

#[test]
fn no_other_file_is_overwritten_and_that_is_found_before_anything_is_written() {
    let class = Class::new(MOODLE, &[ALPHA_ON_MOODLE]);
    class.0.write("mine", "corrected by hand");
    for outputs in [
        ["--filled-gradebook=mine", "--feedback-zip=new"],
        ["--filled-gradebook=new", "--feedback-zip=mine"],
    ] {
        let run =
            class.run(&[&["--gradebook=export.csv", "submissions.zip"], &outputs[..]].concat());
        assert_says(&run.expect(2), &["mine already exists"]);
        assert!(class.0.read("mine") == "corrected by hand" && !class.0.root.join("new").exists());
    }
}

#[test]
fn a_student_with_an_extension_in_moodle_gets_no_zero() {
    let export =
        MOODLE.replace("Assignment is overdue by: 4 days", "Extension granted until: Friday");
    let class = Class::new(&export, &[ALPHA_ON_MOODLE]);
    assert_says(&class.grade(&[]).err, &["the student has an extension"]);
    assert_says(&class.filled(), &[export.lines().nth(2).unwrap()]);
}

#[test]
fn a_name_may_start_with_a_full_stop() {
    let uploads = [ALPHA_ON_MOODLE, ". Suharto_13_assignsubmission_file/1.rs"];
    assert_says(
        &Class::new(MOODLE, &uploads).run(&["submissions.zip"]).expect(0),
        &[". Suharto (13)"],
    );
}

#[test]
fn no_formula_follows_a_semicolon() {
    let uploads = [ALPHA_ON_MOODLE, "Bo;=1+1;_13_assignsubmission_file/1.rs"];
    let csv = Class::new(MOODLE, &uploads).run(&["--format=csv", "submissions.zip"]).expect(0);
    assert!(csv.contains("Bo;'=1+1;") && !csv.contains(";="), "{csv}");
}

#[test]
fn a_cell_is_kept_if_its_grade_is_uncertain_and_the_instructor_is_told() {
    let no_zero = "Bravo, Two (102): no submission has this id";
    let cases: [(String, &[&str], &str); 6] = [
        (CANVAS.replace("b,A,,", "b,A,,EX"), &[ALPHA], "(102): the student is excused"),
        (CANVAS.replace("b,A,,", "b,A,,N/A"), &[ALPHA], "(102): Canvas shows N/A"),
        (CANVAS.replace("b,A,,", "b,A,,1"), &[ALPHA], "already has a grade"),
        (CANVAS.into(), &[ALPHA, "bravotwo_102_9002_essay.pdf"], "could not be graded"),
        (CANVAS.into(), &[ALPHA, "gone_7_9002_1.rs"], "gone (7): it belongs to nobody"),
        (CANVAS.into(), &["team_3_101_9001_1.rs"], no_zero),
    ];
    for (export, uploads, reason) in cases {
        let class = Class::new(&export, uploads);
        assert_says(&class.grade(&[WEEK_1]).err, &[reason]);
        assert_says(&class.filled(), &[export.lines().nth(4).unwrap(), "4.50,0,"]);
    }
}

#[test]
fn the_gradebook_shows_which_number_in_a_name_is_the_students_id() {
    let class = Class::new(CANVAS, &["charliethree_2_101_2026_work.zip"]);
    assert_says(&class.grade(&[WEEK_1]).expect(0), &["charliethree (2)"]);
}

#[test]
fn a_students_own_folder_is_matched_by_its_name() {
    let class = Class::new(CANVAS, &[]);
    for folder in ["Two Bravo", "101"] {
        class.0.write(&format!("{folder}/1.rs"), &text(&skipped()));
    }
    let grade = || class.run(&["--gradebook=export.csv", WEEK_1, "Two Bravo", "101"]);
    assert_eq!(grade().expect(0).matches("nothing was handed in").count(), 1);
    class.0.edit("export.csv", "Charlie, Three", "Bravo, Two");
    assert_says(&grade().expect(2), &["Bravo, Two (102) or Bravo, Two (2)"]);
}

#[test]
fn feedback_for_canvas_has_the_students_id_and_the_files_id_as_its_first_numbers() {
    let uploads = ["team_3_101_9001_work.zip", "b_LATE_102_9002_1.rs", "charliethree_2_text.html"];
    let class = Class::new(CANVAS, &uploads);
    assert_says(&class.grade(&[WEEK_1]).err, &["feedback to for:\n    charliethree (2)"]);
    let feedback = class.feedback();
    let names = ["bravotwo_102_9002_feedback.txt", "álphazoë_101_9001_feedback.zip"];
    assert!(feedback.keys().eq(names), "{:?}", feedback.keys());
    assert_says(&text(&unzipped(&feedback[names[1]])["feedback.txt"]), &["Score: 0 of 1"]);
}

#[test]
fn a_moodle_worksheet_is_filled_in() {
    let class = Class::new(MOODLE, &[ALPHA_ON_MOODLE]);
    assert_says(&class.grade(&[]).expect(0), &["\n    late\n"]);
    assert_eq!(class.filled(), format!("\u{feff}{}", MOODLE.replace(",,100", ",0,100")));
    let feedback = &class.feedback()["älphaone_11_assignsubmission_file_feedback.txt"];
    assert_says(&text(feedback), &["0/1 × 100 = 0."]);
}

#[test]
fn an_id_from_moodle_must_have_the_same_name_unless_the_names_are_hidden() {
    let class = Class::new(MOODLE, &["Team_11_assignsubmission_file/1.rs"]);
    assert_says(&class.grade(&[]).expect(2), &["Team (11) has the id of Älpha One (11)"]);
    Class::new(MOODLE, &["Participant_11_assignsubmission_file/1.rs"]).grade(&[]).expect(0);
}

#[test]
fn moodles_status_can_prevent_a_zero() {
    for (export, reason) in [
        (MOODLE.replace("No submission", "Submitted for grading"), "the download does not"),
        (MOODLE.replace("days,,100.00,Yes", "days,,100.00,No"), "cannot be changed"),
    ] {
        let class = Class::new(export, &[ALPHA_ON_MOODLE]);
        assert_says(&class.grade(&[]).err, &[reason]);
        assert_says(&class.filled(), &["4 days,,100"]);
    }
}

#[test]
fn every_member_of_a_moodle_group_gets_the_groups_grade_and_feedback() {
    let export = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,A,team_1,,1\n\
                  Participant 12,B,team_1,,1\nParticipant 13,C,team_2,1,1\n";
    // The group's id happens to be the id of a student in another group.
    let uploads = ["team 1_13_assignsubmission_file/1.rs"];
    let class = Class::new(export, &uploads);
    class.grade(&[]).expect(0);
    assert_eq!(class.filled(), format!("\u{feff}{}", export.replace(",,", ",0,")));
    assert!(class.feedback().keys().map(|name| &name[..4]).eq(["a_11", "b_12"]));

    let alike = Class::new(export.replace("team_2", "Team 1"), &uploads);
    assert_says(&alike.grade(&[]).expect(2), &["A (11) or B (12) or C (13)"]);
}

#[test]
fn our_csv_has_a_byte_order_mark_if_excel_needs_one() {
    let csv = Class::new("", &[ALPHA]).run(&["--format=csv", "submissions.zip"]).expect(0);
    assert!(csv.starts_with("\u{feff}submission,") && csv.contains("álphazoë"), "{csv}");
}
