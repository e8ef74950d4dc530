//! The level picker: a tab for each pack, and one for the player's own levels.

use std::marker::PhantomData;

use bevy::prelude::*;
use puzzle_core::{Level, Words};

use crate::play::library::{Entry, Library, level_category};
use crate::play::records::Records;
use crate::play::session::{self, Origin};
use crate::play::starting::{Start, board_category};
use crate::play::{Playable, on, thumbnail};
use crate::shell::Phase;
use crate::shell::exchange::printable;
use crate::shell::locale::{Locale, grouped, tr};
use crate::shell::notice::Notice;
use crate::shell::screen::Page;
use crate::shell::store::Store;
use crate::shell::theme::Role;
use crate::shell::ui::*;

const CARDS_ON_A_PAGE: usize = 12;

#[derive(Resource)]
pub(crate) struct Picker<P: Playable> {
    /// Past the last pack is the player's own levels.
    tab: usize,
    page: isize,
    puzzle: PhantomData<P>,
}

impl<P: Playable> Picker<P> {
    pub fn show_own_levels(&mut self) {
        self.choose(usize::MAX);
    }

    pub fn turn_page(&mut self, by: isize) {
        self.page += by;
    }

    fn choose(&mut self, tab: usize) {
        (self.tab, self.page) = (tab, 0);
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.insert_resource(Picker::<P> { tab: 0, page: 0, puzzle: PhantomData }).add_systems(
        Update,
        show_picker::<P>.in_set(Phase::Describe).run_if(on::<P>(Page::Levels)),
    );
}

fn show_picker<P: Playable>(
    picker: Res<Picker<P>>,
    library: Res<Library<P>>,
    records: Res<Records<P>>,
    store: Res<Store>,
    mut ui: Ui,
) {
    let locale = &ui.locale;
    let chosen = picker.tab.min(library.packs.len());
    let names = library
        .packs
        .iter()
        .map(|pack| locale.pick(&pack.name).to_owned())
        .chain([tr!(locale, "my-levels")]);
    let tabs = names.enumerate().map(|(tab, name)| {
        let tab_button = plate([heading(&name, 18.0, 128.0)]).accented(tab == chosen);
        tab_button.on_press(move |world| world.resource_mut::<Picker<P>>().choose(tab))
    });

    let (columns, size) =
        if ui.layout.is_tall { (3, Vec2::new(190.0, 166.0)) } else { (4, Vec2::new(204.0, 152.0)) };
    let pack = library.packs.get(chosen);
    let count = pack.map_or(library.own.entries.len(), |pack| pack.levels.len());
    let pages = count.div_ceil(CARDS_ON_A_PAGE).max(1);
    let page_index = picker.page.rem_euclid(pages as isize) as usize;
    let first = page_index * CARDS_ON_A_PAGE;
    let cards = (first..count.min(first + CARDS_ON_A_PAGE)).map(|index| {
        let card = match (pack, library.own.entries.get(index)) {
            (Some(pack), _) => {
                let level = &pack.levels[index];
                let name = format!("{}. {}", index + 1, locale.pick(&level.name));
                let card = level_card(
                    level,
                    &name,
                    records.best(&level_category(&level.id)),
                    size,
                    locale,
                );
                card.sends(Start::<P>::From(Origin::Level(level.id.clone())))
            }
            (None, Some(Entry::Level(level))) => {
                let best = records.best(&board_category(&level.game));
                level_card(level, locale.pick(&level.name), best, size, locale)
                    .sends(Start::Given(level.clone()))
            }
            (None, Some(Entry::Broken { file, cause })) => broken_card(file, cause, size, locale),
            (None, None) => row([]),
        };
        card.fill(Role::Panel)
            .border(Role::Rim)
            .radius(12.0)
            .padding(6.0, 5.0)
            .width(size.x)
            .height(size.y)
            .preferred()
    });

    let extent = Vec2::new(columns as f32, (CARDS_ON_A_PAGE / columns) as f32) * (size + GAP) - GAP;
    let grid = match count {
        0 => {
            let advice = tr!(locale, "no-own-levels", folder = printable(store.levels_folder()));
            column([paragraph(advice).centred_text().breaking_anywhere().width(480.0)])
                .centred()
                .padding(60.0, 0.0)
        }
        _ => row(cards)
            .wrapping()
            .gap(GAP)
            .with_node(|node| node.align_content = AlignContent::Start),
    };
    let place = format!("{} / {pages}", page_index + 1);
    let pager = (pages > 1).then(|| {
        stepper(place, 180.0, |world, by| world.resource_mut::<Picker<P>>().turn_page(by))
    });
    let folder = (pack.is_none() && count > 0)
        .then(|| heading(&printable(store.levels_folder()), 15.0, 380.0).ink(Role::Muted));
    let parts = [
        page_header(tr!(locale, P::ID), locale),
        across(tabs),
        grid.height(extent.y),
        row(pager).with(folder).gap(16.0).centred().height(34.0),
    ];
    // Spare width, so that rounding cannot wrap the last card of a row.
    ui.show(Layer::Page, page(extent.x + 3.0, parts));
}

fn level_card<P: Playable>(
    level: &Level<P>,
    name: &str,
    best: Option<u32>,
    size: Vec2,
    locale: &Locale,
) -> Widget {
    let marks = level.target.as_ref().map(P::star_marks);
    let earned =
        marks.map(|marks| stars(best.map_or(0, |best| session::stars::<P>(marks, best)), 18.0));
    let aim = marks.map(|[first, _, third]| {
        tr!(locale, format!("{}-aim", P::ID), first = grouped(first), third = grouped(third))
    });
    let best = best.map(|best| tr!(locale, "best-result", result = grouped(best)));
    let lines =
        aim.into_iter().chain(best).map(|line| text(line, 14.0).ink(Role::Muted).one_line());
    let details = column(earned).with(lines).gap(4.0).align(AlignItems::Center).share();
    let picture = thumbnail(&level.game, Vec2::new(size.x - 108.0, size.y - 46.0));
    column([
        row([picture, details]),
        row([heading(name, 17.0, size.x - 16.0).centred_text()]).centred(),
    ])
    .spread()
}

/// Pressing it tells the whole error.
fn broken_card(file: &str, cause: &Words, size: Vec2, locale: &Locale) -> Widget {
    let whole = tr!(locale, "cannot-open", from = file, cause = locale.pick(cause));
    column([
        heading(file, 17.0, size.x - 16.0).ink(Role::Bad),
        text(locale.pick(cause), 14.0).at_most(110).breaking_anywhere().width(size.x - 16.0),
    ])
    .gap(4.0)
    .on_press(move |world| _ = world.write_message(Notice::problem(whole.clone())))
}
