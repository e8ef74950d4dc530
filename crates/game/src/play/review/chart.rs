//! The chart of a review: the outlook before each move, with the costliest mistakes numbered.

use bevy::prelude::*;

use super::browsing::Browse;
use crate::interface::art::{Canvas, line};
use crate::interface::numerals::grouped;
use crate::interface::theme::Role;
use crate::interface::ui::{PANEL_ROOM, Widget, picture, row};

const SIZE: Vec2 = Vec2::new(PANEL_ROOM, 140.0);
const PLOT: Rect =
    Rect { min: Vec2::new(12.0, 26.0), max: Vec2::new(SIZE.x - 12.0, SIZE.y - 22.0) };

/// `values` has one entry for each position; `marked` and `here` are indices into it.
pub(super) fn chart(values: Vec<Option<u32>>, marked: Vec<usize>, here: usize) -> Widget {
    let moves = values.len().saturating_sub(1).max(1) as f32;
    let x_of = move |index: usize| PLOT.min.x + PLOT.width() * index as f32 / moves;
    let needle = row([])
        .fill(Role::Text)
        .width(2.0)
        .height(SIZE.y - 8.0)
        .pinned(Vec2::new(x_of(here) - 1.0, 4.0));
    let plot = picture((values.clone(), marked.clone()), SIZE, move |canvas| {
        paint(canvas, &values, &marked, x_of)
    });
    row([needle, plot]).fill(Role::Well).radius(10.0).width(SIZE.x).on_scrub(
        move |world, across| {
            let index = ((across * SIZE.x - PLOT.min.x) / PLOT.width() * moves).round();
            world.write_message(Browse::To(index as usize));
        },
    )
}

fn paint(
    canvas: &mut Canvas,
    values: &[Option<u32>],
    marked: &[usize],
    x_of: impl Fn(usize) -> f32,
) {
    let known = || values.iter().flatten().copied();
    let (Some(low), Some(high)) = (known().min(), known().max()) else { return };
    let point = |index: usize| {
        let height =
            if high == low { 0.5 } else { (values[index]? - low) as f32 / (high - low) as f32 };
        Some(Vec2::new(x_of(index), PLOT.max.y - height * PLOT.height()))
    };
    let points: Vec<Vec2> = (0..values.len()).filter_map(point).collect();
    let floor = [PLOT.max.x, PLOT.min.x].map(|x| Vec2::new(x, SIZE.y - 4.0));
    let ink = canvas.colour(Role::Highlight);
    let fade = [ink.with_alpha(0.35), ink.with_alpha(0.0)];
    canvas.gradient(
        &line(points.iter().copied().chain(floor)),
        PLOT.min,
        Vec2::new(PLOT.min.x, SIZE.y),
        &fade,
    );
    canvas.stroke(&line(points), 2.2, ink);
    for (value, at) in
        [(high, Vec2::new(SIZE.x - 32.0, 12.0)), (low, Vec2::new(32.0, SIZE.y - 11.0))]
    {
        canvas.label(&grouped(value), at, 13.0, 56.0, canvas.colour(Role::Muted));
    }
    for (rank, at) in
        marked.iter().enumerate().filter_map(|(rank, &index)| Some((rank, point(index)?))).rev()
    {
        canvas.disc(at, 9.0, canvas.colour(Role::Bad));
        canvas.label(&(rank + 1).to_string(), at, 14.0, 14.0, canvas.colour(Role::Panel));
    }
}
