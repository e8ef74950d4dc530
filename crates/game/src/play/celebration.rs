//! The sound and the confetti at the end of a game.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use rand::random_range;

use super::moves::Finished;
use super::playable::Playable;
use super::session::Play;
use super::stage::{Stage, Staging, depth};
use crate::interface::audio::Sound;
use crate::interface::geometry::{extent, translation};
use crate::interface::motion::{Fleeting, along};
use crate::interface::settings::Settings;
use crate::interface::theme::rgb;

const CONFETTI: [Color; 5] =
    [rgb(0xf4c24f), rgb(0xe8505b), rgb(0x35bd8d), rgb(0x4a86f7), rgb(0xc27cf5)];

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(Update, celebrate::<P>.in_set(Staging::Mark).run_if(on_message::<Finished<P>>));
}

fn celebrate<P: Playable>(
    play: Res<Play<P>>,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
    mut stage: Stage,
) {
    let is_won = play.game.is_won(play.mode()) || play.stars().is_some_and(|stars| stars > 0);
    sounds.write(if is_won { Sound::Win } else { Sound::End });
    let Some(root) = stage.root().filter(|_| is_won && !settings.reduced_motion) else { return };

    let board = extent(root.geometry.size);
    let span = board.max_element().max(4.0);
    let size = span / 16.0;
    let area = Rect::from_center_size(Vec2::ZERO, Vec2::splat(size * 1.1));
    let (star, anchor) = stage.sprite(root, "confetti", area, |canvas| {
        canvas.symbol("star", Vec2::ZERO, size, Color::WHITE)
    });
    for index in 0..40 + 25 * play.stars().unwrap_or(2) {
        // Two fountains, from the bottom corners towards each other.
        let side = (index % 2) as f32;
        let from = Vec2::new(side * board.x, board.y);
        let throw =
            Vec2::new((1.0 - 2.0 * side) * random_range(0.05..1.0), -random_range(1.8..3.6f32))
                * span;
        let (spin, scale) = (random_range(-9.0..9.0), random_range(0.45..1.1));
        let flight = along(random_range(1.5..2.3), move |time| Transform {
            translation: translation(
                from + throw * time + Vec2::Y * 3.0 * span * time * time,
                depth::EFFECTS,
            ),
            rotation: Quat::from_rotation_z(spin * time),
            scale: Vec3::splat(scale * (4.0 - 4.0 * time).min(1.0)),
        });
        let sprite = Sprite { color: CONFETTI[index % CONFETTI.len()], ..star.clone() };
        stage.place(root, from, depth::EFFECTS, (sprite, anchor, Fleeting, TweenAnim::new(flight)));
    }
}
