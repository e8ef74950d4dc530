//! The player's language. Every text is in `assets/locales`, except those of `puzzle_core`.

use std::sync::LazyLock;
use std::time::Duration;

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use puzzle_core::Words;
use serde::{Deserialize, Serialize};

use super::assets::ASSETS;

/// Translates a key: `tr!(locale, "level-of", number = 3, count = 38)`.
macro_rules! tr {
    ($locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.text(&$key, &fluent_bundle::FluentArgs::from_iter::<Vec<(&str, fluent_bundle::FluentValue)>>(
            vec![$((stringify!($name), $value.into())),*],
        ))
    };
}
pub(crate) use tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    English,
    Chinese,
}

impl Language {
    pub fn of_system() -> Self {
        let is_chinese = sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
        if is_chinese { Self::Chinese } else { Self::English }
    }

    /// The text of each of its Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        let folder = ASSETS.get_dir(format!("locales/{}", self.tag()));
        folder.into_iter().flat_map(|folder| folder.files()).filter_map(|file| file.contents_utf8())
    }

    fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> =
            LazyLock::new(|| [Language::English, Language::Chinese].map(Language::load));
        &BUNDLES[self as usize]
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source.into()).expect("embedded texts parse");
            bundle.add_resource(resource).expect("embedded texts have distinct keys");
        }
        bundle
    }
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Locale(pub Language);

impl Locale {
    /// Use [`tr!`].
    pub fn text(&self, key: &str, arguments: &FluentArgs) -> String {
        let bundle = self.0.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "cannot translate {key}: {errors:?}");
        text.map_or_else(|| key.to_owned(), String::from)
    }

    /// The usual causes are translated; the rest are in the system's own words.
    pub fn io_error(&self, error: &std::io::Error) -> String {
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

    pub fn pick<'a>(&self, words: &'a Words) -> &'a str {
        match self.0 {
            Language::English => words.english(),
            Language::Chinese => words.chinese(),
        }
    }
}

/// A text in both languages, for what is stored or outlives a change of language.
pub(crate) fn both(text: impl Fn(&Locale) -> String) -> Words {
    Words::new(text(&Locale(Language::English)), text(&Locale(Language::Chinese)))
}

/// `1184` as `1,184`.
pub(crate) fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `0:04`, or `1:02:03` from an hour up.
pub(crate) fn clock_face(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}
