//! A piece that follows the pointer as far as its neighbours let it.

use std::collections::VecDeque;

use bevy::prelude::*;
use puzzle_core::klotski::{Board, Move, Reach};
use puzzle_core::{Cell, Direction, Grid, Size};

use crate::prelude::*;

/// Less than this, in cells, is the tremble of a click.
const SLOP: f32 = 0.12;
/// What a step away from the pointer weighs, in cells of distance from it. It keeps the piece from
/// leaping round an obstacle unless the pointer is right where it would land.
const DETOUR_COST: f32 = 1.2;

pub(crate) struct Drag {
    pub piece: usize,
    /// Where to draw the piece, which may be between places.
    pub position: Vec2,
    pub has_moved: bool,
    /// The place where it would come to rest.
    place: Cell,
    /// From the piece's place to where it was grabbed.
    handle: Vec2,
    reach: Reach,
    size: Size,
}

impl Drag {
    /// `pointer` is in board space, here and in [`Drag::follow`].
    pub fn new(board: &Board, piece: usize, pointer: Vec2) -> Self {
        let place = board.pieces()[piece].place();
        let position = corner(place);
        Self {
            piece,
            position,
            has_moved: false,
            place,
            handle: pointer - position,
            reach: board.reach(piece),
            size: board.size(),
        }
    }

    pub fn follow(&mut self, pointer: Vec2) {
        let wanted = pointer - self.handle;
        self.has_moved |= wanted.distance(self.position) > SLOP;
        if self.has_moved {
            self.place = self.place_for(wanted);
            self.position = corner(self.place) + self.lean_towards(wanted);
        }
    }

    /// The move that letting go makes: the shortest way, however the pointer wandered.
    pub fn release(self) -> Option<Move> {
        let path = self.reach.path_to(self.place).filter(|path| !path.is_empty())?;
        Some(Move { piece: self.piece, path })
    }

    fn open_neighbour(&self, place: Cell, direction: Direction) -> Option<Cell> {
        self.size.neighbour(place, direction).filter(|&next| self.reach.contains(next))
    }

    fn place_for(&self, wanted: Vec2) -> Cell {
        // By the two axes, so that pulling hard against a wall does not deaden sliding along it.
        let miss = |place: Cell| (corner(place) - wanted).abs().element_sum();
        let mut best = (self.place, miss(self.place));
        let mut seen = Grid::filled(self.size, false);
        let mut frontier = VecDeque::from([(self.place, 0.0)]);
        seen[self.place] = true;
        while let Some((place, detour)) = frontier.pop_front() {
            if (corner(place) - wanted).abs().max_element() <= 0.5 {
                return place;
            }
            if miss(place) + detour < best.1 {
                best = (place, miss(place) + detour);
            }
            for next in Direction::ALL.into_iter().filter_map(|way| self.open_neighbour(place, way))
            {
                if !std::mem::replace(&mut seen[next], true) {
                    let is_closer = miss(next) < miss(place);
                    frontier
                        .push_back((next, if is_closer { detour } else { detour + DETOUR_COST }));
                }
            }
        }
        best.0
    }

    /// How far the piece can go from its place towards `wanted` without overlapping anything.
    fn lean_towards(&self, wanted: Vec2) -> Vec2 {
        let offset = (wanted - corner(self.place)).clamp(Vec2::splat(-0.5), Vec2::splat(0.5));
        let sideways = if offset.x < 0.0 { Direction::Left } else { Direction::Right };
        let lengthways = if offset.y < 0.0 { Direction::Up } else { Direction::Down };
        let (beside, beyond) = (
            self.open_neighbour(self.place, sideways),
            self.open_neighbour(self.place, lengthways),
        );
        let along = |way: Direction, open: Option<Cell>| {
            open.map_or(Vec2::ZERO, |_| offset * unit(way).abs())
        };
        let (x, y) = (along(sideways, beside), along(lengthways, beyond));
        match beside.and_then(|beside| self.open_neighbour(beside, lengthways)) {
            Some(_) => x + y,
            None if x.length() > y.length() => x,
            None => y,
        }
    }
}
