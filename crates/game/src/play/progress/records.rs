//! The best games of each level or setting.

use std::collections::HashSet;
use std::sync::Arc;

use puzzle_core::Phrase;

use super::entry::{Entry, Fact, Opening, Record};
use super::ranking::Ranking;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::Playable;
use crate::play::session::origin::Source;

const SHOWN: usize = 10;

/// The best results stand apart from the lines, so that nothing earned hangs on being in the top ten.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Table {
    /// Best first and practice last, each with the order of its entry.
    lines: Vec<(Record, (i64, u64))>,
    pub best: Option<u32>,
    pub best_unaided: Option<u32>,
    /// With the coach off too.
    pub best_alone: Option<u32>,
    /// The entry that names the table: the latest, and of this release if there is one.
    pub latest: Option<Arc<Entry>>,
}

impl Table {
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.lines.iter().map(|(record, _)| record)
    }

    pub fn title<P: Playable>(&self, category: &str, catalogue: &Catalogue<P>) -> Phrase {
        let named = |source: &Source| source.heading(catalogue).category_name;
        match (self.latest.as_ref().map(|entry| &entry.fact), Source::of_category(category)) {
            (_, Some(source)) => named(&source),
            (Some(Fact::Finish(finish)), _) => named(&finish.source),
            (Some(Fact::Opening(opening)), _) if let Opening::Record { title, .. } = &**opening => {
                title.clone().into()
            }
            _ => Phrase::verbatim(category),
        }
    }

    /// A game has one line: that of its best ending. Its practice has another.
    pub fn add(&mut self, record: Record, entry: &Arc<Entry>, ranking: Ranking, is_by_time: bool) {
        let is_unaided = record.help.is_none();
        let bests = [
            (&mut self.best, true),
            (&mut self.best_unaided, is_unaided),
            (&mut self.best_alone, is_unaided && !record.help.coach),
        ];
        for (best, _) in bests.into_iter().filter(|&(_, counts)| counts && !record.is_practice()) {
            *best = Some(ranking.better(*best, record.result));
        }
        let naming = |entry: &Entry| (entry.finish().is_some(), entry.order());
        if self.latest.as_ref().is_none_or(|latest| naming(latest) < naming(entry)) {
            self.latest = Some(entry.clone());
        }
        self.lines.push((record, entry.order()));
        self.lines.sort_by_key(|(it, order)| {
            let race = is_by_time.then(|| (it.help.hints, it.time()));
            (it.is_practice(), race, ranking.cost(it.result), it.seconds, *order)
        });
        let mut games = HashSet::new();
        self.lines.retain(|(record, _)| games.insert((record.game, record.is_practice())));
        self.lines.truncate(SHOWN);
    }
}
