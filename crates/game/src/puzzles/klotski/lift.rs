//! The piece in the player's hand rises a little, over its own shadow.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_tweening::TweenAnim;
use puzzle_core::klotski::Game;

use super::controls::Grip;
use super::look;
use super::pieces::PieceView;
use crate::prelude::*;

const SECONDS: f32 = 0.08;
/// How much nearer each of its edges comes, in cells.
const SWELL: f32 = 0.022;

/// A raised likeness on top of the piece, so that the piece itself is only ever where it rests.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct Raised {
    size: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lift.in_set(Staging::Mark).run_if(game_is_shown::<Game>));
}

fn lift(
    (grip, play, settings): (Res<Grip>, Res<Play<Game>>, Res<Settings>),
    views: Query<(Entity, &PieceView, &Sprite, &Anchor)>,
    raised: Query<(Entity, &Raised, &ChildOf)>,
    mut sounds: MessageWriter<Sound>,
    mut stage: Stage,
) {
    let in_hand = grip.drag.as_ref().map(|drag| drag.piece).or(grip.selected);
    let mut wanted = views.iter().find(|(_, view, ..)| Some(view.0) == in_hand);
    let seconds = if settings.reduced_motion { f32::EPSILON } else { SECONDS };
    for (entity, &Raised { size }, parent) in &raised {
        if wanted.take_if(|(piece, ..)| *piece == parent.parent()).is_none() {
            let sink = TweenAnim::new(along(seconds, move |time| pose(size, 1.0 - time)));
            stage.commands.entity(entity).try_remove::<Raised>().try_insert((sink, Fleeting));
        }
    }
    let Some(((entity, view, sprite, &anchor), root)) = wanted.zip(stage.root()) else { return };
    let piece = &play.game.board().pieces()[view.0];
    let (area, size) = (look::bounds(piece).inflate(0.1), look::bounds(piece).size());
    let shadow = stage
        .sprite(root, ("shadow", piece.shape()), area, |canvas| look::paint_shadow(canvas, piece));
    let rise = TweenAnim::new(along(seconds, move |time| pose(size, time)));
    stage
        .commands
        .spawn((Raised { size }, sprite.clone(), anchor, pose(size, 0.0), rise, ChildOf(entity)))
        .with_child((shadow, Transform::from_translation(translation(vec2(0.02, 0.07), -0.1))));
    sounds.write(Sound::Lift);
}

fn pose(size: Vec2, height: f32) -> Transform {
    let swell = SWELL * height;
    Transform::from_translation(translation(vec2(-swell, -1.8 * swell), 0.5))
        .with_scale((1.0 + 2.0 * swell / size).extend(1.0))
}
