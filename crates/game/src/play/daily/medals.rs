//! A day's medal, which compares the player's best with the solver's result.

use std::collections::{BTreeMap, BTreeSet};
use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::board::{Daily, finished_days};
use crate::interface::audio::Sound;
use crate::interface::screen::{Page, Screen};
use crate::platform::errand::Plain;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::store::{Store, Stored};
use crate::play::playable::Playable;
use crate::play::records::Records;
use crate::play::session::{Origin, Play};
use crate::play::transfer::kinds::carry;

const SOLVING_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
    /// As good as the solver, or better.
    Crown,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Crown];

    /// The percentage of the solver's result that earns it.
    pub fn least(self) -> u32 {
        [0, 50, 80, 100][self as usize]
    }

    /// Its icon, and its name among the texts.
    pub fn id(self) -> &'static str {
        ["medal-bronze", "medal-silver", "medal-gold", "medal-solver"][self as usize]
    }

    pub fn for_percentage(percentage: u32) -> Self {
        Self::ALL.into_iter().rfind(|medal| medal.least() <= percentage).unwrap_or(Self::Bronze)
    }
}

/// How near `result` is to the solver's, rounded down. Twice the moves are 50, like half the score.
pub(crate) fn percentage<P: Playable>(result: u32, solver: u32) -> u32 {
    let (part, whole) = if P::HIGHER_IS_BETTER { (result, solver) } else { (solver, result) };
    let share = (u64::from(part) * 100).checked_div(whole.into());
    share.map_or(100, |share| share.try_into().unwrap_or(u32::MAX))
}

/// The solver's result for each day that has been finished.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct SolverResults<P: Playable> {
    pub days: BTreeMap<NaiveDate, u32>,
    #[serde(skip)]
    puzzle: PhantomData<P>,
}

impl<P: Playable> SolverResults<P> {
    /// The medal for `result` on a day, once the solver has played it too.
    pub fn medal(&self, day: NaiveDate, result: u32) -> Option<Medal> {
        self.days.get(&day).map(|&solver| Medal::for_percentage(percentage::<P>(result, solver)))
    }
}

impl<P: Playable> Stored for SolverResults<P> {
    const VERSION: u32 = 1;

    /// A result that is stored stands, so that a medal is never taken back.
    fn merged_into(stored: Option<Self>, mut newer: Self) -> Self {
        newer.days.extend(stored.into_iter().flat_map(|stored| stored.days));
        newer
    }
}

/// The day that the solver is playing, and those that it has been given in this run.
#[derive(Resource)]
pub(super) struct Judge<P> {
    job: Option<Job<(NaiveDate, Option<u32>)>>,
    tried: BTreeSet<NaiveDate>,
    puzzle: PhantomData<P>,
}

impl<P> Judge<P> {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

fn file_name<P: Playable>() -> String {
    format!("daily-{}", P::ID)
}

pub(super) fn plugin<P: Daily>(app: &mut App) {
    carry::<SolverResults<P>, _>(app, file_name::<P>(), load::<P>);
    app.insert_resource(SolverResults::<P> { days: default(), puzzle: PhantomData })
        .insert_resource(Judge::<P> { job: None, tried: default(), puzzle: PhantomData })
        .add_systems(Startup, load::<P>)
        .add_systems(Update, judge::<P>.in_set(Phase::Think));
}

fn load<P: Daily>(store: Res<Store>, mut results: ResMut<SolverResults<P>>) {
    *results = SolverResults::merged_into(store.load(&file_name::<P>()), results.clone());
}

/// Only once a day has been finished, and its medal is looked at, so that no hint waits for it.
fn judge<P: Daily>(
    (screen, play): (Res<State<Screen>>, Option<Res<Play<P>>>),
    (records, store, redraw): (Res<Records<P>>, Res<Store>, Res<Redraw>),
    mut results: ResMut<SolverResults<P>>,
    mut judge: ResMut<Judge<P>>,
    mut sounds: MessageWriter<Sound>,
) {
    let ended =
        play.filter(|play| **screen == Screen::Of(P::ID, Page::Play) && play.game.is_over());
    let is_ended = |day| ended.as_ref().is_some_and(|play| play.origin == Origin::Daily(day));
    if let Some((day, Some(result))) = Job::finished(&mut judge.job) {
        results.days.insert(day, result);
        store.save(&file_name::<P>(), results.clone());
        sounds.write_batch(is_ended(day).then_some(Sound::Award));
    }
    let shows_all =
        matches!(**screen, Screen::Of(id, Page::Calendar | Page::Statistics) if id == P::ID);
    if judge.is_busy() || !shows_all && ended.is_none() {
        return;
    }
    let is_new = |day: &NaiveDate| !results.days.contains_key(day) && !judge.tried.contains(day);
    let wanted =
        finished_days(&records).map(|(day, _)| day).filter(|&day| shows_all || is_ended(day));
    if let Some(day) = wanted.filter(is_new).last() {
        judge.tried.insert(day);
        judge.job = Some(Job::errand::<P, _, _>(
            &redraw,
            SOLVING_TIME,
            Plain(day),
            |Plain(day), means| {
                let dealt = P::of_day(day.year(), day.month(), day.day()).ok();
                Plain(dealt.and_then(|dealt| P::solver_result(&dealt, &means.budget)))
            },
            move |Plain(result)| (day, result),
        ));
    }
}
