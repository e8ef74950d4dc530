//! A piece of a wooden set: a character, upright or lying.

use puzzle_core::Cell;
use puzzle_core::klotski::{Character, Piece};

use super::cast::costume_of;
use super::look;
use crate::prelude::*;

/// The last two are offered only once the five of a usual set are in the tray.
pub(super) const GENERALS: [Character; 7] = {
    use Character::*;
    [GuanYu, ZhangFei, ZhaoYun, MaChao, HuangZhong, WeiYan, JiangWei]
};

/// A piece of the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    pub(super) character: Character,
    pub(super) is_lying: bool,
}

impl Figure {
    pub(super) fn cells_at(self, place: Cell) -> impl Iterator<Item = Cell> {
        let (rows, columns) = match (self.character, self.is_lying) {
            (Character::CaoCao, _) => (2, 2),
            (Character::Soldier, _) => (1, 1),
            (_, true) => (1, 2),
            (_, false) => (2, 1),
        };
        (0..rows).flat_map(move |row| {
            (0..columns).map(move |column| Cell::new(place.row + row, place.column + column))
        })
    }

    pub(super) fn piece(self) -> Piece {
        Piece::new(self.character.surname(), self.cells_at(Cell::default()))
    }

    pub(super) fn paint(self, canvas: &mut Canvas, locale: &Locale) {
        look::paint_piece(canvas, &self.piece(), costume_of(self.character), locale);
    }
}
