//! The level picker's second page: the levels of one pack, or the player's that are in none.

use std::marker::PhantomData;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cards::Spread;
use super::dialogs::{Select, Selection};
use super::history::History;
use super::own_file::{OwnFile, Place};
use super::own_game::PlayLevel;
use super::packs::Packs;
use super::picker::{Opened, Picker, TurnCards};
use super::shelf::Shelf;
use crate::interface::locale::Locale;
use crate::interface::screen::Page;
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Ui, Widget, button, column, heading, page, page_header, paragraph, plate, row, text,
};
use crate::platform::IS_WEB;
use crate::platform::files::printable_path;
use crate::platform::home::Home;
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::{Catalogue, Shipped};
use crate::play::board::conditions::on_page;
use crate::play::games::starting::Start;
use crate::play::library::sharing::given::dealt_of;
use crate::play::library::sharing::pars::Pars;
use crate::play::library::sharing::shareable::Shareable;
use crate::play::progress::journal::Progress;
use crate::tr;

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.add_systems(Update, show::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Pack)));
}

/// What a card says of the player's progress.
#[derive(SystemParam)]
struct Cards<'w, P: Shareable> {
    progress: Progress<'w, P>,
    pars: ResMut<'w, Pars<P>>,
}

fn show<P: Shareable>(
    picker: Res<Picker<P>>,
    (packs, catalogue, shelf): (Res<Packs<P>>, Res<Catalogue<P>>, Res<Shelf<P>>),
    (history, home): (Res<History<P>>, Res<Home>),
    mut progress: Cards<P>,
    mut ui: Ui,
) {
    let (locale, singles) = (&ui.locale, shelf.singles());
    let spread_of = |count| Spread::new(count, picker.page_of_levels, &ui.layout);
    let (shipped, own) = match &picker.opened {
        Opened::Shipped(index) => (packs.0.get(*index), None),
        Opened::Own(path) => (None, shelf.get(path).filter(|file| file.is_pack())),
        Opened::Singles => (None, None),
    };
    let (title, spread, cards): (_, _, Vec<_>) = match (shipped, own) {
        (Some((name, places)), _) => {
            let (levels, spread) = (&catalogue.0[places.clone()], spread_of(places.len()));
            let card = |place: usize| progress.shipped_card(&levels[place], place, &spread, locale);
            let cards = spread.places.clone().map(card).collect();
            (locale.pick(name).to_owned(), spread, cards)
        }
        (_, Some(file)) => {
            let spread = spread_of(file.entries.len());
            let card = |place| progress.own_card(file, place, &spread, locale);
            let cards = spread.places.clone().map(card).collect();
            (locale.say(&file.title()), spread, cards)
        }
        (None, None) => {
            let spread = spread_of(singles.len());
            let card = |index: usize| progress.own_card(singles[index], 0, &spread, locale);
            let cards = spread.places.clone().map(card).collect();
            (tr!(locale, "my-levels"), spread, cards)
        }
    };

    let folder = printable_path(home.levels_folder());
    let has_cards = !cards.is_empty();
    let grid = if has_cards {
        spread.grid(cards)
    } else {
        let advice = if IS_WEB { "no-own-levels-here" } else { "no-own-levels" };
        let advice = paragraph(tr!(locale, advice, folder = &folder));
        let advice =
            advice.centred_text().breaking_anywhere().width(spread.size.x.min(520.0) - 40.0);
        column([spread.frame(column([advice]).centred()).width(spread.size.x.min(520.0))])
            .centred()
            .steady_height(spread.size.y)
    };
    let manage = own.map(|file| {
        let subject = Selection { file: file.clone(), place: None };
        button(tr!(locale, "manage-pack")).triggers(Select(subject))
    });
    let undo = history.undo_button(locale).filter(|_| shipped.is_none());
    let room = spread.size.x - if undo.is_some() { 480.0 } else { 260.0 };
    let buttons = row(undo).with(manage);
    let pager = spread.pager(|by| TurnCards::<P>(by, PhantomData));
    let folder = (shipped.is_none() && has_cards && !IS_WEB)
        .then(|| heading(&folder, 15.0, spread.size.x.min(380.0)).ink(Role::Muted));
    let parts = [
        page_header(tr!(locale, "levels")),
        row([heading(&title, 24.0, room.max(330.0)), buttons.gap(8.0)])
            .spread()
            .wrapping()
            .steady_height(42.0),
        grid,
        row(pager).with(folder).gap(16.0).centred().wrapping().steady_height(34.0),
    ];
    ui.show(Layer::Page, page(spread.size.x, parts));
}

impl<P: Shareable> Cards<'_, P> {
    fn of(&self, category: &str) -> (Option<u32>, bool) {
        let summary = self.progress.summary();
        (summary.best(category), summary.under_way(category).is_some())
    }

    fn shipped_card(
        &self,
        Shipped { id, dealt, heading, .. }: &Shipped<P>,
        place: usize,
        spread: &Spread,
        locale: &Locale,
    ) -> Widget {
        let name = format!("{}. {}", place + 1, locale.say(&heading.title));
        let card = spread.level(dealt, &name, self.of(&heading.category), locale);
        card.sends(Start::<P>::Level(id.clone())).preferred()
    }

    /// With a button in its corner for all that can be done to it.
    fn own_card(
        &mut self,
        file: &OwnFile<P>,
        place: usize,
        spread: &Spread,
        locale: &Locale,
    ) -> Widget {
        let title = locale.say(&file.title_of(place));
        let card = match &file.entries[place] {
            Place::Level { level, category } => {
                let (mut dealt, file) = (dealt_of(level), file.clone());
                if P::HAS_PAR {
                    dealt.star_marks = self.pars.marks(category, &dealt.game);
                }
                let is_numbered = file.is_pack() && !level.name.is_empty();
                let name = if is_numbered { format!("{}. {title}", place + 1) } else { title };
                let card = spread.level(&dealt, &name, self.of(category), locale);
                card.triggers(PlayLevel(file, place))
            }
            Place::Broken(cause) => spread.broken(&title, cause, locale),
        };
        let subject = Selection { file: file.clone(), place: Some(place) };
        let corner = spread.card.x;
        let more = plate([text("…", 16.0).one_line()])
            .padding(0.0, 0.0)
            .with_node(|node| node.min_height = px(0))
            .at(Rect::new(spread.card.x - 38.0, 2.0, spread.card.x - 2.0, 28.0))
            .if_compact(move |it| it.pinned(vec2(corner - 44.0, 0.0)))
            .named(tr!(locale, "spoken-manage", name = locale.say(&file.title_of(place))))
            .triggers(Select(subject));
        column([card.preferred(), more])
    }
}
