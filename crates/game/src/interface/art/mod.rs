//! Art is painted from vectors at the size it is shown, so it is sharp in any window and a piece
//! can have any shape.

mod canvas;
mod drawings;
mod lettering;
mod outline;
mod pictures;
mod stamps;
mod symbols;

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use self::pictures::PlainPieces;
use self::symbols::Symbols;
use super::assets::Svg;
use super::screen::Screen;
use super::settings::Settings;
use super::theme::Theme;
use crate::platform::schedule::Phase;

pub use self::canvas::{Canvas, shade};
#[cfg(test)]
pub(crate) use self::lettering::FACE;
#[cfg(target_family = "wasm")]
pub(crate) use self::lettering::WHOLE_FACE;
pub(crate) use self::lettering::{can_display, width_of};
pub use self::outline::{Shape, line, outline, rounded};
pub(crate) use self::pictures::{Haste, Painted, Pictures, sprite_of};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Painted>()
        .init_resource::<PlainPieces>()
        .add_systems(Update, pictures::collect.in_set(Phase::Gather))
        .add_systems(Update, follow_setting.in_set(Phase::Think))
        .configure_loading_state(
            LoadingStateConfig::new(Screen::Loading).finally_init_resource::<Symbols>(),
        )
        .add_systems(Update, repaint_edited_art.in_set(Phase::Gather));
}

fn follow_setting(
    settings: Res<Settings>,
    mut plain: ResMut<PlainPieces>,
    mut theme: ResMut<Theme>,
) {
    if plain.set_if_neq(PlainPieces(settings.plain_pieces)) {
        theme.set_changed();
    }
}

fn repaint_edited_art(mut events: MessageReader<AssetEvent<Svg>>, mut commands: Commands) {
    if events.read().filter(|event| matches!(event, AssetEvent::Modified { .. })).count() > 0 {
        commands.queue(|world: &mut World| {
            world.remove_resource::<Symbols>();
            world.init_resource::<Symbols>();
            world.resource_mut::<Painted>().forget();
            // Whatever is painted follows the theme.
            world.resource_mut::<Theme>().set_changed();
        });
    }
}
