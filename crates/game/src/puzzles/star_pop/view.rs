//! The tiles as entities. Elimination and gravity replay the core's outcome, and decide nothing.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::lens::{TransformPositionLens, TransformScaleLens};
use bevy_tweening::{Delay, Sequence, Tween, TweenAnim};
use puzzle_core::star_pop::{Colour, Game, Outcome, Travel};
use puzzle_core::{Cell, Size};

use super::look;
use crate::prelude::*;

/// Tiles wait for the flash, then all fall, and then all close up.
pub(super) const FLASH: Duration = Duration::from_millis(110);
const FALL: Duration = Duration::from_millis(200);
const CLOSE: Duration = Duration::from_millis(170);
const REWIND: Duration = Duration::from_millis(160);

/// Where the core board has this tile. Its `Transform` may still be on the way there.
#[derive(Component)]
#[require(Name::new("Tile"), Sprite)]
pub(crate) struct Tile {
    pub cell: Cell,
    pub colour: Colour,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Respond,
        (finish_tweens, eliminate, apply_gravity, restore)
            .chain()
            .in_set(Step::Follow)
            .run_if(on_message::<GameChanged<Game>>),
    );
}

pub(super) fn at(cell: Cell) -> Vec3 {
    translation(centre(cell), depth::PIECES)
}

/// The cell that the core board has for the tile that is drawn at a point of board space.
pub(super) fn tile_drawn_at(point: Vec2, tiles: &Query<(&Tile, &Drawn)>) -> Option<Cell> {
    // A game that began in this very frame has not been drawn yet.
    if tiles.is_empty() {
        return cell_of(point);
    }
    let gaps = tiles.iter().map(|(tile, drawn)| (tile.cell, (**drawn - point).abs().max_element()));
    gaps.filter(|&(_, gap)| gap <= 0.5).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

pub(super) fn spawn_board(
    stage: &mut Stage,
    root: Root,
    size: Size,
    tiles: impl Iterator<Item = (Cell, Colour)>,
) {
    let area = Rect::from_corners(Vec2::ZERO, extent(size)).inflate(look::BORDER);
    let well = stage.sprite(root, ("well", size), area, |canvas| look::paint_well(canvas, size));
    stage.place(root, Vec2::ZERO, depth::GROUND, (Name::new("Well"), well));
    tiles.for_each(|(cell, colour)| _ = spawn_tile(stage, root, cell, colour));
}

fn spawn_tile<'a>(
    stage: &'a mut Stage,
    root: Root,
    cell: Cell,
    colour: Colour,
) -> EntityCommands<'a> {
    let sprite =
        stage.sprite(root, ("tile", colour), look::TILE, |canvas| look::paint_tile(canvas, colour));
    stage.place(root, centre(cell), depth::PIECES, (sprite, Tile { cell, colour }))
}

/// Each outcome, and whether it is being undone.
fn outcomes<'a>(
    changes: &'a mut MessageReader<GameChanged<Game>>,
) -> impl Iterator<Item = (&'a Outcome, bool)> {
    changes.read().filter_map(|change| match change {
        GameChanged::Played(outcome) => Some((outcome, false)),
        GameChanged::Undone(outcome) => Some((outcome, true)),
        _ => None,
    })
}

/// A move during a tween finds the tiles where the last move left them.
fn finish_tweens(
    mut tiles: Query<(Entity, &Tile, &mut Transform), With<TweenAnim>>,
    mut commands: Commands,
) {
    for (entity, tile, mut transform) in &mut tiles {
        *transform = Transform::from_translation(at(tile.cell));
        commands.entity(entity).try_remove::<TweenAnim>();
    }
}

fn eliminate(
    mut changes: MessageReader<GameChanged<Game>>,
    tiles: Query<(Entity, &Tile)>,
    mut commands: Commands,
) {
    for (outcome, is_undone) in outcomes(&mut changes) {
        let removed = outcome.removed.iter().copied().filter(|_| !is_undone);
        // A repainted tile is replaced by one of its new colour.
        let repainted =
            outcome.repainted.map(|(cell, old, new)| (cell, if is_undone { new } else { old }));
        let doomed: HashSet<(Cell, Colour)> = removed.chain(repainted).collect();
        for (entity, _) in
            tiles.iter().filter(|(_, tile)| doomed.contains(&(tile.cell, tile.colour)))
        {
            commands.entity(entity).try_despawn();
        }
    }
}

fn apply_gravity(
    mut changes: MessageReader<GameChanged<Game>>,
    mut tiles: Query<(Entity, &mut Tile, &mut Transform)>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for (outcome, is_undone) in outcomes(&mut changes) {
        let start_of = |travel: &Travel| if is_undone { travel.to } else { travel.from };
        let travels: HashMap<Cell, &Travel> =
            outcome.travels.iter().map(|travel| (start_of(travel), travel)).collect();
        let any_fall = outcome.travels.iter().any(|travel| travel.from != travel.landed);
        for (entity, mut tile, mut transform) in &mut tiles {
            let Some(&travel) = travels.get(&tile.cell) else { continue };
            tile.cell = if is_undone { travel.from } else { travel.to };
            let animation = match is_undone {
                _ if settings.reduced_motion => {
                    transform.translation = at(tile.cell);
                    continue;
                }
                true => TweenAnim::new(glide(
                    EaseFunction::QuadraticOut,
                    REWIND,
                    travel.to,
                    travel.from,
                )),
                false => TweenAnim::new(fall_and_close(travel, any_fall)),
            };
            commands.entity(entity).try_insert(animation);
        }
    }
}

fn glide(ease: EaseFunction, time: Duration, from: Cell, to: Cell) -> Tween {
    Tween::new(ease, time, TransformPositionLens { start: at(from), end: at(to) })
}

fn fall_and_close(travel: &Travel, any_fall: bool) -> Sequence {
    let mut sequence = Sequence::from_single(Delay::new(FLASH));
    if any_fall {
        sequence =
            sequence.then(glide(EaseFunction::QuadraticIn, FALL, travel.from, travel.landed));
    }
    if travel.landed != travel.to {
        sequence = sequence.then(glide(EaseFunction::CubicInOut, CLOSE, travel.landed, travel.to));
    }
    sequence
}

/// Brings back the tiles of an undone move, and makes the tile that a brush has painted.
fn restore(
    mut changes: MessageReader<GameChanged<Game>>,
    settings: Res<Settings>,
    mut stage: Stage,
) {
    for (outcome, is_undone) in outcomes(&mut changes) {
        let Some(root) = stage.root() else { continue };
        let returned = outcome.removed.iter().copied().filter(|_| is_undone);
        let repainted =
            outcome.repainted.map(|(cell, old, new)| (cell, if is_undone { old } else { new }));
        for (cell, colour) in returned.chain(repainted) {
            let mut tile = spawn_tile(&mut stage, root, cell, colour);
            if !settings.reduced_motion {
                let (start, end) = (Vec3::splat(0.3), Vec3::ONE);
                let grow =
                    Tween::new(EaseFunction::BackOut, REWIND, TransformScaleLens { start, end });
                tile.insert((
                    Transform::from_translation(at(cell)).with_scale(start),
                    TweenAnim::new(grow),
                ));
            }
        }
    }
}
