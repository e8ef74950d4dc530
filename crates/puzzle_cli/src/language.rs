//! The user's language, among the folders of `assets/locales`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use puzzle_core::{Phrase, Texts};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");

static TEXTS: LazyLock<Texts> = LazyLock::new(|| {
    let mut texts = Texts::default();
    for folder in LOCALES.dirs() {
        for source in folder.files().filter_map(|file| file.contents_utf8()) {
            texts.add(&folder.path().to_string_lossy(), source);
        }
    }
    texts
});

/// `message` in the system's language.
pub fn word(message: &Phrase) -> String {
    TEXTS.word(TEXTS.closest(&sys_locale::get_locale().unwrap_or_default()), message)
}
