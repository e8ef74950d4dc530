//! The tray: a rosewood frame with brass corners round a dark floor, with its walls and gates.

use bevy::prelude::*;
use puzzle_core::klotski::{Ground, Piece};
use puzzle_core::{Cell, Direction, Grid};

use super::gateway::{exit, paint_exit};
use super::measures::{FLOOR, FRAME, GILT, MARK, ORNAMENT, heart_of, silhouette};
use super::ornament::{is_ornate, paint_tablet};
use crate::prelude::*;
use crate::puzzles::klotski::cast::{Badge, cast};

const CLEARANCE: f32 = 0.033;
const ROSEWOOD: [u32; 4] = [0x74402a, 0x52291a, 0x633421, 0x411f14];
const BEECH: [u32; 4] = [0xb9854e, 0xa87542, 0x9c6a3a, 0x8a5a33];

pub(in super::super) fn paint_tray(
    canvas: &mut Canvas,
    ground: &Grid<Ground>,
    pieces: &[Piece],
    locale: &Locale,
) {
    let cells = Rect::from_corners(Vec2::ZERO, extent(ground.size()));
    let exit = exit(ground, pieces);
    paint_frame(canvas, cells);
    paint_ground(canvas, ground, cells);
    if !canvas.is_plain {
        paint_fittings(canvas, cells, exit.is_none_or(|(_, side)| side != Direction::Up));
    }
    for (piece, costume) in pieces.iter().zip(cast(pieces)) {
        let Some(goal) = piece.goal() else { continue };
        canvas.within(corner(goal), 1.0, |canvas| {
            canvas.fill(&silhouette(piece, 0.05), rgb(costume.colour).with_alpha(0.12));
            if let Badge::Symbol(symbol) = costume.badge {
                canvas.symbol(symbol, heart_of(piece), 0.5, MARK.with_alpha(0.4));
            }
        });
    }
    if let Some((piece, side)) = exit {
        paint_exit(canvas, &pieces[piece], side, locale);
    }
}

fn paint_frame(canvas: &mut Canvas, cells: Rect) {
    let outer = cells.inflate(FRAME);
    let lowered = |by: f32| Rect { min: outer.min + Vec2::Y * by, max: outer.max + Vec2::Y * by };
    for spread in [0.1, 0.075, 0.05, 0.025] {
        let shadow = rounded(lowered(0.06).inflate(spread), 0.13 + spread);
        canvas.fill(&shadow, Color::BLACK.with_alpha(0.07));
    }
    let wood = if canvas.is_plain { BEECH } else { ROSEWOOD }.map(rgb);
    canvas.fill(&rounded(lowered(0.05), 0.13), shade(wood[3], -0.45));
    canvas.gradient(&rounded(outer, 0.13), outer.min, outer.max, &wood);
    if is_ornate(canvas) {
        paint_grain(canvas, cells);
        canvas.stroke(&rounded(outer.inflate(-0.008), 0.12), 0.012, Color::WHITE.with_alpha(0.14));
        canvas.stroke(&rounded(cells.inflate(0.13), 0.06), 0.008, GILT.with_alpha(0.55));
    }
}

/// The grain runs along each rail of the frame, and across the walls.
fn paint_grain(canvas: &mut Canvas, cells: Rect) {
    const APART: f32 = 0.024;
    let mut fibre = |number: usize, from: Vec2, to: Vec2| {
        // Multiples of the golden ratio scatter evenly, and are the same on every tray.
        let scatter = |turns: f32| (number as f32 * 0.618_034 * turns).fract();
        let (start, end) = (scatter(1.0) * 0.35, 1.0 - scatter(3.0) * 0.35);
        let sway = (to - from).normalize().perp() * 0.009;
        let points = (0..=24u8).map(|step| {
            let along = start.lerp(end, f32::from(step) / 24.0);
            from.lerp(to, along) + sway * (along * (5.0 + 9.0 * scatter(5.0)) + number as f32).sin()
        });
        let colour = rgb(if scatter(2.0) < 0.6 { 0x1d0c06 } else { 0xa06a40 }).with_alpha(0.3);
        canvas.stroke(&line(points), 0.004 + 0.006 * scatter(7.0), colour);
    };
    let wood = cells.inflate(FRAME - 0.03);
    for number in 0..=(wood.height() / APART) as usize {
        let y = wood.min.y + number as f32 * APART;
        let reach = if (0.0..cells.max.y).contains(&y) { cells } else { cells.inflate(0.1) };
        fibre(number, vec2(reach.min.x, y), vec2(reach.max.x, y));
    }
    for number in 0..16 {
        let out = 0.035 + (number / 2) as f32 * APART;
        let x = if number % 2 == 0 { -out } else { cells.max.x + out };
        fibre(number, vec2(x, 0.0), vec2(x, cells.max.y));
    }
}

