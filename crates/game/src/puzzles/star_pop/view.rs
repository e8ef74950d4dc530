//! The tiles as entities. They replay the core's outcome, and decide nothing.

use std::collections::HashMap;
use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_tweening::TweenAnim;
use puzzle_core::star_pop::{Game, Outcome, Tile as Kind, Travel};
use puzzle_core::{Cell, Size};

use super::look;
use super::timeline::{BOUNCE, CLOSE, GRAVITY, RIPPLE_SPEED, Timeline, time_to_fall};
use crate::prelude::*;

const REWIND: f32 = 0.16;
const GROW: f32 = 0.22;
const NUDGE: f32 = 0.2;

/// Where the core board has this tile. Its `Transform` may still be on the way there.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[reflect(Component, opaque, Debug)]
#[require(Name::new("Tile"), Sprite)]
pub(crate) struct Tile {
    pub cell: Cell,
    pub kind: Kind,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Respond,
        (finish_tweens, follow)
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
    tiles: impl Iterator<Item = (Cell, impl Into<Kind>)>,
) {
    let area = Rect::from_corners(Vec2::ZERO, extent(size)).inflate(look::BORDER + 0.03);
    let well = stage.sprite(root, ("well", size), area, |canvas| look::paint_well(canvas, size));
    stage.place(root, Vec2::ZERO, depth::GROUND, (Name::new("Well"), well));
    tiles.for_each(|(cell, kind)| _ = spawn_tile(stage, root, Tile { cell, kind: kind.into() }));
}

pub(super) fn sprite_of(stage: &mut Stage, root: Root, kind: Kind) -> (Sprite, Anchor) {
    stage.sprite(root, ("tile", kind), look::RIMMED, |canvas| look::paint_rimmed(canvas, kind))
}

fn spawn_tile(stage: &mut Stage, root: Root, tile: Tile) -> (Entity, Kind) {
    let sprite = sprite_of(stage, root, tile.kind);
    (stage.place(root, centre(tile.cell), depth::PIECES, (sprite, tile)).id(), tile.kind)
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

fn follow(
    mut changes: MessageReader<GameChanged<Game>>,
    tiles: Query<(Entity, &Tile)>,
    settings: Res<Settings>,
    mut stage: Stage,
) {
    let Some(root) = stage.root() else { return changes.clear() };
    let tiles = tiles.iter().map(|(entity, tile)| (tile.cell, (entity, tile.kind))).collect();
    let mut view = View { stage: &mut stage, root, tiles, keeps_still: settings.reduced_motion };
    for change in changes.read() {
        match change {
            GameChanged::Played(outcome) => view.play(outcome),
            GameChanged::Undone(outcome) => view.undo(outcome),
            _ => {}
        }
    }
}

struct View<'a, 'w, 's> {
    stage: &'a mut Stage<'w, 's>,
    root: Root,
    tiles: HashMap<Cell, (Entity, Kind)>,
    keeps_still: bool,
}

impl View<'_, '_, '_> {
    fn play(&mut self, outcome: &Outcome) {
        let repainted = outcome.repainted.map(|(cell, _, new)| (cell, new.into()));
        let gone = outcome.removed.iter().copied().chain(repainted).map(|(cell, _)| cell);
        self.eliminate(gone.chain(outcome.gems.iter().copied()));
        let new = outcome.earned.or(repainted).inspect(|&(cell, kind)| self.add(cell, kind));
        self.fall(outcome, new.map(|(cell, _)| cell));
    }

    fn eliminate(&mut self, cells: impl Iterator<Item = Cell>) {
        cells.for_each(|cell| self.remove(cell));
    }

    /// Gives a tween to each tile that drops or closes up, and to one that is `new`.
    fn fall(&mut self, outcome: &Outcome, new: Option<Cell>) {
        let timeline = Timeline::of(outcome);

        let travels: HashMap<Cell, Travel> =
            outcome.travels.iter().map(|&it| (it.from, it)).collect();
        for (from, tile) in std::mem::take(&mut self.tiles) {
            let travel = travels.get(&from);
            let (landed, to) = travel.map_or((from, from), |it| (it.landed, it.to));
            let is_new = new == Some(from);
            let journey = Journey::new([from, landed, to], is_new, &timeline);
            self.tiles.insert(to, tile);
            if is_new || travel.is_some() || journey.nudge.is_some() {
                self.animate(to, journey.seconds, move |time| journey.at(time));
            }
        }
    }

    fn undo(&mut self, outcome: &Outcome) {
        let left: Vec<_> =
            outcome.travels.iter().map(|travel| self.tiles.remove(&travel.to)).collect();
        for (&Travel { from, to, .. }, tile) in outcome.travels.iter().zip(left) {
            self.tiles.extend(tile.map(|tile| (from, tile)));
            self.animate(from, REWIND, move |time| {
                let share = EaseFunction::QuadraticOut.sample_clamped(time / REWIND);
                Transform::from_translation(at(to).lerp(at(from), share))
            });
        }
        let repainted = outcome.repainted.map(|(cell, old, _)| (cell, old.into()));
        let gems = outcome.gems.iter().map(|&cell| (cell, Kind::Gem));
        for (cell, kind) in outcome.removed.iter().copied().chain(repainted).chain(gems) {
            // In place of any booster that the group left.
            self.remove(cell);
            self.add(cell, kind);
            self.animate(cell, GROW, move |time| grown(cell, time));
        }
    }

    fn add(&mut self, cell: Cell, kind: Kind) {
        self.tiles.insert(cell, spawn_tile(self.stage, self.root, Tile { cell, kind }));
    }

    fn remove(&mut self, cell: Cell) {
        if let Some((entity, _)) = self.tiles.remove(&cell) {
            self.stage.commands.entity(entity).try_despawn();
        }
    }

    /// Brings the tile that belongs in `cell` there along `curve`, which is given the seconds.
    fn animate(
        &mut self,
        cell: Cell,
        seconds: f32,
        curve: impl Fn(f32) -> Transform + Send + Sync + 'static,
    ) {
        let Some(&(entity, kind)) = self.tiles.get(&cell) else { return };
        let (mut entity, tile) = (self.stage.commands.entity(entity), Tile { cell, kind });
        if self.keeps_still {
            entity.try_insert((tile, curve(seconds)));
        } else {
            let start = curve(0.0);
            let tween = along(seconds, move |time| curve(time * seconds));
            entity.try_insert((tile, start, TweenAnim::new(tween)));
        }
    }
}

