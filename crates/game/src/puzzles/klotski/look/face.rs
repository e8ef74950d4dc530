//! A figure of the story on the face of its piece, laid out for each shape that it can have.

use bevy::prelude::*;
use puzzle_core::klotski::{Board, Character, Piece};

use super::measures::{GILT, INLAY, ORNAMENT, bounds, silhouette};
use super::ornament::{is_ornate, paint_cloud, paint_halo, paint_tablet};
use crate::prelude::*;
use crate::puzzles::klotski::cast::{Badge, Costume, cast, portrait};

/// The height of every portrait's drawing, whose origin is the middle of its top.
const PORTRAIT: f32 = 256.0;

struct Sitter<'a> {
    portrait: &'static str,
    chinese: &'a str,
    /// The name in the player's language, if that is not Chinese.
    caption: Option<&'a str>,
    lacquer: Color,
    ink: Color,
}

fn chinese_name(character: Character) -> String {
    Locale(Language::Chinese).say(&character.name())
}

pub(super) fn paint_figure(
    canvas: &mut Canvas,
    piece: &Piece,
    character: Character,
    costume: Costume,
    locale: &Locale,
) {
    let (chinese, caption) = (chinese_name(character), locale.say(&character.name()));
    let sitter = Sitter {
        portrait: portrait(character),
        chinese: &chinese,
        caption: (locale.0 != Language::Chinese).then_some(&caption),
        lacquer: rgb(costume.colour),
        ink: rgb(costume.ink),
    };
    match (piece.width(), piece.height()) {
        (1, 1) => sitter.in_the_ranks(canvas),
        (1, _) => sitter.upright(canvas, &silhouette(piece, INLAY), character),
        (_, 1) => sitter.lying(canvas, character),
        _ => sitter.enthroned(canvas),
    }
}

/// A small picture of one piece of `start` in the unit square, to know it by in a list.
pub(in super::super) fn paint_face(canvas: &mut Canvas, start: &Board, piece: usize) {
    let costume = cast(start.pieces())[piece];
    let (square, ink) = (rounded(Rect::new(0.0, 0.0, 1.0, 1.0), 0.16), rgb(costume.ink));
    canvas.fill(&square, rgb(costume.colour));
    match costume.badge {
        Badge::Figure(character) if canvas.is_plain => {
            let initial: String = chinese_name(character).chars().take(1).collect();
            canvas.label(&initial, Vec2::splat(0.5), 0.76, 1.0, ink);
        }
        Badge::Figure(character) => canvas.clipped(&square, |canvas| {
            canvas.stamp(portrait(character), vec2(0.5, -0.14), 1.32 / PORTRAIT)
        }),
        Badge::Symbol(symbol) => canvas.symbol(symbol, Vec2::splat(0.5), 0.64, ink),
        Badge::None => {
            let piece = &start.pieces()[piece];
            canvas.fitted(bounds(piece), Rect::new(0.16, 0.16, 0.84, 0.84), |canvas| {
                canvas.fill(&silhouette(piece, 0.04), ink.with_alpha(0.7))
            });
        }
    }
}

