//! The tiles as entities, and the tweens that keep them where the core board says they are.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_tweening::TweenAnim;
use puzzle_core::numbers::{Board, Game};
use puzzle_core::{Cell, Size};

use super::controls::Grip;
use super::look;
use crate::prelude::*;

/// A slide has ended before the next of ten in a second begins.
const SLIDE_SECONDS: f32 = 0.08;
/// The setting that colours tiles by their row, or by their fringe.
pub(crate) const COLOURS_SETTING: &str = "numbers-colours";
const BANDS: [u32; 10] = [
    0xff9d94, 0xffdd7a, 0x9be8a0, 0x9cc8ff, 0xd7b0ff, 0xffbe85, 0x8fe9e4, 0xffb3dc, 0xd4e88a,
    0xc5c9d6,
];

#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component, opaque, Debug)]
#[require(Name::new("Tile"))]
pub(crate) struct TileView {
    pub number: usize,
    /// Where it stands, or is on its way to.
    pub cell: Cell,
    pub is_home: bool,
    /// Its colour, where the player has asked for them.
    pub band: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Respond, follow_moves.in_set(Step::Follow))
        .add_systems(Update, dress_and_drag.in_set(Staging::Mark).run_if(game_is_shown::<Game>));
}

pub(super) fn spawn_tray(stage: &mut Stage, root: Root, size: Size) {
    let whole = Rect::from_corners(Vec2::ZERO, extent(size)).inflate(look::BORDER);
    let tray = stage.sprite(root, ("numbers tray", size), whole, |it| look::paint_tray(it, size));
    stage.place(root, Vec2::ZERO, depth::GROUND, (Name::new("Tray"), tray));
}

pub(super) fn spawn_board(stage: &mut Stage, root: Root, board: &Board) {
    spawn_tray(stage, root, board.size());
    for (cell, number) in board.tiles() {
        let view = TileView { number, cell, is_home: board.is_in_place(cell), band: None };
        let sprite = tile_sprite(stage, root, &view);
        stage.place(root, corner(cell), depth::PIECES, (sprite, view));
    }
}

pub(super) fn tile_sprite(stage: &mut Stage, root: Root, view: &TileView) -> (Sprite, Anchor) {
    // Jade would hide the colour.
    let (number, is_home) = (view.number, view.is_home && view.band.is_none());
    let paint = |canvas: &mut Canvas| look::paint_tile(canvas, number, is_home);
    let (sprite, anchor) = stage.sprite(root, ("numbers tile", number, is_home), look::TILE, paint);
    (
        Sprite {
            color: view.band.map_or(Color::WHITE, |band| rgb(BANDS[band % BANDS.len()])),
            ..sprite
        },
        anchor,
    )
}

fn at(place: Vec2) -> Transform {
    Transform::from_translation(translation(place, depth::PIECES))
}

fn glide(from: Transform, to: Cell) -> TweenAnim {
    TweenAnim::new(along(SLIDE_SECONDS, move |time| {
        let part = EaseFunction::QuadraticOut.sample_clamped(time);
        Transform::from_translation(from.translation.lerp(at(corner(to)).translation, part))
    }))
}

fn follow_moves(
    mut changes: MessageReader<GameChanged<Game>>,
    settings: Res<Settings>,
    mut tiles: Query<(Entity, &mut TileView, &mut Transform)>,
    mut commands: Commands,
) {
    for change in changes.read() {
        let arrivals: Vec<(usize, Cell)> = match change {
            GameChanged::Played(outcome) => {
                commands.write_message(Sound::Knock);
                outcome.slid.iter().map(|&(number, _, to)| (number, to)).collect()
            }
            GameChanged::Undone(outcome) => {
                outcome.slid.iter().map(|&(number, from, _)| (number, from)).collect()
            }
            _ => continue,
        };
        for (entity, mut view, mut transform) in &mut tiles {
            let Some(&(_, cell)) = arrivals.iter().find(|it| it.0 == view.number) else { continue };
            view.cell = cell;
            if settings.reduced_motion {
                *transform = at(corner(cell));
            } else {
                commands.entity(entity).try_insert(glide(*transform, cell));
            }
        }
    }
}

/// Marks the tiles in place, keeps a dragged line under the pointer, and returns one let go early.
fn dress_and_drag(
    play: Res<Play<Game>>,
    (grip, settings): (Res<Grip>, Res<Settings>),
    mut tiles: Query<(Entity, &mut TileView, &mut Transform, Has<TweenAnim>)>,
    mut stage: Stage,
) {
    let Some(root) = stage.root() else { return };
    for (entity, mut view, mut transform, is_moving) in &mut tiles {
        let board = play.game.board();
        let band =
            board.home_of(view.number).and_then(|home| match settings.choice(COLOURS_SETTING) {
                0 => None,
                1 => Some(home.row),
                _ => Some(home.row.min(home.column)),
            });
        if (view.is_home, view.band) != (board.is_in_place(view.cell), band) {
            (view.is_home, view.band) = (board.is_in_place(view.cell), band);
            let sprite = tile_sprite(&mut stage, root, &view);
            stage.commands.entity(entity).try_insert(sprite);
        }
        let rest = at(corner(view.cell));
        match grip.0.and_then(|drag| drag.offset(view.cell)) {
            _ if is_moving => {}
            Some(offset) => *transform = at(corner(view.cell) + offset),
            None if transform.translation.distance(rest.translation) < 0.01 => {
                transform.set_if_neq(rest);
            }
            None => _ = stage.commands.entity(entity).try_insert(glide(*transform, view.cell)),
        }
    }
}
