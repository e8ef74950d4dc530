//! The kinds of game whose results can be compared with each other.

use std::cmp::Reverse;
use std::collections::HashMap;

use bevy::prelude::*;
use puzzle_core::{Phrase, phrase};

use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::Playable;
use crate::play::progress::entry::Finish;
use crate::play::progress::summary::Summary;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum GameKind {
    Levels,
    Daily,
    /// Fresh boards of one setting.
    Category(String),
    /// The player's own levels, and boards from outside.
    Given,
}

impl GameKind {
    fn of(category: &str) -> Self {
        match category.split_once('/') {
            Some(("level", _)) => Self::Levels,
            Some(("daily", _)) => Self::Daily,
            Some(("board", _)) => Self::Given,
            _ => Self::Category(category.into()),
        }
    }

    pub fn holds(&self, finish: &Finish) -> bool {
        match self {
            Self::Category(category) => finish.source.category == *category,
            kind => Self::of(&finish.source.category) == *kind,
        }
    }

    /// Those that have been played, the latest first, with their names.
    pub fn played<P: Playable>(summary: &Summary, catalogue: &Catalogue<P>) -> Vec<(Self, Phrase)> {
        let mut latest = HashMap::new();
        for (category, table) in &summary.tables {
            let order = table.latest.as_ref().map(|entry| entry.order());
            let known = latest.entry(Self::of(category)).or_insert(order);
            *known = order.max(*known);
        }
        let mut kinds = Vec::from_iter(latest);
        kinds.sort_by_key(|&(_, order)| Reverse(order));
        let name = |kind: &Self| match kind {
            Self::Levels => phrase!("levels"),
            Self::Daily => phrase!("daily"),
            Self::Given => phrase!("my-levels"),
            Self::Category(category) => summary.tables[category].title(category, catalogue),
        };
        kinds.into_iter().map(|(kind, _)| (kind.clone(), name(&kind))).collect()
    }
}
