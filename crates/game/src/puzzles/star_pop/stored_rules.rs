//! Rules in the player's files, under the names that board text gives them. For `#[serde(with)]`.

use std::num::NonZeroUsize;

use puzzle_core::star_pop::{Collapse, Rules, Scoring};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Names {
    scoring: String,
    collapse: String,
    limit: Option<NonZeroUsize>,
}

pub(super) fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
    let (scoring, collapse) = (rules.scoring.name().into(), rules.collapse.name().into());
    Names { scoring, collapse, limit: rules.limit }.serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
    let Names { scoring, collapse, limit } = Names::deserialize(deserializer)?;
    let unknown = |name: &str| Error::custom(format!("there is no rule named {name:?}"));
    let mut rules = Rules::default();
    rules.scoring =
        *Scoring::ALL.iter().find(|it| it.name() == scoring).ok_or_else(|| unknown(&scoring))?;
    rules.collapse =
        *Collapse::ALL.iter().find(|it| it.name() == collapse).ok_or_else(|| unknown(&collapse))?;
    rules.limit = limit;
    Ok(rules)
}