fn paint_ground(canvas: &mut Canvas, ground: &Grid<Ground>, cells: Rect) {
    let open = ground.iter().filter(|&(_, &kind)| kind != Ground::Wall).map(|(cell, _)| cell);
    let floor = outline(open, -CLEARANCE, 0.08);
    canvas.stroke(&floor, 0.04, Color::WHITE.with_alpha(0.1));
    canvas.gradient(&floor, Vec2::ZERO, Vec2::Y * cells.max.y, &[rgb(0x17100c), rgb(0x2a1b13)]);
    canvas.stroke(&floor, 0.016, rgb(0x0d0705));
    for (cell, kind) in ground.iter() {
        match kind {
            Ground::Gate => paint_gate(canvas, cell),
            _ if !is_ornate(canvas) => {}
            Ground::Wall => {
                canvas.stroke(&outline([cell], 0.16, 0.1), 0.02, FLOOR.with_alpha(0.5));
                canvas.stamp("klotski-cloud", centre(cell) + Vec2::X * 0.04, ORNAMENT * 0.95);
            }
            _ => canvas.stamp("klotski-rosette", centre(cell), ORNAMENT),
        }
    }
}

/// A red lattice in the floor, with studs where there is room for them.
fn paint_gate(canvas: &mut Canvas, gate: Cell) {
    canvas.fill(&outline([gate], 0.04, 0.08), rgb(0x4a1a15));
    for bar in [-0.26, 0.0, 0.26] {
        let at = |along: f32| centre(gate) + vec2(bar, along);
        canvas.stroke(&line([at(-0.35), at(0.35)]), 0.1, rgb(0xb8392a));
        if is_ornate(canvas) {
            [-0.24, 0.0, 0.24].into_iter().for_each(|along| canvas.disc(at(along), 0.025, GILT));
        }
    }
}

fn paint_fittings(canvas: &mut Canvas, cells: Rect, has_top_rail: bool) {
    let corners = [cells.min, vec2(cells.max.x, 0.0), cells.max, vec2(0.0, cells.max.y)];
    for (turns, corner) in corners.into_iter().enumerate() {
        canvas.stamp(&format!("klotski-corner-{turns}"), corner, ORNAMENT);
    }
    if is_ornate(canvas) && has_top_rail && cells.width() >= 2.0 {
        let middle = vec2(cells.center().x, -0.13);
        paint_tablet(canvas, Rect::from_center_size(middle, vec2(0.95, 0.18)));
        let name = tr!(Locale(Language::Chinese), "klotski");
        for (character, offset) in name.chars().zip([-0.21, 0.0, 0.21]) {
            canvas.label(&character.to_string(), middle + Vec2::X * offset, 0.135, 1.0, GILT);
        }
    }
}

/// The targets' edges, to go over the pieces that would otherwise hide them.
pub(in super::super) fn paint_targets(canvas: &mut Canvas, pieces: &[Piece]) {
    for (piece, costume) in pieces.iter().zip(cast(pieces)) {
        let Some(goal) = piece.goal() else { continue };
        canvas.within(corner(goal), 1.0, |canvas| {
            canvas.stroke(&silhouette(piece, 0.02), 0.075, FLOOR.with_alpha(0.8));
            canvas.dashes(&silhouette(piece, 0.02), 0.045, rgb(0xff8a70));
            if let Badge::Symbol(symbol) = costume.badge {
                let tag = corner(piece.shape()[0]) + 0.17;
                canvas.disc(tag, 0.17, FLOOR);
                canvas.symbol(symbol, tag, 0.22, rgb(0xff8a70));
            }
        });
    }
}
