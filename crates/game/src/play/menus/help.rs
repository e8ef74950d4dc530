//! How to play: pictures, and the keys.

use bevy::prelude::*;

use crate::interface::screen::{Dialog, Go};
use crate::interface::theme::Role;
use crate::interface::ui::{Layer, Ui, button, column, dialog, picture, row, text};
use crate::platform::bindings::Command;
use crate::platform::schedule::Phase;
use crate::play::board::playable::Playable;
use crate::tr;

const COMMANDS: [Command; 9] = {
    use Command::*;
    [Hint, Solver, Coach, Undo, Redo, Restart, New, NextFocus, Back]
};
const PICTURE: Vec2 = Vec2::new(150.0, 112.0);

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        show_help::<P>.in_set(Phase::Describe).run_if(in_state(Dialog::Help(P::ID))),
    );
}

fn show_help<P: Playable>(mut ui: Ui) {
    let locale = &ui.locale;
    let size = if ui.layout.is_compact { 15.0 } else { 17.0 };
    let lessons = (1..=P::LESSONS).map(|lesson| {
        let frame = Rect::from_corners(Vec2::ZERO, PICTURE);
        let picture =
            picture((P::ID, lesson), PICTURE, move |canvas| P::paint_lesson(lesson, frame, canvas));
        row([
            picture,
            column([text(ui.prompts.text(&format!("{}-lesson-{lesson}", P::ID)), size)]).share(),
        ])
        .gap(12.0)
    });
    let blurb = (P::LESSONS == 0).then(|| text(tr!(locale, format!("{}-blurb", P::ID)), 17.0));
    let prompts = &ui.prompts;
    let keys = [
        prompts.text(&format!("{}-keys", P::ID)),
        prompts.legend(COMMANDS),
        prompts.text("common-keys"),
    ];
    let keys = keys.into_iter().filter(|keys| !keys.is_empty());
    let keys = keys.map(|keys| text(keys, 15.0).ink(Role::Muted));
    let done = button(tr!(locale, "done")).accented(true).sends(Go::Back);
    let card = dialog(
        tr!(locale, "how-to-play"),
        590.0,
        blurb.into_iter().chain(lessons).chain(keys).chain([done]),
    );
    ui.show(Layer::Dialog, card);
}
