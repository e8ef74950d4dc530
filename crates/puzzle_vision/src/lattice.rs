//! Rows and columns of cells laid over a picture.

use crate::plane::{Plane, Point, distance};

/// A column, then a row. It may lie outside a lattice.
pub type Place = [i32; 2];

/// The cell in column `x` and row `y` is what `plane` makes of the unit square at `[x, y]`.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub plane: Plane,
    pub size: [usize; 2],
}

pub fn centre(place: Place) -> Point {
    place.map(|at| at as f32 + 0.5)
}

/// Every place of a lattice of `size`, row by row.
pub fn places([columns, rows]: [usize; 2]) -> impl Iterator<Item = Place> + Clone {
    (0..rows as i32).flat_map(move |y| (0..columns as i32).map(move |x| [x, y]))
}

pub fn neighbours([x, y]: Place) -> [Place; 4] {
    [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
}

/// `places`, split into those that join side by side.
pub fn groups(mut places: Vec<Place>) -> Vec<Vec<Place>> {
    let mut groups = Vec::new();
    while let Some(first) = places.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(around) = group.get(next).copied().map(neighbours) {
            group.extend(places.extract_if(.., |place| around.contains(place)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}

impl Lattice {
    pub fn within(corners: [Point; 4], size: [usize; 2]) -> Self {
        let plane = Plane::onto(corners).after(Plane::scale(size.map(|side| 1.0 / side as f32)));
        Self { plane, size }
    }

    pub fn area(&self) -> usize {
        self.size[0] * self.size[1]
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        places(self.size)
    }

    pub fn index(&self, place: Place) -> Option<usize> {
        let [x, y] = place.map(|at| at as usize);
        (x < self.size[0] && y < self.size[1]).then(|| y * self.size[0] + x)
    }

    pub fn middle(&self) -> Point {
        self.size.map(|side| side as f32 / 2.0)
    }

    /// The width and height of a cell in the middle, in pixels.
    pub fn pitch(&self) -> Point {
        self.plane.pitch(self.middle())
    }

    pub fn corners(&self) -> [Point; 4] {
        let [right, bottom] = self.size.map(|side| side as f32);
        [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]].map(|at| self.plane.at(at))
    }

    pub fn covers(&self, pixel: Point) -> bool {
        self.index(self.plane.inverse().at(pixel).map(|at| at.floor() as i32)).is_some()
    }

    /// The same cells, from `first` on.
    pub fn window(&self, first: Place, size: [usize; 2]) -> Self {
        Self { plane: self.plane.after(Plane::shift(first.map(|at| at as f32))), size }
    }

    /// With one more cell on every side.
    pub fn grown(&self) -> Self {
        self.window([-1, -1], self.size.map(|side| side + 2))
    }

    /// The farthest that a corner is from that of `other`, in cells.
    pub fn distance(&self, other: &Self) -> f32 {
        let gaps = self.corners().into_iter().zip(other.corners()).map(|(a, b)| distance(a, b));
        let [across, down] = self.pitch();
        gaps.max_by(f32::total_cmp).unwrap_or_default().abs() / across.min(down)
    }

    /// Exactly level if it nearly is, since a screenshot's lattice is, and the rest is error.
    pub fn levelled(&self) -> Self {
        let [a, b, c, d] = self.corners();
        let [left, right] = [a[0].midpoint(d[0]), b[0].midpoint(c[0])];
        let [top, bottom] = [a[1].midpoint(b[1]), c[1].midpoint(d[1])];
        let level = [[left, top], [right, top], [right, bottom], [left, bottom]];
        let level = Self::within(level, self.size);
        if self.distance(&level) < 0.07 { level } else { *self }
    }
}
