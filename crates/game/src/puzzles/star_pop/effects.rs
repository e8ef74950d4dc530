//! What a move looks and sounds like, beyond where the tiles go.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use puzzle_core::star_pop::{Colour, Game, Outcome};
use rand::random_range;

use super::look;
use super::view::{self, FLASH, Tile};
use crate::prelude::*;

const MOST_SPARKS: usize = 150;

/// The player chose this tile, and it cannot be popped.
#[derive(EntityEvent)]
pub(super) struct Refused(pub Entity);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(shake).add_systems(Respond, burst.in_set(Step::Follow));
}

fn burst(
    mut changes: MessageReader<GameChanged<Game>>,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
    mut stage: Stage,
) {
    for change in changes.read() {
        let GameChanged::Played(outcome) = change else { continue };
        sounds.write(Sound::Burst(outcome.removed.len()));
        let Some(root) = stage.root() else { continue };
        if outcome.points > 0 {
            float_points(&mut stage, root, outcome, settings.reduced_motion);
        }
        if let Some(&(_, colour)) = outcome.removed.first().filter(|_| !settings.reduced_motion) {
            flash(&mut stage, root, outcome);
            throw_sparks(&mut stage, root, outcome, colour);
        }
    }
}

fn flash(stage: &mut Stage, root: Root, outcome: &Outcome) {
    let white = stage
        .sprite(root, "flash", look::TILE, |canvas| canvas.fill(&look::tile_shape(), Color::WHITE));
    for &(cell, _) in &outcome.removed {
        let swell_and_vanish = along(FLASH.as_secs_f32() * 1.7, move |time| {
            let scale = if time < 0.45 { 1.0 + 0.2 * time } else { 1.09 * (1.0 - time) / 0.55 };
            Transform::from_translation(translation(centre(cell), depth::MARKS))
                .with_scale(Vec3::splat(scale))
        });
        stage.place(
            root,
            centre(cell),
            depth::MARKS,
            (white.clone(), Fleeting, TweenAnim::new(swell_and_vanish)),
        );
    }
}

/// A larger group throws more sparks, and further.
fn throw_sparks(stage: &mut Stage, root: Root, outcome: &Outcome, colour: Colour) {
    let tiles = outcome.removed.len();
    let spark = stage.sprite(root, ("spark", colour), look::TILE.inflate(-0.25), |canvas| {
        canvas.symbol(look::symbol(colour), Vec2::ZERO, 0.42, look::tint(colour));
    });
    let (count, power) =
        ((tiles * (3 + tiles / 4)).min(MOST_SPARKS), 1.2 + (tiles.min(30) as f32).sqrt() * 0.45);
    for index in 0..count {
        let from = centre(outcome.removed[index * tiles / count].0);
        let throw = Vec2::from_angle(random_range(0.0..TAU)) * random_range(0.3..1.0) * power
            - Vec2::Y * 1.1;
        let (spin, size) = (random_range(-6.0..6.0), random_range(0.5..1.2));
        let flight = along(random_range(0.45..0.8), move |time| Transform {
            translation: translation(
                from + throw * time + Vec2::Y * 3.0 * time * time,
                depth::EFFECTS,
            ),
            rotation: Quat::from_rotation_z(spin * time),
            scale: Vec3::splat(size * (1.0 - time * time)),
        });
        stage.place(root, from, depth::EFFECTS, (spark.clone(), Fleeting, TweenAnim::new(flight)));
    }
}

fn float_points(stage: &mut Stage, root: Root, outcome: &Outcome, keeps_still: bool) {
    let words = format!("+{}", grouped(outcome.points));
    // In cells, but no smaller on screen where the cells are small.
    let size = (0.42 + 0.03 * outcome.removed.len().min(24) as f32)
        * (extent(root.geometry.size).max_element() / 10.0).max(0.7);
    let pill =
        Rect::from_center_size(Vec2::ZERO, Vec2::new(0.55 * words.len() as f32 + 0.6, 1.3) * size);
    let sprite = stage.sprite(root, &words, pill, |canvas| {
        canvas.fill(&rounded(pill, size), canvas.colour(Role::Panel).with_alpha(0.92));
        canvas.label(&words, Vec2::ZERO, size, pill.width(), canvas.colour(Role::Highlight));
    });
    let middle = outcome.removed.iter().map(|&(cell, _)| centre(cell)).sum::<Vec2>()
        / outcome.removed.len() as f32;
    let rise = along(0.95, move |time| {
        let (lift, scale) = if keeps_still {
            (0.0, 1.0)
        } else {
            (time * size * 1.3, (0.6 + time * 4.0).min(7.0 - 7.0 * time).min(1.0))
        };
        Transform::from_translation(translation(middle - Vec2::Y * lift, depth::EFFECTS + 1.0))
            .with_scale(Vec3::splat(scale))
    });
    stage.place(root, middle, depth::EFFECTS + 1.0, (sprite, Fleeting, TweenAnim::new(rise)));
}

fn shake(
    refused: On<Refused>,
    tiles: Query<&Tile, Without<TweenAnim>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    commands.write_message(Sound::Refuse);
    // One that is on its way is left to arrive.
    if let (Ok(&Tile { cell, .. }), false) = (tiles.get(refused.0), settings.reduced_motion) {
        let shake = along(0.3, move |time| {
            Transform::from_translation(
                view::at(cell) + Vec3::X * 0.1 * (time * 5.0 * PI).sin() * (1.0 - time),
            )
        });
        commands.entity(refused.0).try_insert(TweenAnim::new(shake));
    }
}
