//! The entity that a board's view hangs from, and the means to put sprites on it.
//!
//! The stage is cleared whenever its art would be wrong, and the puzzle then builds its view anew.

use std::hash::Hash;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::moves::Changed;
use super::session::Play;
use super::{Playable, game_is_shown};
use crate::shell::art::{Canvas, Pictures, outline};
use crate::shell::debug;
use crate::shell::layout::{Geometry, Layout, centre, extent, translation};
use crate::shell::locale::Locale;
use crate::shell::screen::Screen;
use crate::shell::theme::{Role, Theme};
use crate::shell::{Phase, Respond, Step};

/// Its children are placed in board space.
#[derive(Component)]
pub(crate) struct BoardRoot(pub Geometry);

/// The parts of [`Phase::Describe`] that concern the board.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Staging {
    Clear,
    Build,
    Mark,
}

/// How far in front of the board each kind of sprite is.
pub(crate) mod depth {
    pub const GROUND: f32 = 0.0;
    pub const PIECES: f32 = 10.0;
    pub const MARKS: f32 = 20.0;
    pub const EFFECTS: f32 = 30.0;
    pub const DEBUG: f32 = 40.0;
}

#[derive(SystemParam)]
pub(crate) struct Stage<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub layout: Res<'w, Layout>,
    pub locale: Res<'w, Locale>,
    pictures: Pictures<'w>,
    screen: Res<'w, State<Screen>>,
    roots: Query<'w, 's, (Entity, &'static BoardRoot)>,
}

/// The root entity, and its place in the window.
#[derive(Clone, Copy)]
pub(crate) struct Root {
    pub entity: Entity,
    pub geometry: Geometry,
}

impl Stage<'_, '_> {
    pub fn root(&self) -> Option<Root> {
        self.roots.single().ok().map(|(entity, root)| Root { entity, geometry: root.0 })
    }

    /// Clears the stage, and gives it a new root.
    pub fn renew(&mut self, geometry: Geometry) -> Root {
        self.roots.iter().for_each(|(root, _)| self.commands.entity(root).try_despawn());
        let root = (
            BoardRoot(geometry),
            geometry.transform(),
            Visibility::default(),
            DespawnOnExit(**self.screen),
        );
        Root { entity: self.commands.spawn(root).id(), geometry }
    }

    /// A sprite of `area`, painted at the board's scale. `subject` must tell it from all others.
    pub fn sprite(
        &mut self,
        root: Root,
        subject: impl Hash,
        area: Rect,
        paint: impl FnOnce(&mut Canvas),
    ) -> (Sprite, Anchor) {
        self.pictures.sprite(subject, area, root.geometry.pixels, paint)
    }

    pub fn place(
        &mut self,
        root: Root,
        at: Vec2,
        depth: f32,
        bundle: impl Bundle,
    ) -> EntityCommands<'_> {
        self.commands.spawn((
            bundle,
            Transform::from_translation(translation(at, depth)),
            ChildOf(root.entity),
        ))
    }
}

/// Sprites that are made anew whenever what they show changes. Keep it in a `Local`.
pub(crate) struct Overlay<T> {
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

/// A run condition.
pub(crate) fn stage_is_empty(roots: Query<(), With<BoardRoot>>) -> bool {
    roots.is_empty()
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let art_changed = |layout: Res<Layout>, theme: Res<Theme>, locale: Res<Locale>| {
        layout.is_changed() || theme.is_changed() || locale.is_changed()
    };
    let game_replaced = |mut changes: MessageReader<Changed<P>>| {
        changes.read().filter(|change| matches!(change, Changed::Began | Changed::Jumped)).count()
            > 0
    };
    app.configure_sets(
        Update,
        (Staging::Clear, Staging::Build, Staging::Mark).chain().in_set(Phase::Describe),
    )
    .add_systems(Respond, clear.in_set(Step::Follow).run_if(game_replaced))
    .add_systems(Update, clear.in_set(Staging::Clear).run_if(art_changed))
    .add_systems(Update, show_logical_grid::<P>.in_set(Staging::Mark).run_if(game_is_shown::<P>));
}

fn clear(roots: Query<Entity, With<BoardRoot>>, mut commands: Commands) {
    roots.iter().for_each(|root| commands.entity(root).try_despawn());
}

/// The core board's own idea of each cell, over the view of it.
fn show_logical_grid<P: Playable>(
    play: Res<Play<P>>,
    debug: Res<debug::DebugOverlay>,
    mut overlay: Local<Overlay<Vec<String>>>,
    mut stage: Stage,
) {
    let size = play.game.size();
    let labels = size
        .cells()
        .filter(|_| debug.is_on)
        .map(|cell| format!("{cell} {}", play.game.cell_label(cell)));
    overlay.show(&mut stage, labels.collect(), |stage, root, labels| {
        if labels.is_empty() {
            return Vec::new();
        }
        let area = Rect::from_corners(Vec2::ZERO, extent(size));
        let sprite = stage.sprite(root, labels, area, |canvas| {
            for (cell, label) in size.cells().zip(labels) {
                let square = outline([cell], 0.0, 0.0);
                canvas.fill(&square, canvas.colour(Role::Well).with_alpha(0.88));
                canvas.stroke(&square, 0.02, canvas.colour(Role::Good));
                canvas.label(label, centre(cell), 0.22, 0.8, canvas.colour(Role::Text));
            }
        });
        vec![stage.place(root, Vec2::ZERO, depth::DEBUG, sprite).id()]
    });
}
