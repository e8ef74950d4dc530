//! Something to say, in no language yet.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::authored::Words;

/// The id of a Fluent text, and the values that it names. [`phrase!`](crate::phrase) makes one.
///
/// [`Texts`](crate::Texts) words it in any language. `Display` words the core's own in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    id: Cow<'static, str>,
    #[serde(default)]
    arguments: BTreeMap<Cow<'static, str>, Argument>,
}

/// A value within a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// A number, which can choose a plural.
    Number(i64),
    /// A text that is the same in every language, or the key of a Fluent variant.
    Text(String),
    /// A name from a level file.
    Words(Words),
    /// Another phrase, worded in the same language.
    Phrase(Phrase),
    /// Several values, with the wording of a phrase between each two.
    List(Phrase, Vec<Argument>),
}

impl Phrase {
    /// The id of the phrase that is its argument `text` in every language.
    pub(super) const VERBATIM: &str = "verbatim";

    /// A phrase with no arguments.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: BTreeMap::new() }
    }

    /// A phrase that needs no text of its own, such as a name.
    pub fn verbatim(text: impl Into<Argument>) -> Self {
        Self::new(Self::VERBATIM).with("text", text)
    }

    /// `items`, with the wording of `separator` between each two.
    pub fn list<T: Into<Argument>>(separator: Self, items: impl IntoIterator<Item = T>) -> Self {
        Self::verbatim(Argument::list(separator, items))
    }

    /// Sets the value of `$name`.
    #[must_use]
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Argument>) -> Self {
        self.arguments.insert(name.into(), value.into());
        self
    }

    /// The id of its Fluent text.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its values, by name.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, &Argument)> {
        self.arguments.iter().map(|(name, value)| (&**name, value))
    }

    /// Rewrites every [`Argument::Text`] and [`Argument::Words`], however deep.
    pub(crate) fn edit_texts(&mut self, edit: fn(&str) -> String) {
        self.arguments.values_mut().for_each(|value| value.edit_texts(edit));
    }
}

impl Argument {
    /// `items`, with the wording of `separator` between each two.
    pub fn list<T: Into<Self>>(separator: Phrase, items: impl IntoIterator<Item = T>) -> Self {
        Self::List(separator, items.into_iter().map(Into::into).collect())
    }

    fn edit_texts(&mut self, edit: fn(&str) -> String) {
        match self {
            Self::Number(_) => {}
            Self::Text(text) => *text = edit(text),
            Self::Words(words) => {
                let [english, chinese] = words.as_given().map(edit);
                *words = Words::new(english, chinese);
            }
            Self::Phrase(phrase) => phrase.edit_texts(edit),
            Self::List(_, items) => items.iter_mut().for_each(|item| item.edit_texts(edit)),
        }
    }

    /// Fluent's numbers are floating-point, so one that they would round is given as text.
    fn whole(number: i128) -> Self {
        match number.abs() < 1 << f64::MANTISSA_DIGITS {
            true => Self::Number(number as i64),
            false => Self::Text(number.to_string()),
        }
    }
}

macro_rules! arguments_from {
    ($($($kind:ty),+ => $convert:expr;)*) => {$($(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )+)*};
}

arguments_from! {
    u8, u32, u64, usize, i32, i64 => |number| Self::whole(number as i128);
    String => Self::Text;
    &String, &str, char => |text| Self::Text(String::from(text));
    Words => Self::Words;
    &Words => |words| Self::Words(Words::clone(words));
    Phrase => Self::Phrase;
    &Phrase => |phrase| Self::Phrase(Phrase::clone(phrase));
}

impl From<Words> for Phrase {
    fn from(words: Words) -> Self {
        Self::verbatim(words)
    }
}

/// Makes a [`Phrase`] of an id and its arguments. A bare name stands for `name = name`.
///
/// ```
/// let (first, second) = ("A", "B");
/// let phrase = puzzle_core::phrase!("board-goals-overlap", first, second = second);
/// assert_eq!(phrase.to_string(), "the goals of pieces A and B overlap");
/// ```
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::new($id)
            $(.with(stringify!($name), $crate::phrase!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Defines an enum whose variants are phrases, with serde, `Display` and conversions.
///
/// Each variant gives the id of its text. Its fields are the arguments, and more may follow the id.
macro_rules! phrase_enum {
    ($(#[$attribute:meta])* $visible:vis enum $name:ident {$(
        $(#[$variant_attribute:meta])*
        $variant:ident
        $(($($part:ident: $part_type:ty),*))?
        $({ $($field:ident: $field_type:ty),* })?
        => $id:literal $(, $extra:ident = $value:expr)*;
    )*}) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[allow(missing_docs, reason = "a variant's text explains it")]
        $visible enum $name {$(
            $(#[$variant_attribute])*
            #[doc = concat!("The text `", $id, "`.")]
            $variant $(($($part_type),*))? $({ $($field: $field_type),* })?,
        )*}

        impl $name {
            /// What to tell the user.
            $visible fn message(&self) -> $crate::Phrase {
                match self.clone() {$(
                    Self::$variant $(($($part),*))? $({ $($field),* })? => $crate::Phrase::new($id)
                        $(.with(stringify!($extra), $value))*
                        $($(.with(stringify!($part), $part))*)?
                        $($(.with(stringify!($field), $field))*)?,
                )*}
            }
        }

        impl From<$name> for $crate::Phrase {
            fn from(value: $name) -> Self {
                value.message()
            }
        }

        impl From<$name> for $crate::Argument {
            fn from(value: $name) -> Self {
                value.message().into()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.message(), f)
            }
        }
    };
}
pub(crate) use phrase_enum;
