//! The panel beside a game. At the end it shows the result, so nothing covers the final board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::celebration::{Celebrating, Ceremony};
use super::ending::{Ending, compact_result, onward_button, result_card};
use super::scoreboard::Scoreboard;
use super::tally::{compact_tally, plain_card, tally_card};
use crate::interface::flourish::Flourish;
use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::screen::{Dialog, Go, Page};
use crate::interface::settings::Settings;
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, MenuItem, Slot, Ui, Widget, across, back_button, board_title, button, caption,
    column, compact_panel, fact, heading, note, on_glass, round_button, row, speech, text,
};
use crate::platform::bindings::Command;
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::Playable;
use crate::play::games::starting::{Start, leaving};
use crate::play::progress::journal::Progress;
use crate::play::progress::stakes::Counting;
use crate::play::session::messages::Request;
use crate::play::session::origin::Origin;
use crate::play::session::shown::Play;
use crate::play::session::state::Session;
use crate::tr;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        show_panel::<P>.in_set(Phase::Compose).after(Celebrating).run_if(on_page::<P>(Page::Play)),
    );
}

fn show_panel<P: Playable>(mut panel: Panel<P>, mut board: ResMut<Scoreboard>) {
    panel.show(std::mem::take(&mut board));
}

#[derive(SystemParam)]
struct Panel<'w, 's, P: Playable> {
    play: Res<'w, Play<P>>,
    settings: Res<'w, Settings>,
    ui: Ui<'w>,
    progress: Progress<'w, P>,

    catalogue: Res<'w, Catalogue<P>>,
    time: Res<'w, Time>,
    ceremony: Query<'w, 's, &'static Flourish, With<Ceremony>>,
    redraw: ResMut<'w, Redraw>,
    /// The game whose value is counting up, and how far it has got.
    counter: Local<'s, (u64, f32)>,
}

impl<P: Playable> Panel<'_, '_, P> {
    fn best_result(&self, label: String) -> Widget {
        let best = self.progress.summary().best(&self.play.heading.category);
        fact(label, best.map_or_else(|| "–".to_owned(), grouped))
    }

    fn show(&mut self, mut board: Scoreboard) {
        let (is_over, layout) = (self.play.game.is_over(), *self.ui.layout);
        let mut offers = self.ui.gather(if is_over { Slot::Ending } else { Slot::Panel }, []);
        let rounds = self.round_buttons();
        board.value = self.counted(board.value);
        let facts = column(std::mem::take(&mut board.facts))
            .with([self.best_result(board.best_label.clone())])
            .gap(1.0);
        let inset = if layout.is_compact { 12.0 } else { 0.0 };
        let remark =
            board.status.take().map(|status| (status, Role::Muted)).or(board.remark.take());
        let remark = remark
            .filter(|_| !is_over)
            .map(|(words, ink)| speech(P::ID, words, ink, layout.panel.width() - inset));
        let stage = board.stage.take().filter(|_| !is_over).map(|it| {
            row([heading(&it, 14.0, layout.panel.width() - 24.0).ink(Role::Highlight)])
                .centred()
                .fill(Role::Glass)
                .radius(10.0)
                .live()
        });
        let is_captioned = board.caption.is_some();
        let (tools, words) = (board.tools.take(), self.note(board.caption.take()));
        let ending = is_over.then(|| self.ending(board.has_failed, &mut offers));
        let counting = self.progress.counting(&self.play).name().filter(|_| !is_over).map(|name| {
            let words = text(self.ui.locale.say(&name), 13.0).ink(Role::Highlight).centred_text();
            column([words.live()]).fill(Role::Well).radius(10.0).padding(8.0, 3.0)
        });
        let (rounds, offers) = (across(rounds).gap(0.0), in_pairs(offers));
        let title = self.title(&layout);
        self.ui.show(Layer::Page, title);

        if layout.is_compact {
            let mut note = Some(words).filter(|words| !words.is_empty()).map(note);
            let (top, foot) = match ending {
                Some(ending) => {
                    let (result, button) = compact_result(board, ending, &self.ui.locale);
                    (vec![result], row([rounds.share(), column([button]).width(136.0)]).gap(4.0))
                }
                None => {
                    // What the player has asked for comes first, and so does a tip before the first move.
                    let is_fresh = self.play.game.moves().is_empty() && !is_captioned;
                    let (hint, remark) = if board.is_hinting {
                        (remark, None)
                    } else {
                        (None, remark.map(Widget::unessential))
                    };
                    let tip = note.take_if(|_| is_fresh && hint.is_none()).map(Widget::essential);
                    let feature = board.feature.take();
                    let top = stage
                        .into_iter()
                        .chain(hint)
                        .chain([compact_tally(board)])
                        .chain(tools)
                        .chain(tip);
                    (top.chain(feature).chain(counting).chain(remark).collect(), rounds)
                }
            };
            let parts = [column(top).with(note).gap(4.0), facts.padding(6.0, 0.0)];
            let panel = compact_panel(&layout, parts.into_iter().chain(offers), foot);
            return self.ui.show(Layer::Page, panel.keyed(is_over.into()));
        }
        let (first, second) = match ending {
            Some(ending) => {
                // A medal with a reason, or a time with its splits, leaves no room for the facts.
                let has_room =
                    (ending.reason.is_none() || board.award.is_none()) && board.headline.is_none();
                (
                    Some(result_card(board, ending, &self.ui.locale)),
                    has_room.then(|| plain_card([facts])),
                )
            }
            None => (board.feature.take(), Some(tally_card(board, facts))),
        };
        let rounds = rounds.fill(Role::Glass).radius(18.0).padding(0.0, 4.0);
        let controls = column(stage)
            .with(remark)
            .with(counting)
            .with(tools)
            .with(offers)
            .with([rounds])
            .gap(GAP)
            .keyed(is_over.into());
        let panel = column([
            column(first).with(second).gap(GAP).with_node(|node| node.flex_shrink = 0.0),
            controls,
        ])
        .spread();
        self.ui.show(Layer::Page, panel.gap(GAP).at(layout.panel));
        self.ui.show(Layer::Page, caption(&layout, words));
    }

