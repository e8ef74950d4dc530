//! The panel beside a game. At the end it shows the result, so nothing covers the final board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Playable;
use super::advisor::Advisor;
use super::library::Library;
use super::moves::Request;
use super::records::Records;
use super::session::{Origin, Play};
use super::starting::{SetAside, Start};
use crate::shell::idle::Pace;
use crate::shell::locale::{Locale, grouped, tr};
use crate::shell::screen::{Dialog, Go, Page, Screen};
use crate::shell::settings::Settings;
use crate::shell::theme::Role;
use crate::shell::ui::*;

/// What a puzzle has to say in the panel.
pub(crate) struct Scoreboard {
    pub label: String,
    pub value: u32,
    /// Beside the value: what it is measured against.
    pub aim: String,
    pub progress: f32,
    pub facts: Vec<Widget>,
    /// The coach's remark, and its colour.
    pub remark: Option<(String, Role)>,
    /// Said once the game is over.
    pub verdict: String,
    /// Buttons of the puzzle's own.
    pub tools: Option<Widget>,
    /// Takes the place of the level's note under the board.
    pub caption: Option<String>,
}

#[derive(SystemParam)]
pub(crate) struct Panel<'w, 's, P: Playable> {
    pub play: Res<'w, Play<P>>,
    pub advisor: Res<'w, Advisor<P>>,
    pub settings: Res<'w, Settings>,
    pub ui: Ui<'w>,
    records: Res<'w, Records<P>>,
    aside: Res<'w, SetAside<P>>,
    library: Res<'w, Library<P>>,
    time: Res<'w, Time>,
    pace: ResMut<'w, Pace>,
    /// The game whose value is counting up, and how far it has got.
    counter: Local<'s, (u64, f32)>,
}

impl<P: Playable> Panel<'_, '_, P> {
    pub fn best_result(&self) -> Widget {
        let best = self.records.best(&self.play.heading.category);
        fact(tr!(self.ui.locale, "your-best"), best.map_or_else(|| "–".to_owned(), grouped))
    }

    pub fn show(&mut self, board: Scoreboard) {
        let value = text(grouped(self.counted(board.value)), 50.0).ink(Role::Highlight).one_line();
        let (play, locale) = (&self.play, &self.ui.locale);
        let mut facts = vec![
            heading(locale.pick(&play.heading.title), 28.0, PANEL_ROOM),
            heading(locale.pick(&play.heading.subtitle), 15.0, PANEL_ROOM).ink(Role::Muted),
            breathing_room(),
            row([paragraph(board.label).one_line(), paragraph(board.aim).one_line()]).spread(),
            value,
            progress_bar(board.progress),
            breathing_room(),
            column(board.facts).gap(5.0),
            breathing_room(),
        ];
        let buttons: Vec<Widget> = if play.game.is_over() {
            self.ending(board.verdict)
        } else {
            let remark = match board.remark {
                _ if self.advisor.keeps_player_waiting() => {
                    Some((tr!(locale, "thinking"), Role::Muted))
                }
                remark => remark.filter(|_| self.settings.coach),
            };
            facts.extend(remark.map(|(words, ink)| text(words, 16.0).ink(ink)));
            board.tools.into_iter().chain(self.buttons()).collect()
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
        self.pace.draw_again();
        *shown as u32
    }

    fn undo_button(&self) -> Widget {
        let locale = &self.ui.locale;
        match self.aside.is_fresh {
            true => button(tr!(locale, "bring-back")).sends(Start::<P>::BringBack),
            false => button(tr!(locale, "undo"))
                .sends(Request::<P>::Undo)
                .enabled(!self.play.game.moves().is_empty()),
        }
    }

    fn menu_button(&self) -> Widget {
        button(tr!(self.ui.locale, "menu")).sends(Go::Open(Dialog::Pause))
    }

    fn buttons(&self) -> [Widget; 4] {
        let locale = &self.ui.locale;
        let solver = if self.advisor.is_playing() {
            tr!(locale, "stop-solver")
        } else {
            tr!(locale, "watch-solver")
        };
        [
            button_with(tr!(locale, "hint"), "H")
                .accented(true)
                .on_press(|world| world.resource_mut::<Advisor<P>>().ask_for_hint()),
            button_with(solver, "P")
                .on_press(|world| world.resource_mut::<Advisor<P>>().toggle_playback()),
            across([
                self.undo_button(),
                button(tr!(locale, "redo"))
                    .sends(Request::<P>::Redo)
                    .enabled(!self.play.undone.is_empty()),
            ]),
            across([button(tr!(locale, "restart")).sends(Start::<P>::Again), self.menu_button()]),
        ]
    }

    fn ending(&self, verdict: String) -> Vec<Widget> {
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
            button_with(next_label(play, &self.library, locale), "N")
                .accented(!has_failed)
                .sends(Start::<P>::Next),
            across([self.undo_button(), review_button(play, locale)]),
            across([
                button(tr!(locale, "retry")).accented(has_failed).sends(Start::<P>::Again),
                self.menu_button(),
            ]),
        ]
    }
}

pub(super) fn next_label<P: Playable>(
    play: &Play<P>,
    library: &Library<P>,
    locale: &Locale,
) -> String {
    match &play.origin {
        Origin::Level(id) if library.id_after(id).is_some() => tr!(locale, "next-level"),
        Origin::Editor => tr!(locale, "back-to-editor"),
        _ if play.goes_onward() => tr!(locale, "next-board"),
        _ => tr!(locale, "new-board"),
    }
}

pub(super) fn review_button<P: Playable>(play: &Play<P>, locale: &Locale) -> Widget {
    let review = button(tr!(locale, "review")).sends(Go::To(Screen::Of(P::ID, Page::Review)));
    review.enabled(!play.game.moves().is_empty())
}
