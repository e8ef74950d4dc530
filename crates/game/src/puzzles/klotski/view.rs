//! The pieces as entities, and the tweens that keep them where the core board says they are.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;
use bevy_tweening::{Tween, TweenAnim};
use puzzle_core::klotski::{Game, Ground, Piece};
use puzzle_core::{Cell, Grid, Puzzle};

use super::cast::{Badge, cast};
use super::controls::Grip;
use super::look;
use super::pieces::PieceView;
use crate::prelude::*;

const SNAP: Duration = Duration::from_millis(90);

/// The winning piece has gone out through the exit.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Escaped;

/// The piece is on its way, and knocks when it arrives.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct Arriving;

/// Keeps the set from being painted again each time that a review or a restart clears the stage.
#[derive(Resource)]
struct LastPainted {
    _pictures: Vec<Handle<Image>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Respond, slide.in_set(Step::Follow)).add_systems(
        Update,
        (follow_drag, knock, escape, fade).in_set(Staging::Mark).run_if(game_is_shown::<Game>),
    );
}

fn at(place: Vec2) -> Vec3 {
    translation(place, depth::PIECES)
}

/// `start` decides who the pieces are, and `now` where they stand.
pub(super) fn spawn_board(
    stage: &mut Stage,
    root: Root,
    ground: &Grid<Ground>,
    start: &[Piece],
    now: &[Piece],
) {
    let locale = stage.locale.clone();
    let costumes = cast(start);
    let goals: Vec<_> = (start.iter().zip(&costumes))
        .filter_map(|(piece, costume)| Some((piece.goal()?, piece.shape(), costume)))
        .collect();
    let whole = Rect::from_corners(Vec2::ZERO, extent(ground.size())).inflate(look::OUTSKIRTS);
    let tray = stage.sprite(root, ("tray", ground, &goals, &locale.0), whole, |canvas| {
        look::paint_tray(canvas, ground, start, &locale)
    });
    let mut pictures = vec![tray.0.image.clone()];
    stage.place(root, Vec2::ZERO, depth::GROUND, (Name::new("Tray"), tray));
    // The exit of a traditional board says enough.
    if goals.iter().any(|(.., costume)| !matches!(costume.badge, Badge::Figure(_)))
        || look::exit(ground, start).is_none()
    {
        let targets = stage
            .sprite(root, ("targets", &goals), whole, |canvas| look::paint_targets(canvas, start));
        stage.place(root, Vec2::ZERO, depth::PIECES + 1.0, (Name::new("Targets"), targets));
    }
    for (index, (piece, &costume)) in now.iter().zip(&costumes).enumerate() {
        let subject = (piece.shape(), costume, &locale.0);
        let sprite = stage.sprite(root, subject, look::bounds(piece), |canvas| {
            look::paint_piece(canvas, piece, costume, &locale)
        });
        pictures.push(sprite.0.image.clone());
        stage.place(
            root,
            corner(piece.place()),
            depth::PIECES,
            (Name::new(format!("Piece {}", piece.name())), sprite, PieceView(index)),
        );
    }
    stage.commands.insert_resource(LastPainted { _pictures: pictures });
}

fn slide(
    mut changes: MessageReader<GameChanged<Game>>,
    play: If<Res<Play<Game>>>,
    settings: Res<Settings>,
    mut views: Query<(Entity, &PieceView, &mut Transform)>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    for change in changes.read() {
        let (piece, way): (usize, Vec<Cell>) = match change {
            GameChanged::Played(outcome) => (outcome.piece, outcome.places.clone()),
            GameChanged::Undone(outcome) => {
                (outcome.piece, outcome.places.iter().rev().copied().collect())
            }
            _ => continue,
        };
        for (entity, view, mut transform) in &mut views {
            let Some(rest) =
                play.game.board().pieces().get(view.0).map(|piece| at(corner(piece.place())))
            else {
                continue;
            };
            // Whatever was still moving arrives at once.
            let was_at =
                std::mem::replace(&mut *transform, Transform::from_translation(rest)).translation;
            let mut entity = commands.entity(entity);
            entity.try_remove::<(TweenAnim, Escaped)>();
            if view.0 == piece && matches!(change, GameChanged::Played(_)) {
                entity.try_insert(Arriving);
            }
            if view.0 == piece && !settings.reduced_motion {
                let was_dragged_there = was_at.distance(rest) < 0.75;
                let tween = if was_dragged_there { snap(was_at, rest) } else { glide(&way) };
                transform.translation = if was_dragged_there { was_at } else { at(corner(way[0])) };
                entity.try_insert(TweenAnim::new(tween));
                sounds.write_batch((!was_dragged_there).then_some(Sound::Slide));
            }
        }
    }
}

