//! The stages of a timed game that has just ended, beside the player's averages.

use std::cmp::Reverse;

use bevy::prelude::*;
use puzzle_core::Phrase;

use super::scoreboard::Scoreboard;
use crate::interface::art::rounded;
use crate::interface::locale::Locale;
use crate::interface::numerals::hundredths;
use crate::interface::screen::Page;
use crate::interface::theme::Role;
use crate::interface::ui::{Widget, column, picture, row, text};
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::{Playable, Split};
use crate::play::progress::journal::Progress;
use crate::play::progress::splits::split_colour;
use crate::play::session::shown::Play;

const WIDTH: f32 = 244.0;
/// Of a larger board only so many are listed: those that stood out most.
const MOST_LISTED: usize = 4;

/// Each split's place, name and time, and how much slower that was than of late.
type Compared = Vec<(usize, Phrase, u32, Option<i64>)>;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let add = add_to_ending::<P>.after(Phase::Describe).before(Phase::Compose);
    app.add_systems(Update, add.run_if(on_page::<P>(Page::Play).and_then(|| P::IS_TIMED)));
}

fn add_to_ending<P: Playable>(
    (play, progress, catalogue): (Res<Play<P>>, Progress<P>, Res<Catalogue<P>>),
    locale: Res<Locale>,
    mut compared: Local<Compared>,
    mut board: ResMut<Scoreboard>,
) {
    // A day's result has its medal there.
    if !play.game.is_over() || play.mode().is_none() || !play.is_unaided() {
        return compared.clear();
    }
    if compared.is_empty() {
        let usual = progress.split_forms(&play.heading.category, Some(play.id), &catalogue);
        let compare = |(index, (split, time)): (usize, (Split, u32))| {
            (
                index,
                split.name,
                time,
                usual.get(index).map(|it| i64::from(time) - i64::from(it.average)),
            )
        };
        *compared = play.split_times().into_iter().enumerate().map(compare).collect();
    }
    if compared.len() > 1 {
        board.details =
            Some(column(board.details.take()).with([table(&compared, &locale)]).centred().gap(6.0));
    }
}

fn table(compared: &Compared, locale: &Locale) -> Widget {
    let times = Vec::from_iter(compared.iter().map(|it| it.2));
    let bar = picture(("splits", times.clone()), vec2(WIDTH, 9.0), move |canvas| {
        let (whole, mut left) = (times.iter().sum::<u32>().max(1) as f32, 0.0);
        for (index, &time) in times.iter().enumerate() {
            let right = left + WIDTH * time as f32 / whole;
            canvas.fill(
                &rounded(Rect::new(left, 0.0, (right - 2.0).max(left + 1.0), 9.0), 4.5),
                split_colour(index),
            );
            left = right;
        }
    });
    let mut listed = Vec::from_iter(compared);
    listed.sort_by_key(|it| Reverse(it.3.map_or(it.2.into(), i64::abs)));
    listed.truncate(MOST_LISTED);
    listed.sort_by_key(|it| it.0);
    let lines = listed.into_iter().map(|&(index, ref name, time, slower)| {
        let dot = picture(("split", index), Vec2::splat(10.0), move |it| {
            it.disc(Vec2::splat(5.0), 5.0, split_colour(index))
        });
        let change = slower.map(|by| {
            let (sign, ink) = if by > 0 { ('+', Role::BadBadge) } else { ('−', Role::GoodBadge) };
            text(format!("{sign}{}", hundredths(by.unsigned_abs() as u32)), 13.0)
                .ink(ink)
                .one_line()
        });
        let name = row([text(locale.say(name), 14.0).ink(Role::OnCard).one_line()]).share();
        let figures = [
            text(hundredths(time), 15.0).ink(Role::OnCard).one_line(),
            row(change).justify(JustifyContent::End).width(54.0),
        ];
        row([dot, name]).with(figures).gap(6.0).in_one_phrase()
    });
    column([bar]).with(lines).gap(3.0).width(WIDTH)
}
