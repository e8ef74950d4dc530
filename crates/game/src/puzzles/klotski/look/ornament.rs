//! The tablets, clouds and haloes on the tray and the pieces.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::measures::{GILT, ORNAMENT};
use crate::prelude::*;

/// Whether carving and small lettering are wanted, and large enough to be made out.
pub(super) fn is_ornate(canvas: &Canvas) -> bool {
    !canvas.is_plain && canvas.pixels_per_unit() >= 36.0
}

/// A rectangle with its corners bitten out, as on a lacquered tablet.
fn tablet(area: Rect, bite: f32) -> Shape {
    let corners = [area.min, vec2(area.max.x, area.min.y), area.max, vec2(area.min.x, area.max.y)];
    let ring = corners.into_iter().zip([Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::X]).flat_map(
        |(corner, from)| {
            let turn = move |step: u8| Vec2::from_angle(-f32::from(step) * FRAC_PI_2 / 6.0);
            (0..=6).map(move |step| corner + turn(step).rotate(from) * bite)
        },
    );
    line(ring.chain([area.min + Vec2::Y * bite]))
}

/// A black tablet with a gilt edge, for a name.
pub(super) fn paint_tablet(canvas: &mut Canvas, area: Rect) {
    let shape = tablet(area, 0.04);
    canvas.fill(&shape, rgb(0x1a1210));
    canvas.stroke(&shape, 0.009, GILT);
}

pub(super) fn paint_cloud(canvas: &mut Canvas, at: Vec2, size: f32) {
    if is_ornate(canvas) {
        canvas.stamp("klotski-cloud", at, ORNAMENT * size);
    }
}

/// A pale disc with a gilt rim.
pub(super) fn paint_halo(canvas: &mut Canvas, middle: Vec2, radius: f32) {
    let disc = rounded(Rect::from_center_half_size(middle, Vec2::splat(radius)), radius);
    canvas.fill(&disc, rgb(0xf0cc80).with_alpha(0.22));
    canvas.stroke(&disc, 0.008, GILT.with_alpha(0.7));
}