impl Sitter<'_> {
    fn paint(&self, canvas: &mut Canvas, top: Vec2, height: f32) {
        canvas.stamp(self.portrait, top, height / PORTRAIT);
    }

    fn in_the_ranks(&self, canvas: &mut Canvas) {
        if !is_ornate(canvas) {
            return self.paint(canvas, vec2(0.5, 0.08), 0.84);
        }
        self.paint(canvas, vec2(0.43, 0.08), 0.84);
        canvas.label(self.chinese, vec2(0.79, 0.26), 0.19, 1.0, self.ink);
    }

    fn upright(&self, canvas: &mut Canvas, field: &Shape, character: Character) {
        // Ma Chao's plumes need the room that the others' banners take.
        let has_plumes = character == Character::MaChao;
        let (top, height) = if has_plumes { (0.35, 1.2) } else { (0.27, 1.31) };
        canvas.clipped(field, |canvas| {
            if has_plumes {
                paint_cloud(canvas, vec2(0.52, 0.24), 0.55);
            } else if is_ornate(canvas) {
                canvas.stamp("klotski-banners", vec2(0.5, 0.03), ORNAMENT);
            }
            canvas.disc(vec2(0.5, 0.88), 0.45, rgb(0xf3dda0).with_alpha(0.17));
            self.paint(canvas, vec2(0.5, top), height);
            self.paint_waves(canvas);
        });
        let tablet = Rect::new(0.15, 1.53, 0.85, 1.85);
        paint_tablet(canvas, tablet);
        match self.caption {
            None => self.paint_name(canvas, tablet.center(), 0.215),
            Some(caption) => {
                self.paint_name(canvas, vec2(0.5, 1.635), 0.16);
                canvas.label(caption, vec2(0.5, 1.78), 0.115, 0.62, self.ink);
            }
        }
    }

    fn paint_waves(&self, canvas: &mut Canvas) {
        for (level, shift) in [(1.7, 0.0), (1.77, 0.5), (1.84, 0.0)] {
            let crest = (0..=64u8).map(|step| f32::from(step) / 64.0).map(|x| {
                vec2(x, level - ((x * 8.0 + shift) * std::f32::consts::PI).sin().abs() * 0.035)
            });
            let wave = line(crest.chain([vec2(1.0, 2.0), vec2(0.0, 2.0)]));
            canvas.fill(&wave, shade(self.lacquer, -0.7).with_alpha(0.5));
            canvas.stroke(&wave, 0.005, GILT.with_alpha(0.5));
        }
    }

    fn lying(&self, canvas: &mut Canvas, character: Character) {
        paint_halo(canvas, vec2(0.56, 0.5), 0.385);
        paint_cloud(canvas, vec2(1.68, 0.21), 0.46);
        paint_cloud(canvas, vec2(1.13, 0.21), 0.36);
        if character == Character::GuanYu {
            canvas.stamp("klotski-glaive", vec2(0.89, 0.82), ORNAMENT);
        } else {
            self.paint_spear(canvas);
        }
        self.paint(canvas, vec2(0.56, 0.06), 0.88);
        match self.caption {
            None => self.paint_name(canvas, vec2(1.42, 0.5), 0.31),
            Some(caption) => {
                self.paint_name(canvas, vec2(1.42, 0.44), 0.27);
                canvas.label(caption, vec2(1.42, 0.67), 0.14, 0.86, self.ink);
            }
        }
    }

    fn paint_spear(&self, canvas: &mut Canvas) {
        let at = |x: f32, y: f32| vec2(x, 0.82 + y);
        canvas.stroke(&line([at(0.89, 0.0), at(1.6, 0.0)]), 0.018, GILT);
        let tassel = [at(1.6, 0.0), at(1.47, -0.035), at(1.5, 0.0), at(1.45, 0.055)];
        canvas.fill(&line(tassel), rgb(0xd8432f));
        let head = [at(1.59, 0.0), at(1.66, -0.04), at(1.87, 0.0), at(1.66, 0.04)];
        canvas.gradient(&line(head), at(0.0, -0.04), at(0.0, 0.04), &[Color::WHITE, rgb(0x93a4b9)]);
    }

    fn enthroned(&self, canvas: &mut Canvas) {
        paint_halo(canvas, vec2(1.0, 0.88), 0.71);
        for (x, y, size) in
            [(0.36, 1.26, 0.75), (1.7, 1.26, 0.75), (0.38, 0.29, 0.6), (1.66, 0.29, 0.6)]
        {
            paint_cloud(canvas, vec2(x, y), size);
        }
        self.paint(canvas, vec2(1.0, 0.08), 1.8);
        for (character, x) in self.chinese.chars().zip([0.28, 1.72]) {
            let middle = vec2(x, 1.7);
            canvas.disc(middle, 0.165, GILT);
            canvas.disc(middle, 0.155, rgb(0x2a0d0c));
            canvas.label(&character.to_string(), middle, 0.215, 1.0, self.ink);
        }
        if let Some(caption) = self.caption {
            let tablet = Rect::from_center_size(vec2(1.0, 1.83), vec2(0.72, 0.19));
            paint_tablet(canvas, tablet);
            canvas.label(caption, tablet.center(), 0.135, 0.62, self.ink);
        }
    }

    /// The two characters of a general's name, set a little apart.
    fn paint_name(&self, canvas: &mut Canvas, middle: Vec2, size: f32) {
        for (character, offset) in self.chinese.chars().zip([-0.57, 0.57]) {
            let at = middle + Vec2::X * offset * size;
            canvas.label(&character.to_string(), at, size, 1.0, self.ink);
        }
    }
}
