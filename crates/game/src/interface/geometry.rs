//! Board space, and its place in the window.

use bevy::prelude::*;
use puzzle_core::{Cell, Direction, Size};

/// A board's place in the window. Board space has a cell for its unit, x rightward and y downward.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// The board's size in cells.
    pub size: Size,
    /// Logical pixels to a cell.
    pub cell: f32,
    /// Physical pixels to a cell.
    pub(crate) pixels: f32,
    pub(super) corner: Vec2,
    pub(super) window: Vec2,
}

impl Geometry {
    /// From logical pixels of the window to board space.
    pub fn to_board(self, window_position: Vec2) -> Vec2 {
        (window_position - self.corner) / self.cell
    }

    /// From board space to logical pixels of the window.
    pub fn to_window(self, board_position: Vec2) -> Vec2 {
        self.corner + board_position * self.cell
    }

    /// The board's cell under a point of the window.
    pub fn cell_at(self, window_position: Vec2) -> Option<Cell> {
        cell_of(self.to_board(window_position)).filter(|&cell| self.size.contains(cell))
    }

    /// For the entity whose children are placed with [`translation`].
    pub(crate) fn transform(self) -> Transform {
        let corner = self.corner - self.window / 2.0;
        Transform::from_xyz(corner.x, -corner.y, 0.0)
            .with_scale(Vec3::new(self.cell, self.cell, 1.0))
    }
}

/// A board's width and height in board space.
pub fn extent(size: Size) -> Vec2 {
    Vec2::new(size.width() as f32, size.height() as f32)
}

/// The top-left corner of a cell in board space.
pub fn corner(cell: Cell) -> Vec2 {
    Vec2::new(cell.column as f32, cell.row as f32)
}

/// The middle of a cell in board space.
pub fn centre(cell: Cell) -> Vec2 {
    corner(cell) + 0.5
}

/// One cell's step in board space.
pub fn unit(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
    }
}

/// The cell around a point of board space, unless that is above or left of the board.
pub fn cell_of(point: Vec2) -> Option<Cell> {
    (point.min_element() >= 0.0).then(|| Cell::new(point.y as usize, point.x as usize))
}

/// A point of board space for a `Transform`, whose y runs upward.
pub fn translation(point: Vec2, depth: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, depth)
}
