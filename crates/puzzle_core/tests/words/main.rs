//! Messages, and the languages that word them.

#[path = "../support/languages.rs"]
mod languages;

mod completeness;

use std::path::Path;

use languages::{LOCALES, TEXTS, chinese, english};
use puzzle_core::{Argument, BoardError, Phrase, Size, Texts, Words, numbers, phrase};

#[test]
fn a_folder_of_texts_is_a_language() {
    let made_up = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/locales");
    let texts = languages::read(&[Path::new(LOCALES), &made_up]);
    let word = |message| texts.word(texts.closest("qaa_XB.UTF-8"), &message);
    let error = numbers::generate(Size::new(1, 4).unwrap(), 0).unwrap_err();
    assert_eq!(word(error.message()), "1×4 blorf, 2 ik 10");
    let on_line = |cause: BoardError| phrase!("read-on-line", line = 3, cause);
    assert_eq!(word(on_line(BoardError::NoGoal)), "nul gorp (zib 3)");
    assert_eq!(word(on_line(BoardError::NoTiles)), "the board has no tiles (zib 3)");
}

#[test]
fn a_system_gets_the_closest_language() {
    let cases = [("zh_CN.UTF-8", "zh-CN"), ("zh-Hant-TW", "zh-CN"), ("en-GB", "en"), ("C", "en")];
    for (locale, language) in cases {
        assert_eq!(TEXTS.closest(locale), language);
    }
}

#[test]
fn later_texts_replace_earlier_ones_and_faults_are_told() {
    let mut texts = Texts::default();
    texts.add("en", "greeting = Hello");
    assert_eq!(texts.add("en", "broken = }\n\ngreeting = { CAPITAL($name) }!").len(), 1);
    assert_eq!(texts.word("en", &phrase!("greeting", name = "élan")), "Élan!");
    let mut faults = Vec::new();
    assert_eq!(texts.word_noting("en", &phrase!("broken"), &mut faults), "broken");
    texts.word_noting("en", &phrase!("greeting"), &mut faults);
    assert_eq!(faults.len(), 2, "{faults:?}");
}

#[test]
fn a_message_keeps_every_kind_of_value_through_serde() {
    let items: [Argument; 4] =
        [7.into(), u64::MAX.into(), Words::new("one", "一").into(), BoardError::NoTiles.into()];
    let message = Phrase::list(Phrase::verbatim("/"), items);
    let back: Phrase = ron::from_str(&ron::to_string(&message).unwrap()).unwrap();
    assert_eq!(back, message);
    assert_eq!(english(&back), "7/18446744073709551615/one/the board has no tiles");
    assert_eq!(chinese(&back), "7/18446744073709551615/一/棋盘上没有星星");
}
