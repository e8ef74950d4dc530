//! The level picker's first page: a card for each pack, shipped or the player's own.

use std::marker::PhantomData;
use std::path::PathBuf;

use bevy::prelude::*;

use super::cards::{CARDS_ON_A_PAGE, PackStanding, Spread};
use super::history::History;
use super::own_file::{OwnFile, Place};
use super::packs::Packs;
use super::shelf::Shelf;
use crate::interface::locale::Locale;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::ui::{
    Layer, MenuItem, Slot, Ui, button, button_with, page, page_header, row,
};
use crate::platform::exchange::Exchange;
use crate::platform::home::Home;
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::{Catalogue, Shipped};
use crate::play::board::conditions::{on_page, under};
use crate::play::board::playable::stars_for;
use crate::play::library::sharing::shareable::Shareable;
use crate::play::progress::journal::Progress;
use crate::play::progress::summary::Summary;
use crate::play::session::origin::Origin;
use crate::play::session::shown::Play;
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
}

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    let (opened, puzzle) = (Opened::Singles, PhantomData);
    let is_in_menu = on_page::<P>(Page::Home).or_else(under::<P>(Page::Play, Dialog::Pause));
    app.insert_resource(Picker::<P> { opened, page_of_levels: 0, page_of_packs: 0, puzzle })
        .add_observer(open_pack::<P>)
        .add_observer(turn_cards::<P>)
        .add_systems(
            Update,
            (show_packs::<P>.run_if(on_page::<P>(Page::Levels)), offer::<P>.run_if(is_in_menu))
                .in_set(Phase::Describe),
        );
}

fn offer<P: Shareable>(
    play: Option<Res<Play<P>>>,
    (packs, catalogue, home): (Res<Packs<P>>, Res<Catalogue<P>>, Res<Home>),
    mut ui: Ui,
) {
    let (label, go) = (tr!(ui.locale, "levels"), Go::To(Screen::Of(P::ID, P::LEVELS_PAGE)));
    ui.offer(
        Slot::Home,
        MenuItem::Levels,
        button_with(label.clone(), "").with_icon("map").sends(go),
    );
    let levels = match play.and_then(|play| whereabouts(&play.origin, &packs, &catalogue, &home)) {
        Some((opened, place)) => button(label).triggers(OpenPack::<P>(opened, place, PhantomData)),
        None => button(label).sends(go),
    };
    ui.offer(Slot::Pause, MenuItem::Levels, levels);
}

/// Opens this page of levels, turned to the level at this place.
#[derive(Event, Clone)]
struct OpenPack<P>(Opened, usize, PhantomData<P>);

/// By so many pages, of whichever of the two is showing.
#[derive(Event, Clone)]
pub(crate) struct TurnCards<P>(pub isize, pub PhantomData<P>);

fn open_pack<P: Shareable>(
    request: On<OpenPack<P>>,
    mut picker: ResMut<Picker<P>>,
    mut go: MessageWriter<Go>,
) {
    picker.show(request.0.clone(), request.1);
    go.write(Go::To(Screen::Of(P::ID, Page::Pack)));
}

fn turn_cards<P: Shareable>(
    turn: On<TurnCards<P>>,
    screen: Res<State<Screen>>,
    mut picker: ResMut<Picker<P>>,
) {
    match **screen {
        Screen::Of(_, Page::Pack) => picker.page_of_levels += turn.0,
        _ => picker.page_of_packs += turn.0,
    }
}

fn whereabouts<P: Shareable>(
    origin: &Origin<P::Mode>,
    packs: &Packs<P>,
    catalogue: &Catalogue<P>,
    home: &Home,
) -> Option<(Opened, usize)> {
    match origin {
        Origin::Level(id) if P::LEVELS_PAGE == Page::Levels => {
            let place = catalogue.0.iter().position(|it| it.id == *id)?;
            let pack = packs.0.iter().position(|(_, places)| places.contains(&place))?;
            Some((Opened::Shipped(pack), place - packs.0[pack].1.start))
        }
        Origin::Pack { file, place, .. } => {
            Some((Opened::Own(home.levels_folder().join(file)), *place))
        }
        _ => None,
    }
}

fn show_packs<P: Shareable>(
    picker: Res<Picker<P>>,
    (packs, catalogue, shelf): (Res<Packs<P>>, Res<Catalogue<P>>, Res<Shelf<P>>),
    (progress, history): (Progress<P>, Res<History<P>>),
    mut ui: Ui,
) {
    let (locale, own, summary) = (&ui.locale, shelf.packs(), progress.summary());
    let spread = Spread::new(packs.0.len() + own.len(), picker.page_of_packs, &ui.layout);
    let cards = spread.places.clone().map(|index| {
        let (card, opened) = match packs.0.get(index) {
            Some((name, places)) => {
                let levels = &catalogue.0[places.clone()];
                let cover = &levels[levels.len() / 2].dealt.game;
                let standing = shipped_standing(levels, summary, locale);
                (spread.pack(cover, locale.pick(name), standing), Opened::Shipped(index))
            }
            None => {
                let file = own[index - packs.0.len()];
                let title = locale.say(&file.title());
                let cover = (0..file.entries.len()).find_map(|place| file.level(place));
                let card = match (cover, &file.entries[0]) {
                    (None, Place::Broken(cause)) => spread.broken(&title, cause, locale),
                    (Some(level), _) | (None, Place::Level { level, .. }) => {
                        spread.pack(&level.game, &title, own_standing(file, summary, locale))
                    }
                };
                (card, Opened::Own(file.path.clone()))
            }
        };
        card.triggers(OpenPack::<P>(opened, 0, PhantomData)).preferred()
    });
    let singles = button_with(tr!(locale, "my-levels"), shelf.singles().len().to_string());
    let buttons = row([
        singles.triggers(OpenPack::<P>(Opened::Singles, 0, PhantomData)).width(150.0),
        button(tr!(locale, "open-file")).sends(Exchange::Open).width(100.0),
        button(tr!(locale, "bin")).sends(Go::To(Screen::Of(P::ID, Page::Bin))),
    ])
    .wrapping();
    let pager = spread.pager(|by| TurnCards::<P>(by, PhantomData));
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
    summary: &Summary,
    locale: &Locale,
) -> PackStanding {
    let best = |level: &Shipped<P>| summary.best(&level.heading.category);
    let earned = |level: &Shipped<P>| Some(stars_for::<P>(level.dealt.star_marks?, best(level)?));
    let pars = || levels.iter().filter_map(|level| Some(level.dealt.star_marks?[2]));
    let (grade, most) = (pars().min().zip(pars().max()).filter(|_| P::HAS_PAR), 3 * pars().count());
    PackStanding {
        solved: levels.iter().filter(|it| best(it).is_some() && earned(it) != Some(0)).count(),
        levels: levels.len(),
        stars: (most > 0).then(|| (levels.iter().filter_map(earned).sum(), most)),
        grade: grade.map(|(least, most)| tr!(locale, "par-range", least = least, most = most)),
    }
}

/// Without stars, since a par from outside counts only once it has been proven.
fn own_standing<P: Shareable>(
    file: &OwnFile<P>,
    summary: &Summary,
    locale: &Locale,
) -> PackStanding {
    let is_solved = |entry: &&Place<P>| matches!(entry, Place::Level { category, .. } if summary.best(category).is_some());
    let (solved, levels) = (file.entries.iter().filter(is_solved).count(), file.entries.len());
    PackStanding { solved, levels, stars: None, grade: Some(tr!(locale, "own-pack")) }
}
