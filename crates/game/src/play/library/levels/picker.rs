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
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{
    Door, DoorKind, Layer, Slot, Ui, button, page_header, page_with_foot, row,
};
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::{Catalogue, Shipped};
use crate::play::board::conditions::on_page;
use crate::play::board::playable::stars_for;
use crate::play::library::sharing::shareable::Shareable;
use crate::play::progress::achievements::Career;
use crate::play::progress::journal::Progress;
use crate::play::progress::summary::Summary;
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

    app.insert_resource(Picker::<P> { opened, page_of_levels: 0, page_of_packs: 0, puzzle })
        .add_observer(open_pack::<P>)
        .add_observer(turn_cards::<P>)
        .add_systems(
            Update,
            (
                show_packs::<P>.in_set(Phase::Compose).run_if(on_page::<P>(Page::Levels)),
                offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Home)),
            ),
        );
}

fn offer<P: Shareable>(career: Career<P>, mut ui: Ui) {
    let (earned, all) =
        (career.stars(|table| table.best).sum::<usize>(), 3 * career.catalogue.0.len());
    let door = match all {
        0 => Door::new(DoorKind::Levels, tr!(ui.locale, "my-levels")),
        _ => Door::new(DoorKind::Levels, tr!(ui.locale, "so-far-of", result = earned, mark = all))
            .marked("star", Some(earned as f32 / all as f32)),
    };
    ui.offer_door(door, Go::To(Screen::Of(P::ID, P::LEVELS_PAGE)));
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

fn show_packs<P: Shareable>(
    picker: Res<Picker<P>>,
    (packs, catalogue, shelf): (Res<Packs<P>>, Res<Catalogue<P>>, Res<Shelf<P>>),
    (progress, history): (Progress<P>, Res<History<P>>),
    mut ui: Ui,
) {
    let offers = ui.gather(Slot::Levels, []);
    let (locale, own, summary) = (&ui.locale, shelf.packs(), progress.summary());
    // A puzzle with a page of its own for the shipped levels has only the player's here.
    let packs = if P::LEVELS_PAGE == Page::Levels { &packs.0[..] } else { &[] };
    let spread = Spread::new(packs.len() + own.len() + 1, picker.page_of_packs, &ui.layout);
    let cards = spread.places.clone().map(|index| {
        let (card, opened) = match packs.get(index) {
            Some((name, places)) => {
                let levels = &catalogue.0[places.clone()];
                let cover = &levels[levels.len() / 2].dealt.game;
                let standing = shipped_standing(levels, summary, locale);
                (spread.pack(cover, locale.pick(name), standing), Opened::Shipped(index))
            }
            None if index == packs.len() => {
                (spread.singles(shelf.singles().len(), locale), Opened::Singles)
            }
            None => {
                let file = own[index - packs.len() - 1];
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
    let buttons = offers.into_iter().chain([
        button(tr!(locale, "open-file")).sends(Exchange::Open),
        button(tr!(locale, "bin")).sends(Go::To(Screen::Of(P::ID, Page::Bin))),
    ]);
    let buttons = row(buttons.chain(history.undo_button(locale)).map(|it| it.padding(14.0, 0.0)))
        .wrapping()
        .gap(8.0);
    let foot = row([buttons])
        .with(spread.pager(|by| TurnCards::<P>(by, PhantomData)))
        .spread()
        .wrapping()
        .gap(8.0);
    let title = tr!(locale, if packs.is_empty() { "my-levels" } else { "levels" });
    let page = page_with_foot(spread.size.x, [page_header(title), spread.grid(cards)], foot);
    ui.show(Layer::Page, page);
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
