//! The player's language. A language is a folder of Fluent files in `assets/locales`.

use std::io;
use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};

use bevy::prelude::*;
use puzzle_core::{Phrase, Texts, Words, phrase};
use serde::{Deserialize, Serialize};

use crate::platform::content::{Content, ContentEdited};

/// Words a text by its key: `tr!(locale, "level-of", number = 3, count = 38)`.
///
/// A text that one language lacks is taken from another. One that all lack, such as
/// `my-puzzle-tally`, is taken from `default-tally` if there is one, or else is its key.
#[macro_export]
macro_rules! tr {
    ($locale:expr, $key:expr $(, $($arguments:tt)*)?) => {
        $locale.say(&$crate::prelude::phrase!(String::from(&*$key) $(, $($arguments)*)?))
    };
}

const FOLDER: &str = "assets/locales/";

/// A language that the game speaks.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
    /// Any other, by the name of its folder, such as `fr`.
    Other(String),
}

impl Language {
    /// Those that have any texts.
    pub(crate) fn all() -> Vec<Self> {
        texts().languages().map(Self::of_tag).collect()
    }

    pub(crate) fn of_system() -> Self {
        Self::of_tag(texts().closest(&sys_locale::get_locale().unwrap_or_default()))
    }

    /// Where its Fluent files are.
    pub(crate) fn folder(&self) -> String {
        format!("{FOLDER}{}/", self.tag())
    }

    fn of_tag(tag: &str) -> Self {
        [Self::English, Self::Chinese]
            .into_iter()
            .find(|it| it.tag() == tag)
            .unwrap_or_else(|| Self::Other(tag.into()))
    }

    fn tag(&self) -> &str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
            Self::Other(tag) => tag,
        }
    }
}

/// Shared by the process, since pictures are painted, and boards made, where there is no `World`.
static TEXTS: LazyLock<RwLock<Texts>> = LazyLock::new(RwLock::default);

fn texts() -> RwLockReadGuard<'static, Texts> {
    TEXTS.read().unwrap_or_else(PoisonError::into_inner)
}

/// Takes in the texts of `content`. One that is malformed is logged and left out.
pub(crate) fn learn_words(content: &Content) {
    let mut texts = TEXTS.write().unwrap_or_else(PoisonError::into_inner);
    for (path, bytes) in content.under(FOLDER) {
        let tag = path[FOLDER.len()..].split('/').next().unwrap_or_default();
        texts
            .add(tag, &String::from_utf8_lossy(bytes))
            .iter()
            .for_each(|error| error!("{path}: {error}"));
    }
}

/// The language in use.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Locale(pub Language);

impl Locale {
    /// `phrase` in this language.
    pub fn say(&self, phrase: &Phrase) -> String {
        let mut faults = Vec::new();
        let text = texts().word_noting(self.0.tag(), phrase, &mut faults);
        assert!(!cfg!(test) || faults.is_empty(), "{faults:?}");
        text
    }

    /// What an author wrote for a reader of this language.
    pub fn pick<'a>(&self, words: &'a Words) -> &'a str {
        words.in_language(self.0.tag())
    }
}

/// The usual causes are translated; the rest are in the system's own words.
pub(crate) fn io_cause(error: &io::Error) -> Phrase {
    use io::ErrorKind;
    phrase!(match error.kind() {
        ErrorKind::NotFound => "io-not-found",
        ErrorKind::IsADirectory => "io-folder",
        ErrorKind::PermissionDenied => "io-denied",
        ErrorKind::ReadOnlyFilesystem => "io-read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "io-full",
        ErrorKind::ResourceBusy => "io-busy",
        _ => return Phrase::verbatim(error.to_string()),
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, relearn_words.run_if(on_message::<ContentEdited>));
}

fn relearn_words(content: Res<Content>, mut locale: ResMut<Locale>) {
    learn_words(&content);
    locale.set_changed();
}
