//! The player's choices, kept between runs.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::locale::{Language, Locale};
use super::theme::Theme;
use crate::platform::engine::SMALLEST_SIDE;
use crate::platform::schedule::Phase;
use crate::platform::store::{Store, Stored};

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
        }
    }
}

impl Settings {
    const FILE: &str = "settings";

    pub(crate) fn window_size(&self) -> (u32, u32) {
        let side = |pixels: u32| pixels.clamp(SMALLEST_SIDE, 8192);
        (side(self.window.0), side(self.window.1))
    }

    fn locale(&self) -> Locale {
        Locale(self.language.unwrap_or_else(Language::of_system))
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

#[derive(Resource)]
struct LastStored(Settings);

/// Reads the settings before the window exists, since they give its size.
pub(crate) fn load_settings(world: &mut World) {
    let settings: Settings =
        world.get_resource_or_init::<Store>().load(Settings::FILE).unwrap_or_default();
    world.insert_resource(settings.locale());
    world.insert_resource(settings.theme);
    world.insert_resource(LastStored(settings.clone()));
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
    mut stored: ResMut<LastStored>,
) {
    if *settings == stored.0 {
        return;
    }
    locale.set_if_neq(settings.locale());
    theme.set_if_neq(settings.theme);
    let before = std::mem::replace(&mut stored.0, settings.clone());
    // Each is stored by itself, so that another open copy keeps what it has changed.
    macro_rules! store_changed {
        ($($field:ident),*) => {
            let Settings { $($field),* } = *settings;
            $(if $field != before.$field {
                store.transact(concat!("settings/", stringify!($field)), move |folder| {
                    folder.update(Settings::FILE, |stored| Settings { $field, ..stored.unwrap_or_default() })
                });
            })*
        };
    }
    store_changed!(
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
        window
    );
}
