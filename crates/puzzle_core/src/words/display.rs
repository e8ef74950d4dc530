//! The core's messages in English, for programs that load no texts.

use std::fmt;
use std::sync::LazyLock;

use super::phrase::Phrase;
use super::texts::Texts;

static ENGLISH: LazyLock<Texts> = LazyLock::new(|| {
    let mut texts = Texts::default();
    for source in [
        include_str!("../../../../assets/locales/en/core-common.ftl"),
        include_str!("../../../../assets/locales/en/core-errors.ftl"),
        include_str!("../../../../assets/locales/en/core-klotski.ftl"),
        include_str!("../../../../assets/locales/en/core-numbers.ftl"),
        include_str!("../../../../assets/locales/en/core-star-pop.ftl"),
        include_str!("../../../../assets/locales/en/core-reading.ftl"),
    ] {
        texts.add(Texts::ENGLISH, source);
    }
    texts
});

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&ENGLISH.word(Texts::ENGLISH, self))
    }
}
