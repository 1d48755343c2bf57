//! Every named choice is shown by its name, and parses from it.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use fixtures::{HARD, parse};
use solver_core::compose::Symmetry;
use solver_core::format::{Ink, InputFormat, OutputFormat};
use solver_core::lanes::SimdLevel;
use solver_core::logic::{Level, Role, Technique, Variant};
use solver_core::report::Detail;
use solver_core::{Budget, EngineKind, Solver};

fn check<T>(choices: impl IntoIterator<Item = T>)
where
    T: Display + Debug + PartialEq + FromStr<Err: Display>,
{
    let Err(refusal) = "no such name".parse::<T>() else { panic!("any name parses") };
    for choice in choices {
        let name = choice.to_string();
        assert_eq!(parse::<T>(&name), choice);
        assert_eq!(parse::<T>(&name.to_uppercase()), choice);
        assert!(refusal.to_string().contains(&name), "{name} is not in: {refusal}");
    }
}

#[test]
fn each_choice_parses_from_its_name_and_a_refusal_lists_the_names() {
    check(Detail::all());
    check(EngineKind::all());
    check(Ink::all());
    check(InputFormat::all());
    check(Level::all());
    check(OutputFormat::all());
    check(Role::all());
    check(SimdLevel::available());
    check(Symmetry::all());
    check(Technique::all());
    check((1..=4).map(Variant::Type));
    check([Variant::HiddenType3, Variant::Contradiction, Variant::Double]);
    check([Variant::Cell, Variant::Unit]);
    let refusal = "fast".parse::<EngineKind>().unwrap_err();
    assert_eq!(refusal.to_string(), "the engines are lanes, lessons, dlx");
}

#[test]
fn the_aliases_of_the_command_parse_too() {
    assert_eq!(parse::<OutputFormat>("pencil-marks"), OutputFormat::Pencil);
    assert_eq!(["1", "2", "3"].map(parse::<Detail>).to_vec(), Detail::all().collect::<Vec<_>>());
}

#[test]
fn each_kind_of_engine_starts_and_solves() {
    for kind in EngineKind::all() {
        let verdict = kind.start().verdict(&parse(HARD), &mut Budget::default());
        assert_eq!(verdict, Solver::default().verdict(&parse(HARD)), "{kind}");
    }
}
