//! The level picker: a tab for each pack, and one for the player's own levels.

use std::marker::PhantomData;

use bevy::prelude::*;
use puzzle_core::Words;

use super::packs::Packs;
use super::shelf::{Entry, Shelf};
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::numerals::grouped;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, Slot, Ui, Widget, across, button, button_with, column, heading, page, page_header,
    paragraph, plate, row, stars, stepper, text,
};
use crate::platform::files::printable_path;
use crate::platform::schedule::Phase;
use crate::platform::store::Store;
use crate::play::catalogue::{Catalogue, Shipped};
use crate::play::conditions::{on_page, under};
use crate::play::playable::{Dealt, stars_for, thumbnail};
use crate::play::records::Records;
use crate::play::saves::games::Games;
use crate::play::sharing::given::{board_category, dealt_of, opener_of};
use crate::play::sharing::pars::Pars;
use crate::play::sharing::shareable::Shareable;
use crate::play::starting::Start;
use crate::tr;

const CARDS_ON_A_PAGE: usize = 12;

#[derive(Resource)]
pub(crate) struct Picker<P: Shareable> {
    /// Past the last pack is the player's own levels.
    tab: usize,
    page: isize,
    puzzle: PhantomData<P>,
}

impl<P: Shareable> Picker<P> {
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

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.insert_resource(Picker::<P> { tab: 0, page: 0, puzzle: PhantomData }).add_systems(
        Update,
        (
            show_picker::<P>.run_if(on_page::<P>(Page::Levels)),
            offer::<P>
                .run_if(on_page::<P>(Page::Home).or_else(under::<P>(Page::Play, Dialog::Pause))),
        )
            .in_set(Phase::Describe),
    );
}

fn offer<P: Shareable>(mut ui: Ui) {
    let (label, go) = (tr!(ui.locale, "levels"), Go::To(Screen::Of(P::ID, P::LEVELS_PAGE)));
    ui.offer(Slot::Home, 20, button_with(label.clone(), "").with_icon("map").sends(go));
    ui.offer(Slot::Pause, 100, button(label).sends(go));
}

fn show_picker<P: Shareable>(
    picker: Res<Picker<P>>,
    (packs, catalogue, shelf): (Res<Packs<P>>, Res<Catalogue<P>>, Res<Shelf<P>>),
    (records, games): (Res<Records<P>>, Res<Games<P>>),
    mut pars: ResMut<Pars<P>>,
    store: Res<Store>,
    mut ui: Ui,
) {
    let locale = &ui.locale;
    let chosen = picker.tab.min(packs.0.len());
    let names = packs
        .0
        .iter()
        .map(|(name, _)| locale.pick(name).to_owned())
        .chain([tr!(locale, "my-levels")]);
    let tabs = names.enumerate().map(|(tab, name)| {
        let tab_button = plate([heading(&name, 18.0, 128.0)]).accented(tab == chosen);
        tab_button.on_press(move |world| world.resource_mut::<Picker<P>>().choose(tab))
    });

    let (columns, size) =
        if ui.layout.is_tall { (3, Vec2::new(190.0, 166.0)) } else { (4, Vec2::new(204.0, 152.0)) };
    let pack = packs.0.get(chosen).map(|(_, places)| &catalogue.0[places.clone()]);
    let count = pack.map_or(shelf.contents.entries.len(), <[_]>::len);
    let standing = |category: &str| (records.best(category), games.under_way(category).is_some());
    let pages = count.div_ceil(CARDS_ON_A_PAGE).max(1);
    let page_index = picker.page.rem_euclid(pages as isize) as usize;
    let first = page_index * CARDS_ON_A_PAGE;
    let cards = (first..count.min(first + CARDS_ON_A_PAGE)).map(|index| {
        let card = match (pack, shelf.contents.entries.get(index)) {
            (Some(pack), _) => {
                let Shipped { id, dealt, heading } = &pack[index];
                let name = format!("{}. {}", index + 1, locale.pick(&heading.title));
                level_card(dealt, &name, standing(&heading.category), size, locale)
                    .sends(Start::<P>::Level(id.clone()))
            }
            (None, Some(Entry::Level(level))) => {
                let (category, mut dealt, level) =
                    (board_category(&level.game), dealt_of(level), level.clone());
                if P::HAS_PAR {
                    dealt.star_marks = pars.marks(&category, &dealt.game);
                }
                level_card(&dealt, locale.pick(&level.name), standing(&category), size, locale)
                    .on_press(move |world| opener_of(level.clone())(world))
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
            let advice =
                tr!(locale, "no-own-levels", folder = printable_path(store.levels_folder()));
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
        .then(|| heading(&printable_path(store.levels_folder()), 15.0, 380.0).ink(Role::Muted));
    let parts = [
        page_header(tr!(locale, P::ID), locale),
        across(tabs),
        grid.height(extent.y),
        row(pager).with(folder).gap(16.0).centred().height(34.0),
    ];
    // Spare width, so that rounding cannot wrap the last card of a row.
    ui.show(Layer::Page, page(extent.x + 3.0, parts));
}

fn level_card<P: Shareable>(
    dealt: &Dealt<P>,
    name: &str,
    (best, is_under_way): (Option<u32>, bool),
    size: Vec2,
    locale: &Locale,
) -> Widget {
    let marks = dealt.star_marks;
    let earned = marks.map(|marks| stars(best.map_or(0, |best| stars_for::<P>(marks, best)), 18.0));
    let aim = marks.map(|[first, _, third]| {
        tr!(locale, format!("{}-aim", P::ID), first = grouped(first), third = grouped(third))
    });
    let best = best.map(|best| tr!(locale, "best-result", result = grouped(best)));
    let lines =
        aim.into_iter().chain(best).map(|line| text(line, 14.0).ink(Role::Muted).one_line());
    let under_way =
        is_under_way.then(|| text(tr!(locale, "under-way"), 14.0).ink(Role::Highlight).one_line());
    let details =
        column(earned).with(lines).with(under_way).gap(4.0).align(AlignItems::Center).share();
    let picture = thumbnail::<P>(dealt.game.save(), 0, Vec2::new(size.x - 108.0, size.y - 46.0));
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
