//! The dialog that says what an action would cost, before it is taken.

use bevy::prelude::*;

use super::screen::{Dialog, Go};
use super::ui::{Layer, Question, Ui, Warning, across, button, dialog, text};
use crate::platform::schedule::Phase;
use crate::tr;

#[derive(Event, Clone)]
struct GoAhead;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(go_ahead)
        .add_systems(Update, show.in_set(Phase::Describe).run_if(in_state(Dialog::Question)));
}

fn ask(question: On<Question>, mut commands: Commands) {
    commands.insert_resource(question.clone());
    commands.write_message(Go::Open(Dialog::Question));
}

fn go_ahead(_: On<GoAhead>, question: Res<Question>, mut commands: Commands) {
    commands.write_message(Go::Back);
    question.action.take(&mut commands);
}

const WIDTH: f32 = 440.0;

fn show(question: Res<Question>, mut ui: Ui) {
    let (locale, Warning { text: warning, go_ahead }) = (&ui.locale, &question.warning);
    let buttons = across([
        button(tr!(locale, *go_ahead)).accented(true).triggers(GoAhead),
        button(tr!(locale, "cancel")).sends(Go::Back),
    ]);
    let warning = text(locale.say(warning), 17.0).centred_text().live().essential();
    let card = dialog(tr!(locale, "question"), WIDTH, [warning, buttons]);
    ui.show(Layer::Dialog, card);
}
