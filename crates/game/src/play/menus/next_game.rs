//! The card of the game to continue, or else of the one to start with.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::unfinished::saved_picture;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::screen::{Dialog, Go};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Ui, Widget, column, heading, main_button, progress_bar, row, symbol, text,
};
use crate::play::board::catalogue::{Catalogue, Shipped};
use crate::play::board::playable::{Playable, short_seed, thumbnail};
use crate::play::board::registry::Puzzles;
use crate::play::games::starting::Start;
use crate::play::progress::entry::SavedGame;
use crate::play::progress::journal::Progress;
use crate::play::session::origin::Origin;
use crate::tr;

#[derive(SystemParam)]
pub(super) struct NextGame<'w, 's, P: Playable> {
    pub progress: Progress<'w, P>,
    catalogue: Res<'w, Catalogue<P>>,
    puzzles: Res<'w, Puzzles>,
    /// The result so far of the saved game with this entry, since replaying it takes time.
    result: Local<'s, (u64, u32)>,
}

/// What the card says and does.
struct Invitation {
    picture: Box<dyn FnOnce(Vec2) -> Widget>,
    title: String,
    subtitle: String,
    /// How far it has come, in words and from 0 to 1.
    so_far: Option<(String, Option<f32>)>,
    button: Widget,
}

impl<P: Playable> NextGame<'_, '_, P> {
    pub fn card(&mut self, size: Vec2, ui: &Ui) -> Widget {
        let (locale, layout) = (&ui.locale, &ui.layout);
        let Invitation { picture, title, subtitle, so_far, button } = self.invitation(locale);
        let summary = self.progress.summary();
        let is_shown = summary.latest_game().is_some_and(|(_, saved)| !saved.is_untouched);
        let others = summary.played_games().count() - usize::from(is_shown);
        let more = (others > 0 || is_shown).then(|| {
            let words = text(tr!(locale, "more-under-way", count = others), 14.0)
                .ink(Role::Highlight)
                .one_line();
            row([words, symbol("right", 11.0, Role::Highlight)])
                .centred()
                .gap(4.0)
                .radius(10.0)
                .height(26.0)
                .sends(Go::Open(Dialog::Unfinished))
        });

        let inset = if layout.is_compact { 8.0 } else { 14.0 };
        let inner = size - 2.0 * inset - 3.0;
        let (frame, room) = match (layout.is_compact, layout.is_tall) {
            (false, _) if more.is_none() => (vec2(inner.x, inner.y - 140.0), inner.x),
            (false, _) => (vec2(inner.x, inner.y - 206.0), inner.x),
            (true, true) => {
                (vec2((inner.x * 0.44).floor(), inner.y - 40.0), (inner.x * 0.56).floor() - 10.0)
            }
            (true, false) => (vec2(inner.x, inner.y - 176.0), inner.x),
        };
        let (so_far, done) = so_far.unzip();
        let quiet = [Some(subtitle), so_far].into_iter().flatten().filter(|it| !it.is_empty());
        let words = column([heading(&title, if layout.is_compact { 20.0 } else { 25.0 }, room)])
            .with(quiet.map(|line| {
                heading(&line, if layout.is_compact { 13.0 } else { 15.0 }, room).ink(Role::Muted)
            }))
            .with(done.flatten().map(progress_bar))
            .gap(if layout.is_compact { 1.0 } else { 4.0 });
        let words =
            column([words.in_one_phrase(), button.preferred()]).spread().springy(1.0).gap(4.0);
        let picture = row([picture(frame - 10.0)])
            .centred()
            .fill(Role::Well)
            .radius(14.0)
            .width(frame.x)
            .height(frame.y);
        let body = match layout.is_tall {
            true => row([picture, words.width(room)]).align(AlignItems::Stretch),
            false => column([picture, words]),
        };
        let card = column([body.gap(if layout.is_compact { 6.0 } else { 10.0 }).springy(1.0)])
            .with(more)
            .gap(if layout.is_compact { 0.0 } else { 6.0 });
        let card = card
            .fill(Role::Panel)
            .border(Role::Accent)
            .radius(22.0)
            .padding(inset, inset)
            .width(size.x)
            .height(size.y);
        card.if_compact(|it| it.with_node(|node| node.padding.bottom = px(2)))
    }

    fn invitation(&mut self, locale: &Locale) -> Invitation {
        let (summary, catalogue) = (self.progress.summary(), &*self.catalogue);
        let button =
            |key: &str, start: Start<P>| main_button("play", tr!(locale, key)).sends(start);
        if let Some((revision, saved)) = summary.latest_game() {
            if self.result.0 != revision.id {
                let session = saved.resume((revision.subject, revision.version), catalogue);
                *self.result = (revision.id, session.map_or(0, |it| it.game.result(it.mode())));
            }
            let (heading, shown) = (saved.source.heading(catalogue), saved.clone());
            return Invitation {
                picture: Box::new(move |size| saved_picture::<P>(&shown, size)),
                title: locale.say(&heading.title),
                subtitle: locale.say(&heading.subtitle),
                so_far: (!saved.is_untouched).then(|| so_far::<P>(saved, self.result.1, locale)),
                button: button(if saved.is_untouched { "play" } else { "continue" }, Start::Resume),
            };
        }
        let is_unpassed = |level: &&Shipped<P>| {
            summary
                .best(&level.heading.category)
                .is_none_or(|best| level.dealt.star_marks.is_some() && level.stars_for(best) == 0)
        };
        if let Some(Shipped { id, dealt, heading }) = catalogue.0.iter().find(is_unpassed) {
            let board = dealt.game.save();
            return Invitation {
                picture: Box::new(move |size| thumbnail::<P>(board, 0, size)),
                title: locale.say(&heading.title),
                subtitle: locale.say(&heading.subtitle),
                so_far: None,
                button: button("play", Start::Level(id.clone())),
            };
        }
        let emblem = self.puzzles.iter().find(|it| it.id == P::ID).map(|it| it.emblem.clone());
        Invitation {
            picture: Box::new(move |size| row(emblem.map(|emblem| emblem(size.min_element())))),
            title: tr!(locale, "new-board"),
            subtitle: tr!(locale, format!("{}-blurb", P::ID)),
            so_far: None,
            button: button("play", Start::Mode(P::seeded(short_seed()))),
        }
    }
}

fn so_far<P: Playable>(saved: &SavedGame, result: u32, locale: &Locale) -> (String, Option<f32>) {
    let share = |part: u32, whole: u32| Some(part as f32 / whole.max(1) as f32);
    let cost = tr!(locale, format!("{}-cost", P::ID), cost = result, shown = grouped(result));
    match saved.moves.star_marks {
        _ if saved.source.origin == Origin::Entered => {
            let count = saved.made + saved.undone;
            (
                tr!(locale, "move-of", number = saved.made + 1, count),
                share(saved.made as u32, count as u32),
            )
        }
        Some(marks) if P::HIGHER_IS_BETTER => {
            let mark = marks.into_iter().find(|&mark| mark > result).unwrap_or(marks[2]);
            (
                tr!(locale, "so-far-of", result = grouped(result), mark = grouped(mark)),
                share(result, mark),
            )
        }
        Some([.., par]) => (tr!(locale, "so-far-and-par", cost, par), share(result, par)),
        None => (cost, None),
    }
}
