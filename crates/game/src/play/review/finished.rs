//! Finished games, each kept in a file of its own so that it can be reviewed later.

use std::cmp::Reverse;
use std::collections::HashMap;

use bevy::prelude::*;
use chrono::DateTime;

use super::study::Study;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::numerals::grouped;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Slot, Ui, button_with, card, column, heading, page, page_header, paragraph, plate, row,
    stepper, text,
};
use crate::platform::clock::{now, timestamp};
use crate::platform::schedule::{Phase, Respond, Step};
use crate::platform::store::Store;
use crate::play::coach::coachable::Coachable;
use crate::play::conditions::on_page;
use crate::play::moves::Finished;
use crate::play::playable::NoBoard;
use crate::play::records::Reviewable;
use crate::play::saves::saved::Saved;
use crate::play::session::Play;
use crate::play::transfer::games::merge_finished;
use crate::play::transfer::kinds::carry_folder;
use crate::tr;

const ON_A_PAGE: usize = 9;

/// A puzzle's finished games, by their ids and results: a game that is taken back may end twice.
#[derive(Resource)]
pub(crate) struct Archive<P: Coachable> {
    pub games: HashMap<(u64, u32), Saved<P::Mode>>,
    page: isize,
}

fn folder<P: Coachable>() -> String {
    format!("finished/{}", P::ID)
}

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    carry_folder(app, folder::<P>(), merge_finished::<P>);
    app.insert_resource(Archive::<P> { games: default(), page: 0 })
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Records)), scan::<P>)
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Finished)), scan::<P>)
        .add_systems(Respond, keep::<P>.in_set(Step::Follow).run_if(on_message::<Finished<P>>))
        .add_systems(
            Update,
            (
                offer::<P>.run_if(on_page::<P>(Page::Home)),
                show::<P>.run_if(on_page::<P>(Page::Finished)),
            )
                .in_set(Phase::Describe),
        );
}

fn keep<P: Coachable>(play: Res<Play<P>>, mut archive: ResMut<Archive<P>>, store: Res<Store>) {
    let result = play.game.result(play.mode());
    let saved = Saved { last_played: timestamp(), ..Saved::of(&play) };
    let name = format!("{}/{:016x}-{result}", folder::<P>(), play.id);
    archive.games.insert((play.id, result), saved.clone());
    store.transact(&name.clone(), move |folder| folder.put_entry(&name, &saved));
}

fn scan<P: Coachable>(mut archive: ResMut<Archive<P>>, store: Res<Store>, mut commands: Commands) {
    for (name, saved) in store.folder().entries::<Saved<P::Mode>>(&folder::<P>()) {
        if let Some(result) = name.rsplit('-').next().and_then(|result| result.parse().ok()) {
            archive.games.insert((saved.id, result), saved);
        }
    }
    commands.insert_resource(Reviewable {
        puzzle: P::ID,
        games: archive.games.keys().copied().collect(),
        open: |world, game| open::<P>(world, game, Page::Records),
    });
}

fn open<P: Coachable>(world: &mut World, game: (u64, u32), back_to: Page) {
    match world.resource::<Archive<P>>().games.get(&game).map(|saved| saved.replay::<P>("")) {
        Some(Ok(play)) => {
            world.insert_resource(Study::new(play, back_to, world.resource()));
            world.write_message(Go::To(Screen::Of(P::ID, Page::Review)));
        }
        Some(Err(NoBoard(cause))) => {
            let locale = world.resource::<Locale>();
            let notice = tr!(locale, "cannot-review", cause = locale.pick(&cause));
            world.write_message(Notice::problem(notice));
        }
        None => {}
    }
}

fn offer<P: Coachable>(mut ui: Ui) {
    let finished = button_with(tr!(ui.locale, "finished-games"), "").with_icon("hourglass");
    ui.offer(Slot::Home, 72, finished.sends(Go::To(Screen::Of(P::ID, Page::Finished))));
}

fn show<P: Coachable>(archive: Res<Archive<P>>, mut ui: Ui) {
    let locale = &ui.locale;
    let mut games: Vec<_> = archive.games.iter().collect();
    games.sort_by_key(|&(&game, saved)| Reverse((saved.last_played, game)));
    let room = ui.layout.card_room(590.0);
    let pages = games.len().div_ceil(ON_A_PAGE);
    let entry = |&(&game, saved): &(&(u64, u32), &Saved<P::Mode>)| {
        let ended = DateTime::from_timestamp_millis(saved.last_played).unwrap_or_default();
        let date = ended.with_timezone(now().offset()).format("%Y-%m-%d %H:%M").to_string();
        let result = tr!(locale, format!("{}-cost", P::ID), cost = game.1, shown = grouped(game.1));
        let title = heading(locale.pick(&saved.heading.title), 17.0, (room * 0.5).floor());
        let facts = [text(result, 15.0).one_line(), text(date, 14.0).ink(Role::Muted).one_line()];
        let facts =
            if room > 500.0 { row(facts).gap(16.0) } else { column(facts).align(AlignItems::End) };
        plate([title, facts]).spread().on_press(move |world| open::<P>(world, game, Page::Finished))
    };
    let body = match archive.page.checked_rem_euclid(pages as isize) {
        None => card([paragraph(tr!(locale, "no-finished-games")).centred_text()]).centred(),
        Some(index) => {
            let turn = |world: &mut World, by| world.resource_mut::<Archive<P>>().page += by;
            let chooser = stepper(format!("{} / {pages}", index + 1), 180.0, turn);
            card(games[index as usize * ON_A_PAGE..].iter().take(ON_A_PAGE).map(entry))
                .with([row([]).share(), row([chooser]).centred()])
        }
    };
    let list = page(
        590.0,
        [page_header(tr!(locale, "finished-games"), locale), body.steady_height(520.0)],
    );
    ui.show(Layer::Page, list);
}
