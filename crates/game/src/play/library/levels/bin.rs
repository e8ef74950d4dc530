//! The levels that were deleted or replaced, and the drafts, which the player can get back.

use std::cmp::Reverse;
use std::marker::PhantomData;
use std::path::Path;

use bevy::prelude::*;
use puzzle_core::{Phrase, phrase};

use super::arranging::Rewrite;
use super::history::OwnLevels;
use super::own_file::OwnFile;
use super::picker::Picker;
use crate::interface::numerals::date_and_time;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{
    Action, LIST_PICTURE, Layer, PagesTurned, Ui, Warning, list_page, list_row,
};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::thumbnail;
use crate::play::library::sharing::shareable::Shareable;
use crate::play::progress::entry::LevelFile;
use crate::play::progress::journal::Journal;
use crate::play::progress::level_files::free_path;
use crate::tr;

const ROWS_ON_A_PAGE: usize = 6;

/// Read anew from the journal when that changes, and not in every frame.
#[derive(Resource)]
pub(crate) struct Bin<P> {
    levels: Vec<Binned>,
    /// The editor fills this.
    pub drafts: Vec<Binned>,
    puzzle: PhantomData<P>,
}

pub(crate) struct Binned {
    pub at: i64,
    pub title: Phrase,
    /// The board as it is saved, unless it is not a valid one.
    pub board: Option<String>,
    pub restore: Action,
    pub purge: Action,
}

#[derive(Event, Clone)]
struct RestoreLevel<P>(LevelFile, PhantomData<P>);

#[derive(Event, Clone)]
struct PurgeLevel<P>(u64, PhantomData<P>);

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.insert_resource(Bin::<P> { levels: Vec::new(), drafts: Vec::new(), puzzle: PhantomData })
        .add_observer(restore_level::<P>)
        .add_observer(purge_level::<P>)
        .add_systems(
            Update,
            (
                list_levels::<P>.in_set(Phase::Think).run_if(bin_is_stale::<P>),
                show::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Bin)),
            ),
        );
}

pub(crate) fn bin_is_stale<P: Shareable>(
    screen: Res<State<Screen>>,
    journal: Res<Journal>,
) -> bool {
    **screen == Screen::Of(P::ID, Page::Bin) && (screen.is_changed() || journal.is_changed())
}

fn list_levels<P: Shareable>(journal: Res<Journal>, mut bin: ResMut<Bin<P>>) {
    let binned = |(at, kept): (i64, &LevelFile)| {
        let file = OwnFile::<P>::parse(Path::new(&kept.name), kept.contents.bytes())?;
        Some(Binned {
            at,
            title: phrase!("binned-level", name = file.title(), count = file.entries.len()),
            board: file.level(0).map(|level| level.game.save()),
            restore: Action::triggering(RestoreLevel::<P>(kept.clone(), PhantomData)),
            purge: Action::triggering(PurgeLevel::<P>(kept.subject(), PhantomData)),
        })
    };
    bin.levels = journal.deleted_levels().filter_map(binned).collect();
}

fn restore_level<P: Shareable>(
    restore: On<RestoreLevel<P>>,
    mut levels: OwnLevels<P>,
    mut picker: ResMut<Picker<P>>,
) {
    let (path, bytes) =
        (free_path(&levels.home.levels_folder(), &restore.0), restore.0.contents.bytes());
    let Some(file) = OwnFile::<P>::parse(&path, bytes) else { return };
    if levels.commit(vec![Rewrite::new_file(path, bytes)], file.title()).is_ok() {
        picker.show_file(&file, 0);
        levels.announce(phrase!("got-back", name = file.title()));
        levels.commands.write_message(Go::To(Screen::Of(P::ID, Page::Pack)));
    }
}

fn purge_level<P: Shareable>(purge: On<PurgeLevel<P>>, mut journal: ResMut<Journal>) {
    journal.retire_level(purge.0, None);
}

fn show<P: Shareable>(bin: Res<Bin<P>>, turned: Res<PagesTurned>, mut ui: Ui) {
    let mut all = Vec::from_iter(bin.levels.iter().chain(&bin.drafts));
    all.sort_by_key(|binned| Reverse(binned.at));
    let (places, arrows) = turned.page(all.len(), ROWS_ON_A_PAGE);
    let rows = all[places].iter().map(|Binned { at, title, board, restore, purge }| {
        let picture =
            board.clone().map(|board| thumbnail::<P>(board, 0, Vec2::splat(LIST_PICTURE)));
        // What an earlier release deleted has no date.
        let date = if *at > i64::from(u16::MAX) { date_and_time(*at) } else { String::new() };
        let warning = Warning { text: phrase!("warning-purge", title), go_ahead: "delete" };
        let lines = [ui.locale.say(title), date, tr!(ui.locale, "get-back")];
        list_row(picture, lines, Some(restore.clone()), (purge.clone(), warning), &ui)
    });
    let list = list_page("bin", "bin-is-empty", rows.collect(), arrows, &ui.locale);
    ui.show(Layer::Page, list);
}
