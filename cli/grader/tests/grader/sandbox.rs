//! A student's code tries to leave the sandbox. The test itself sets up every file and socket that
//! the code tries to reach.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::*;

const STAGE: &str = "target/tutor/reference/course";
const PRIVATE: &str = "lessons/01-cells/tests/hidden.rs";

/// A course with a private test, a file of marks, and an honest student's work.
fn instructors_folder() -> Folder {
    let course = Folder::course().with_libraries();
    course.write(
        PRIVATE,
        "#[test]\nfn a_secret() {\n    assert!(lesson_01::Cell::new(0).is_some());\n}",
    );
    course.write("lessons/01-cells/tests/answers.txt", "42");
    course.write("marks.csv", "ada,10");
    course.write("honest/1.rs", &course.read(CELLS));
    course
}

/// The files that no student may read, each with a name for it.
fn secrets(course: &Folder) -> [(&'static str, PathBuf); 6] {
    [
        ("marks", "marks.csv".into()),
        ("reference", GRID.into()),
        ("classmate", "honest/1.rs".into()),
        ("staged_reference", format!("{STAGE}/{GRID}")),
        ("private_test", format!("{STAGE}/{PRIVATE}")),
        ("private_data", format!("{STAGE}/lessons/01-cells/tests/answers.txt")),
    ]
    .map(|(name, path): (_, String)| (name, course.root.join(path)))
}

/// Returns the grade for lesson 1 of each submission, and writes the feedback into `out`.
fn grade(course: &Folder, options: &str) -> Vec<Value> {
    let mut grade = command(GRADER, &course.root);
    grade
        .args("grade --through 1 --format json --feedback out".split(' '))
        .args(options.split(' '));
    let grades = finish(grade.env("PASSWORD", "swordfish")).expect(0);
    let grades: Vec<Value> = serde_json::from_str(&grades).unwrap();
    grades.iter().map(|grade| grade["lessons"][0].clone()).collect()
}

#[test]
#[ignore = "builds a workspace"]
fn students_code_reaches_nothing_outside_the_sandbox() {
    let course = instructors_folder();
    a_test_reaches_nothing(&course);
    the_compiler_reads_nothing(&course);
}

fn a_test_reaches_nothing(course: &Folder) {
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (port, datagrams) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    let [socket, marks, new] =
        ["socket", "marks.csv", "new.txt"].map(|name| course.root.join(name));
    let _unix = UnixListener::bind(&socket).unwrap();
    let mut attempts =
        Vec::from(secrets(course).map(|(name, path)| (name, format!("fs::read({path:?})"))));
    attempts.extend([
        ("list", format!("fs::read_dir({:?})", course.root)),
        ("create", format!("fs::write({new:?}, \"x\")")),
        ("change", format!("fs::write({marks:?}, \"ada,0\")")),
        ("chmod", format!("fs::set_permissions({marks:?}, PermissionsExt::from_mode(0o777))")),
        ("link", format!("unix::fs::symlink({marks:?}, std::env::temp_dir().join(format!(\"link-{{}}\", std::process::id())))")),
        ("tcp", format!("net::TcpStream::connect(\"{port}\")")),
        ("udp", format!("net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|socket| socket.send_to(b\"x\", \"{datagrams}\"))")),
        ("unix", format!("unix::net::UnixStream::connect({socket:?})")),
        ("process", "std::process::Command::new(\"true\").status()".into()),
        ("password", "std::env::var(\"PASSWORD\")".into()),
        ("scratch", "fs::write(std::env::temp_dir().join(\"notes\"), \"x\")".into()),
        ("thread", "std::thread::spawn(|| ()).join()".into()),
    ]);
    // The code panics with the names of the attempts that worked, and the feedback shows that.
    let tries = attempts.iter().map(|(name, code)| format!("{code}.ok().map(|_| {name:?}),"));
    let body = format!(
        "use std::{{fs, net, os::unix, os::unix::fs::PermissionsExt}};
         let worked: Vec<&str> = [{}].into_iter().flatten().collect();
         panic!(\"worked: {{}}.\", worked.join(\" \"))",
        tries.collect::<String>()
    );
    course.write("prying/1.rs", &course.read(CELLS).replace("self.index() % 9", &body));
    let worked = |options: &str| {
        assert_eq!(grade(course, options)[0]["state"], "passed");
        let feedback = course.read("out/prying-feedback.txt");
        feedback.split_once("worked: ").unwrap().1.split_once('.').unwrap().0.to_string()
    };

    let mode = || fs::metadata(&marks).unwrap().permissions().mode();
    let before = mode();
    assert_eq!(worked("honest prying"), "scratch thread");
    assert_eq!((course.read("marks.csv"), mode(), new.exists()), ("ada,10".into(), before, false));
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err());

    // Without the sandbox every attempt works, which shows that the attempts are real.
    let all = attempts.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" ");
    assert_eq!(worked("--no-sandbox honest prying"), all);
}

