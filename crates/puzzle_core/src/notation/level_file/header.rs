//! The two fields that say who can read a level file.

use serde::Deserialize;

use super::syntax;

/// Enough commas for the fields that stand before the levels.
const MOST_COMMAS: usize = 8;

#[derive(Default, Deserialize)]
#[serde(rename = "Pack")]
pub(super) struct Header {
    pub version: Option<u64>,
    pub puzzle: Option<String>,
}

impl Header {
    /// Reads what it can of a faulty file, by closing it at an early comma.
    pub fn read(text: &str) -> Self {
        let commas: Vec<usize> = text.match_indices(',').map(|it| it.0).take(MOST_COMMAS).collect();
        let start = |&comma: &usize| syntax::parse(&format!("{})", &text[..comma])).ok();
        let whole = syntax::parse(text).ok();
        whole.or_else(|| commas.iter().rev().find_map(start)).unwrap_or_default()
    }
}
