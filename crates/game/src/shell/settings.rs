//! The player's choices, kept between runs.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Phase;
use super::locale::{Language, Locale};
use super::store::{Store, Stored};
use super::theme::Theme;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// In percent, like the next two.
    pub sound_volume: u16,
    pub music_volume: u16,
    pub animation_speed: u16,
    pub reduced_motion: bool,
    pub coach: bool,
    pub full_screen: bool,
    /// In logical pixels.
    pub window: (u32, u32),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Night,
            sound_volume: 70,
            music_volume: 40,
            animation_speed: 100,
            reduced_motion: false,
            coach: true,
            full_screen: false,
            window: (1100, 760),
        }
    }
}

impl Settings {
    const FILE: &str = "settings";
    pub const SMALLEST_SIDE: u32 = 480;

    pub fn window_size(&self) -> (u32, u32) {
        let side = |pixels: u32| pixels.clamp(Self::SMALLEST_SIDE, 8192);
        (side(self.window.0), side(self.window.1))
    }

    fn locale(&self) -> Locale {
        Locale(self.language.unwrap_or_else(Language::of_system))
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

/// Reads the settings before the window exists, since they give its size.
pub(super) fn load(world: &mut World) {
    let settings: Settings = world.resource::<Store>().load(Settings::FILE).unwrap_or_default();
    world.insert_resource(settings.locale());
    world.insert_resource(settings.theme);
    world.insert_resource(settings);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_and_save.in_set(Phase::Think));
}

fn apply_and_save(
    settings: Res<Settings>,
    store: Res<Store>,
    mut locale: ResMut<Locale>,
    mut theme: ResMut<Theme>,
) {
    if settings.is_changed() && !settings.is_added() {
        locale.set_if_neq(settings.locale());
        theme.set_if_neq(settings.theme);
        store.save(Settings::FILE, settings.clone());
    }
}
