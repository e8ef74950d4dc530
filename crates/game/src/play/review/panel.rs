//! The panel of a review.

use std::sync::atomic::Ordering;

use bevy::prelude::*;
use puzzle_core::Review;

use super::browsing::{Browse, Reviewing};
use super::chart::chart;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::screen::Go;
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, PANEL_ROOM, Ui, Widget, across, button, button_with, caption, column, fact, panel,
    paragraph, progress_bar, stepper, text,
};
use crate::play::coach::coachable::Coachable;
use crate::play::session::Play;
use crate::tr;

const MISTAKES_MARKED: usize = 3;

pub(super) fn show<P: Coachable>(reviewing: Res<Reviewing<P>>, play: Res<Play<P>>, mut ui: Ui) {
    let locale = &ui.locale;
    let here = reviewing.branch.unwrap_or(play.game.moves().len());
    let mut facts = vec![text(tr!(locale, "review"), 28.0).one_line()];
    let mut buttons = Vec::new();
    match &reviewing.review {
        None => {
            let done = reviewing.positions_done.load(Ordering::Relaxed);
            let positions = reviewing.length() + 1;
            facts.push(paragraph(tr!(locale, "analysing", done = done, count = positions)));
            facts.push(progress_bar(done as f32 / positions as f32));
        }
        Some(review) => {
            let worst = &review.mistakes[..review.mistakes.len().min(MISTAKES_MARKED)];
            let values = outlooks::<P>(review);
            let value = values[here].map_or_else(|| "–".to_owned(), grouped);
            facts.push(fact(tr!(locale, format!("{}-outlook", P::ID)), value));
            facts.push(chart(values, worst.iter().map(|mistake| mistake.index).collect(), here));
            facts.push(comment(&reviewing, review, here, locale).padding(0.0, 4.0));
            buttons.extend(worst.iter().enumerate().map(|(rank, mistake)| {
                let label = tr!(locale, "mistake", rank = rank + 1, number = mistake.index + 1);
                let cost = tr!(
                    locale,
                    format!("{}-cost", P::ID),
                    cost = mistake.cost,
                    shown = grouped(mistake.cost)
                );
                button_with(label, cost)
                    .accented(mistake.index == here)
                    .height(34.0)
                    .with_node(|node| node.min_height = px(34))
                    .sends(Browse::To(mistake.index))
            }));
        }
    }

    let place = match reviewing.branch {
        Some(_) => tr!(locale, "moves-left-in-line", count = play.undone.len()),
        None => format!("{here} / {}", reviewing.length()),
    };
    let step = |world: &mut World, by| {
        _ = world.write_message(if by > 0 { Browse::Forward } else { Browse::Back })
    };
    let better = if reviewing.branch.is_some() {
        tr!(locale, "back-to-game")
    } else {
        tr!(locale, "better-line")
    };
    buttons.extend([
        stepper(place, PANEL_ROOM, step).with_node(|node| node.width = auto()),
        button_with(better, "H")
            .sends(Browse::BetterLine)
            .enabled(reviewing.mistake_at(here).is_some()),
        across([
            button(tr!(locale, "take-over")).sends(Browse::TakeOver),
            button(tr!(locale, "done")).sends(Go::Back),
        ]),
    ]);
    let (layout, tip) = (*ui.layout, tr!(locale, "review-tip"));
    ui.show(Layer::Page, panel(&layout, facts, buttons));
    ui.show(Layer::Page, caption(&layout, tip));
}

fn outlooks<P: Coachable>(review: &Review<P::Move>) -> Vec<Option<u32>> {
    let results = review.advice.iter().map(|advice| advice.as_ref()?.result);
    results.enumerate().map(|(moves, result)| Some(P::outlook(result?, moves))).collect()
}

fn comment<P: Coachable>(
    reviewing: &Reviewing<P>,
    review: &Review<P::Move>,
    here: usize,
    locale: &Locale,
) -> Widget {
    let (words, ink) = match (reviewing.mistake_at(here), &review.advice[here]) {
        (Some((_, better)), _) if reviewing.branch.is_some() => (
            tr!(
                locale,
                format!("{}-line-ends", P::ID),
                result = grouped(better.result.unwrap_or(0))
            ),
            Role::Good,
        ),
        (Some((cost, _)), _) => {
            let cost = tr!(locale, format!("{}-cost", P::ID), cost = cost, shown = grouped(cost));
            (tr!(locale, "move-cost", cost = cost), Role::Bad)
        }
        (None, None) => (tr!(locale, "none-found"), Role::Muted),
        (None, Some(advice)) if advice.result.is_none() => (tr!(locale, "unsolvable"), Role::Bad),
        _ if review.mistakes.is_empty() => (tr!(locale, "no-mistakes"), Role::Good),
        _ if here == reviewing.length() => (tr!(locale, "pick-a-mistake"), Role::Muted),
        _ => (tr!(locale, "move-was-fine"), Role::Good),
    };
    column([text(words, 16.0).ink(ink)])
}
