//! A mission's goals as pictures and counts: during play, at the end, and on the map.

use bevy::prelude::*;
use puzzle_core::star_pop::{Game, Goal, Progress, Tile};

use super::look;
use super::mission::colour_name;
use super::modes::Mode;
use crate::prelude::*;

/// Whether a game that ends here has fallen short of what it asked for.
pub(super) fn has_failed(play: &Play<Game>) -> bool {
    let run = play.mode().and_then(Mode::run);
    let is_short = run.is_some_and(|run| run.total(&play.game) < run.target());
    is_short || !play.game.is_mission_done() || play.stars() == Some(0)
}

/// The goal's name among the texts.
fn key(goal: Goal) -> &'static str {
    match goal {
        Goal::Stones(_) => "stones",
        Goal::Gems(_) => "gems",
        Goal::Colour(..) => "colour",
        Goal::Group(_) => "group",
        Goal::Clear => "clear",
        _ => "score",
    }
}

fn goal_icon(goal: Goal, side: f32) -> Widget {
    match goal {
        Goal::Stones(_) => look::swatch(Tile::Stone, side),
        Goal::Gems(_) => look::swatch(Tile::Gem, side),
        Goal::Colour(colour, _) => look::swatch(colour, side),
        _ => icon(key(goal), side),
    }
}

/// What is still to do. A group is made in one move, so it has no part done.
fn wanted(progress: Progress) -> u32 {
    if matches!(progress.goal, Goal::Group(_)) { progress.needed } else { progress.missing() }
}

/// Its picture, and what is still to do or else a tick.
fn count(progress: Progress, side: f32, locale: &Locale) -> Widget {
    let rest = match (progress.missing(), wanted(progress)) {
        (0, _) => icon("tick", (side * 0.66).round()),
        (_, wanted) => {
            let share = if wanted < 100 { 0.7 } else { 0.46 };
            display(grouped(wanted), (side * share).round().max(15.0)).ink(Role::OnCard)
        }
    };
    let name = match progress.missing() {
        0 => tr!(locale, "done"),
        _ => tr!(
            locale,
            "star-pop-spoken-goal",
            lack = lack(progress.goal, wanted(progress), locale)
        ),
    };
    row([goal_icon(progress.goal, side), rest]).gap(side / 8.0).named(name)
}

fn lack(goal: Goal, count: u32, locale: &Locale) -> String {
    let colour = if let Goal::Colour(colour, _) = goal {
        colour_name(colour, locale).to_lowercase()
    } else {
        String::new()
    };
    tr!(locale, format!("star-pop-short-{}", key(goal)), count, shown = grouped(count), colour)
}

/// The goals in a line or two, for a bright card.
pub(super) fn goals_in_brief(game: &Game, side: f32, locale: &Locale) -> Widget {
    row(game.progress().map(|progress| count(progress, side, locale)))
        .gap(side / 4.0)
        .centred()
        .wrapping()
}

pub(super) fn mission_card(game: &Game, locale: &Locale) -> Option<Widget> {
    let described = |progress: Progress, side, room| {
        let task = tr!(locale, format!("star-pop-task-{}", key(progress.goal)));
        column([
            count(progress, side, locale),
            heading(&task, 14.0, room).centred_text().ink(Role::OnCardMuted).named(""),
        ])
        .centred()
        .gap(2.0)
    };
    let goals = match game.progress().count() {
        0 => return None,
        1 | 2 => across(game.progress().map(|progress| described(progress, 46.0, 122.0))),
        3 => across(game.progress().map(|progress| described(progress, 32.0, 80.0))),
        4..=6 => goals_in_brief(game, 28.0, locale),
        _ => goals_in_brief(game, 18.0, locale),
    };
    let title = match game.is_mission_done() {
        true => badge(tr!(locale, "star-pop-mission-done"), Role::GoodBadge),
        false => badge(tr!(locale, "star-pop-mission"), Role::Badge),
    };
    let brief = bright_card([goals_in_brief(game, 28.0, locale)]).padding(8.0, 4.0).radius(14.0);
    Some(titled_card(title, [goals]).live().if_compact(|_| brief.live()))
}

/// A ring that empties as the moves are spent, with their number in it.
pub(super) fn moves_dial(game: &Game, locale: &Locale) -> Option<Widget> {
    const SIDE: f32 = 58.0;
    let (left, limit) = (game.moves_left()?, game.rules().limit?.get());
    let ring = picture(("moves", left, limit), Vec2::splat(SIDE), move |canvas| {
        let (middle, radius) = (Vec2::splat(SIDE / 2.0), SIDE / 2.0 - 3.5);
        let sweep = std::f32::consts::TAU * left as f32 / limit as f32;
        let arc = (0..=48u8).map(|step| {
            middle + Vec2::from_angle(sweep * f32::from(step) / 48.0).rotate(Vec2::NEG_Y) * radius
        });
        canvas.disc(middle, SIDE / 2.0, canvas.colour(Role::Well));
        canvas.stroke(
            &line(arc),
            5.5,
            canvas.colour(if left <= 3 { Role::Bad } else { Role::Good }),
        );
    });
    let number = row([display(left.to_string(), if left < 100 { 26.0 } else { 16.0 })]).centred();
    let words = column([
        display(tr!(locale, "star-pop-moves-left"), 15.0),
        text(tr!(locale, "star-pop-moves-of", limit = limit), 13.0).ink(Role::Muted).one_line(),
    ]);
    let dial = row([
        row([ring, number.at(Rect::new(0.0, 0.0, SIDE, SIDE))]),
        words.if_compact(Widget::emptied),
    ]);
    Some(dial.gap(7.0).named(format!("{} {left}", tr!(locale, "star-pop-moves-left"))).live())
}

/// What a game that has failed lacked, in words.
pub(super) fn shortfall(play: &Play<Game>, locale: &Locale) -> Option<String> {
    let lack = |goal, count| lack(goal, count, locale);
    let unmet = play.game.progress().filter(|progress| progress.missing() > 0);
    let mut lacks: Vec<String> = unmet.take(3).map(|it| lack(it.goal, wanted(it))).collect();
    let needed = play.mode().and_then(Mode::run).map(|run| run.target());
    let needed = needed.or(play.star_marks.map(|[first, ..]| first)).unwrap_or(0);
    if let (points @ 1.., true) =
        (needed.saturating_sub(play.game.result(play.mode())), lacks.is_empty())
    {
        lacks.push(lack(Goal::Score(needed), points));
    }
    let list = lacks.join(&tr!(locale, "star-pop-and"));
    (!list.is_empty()).then(|| tr!(locale, "star-pop-short", list = list))
}
