//! The achievements as they stand.

use std::marker::PhantomData;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::days::Medal;
use super::feats::OwnFeats;
use super::journal::Progress;
use super::records::Table;
use super::summary::Summary;
use crate::interface::audio::Sound;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::Playable;
use crate::tr;

pub(crate) struct Achievement {
    /// Of its name among the texts.
    pub key: String,
    pub count: u32,
    pub marks: [u32; 3],
}

impl Achievement {
    pub fn medal(&self) -> Option<Medal> {
        self.marks.iter().rposition(|&mark| mark <= self.count).map(|rank| Medal::ALL[rank])
    }

    /// The mark that comes next, or else the last.
    pub fn goal(&self) -> u32 {
        self.marks.into_iter().find(|&mark| mark > self.count).unwrap_or(self.marks[2])
    }
}

/// Only a puzzle with a board for each day has this.
#[derive(Resource)]
pub(crate) struct HasDays<P>(pub PhantomData<P>);

#[derive(SystemParam)]
pub(crate) struct Career<'w, P: Playable> {
    pub progress: Progress<'w, P>,
    pub catalogue: Res<'w, Catalogue<P>>,
    pub has_days: Option<Res<'w, HasDays<P>>>,
    own: Option<Res<'w, OwnFeats<P>>>,
}

impl<P: Playable> Career<'_, P> {
    /// The stars of each level, by the result that `best` takes from its table.
    pub fn stars(&self, best: fn(&Table) -> Option<u32>) -> impl Iterator<Item = usize> {
        self.catalogue.0.iter().map(move |level| {
            let table = self.progress.summary().tables.get(&level.heading.category);
            table.and_then(best).map_or(0, |result| level.stars_for(result))
        })
    }

    /// The puzzle's own first. Those for a part that the puzzle lacks are left out.
    pub fn achievements(&self) -> Vec<Achievement> {
        let Summary { totals, days, .. } = self.progress.summary();
        let own = self.own.iter().flat_map(|own| own.feats).map(|feat| Achievement {
            key: format!("{}-feat-{}", P::ID, feat.id),
            count: totals.feats.get(feat.id).copied().unwrap_or(0),
            marks: feat.marks,
        });
        let mut all: Vec<Achievement> = own.collect();
        let mut add = |id: &str, count: usize, marks| {
            all.push(Achievement { key: format!("feat-{id}"), count: count as u32, marks });
        };
        add("wins", totals.counts().skilled_wins as usize, [5, 25, 100]);
        if let levels @ 1.. = self.catalogue.0.len() as u32 {
            let perfect = |counts| self.stars(counts).filter(|&stars| stars == 3).count();
            add(
                "perfect",
                perfect(|table| table.best_unaided),
                [3, 15, 60].map(|it| levels.min(it)),
            );
            let alone = perfect(|table| table.best_alone);
            add("alone", alone, [1, 5, 20].map(|it| levels.min(it)));
        }
        if self.has_days.is_some() {
            add("golden", days.count_with(Medal::Gold), [1, 5, 20]);
            add("solver", days.count_with(Medal::Crown), [1, 3, 10]);
            add("streak", days.longest_streak(), [3, 7, 30]);
        }
        all
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(Update, announce::<P>.in_set(Phase::Describe));
}

fn announce<P: Playable>(
    career: Career<P>,
    locale: Res<Locale>,
    mut known: Local<Vec<Option<Medal>>>,
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<Sound>,
) {
    let journal = &career.progress.journal;
    if !journal.is_changed() || !journal.is_complete {
        return;
    }
    let all = career.achievements();
    let before = std::mem::replace(&mut *known, all.iter().map(Achievement::medal).collect());
    for (achievement, before) in all.iter().zip(before) {
        if let Some(medal) = achievement.medal().filter(|&medal| Some(medal) > before) {
            let (name, medal) = (tr!(locale, achievement.key), tr!(locale, medal.id()));
            notices.write(Notice::news(tr!(locale, "achieved", name = name, medal = medal)));
            sounds.write(Sound::Award);
        }
    }
}
