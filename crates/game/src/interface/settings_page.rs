//! The settings dialog. Every change takes effect at once.

use bevy::prelude::*;

use super::locale::{Language, Locale};
use super::screen::{Dialog, Go, Screen};
use super::settings::Settings;
use super::theme::Theme;
use super::ui::{
    GAP, Layer, MenuItem, Slot, Ui, Widget, across, button, choice, column, cycled, dialog,
    stepper, tab_bar, tab_button,
};
use crate::platform::full_screen;
use crate::platform::schedule::Phase;
use crate::tr;

const CONTROL_WIDTH: f32 = 230.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>()
        .add_observer(adjust)
        .add_observer(choose)
        .add_observer(show_tab)
        .add_systems(
            Update,
            show_settings.in_set(Phase::Compose).run_if(in_state(Dialog::Settings)),
        );
}

/// One step through the values of a setting.
#[derive(Event, Clone)]
struct Adjust(fn(&mut Settings, isize), isize);

fn adjust(adjust: On<Adjust>, mut settings: ResMut<Settings>) {
    adjust.0(&mut settings, adjust.1);
}

/// To this option of the choice with this key.
#[derive(Event, Clone)]
struct Choose(&'static str, u8);

fn choose(choice: On<Choose>, mut settings: ResMut<Settings>) {
    settings.choices.insert(choice.0.into(), choice.1);
}

#[derive(Resource, Event, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    General,
    Play,
}

fn show_tab(wanted: On<Tab>, mut tab: ResMut<Tab>) {
    *tab = *wanted;
}

impl Ui<'_> {
    /// Adds a row to the settings for this frame. Its texts are `key` and, for each of its
    /// `options`, `key-0` and so on. Read it with [`Settings::choice`].
    pub fn offer_setting(&mut self, key: &'static str, options: u8, settings: &Settings) {
        let chosen = settings.choice(key) % options;
        let step =
            |by: isize| Choose(key, (isize::from(chosen) + by).rem_euclid(options.into()) as u8);
        let value = tr!(self.locale, format!("{key}-{chosen}"));
        let row = choice(tr!(self.locale, key), stepper(value, CONTROL_WIDTH, step));
        self.offer(Slot::Settings, MenuItem::Choice(key), row);
    }
}

fn setting(label: String, value: String, step: fn(&mut Settings, isize)) -> Widget {
    choice(label, stepper(value, CONTROL_WIDTH, |by| Adjust(step, by)))
}

fn stepped(percent: u16, by: isize, least: isize, most: isize) -> u16 {
    (percent as isize + by).clamp(least, most) as u16
}

fn show_settings(settings: Res<Settings>, tab: Res<Tab>, screen: Res<State<Screen>>, mut ui: Ui) {
    let locale = &ui.locale.clone();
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
    let mut general = vec![
        setting(tr!(locale, "language"), language, |it, by| {
            let languages =
                Vec::from_iter([None].into_iter().chain(Language::all().into_iter().map(Some)));
            it.language = cycled(&languages, it.language.take(), by)
        }),
        setting(tr!(locale, "theme"), theme, |it, by| {
            it.theme = cycled(&[Theme::Night, Theme::Paper], it.theme, by)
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
    ];
    general.extend(full_screen::is_possible().then(|| {
        setting(tr!(locale, "full-screen"), switch(settings.full_screen), |it, _| {
            it.full_screen ^= true
        })
    }));
    let mut play = vec![
        setting(tr!(locale, "plain-pieces"), switch(settings.plain_pieces), |it, _| {
            it.plain_pieces ^= true
        }),
        setting(tr!(locale, "animation-speed"), percent(settings.animation_speed), |it, by| {
            it.animation_speed = stepped(it.animation_speed, by * 25, 50, 200);
        }),
        setting(tr!(locale, "reduced-motion"), switch(settings.reduced_motion), |it, _| {
            it.reduced_motion ^= true
        }),
    ];
    // A game on which the coach counts as help offers a row of its own.
    let coach = (!ui.has_offer(Slot::Settings, MenuItem::Coach)).then(|| {
        (
            MenuItem::Coach,
            setting(tr!(locale, "coach"), switch(settings.coach), |it, _| it.coach ^= true),
        )
    });
    play.splice(..0, ui.gather(Slot::Settings, coach));

    let named = [(Tab::General, "settings-general"), (Tab::Play, "settings-play")];
    let tabs =
        tab_bar(named.map(|(it, key)| tab_button(tr!(locale, key), it == *tab).triggers(it)));
    let help = screen
        .puzzle()
        .map(|puzzle| button(tr!(locale, "how-to-play")).sends(Go::Open(Dialog::Help(puzzle))));
    let controls = button(tr!(locale, "controls")).sends(Go::Open(Dialog::Controls));
    let done = button(tr!(locale, "done")).accented(true).sends(Go::Back);
    // Of one height, so that the tabs stay where they are.
    let rows = column(if *tab == Tab::Play { play } else { general })
        .gap(GAP)
        .with_node(|node| node.min_height = px(330));
    let card = dialog(
        tr!(locale, "settings"),
        480.0,
        [tabs, rows, across(help.into_iter().chain([controls, done]))],
    );
    ui.show(Layer::Dialog, card);
}
