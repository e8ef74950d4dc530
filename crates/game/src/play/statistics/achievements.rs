//! The achievements as they stand. Most are worked out from the records, so older games count.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::feats::OwnFeats;
use super::totals::Totals;
use crate::interface::audio::Sound;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::platform::schedule::Phase;
use crate::play::campaign::stars_in;
use crate::play::catalogue::Catalogue;
use crate::play::daily::medals::{Medal, SolverResults};
use crate::play::daily::{finished_days, longest_streak};
use crate::play::playable::Playable;
use crate::play::records::{Record, Records};
use crate::tr;

pub(super) struct Achievement {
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

#[derive(SystemParam)]
pub(super) struct Career<'w, P: Playable> {
    pub totals: Res<'w, Totals<P>>,
    pub records: Res<'w, Records<P>>,
    pub catalogue: Res<'w, Catalogue<P>>,
    pub solver: Option<Res<'w, SolverResults<P>>>,
    own: Option<Res<'w, OwnFeats<P>>>,
}

impl<P: Playable> Career<'_, P> {
    /// The most stars of each level, among the records that `counts` accepts.
    pub fn stars(&self, counts: fn(&&Record) -> bool) -> impl Iterator<Item = usize> {
        self.catalogue.0.iter().map(move |level| {
            let best = self.records.of(&level.heading.category).iter().find(counts);
            best.map_or(0, |record| stars_in(level, record.result))
        })
    }

    /// The puzzle's own first. Those for a part that the puzzle lacks are left out.
    pub fn achievements(&self) -> Vec<Achievement> {
        let own = self.own.iter().flat_map(|own| own.feats).map(|feat| Achievement {
            key: format!("{}-feat-{}", P::ID, feat.id),
            count: self.totals.bests.get(feat.id).copied().unwrap_or(0),
            marks: feat.marks,
        });
        let mut all: Vec<Achievement> = own.collect();
        let mut add = |id: &str, count: usize, marks| {
            all.push(Achievement { key: format!("feat-{id}"), count: count as u32, marks });
        };
        add("wins", self.totals.wins_without_hints as usize, [5, 25, 100]);
        if let levels @ 1.. = self.catalogue.0.len() as u32 {
            let perfect = |counts| self.stars(counts).filter(|&stars| stars == 3).count();
            add("perfect", perfect(|record| !record.hints), [3, 15, 60].map(|it| levels.min(it)));
            let alone = perfect(|record| !record.hints && !record.coach);
            add("alone", alone, [1, 5, 20].map(|it| levels.min(it)));
        }
        if let Some(solver) = &self.solver {
            let days_with = |least| {
                let days = finished_days(&self.records);
                days.filter(|&(day, best)| solver.medal(day, best) >= Some(least)).count()
            };
            add("golden", days_with(Medal::Gold), [1, 5, 20]);
            add("solver", days_with(Medal::Crown), [1, 3, 10]);
            add("streak", longest_streak(&self.records), [3, 7, 30]);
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
    let is_solved = career.solver.as_ref().is_some_and(|solver| solver.is_changed());
    if !(career.totals.is_changed() || career.records.is_changed() || is_solved) {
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
