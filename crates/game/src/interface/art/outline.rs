//! The shapes that art is made of.

use std::collections::{BTreeMap, HashSet};

use bevy::prelude::*;
use puzzle_core::Cell;
use resvg::tiny_skia::{Path, PathBuilder, Stroke};

/// A path, which is empty where there was nothing to trace.
#[derive(Clone)]
pub struct Shape(pub(super) Option<Path>);

impl Shape {
    /// A line of this width along it, as a shape to fill.
    #[must_use]
    pub fn traced(&self, width: f32) -> Self {
        /// Curves are followed closely enough for this many pixels to a unit.
        const DETAIL: f32 = 200.0;
        Self(self.0.as_ref().and_then(|path| path.stroke(&Stroke { width, ..default() }, DETAIL)))
    }
}

/// An open line through `points`.
pub fn line(points: impl IntoIterator<Item = Vec2>) -> Shape {
    let mut path = PathBuilder::new();
    for point in points {
        if path.is_empty() {
            path.move_to(point.x, point.y)
        } else {
            path.line_to(point.x, point.y)
        }
    }
    Shape(path.finish())
}

/// A rectangle with round corners.
pub fn rounded(rect: Rect, radius: f32) -> Shape {
    let corners =
        [rect.min, Vec2::new(rect.max.x, rect.min.y), rect.max, Vec2::new(rect.min.x, rect.max.y)];
    let mut path = PathBuilder::new();
    trace_rounded(&mut path, &corners, radius);
    Shape(path.finish())
}

/// The edge of any set of cells as one body, holes included, drawn in by `inset`.
pub fn outline(cells: impl IntoIterator<Item = Cell>, inset: f32, radius: f32) -> Shape {
    let mut path = PathBuilder::new();
    for ring in rings(cells) {
        // The body is to the right of each edge, so each corner moves in along both normals.
        let corners: Vec<Vec2> = (ring.iter())
            .map(|&(point, arriving, leaving)| {
                point.as_vec2() + (arriving.perp() + leaving.perp()).as_vec2() * inset
            })
            .collect();
        trace_rounded(&mut path, &corners, radius);
    }
    Shape(path.finish())
}

/// Each closed boundary as its corners, with the directions in which it arrives and leaves.
fn rings(cells: impl IntoIterator<Item = Cell>) -> Vec<Vec<(IVec2, IVec2, IVec2)>> {
    let body: HashSet<IVec2> =
        cells.into_iter().map(|cell| IVec2::new(cell.column as i32, cell.row as i32)).collect();
    let sides = [
        (IVec2::ZERO, IVec2::X),
        (IVec2::X, IVec2::Y),
        (IVec2::ONE, IVec2::NEG_X),
        (IVec2::Y, IVec2::NEG_Y),
    ];
    let key = |point: IVec2, heading: IVec2| (point.to_array(), heading.to_array());
    let mut edges: BTreeMap<_, _> = (body.iter().flat_map(|&cell| sides.map(|side| (cell, side))))
        .filter(|&(cell, (_, heading))| !body.contains(&(cell - heading.perp())))
        .map(|(cell, (start, heading))| (key(cell + start, heading), (cell + start, heading)))
        .collect();

    let mut rings = Vec::new();
    while let Some((_, &first)) = edges.first_key_value() {
        let (mut point, mut heading) = first;
        let mut ring = Vec::new();
        loop {
            point += heading;
            // Turning right first keeps apart two cells that touch only at a corner.
            let turns = [heading.perp(), heading, -heading.perp()];
            let Some((_, next)) =
                turns.into_iter().find_map(|turn| edges.remove(&key(point, turn)))
            else {
                break;
            };
            if next != heading {
                ring.push((point, heading, next));
            }
            heading = next;
            if (point, heading) == first {
                break;
            }
        }
        rings.push(ring);
    }
    rings
}

fn trace_rounded(path: &mut PathBuilder, corners: &[Vec2], radius: f32) {
    /// How far a cubic's control points stay from the corner to make a quarter circle.
    const SLACK: f32 = 0.448;
    for (index, &corner) in corners.iter().enumerate() {
        let towards = |step: usize| {
            let side = corners[(index + step) % corners.len()] - corner;
            side.normalize_or_zero() * radius.min(side.length() / 2.0)
        };
        let (back, on) = (towards(corners.len() - 1), towards(1));
        let [start, first, second, end] =
            [back, back * SLACK, on * SLACK, on].map(|offset| corner + offset);
        if index == 0 {
            path.move_to(start.x, start.y)
        } else {
            path.line_to(start.x, start.y)
        }
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }
    path.close();
}
