//! The settings dialog. Every change takes effect at once.

use bevy::prelude::*;

use super::locale::{Language, Locale};
use super::screen::{Dialog, Go};
use super::settings::Settings;
use super::theme::Theme;
use super::ui::{Layer, Ui, Widget, across, button, choice, cycled, dialog, stepper};
use crate::platform::schedule::Phase;
use crate::tr;

const CONTROL_WIDTH: f32 = 230.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(adjust).add_systems(
        Update,
        show_settings.in_set(Phase::Describe).run_if(in_state(Dialog::Settings)),
    );
}

/// One step through the values of a setting.
#[derive(Event, Clone)]
struct Adjust(fn(&mut Settings, isize), isize);

fn adjust(adjust: On<Adjust>, mut settings: ResMut<Settings>) {
    adjust.0(&mut settings, adjust.1);
}

fn setting(label: String, value: String, step: fn(&mut Settings, isize)) -> Widget {
    choice(label, stepper(value, CONTROL_WIDTH, |by| Adjust(step, by)))
}

fn stepped(percent: u16, by: isize, least: isize, most: isize) -> u16 {
    (percent as isize + by).clamp(least, most) as u16
}

fn show_settings(settings: Res<Settings>, mut ui: Ui) {
    let locale = &ui.locale;
    let language = match settings.language.clone() {
        None => tr!(locale, "language-system"),
        Some(language) => tr!(Locale(language), "language-name"),
    };
    let theme = match settings.theme {
        Theme::Night => tr!(locale, "theme-night"),
        Theme::Paper => tr!(locale, "theme-paper"),
    };
    let switch = |is_on| if is_on { tr!(locale, "on") } else { tr!(locale, "off") };
    let percent = |value: u16| format!("{value}%");
    let rows = [
        setting(tr!(locale, "language"), language, |it, by| {
            let languages =
                Vec::from_iter([None].into_iter().chain(Language::all().into_iter().map(Some)));
            it.language = cycled(&languages, it.language.take(), by)
        }),
        setting(tr!(locale, "theme"), theme, |it, by| {
            it.theme = cycled(&[Theme::Night, Theme::Paper], it.theme, by)
        }),
        setting(tr!(locale, "plain-pieces"), switch(settings.plain_pieces), |it, _| {
            it.plain_pieces ^= true
        }),
        setting(tr!(locale, "text-size"), percent(settings.text_size), |it, by| {
            it.text_size = stepped(it.text_size, by * 25, 100, 200);
        }),
        setting(tr!(locale, "sound-volume"), percent(settings.sound_volume), |it, by| {
            it.sound_volume = stepped(it.sound_volume, by * 10, 0, 100);
        }),
        setting(tr!(locale, "music-volume"), percent(settings.music_volume), |it, by| {
            it.music_volume = stepped(it.music_volume, by * 10, 0, 100);
        }),
        setting(tr!(locale, "animation-speed"), percent(settings.animation_speed), |it, by| {
            it.animation_speed = stepped(it.animation_speed, by * 25, 50, 200);
        }),
        setting(tr!(locale, "reduced-motion"), switch(settings.reduced_motion), |it, _| {
            it.reduced_motion ^= true
        }),
        setting(tr!(locale, "coach"), switch(settings.coach), |it, _| it.coach ^= true),
        setting(tr!(locale, "full-screen"), switch(settings.full_screen), |it, _| {
            it.full_screen ^= true
        }),
        across([
            button(tr!(locale, "controls")).sends(Go::Open(Dialog::Controls)),
            button(tr!(locale, "done")).accented(true).sends(Go::Back),
        ]),
    ];
    let card = dialog(tr!(locale, "settings"), 480.0, rows);
    ui.show(Layer::Dialog, card);
}
