//! Art is painted from vectors at the size it is shown, so it is sharp in any window and a piece
//! can have any shape.

mod canvas;
mod drawings;
mod lettering;
mod outline;
mod stamps;
mod symbols;

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::ops::ControlFlow;
use std::sync::{Arc, Weak};

use bevy::asset::StrongHandle;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_asset_loader::prelude::*;

use self::symbols::Symbols;
use super::assets::Svg;
use super::screen::Screen;
use super::settings::Settings;
use super::theme::Theme;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;

pub use self::canvas::{Canvas, shade};
#[cfg(test)]
pub(crate) use self::lettering::FACE;
#[cfg(target_family = "wasm")]
pub(crate) use self::lettering::WHOLE_FACE;
pub(crate) use self::lettering::{can_display, width_of};
pub use self::outline::{Shape, line, outline, rounded};

/// The pictures in use, by what they show. One that no entity holds is freed.
#[derive(Resource, Default)]
struct Painted(HashMap<u64, Weak<StrongHandle>>);

/// Follows the setting, so that what paints need not borrow the settings.
#[derive(Resource, Default, PartialEq)]
struct PlainPieces(bool);

/// Paints pictures, each once for as long as it is in use.
#[derive(SystemParam)]
pub(crate) struct Pictures<'w> {
    painted: ResMut<'w, Painted>,
    images: ResMut<'w, Assets<Image>>,
    symbols: Res<'w, Symbols>,
    theme: Res<'w, Theme>,
    plain: Res<'w, PlainPieces>,
}

impl Pictures<'_> {
    /// A picture of `area`, with `pixels` to its unit. `subject` must tell it from all others.
    pub fn get(
        &mut self,
        subject: impl Hash,
        area: Rect,
        pixels: f32,
        paint: impl FnOnce(&mut Canvas),
    ) -> Handle<Image> {
        let measures = [area.width(), area.height(), pixels].map(f32::to_bits);
        let key = self.painted.0.hasher().hash_one((subject, measures, *self.theme, self.plain.0));
        if let Some(handle) = self.painted.0.get(&key).and_then(Weak::upgrade) {
            return Handle::Strong(handle);
        }
        let mut canvas = Canvas::new(area, pixels, &self.symbols, *self.theme);
        canvas.is_plain = self.plain.0;
        paint(&mut canvas);
        let handle = self.images.add(canvas.into_image());
        if let Handle::Strong(strong) = &handle {
            self.painted.0.retain(|_, picture| picture.strong_count() > 0);
            self.painted.0.insert(key, Arc::downgrade(strong));
        }
        handle
    }

    /// Paints a large picture while the frames go on. Give what it comes to to [`Self::keep`].
    pub fn paint_later(
        &self,
        area: Rect,
        pixels: f32,
        redraw: &Redraw,
        paint: impl Fn(&mut Canvas) + Send + 'static,
    ) -> Job<Image> {
        let (symbols, theme) = (self.symbols.clone(), *self.theme);
        // Not on the compute pool, which the solvers may have taken.
        Job::in_steps(redraw, move || {
            let mut canvas = Canvas::new(area, pixels, &symbols, theme);
            paint(&mut canvas);
            ControlFlow::Break(canvas.into_image())
        })
    }

    pub fn keep(&mut self, image: Image) -> Handle<Image> {
        self.images.add(image)
    }

    /// A sprite of `area` in board space, whose entity stands where the painting's origin should.
    pub fn sprite(
        &mut self,
        subject: impl Hash,
        area: Rect,
        pixels: f32,
        paint: impl FnOnce(&mut Canvas),
    ) -> (Sprite, Anchor) {
        // Whole pixels, or the sprite would be resampled and blur.
        let area = Rect {
            min: (area.min * pixels).floor() / pixels,
            max: (area.max * pixels).ceil() / pixels,
        };
        let image = self.get(subject, area, pixels, paint);
        let anchor = Anchor(area.center() / area.size() * Vec2::new(-1.0, 1.0));
        (Sprite { image, custom_size: Some(area.size()), ..default() }, anchor)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Painted>()
        .init_resource::<PlainPieces>()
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
            world.insert_resource(Painted::default());
            // Whatever is painted follows the theme.
            world.resource_mut::<Theme>().set_changed();
        });
    }
}
