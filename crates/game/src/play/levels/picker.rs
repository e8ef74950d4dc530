//! The level picker's first page: a card for each pack, shipped or the player's own.

use std::marker::PhantomData;
use std::path::PathBuf;

use bevy::prelude::*;

use super::cards::{CARDS_ON_A_PAGE, Spread, Standing};
use super::history::History;
use super::own_file::{Entry, OwnFile};
use super::packs::Packs;
use super::shelf::Shelf;
use crate::interface::locale::Locale;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::ui::{Layer, Slot, Ui, button, button_with, page, page_header, row};
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::platform::store::Store;
use crate::play::catalogue::{Catalogue, Shipped};
use crate::play::conditions::{on_page, under};
use crate::play::playable::stars_for;
use crate::play::records::Records;
use crate::play::session::{Origin, Play};
use crate::play::sharing::shareable::Shareable;
use crate::tr;

#[derive(Resource)]
pub(crate) struct Picker<P: Shareable> {
    /// What [`Page::Pack`] shows.
    pub(super) opened: Opened,
    pub(super) page_of_levels: isize,
    page_of_packs: isize,
    puzzle: PhantomData<P>,
}

#[derive(Clone)]
pub(crate) enum Opened {
    Shipped(usize),
    Own(PathBuf),
    /// The player's levels that are in no pack.
    Singles,
}

impl<P: Shareable> Picker<P> {
    /// Turns to the page with the level at `place`.
    pub fn show(&mut self, opened: Opened, place: usize) {
        (self.opened, self.page_of_levels) = (opened, (place / CARDS_ON_A_PAGE) as isize);
    }

    pub fn show_file(&mut self, file: &OwnFile<P>, place: usize) {
        let opened = if file.is_pack() { Opened::Own(file.path.clone()) } else { Opened::Singles };
        self.show(opened, place);
    }

    pub fn turn_page(&mut self, by: isize) {
        self.page_of_levels += by;
    }
}

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    let (opened, puzzle) = (Opened::Singles, PhantomData);
    let is_in_menu = on_page::<P>(Page::Home).or_else(under::<P>(Page::Play, Dialog::Pause));
    app.insert_resource(Picker::<P> { opened, page_of_levels: 0, page_of_packs: 0, puzzle })
        .add_systems(
            Update,
            (show_packs::<P>.run_if(on_page::<P>(Page::Levels)), offer::<P>.run_if(is_in_menu))
                .in_set(Phase::Describe),
        );
}

fn offer<P: Shareable>(mut ui: Ui) {
    let (label, go) = (tr!(ui.locale, "levels"), Go::To(Screen::Of(P::ID, P::LEVELS_PAGE)));
    ui.offer(Slot::Home, 20, button_with(label.clone(), "").with_icon("map").sends(go));
    ui.offer(Slot::Pause, 100, button(label).on_press(open_present_pack::<P>));
}

pub(crate) fn open<P: Shareable>(opened: Opened, place: usize, world: &mut World) {
    world.resource_mut::<Picker<P>>().show(opened, place);
    world.write_message(Go::To(Screen::Of(P::ID, Page::Pack)));
}

fn open_present_pack<P: Shareable>(world: &mut World) {
    let whereabouts = match &world.resource::<Play<P>>().origin {
        Origin::Level(id) if P::LEVELS_PAGE == Page::Levels => {
            let place = world.resource::<Catalogue<P>>().0.iter().position(|it| it.id == *id);
            let mut packs = world.resource::<Packs<P>>().0.iter().enumerate();
            packs.find_map(|(pack, (_, places))| {
                let place = place.filter(|place| places.contains(place))?;
                Some((Opened::Shipped(pack), place - places.start))
            })
        }
        Origin::Pack { file, place, .. } => {
            Some((Opened::Own(world.resource::<Store>().levels_folder().join(file)), *place))
        }
        _ => None,
    };
    match whereabouts {
        Some((opened, place)) => open::<P>(opened, place, world),
        None => _ = world.write_message(Go::To(Screen::Of(P::ID, P::LEVELS_PAGE))),
    }
}

