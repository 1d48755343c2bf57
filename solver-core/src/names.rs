//! Names for enums whose values are a short list of choices, such as the output formats.

use std::fmt::Display;

/// No choice has that name. The message lists the names that there are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {plural} are {}", names.join(", "))]
pub struct ParseNameError {
    plural: &'static str,
    names: Vec<String>,
}

/// The choice that is displayed as `text`, in any letter case. `plural` is for the error's message.
pub(crate) fn find<T: Display>(
    text: &str,
    plural: &'static str,
    choices: impl Iterator<Item = T> + Clone,
) -> Result<T, ParseNameError> {
    let found = choices.clone().find(|choice| choice.to_string().eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        let names = choices.map(|choice| choice.to_string()).collect();
        ParseNameError { plural, names }
    })
}

/// Gives an enum `all`, `name`, `aliases`, `Display` and `FromStr` from one table. Each row is a
/// variant, its name, and any aliases: `Line => "line" | "sdm",`. A missing row does not compile.
macro_rules! named_choice {
    ($type:ident, $plural:literal, { $($variant:ident => $name:literal $(| $alias:literal)*,)* }) => {
        impl $type {
            /// All of them.
            pub fn all() -> impl Iterator<Item = $type> + Clone {
                [$($type::$variant),*].into_iter()
            }

            /// The name that it is displayed and parsed by.
            pub fn name(self) -> &'static str {
                match self {
                    $($type::$variant => $name,)*
                }
            }

            /// The other names that it is parsed by.
            pub fn aliases(self) -> &'static [&'static str] {
                match self {
                    $($type::$variant => &[$($alias),*],)*
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        /// Letter case does not matter.
        impl std::str::FromStr for $type {
            type Err = $crate::names::ParseNameError;

            fn from_str(text: &str) -> Result<$type, Self::Err> {
                let has_alias =
                    |it: &$type| it.aliases().iter().any(|alias| alias.eq_ignore_ascii_case(text));
                match $type::all().find(has_alias) {
                    Some(choice) => Ok(choice),
                    None => $crate::names::find(text, $plural, $type::all()),
                }
            }
        }
    };
}

pub(crate) use named_choice;
