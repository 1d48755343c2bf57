//! With no arguments, this program answers calls in the same way as a learner's program must. With
//! a lesson and a seed, it prints the seeded tests of that lesson as JSON.

use std::{env, io};

use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let [_, lesson, seed] = &env::args().collect::<Vec<_>>()[..] {
        let tests = cases::seeded(lesson.parse()?, seed.parse()?);
        println!("{}", tests.iter().map(with_answers).collect::<Value>());
        return Ok(());
    }
    for line in io::stdin().lines() {
        let (call, arguments): (String, Value) = serde_json::from_str(&line?)?;
        println!("{}", cases::answer(&call, &arguments));
    }
    Ok(())
}

fn with_answers(test: &cases::Test) -> Value {
    let case = |arguments| json!([test.call, arguments, cases::answer(test.call, arguments)]);
    let cases: Vec<Value> = test.cases.iter().map(case).collect();
    let checks: Vec<&str> = test.checks.split(' ').collect();
    json!({ "name": test.name, "why": test.why, "checks": checks, "cases": cases })
}
