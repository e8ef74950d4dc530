//! The pieces as entities, and the tweens that keep them where the core board says they are.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;
use bevy_tweening::{Tween, TweenAnim};
use puzzle_core::klotski::{Game, Ground, Piece};
use puzzle_core::{Cell, Grid, Puzzle};

use super::cast::cast;
use super::controls::Grip;
use super::look;
use super::pieces::PieceView;
use crate::prelude::*;

const SNAP: Duration = Duration::from_millis(90);

/// The winning piece has gone out through the exit.
#[derive(Component)]
pub(crate) struct Escaped;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Respond, slide.in_set(Step::Follow)).add_systems(
        Update,
        (follow_drag, escape).in_set(Staging::Mark).run_if(game_is_shown::<Game>),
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
    let costumes = cast(ground, start);
    let goals: Vec<_> = (start.iter().zip(&costumes))
        .filter_map(|(piece, costume)| Some((piece.goal()?, piece.shape(), costume)))
        .collect();
    let whole = Rect::from_corners(Vec2::ZERO, extent(ground.size())).inflate(look::BORDER);
    let tray = stage.sprite(root, ("tray", ground, &goals), whole, |canvas| {
        look::paint_tray(canvas, ground, start)
    });
    stage.place(root, Vec2::ZERO, depth::GROUND, (Name::new("Tray"), tray));
    // The exit of a traditional board says enough.
    if goals.iter().any(|(.., costume)| !matches!(costume.badge, super::cast::Badge::Name(_)))
        || look::exit(ground, start).is_none()
    {
        let targets = stage.sprite(root, ("targets", &goals), whole, |canvas| {
            look::paint_targets(canvas, ground, start)
        });
        stage.place(root, Vec2::ZERO, depth::PIECES + 1.0, (Name::new("Targets"), targets));
    }
    for (index, (piece, &costume)) in now.iter().zip(&costumes).enumerate() {
        let subject = (piece.shape(), costume, locale.0);
        let sprite = stage.sprite(root, subject, look::bounds(piece), |canvas| {
            look::paint_piece(canvas, piece, costume, &locale)
        });
        stage.place(
            root,
            corner(piece.place()),
            depth::PIECES,
            (Name::new(format!("Piece {}", piece.name())), sprite, PieceView(index)),
        );
    }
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
            GameChanged::Played(outcome) => {
                sounds.write(Sound::Knock);
                (outcome.piece, outcome.places.clone())
            }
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
            if view.0 == piece && !settings.reduced_motion {
                let was_dragged_there = was_at.distance(rest) < 0.75;
                let tween = if was_dragged_there { snap(was_at, rest) } else { glide(&way) };
                transform.translation = if was_dragged_there { was_at } else { at(corner(way[0])) };
                entity.try_insert(TweenAnim::new(tween));
            }
        }
    }
}

fn snap(start: Vec3, end: Vec3) -> Tween {
    Tween::new(EaseFunction::QuadraticOut, SNAP, TransformPositionLens { start, end })
}

/// Along every place of the way, round its corners.
fn glide(way: &[Cell]) -> Tween {
    let points: Vec<Vec2> = way.iter().copied().map(corner).collect();
    let steps = (points.len() - 1) as f32;
    along((0.09 + 0.05 * steps).min(0.3), move |time| {
        let travelled = EaseFunction::SineInOut.sample_clamped(time) * steps;
        let index = (travelled as usize).min(points.len() - 2);
        Transform::from_translation(at(
            points[index].lerp(points[index + 1], travelled - index as f32)
        ))
    })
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
        && **screen == Screen::Of(Game::ID, Page::Play)
        && !settings.reduced_motion;
    let Some((index, side)) = look::exit(board.ground(), board.pieces()).filter(|_| is_won) else {
        return;
    };
    let Some((entity, _)) = views.iter().find(|(_, view)| view.0 == index) else { return };
    let (size, place) =
        (look::bounds(&board.pieces()[index]).size(), corner(board.pieces()[index].place()));
    let flight = along(1.0, move |time| {
        let scale = (3.0 - 3.0 * time).min(1.0);
        let position = place + unit(side) * (size + 0.4) * time * time + size * (1.0 - scale) / 2.0;
        Transform::from_translation(at(position)).with_scale(Vec3::new(scale, scale, 1.0))
    });
    commands.entity(entity).try_insert((Escaped, TweenAnim::new(flight)));
}
