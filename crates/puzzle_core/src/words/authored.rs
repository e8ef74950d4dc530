//! Names and tips, as level files hold them.

use serde::{Deserialize, Serialize};

/// What an author wrote, in English and Simplified Chinese. Where one is missing, the other stands in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    en: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    zh: String,
}

impl Words {
    /// Pairs the two texts; either may be empty.
    pub fn new(english: impl Into<String>, chinese: impl Into<String>) -> Self {
        Self { en: english.into(), zh: chinese.into() }
    }

    /// The English text, or else the Chinese.
    pub fn english(&self) -> &str {
        if self.en.is_empty() { &self.zh } else { &self.en }
    }

    /// The Chinese text, or else the English.
    pub fn chinese(&self) -> &str {
        if self.zh.is_empty() { &self.en } else { &self.zh }
    }

    /// The text for a reader of `language`, which is a tag such as `zh-CN`.
    pub fn in_language(&self, language: &str) -> &str {
        if language.split('-').next() == Some("zh") { self.chinese() } else { self.english() }
    }

    /// The English and the Chinese, with neither standing in for the other.
    pub(crate) fn as_given(&self) -> [&str; 2] {
        [&self.en, &self.zh]
    }

    /// Whether there is no text in either language.
    pub fn is_empty(&self) -> bool {
        self.en.is_empty() && self.zh.is_empty()
    }
}
