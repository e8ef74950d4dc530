//! The unfinished games, the latest first.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::phrase;

use crate::interface::numerals::clock_face;
use crate::interface::screen::{Dialog, Go, Page};
use crate::interface::ui::{
    Action, GAP, LIST_PICTURE, Layer, PagesTurned, Ui, Warning, Widget, button, dialog, icon,
    list_row, list_rows, row,
};
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::under;
use crate::play::board::playable::{Playable, thumbnail};
use crate::play::games::saving::{GameKey, put_away};
use crate::play::games::starting::Open;
use crate::play::progress::entry::SavedGame;
use crate::play::progress::journal::{Journal, Progress};
use crate::play::session::origin::Origin;
use crate::tr;

const ROWS_ON_A_PAGE: usize = 5;

#[derive(Event, Clone)]
struct Discard<P>(GameKey, PhantomData<P>);

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_observer(discard::<P>).add_systems(
        Update,
        show_games::<P>.in_set(Phase::Describe).run_if(under::<P>(Page::Home, Dialog::Unfinished)),
    );
}

fn discard<P: Playable>(
    discard: On<Discard<P>>,
    catalogue: Res<Catalogue<P>>,
    mut journal: ResMut<Journal>,
) {
    put_away(&discard.0, false, &catalogue, &mut journal);
}

fn show_games<P: Playable>(
    progress: Progress<P>,
    catalogue: Res<Catalogue<P>>,
    turned: Res<PagesTurned>,
    mut ui: Ui,
) {
    let all = Vec::from_iter(progress.summary().played_games());
    let (places, arrows) = turned.page(all.len(), ROWS_ON_A_PAGE);
    let rows =
        all[places].iter().map(|&(game, saved)| game_row(game.key(), saved, &catalogue, &ui));
    let list = list_rows("no-unfinished-games", rows.collect(), &ui.locale);
    let foot = row(arrows)
        .with([button(tr!(ui.locale, "done")).accented(true).sends(Go::Back).share()])
        .gap(GAP);
    let sheet = dialog(tr!(ui.locale, "unfinished-games"), 590.0, [list, foot]);
    ui.show(Layer::Dialog, sheet);
}

fn game_row<P: Playable>(
    key: GameKey,
    saved: &SavedGame,
    catalogue: &Catalogue<P>,
    ui: &Ui,
) -> Widget {
    let (locale, heading) = (&ui.locale, saved.source.heading(catalogue));
    let time = clock_face(Duration::from_millis(saved.milliseconds));
    let so_far = match saved.source.origin {
        Origin::Entered => {
            tr!(locale, "move-of", number = saved.made + 1, count = saved.made + saved.undone)
        }
        _ => tr!(
            locale,
            if saved.is_set_aside { "game-set-aside" } else { "game-so-far" },
            moves = saved.made,
            time
        ),
    };
    let picture = saved_picture::<P>(saved, Vec2::splat(LIST_PICTURE));
    let is_ranked = is_timed::<P>(saved)
        && saved.attempt == Some(1)
        && saved.help.is_none()
        && !saved.is_set_aside;
    let warning = phrase!(
        if is_ranked { "warning-discard-timed" } else { "warning-discard" },
        title = &heading.title
    );
    let discard = Action::triggering(Discard::<P>(key.clone(), PhantomData));
    let lines = [locale.say(&heading.title), locale.say(&heading.subtitle), so_far];
    let resume = Action::sending(Open::<P>::Kept(key));
    list_row(
        Some(picture),
        lines,
        Some(resume),
        (discard, Warning { text: warning, go_ahead: "discard" }),
        ui,
    )
}

fn is_timed<P: Playable>(saved: &SavedGame) -> bool {
    P::IS_TIMED && matches!(saved.source.origin, Origin::Mode(_) | Origin::Daily(_))
}

/// The board as it was left, unless its clock is stopped.
pub(super) fn saved_picture<P: Playable>(saved: &SavedGame, size: Vec2) -> Widget {
    match is_timed::<P>(saved) && !saved.is_untouched {
        true => icon("hourglass", size.min_element().min(128.0)),
        false => thumbnail::<P>(saved.moves.code.clone(), saved.undone, size),
    }
}
