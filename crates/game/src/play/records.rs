//! The ten best games of each level or setting.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};
use std::marker::PhantomData;

use bevy::prelude::*;
use chrono::{DateTime, FixedOffset};
use puzzle_core::Words;
use serde::{Deserialize, Serialize};

use super::moves::Finished;
use super::playable::{Playable, best_first, successor_of};
use super::session::{Origin, Play};
use super::transfer::kinds::carry;
use crate::interface::screen::{Page, Screen};
use crate::platform::clock::now;
use crate::platform::schedule::{Respond, Step};
use crate::platform::store::{Store, Stored};

const KEPT: usize = 10;

/// One puzzle's tables, by category.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct Records<P: Playable> {
    pub tables: BTreeMap<String, Table>,
    #[serde(skip)]
    puzzle: PhantomData<P>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub title: Words,
    /// Best first.
    pub records: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub game: u64,
    pub result: u32,
    pub seconds: u64,
    pub date: DateTime<FixedOffset>,
    pub coach: bool,
    pub hints: bool,
}

/// The games of one puzzle that can be reviewed, each by its id and its result.
#[derive(Resource)]
pub(crate) struct Reviewable {
    pub puzzle: &'static str,
    pub games: HashSet<(u64, u32)>,
    pub open: fn(&mut World, (u64, u32)),
}

impl<P: Playable> Default for Records<P> {
    fn default() -> Self {
        Self { tables: BTreeMap::new(), puzzle: PhantomData }
    }
}

impl<P: Playable> Records<P> {
    pub fn of(&self, category: &str) -> &[Record] {
        self.tables.get(category).map_or(&[], |table| &table.records)
    }

    pub fn best(&self, category: &str) -> Option<u32> {
        self.of(category).first().map(|record| record.result)
    }

    /// A game has one place in a table: that of its best ending.
    pub fn add(&mut self, category: String, title: Words, record: Record) {
        let table = self.tables.entry(category).or_default();
        table.title = title;
        let by_result = |a: &Record, b: &Record| best_first::<P>(a.result, b.result);
        match table.records.iter_mut().find(|old| old.game == record.game) {
            Some(old) if by_result(&record, old) == Ordering::Less => *old = record,
            Some(_) => {}
            None => table.records.push(record),
        }
        table
            .records
            .sort_by(|a, b| by_result(a, b).then((a.seconds, a.date).cmp(&(b.seconds, b.date))));
        table.records.truncate(KEPT);
    }
}

impl<P: Playable> Stored for Records<P> {
    const VERSION: u32 = 1;

    /// Keeps what another open copy of the game has added.
    fn merged_into(stored: Option<Self>, newer: Self) -> Self {
        let mut all = Self::default();
        for (category, table) in stored.unwrap_or_default().tables.into_iter().chain(newer.tables) {
            let category =
                successor_of::<P>(&category).map_or(category, |id| format!("level/{id}"));
            table
                .records
                .into_iter()
                .for_each(|record| all.add(category.clone(), table.title.clone(), record));
        }
        all
    }
}

fn file_name<P: Playable>() -> String {
    format!("records-{}", P::ID)
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    carry::<Records<P>, _>(app, file_name::<P>(), load::<P>);
    app.init_resource::<Records<P>>()
        .add_systems(Startup, load::<P>)
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Records)), load::<P>)
        .add_systems(
            Respond,
            enter_result::<P>.in_set(Step::Follow).run_if(on_message::<Finished<P>>),
        );
}

fn load<P: Playable>(store: Res<Store>, mut records: ResMut<Records<P>>) {
    *records = Records::merged_into(store.load(&file_name::<P>()), std::mem::take(&mut records));
}

fn enter_result<P: Playable>(
    play: Res<Play<P>>,
    mut records: ResMut<Records<P>>,
    store: Res<Store>,
) {
    if play.help.others_moves || play.origin == Origin::Editor || play.game.has_failed() {
        return;
    }
    let record = Record {
        game: play.id,
        result: play.game.result(play.mode()),
        seconds: play.clock.as_secs(),
        date: now(),
        coach: play.help.coach,
        hints: play.help.hints,
    };
    records.add(play.heading.category.clone(), play.heading.category_name.clone(), record);
    store.save(&file_name::<P>(), records.clone());
}
