//! Sparks, flashes and floating words: sprites that play one curve and are gone.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::audio::Sound;
use super::geometry::translation;
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;

/// How a [`Flourish`] stands at one moment.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Pose {
    /// In board space.
    pub at: Vec2,
    /// Along each of its own axes.
    pub scale: Vec2,
    /// Clockwise, in radians.
    pub turn: f32,
    /// From 0 to 1.
    pub opacity: f32,
}

impl Pose {
    /// Upright and opaque, at its own size.
    pub fn at(at: Vec2) -> Self {
        Self { at, scale: Vec2::ONE, turn: 0.0, opacity: 1.0 }
    }

    /// At `scale` times its size.
    #[must_use]
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale: Vec2::splat(scale), ..self }
    }

    /// Turned clockwise.
    #[must_use]
    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    /// With this opacity, which is kept between 0 and 1.
    #[must_use]
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: opacity.clamp(0.0, 1.0), ..self }
    }
}

/// Hides its sprite for a delay, moves it along a curve, and despawns it.
///
/// It costs far less than a tween, so hundreds can fly at once.
#[derive(Component, Reflect)]
#[reflect(Component, from_reflect = false)]
#[require(Visibility, Transform)]
pub struct Flourish {
    /// Below zero while it waits.
    age: f32,
    seconds: f32,
    #[reflect(ignore)]
    curve: Box<dyn Fn(f32) -> Pose + Send + Sync>,
    #[reflect(ignore)]
    sound: Option<Sound>,
    #[reflect(ignore)]
    sprite: Option<(Sprite, Anchor)>,
}

impl Flourish {
    /// `curve` is given the time from 0 to 1. The other two are in seconds.
    pub fn new(
        delay: f32,
        seconds: f32,
        curve: impl Fn(f32) -> Pose + Send + Sync + 'static,
    ) -> Self {
        Self { age: -delay, seconds, curve: Box::new(curve), sound: None, sprite: None }
    }

    /// Gives its entity `sprite` once the delay has passed. Hundreds of sprites at once would hold up a frame.
    #[must_use]
    pub fn showing(self, sprite: (Sprite, Anchor)) -> Self {
        Self { sprite: Some(sprite), ..self }
    }

    /// Nothing but a sound, `delay` seconds from now.
    pub fn sound(delay: f32, sound: Sound) -> Self {
        Self { sound: Some(sound), ..Self::new(delay, 0.0, |_| Pose::at(Vec2::ZERO)) }
    }

    /// Shows nothing, and lasts for `seconds`: the clock of a ceremony.
    pub fn timer(seconds: f32) -> Self {
        Self::new(0.0, seconds, |_| Pose::at(Vec2::ZERO))
    }

    /// The seconds since its delay passed.
    pub fn age(&self) -> f32 {
        self.age
    }

    /// Whether its delay has not yet passed.
    pub fn is_waiting(&self) -> bool {
        self.age < 0.0
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Phase::Patch));
}

fn play(
    mut flourishes: Query<(
        Entity,
        &mut Flourish,
        &mut Transform,
        &mut Visibility,
        Option<&mut Sprite>,
    )>,
    time: Res<Time>,
    mut sounds: MessageWriter<Sound>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (entity, mut flourish, mut transform, mut visibility, sprite) in &mut flourishes {
        redraw.draw_again();
        // The frame that spawns it may follow a long sleep.
        if !flourish.is_added() {
            flourish.age += time.delta_secs();
        }
        let shown = if flourish.is_waiting() { Visibility::Hidden } else { Visibility::Inherited };
        visibility.set_if_neq(shown);
        if flourish.is_waiting() {
            continue;
        }
        sounds.write_batch(flourish.sound.take());
        if flourish.age >= flourish.seconds {
            commands.entity(entity).try_despawn();
            continue;
        }
        let pose = (flourish.curve)(flourish.age / flourish.seconds);
        *transform = Transform {
            translation: translation(pose.at, transform.translation.z),
            rotation: Quat::from_rotation_z(-pose.turn),
            scale: pose.scale.extend(1.0),
        };
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(pose.opacity);
        } else if let Some((mut sprite, anchor)) = flourish.sprite.take() {
            sprite.color.set_alpha(pose.opacity);
            commands.entity(entity).try_insert((sprite, anchor));
        }
    }
}
