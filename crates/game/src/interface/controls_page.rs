//! The dialog where keys and buttons are rebound, and the reminder of a pad's buttons.

use bevy::prelude::*;

use super::locale::Locale;
use super::prompts::Prompts;
use super::screen::{Dialog, Go, Screen};
use super::theme::Role;
use super::ui::{
    Layer, Ui, Widget, across, button, column, dialog, heading, in_columns, paragraph, plate, row,
    text,
};
use crate::platform::bindings::{Bindings, Command, Device, Rebinding};
use crate::platform::schedule::Phase;
use crate::tr;

const KEY_WIDTH: f32 = 104.0;
const BUTTON_WIDTH: f32 = 70.0;

#[derive(Event, Clone)]
struct Rebind(Rebinding);

#[derive(Event, Clone)]
struct ResetBindings;

pub(super) fn plugin(app: &mut App) {
    let has_pad = |device: Res<Device>| matches!(*device, Device::Pad(_));
    app.add_observer(rebind)
        .add_observer(reset_bindings)
        .add_systems(OnExit(Dialog::Controls), |mut rebinding: ResMut<Rebinding>| {
            *rebinding = Rebinding::None
        })
        .add_systems(
            Update,
            (show_bindings.run_if(in_state(Dialog::Controls)), show_pad_legend.run_if(has_pad))
                .in_set(Phase::Describe),
        );
}

fn rebind(request: On<Rebind>, mut rebinding: ResMut<Rebinding>) {
    *rebinding = request.0;
}

fn reset_bindings(
    _: On<ResetBindings>,
    mut bindings: ResMut<Bindings>,
    mut rebinding: ResMut<Rebinding>,
) {
    (*bindings, *rebinding) = default();
}

fn show_bindings(rebinding: Res<Rebinding>, mut ui: Ui) {
    let (locale, prompts) = (&ui.locale, &ui.prompts);
    let advice = match *rebinding {
        Rebinding::None => tr!(locale, "controls-why"),
        Rebinding::Key { was_refused: true, .. } => tr!(locale, "controls-fixed-key"),
        Rebinding::Key { command, .. } => tr!(locale, "controls-key", name = prompts.name(command)),
        Rebinding::Button(command) => tr!(locale, "controls-button", name = prompts.name(command)),
    };
    let advice = column([paragraph(advice).centred_text().live()]).steady_height(42.0);
    let columns = if ui.layout.is_compact { 1 } else { 2 };
    let title = |key: &str, width| {
        row([text(tr!(locale, key), 13.0).ink(Role::Muted)]).centred().width(width)
    };
    let titles = (0..columns).map(|_| {
        let titles =
            row([title("controls-keyboard", KEY_WIDTH), title("controls-pad", BUTTON_WIDTH)]);
        titles.justify(JustifyContent::End).gap(6.0).named("")
    });
    let rows = Command::all().map(|command| binding_row(command, *rebinding, prompts, locale));
    let rows = in_columns(columns, titles.chain(rows));
    let reset = button(tr!(locale, "controls-reset")).triggers(ResetBindings);
    let done = button(tr!(locale, "done")).accented(true).sends(Go::Back);
    let parts = [advice].into_iter().chain(rows.map(|row| row.gap(24.0)));
    let width = if columns == 1 { 460.0 } else { 780.0 };
    let card = dialog(tr!(locale, "controls"), width, parts.chain([across([reset, done])]));
    ui.show(Layer::Dialog, card);
}

fn binding_row(command: Command, present: Rebinding, prompts: &Prompts, locale: &Locale) -> Widget {
    let cell = |label: String, width: f32, wish: Rebinding, can_change: bool| {
        let is_waiting = match present {
            Rebinding::Key { command, .. } => {
                wish == Rebinding::Key { command, was_refused: false }
            }
            other => other == wish,
        };
        let label = if is_waiting { "…".to_owned() } else { label };
        let device =
            if matches!(wish, Rebinding::Button(_)) { "controls-pad" } else { "controls-keyboard" };
        plate([heading(&label, 16.0, width - 10.0)])
            .padding(2.0, 0.0)
            .width(width)
            .accented(is_waiting)
            .named(format!("{}, {}: {label}", prompts.name(command), tr!(locale, device)))
            .triggers(Rebind(if is_waiting { default() } else { wish }))
            .enabled(can_change)
    };
    let has_key = prompts.bindings.key(command).is_some();
    let key = cell(
        prompts.key(command),
        KEY_WIDTH,
        Rebinding::Key { command, was_refused: false },
        has_key,
    );
    let button =
        prompts.button(command).map(|it| cell(it, BUTTON_WIDTH, Rebinding::Button(command), true));
    let name = column([text(prompts.name(command), 16.0).named("")]).share();
    row([name, key, button.unwrap_or_else(|| row([]).width(BUTTON_WIDTH))]).gap(6.0)
}

fn show_pad_legend(screen: Res<State<Screen>>, dialog: Res<State<Dialog>>, mut ui: Ui) {
    const HEIGHT: f32 = 17.0;
    let on_board = [Command::Hint, Command::Undo, Command::NextFocus];
    let has_board = screen.has_board() && **dialog == Dialog::None;
    let commands = [Command::Confirm, Command::Back]
        .into_iter()
        .chain(on_board.into_iter().filter(|_| has_board));
    let legend = text(ui.prompts.legend(commands), 12.0).one_line().named("");
    let legend = row([legend]).fill(Role::Well).radius(8.0).padding(10.0, 0.0);
    let canvas = ui.layout.canvas;
    let foot = Rect::new(0.0, canvas.y - HEIGHT, canvas.x - 8.0, canvas.y);
    if !ui.layout.is_compact {
        ui.show(Layer::Notices, row([legend]).justify(JustifyContent::End).at(foot));
    }
}
