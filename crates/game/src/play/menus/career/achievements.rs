//! The page of statistics and achievements.

use bevy::prelude::*;

use super::tabs::{WIDTH, career_page};
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::screen::Page;
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Ui, Widget, across, bright_card, card, column, display, heading, icon, in_columns,
    progress_bar, row, text,
};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::Playable;
use crate::play::progress::achievements::{Achievement, Career};
use crate::play::progress::days::Medal;
use crate::tr;

const MOST_SHOWN: usize = 12;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        show::<P>.run_if(on_page::<P>(Page::Achievements)).in_set(Phase::Describe),
    );
}

fn show<P: Playable>(career: Career<P>, mut ui: Ui) {
    let (locale, totals, levels) =
        (&ui.locale, career.progress.summary().totals.counts(), career.catalogue.0.len());
    let width = ui.layout.page_width(WIDTH);
    let (columns, abreast) = ((width / 280.0) as usize, if width < 560.0 { 3 } else { 5 });
    let stars = format!("{} / {}", career.stars(|table| table.best).sum::<usize>(), 3 * levels);
    let figures = [
        Some((tr!(locale, "total-games"), grouped(totals.games))),
        Some((tr!(locale, "total-wins"), grouped(totals.wins))),
        Some((tr!(locale, "total-moves"), grouped(totals.moves))),
        (levels > 0).then(|| (tr!(locale, "total-stars"), stars)),
        career.has_days.as_ref().map(|_| {
            (
                tr!(locale, "total-days"),
                career.progress.summary().days.finished().count().to_string(),
            )
        }),
    ];
    let figures = figures.into_iter().flatten().map(|(label, figure)| {
        let label = text(label, 14.0).ink(Role::OnCardMuted).one_line();
        column([heading(&figure, 28.0, width / abreast as f32 - 18.0).ink(Role::OnCard), label])
            .centred()
            .in_one_phrase()
    });
    let achievements = career.achievements();
    let room = width / columns as f32 - 90.0;
    let rows = achievements[..achievements.len().min(MOST_SHOWN)].chunks(columns).map(|some| {
        let cards = some.iter().map(|achievement| achievement_card(achievement, room, locale));
        across(cards.chain(std::iter::repeat_with(|| row([]))).take(columns))
    });
    let parts = [bright_card(in_columns(abreast, figures)), column(rows).gap(8.0)];
    let page = career_page::<P>(Page::Achievements, column(parts).gap(12.0), None, &ui);
    ui.show(Layer::Page, page);
}

fn achievement_card(achievement: &Achievement, room: f32, locale: &Locale) -> Widget {
    let (Achievement { key, count, .. }, goal) = (achievement, achievement.goal());
    let tally = if *count >= goal { grouped(*count) } else { format!("{count} / {goal}") };
    let name =
        row([display(tr!(locale, key), 16.0), text(tally, 13.0).ink(Role::Highlight).one_line()]);
    let why =
        text(tr!(locale, format!("{key}-why"), count = goal), 13.0).ink(Role::Muted).width(room);
    let words =
        column([name.spread(), why.steady_height(34.0), progress_bar(*count as f32 / goal as f32)]);
    let medal = icon(achievement.medal().map_or("medal-empty", Medal::id), 52.0);
    card([row([medal, words.gap(3.0).share()]).gap(8.0)])
        .padding(10.0, 12.0)
        .radius(18.0)
        .in_one_phrase()
}
