//! Names for enums whose values are a short list of choices, such as the output formats.

use std::fmt::Display;

/// The error for text that is not the name of any choice, such as an unknown level or format. The
/// message lists the valid names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {plural} are {}", names.join(", "))]
pub struct ParseNameError {
    plural: &'static str,
    names: Vec<String>,
}

/// Finds the choice that is displayed as `text`, ignoring letter case. `plural` names the choices
/// in the error message, as in "the engines are ...".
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

/// Implements `all`, `name`, `aliases`, `Display` and `FromStr` for an enum, from one table.
///
/// Each row has a variant, its name, and any aliases, as in `Line => "line" | "sdm",`. If a variant
/// has no row, the code does not compile.
macro_rules! named_choice {
    ($type:ident, $plural:literal, { $($variant:ident => $name:literal $(| $alias:literal)*,)* }) => {
        impl $type {
            /// Returns every value of this type.
            pub fn all() -> impl Iterator<Item = $type> + Clone {
                [$($type::$variant),*].into_iter()
            }

            /// Returns the name that `Display` writes and `parse` accepts.
            pub fn name(self) -> &'static str {
                match self {
                    $($type::$variant => $name,)*
                }
            }

            /// Returns the other names that `parse` accepts for this value.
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
                    |choice: &$type| choice.aliases().iter().any(|alias| alias.eq_ignore_ascii_case(text));
                match $type::all().find(has_alias) {
                    Some(choice) => Ok(choice),
                    None => $crate::names::find(text, $plural, $type::all()),
                }
            }
        }
    };
}

pub(crate) use named_choice;
