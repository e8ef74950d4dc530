//! Tweens: their speed, the frames that they need, and effects that vanish when theirs ends.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, Lens, Tween, TweenAnim, TweeningPlugin};

use super::settings::Settings;
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;

/// Despawned as soon as it has no tween running.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Fleeting;

/// A tween of a `Transform` along any curve, which is given the time from 0 to 1.
pub fn along(seconds: f32, curve: impl Fn(f32) -> Transform + Send + Sync + 'static) -> Tween {
    struct Curve<F>(F);

    impl<F: Fn(f32) -> Transform> Lens<Transform> for Curve<F> {
        fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
            *target = self.0(ratio);
        }
    }

    Tween::new(EaseFunction::Linear, Duration::from_secs_f32(seconds), Curve(curve))
}

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<TweeningPlugin>() {
        app.add_plugins(TweeningPlugin);
    }
    app.configure_sets(Update, AnimationSystem::AnimationUpdate.before(Phase::Respond))
        .add_systems(Update, (set_speed, despawn_finished, keep_drawing).in_set(Phase::Patch));
}

fn set_speed(settings: Res<Settings>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(f32::from(settings.animation_speed.clamp(25, 400)) / 100.0);
}

fn despawn_finished(
    finished: Query<Entity, (With<Fleeting>, Without<TweenAnim>)>,
    mut commands: Commands,
) {
    finished.iter().for_each(|effect| commands.entity(effect).try_despawn());
}

fn keep_drawing(tweens: Query<(), With<TweenAnim>>, mut redraw: ResMut<Redraw>) {
    if !tweens.is_empty() {
        redraw.draw_again();
    }
}
