//! The entity that a board's view hangs from, and the means to put sprites on it.
//!
//! The stage is cleared whenever its art would be wrong, and the puzzle then builds its view anew.

use std::hash::Hash;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::interface::art::{Canvas, Haste, Pictures, sprite_of};
use crate::interface::geometry::{Geometry, translation};
use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::screen::Screen;
use crate::interface::theme::Theme;
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;

/// Its children are placed in board space.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component, opaque, Debug)]
#[require(Name::new("Board"), Visibility)]
pub(crate) struct BoardRoot(pub Geometry);

/// Where in board space the last frame showed an entity of the stage.
///
/// A tween may have moved it since. The player aims at what they saw, so test clicks against this.
#[derive(Component, Reflect, Clone, Copy, Debug, Deref)]
#[reflect(Component)]
pub struct Drawn(Vec2);

/// The parts of [`Phase::Describe`] that concern the board.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Staging {
    /// Art that would be wrong goes.
    Clear,
    /// An empty stage is filled.
    Build,
    /// Marks are put on the board.
    Mark,
}

/// How far in front of the board each kind of sprite is.
pub mod depth {
    /// The board itself.
    pub const GROUND: f32 = 0.0;
    /// What moves on it.
    pub const PIECES: f32 = 10.0;
    /// Hints and selections.
    pub const MARKS: f32 = 20.0;
    /// Sparks and floating words.
    pub const EFFECTS: f32 = 30.0;
    pub(crate) const DEBUG: f32 = 40.0;
    pub(crate) const COVER: f32 = 50.0;
}

/// The means to put sprites on the board.
#[derive(SystemParam)]
pub struct Stage<'w, 's> {
    /// For anything else that is to be spawned.
    pub commands: Commands<'w, 's>,
    /// The room that there is.
    pub layout: Res<'w, Layout>,
    /// The language of any lettering.
    pub locale: Res<'w, Locale>,
    pictures: Pictures<'w>,
    screen: Res<'w, State<Screen>>,
    roots: Query<'w, 's, (Entity, &'static BoardRoot)>,
}

/// The root entity, and its place in the window.
#[derive(Clone, Copy)]
pub struct Root {
    pub(crate) entity: Entity,
    /// Where the board is.
    pub geometry: Geometry,
}

impl Stage<'_, '_> {
    /// The root of the board on the stage, if there is one.
    pub fn root(&self) -> Option<Root> {
        self.roots.single().ok().map(|(entity, root)| Root { entity, geometry: root.0 })
    }

    /// Clears the stage, and gives it a new root.
    pub(crate) fn renew(&mut self, geometry: Geometry) -> Root {
        self.roots.iter().for_each(|(root, _)| self.commands.entity(root).try_despawn());
        let root = (BoardRoot(geometry), geometry.transform(), DespawnOnExit(**self.screen));
        Root { entity: self.commands.spawn(root).id(), geometry }
    }

    /// A new root to build `wanted` on, unless that is `shown` already. For a board that is being edited.
    pub(crate) fn renew_for<T: Clone + PartialEq>(
        &mut self,
        wanted: &T,
        shown: &mut Option<T>,
        geometry: Geometry,
    ) -> Option<Root> {
        (self.root().is_none() || shown.as_ref() != Some(wanted)).then(|| {
            *shown = Some(wanted.clone());
            self.renew(geometry)
        })
    }

    /// A sprite of `area`, painted at the board's scale. `subject` must tell it from all others.
    pub fn sprite(
        &mut self,
        root: Root,
        subject: impl Hash,
        area: Rect,
        paint: impl FnOnce(&mut Canvas),
    ) -> (Sprite, Anchor) {
        let pixels = root.geometry.pixels;
        sprite_of(area, pixels, |area| self.pictures.get(subject, area, pixels, paint))
    }

    /// A [`sprite`](Self::sprite) that may show a frame or two late, and so holds up none. For effects.
    pub fn sprite_soon(
        &mut self,
        root: Root,
        subject: impl Hash,
        area: Rect,
        paint: impl Fn(&mut Canvas) + Send + 'static,
    ) -> (Sprite, Anchor) {
        let pixels = root.geometry.pixels;
        sprite_of(area, pixels, |area| {
            self.pictures.get_soon(Haste::AfterThisFrame, subject, area, pixels, paint)
        })
    }

    /// Spawns `bundle` on the board, at a point of board space.
    pub fn place(
        &mut self,
        root: Root,
        at: Vec2,
        depth: f32,
        bundle: impl Bundle,
    ) -> EntityCommands<'_> {
        self.commands.spawn((
            bundle,
            Drawn(at),
            Transform::from_translation(translation(at, depth)),
            ChildOf(root.entity),
        ))
    }
}

/// Sprites that are made anew whenever what they show changes. Keep it in a `Local`.
pub struct Overlay<T> {
    shown: Option<(Entity, T)>,
    sprites: Vec<Entity>,
}

impl<T> Default for Overlay<T> {
    fn default() -> Self {
        Self { shown: None, sprites: Vec::new() }
    }
}

impl<T: PartialEq> Overlay<T> {
    /// `spawn` returns the entities that it made to show `wanted`.
    pub fn show(
        &mut self,
        stage: &mut Stage,
        wanted: T,
        spawn: impl FnOnce(&mut Stage, Root, &T) -> Vec<Entity>,
    ) {
        let Some(root) = stage.root() else { return };
        if self.shown.as_ref().is_none_or(|(on, shown)| *on != root.entity || *shown != wanted) {
            self.sprites.drain(..).for_each(|sprite| stage.commands.entity(sprite).try_despawn());
            self.sprites = spawn(stage, root, &wanted);
            self.shown = Some((root.entity, wanted));
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let art_changed = |layout: Res<Layout>, theme: Res<Theme>, locale: Res<Locale>| {
        layout.is_changed() || theme.is_changed() || locale.is_changed()
    };
    app.configure_sets(
        Update,
        (Staging::Clear, Staging::Build, Staging::Mark).chain().in_set(Phase::Describe),
    )
    .add_systems(Update, clear_stage.in_set(Staging::Clear).run_if(art_changed))
    .add_systems(Update, close_up.in_set(Staging::Mark))
    .add_systems(PostUpdate, note_where_drawn);
}

pub(crate) fn clear_stage(roots: Query<Entity, With<BoardRoot>>, mut commands: Commands) {
    roots.iter().for_each(|root| commands.entity(root).try_despawn());
}

fn close_up(root: Single<&BoardRoot>, mut layout: ResMut<Layout>, mut redraw: ResMut<Redraw>) {
    // The board stays where it is, so its art need not be painted again.
    if layout.bypass_change_detection().close_up(root.0) {
        redraw.draw_again();
    }
}

fn note_where_drawn(mut placed: Query<(&Transform, &mut Drawn), Changed<Transform>>) {
    for (transform, mut drawn) in &mut placed {
        drawn.0 = transform.translation.xy() * Vec2::new(1.0, -1.0);
    }
}