fn show_packs<P: Shareable>(
    picker: Res<Picker<P>>,
    (packs, catalogue, shelf): (Res<Packs<P>>, Res<Catalogue<P>>, Res<Shelf<P>>),
    (records, history): (Res<Records<P>>, Res<History<P>>),
    mut ui: Ui,
) {
    let (locale, own) = (&ui.locale, shelf.packs());
    let spread = Spread::new(packs.0.len() + own.len(), picker.page_of_packs, &ui.layout);
    let cards = spread.places.clone().map(|index| {
        let (card, opened) = match packs.0.get(index) {
            Some((name, places)) => {
                let levels = &catalogue.0[places.clone()];
                let cover = &levels[levels.len() / 2].dealt.game;
                let standing = shipped_standing(levels, &records, locale);
                (spread.pack(cover, locale.pick(name), standing), Opened::Shipped(index))
            }
            None => {
                let file = own[index - packs.0.len()];
                let title = locale.pick(&file.title()).to_owned();
                let cover = (0..file.entries.len()).find_map(|place| file.level(place));
                let card = match (cover, &file.entries[0]) {
                    (None, Entry::Broken(cause)) => spread.broken(&title, cause, locale),
                    (Some(level), _) | (None, Entry::Level { level, .. }) => {
                        spread.pack(&level.game, &title, own_standing(file, &records, locale))
                    }
                };
                (card, Opened::Own(file.path.clone()))
            }
        };
        card.on_press(move |world| open::<P>(opened.clone(), 0, world)).preferred()
    });
    let singles = button_with(tr!(locale, "my-levels"), shelf.singles().len().to_string());
    let buttons = row([
        singles.on_press(|world| open::<P>(Opened::Singles, 0, world)).width(150.0),
        button(tr!(locale, "open-file")).sends(Exchange::Open).width(100.0),
    ]);
    let pager = spread.pager(|world, by| world.resource_mut::<Picker<P>>().page_of_packs += by);
    let parts = [
        page_header(tr!(locale, P::ID), locale),
        spread.grid(cards),
        row([buttons.with(history.undo_button(locale)).gap(8.0)])
            .with(pager)
            .spread()
            .wrapping()
            .gap(8.0),
    ];
    ui.show(Layer::Page, page(spread.size.x, parts));
}

fn shipped_standing<P: Shareable>(
    levels: &[Shipped<P>],
    records: &Records<P>,
    locale: &Locale,
) -> Standing {
    let best = |level: &Shipped<P>| records.best(&level.heading.category);
    let earned = |level: &Shipped<P>| Some(stars_for::<P>(level.dealt.star_marks?, best(level)?));
    let pars = || levels.iter().filter_map(|level| Some(level.dealt.star_marks?[2]));
    let (grade, most) = (pars().min().zip(pars().max()).filter(|_| P::HAS_PAR), 3 * pars().count());
    Standing {
        solved: levels.iter().filter(|it| best(it).is_some() && earned(it) != Some(0)).count(),
        levels: levels.len(),
        stars: (most > 0).then(|| (levels.iter().filter_map(earned).sum(), most)),
        grade: grade.map(|(least, most)| tr!(locale, "par-range", least = least, most = most)),
    }
}

/// Without stars, since a par from outside counts only once it has been proven.
fn own_standing<P: Shareable>(
    file: &OwnFile<P>,
    records: &Records<P>,
    locale: &Locale,
) -> Standing {
    let is_solved = |entry: &&Entry<P>| matches!(entry, Entry::Level { category, .. } if records.best(category).is_some());
    let (solved, levels) = (file.entries.iter().filter(is_solved).count(), file.entries.len());
    Standing { solved, levels, stars: None, grade: Some(tr!(locale, "own-pack")) }
}
