//! The keys that give a game's rules.

use super::fault::StarPopFault;
use super::mission;
use crate::ReadError;
use crate::notation::{Keys, excerpt};
use crate::star_pop::{Board, Collapse, Rules, Scoring};

pub(super) fn read(keys: &Keys, board: &Board, names: &[String]) -> Result<Rules, ReadError> {
    let scoring = keys.one("rules", |text| choose(text, Scoring::ALL, Scoring::name))?;
    let collapse = keys.one("collapse", |text| choose(text, Collapse::ALL, Collapse::name))?;
    let limit = keys.one("limit", |text| {
        text.parse().map_err(|_| StarPopFault::BadLimit(excerpt(text)).into())
    })?;
    let switch = |key| keys.one(key, |text| choose(text, &[true, false], switch_name));
    let mission = keys.one("mission", |text| mission::read(text, board, names))?;
    Ok(Rules {
        scoring: scoring.unwrap_or_default(),
        collapse: collapse.unwrap_or_default(),
        limit,
        boosters: switch("boosters")?.unwrap_or_default(),
        mission: mission.unwrap_or_default(),
        rescues: switch("rescues")?.unwrap_or_default(),
    })
}

fn switch_name(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn choose<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, ReadError> {
    let chosen = all.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(text));
    let names = || all.iter().copied().map(name).collect::<Vec<_>>().join(", ");
    chosen.ok_or_else(|| StarPopFault::BadChoice(excerpt(text), names()).into())
}

/// Leaves out the keys that have their defaults.
pub(super) fn key_values(rules: Rules) -> Vec<(&'static str, String)> {
    let mut keys = Vec::new();
    if rules.scoring != Scoring::default() {
        keys.push(("rules", rules.scoring.name().to_owned()));
    }
    if rules.collapse != Collapse::default() {
        keys.push(("collapse", rules.collapse.name().to_owned()));
    }
    keys.extend(rules.limit.map(|limit| ("limit", limit.to_string())));
    for (key, is_on) in [("boosters", rules.boosters), ("rescues", rules.rescues)] {
        keys.extend(is_on.then(|| (key, switch_name(true).to_owned())));
    }
    keys.extend((!rules.mission.is_empty()).then(|| ("mission", rules.mission.to_string())));
    keys
}
