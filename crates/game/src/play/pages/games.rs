//! The unfinished games, the latest first.

use std::cmp::Reverse;
use std::time::Duration;

use bevy::prelude::*;

use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::numerals::clock_face;
use crate::interface::screen::{Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, Ui, Widget, column, heading, page, page_header, paragraph, plate, row, stepper,
};
use crate::platform::schedule::Phase;
use crate::play::conditions::on_page;
use crate::play::playable::{Playable, thumbnail};
use crate::play::saves::games::Games;
use crate::play::saves::saved::Saved;
use crate::play::session::Play;
use crate::play::starting::Open;
use crate::tr;

const ROWS_ON_A_PAGE: usize = 6;
const ROW_HEIGHT: f32 = 76.0;

#[derive(Resource, Default)]
struct Listing {
    page: isize,
    /// The game whose Discard has been pressed once.
    doomed: Option<String>,
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.init_resource::<Listing>()
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Games)), |mut listing: ResMut<Listing>| {
            *listing = default()
        })
        .add_systems(
            Update,
            show_games::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Games)),
        );
}

fn show_games<P: Playable>(games: Res<Games<P>>, listing: Res<Listing>, mut ui: Ui) {
    let locale = &ui.locale;
    let mut all: Vec<_> = games.played().collect();
    all.sort_by_key(|&(name, saved)| Reverse((saved.last_played, name)));
    let pages = all.len().div_ceil(ROWS_ON_A_PAGE).max(1);
    let index = listing.page.rem_euclid(pages as isize) as usize;
    let shown = all.iter().skip(index * ROWS_ON_A_PAGE).take(ROWS_ON_A_PAGE);
    let rows = shown.map(|&(name, saved)| {
        game_row::<P>(name, saved, listing.doomed.as_ref() == Some(name), &ui.layout, locale)
    });
    let nothing =
        all.is_empty().then(|| paragraph(tr!(locale, "no-unfinished-games")).centred_text());
    let pager = (pages > 1).then(|| {
        stepper(format!("{} / {pages}", index + 1), 180.0, |world, by| {
            world.resource_mut::<Listing>().page += by
        })
    });
    let parts = [
        page_header(tr!(locale, "unfinished-games"), locale),
        column(rows)
            .with(nothing)
            .gap(GAP)
            .steady_height(ROWS_ON_A_PAGE as f32 * (ROW_HEIGHT + GAP)),
        row(pager).centred().steady_height(34.0),
    ];
    ui.show(Layer::Page, page(590.0, parts));
}

fn game_row<P: Playable>(
    name: &str,
    saved: &Saved<P::Mode>,
    is_doomed: bool,
    layout: &Layout,
    locale: &Locale,
) -> Widget {
    let time = clock_face(Duration::from_millis(saved.milliseconds));
    let key = if saved.is_set_aside { "game-set-aside" } else { "game-so-far" };
    let discard_width = if layout.is_compact { 76.0 } else { 112.0 };
    let room = layout.page_width(590.0) - discard_width - 106.0;
    let words = column([
        heading(locale.pick(&saved.heading.title), 19.0, room),
        heading(locale.pick(&saved.heading.subtitle), 14.0, room).ink(Role::Muted),
        heading(&tr!(locale, key, moves = saved.moves, time = time), 14.0, room).ink(Role::Muted),
    ]);
    let board = thumbnail::<P>(saved.code.clone(), saved.undone, Vec2::splat(ROW_HEIGHT - 12.0));
    let resume = row([board, words])
        .gap(12.0)
        .fill(Role::Panel)
        .border(Role::Rim)
        .radius(12.0)
        .padding(8.0, 4.0)
        .share()
        .sends(Open::<P>::Kept(name.to_owned()))
        .preferred();
    let name = name.to_owned();
    let label = tr!(locale, if is_doomed { "discard-again" } else { "discard" });
    let discard = plate([heading(&label, 16.0, discard_width - 8.0).centred_text()])
        .padding(2.0, 0.0)
        .accented(is_doomed)
        .width(discard_width)
        .on_press(move |world| {
            world.resource_mut::<Listing>().doomed = (!is_doomed).then(|| name.clone());
            if is_doomed {
                discard_game::<P>(&name, world);
            }
        });
    row([resume.steady_height(ROW_HEIGHT), discard]).gap(GAP)
}

fn discard_game<P: Playable>(name: &str, world: &mut World) {
    // Or it would be stored again.
    if world.get_resource::<Play<P>>().is_some_and(|play| play.file == name) {
        world.remove_resource::<Play<P>>();
    }
    world.resource_scope(|world, mut games: Mut<Games<P>>| games.discard(name, world.resource()));
}
