//! The player's language. Texts are Fluent files in `assets/locales`, except those of `puzzle_core`.

use std::sync::{LazyLock, PoisonError, RwLock};

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use puzzle_core::Words;
use serde::{Deserialize, Serialize};

use crate::platform::content::{Content, ContentEdited};

/// Translates a key: `tr!(locale, "level-of", number = 3, count = 38)`.
///
/// A text that one language lacks is taken from the other. One that both lack, such as
/// `my-puzzle-tally`, is taken from `default-tally` if there is one, or else is its key.
#[macro_export]
macro_rules! tr {
    ($locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.text(&$key, vec![$((stringify!($name), $value.into())),*])
    };
}

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub(crate) fn of_system() -> Self {
        let is_chinese = sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
        if is_chinese { Self::Chinese } else { Self::English }
    }

    /// Where its Fluent files are.
    pub(crate) fn folder(self) -> String {
        format!("assets/locales/{}/", self.tag())
    }

    fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }
}

/// Shared by the process, since boards are given their titles on threads that have no `World`.
static BUNDLES: LazyLock<[RwLock<FluentBundle<FluentResource>>; 2]> = LazyLock::new(|| {
    Language::ALL.map(|language| {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        RwLock::new(bundle)
    })
});

/// Takes in the texts of `content`. One that is malformed is logged and left out.
pub(crate) fn learn_words(content: &Content) {
    for language in Language::ALL {
        let mut bundle = BUNDLES[language as usize].write().unwrap_or_else(PoisonError::into_inner);
        for (path, bytes) in content.under(&language.folder()) {
            let parsed = FluentResource::try_new(String::from_utf8_lossy(bytes).into_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(rest, errors)| {
                errors.iter().for_each(|error| error!("{path}: {error}"));
                rest
            }));
        }
    }
}

/// A value for a text: a string, or a number that can choose a plural.
#[derive(Clone, Debug)]
pub struct Argument(FluentValue<'static>);

macro_rules! arguments_from {
    ($($kind:ty => $convert:expr),*) => {$(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                Self($convert(value))
            }
        }
    )*};
}

arguments_from!(
    String => FluentValue::from,
    &String => |text: &String| text.clone().into(),
    &str => |text: &str| text.to_owned().into(),
    usize => FluentValue::from,
    u32 => FluentValue::from,
    i32 => FluentValue::from
);

/// The language in use.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Locale(pub Language);

impl Locale {
    /// What [`tr!`](crate::tr) expands to.
    pub fn text(&self, key: &str, arguments: Vec<(&str, Argument)>) -> String {
        let arguments: FluentArgs = arguments.into_iter().map(|(name, it)| (name, it.0)).collect();
        let look_up = |key: &str| {
            [self.0].into_iter().chain(Language::ALL).find_map(|language| {
                let bundle = BUNDLES[language as usize].read().ok()?;
                let (pattern, mut errors) = (bundle.get_message(key)?.value()?, Vec::new());
                let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
                assert!(!cfg!(test) || errors.is_empty(), "cannot translate {key}: {errors:?}");
                Some(text.into_owned())
            })
        };
        let mut defaults = key.match_indices('-').map(|(at, _)| format!("default{}", &key[at..]));
        let text = look_up(key).or_else(|| defaults.find_map(|default| look_up(&default)));
        assert!(!cfg!(test) || text.is_some(), "there is no text for {key}");
        text.unwrap_or_else(|| key.to_owned())
    }

    /// The usual causes are translated; the rest are in the system's own words.
    pub(crate) fn io_error(&self, error: &std::io::Error) -> String {
        use std::io::ErrorKind;
        match error.kind() {
            ErrorKind::NotFound => tr!(self, "io-not-found"),
            ErrorKind::IsADirectory => tr!(self, "io-folder"),
            ErrorKind::PermissionDenied => tr!(self, "io-denied"),
            ErrorKind::ReadOnlyFilesystem => tr!(self, "io-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(self, "io-full"),
            _ => error.to_string(),
        }
    }

    /// The half of `words` that is in this language.
    pub fn pick<'a>(&self, words: &'a Words) -> &'a str {
        match self.0 {
            Language::English => words.english(),
            Language::Chinese => words.chinese(),
        }
    }
}

/// A text in both languages, for what is stored or outlives a change of language.
pub fn in_both_languages(text: impl Fn(&Locale) -> String) -> Words {
    Words::new(text(&Locale(Language::English)), text(&Locale(Language::Chinese)))
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, relearn_words.run_if(on_message::<ContentEdited>));
}

fn relearn_words(content: Res<Content>, mut locale: ResMut<Locale>) {
    learn_words(&content);
    locale.set_changed();
}
