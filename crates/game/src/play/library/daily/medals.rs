//! Works out the marks of a day's medals, once, and puts them in the journal.

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use chrono::NaiveDate;
use puzzle_core::Budget;
use serde::{Deserialize, Serialize};

use super::board::{Daily, MakeDay};
use super::chosen::Chosen;
use crate::interface::audio::Sound;
use crate::interface::screen::{Page, Screen};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::work::{Work, register};
use crate::play::progress::entry::{Entry, Fact};
use crate::play::progress::journal::Journal;
use crate::play::session::origin::Origin;
use crate::play::session::shown::Play;

/// The day that the solver is playing, and those that it has been given in this run.
#[derive(Resource)]
pub(super) struct Marking<P> {
    job: Option<Job<(NaiveDate, Option<[u32; 3]>)>>,
    tried: BTreeSet<NaiveDate>,
    puzzle: PhantomData<P>,
}

impl<P> Marking<P> {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct MarkDay<P>(MakeDay<P>);

impl<P: Daily> Work for MarkDay<P> {
    type Output = Option<[u32; 3]>;

    fn run(self, budget: Budget, step: &dyn Fn()) -> Self::Output {
        P::medal_marks(&self.0.run(budget, step).ok()?)
    }
}

pub(super) fn plugin<P: Daily>(app: &mut App) {
    register::<MarkDay<P>>();
    app.insert_resource(Marking::<P> { job: None, tried: default(), puzzle: PhantomData })
        .add_systems(Update, mark_days::<P>.in_set(Phase::Think));
}

/// For the day that is on show, and for those that were finished and have none.
fn mark_days<P: Daily>(
    (screen, play, redraw): (Res<State<Screen>>, Option<Res<Play<P>>>, Res<Redraw>),
    mut journal: ResMut<Journal>,
    (chosen, mut marking): (Res<Chosen<P>>, ResMut<Marking<P>>),
    mut sounds: MessageWriter<Sound>,
) {
    let ended =
        play.filter(|play| **screen == Screen::Of(P::ID, Page::Play) && play.game.is_over());
    let is_ended = |day| ended.as_ref().is_some_and(|play| play.origin == Origin::Daily(day));
    if let Some((day, Some(marks))) = Job::finished(&mut marking.job) {
        journal.add([Entry::derived(0, P::ID, Fact::DayMarks { day, marks })]);
        sounds.write_batch(is_ended(day).then_some(Sound::Award));
    }
    let shows_all =
        matches!(**screen, Screen::Of(id, Page::Daily | Page::Achievements) if id == P::ID);
    if marking.is_busy() || !shows_all && ended.is_none() {
        return;
    }
    let days = &journal.of(P::ID).days;
    // The medals of earlier releases have marks of their own, and need no more.
    let is_wanted = |&day: &NaiveDate| {
        is_ended(day) || shows_all && journal.is_complete && !days.is_judged(day)
    };
    let is_new = |day: &NaiveDate| days.marks(*day).is_none() && !marking.tried.contains(day);
    let shown =
        (**screen == Screen::Of(P::ID, Page::Daily) && journal.is_complete).then_some(chosen.day);
    if let Some(day) = days.finished().filter(is_wanted).chain(shown).rfind(is_new) {
        marking.tried.insert(day);
        let work = MarkDay::<P>(MakeDay(day, PhantomData));
        marking.job = Some(Job::start(&redraw, Duration::MAX, work, move |marks| (day, marks)));
    }
}
