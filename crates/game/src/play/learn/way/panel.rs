//! The panel beside an answer: one short sentence, and a very large Next.

use bevy::prelude::*;
use puzzle_core::teaching::MoveName;

use super::state::{Walk, Way};
use crate::interface::numerals::grouped;
use crate::interface::screen::Go;
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, Ui, across, board_title, button, button_with_sign, caption, column, compact_panel,
    display, main_button, note, panel, plate, progress_bar, row, symbol, tab_bar, tab_button, text,
};
use crate::platform::bindings::Command;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::session::origin::Origin;
use crate::play::session::state::Session;
use crate::tr;

pub(super) fn show<P: Coachable>(followed: Single<(&Way<P>, &Session<P>)>, mut ui: Ui) {
    let ((way, session), locale, layout) = (*followed, &ui.locale.clone(), *ui.layout);
    let (game, made) = (&session.game, session.game.moves().len().saturating_sub(way.first));
    let (next, count) = (session.undone.last(), made + session.undone.len());
    let advice = way.advice(game);
    let sentence = match next.map(|next| game.name_move(next)) {
        Some(Some(MoveName { piece, way, .. })) => {
            tr!(locale, format!("{}-way-move", P::ID), piece, way)
        }
        Some(None) => tr!(locale, "way-marked-move"),
        None if game.is_over() => {
            tr!(locale, format!("{}-way-done", P::ID), result = grouped(game.tally()))
        }
        None if way.search.is_some() => tr!(locale, "thinking"),
        None if advice.is_some() => tr!(locale, format!("{}-unsolvable", P::ID)),
        None => tr!(locale, "none-found"),
    };
    let size = if layout.is_compact { 20.0 } else { 23.0 };
    let face = next
        .and_then(|next| game.face(next))
        .map(|face| face(if layout.is_compact { 44.0 } else { 64.0 }));
    let sentence =
        row(face).with([column([text(sentence, size).live()]).share()]).gap(12.0).essential();

    let standing = match &advice {
        _ if way.by_method => "line-by-method",
        Some(advice) if advice.proven => "line-proven",
        _ => "line-found",
    };
    let place = next.map_or_else(String::new, |_| tr!(locale, "move-of", number = made + 1, count));
    let standing = text(next.map_or_else(String::new, |_| tr!(locale, standing)), 13.0)
        .ink(Role::Muted)
        .one_line();
    let head = row([text(place, if layout.is_compact { 15.0 } else { 17.0 }).one_line(), standing])
        .spread()
        .wrapping();
    let stage = way.place(session).filter(|_| next.is_some()).map(|(plan, index)| {
        let number = plan.stage_at(index);
        let words = tr!(
            locale,
            "stage-named",
            number = number + 1,
            count = plan.stages.len(),
            title = &plan.stages[number].title
        );
        text(words, 14.0).ink(Role::Muted)
    });
    let bar = progress_bar(made as f32 / count.max(1) as f32);

    let large = if layout.is_compact { 24.0 } else { 34.0 };
    let onward = match next {
        None if game.is_over() => main_button("sign-leave", tr!(locale, "done")).sends(Go::Leave),
        _ => plate([
            display(tr!(locale, "way-next"), large),
            symbol("sign-next", large, Role::OnAccent),
        ])
        .gap(10.0)
        .accented(true)
        .radius(18.0)
        .triggers(Walk::Next)
        .enabled(next.is_some()),
    };
    let back =
        button_with_sign("left", tr!(locale, "way-back")).triggers(Walk::Back).enabled(made > 0);
    let study = button(tr!(locale, "all-moves")).triggers(Walk::Study).enabled(next.is_some());
    let methods = (P::HAS_METHOD && !game.is_over()).then(|| {
        tab_bar([(true, "way-by-method"), (false, "way-shortest")].map(|(by_method, key)| {
            tab_button(tr!(locale, key), way.by_method == by_method)
                .triggers(Walk::ByMethod(by_method))
        }))
    });
    let title =
        tr!(locale, if session.origin == Origin::Entered { "way-title" } else { "show-way" });
    ui.show(Layer::Page, board_title(&layout, &title, None));
    let astray = tr!(locale, "way-astray");
    if layout.is_compact {
        let parts = [sentence.with_node(|node| node.min_height = px(50)), head, bar]
            .into_iter()
            .chain(stage)
            .chain(methods)
            .chain([note(astray), study]);
        let foot =
            row([back.padding(10.0, 0.0), onward.if_compact(|it| it.height(58.0)).springy(1.0)])
                .gap(GAP);
        return ui.show(Layer::Page, compact_panel(&layout, parts, foot));
    }
    let sentence = column([sentence])
        .fill(Role::Well)
        .radius(16.0)
        .padding(12.0, 12.0)
        .justify(JustifyContent::Center)
        .with_node(|node| node.min_height = px(170));
    let stage = column(stage).height(42.0);
    let facts = [head, bar, stage, sentence]
        .into_iter()
        .chain(methods.map(|it| column([it]).padding(0.0, 6.0)))
        .collect();
    let key = Some(ui.prompts.of(Command::Confirm)).filter(|key| !key.is_empty());
    let key = key.map(|key| {
        // Its line stays, so that Done is where Next was.
        let words = if game.is_over() { " ".into() } else { tr!(locale, "way-key", key) };
        text(words, 13.0).ink(Role::Muted).centred_text()
    });
    ui.show(
        Layer::Page,
        panel(
            &layout,
            facts,
            [onward.height(104.0), across([back, study])].into_iter().chain(key).collect(),
        ),
    );
    if !game.is_over() {
        ui.show(Layer::Page, caption(&layout, astray));
    }
}
