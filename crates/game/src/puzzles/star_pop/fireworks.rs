//! The sparks, rings and words that every effect is made of.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use puzzle_core::star_pop::Tile;
use rand::random_range;

use super::timeline::BURST;
use super::{look, view};
use crate::prelude::*;

pub(super) const GOLD: [Color; 3] = [rgb(0xfff6c4), rgb(0xffb92e), rgb(0x3a1668)];
pub(super) const SILVER: [Color; 3] = [rgb(0xffffff), rgb(0xf3dcff), rgb(0x2c1660)];
pub(super) const MINT: [Color; 3] = [rgb(0xf0fff6), rgb(0x6ff0b4), rgb(0x0c3f4a)];

/// Part of the showing of a move, which the next move overtakes.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) enum Passing {
    /// It stands in for a tile, and so must go at once.
    Ghost,
    /// It may finish if it has begun.
    Spark,
}

/// Takes away what would be wrong now that the board has changed.
pub(super) fn overtake(parts: Query<(Entity, &Passing, &Flourish)>, mut commands: Commands) {
    for (entity, passing, flourish) in &parts {
        if matches!(passing, Passing::Ghost) || flourish.is_waiting() {
            commands.entity(entity).try_despawn();
        }
    }
}

/// Puts effects on a board. Times are in seconds from now, and lengths in cells.
pub(super) struct Fireworks<'a, 'w, 's> {
    pub stage: &'a mut Stage<'w, 's>,
    pub root: Root,
}

impl Fireworks<'_, '_, '_> {
    pub fn sound(&mut self, time: f32, sound: Sound) {
        self.stage.place(
            self.root,
            Vec2::ZERO,
            0.0,
            (Flourish::sound(time, sound), Passing::Spark),
        );
    }

    /// An icon of the art, `size` across.
    pub fn icon(&mut self, id: &'static str, size: f32, tint: Color) -> (Sprite, Anchor) {
        let area = Rect::from_center_size(Vec2::ZERO, Vec2::splat(size));
        let (sprite, anchor) =
            self.stage.sprite_soon(self.root, id, area, move |canvas| canvas.icon(id, area));
        (Sprite { color: tint, ..sprite }, anchor)
    }

    pub fn launch(&mut self, sprite: (Sprite, Anchor), lift: f32, flourish: Flourish) {
        self.stage.place(
            self.root,
            Vec2::ZERO,
            depth::EFFECTS + lift,
            (flourish.showing(sprite), Passing::Spark),
        );
    }

    /// Shows a tile that the board no longer has.
    pub fn ghost(&mut self, tile: Tile, flourish: Flourish) {
        let sprite = view::sprite_of(self.stage, self.root, tile);
        self.stage.place(
            self.root,
            Vec2::ZERO,
            depth::PIECES + 0.5,
            (sprite, flourish, Passing::Ghost),
        );
    }

    /// A flash where a tile bursts, and `sparks` of it thrown with `power`.
    pub fn burst(&mut self, time: f32, at: Vec2, tile: Tile, sparks: usize, power: f32) {
        let flash = self.icon("twinkle", 1.0, Color::WHITE);
        let twinkle =
            move |time: f32| Pose::at(at).scaled(1.3 * (time * TAU / 2.0).sin()).turned(time * 0.6);
        self.launch(flash, 0.2, Flourish::new(time + BURST / 3.0, 0.24, twinkle));
        let spark = match tile {
            Tile::Plain(colour) => self.stage.sprite_soon(
                self.root,
                ("spark", colour),
                look::TILE.inflate(-0.25),
                move |canvas| {
                    canvas.symbol(
                        look::symbol(colour),
                        Vec2::ZERO,
                        0.42,
                        shade(look::tint(colour), 0.2),
                    );
                },
            ),
            Tile::Stone => self.icon("rubble", 0.42, Color::WHITE),
            Tile::Gem => self.icon("twinkle", 0.5, rgb(0xa6f2fc)),
            _ => self.icon("spark", 0.42, rgb(0xffd25e)),
        };
        for _ in 0..sparks {
            let throw =
                Vec2::from_angle(random_range(0.0..TAU)) * random_range(0.3..1.0) * power - Vec2::Y;
            let (spin, size) = (random_range(-6.0..6.0), random_range(0.45..1.1));
            let flight = Flourish::new(time + BURST / 2.0, random_range(0.5..0.85), move |time| {
                // The air slows it, and then it falls.
                Pose::at(at + throw * time * (2.0 - time) + Vec2::Y * 2.2 * time * time)
                    .turned(spin * time)
                    .scaled(size * (1.0 - time * time))
            });
            self.launch(spark.clone(), 0.1, flight);
        }
    }

    /// An icon that grows to `radius` and fades: a ring, a glow or a blast.
    pub fn bloom(&mut self, id: &'static str, time: f32, at: Vec2, radius: f32, tint: Color) {
        const PAINTED: f32 = 4.0;
        let sprite = self.icon(id, PAINTED, tint);
        let spread = Flourish::new(time, 0.3 + radius * 0.045, move |time| {
            let grown = EaseFunction::QuadraticOut.sample_clamped(time);
            Pose::at(at).scaled(grown * 2.0 * radius / PAINTED).faded(2.0 * (1.0 - time).powi(2))
        });
        self.launch(sprite, 0.0, spread);
    }

    /// The cells that a letter of size 1 is high: words are as large on any board.
    pub fn em(&self) -> f32 {
        54.0 * self.stage.layout.scale / self.root.geometry.cell
    }

    /// Words that spring up, rise and fade, within the board's width. No move overtakes them.
    pub fn words(&mut self, words: &str, time: f32, at: Vec2, style: Lettering) {
        let Lettering { size, colours, seconds, lean, keeps_still } = style;
        let (size, board) = (size * self.em(), extent(self.root.geometry.size));
        let ems: f32 = words.chars().map(|it| if it.is_ascii() { 0.62 } else { 1.0 }).sum();
        let width = ((ems + 0.5) * size).min(9.6 * self.em());
        let area = Rect::from_center_size(Vec2::ZERO, Vec2::new(width, 1.6 * size));
        let subject = (words, colours[1].to_srgba().to_u8_array());
        let words = words.to_owned();
        let sprite = self.stage.sprite_soon(self.root, subject, area, move |canvas| {
            canvas.headline(&words, Vec2::ZERO, size, width, colours);
        });
        let leeway = ((board.x - width) / 2.0).max(0.0);
        let at = Vec2::new(at.x.clamp(board.x / 2.0 - leeway, board.x / 2.0 + leeway), at.y);
        let show = Flourish::new(time, seconds, move |time| match keeps_still {
            true => Pose::at(at),
            false => Pose::at(at - Vec2::Y * time * time * size * 0.6)
                .scaled(EaseFunction::BackOut.sample_clamped(time * seconds / 0.2))
                .turned(lean)
                .faded(5.0 - 5.0 * time),
        });
        self.stage.place(self.root, at, depth::EFFECTS + 1.0 + time, (sprite, show));
    }
}

/// How [`Fireworks::words`] look.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub size: f32,
    pub colours: [Color; 3],
    pub seconds: f32,
    pub lean: f32,
    pub keeps_still: bool,
}

impl Lettering {
    pub fn new(size: f32, colours: [Color; 3], settings: &Settings) -> Self {
        Self { size, colours, seconds: 1.1, lean: 0.0, keeps_still: settings.reduced_motion }
    }
}