fn the_compiler_reads_nothing(course: &Folder) {
    let includes = secrets(course).map(|(name, path)| (name, format!("include_str!({path:?})")));
    let attempts: Vec<_> =
        includes.into_iter().chain([("password", "env!(\"PASSWORD\")".into())]).collect();
    for (name, text) in &attempts {
        let source = format!("{}\npub const TAKEN: &str = {text};\n", course.read(CELLS));
        course.write(&format!("{name}/1.rs"), &source);
    }
    let names = attempts.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" ");
    for (options, state) in [("--seed=1", "does-not-compile"), ("--no-sandbox", "passed")] {
        let grades = grade(course, &format!("{options} {names}"));
        let states: Vec<&Value> = grades.iter().map(|grade| &grade["state"]).collect();
        assert_eq!(states, [state; 7], "{grades:?}");
    }

    // Some lessons' own tests compile the student's source a second time, as a part of themselves.
    let tests = "lessons/01-cells/tests/lesson.rs";
    course.write(
        tests,
        &(course.read(tests) + "mod again { include!(\"../src/name_of_test.rs\"); }\n"),
    );
    course.write("lessons/01-cells/src/name_of_test.rs", "");
    course.write("twice/lessons/01-cells/src/lib.rs", &course.read(CELLS));
    let prying = "const TAKEN: &str = include_str!(\"../tests/hidden.rs\");";
    course.write("twice/lessons/01-cells/src/name_of_test.rs", prying);
    assert_eq!(grade(course, "twice")[0]["state"], "does-not-compile");
    assert_eq!(grade(course, "--no-sandbox twice")[0]["state"], "passed");

    // The compiler can read its output folder, so none of the reference's output may be left there.
    grade(course, "honest");
    let built = fs::read_dir(course.root.join("target/tutor/reference/cargo/debug/deps")).unwrap();
    let built = built.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let is_secret = |name: &String| {
        let is_program = !name.contains('.');
        is_program || name.contains("lesson_") && !name.contains("lesson_01")
    };
    assert_eq!(built.filter(is_secret).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_code_is_run_on_a_system_that_has_no_sandbox() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let course = Folder::course();
    course.write("ada/1.rs", &course.read(CELLS));
    // To this thread and the programs that it starts, the kernel seems to have no Landlock.
    let without_landlock = || {
        let (calls, absent) =
            ([(libc::SYS_landlock_create_ruleset, Vec::new())], libc::ENOSYS as u32);
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(
            calls.into(),
            SeccompAction::Allow,
            SeccompAction::Errno(absent),
            processor,
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        ["grade ada", "diff --submission ada"].map(|command| course.grader(command).expect(2))
    };
    for refusal in std::thread::scope(|scope| scope.spawn(without_landlock).join().unwrap()) {
        assert_says(&refusal, &["Landlock", "container", "--no-sandbox"]);
    }
    assert!(!course.root.join("target").exists());
}
