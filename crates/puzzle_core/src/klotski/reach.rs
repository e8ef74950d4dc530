//! Where one piece can slide while the others stay put.

use super::Board;
use crate::{Cell, Direction, Grid};

/// The places that one piece can reach in a move, with a shortest way to each.
#[derive(Clone, Debug)]
pub struct Reach {
    places: Vec<Cell>,
    /// The last step of a shortest way to each place.
    arrivals: Grid<Option<Direction>>,
}

impl Reach {
    /// Every place, nearest first, beginning with where the piece stands.
    pub fn places(&self) -> &[Cell] {
        &self.places
    }

    /// Whether the piece can reach `place`, or stands there.
    pub fn contains(&self, place: Cell) -> bool {
        place == self.places[0] || self.arrivals.get(place).is_some_and(Option::is_some)
    }

    /// A shortest way to `place`, if there is one.
    pub fn path_to(&self, mut place: Cell) -> Option<Vec<Direction>> {
        let mut path = Vec::new();
        while place != self.places[0] {
            let step = (*self.arrivals.get(place)?)?;
            path.push(step);
            place = self.arrivals.size().neighbour(place, step.opposite())?;
        }
        path.reverse();
        Some(path)
    }
}

impl Board {
    /// Where the piece at index `piece` can slide.
    ///
    /// # Panics
    ///
    /// If there is no such piece.
    pub fn reach(&self, piece: usize) -> Reach {
        let fits = self.room_for(piece);
        let mut reach = Reach {
            places: vec![self.pieces()[piece].place()],
            arrivals: Grid::filled(self.size(), None),
        };
        let mut visited = 0;
        while let Some(&place) = reach.places.get(visited) {
            visited += 1;
            for step in Direction::ALL {
                if let Some(next) = self.size().neighbour(place, step)
                    && !reach.contains(next)
                    && fits(next)
                {
                    reach.arrivals[next] = Some(step);
                    reach.places.push(next);
                }
            }
        }
        reach
    }
}
