//! The player's choices, kept between runs.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::locale::{Language, Locale};
use super::theme::Theme;
use crate::platform::engine::SMALLEST_SIDE;
use crate::platform::format::Stored;
use crate::platform::preferences::{Preferences, keep};
use crate::platform::schedule::Phase;

/// The player's choices.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) plain_pieces: bool,
    /// In percent, like the next three.
    pub(crate) text_size: u16,
    pub(crate) sound_volume: u16,
    pub(crate) music_volume: u16,
    pub(crate) animation_speed: u16,
    /// Whether things should appear in place, and not travel or sparkle.
    pub reduced_motion: bool,
    /// Whether the solver comments on every move.
    pub coach: bool,
    pub(crate) full_screen: bool,
    /// In logical pixels.
    pub(crate) window: (u32, u32),
    /// Those of a puzzle or of an optional part, by their keys.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) choices: BTreeMap<String, u8>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Night,
            plain_pieces: false,
            text_size: 100,
            sound_volume: 70,
            music_volume: 40,
            animation_speed: 100,
            reduced_motion: false,
            coach: true,
            full_screen: false,
            window: (1100, 760),
            choices: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The option that is chosen for a setting of [`Ui::offer_setting`](crate::prelude::Ui::offer_setting), from 0.
    pub fn choice(&self, key: &str) -> u8 {
        self.choices.get(key).copied().unwrap_or(0)
    }

    pub(crate) fn window_size(&self) -> (u32, u32) {
        let side = |pixels: u32| pixels.clamp(SMALLEST_SIDE, 8192);
        (side(self.window.0), side(self.window.1))
    }

    fn locale(&self) -> Locale {
        Locale(self.language.clone().unwrap_or_else(Language::of_system))
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

impl Preferences for Settings {
    const FILE: &str = "settings";

    fn applied_to(&self, before: &Self, stored: Self) -> Self {
        macro_rules! field_by_field {
            ($($field:ident),*) => {
                Self { $($field: if self.$field == before.$field { stored.$field } else { self.clone().$field }),* }
            };
        }
        field_by_field!(
            language,
            theme,
            plain_pieces,
            text_size,
            sound_volume,
            music_volume,
            animation_speed,
            reduced_motion,
            coach,
            full_screen,
            window,
            choices
        )
    }
}

/// Reads the settings before the window exists, since they give its size.
pub(crate) fn load_settings(app: &mut App) {
    keep::<Settings>(app);
    let settings = app.world().resource::<Settings>().clone();
    app.insert_resource(settings.locale()).insert_resource(settings.theme);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply.in_set(Phase::Think).run_if(resource_changed::<Settings>));
}

fn apply(settings: Res<Settings>, mut locale: ResMut<Locale>, mut theme: ResMut<Theme>) {
    locale.set_if_neq(settings.locale());
    theme.set_if_neq(settings.theme);
}