/// A tile that appears, `time` seconds after it began to.
fn grown(cell: Cell, time: f32) -> Transform {
    Transform::from_translation(at(cell)).with_scale(Vec3::splat(growth(time)))
}

fn growth(time: f32) -> f32 {
    EaseFunction::BackOut.sample_clamped(time / GROW)
}

pub(super) fn grow_back(cell: Cell) -> impl Bundle {
    (grown(cell, 0.0), TweenAnim::new(along(GROW, move |time| grown(cell, time * GROW))))
}

/// One tile's part in a move: it is nudged by the ripple, falls, lands, and closes up.
#[derive(Clone, Copy)]
struct Journey {
    from: Vec2,
    rows: f32,
    sideways: Vec2,
    /// When the ripple gets here, and its push.
    nudge: Option<(f32, Vec2)>,
    appears: Option<f32>,
    fall: f32,
    close: f32,
    seconds: f32,
}

impl Journey {
    fn new(cells: [Cell; 3], is_new: bool, timeline: &Timeline) -> Self {
        let [from, landed, to] = cells.map(centre);
        let (away, distance) = (from - timeline.heart).normalize_and_length();
        let nudge = (timeline.ripple().filter(|&reach| distance < reach && distance > 0.0))
            .map(|reach| (distance / RIPPLE_SPEED, away * 0.3 * (1.0 - distance / reach).sqrt()));
        let appears = is_new.then_some((timeline.fall - 0.05).max(0.0));
        let ends =
            nudge.map(|(time, _)| time + NUDGE).into_iter().chain(appears.map(|time| time + GROW));
        Self {
            from,
            rows: landed.y - from.y,
            sideways: to - landed,
            nudge,
            appears,
            fall: timeline.fall,
            close: timeline.close(),
            seconds: ends.fold(timeline.end(), f32::max),
        }
    }

    fn at(self, time: f32) -> Transform {
        let swing = |since: f32, length: f32| (PI * (since / length).clamp(0.0, 1.0)).sin();
        let falling = (time - self.fall).max(0.0);
        let dropped = (GRAVITY * falling * falling / 2.0).min(self.rows);
        // The further it fell, the more it is squashed, with its foot on the ground.
        let squash =
            0.07 * self.rows.sqrt().min(2.4) * swing(falling - time_to_fall(self.rows), BOUNCE);
        let closed = EaseFunction::CubicInOut.sample_clamped((time - self.close) / CLOSE);
        let push = self.nudge.map_or(Vec2::ZERO, |(start, push)| push * swing(time - start, NUDGE));
        let point = self.from + Vec2::Y * (dropped + squash / 2.0) + self.sideways * closed + push;
        let size = self.appears.map_or(1.0, |start| growth(time - start));
        Transform {
            translation: translation(point, depth::PIECES),
            rotation: Quat::from_rotation_z(-push.x * 0.6),
            scale: Vec3::new(1.0 + squash / 2.0, 1.0 - squash, 1.0) * size,
        }
    }
}