fn snap(start: Vec3, end: Vec3) -> Tween {
    Tween::new(EaseFunction::QuadraticOut, SNAP, TransformPositionLens { start, end })
}

/// Along every place of the way, round its corners, and a little back from what stops it.
fn glide(way: &[Cell]) -> Tween {
    const RECOIL: f32 = 0.025;
    const ARRIVAL: f32 = 0.75;
    let points: Vec<Vec2> = way.iter().copied().map(corner).collect();
    let steps = (points.len() - 1) as f32;
    along((0.11 + 0.05 * steps).min(0.34), move |time| {
        let recoil = ((time - ARRIVAL).max(0.0) / (1.0 - ARRIVAL) * PI).sin().max(0.0) * RECOIL;
        let travelled = EaseFunction::SineIn.sample_clamped(time / ARRIVAL) * steps - recoil;
        let index = (travelled as usize).min(points.len() - 2);
        let point = points[index].lerp(points[index + 1], travelled - index as f32);
        Transform::from_translation(at(if time < 1.0 { point } else { points[index + 1] }))
    })
}

fn knock(
    arrived: Query<Entity, (With<Arriving>, Without<TweenAnim>)>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    for piece in &arrived {
        sounds.write(Sound::Knock);
        commands.entity(piece).try_remove::<Arriving>();
    }
}

/// The dragged piece keeps to the pointer, and one that was let go without a move snaps back.
fn follow_drag(
    grip: Res<Grip>,
    play: Res<Play<Game>>,
    mut views: Query<(Entity, &PieceView, &mut Transform, Has<TweenAnim>), Without<Escaped>>,
    mut commands: Commands,
) {
    for (entity, view, mut transform, is_moving) in &mut views {
        let rest = at(corner(play.game.board().pieces()[view.0].place()));
        match grip.drag.as_ref().filter(|drag| drag.piece == view.0) {
            Some(drag) => {
                transform.translation = at(drag.position);
                commands.entity(entity).try_remove::<TweenAnim>();
            }
            None if is_moving || transform.translation == rest => {}
            None if transform.translation.distance(rest) < 0.01 => transform.translation = rest,
            None => {
                _ = commands
                    .entity(entity)
                    .try_insert(TweenAnim::new(snap(transform.translation, rest)))
            }
        }
    }
}

fn escape(
    play: Res<Play<Game>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    views: Query<(Entity, &PieceView), (Without<TweenAnim>, Without<Escaped>)>,
    mut commands: Commands,
) {
    let board = play.game.board();
    let is_won = play.game.is_over()
        && **screen != Screen::Of(Game::ID, Page::Review)
        && !settings.reduced_motion;
    let Some((index, side)) = look::exit(board.ground(), board.pieces()).filter(|_| is_won) else {
        return;
    };
    let Some((entity, _)) = views.iter().find(|(_, view)| view.0 == index) else { return };
    let (size, place) =
        (look::bounds(&board.pieces()[index]).size(), corner(board.pieces()[index].place()));
    // He gathers himself with a small step back, and then goes.
    let flight = along(1.3, move |time| {
        let way = unit(side) * (size + look::OUTSKIRTS);
        Transform::from_translation(at(place + way * time * time * (1.45 * time - 0.45)))
    });
    commands.entity(entity).try_insert((Escaped, TweenAnim::new(flight)));
}

/// The piece that escapes is lost in the mist as it clears the frame.
fn fade(
    play: Res<Play<Game>>,
    mut views: Query<(&PieceView, &Transform, &mut Sprite, Has<Escaped>)>,
) {
    for (view, transform, mut sprite, has_escaped) in &mut views {
        let piece = &play.game.board().pieces()[view.0];
        let gone = (transform.translation - at(corner(piece.place()))).xy().abs();
        let gone = (gone / (look::bounds(piece).size() + look::OUTSKIRTS)).max_element();
        let alpha = if has_escaped { (1.6 * (0.95 - gone)).clamp(0.0, 1.0) } else { 1.0 };
        if sprite.color.alpha() != alpha {
            sprite.color.set_alpha(alpha);
        }
    }
}
