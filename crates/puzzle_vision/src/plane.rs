//! Perspective maps between planes.

/// Rightwards, then downwards.
pub type Point = [f32; 2];

pub fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// A homography, as the rows of its matrix.
#[derive(Clone, Copy, Debug)]
pub struct Plane([[f32; 3]; 3]);

impl Plane {
    pub fn shift([x, y]: Point) -> Self {
        Self([[1.0, 0.0, x], [0.0, 1.0, y], [0.0, 0.0, 1.0]])
    }

    pub fn scale([x, y]: Point) -> Self {
        Self([[x, 0.0, 0.0], [0.0, y, 0.0], [0.0, 0.0, 1.0]])
    }

    pub fn turn(radians: f32) -> Self {
        let (sin, cos) = radians.sin_cos();
        Self([[cos, -sin, 0.0], [sin, cos, 0.0], [0.0, 0.0, 1.0]])
    }

    /// Takes the unit square to `corners`, which go clockwise from the top left.
    pub fn onto(corners: [Point; 4]) -> Self {
        let [a, b, c, d] = corners;
        let [right, bottom] = [b, d].map(|end| [end[0] - c[0], end[1] - c[1]]);
        let bend = [0, 1].map(|axis| a[axis] - b[axis] + c[axis] - d[axis]);
        let cross = |p: Point, q: Point| p[0] * q[1] - p[1] * q[0];
        let [g, h] = [cross(bend, bottom), cross(right, bend)].map(|it| it / cross(right, bottom));
        let row = |i: usize| [b[i] - a[i] + g * b[i], d[i] - a[i] + h * d[i], a[i]];
        Self([row(0), row(1), [g, h, 1.0]])
    }

    #[inline]
    pub fn at(&self, [x, y]: Point) -> Point {
        let [u, v, w] = self.0.map(|row| row[0] * x + row[1] * y + row[2]);
        [u / w, v / w]
    }

    /// The map that does `inner` first.
    pub fn after(&self, inner: Self) -> Self {
        Self(self.0.map(|row| [0, 1, 2].map(|j| (0..3).map(|k| row[k] * inner.0[k][j]).sum())))
    }

    pub fn inverse(&self) -> Self {
        let entry = |row: usize, column: usize| self.0[row % 3][column % 3];
        let cofactor = |i: usize, j: usize| {
            entry(i + 1, j + 1) * entry(i + 2, j + 2) - entry(i + 1, j + 2) * entry(i + 2, j + 1)
        };
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|column| cofactor(column, row))))
    }

    /// How long a unit step along each axis becomes, around `point`.
    pub fn pitch(&self, [x, y]: Point) -> Point {
        let span = |dx, dy| distance(self.at([x - dx, y - dy]), self.at([x + dx, y + dy]));
        [span(0.5, 0.0), span(0.0, 0.5)]
    }

    /// The map that best takes each first point to its second, by weight. The points lie around the
    /// origin. Where they say little, it stays near the identity.
    pub fn fit(pairs: impl Iterator<Item = (Point, Point, f32)>) -> Self {
        const STIFFNESS: [f64; 8] = [0.3, 0.6, 0.001, 0.6, 0.3, 0.001, 6.0, 6.0];
        let mut system = [[0.0; 9]; 8];
        (0..8).for_each(|term| system[term][term] = STIFFNESS[term]);
        for ([x, y], [u, v], weight) in pairs {
            let across = [x, y, 1.0, 0.0, 0.0, 0.0, -x * u, -y * u, u - x];
            let down = [0.0, 0.0, 0.0, x, y, 1.0, -x * v, -y * v, v - y];
            for equation in [across, down] {
                for (row, factor) in system.iter_mut().zip(equation) {
                    for (sum, term) in row.iter_mut().zip(equation) {
                        *sum += f64::from(weight * factor * term);
                    }
                }
            }
        }
        let [a, b, c, d, e, f, g, h] = solve(system);
        Self([[1.0 + a, b, c], [d, 1.0 + e, f], [g, h, 1.0]])
    }
}

/// Gauss-Jordan elimination, which needs no pivoting on a positive definite system.
fn solve(mut system: [[f64; 9]; 8]) -> [f32; 8] {
    for term in 0..8 {
        let pivot = system[term].map(|value| value / system[term][term]);
        for row in &mut system {
            let factor = row[term];
            row.iter_mut().zip(pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        system[term] = pivot;
    }
    system.map(|row| row[8] as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_goes_onto_its_corners_and_back() {
        let corners = [[10.0, 20.0], [200.0, 5.0], [170.0, 150.0], [30.0, 190.0]];
        let plane = Plane::onto(corners);
        for (unit, corner) in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].iter().zip(corners) {
            assert!(distance(plane.at(*unit), corner) < 0.01);
            assert!(distance(plane.inverse().at(corner), *unit) < 0.001);
        }
    }

    #[test]
    fn a_fit_recovers_a_perspective() {
        let truth = Plane([[1.1, 0.05, 0.2], [-0.04, 0.9, -0.3], [0.02, -0.01, 1.0]]);
        let points = (0..49).map(|at| [(at % 7 - 3) as f32, (at / 7 - 3) as f32]);
        let fitted = Plane::fit(points.clone().map(|point| (point, truth.at(point), 1.0)));
        assert!(points.into_iter().all(|point| distance(fitted.at(point), truth.at(point)) < 0.01));
    }
}
