//! With no arguments, this program answers calls in the same way as a learner's program must. With
//! a seed and some lessons, it prints the seeded tests of those lessons as JSON.

use std::{env, io};

use serde_json::{Map, Value, json};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = env::args().skip(1);
    let Some(seed) = arguments.next() else {
        for line in io::stdin().lines() {
            let (call, arguments): (String, Value) = serde_json::from_str(&line?)?;
            println!("{}", cases::answer(&call, &arguments));
        }
        return Ok(());
    };
    let mut lessons = Map::new();
    for lesson in arguments {
        let tests = cases::seeded(lesson.parse()?, seed.parse()?);
        lessons.insert(lesson, tests.iter().map(with_answers).collect());
    }
    println!("{}", Value::Object(lessons));
    Ok(())
}

fn with_answers(test: &cases::Test) -> Value {
    let case = |arguments| json!([test.call, arguments, cases::answer(test.call, arguments)]);
    let cases: Vec<Value> = test.cases.iter().map(case).collect();
    let checks: Vec<&str> = test.checks.split(' ').collect();
    json!({ "name": test.name, "why": test.why, "checks": checks, "cases": cases })
}