    fn title(&self, layout: &Layout) -> Widget {
        let (names, locale, room) =
            (&self.play.heading, &self.ui.locale, layout.title.width() - 90.0);
        if layout.is_compact {
            return board_title(layout, &locale.say(&names.title), None);
        }
        let title = heading(&locale.say(&names.title), 28.0, room * 0.56);
        let subtitle = heading(&locale.say(&names.subtitle), 15.0, room * 0.41).ink(Role::Muted);
        let subtitle = Some(subtitle).filter(|_| !locale.say(&names.subtitle).is_empty());
        row([back_button(), on_glass(title).with(subtitle).live(), row([])])
            .spread()
            .padding(4.0, 0.0)
            .at(layout.title)
    }

    fn note(&self, caption: Option<String>) -> String {
        let (play, locale) = (&self.play, &self.ui.locale);
        caption.unwrap_or_else(|| match locale.say(&play.heading.note).as_str() {
            // Until a first game has been finished.
            "" if self.progress.summary().tables.is_empty() && !play.game.is_over() => {
                self.ui.prompts.text(&format!("{}-first-tip", P::ID))
            }
            note => note.to_owned(),
        })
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

    fn round_buttons(&mut self) -> Vec<Widget> {
        let (play, locale) = (&self.play, &self.ui.locale);
        let round = |id, key: &str, is_enabled| {
            round_button(id, tr!(locale, key), if is_enabled { Role::Text } else { Role::Disabled })
        };
        let can_undo = !play.game.moves().is_empty() && !play.is_final();
        let can_redo = !play.undone.is_empty();
        let undo = round("undo", "undo", can_undo).sends(Request::<P>::Undo).enabled(can_undo);
        let redo = round("redo", "redo", can_redo).sends(Request::<P>::Redo).enabled(can_redo);
        let again = if play.game.is_over() { "retry" } else { "restart" };
        let again = round("restart", again, true).does(leaving(true, play, &self.progress));
        let menu = round("menu", "menu", true).sends(Go::Open(Dialog::Pause));
        match play.game.is_over() {
            true => vec![undo, again, menu],
            false => self.ui.gather(
                Slot::Round,
                [
                    (MenuItem::Undo, undo),
                    (MenuItem::Redo, redo),
                    (MenuItem::Restart, again),
                    (MenuItem::Menu, menu),
                ],
            ),
        }
    }

    /// After a failure the card offers to retry, and the way onward joins `offers`.
    fn ending(&self, has_failed: bool, offers: &mut Vec<Widget>) -> Ending {
        let (play, locale) = (&self.play, &self.ui.locale);
        let result = play.game.result(play.mode());
        let mut records = self.progress.summary().records(&play.heading.category);
        let counting = self.progress.counting(play);
        let next = next_label(play, &self.catalogue, locale);
        let main = if has_failed || play.stars() == Some(0) {
            offers.insert(0, button(next).sends(Start::<P>::Next));
            (tr!(locale, "retry"), Command::Restart, Start::<P>::Again)
        } else {
            (next, Command::New, Start::<P>::Next)
        };
        Ending {
            stars: play.stars().filter(|_| !play.help.others_moves),
            age: self.ceremony.iter().next().map_or(f32::INFINITY, Flourish::age),
            rank: records
                .position(|it| (it.game, it.result) == (play.id, result) && !it.is_practice())
                .filter(|_| !matches!(counting, Counting::Practice(_))),
            result,
            reason: counting.reason().map(|reason| locale.say(&reason)),
            button: onward_button(main.0, self.ui.prompts.of(main.1)).sends(main.2),
        }
    }
}

/// Two to a row, and an odd one first by itself.
fn in_pairs(buttons: Vec<Widget>) -> Vec<Widget> {
    let mut buttons = buttons.into_iter();
    let odd = (buttons.len() % 2 == 1).then(|| buttons.next()).flatten();
    let pairs = std::iter::from_fn(|| Some(across([buttons.next()?, buttons.next()?])));
    odd.into_iter().chain(pairs).collect()
}

fn next_label<P: Playable>(play: &Session<P>, catalogue: &Catalogue<P>, locale: &Locale) -> String {
    match &play.origin {
        _ if catalogue.after(&play.heading).is_some() => tr!(locale, "next-level"),
        Origin::Pack { is_last: false, .. } => tr!(locale, "next-level"),
        Origin::Pack { .. } => tr!(locale, "back-to-pack"),
        Origin::Editor => tr!(locale, "back-to-editor"),
        Origin::Daily(_) => tr!(locale, "back-to-daily"),
        _ if play.goes_onward() => tr!(locale, "next-board"),
        _ => tr!(locale, "new-board"),
    }
}
