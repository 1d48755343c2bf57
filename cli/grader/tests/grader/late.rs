//! Finding out how late each student is. The tests in `src/late.rs` check the penalty itself.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::sites::{ALPHA, ALPHA_ON_MOODLE, CANVAS, Class, MOODLE};
use crate::*;

const PENALTY: &str = "--late-penalty=10%";
const WITH_A_LIST: [&str; 3] = ["--column=501", PENALTY, "--late-list=late.csv"];

/// The days late and the extension of each student.
fn days(class: &Class, options: &[&str]) -> Value {
    let grades = class.grade(&[options, &["--format=json"]].concat()).expect(0);
    let grades: Vec<Value> = serde_json::from_str(&grades).unwrap();
    grades.iter().map(|grade| json!([grade["days_late"], grade["extension"]])).collect()
}

#[test]
fn moodles_worksheet_says_how_late_the_work_is() {
    for (delay, expected) in [
        ("2 days 3 hours late", 3),
        ("1 day late - Graded", 1),
        ("5 mins 1 sec late -  - ", 1),
        ("1 year 2 days late", 367),
        ("Extension granted until: Friday", 0),
    ] {
        let class = Class::new(MOODLE.replace("2 days 3 hours late", delay), &[ALPHA_ON_MOODLE]);
        assert_eq!(days(&class, &[PENALTY]), json!([[expected, 0], [0, 0]]), "{delay}");
    }
    let class = Class::new(MOODLE.replace("3 hours", "3 moons"), &[ALPHA_ON_MOODLE]);
    assert_says(&class.grade(&[PENALTY]).expect(2), &["line 2: cannot tell how late"]);
    assert_says(
        &class.run(&[PENALTY, "submissions.zip"]).expect(2),
        &["add the grading worksheet"],
    );
}

#[test]
fn a_late_upload_to_canvas_is_one_day_late_unless_the_list_says_otherwise() {
    let class = Class::new(CANVAS, &["bravotwo_LATE_102_9002_1.rs", ALPHA]);
    assert_eq!(days(&class, &WITH_A_LIST[..2]), json!([[1, 0], [0, 0], [0, 0]]));
    let csv = class.grade(&["--column=501", PENALTY, "--format=csv"]).expect(0);
    assert_says(&csv, &["days-late,extension,late-penalty\n", "Canvas does not say how late"]);

    class.0.write("late.csv", "Student;Days late;Extension\r\n102;4;1\r\nZoë Álpha;2;\r\n2;;3");
    assert_eq!(days(&class, &WITH_A_LIST), json!([[4, 1], [2, 0], [0, 3]]));
    let feedback = tutor_core::files::text(&class.feedback()["bravotwo_102_9002_feedback.txt"]);
    assert_says(&feedback, &["4 days late, with an extension of 1 day", "(100% - 3 × 10%)"]);
    // This student has handed in nothing yet, but has an extension, and so gets no 0.
    assert_says(&class.filled(), &["c,A,EX,,"]);
}

#[test]
fn a_mistake_in_the_list_is_refused_with_its_line() {
    let class = Class::new(CANVAS.replace("Charlie, Three", "Bravo, Two"), &[ALPHA]);
    for (list, cause) in [
        ("101,1", "needs a header"),
        ("student,extension\n\nnobody,1", "line 3: no student or submission has the name"),
        ("student,extension\nTwo Bravo,1", "Bravo, Two (102) or Bravo, Two (2)"),
        ("student,extension\n101,1.5", "line 2: \"1.5\" is not a whole number"),
        ("student,extension\r\n101,1\r\nálphazoë,2", "also on line 2"),
    ] {
        class.0.write("late.csv", list);
        assert_says(&class.grade(&WITH_A_LIST).expect(2), &["in late.csv", cause]);
    }
    class.0.write("late.csv", "student,days late,extention\n101,2,1");
    assert_says(&class.grade(&WITH_A_LIST).err, &["\"extention\" of late.csv is ignored"]);
}
