//! The texts of `assets/locales`, read as a front end reads them.

#![allow(dead_code, reason = "each test program uses a part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use puzzle_core::{Phrase, Texts};

pub const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/locales");

pub static TEXTS: LazyLock<Texts> = LazyLock::new(|| read(&[Path::new(LOCALES)]));

pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Each folder within `roots`, as a language.
pub fn read(roots: &[&Path]) -> Texts {
    let mut texts = Texts::default();
    for folder in roots.iter().flat_map(|root| entries(root)) {
        let language = folder.file_name().unwrap().to_str().unwrap();
        for file in entries(&folder) {
            let errors = texts.add(language, &fs::read_to_string(&file).unwrap());
            assert!(errors.is_empty(), "{}: {errors:?}", file.display());
        }
    }
    texts
}

#[track_caller]
pub fn word(language: &str, message: &Phrase) -> String {
    let mut faults = Vec::new();
    let text = TEXTS.word_noting(language, message, &mut faults);
    assert!(faults.is_empty(), "{faults:?}");
    text
}

#[track_caller]
pub fn english(message: &Phrase) -> String {
    word("en", message)
}

#[track_caller]
pub fn chinese(message: &Phrase) -> String {
    word("zh-CN", message)
}
