//! The panel beside a game. At the end it shows the result, so nothing covers the final board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::catalogue::Catalogue;
use super::conditions::on_page;
use super::moves::Request;
use super::playable::Playable;
use super::records::Records;
use super::saves::games::Games;
use super::scoreboard::Scoreboard;
use super::session::{Origin, Play};
use super::starting::Start;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::screen::{Dialog, Go, Page};
use crate::interface::settings::Settings;
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, PANEL_ROOM, Slot, Ui, Widget, across, breathing_room, button, button_with, caption,
    column, fact, heading, panel, paragraph, progress_bar, row, stars, text,
};
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;
use crate::tr;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let show =
        |mut panel: Panel<P>, mut board: ResMut<Scoreboard>| panel.show(std::mem::take(&mut board));
    app.add_systems(Update, show.in_set(Phase::Compose).run_if(on_page::<P>(Page::Play)));
}

#[derive(SystemParam)]
struct Panel<'w, 's, P: Playable> {
    play: Res<'w, Play<P>>,
    settings: Res<'w, Settings>,
    ui: Ui<'w>,
    records: Res<'w, Records<P>>,
    games: Res<'w, Games<P>>,
    catalogue: Res<'w, Catalogue<P>>,
    time: Res<'w, Time>,
    redraw: ResMut<'w, Redraw>,
    /// The game whose value is counting up, and how far it has got.
    counter: Local<'s, (u64, f32)>,
}

impl<P: Playable> Panel<'_, '_, P> {
    fn best_result(&self) -> Widget {
        let best = self.records.best(&self.play.heading.category);
        fact(tr!(self.ui.locale, "your-best"), best.map_or_else(|| "–".to_owned(), grouped))
    }

    fn show(&mut self, board: Scoreboard) {
        let is_over = self.play.game.is_over();
        let offers = self.ui.gather(if is_over { Slot::Ending } else { Slot::Panel }, []);
        let value = text(grouped(self.counted(board.value)), 50.0).ink(Role::Highlight).one_line();
        let (play, locale) = (&self.play, &self.ui.locale);
        let mut facts = vec![
            heading(locale.pick(&play.heading.title), 28.0, PANEL_ROOM),
            heading(locale.pick(&play.heading.subtitle), 15.0, PANEL_ROOM).ink(Role::Muted),
            breathing_room(),
            row([paragraph(board.label).one_line(), paragraph(board.aim).one_line()]).spread(),
            value,
            column(board.progress.map(progress_bar)),
            breathing_room(),
            column(board.facts).with([self.best_result()]).gap(5.0),
            breathing_room(),
        ];
        let buttons: Vec<Widget> = if is_over {
            self.ending(board.verdict, offers)
        } else {
            let remark = board.status.map(|status| (status, Role::Muted)).or(board.remark);
            facts.extend(remark.map(|(words, ink)| text(words, 16.0).ink(ink)));
            board.tools.into_iter().chain(offers).chain(self.buttons()).collect()
        };
        let note = board.caption.unwrap_or_else(|| match locale.pick(&play.heading.note) {
            // Until a first game has been finished.
            "" if self.records.tables.is_empty() && !play.game.is_over() => {
                tr!(locale, format!("{}-first-tip", P::ID))
            }
            note => note.to_owned(),
        });
        let buttons =
            buttons.into_iter().map(|button| button.keyed(play.game.is_over().into())).collect();
        let layout = *self.ui.layout;
        self.ui.show(Layer::Page, panel(&layout, facts, buttons));
        self.ui.show(Layer::Page, caption(&layout, note));
    }

    /// Counts up to `value`. Anything but a rise within one game shows at once.
    fn counted(&mut self, value: u32) -> u32 {
        let (game, shown) = &mut *self.counter;
        let gap = value as f32 - *shown;
        if *game != self.play.id || gap <= 1.0 || self.settings.reduced_motion {
            (*game, *shown) = (self.play.id, value as f32);
            return value;
        }
        *shown += ((gap * 9.0 + 30.0) * self.time.delta_secs()).min(gap);
        self.redraw.draw_again();
        *shown as u32
    }

    fn undo_button(&self) -> Widget {
        let locale = &self.ui.locale;
        match self.games.undo_brings_back {
            true => button(tr!(locale, "bring-back")).sends(Start::<P>::BringBack),
            false => button(tr!(locale, "undo"))
                .sends(Request::<P>::Undo)
                .enabled(!self.play.game.moves().is_empty()),
        }
    }

    fn menu_button(&self) -> Widget {
        button(tr!(self.ui.locale, "menu")).sends(Go::Open(Dialog::Pause))
    }

    fn buttons(&self) -> [Widget; 2] {
        let locale = &self.ui.locale;
        [
            across([
                self.undo_button(),
                button(tr!(locale, "redo"))
                    .sends(Request::<P>::Redo)
                    .enabled(!self.play.undone.is_empty()),
            ]),
            across([button(tr!(locale, "restart")).sends(Start::<P>::Again), self.menu_button()]),
        ]
    }

    fn ending(&self, verdict: String, offers: Vec<Widget>) -> Vec<Widget> {
        let (play, locale) = (&self.play, &self.ui.locale);
        let result = play.game.result(play.mode());
        let rank = self
            .records
            .of(&play.heading.category)
            .iter()
            .position(|it| (it.game, it.result) == (play.id, result));
        let record = match rank {
            Some(0) => tr!(locale, "new-best"),
            Some(rank) => tr!(locale, "record-rank", rank = rank + 1),
            None if play.help.others_moves => tr!(locale, "no-record"),
            None => String::new(),
        };
        let has_failed = play.stars() == Some(0);
        let summary = column(
            play.stars().filter(|_| !play.help.others_moves).map(|earned| stars(earned, 34.0)),
        )
        .with([
            heading(&verdict, 24.0, PANEL_ROOM - 24.0).centred_text(),
            text(record, 15.0).ink(Role::Muted).centred_text(),
        ]);
        vec![
            summary.centred().gap(2.0).radius(11.0).padding(6.0, 8.0).border(Role::Highlight),
            button_with(next_label(play, &self.catalogue, locale), "N")
                .accented(!has_failed)
                .sends(Start::<P>::Next),
            across([self.undo_button()].into_iter().chain(offers)),
            across([
                button(tr!(locale, "retry")).accented(has_failed).sends(Start::<P>::Again),
                self.menu_button(),
            ]),
        ]
    }
}

pub(crate) fn next_label<P: Playable>(
    play: &Play<P>,
    catalogue: &Catalogue<P>,
    locale: &Locale,
) -> String {
    match &play.origin {
        origin if catalogue.after(origin).is_some() => tr!(locale, "next-level"),
        Origin::Editor => tr!(locale, "back-to-editor"),
        _ if play.goes_onward() => tr!(locale, "next-board"),
        _ => tr!(locale, "new-board"),
    }
}
